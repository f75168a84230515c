package dev.wayout.building.grid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.model.Heading;
import dev.wayout.search.collections.CellSet;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MorphologyTest {

    @Test
    void geodesicDilationAgreesWithRepeatedSteps() {
        SplittableRandom random = new SplittableRandom(1);
        Grid grid = Grid.of(23, 70, (_, _) -> random.nextInt(4) > 0);
        CellSet mask = CellSet.openOf(grid);
        CellSet seeds = new CellSet(grid).addAll(List.of(new Cell(0, 69), new Cell(11, 0), new Cell(22, 30)));
        CellSet expected = seeds.copy();
        for (int distance = 1; distance < 30; distance++) {
            CellSet previous = expected.copy();
            mask.forEach(index -> {
                Cell cell = grid.cell(index);
                if (previous.toCells().stream()
                        .anyMatch(other ->
                                Math.abs(other.row() - cell.row()) + Math.abs(other.col() - cell.col()) == 1)) {
                    expected.add(index);
                }
            });
            assertThat(Morphology.dilateWithin(seeds, mask, distance).toCells()).isEqualTo(expected.toCells());
        }
    }

    @Test
    void dilationAndErosionMatchTheirDefinitions() {
        for (int seed = 0; seed < 300; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            double density = random.nextBoolean() ? 0.02 : 0.97;
            Grid grid = Grid.of(random.nextInt(1, 25), random.nextInt(1, 140), (_, _) -> random.nextDouble() < density)
                    .withCellSize(0.5);
            int radius = random.nextInt(1, 7);
            List<Cell> disc = IntStream.rangeClosed(-radius, radius)
                    .boxed()
                    .flatMap(row -> IntStream.rangeClosed(-radius, radius).mapToObj(col -> new Cell(row, col)))
                    .filter(offset -> Math.hypot(offset.row(), offset.col()) < radius + 0.45)
                    .toList();
            Grid dilated = Grid.of(
                    grid.rows(),
                    grid.cols(),
                    (row, col) ->
                            disc.stream().anyMatch(offset -> grid.isOpen(row + offset.row(), col + offset.col())));
            Grid eroded = Grid.of(
                    grid.rows(),
                    grid.cols(),
                    (row, col) ->
                            disc.stream().allMatch(offset -> grid.isOpen(row + offset.row(), col + offset.col())));
            assertThat(Morphology.dilate(CellSet.openOf(grid), radius * 0.5).toCells())
                    .as("seed %d", seed)
                    .isEqualTo(CellSet.openOf(dilated).toCells());
            assertThat(Morphology.erode(CellSet.openOf(grid), radius + 0.5).toCells())
                    .as("seed %d", seed)
                    .isEqualTo(CellSet.openOf(eroded).toCells());
        }
    }

    @Test
    void leastInkSearchCrossesAsFewWallsAsRelaxationFinds() {
        for (int seed = 0; seed < 200; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Grid grid = Grid.of(9, 12, (_, _) -> random.nextBoolean());
            CellSet targets = CellSet.openOf(Grid.of(9, 12, (row, col) -> row + col == 19 || random.nextInt(30) == 0));
            int[] costs = new int[9 * 12];
            Arrays.fill(costs, 1, costs.length, 1000);
            for (int round = 0; round < costs.length * costs.length; round++) {
                Cell cell = grid.cell(round % costs.length);
                for (Heading heading : List.of(Heading.NORTH, Heading.EAST, Heading.SOUTH, Heading.WEST)) {
                    int row = cell.row() + heading.rowStep();
                    int col = cell.col() + heading.colStep();
                    if (grid.contains(row, col)) {
                        costs[row * 12 + col] = Math.min(
                                costs[row * 12 + col], costs[round % costs.length] + (grid.isOpen(row, col) ? 0 : 1));
                    }
                }
            }
            Cell found = LeastInkSearch.findNearest(grid, List.of(new Cell(0, 0)), targets)
                    .orElseThrow();
            assertThat(costs[found.row() * 12 + found.col()])
                    .as("seed %d", seed)
                    .isEqualTo(targets.toCells().stream()
                            .mapToInt(cell -> costs[cell.row() * 12 + cell.col()])
                            .min()
                            .orElseThrow());
        }
    }
}
