package dev.wayout.search.graph;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Grid;
import dev.wayout.search.collections.IntList;
import dev.wayout.search.collections.UnionFind;
import java.util.Arrays;

/**
 * Connected-component labelling of a grid's open cells, numbered in row-major order. A union-find joins horizontal
 * runs, so time and memory are proportional to the number of runs.
 */
public final class ConnectedComponents {

    /** In runs, of which one costs as much as two words of cells. */
    private static final int MAX_CHEAP_RUNS = 80_000;

    private final int cols;
    /** The first cell of each run, in row-major order. */
    private final int[] starts;
    /** The component of each run. */
    private final int[] labels;

    private final int[] firstCells;
    private final int[] sizes;

    /** @param eightConnected whether cells that touch only at a corner are connected */
    public ConnectedComponents(Grid grid, boolean eightConnected) {
        cols = grid.cols();
        IntList runStarts = new IntList();
        int[] ends = findRuns(grid, runStarts);
        starts = runStarts.toArray();
        UnionFind sets = joinRuns(ends, eightConnected ? 1 : 0);
        int count = sets.setCount();
        labels = sets.drainToLabels();
        firstCells = new int[count];
        sizes = new int[count];
        for (int run = starts.length - 1; run >= 0; run--) {
            firstCells[labels[run]] = starts[run];
            sizes[labels[run]] += ends[run] - starts[run];
        }
    }

    /** Returns whether labelling {@code grid} takes at most about 3 ms. */
    public static boolean isCheapToCompute(Grid grid) {
        long cost = (long) grid.rows() * (grid.cols() / 64 + 1) / 2;
        for (int row = 0; row < grid.rows() && cost <= MAX_CHEAP_RUNS; row++) {
            for (int col = 0; col < grid.cols(); col += 64) {
                long open = UncheckedGridAccess.openBits(grid, row, col);
                cost += Long.bitCount(open & ~(open << 1));
            }
        }
        return cost <= MAX_CHEAP_RUNS;
    }

    public int count() {
        return sizes.length;
    }

    /** The index of the first cell of the largest component. There must be one. */
    public int firstCellOfLargest() {
        int largest = 0;
        for (int region = 1; region < sizes.length; region++) {
            largest = sizes[region] > sizes[largest] ? region : largest;
        }
        return firstCells[largest];
    }

    /** The component of the open cell with this index. */
    public int of(int cell) {
        int found = Arrays.binarySearch(starts, cell);
        return labels[found >= 0 ? found : -found - 2];
    }

    /** Adds the first cell of each run to {@code runStarts}, and returns the exclusive ends. */
    private int[] findRuns(Grid grid, IntList runStarts) {
        IntList ends = new IntList();
        for (int row = 0; row < grid.rows(); row++) {
            for (int col = 0; col <= cols; col += 64) {
                long open = UncheckedGridAccess.openBits(grid, row, col);
                for (long edges = open ^ UncheckedGridAccess.openBits(grid, row, col - 1);
                        edges != 0;
                        edges &= edges - 1) {
                    int bit = Long.numberOfTrailingZeros(edges);
                    ((open >>> bit & 1) == 0 ? ends : runStarts).add(row * cols + col + bit);
                }
            }
        }
        return ends.toArray();
    }

    /** Unites each run with those that it touches in the row above. */
    private UnionFind joinRuns(int[] ends, int overhang) {
        UnionFind sets = new UnionFind(starts.length);
        for (int run = 0, above = 0; run < starts.length; run++) {
            int rowStart = starts[run] - starts[run] % cols;
            int from = Math.max(starts[run] - overhang, rowStart) - cols;
            int to = Math.min(ends[run] + overhang - cols, rowStart);
            while (ends[above] <= from) {
                above++;
            }
            for (int other = above; starts[other] < to; other++) {
                sets.union(run, other);
            }
        }
        return sets;
    }
}
