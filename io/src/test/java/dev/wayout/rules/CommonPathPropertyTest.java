package dev.wayout.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayout.Survey;
import dev.wayout.egress.result.SurveyResult;
import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Scenario;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.collections.UnionFind;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares the common path with plain references, which mark every cell that has a choice and then measure the way to one. */
class CommonPathPropertyTest {
    /** The junctions of generated corridors are on a square lattice of this size, and this many metres apart. */
    private static final int SIDE = 3;

    private static final int SPACING = 14;
    private static final double MAX_UNDERESTIMATE = 0.3;

    private static IntStream listSeeds() {
        return IntStream.range(0, 25 * Integer.getInteger("wayout.seeds", 1));
    }

    private static double measureReference(Survey survey, Grid.CellTest hasChoice) {
        Grid grid = survey.router().grid();
        List<Exit> goals = new ArrayList<>(survey.scenario().exits());
        List<Cell> choices = CellSet.openOf(Grid.of(
                        grid.rows(), grid.cols(), (row, col) -> grid.isOpen(row, col) && hasChoice.test(row, col)))
                .toCells();
        if (!choices.isEmpty()) {
            goals.add(Exit.of(choices));
        }
        return survey.router()
                .survey(Scenario.of(goals))
                .census()
                .farthest()
                .orElseThrow()
                .distance();
    }

    /** Two straight routes from a point of a convex hall are a choice if they part at 45°. */
    @ParameterizedTest
    @MethodSource("listSeeds")
    void hallAgreesWithAnglesToEveryPairOfExits(int seed) {
        Random random = new Random(seed);
        int width = random.nextInt(10, 25);
        int height = random.nextInt(15, 40);
        PlanSketch sketch =
                new PlanSketch(random.nextInt(3) * random.nextDouble(45), 0.1).addFloor(0, 0, width, height);

        for (int offset : random.ints(0, (width + height) / 3 - 2)
                .distinct()
                .limit(random.nextInt(2, 6))
                .map(slot -> 3 * slot + 1)
                .toArray()) {
            boolean isOnTop = offset < width - 1;
            double along = isOnTop ? offset : offset - width + 5;

            sketch.addExit(
                    "E" + offset, isOnTop ? along : -0.2, isOnTop ? -0.2 : along, isOnTop ? 1 : 0.2, isOnTop ? 0.2 : 1);
        }
        SurveyResult result = sketch.survey("common-path: 10");
        double expected = measureReference(result.survey(), (row, col) -> {
            double[] bearings = result.survey().scenario().exits().stream()
                    .map(exit -> Collections.min(
                            exit.cells(),
                            Comparator.comparingDouble(cell -> Math.hypot(cell.row() - row, cell.col() - col))))
                    .mapToDouble(nearest -> Math.atan2(nearest.row() - row, nearest.col() - col))
                    .toArray();
            return DoubleStream.of(bearings)
                    .anyMatch(first ->
                            DoubleStream.of(bearings).anyMatch(second -> Math.cos(first - second) <= Math.sqrt(0.5)));
        });
        // Near a corner, routes share a cut under 4 m.
        assertThat(result.findCommonPath().orElseThrow().distance())
                .isBetween(expected - MAX_UNDERESTIMATE, Math.max(expected, 2.5) + 1.5);
    }

    /** A corridor has a choice if some path between two exits passes along it, and visits no junction twice. */
    @ParameterizedTest
    @MethodSource("listSeeds")
    void corridorsAgreeWithEveryPathBetweenExits(int seed) {
        Random random = new Random(seed);
        PlanSketch sketch = new PlanSketch(random.nextInt(3) * random.nextDouble(45), 0.1);
        List<int[]> corridors = generateCorridors(random);
        for (int[] corridor : corridors) {
            double x = corridor[0] % SIDE * SPACING;
            double y = Math.floorDiv(corridor[0], SIDE) * SPACING;
            boolean isHorizontal = corridor[1] - corridor[0] == 1;
            sketch.addFloor(x, y, isHorizontal ? SPACING + 2 : 2, isHorizontal ? 2 : SPACING + 2);
            if (isHorizontal && random.nextBoolean()) {
                sketch.addFloor(x + 3, y + 2.2, random.nextInt(4, 10), random.nextInt(3, 9))
                        .addFloor(x + 4, y + 2, 1, 0.2);
            }
            if (random.nextInt(3) == 0) {
                sketch.addWall(x + (isHorizontal ? 9 : 0.8), y + (isHorizontal ? 0.8 : 9), 0.4, 0.4);
            }
        }
        Set<Integer> exits =
                random.ints(0, SIDE * SIDE).limit(random.nextInt(2, 5)).boxed().collect(Collectors.toSet());
        exits.forEach(node ->
                sketch.addExit("E" + node, node % SIDE * SPACING, Math.floorDiv(node, SIDE) * SPACING + 0.9, 2, 0.2));
        List<int[]> through = new ArrayList<>();
        exits.forEach(exit -> extendPath(new ArrayList<>(List.of(exit)), new ArrayList<>(), corridors, exits, through));
        SurveyResult result = sketch.survey("common-path: 10");
        double expected = measureReference(result.survey(), (row, col) -> {
            Point2D point = sketch.toPoint(row, col);
            return through.stream()
                    .anyMatch(corridor -> point.getX() > corridor[0] % SIDE * SPACING
                            && point.getX() < corridor[1] % SIDE * SPACING + 2
                            && point.getY() > Math.floorDiv(corridor[0], SIDE) * SPACING
                            && point.getY() < Math.floorDiv(corridor[1], SIDE) * SPACING + 2);
        });
        assertThat(result.findCommonPath().orElseThrow().distance())
                .isBetween(expected - MAX_UNDERESTIMATE, Math.max(expected, 1) + 1);
    }

    /** Returns a random spanning tree of the junctions, with a few more corridors. */
    private static List<int[]> generateCorridors(Random random) {
        List<int[]> corridors = new ArrayList<>();
        for (int node = 0; node < SIDE * SIDE; node++) {
            corridors.addAll(node % SIDE < SIDE - 1 ? List.of(new int[] {node, node + 1}) : List.of());
            corridors.addAll(node + SIDE < SIDE * SIDE ? List.of(new int[] {node, node + SIDE}) : List.of());
        }
        Collections.shuffle(corridors, random);
        UnionFind joined = new UnionFind(SIDE * SIDE);
        corridors.removeIf(corridor -> {
            boolean closesLoop = joined.findRoot(corridor[0]) == joined.findRoot(corridor[1]);
            joined.union(corridor[0], corridor[1]);
            return closesLoop && random.nextBoolean();
        });
        return corridors;
    }

    private static void extendPath(
            List<Integer> nodes, List<int[]> path, List<int[]> corridors, Set<Integer> exits, List<int[]> through) {
        if (nodes.size() > 1 && exits.contains(nodes.getLast())) {
            through.addAll(path);
            return;
        }
        for (int[] corridor : corridors) {
            int next = corridor[0] == nodes.getLast()
                    ? corridor[1]
                    : corridor[1] == nodes.getLast() ? corridor[0] : nodes.getFirst();
            if (!nodes.contains(next)) {
                nodes.add(next);
                path.add(corridor);
                extendPath(nodes, path, corridors, exits, through);
                nodes.removeLast();
                path.removeLast();
            }
        }
    }
}
