package dev.wayout.internal;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Finds the open cells that are nearest to a cell in a straight line. */
public final class NearestCellSearch {
    private NearestCellSearch() {}

    /**
     * Returns the indexes of all equally near cells, ordered by distance from {@code row}.
     *
     * @param filter accepts a candidate; must give the same result for all cells of a horizontal run
     */
    public static int[] findNearestOpen(GridStorage grid, int row, int col, IntPredicate filter) {
        IntStream.Builder nearest = IntStream.builder();
        long minSquaredDistance = Long.MAX_VALUE;
        // Rows are tried outwards from the cell's own: 0, -1, 1, -2, 2 and so on.
        for (long rowDelta = 0;
                rowDelta * rowDelta <= minSquaredDistance && Math.abs(rowDelta) < grid.rows;
                rowDelta = rowDelta < 0 ? -rowDelta : -rowDelta - 1) {
            int scanRow = (int) (row + rowDelta);
            long radius = (long) Math.sqrt((double) minSquaredDistance) + 1;
            for (int from = (int) Math.max(col - radius, 0); from < Math.min(col + radius, grid.cols); from += 64) {
                long open = UncheckedGridAccess.openBits(grid, scanRow, from);
                // The nearest cell of a run is at one of its ends, or in line.
                long inLine = col - from >= 0 && col - from < 64 ? 1L << (col - from) : 0;
                for (long ends = open & (~(open << 1 & open >>> 1) | inLine); ends != 0; ends &= ends - 1) {
                    int found = from + Long.numberOfTrailingZeros(ends);
                    long squared = rowDelta * rowDelta + (long) (found - col) * (found - col);
                    if (squared <= minSquaredDistance && filter.test(scanRow * grid.cols + found)) {
                        nearest = squared < minSquaredDistance ? IntStream.builder() : nearest;
                        nearest.add(scanRow * grid.cols + found);
                        minSquaredDistance = squared;
                    }
                }
            }
        }
        return nearest.build().toArray();
    }
}
