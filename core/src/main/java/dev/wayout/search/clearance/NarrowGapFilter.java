package dev.wayout.search.clearance;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.graph.HeadingCodes;
import dev.wayout.search.graph.Tolerance;

/**
 * Closes exactly the gaps between walls that are narrower than {@code width}. A disc of that diameter can move between
 * two points if and only if it crosses no segment between two walls less than {@code width} apart, so those segments
 * are closed. Only walls that face each other across open floor need one: in a row, in a column, or from corner to
 * corner. The corners of rooms stay open.
 */
public final class NarrowGapFilter {
    private final Grid grid;
    private final CellSet remaining;

    /** In cells, minus the tolerance, so that a gap of exactly this width stays open. */
    private final double width;

    private final boolean borderIsWall;

    private NarrowGapFilter(Grid grid, double width, boolean borderIsWall) {
        double cells = width / grid.cellSize().orElse(1);
        this.grid = grid;
        this.remaining = CellSet.openOf(grid);
        this.width = cells - Tolerance.around(cells);
        this.borderIsWall = borderIsWall;
    }

    /**
     * Returns {@code grid} with its narrow gaps closed. The border does not count as a wall.
     *
     * @param width in the grid's units
     * @param eightConnected whether walls that touch at a corner leave a gap to close
     */
    public static Grid close(Grid grid, double width, boolean eightConnected) {
        return new NarrowGapFilter(grid, width, false).close(eightConnected).toGrid();
    }

    /** Returns at least one cell of each area that is {@code width} wide or more. The border counts as a wall. */
    public static CellSet findWideCells(Grid grid, double width) {
        NarrowGapFilter filter = new NarrowGapFilter(grid, width, true);
        CellSet wide = filter.close(false);
        // The segments across a small area's entrances can cover all of it, even if a square of side width fits.
        int[] heights = new int[grid.cols()];
        for (int row = 0, cell = 0; row < grid.rows(); row++) {
            for (int col = 0, run = 0; col < grid.cols(); col++, cell++) {
                heights[col] = UncheckedGridAccess.isOpen(grid, cell) ? heights[col] + 1 : 0;
                run = heights[col] >= filter.width ? run + 1 : 0;
                if (run >= filter.width) {
                    wide.add(cell);
                }
            }
        }
        return wide;
    }

    private CellSet close(boolean eightConnected) {
        if (width <= 1 && !eightConnected) {
            return remaining;
        }
        for (int row = 0; row < grid.rows(); row++) {
            for (int col = 0; col < grid.cols(); col += 64) {
                long open = UncheckedGridAccess.openBits(grid, row, col);
                long wallBefore = open & ~UncheckedGridAccess.openBits(grid, row, col - 1);
                long wallAbove = open & ~UncheckedGridAccess.openBits(grid, row - 1, col);
                for (long bits = wallBefore | wallAbove; bits != 0; bits &= bits - 1) {
                    int at = col + Long.numberOfTrailingZeros(bits);
                    if (isWall(row, at - 1)) {
                        closeRun(row, at, 0, 1);
                    }
                    if (isWall(row - 1, at)) {
                        closeRun(row, at, 1, 0);
                        closeFromCorner(row - 1, at, 1, eightConnected);
                        closeFromCorner(row - 1, at, -1, eightConnected);
                    }
                }
            }
        }
        closeSlivers();
        return remaining;
    }

    /** Closes the run of open cells from ({@code row}, {@code col}) if a wall ends it within {@code width}. */
    private void closeRun(int row, int col, int rowDelta, int colDelta) {
        int length = 0;
        while (length < width && grid.isOpen(row + length * rowDelta, col + length * colDelta)) {
            length++;
        }
        if (length < width && isWall(row + length * rowDelta, col + length * colDelta)) {
            for (int i = 0; i < length; i++) {
                remaining.remove(grid.index(row + i * rowDelta, col + i * colDelta));
            }
        }
    }

    /** Scans diagonally down from a wall for walls within {@code width} whose spanning rectangle is otherwise open. */
    private void closeFromCorner(int row, int col, int colDelta, boolean eightConnected) {
        int maxColDistance = (int) Math.min(width + 1, grid.cols());
        for (int rowDelta = 0;
                rowDelta - 1 < width && maxColDistance > 0 && (rowDelta == 0 || grid.isOpen(row + rowDelta, col));
                rowDelta++) {
            int colDistance = 1;
            while (colDistance <= maxColDistance && grid.isOpen(row + rowDelta, col + colDistance * colDelta)) {
                colDistance++;
            }
            if (colDistance > maxColDistance) {
                continue;
            }
            maxColDistance = colDistance - 1;
            double gap = Math.hypot(rowDelta - 1, colDistance - 1);
            if (rowDelta > 0
                    && gap < width
                    && (gap > 0 || eightConnected)
                    && isWall(row + rowDelta, col + colDistance * colDelta)) {
                closeLine(row, col, rowDelta, colDistance, colDelta);
            }
        }
    }

    /** Closes a 4-connected line, which no diagonal step can cross. */
    private void closeLine(int row, int col, int rows, int cols, int colDelta) {
        for (int rowDelta = 0, colDistance = 0; rowDelta + colDistance < rows + cols - 1; ) {
            if ((2L * rowDelta + 1) * cols < (2L * colDistance + 1) * rows) {
                rowDelta++;
            } else {
                colDistance++;
            }
            remaining.remove(grid.index(row + rowDelta, col + colDistance * colDelta));
        }
    }

    /** Closes the components left between the segments whose area is less than the disc's. */
    private void closeSlivers() {
        CellSet lines = CellSet.openOf(grid).removeAll(remaining);
        CellSet unvisited = remaining.copy();
        lines.forEach(line -> {
            Cell cell = grid.cell(line);
            for (int heading = 0; heading < HeadingCodes.STRAIGHT; heading++) {
                int row = cell.row() + HeadingCodes.ROW_STEP[heading];
                int col = cell.col() + HeadingCodes.COL_STEP[heading];
                int size = grid.isOpen(row, col) ? unvisited.removeComponent(grid.index(row, col), false) : 0;
                if (size > 0 && size < Math.PI / 4 * width * width) {
                    remaining.removeComponent(grid.index(row, col), false);
                }
            }
        });
    }

    private boolean isWall(int row, int col) {
        return !grid.isOpen(row, col) && (borderIsWall || grid.contains(row, col));
    }
}
