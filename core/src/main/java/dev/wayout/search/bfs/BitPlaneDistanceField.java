package dev.wayout.search.bfs;

import static dev.wayout.search.bfs.BitParallelFrontier.FREE;
import static dev.wayout.search.bfs.BitParallelFrontier.PENDING;
import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.SearchStatePool;
import dev.wayout.search.solver.ScalarField;
import java.util.Arrays;

/**
 * The distance from every cell to the nearest source, by {@link BitParallelFrontier}.
 *
 * <p>Writing a number for each cell would cost more than the search, so one is written for each <em>visit</em> to a
 * tile, in a stretch of {@code levels} that has a slot for each open cell of the tile. Six bit planes in the tile's
 * record say which visit reached which cell. They count in Gray code, where counting up changes one bit: each visit
 * flips one plane for all the cells that are still waiting. Reading a cell gathers its six bits, in constant time.
 *
 * <p>Take a tile whose slots start at 0, with four cells that three visits reach:
 *
 * <pre>
 *   visit  level  reaches  waiting  then flips   planes 1 and 0 of    P    Q    R    S
 *     0      17     P       Q R S    plane 0                         00   01   01   01
 *     1      19     Q R     S        plane 1                         00   01   01   11
 *     2      21     S                plane 0                         00   01   01   11
 * </pre>
 *
 * <p>S is left with 11, the Gray code of 2, so its distance is in slot 2: 21. Four cells cost three numbers here, and on
 * an open area eight cells cost one.
 */
public final class BitPlaneDistanceField implements ScalarField {

    /** The reusable search state. */
    static final class State implements SearchStatePool.SearchState {
        private static final long[] NO_BOARD = {};

        private final RotatedBitboard tiles;
        private final int[] nextSlot;
        private final BitParallelFrontier even;
        private final BitParallelFrontier odd;

        State(GridGraph graph) {
            tiles = new RotatedBitboard(graph.grid);
            nextSlot = new int[tiles.open.length];
            even = new BitParallelFrontier(tiles, NO_BOARD, RECORD, 0);
            odd = new BitParallelFrontier(tiles, NO_BOARD, RECORD, 1);
        }

        @Override
        public void applyGridChanges(GridGraph graph, int[] changedCells) {
            for (int cell : changedCells) {
                tiles.applyCellChange(graph.grid, cell);
            }
        }

        @Override
        public void clear() {
            even.setBoard(NO_BOARD);
            odd.setBoard(NO_BOARD);
            even.restart(0);
            odd.restart(1);
        }
    }

    private static final int RECORD = 8;
    private static final int PLANES = 2;
    // Once the search is done its two longs are reused, so that a read touches one record and one level.
    private static final int FIRST_SLOT = FREE;
    private static final int REACHED = PENDING;

    /** Used only for the tile layout. Its open cells may be those of a later grid. */
    private final RotatedBitboard tiles;

    private final double cellSize;
    private final long[] board;
    /** The low halves of the levels. The high halves get an array only if a route is that long. */
    private final char[] levels;

    private char[] highLevels = {};

    BitPlaneDistanceField(State state, int[] sources, double cellSize, ArrayRecycler recycler) {
        this.tiles = state.tiles;
        this.cellSize = cellSize;
        this.board = BitParallelFrontier.board(tiles, RECORD, recycler);
        int[] nextSlot = state.nextSlot;
        int slots = 0;
        for (int tile = 0; tile < nextSlot.length; tile++) {
            nextSlot[tile] = slots;
            slots += Long.bitCount(tiles.open[tile]);
        }
        this.levels = recycler.acquireChars(slots);
        runBfs(sources, nextSlot, state.even, state.odd);
        slots = 0;
        for (int tile = 0; tile < nextSlot.length; tile++) {
            board[tile * RECORD + REACHED] = tiles.open[tile] ^ board[tile * RECORD + FREE];
            board[tile * RECORD + FIRST_SLOT] = slots;
            slots += Long.bitCount(tiles.open[tile]);
        }
    }

