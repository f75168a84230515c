package dev.wayout.search.clearance;

import dev.wayout.model.Grid;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.graph.Tolerance;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Inflates walls by a radius, in time independent of the radius. For a given row, only the nearest wall of each column
 * matters, and it closes an interval as wide as the circle's chord at that height. One sweep in each direction merges
 * the intervals.
 */
public final class ObstacleInflation {

    private ObstacleInflation() {}

    /** The grid without the cells whose centre is nearer than the radius, in the grid's units, to any part of a wall. */
    public static Grid inflate(Grid grid, double radius) {
        int rows = grid.rows();
        int cols = grid.cols();
        int[] halfWidths = halfWidths(grid, radius);
        int maxHeight = halfWidths.length - 1;
        int[] wallAbove = new int[cols];
        int[] wallBelow = new int[cols];
        Arrays.fill(wallAbove, -maxHeight);
        Arrays.fill(wallBelow, -1);
        CellSet open = CellSet.openOf(grid);
        int[] reach = new int[cols];
        boolean[] closedFromRight = new boolean[cols];
        long[] usable = new long[((rows * cols) >>> 6) + 1];
        for (int row = 0; row < rows; row++) {
            for (int col = cols - 1, closedFrom = cols; col >= 0; col--) {
                if (wallBelow[col] < row) {
                    wallBelow[col] = findNextWall(open, rows, cols, row, col);
                }
                wallAbove[col] = wallBelow[col] == row ? row : wallAbove[col];
                int height = Math.min(row - wallAbove[col], wallBelow[col] - row);
                reach[col] = halfWidths[Math.min(height, maxHeight)];
                closedFrom = Math.min(closedFrom, col - reach[col]);
                closedFromRight[col] = closedFrom <= col;
            }
            for (int col = 0, closedTo = -1, index = row * cols; col < cols; col++, index++) {
                closedTo = Math.max(closedTo, col + reach[col]);
                usable[index >>> 6] |= (closedTo >= col || closedFromRight[col] ? 0L : 1L) << index;
            }
        }
        return grid.withOpen(BitSet.valueOf(usable));
    }

    /** The half-width of the closed interval for each row distance from a wall, followed by the sentinel -1. */
    private static int[] halfWidths(Grid grid, double radius) {
        // Touching is allowed, so a tie stays open. A wall's near side is half a cell from its centre.
        double cells = radius / grid.cellSize().orElse(1);
        cells -= Tolerance.around(cells);
        int[] widths = new int[(int) Math.min(cells + 0.5, grid.rows() - 1) + 2];
        for (int height = 0; height < widths.length - 1; height++) {
            double gap = Math.max(height - 0.5, 0);
            widths[height] = (int) Math.min(Math.sqrt((cells - gap) * (cells + gap)) + 0.5, grid.cols() - 1);
        }

        widths[widths.length - 1] = -1;
        return widths;
    }

    private static int findNextWall(CellSet open, int rows, int cols, int from, int col) {
        for (int row = from; row < rows; row++) {
            if (!open.contains(row * cols + col)) {
                return row;
            }
        }
        return Integer.MAX_VALUE;
    }
}
