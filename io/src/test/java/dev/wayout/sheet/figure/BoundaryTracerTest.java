package dev.wayout.sheet.figure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayout.model.Cell;
import dev.wayout.model.Waypoint;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BoundaryTracerTest {
    private static final int SIDE = 60;
    private static final int BLOCK_SIDE = 6;

    @Test
    void holesAndIslandsAreLeftOut() {
        List<Cell> cells = listCells(cell ->
                (cell.row() < 10 && cell.col() < 20 && !cell.equals(new Cell(5, 5))) || cell.equals(new Cell(30, 30)));
        assertThat(BoundaryTracer.traceOutline(cells))
                .containsExactlyInAnyOrder(
                        new Waypoint(-0.5, -0.5),
                        new Waypoint(-0.5, 19.5),
                        new Waypoint(9.5, 19.5),
                        new Waypoint(9.5, -0.5));
    }

    @Test
    void outlineContainsExactlyTheCellsOfAShapeWithoutHoles() {
        for (int seed = 0; seed < 200; seed++) {
            int[] heights = new SplittableRandom(seed)
                    .ints(SIDE / BLOCK_SIDE, 1, SIDE / BLOCK_SIDE)
                    .toArray();
            List<Cell> cells = listCells(cell -> cell.row() / BLOCK_SIDE < heights[cell.col() / BLOCK_SIDE]);
            List<Waypoint> corners = BoundaryTracer.traceOutline(cells);
            Path2D outline = new Path2D.Double();
            outline.moveTo(corners.getLast().col(), corners.getLast().row());
            corners.forEach(corner -> outline.lineTo(corner.col(), corner.row()));
            assertThat(listCells(cell -> outline.contains(cell.col(), cell.row())))
                    .as("seed %d", seed)
                    .isEqualTo(cells);
        }
    }

    private static List<Cell> listCells(Predicate<Cell> filter) {
        return IntStream.range(0, SIDE * SIDE)
                .mapToObj(index -> new Cell(index / SIDE, index % SIDE))
                .filter(filter)
                .toList();
    }
}
