package dev.wayout.building.grid;

import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.search.collections.CellSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.geom.Coordinate;

/** Scan conversion of lines and polygons whose vertices are the centres of cells of a grid. */
public final class ScanConverter {
    private ScanConverter() {}

    /** Returns the cells on a closed ring, and those inside it by the even-odd rule. */
    static CellSet fillPolygon(Grid grid, List<Cell> ring) {
        CellSet cells = drawLine(grid, ring, 0);
        IntSummaryStatistics rows = ring.stream().mapToInt(Cell::row).summaryStatistics();
        IntStream.range(rows.getMin(), rows.getMax()).forEach(row -> {
            double[] crossings = IntStream.range(1, ring.size())
                    .filter(i -> (ring.get(i - 1).row() > row) != (ring.get(i).row() > row))
                    .mapToDouble(i -> interpolateCol(ring.get(i - 1), ring.get(i), row))
                    .sorted()
                    .toArray();
            for (int i = 1; i < crossings.length; i += 2) {
                cells.addRun(
                        grid.index(row, (int) Math.ceil(crossings[i - 1])), grid.index(row, (int) crossings[i]) + 1);
            }
        });
        return cells;
    }

    /** Returns the cells within {@code radius} cells of a polyline, and always a 4-connected chain of cells along it. */
    public static CellSet drawLine(Grid grid, List<Cell> vertices, double radius) {
        CellSet cells = new CellSet(grid).addAll(vertices);
        for (int i = 1; i < vertices.size(); i++) {
            Cell from = vertices.get(i - 1);
            Cell to = vertices.get(i);
            int rows = Math.abs(to.row() - from.row());
            int cols = Math.abs(to.col() - from.col());
            for (int rowOffset = 0, colOffset = 0; rowOffset + colOffset < rows + cols; ) {
                cells.add(grid.index(
                        from.row() + rowOffset * Integer.signum(to.row() - from.row()),
                        from.col() + colOffset * Integer.signum(to.col() - from.col())));
                if ((2L * rowOffset + 1) * cols < (2L * colOffset + 1) * rows) {
                    rowOffset++;
                } else {
                    colOffset++;
                }
            }
            if (radius > 0) {
                addCapsule(cells, from, to, radius);
            }
        }
        return cells;
    }

    private static void addCapsule(CellSet cells, Cell from, Cell to, double radius) {
        Grid grid = cells.grid();
        int reach = (int) Math.min(radius + 1, Math.max(grid.rows(), grid.cols()));
        Coordinate start = new Coordinate(from.col(), from.row());
        Coordinate end = new Coordinate(to.col(), to.row());
        int lastRow = Math.min(Math.max(from.row(), to.row()) + reach, grid.rows() - 1);
        int lastCol = Math.min(Math.max(from.col(), to.col()) + reach, grid.cols() - 1);
        for (int row = Math.max(Math.min(from.row(), to.row()) - reach, 0); row <= lastRow; row++) {
            for (int col = Math.max(Math.min(from.col(), to.col()) - reach, 0); col <= lastCol; col++) {
                if (Distance.pointToSegment(new Coordinate(col, row), start, end) <= radius + 1e-9) {
                    cells.add(grid.index(row, col));
                }
            }
        }
    }

    private static double interpolateCol(Cell from, Cell to, int row) {
        return from.col() + (double) (to.col() - from.col()) * (row - from.row()) / (to.row() - from.row());
    }
}
