package dev.wayout.internal;

import java.util.BitSet;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Grid access for hot loops: by word or by index, without bounds checks. */
public final class UncheckedGridAccess {
    private UncheckedGridAccess() {}

    /** Whether 64 cells of a row are open: bit {@code i} stands for column {@code col + i}. Off the map, none is. */
    public static long openBits(GridStorage grid, int row, int col) {
        int cols = grid.cols;
        if (row < 0 || row >= grid.rows || col <= -64 || col >= cols) {
            return 0;
        }
        int first = Math.max(col, 0);
        int index = row * cols + first;
        long low = PagedBitSet.word(grid.open, index >>> 6) >>> index;
        long high = PagedBitSet.word(grid.open, (index >>> 6) + 1) << 1 << ~index;
        long inRow = -1L >>> Math.max(64 - (cols - first), 0);
        return ((low | high) & inRow) << (first - col);
    }

    public static boolean isOpen(GridStorage grid, int index) {
        return PagedBitSet.isSet(grid.open, index);
    }

    /** Counts the consecutive open cells from {@code col} in {@code direction} (1 or -1), up to {@code limit}. */
    public static int countOpenRun(GridStorage grid, int row, int col, int direction, int limit) {
        for (int run = 0; run < limit; run += 64) {
            int open = direction > 0
                    ? Long.numberOfTrailingZeros(~openBits(grid, row, col + run))
                    : Long.numberOfLeadingZeros(~openBits(grid, row, col - run - 63));
            if (open < 64) {
                return Math.min(run + open, limit);
            }
        }
        return limit;
    }

    public static double costAt(GridStorage grid, int index) {
        return grid.costs == null ? 1 : grid.costs.at(index);
    }

    public static BitSet copyOfOpen(GridStorage grid) {
        return PagedBitSet.toBitSet(grid.open);
    }

    /** The straight steps from a cell that are forbidden, with a bit for each heading. */
    public static int fencesAt(GridStorage grid, int index) {
        return grid.fences == null ? 0 : (int) grid.fences.at(index);
    }

    /** Calls {@code visitor} with each cell that has a forbidden step. */
    public static void forEachFenced(GridStorage grid, IntConsumer visitor) {
        forEachNonDefault(grid.fences, visitor);
    }

    /** The number of cells that cost more than 1. */
    public static int weightedCellCount(GridStorage grid) {
        return grid.costs == null ? 0 : grid.costs.nonDefaultCount;
    }

    /** Calls {@code visitor} with each cell whose cost exceeds 1. */
    public static void forEachWeighted(GridStorage grid, IntConsumer visitor) {
        forEachNonDefault(grid.costs, visitor);
    }

    private static void forEachNonDefault(@Nullable PagedDoubleArray values, IntConsumer visitor) {
        PagedDoubleArray.forEachDifference(values, null, cell -> {
            visitor.accept(cell);
            return true;
        });
    }

    /**
     * The cells whose wall, cost or forbidden steps differ, possibly with duplicates; null if there are over
     * {@code maxCount} or the dimensions differ.
     */
    public static int @Nullable [] findChangedCells(GridStorage first, GridStorage second, int maxCount) {
        if (first.rows != second.rows || first.cols != second.cols) {
            return null;
        }
        IntStream.Builder cells = IntStream.builder();
        int[] count = {0};
        IntPredicate visitor = cell -> {
            cells.add(cell);
            return ++count[0] <= maxCount;
        };

        return PagedBitSet.forEachDifference(first.open, second.open, visitor)
                        && PagedDoubleArray.forEachDifference(first.costs, second.costs, visitor)
                        && PagedDoubleArray.forEachDifference(first.fences, second.fences, visitor)
                ? cells.build().toArray()
                : null;
    }

    /** Whether two grids have the same size, the same open cells and the same forbidden steps. */
    public static boolean hasSameWalls(GridStorage first, GridStorage second) {
        return first.rows == second.rows
                && first.cols == second.cols
                && PagedBitSet.forEachDifference(first.open, second.open, cell -> false)
                && PagedDoubleArray.forEachDifference(first.fences, second.fences, cell -> false);
    }
}
