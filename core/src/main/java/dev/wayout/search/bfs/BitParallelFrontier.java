package dev.wayout.search.bfs;

import dev.wayout.search.collections.ArrayRecycler;
import java.util.function.IntPredicate;

/**
 * The frontier of a bit-parallel breadth-first search, advanced one tile at a time.
 *
 * <p>A 4-way frontier is a diamond, so its sides are straight on a {@link RotatedBitboard}, and two shifts advance
 * eight cells. The frontier is a list of tiles with their most recently reached cells. These all have one chessboard
 * colour, which flips at each step; sources of both colours need two frontiers.
 *
 * <p>The board has a record of longs per tile, of which a frontier uses the first two. Frontiers that share a board
 * compete: a cell belongs to the first to reach it.
 */
final class BitParallelFrontier {

    /** In a tile's record: the open cells that no search has reached. */
    static final int FREE = 0;
    /** In a tile's record: the cells that were just reached and are yet to be collected. */
    static final int PENDING = 1;

    private static final long FIRST_COLUMN = 0x0101_0101_0101_0101L;
    private static final long LAST_COLUMN = FIRST_COLUMN << 7;

    private final RotatedBitboard tiles;
    private long[] board;
    private final int recordSize;
    private final int nextA;
    private final int nextB;

    /**
     * Where the record of each tile of the frontier starts, from {@code first} up to {@code end}. Frontiers take the two
     * halves of the array by turns, which on small frontiers is much cheaper than swapping two arrays.
     */
    int[] records = new int[32];

    int first;
    int end;
    /** The cells of the frontier in each of those tiles. */
    private long[] cells = new long[32];

    private int colour;

    BitParallelFrontier(RotatedBitboard tiles, long[] board, int recordSize, int colour) {
        this.tiles = tiles;
        this.board = board;
        this.recordSize = recordSize;
        this.nextA = tiles.nextA * recordSize;
        this.nextB = tiles.nextB * recordSize;
        this.colour = colour;
    }

    /** A board on which every open cell is free. */
    static long[] board(RotatedBitboard tiles, int recordSize, ArrayRecycler recycler) {
        long[] board = recycler.acquireLongs((int) Math.min((long) tiles.open.length * recordSize, Integer.MAX_VALUE));
        for (int tile = 0; tile < tiles.open.length; tile++) {
            board[tile * recordSize + FREE] = tiles.open[tile];
        }
        return board;
    }

    /** Continues on the board {@code other}. */
    void setBoard(long[] other) {
        board = other;
    }

    /** Drops the frontier, and takes this colour for the next one. */
    void restart(int newColour) {
        first = 0;
        end = 0;
        colour = newColour;
    }

    /** The number of tiles in the frontier. */
    int size() {
        return end - first;
    }

    /** Moves the frontier to the free cells next to it. */
    void step() {
        reserve(4 * size() + 1);
        int next = first == 0 ? records.length / 2 : 0;
        end = colour == 0 ? expandEvenToOdd(next) : expandOddToEven(next);
        first = next;
        colour ^= 1;
    }

    /** Adds to the new frontier those of these cells of the grid that are free and have its colour. */
    void addSources(int[] sources, int from, int to) {
        for (int i = from; i < to; i++) {
            int row = sources[i] / tiles.cols;
            int col = sources[i] - row * tiles.cols;
            if (((row + col) & 1) == colour) {
                reserve(size() + 1);
                end = visitCells(tiles.tile(row, col) * recordSize, 1L << RotatedBitboard.bit(row, col), end);
            }
        }
    }

    /** The new frontier's cells in one of its tiles. The owner of the search collects each tile once before the next step. */
    long collect(int index) {
        long pending = board[records[index] + PENDING];
        board[records[index] + PENDING] = 0;
        cells[index] = pending;
        return pending;
    }

    /** The cells that were collected from one tile of the frontier. */
    long cells(int index) {
        return cells[index];
    }

    /** Keeps in the frontier only the tiles that pass the test. */
    void retain(IntPredicate tileFilter) {
        int kept = first;
        for (int i = first; i < end; i++) {
            records[kept] = records[i];
            cells[kept] = cells[i];
            kept += tileFilter.test(records[i] / recordSize) ? 1 : 0;
        }
        end = kept;
    }

    /** From even cells to odd ones, at the same or the previous {@code a} and {@code b}. */
    private int expandEvenToOdd(int next) {
        int count = next;
        for (int i = first; i < end; i++) {
            int record = records[i] + recordSize;
            long frontier = cells[i];
            long inside = frontier | (frontier >>> 1 & ~LAST_COLUMN);
            long overflow = frontier << 7 & LAST_COLUMN;
            count = visitCells(record, inside | inside >>> 8, count);
            if (overflow != 0) {
                count = visitCells(record - nextB, overflow | overflow >>> 8, count);
                if (overflow << 56 != 0) {
                    count = visitCells(record - nextA - nextB, overflow << 56, count);
                }
            }
            if (inside << 56 != 0) {
                count = visitCells(record - nextA, inside << 56, count);
            }
        }
        return count;
    }

    /** The mirror image, from odd cells to even ones. Written out because constant shifts are faster. */
    private int expandOddToEven(int next) {
        int count = next;
        for (int i = first; i < end; i++) {
            int record = records[i] - recordSize;
            long frontier = cells[i];
            long inside = frontier | (frontier << 1 & ~FIRST_COLUMN);
            long overflow = frontier >>> 7 & FIRST_COLUMN;
            count = visitCells(record, inside | inside << 8, count);
            if (overflow != 0) {
                count = visitCells(record + nextB, overflow | overflow << 8, count);
                if (overflow >>> 56 != 0) {
                    count = visitCells(record + nextA + nextB, overflow >>> 56, count);
                }
            }
            if (inside >>> 56 != 0) {
                count = visitCells(record + nextA, inside >>> 56, count);
            }
        }
        return count;
    }

    /** Takes the free ones of these cells, and lists their tile unless it is listed, without a branch. */
    private int visitCells(int record, long targets, int count) {
        long free = board[record + FREE];
        long before = board[record + PENDING];
        long taken = free & targets;
        board[record + FREE] = free ^ taken;
        board[record + PENDING] = before | taken;
        records[count] = record;
        // Only an empty word has 64 leading zeros.
        return count + ((Long.numberOfLeadingZeros(before) & ~Long.numberOfLeadingZeros(taken)) >>> 6);
    }

    private void reserve(int capacity) {
        if (capacity > records.length / 2) {
            int[] moreRecords = new int[4 * capacity];
            long[] moreCells = new long[4 * capacity];
            System.arraycopy(records, first, moreRecords, 0, size());
            System.arraycopy(cells, first, moreCells, 0, size());
            records = moreRecords;
            cells = moreCells;
            end -= first;
            first = 0;
        }
    }
}