    private void runBfs(int[] sources, int[] nextSlot, BitParallelFrontier one, BitParallelFrontier other) {
        one.setBoard(board);
        other.setBoard(board);
        one.addSources(sources, 0, sources.length);
        other.addSources(sources, 0, sources.length);
        for (int level = 0; one.size() + other.size() > 0; level++) {
            if (level == Character.MAX_VALUE + 1) {
                highLevels = new char[levels.length];
            }
            record(one, level, nextSlot);
            record(other, level, nextSlot);
            one.step();
            other.step();
        }
    }

    private void record(BitParallelFrontier frontier, int level, int[] nextSlot) {
        for (int i = frontier.first; i < frontier.end; i++) {
            int record = frontier.records[i];
            frontier.collect(i);
            int slot = nextSlot[record >>> 3]++;
            levels[slot] = (char) level;
            if (level > Character.MAX_VALUE) {
                highLevels[slot] = (char) (level >>> 16);
            }
            board[record + PLANES + planeAfter(slot)] ^= board[record + FREE];
        }
    }

    @Override
    public double at(int row, int col) {
        int record = tiles.tile(row, col) * RECORD;
        int bit = RotatedBitboard.bit(row, col);
        long cell = 1L << bit;
        if ((board[record + REACHED] & cell) == 0) {
            return POSITIVE_INFINITY;
        }
        long gathered = 0;
        for (int plane = 0; plane < RECORD - PLANES; plane++) {
            gathered |= Long.rotateLeft(board[record + PLANES + plane] & cell, plane);
        }
        int gray = (int) Long.rotateRight(gathered, bit);
        int flipped = gray ^ gray >> 1;
        flipped ^= flipped >> 2;
        flipped ^= flipped >> 4;
        // The count ran from the first slot, not from 0: these are the bits in which the cell's slot differs from it.
        int first = (int) board[record + FIRST_SLOT];
        int slot = first + (((first ^ flipped) - first) & 63);
        return distanceIn(slot);
    }

    /** Replays each tile's visits: the cells of one are those that no plane has marked. */
    @Override
    public void copyRows(int top, int end, int cols, double[] values) {
        int count = (end - top) * cols;
        Arrays.fill(values, 0, count, POSITIVE_INFINITY);
        int[] offsets = new int[64];
        Arrays.setAll(offsets, bit -> ((bit >> 3) - (bit & 7)) * cols + (bit >> 3) + (bit & 7));
        long[] planes = new long[RECORD - PLANES];
        int last = Math.min(tiles.firstBelow(end + 7) * RECORD, board.length);
        for (int record = tiles.firstBelow(top - 7) * RECORD; record < last; record += RECORD) {
            long waiting = board[record + REACHED];
            if (waiting == 0) {
                continue;
            }
            int corner = (tiles.row(record / RECORD, 0) - top) * cols + tiles.col(record / RECORD, 0);
            System.arraycopy(board, record + PLANES, planes, 0, planes.length);
            for (int slot = (int) board[record + FIRST_SLOT]; waiting != 0; slot++) {
                long cells = waiting & ~(planes[0] | planes[1] | planes[2] | planes[3] | planes[4] | planes[5]);
                waiting ^= cells;
                planes[planeAfter(slot)] ^= -1;
                for (double distance = distanceIn(slot); cells != 0; cells &= cells - 1) {
                    int index = corner + offsets[Long.numberOfTrailingZeros(cells)];
                    if (index >= 0 && index < count) {
                        values[index] = distance;
                    }
                }
            }
        }
    }

    private static int planeAfter(int slot) {
        return Integer.numberOfTrailingZeros((slot + 1) | 32);
    }

    private double distanceIn(int slot) {
        return (highLevels.length == 0 ? levels[slot] : highLevels[slot] << 16 | levels[slot]) * cellSize;
    }
}
