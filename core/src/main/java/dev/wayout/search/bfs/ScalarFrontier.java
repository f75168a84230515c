package dev.wayout.search.bfs;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Grid;
import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.collections.IntList;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.HeadingCodes;
import dev.wayout.search.solver.ScalarField;

/**
 * The frontier of a breadth-first search, advanced one cell at a time.
 *
 * <p>In a maze a tile would hold a single frontier cell, so {@link BitParallelFrontier} would waste 63 of 64 bits. Here
 * an entry is a cell index above a four-bit mask of the steps that do not lead back. The search never tests a wall or
 * the parent, so its branches are predictable.
 *
 * <p>Visited cells get a generation stamp. Stamps below {@code oldest} count as unvisited, so a reset takes constant
 * time. Frontiers that share their stamps compete: a cell belongs to the first to reach it.
 */
public final class ScalarFrontier {

    /** The stamp of a free cell that the search reports when it takes it. */
    static final int GOAL = -1;

    /** Beyond this, five bytes a cell no longer fit the caches, and tiles are as fast. */
    private static final int MAX_CELLS = 1 << 22;

    private static final double MAX_EDGES_PER_CELL = 1.08;
    private static final int PAIRS_SAMPLED = 16;
    private static final int STEP_BITS = 4;
    private static final int STEPS = (1 << STEP_BITS) - 1;

    private final byte[] neighbours;
    private final int[] stamps;
    /** For the first two of a set of steps: what each adds to a cell's bare entry to make the next cell's. */
    private final long[] moves = new long[STEPS + 1];

    private int[] entries = new int[64];
    private int first;
    private int end;
    private int oldest = 1;

    /** The {@link #GOAL} cells that the last step visited. */
    final IntList reachedGoals = new IntList();

    ScalarFrontier(GridGraph graph, byte[] neighbours, int[] stamps) {
        this.neighbours = neighbours;
        this.stamps = stamps;
        for (int steps = 1; steps <= STEPS; steps++) {
            int heading = Integer.numberOfTrailingZeros(steps);
            int move = graph.offset(heading) << STEP_BITS | (STEPS ^ 1 << HeadingCodes.opposite(heading));
            moves[steps] = moves[steps & (steps - 1)] << 32 | Integer.toUnsignedLong(move);
        }
    }

    /** Whether every cell's index fits in an entry. */
    static boolean supportsSize(GridGraph graph) {
        return graph.size() <= Integer.MAX_VALUE >> STEP_BITS;
    }

    /**
     * Returns whether {@code grid} has few cycles, estimated from sampled pairs of rows. A tree has one edge per cell.
     */
    static boolean isMazeLike(Grid grid) {
        // For a single row or column, the tiles would be almost entirely padding.
        boolean line = Math.min(grid.rows(), grid.cols()) == 1;
        if (grid.rows() * grid.cols() > MAX_CELLS && !line) {
            return false;
        }
        int cells = 0;
        int edges = 0;
        for (int row = 0; row < grid.rows(); row += grid.rows() / PAIRS_SAMPLED + 1) {
            for (int col = 0; col < grid.cols(); col += 64) {
                long upper = UncheckedGridAccess.openBits(grid, row, col);
                long lower = UncheckedGridAccess.openBits(grid, row + 1, col);
                cells += Long.bitCount(upper) + Long.bitCount(lower);
                edges += Long.bitCount(upper & upper >>> 1) + Long.bitCount(lower & lower >>> 1);
                edges += 2 * Long.bitCount(upper & lower);
            }
        }
        return edges <= MAX_EDGES_PER_CELL * cells;
    }

    /** The distance from every cell to the nearest source. */
    static ScalarField computeDistances(GridGraph graph, byte[] neighbours, int[] sources, ArrayRecycler recycler) {
        int[] stamps = recycler.acquireInts(graph.size());
        ScalarFrontier search = new ScalarFrontier(graph, neighbours, stamps);
        search.add(sources, 0, sources.length);
        for (int stamp = 1; search.size() > 0; stamp++) {
            search.step(stamp);
        }
        return (row, col) -> {
            int level = stamps[row * graph.cols + col] - 1;
            return level < 0 ? POSITIVE_INFINITY : level * graph.cellSize;
        };
    }

    /** Drops the frontier, and counts as free all cells whose stamps are below this one. */
    void restart(int oldestKept) {
        first = 0;
        end = 0;
        reachedGoals.clear();
        oldest = oldestKept;
    }

    /** The number of cells in the frontier. */
    int size() {
        return end - first;
    }

    /** Sets the search to take these cells at its next step. */
    void add(int[] sources, int from, int to) {
        reserve(to - from);
        for (int i = from; i < to; i++) {
            entries[end++] = sources[i] << STEP_BITS | STEPS;
        }
    }

    /** Takes those cells of the frontier that are free. The cells beyond them are the new frontier. */
    void step(int stamp) {
        reserve(4 * size());
        reachedGoals.clear();
        int count = end;
        for (int i = first; i < end; i++) {
            int entry = entries[i];
            int cell = entry >> STEP_BITS;
            int before = stamps[cell];
            if (before >= oldest) {
                continue;
            }
            if (before == GOAL) {
                reachedGoals.add(cell);
            }
            stamps[cell] = stamp;
            int successors = neighbours[cell] & entry & STEPS;
            int here = entry & ~STEPS;
            int degree = Integer.bitCount(successors);
            writeTwo(count, here, successors);
            if (degree > 2) {
                int afterFirst = successors & (successors - 1);
                writeTwo(count + 2, here, afterFirst & (afterFirst - 1));
            }
            count += degree;
        }
        first = end;
        end = count;
    }

    /** Writes two entries however many steps there are, so that neither a dead end nor a fork needs a branch. */
    private void writeTwo(int at, int here, int steps) {
        long two = moves[steps & (moves.length - 1)]; // The mask eliminates the bounds check.
        entries[at] = here + (int) two;
        entries[at + 1] = here + (int) (two >>> 32);
    }

    private void reserve(int more) {
        if (end + more > entries.length) {
            int[] old = entries;
            entries = 4 * (size() + more) > old.length ? new int[8 * (size() + more)] : old;
            System.arraycopy(old, first, entries, 0, size());
            end -= first;
            first = 0;
        }
    }
}
