package dev.wayout.search.jps;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Corners;
import dev.wayout.model.Grid;

/**
 * Block-based jump point search (Harabor and Grastien, 2014): stores the rows or columns of a grid as bits, and finds
 * the end of a straight jump 64 cells at a time. A jump stops at a wall or at a cell with a forced neighbour.
 *
 * <p>Each line is padded with at least one wall bit to a whole number of words, and there is an empty line at each end.
 */
public final class BlockJumpScanner {

    private final int stride;
    private final long[] open;
    private final long[] stopsForward;
    private final long[] stopsBackward;

    /** Whether corners may be cut, so that a route turns beside the last cell of a wall and not after it. */
    private final boolean turnsEarly;

    private BlockJumpScanner(int lines, int length, Corners corners) {
        turnsEarly = corners != Corners.AVOID;
        stride = length / 64 + 1;
        open = new long[(lines + 2) * stride + 2];
        stopsForward = new long[open.length];
        stopsBackward = new long[open.length];
    }

    static BlockJumpScanner ofRows(Grid grid, Corners corners) {
        BlockJumpScanner scanner = new BlockJumpScanner(grid.rows(), grid.cols(), corners);
        for (int row = 0; row < grid.rows(); row++) {
            for (int col = 0; col < grid.cols(); col += 64) {
                scanner.open[scanner.word(row, col)] = UncheckedGridAccess.openBits(grid, row, col);
            }
        }
        return scanner.findStops();
    }

    static BlockJumpScanner ofColumns(Grid grid, Corners corners) {
        BlockJumpScanner scanner = new BlockJumpScanner(grid.cols(), grid.rows(), corners);
        long[] block = new long[64];
        for (int top = 0; top < grid.rows(); top += 64) {
            for (int left = 0; left < grid.cols(); left += 64) {
                for (int i = 0; i < 64; i++) {
                    block[i] = UncheckedGridAccess.openBits(grid, top + i, left);
                }
                transpose(block);
                for (int i = 0; i < Math.min(64, grid.cols() - left); i++) {
                    scanner.open[scanner.word(left + i, top)] = block[i];
                }
            }
        }
        return scanner.findStops();
    }

    /** Sets whether one cell is open. */
    void set(int line, int position, boolean isOpen) {
        int word = word(line, position);
        open[word] = isOpen ? open[word] | 1L << position : open[word] & ~(1L << position);
        for (int beside = word - stride; beside <= word + stride; beside += stride) {
            findStops(beside - 1, beside + 2);
        }
    }

    boolean isOpen(int line, int position) {
        return (open[word(line, position)] >>> position & 1) != 0;
    }

    /**
     * Returns the steps in {@code direction} (1 or -1) to the next jump point or to {@code limit}. If a wall comes
     * first, returns the negated steps to it.
     */
    int scan(int line, int position, int direction, int limit) {
        int word = word(line, position);
        int steps =
                Math.min(direction > 0 ? forward(word, position & 63, limit) : back(word, position & 63, limit), limit);
        return isOpen(line, position + steps * direction) ? steps : -steps;
    }

    private int forward(int from, int bit, int limit) {
        long stops = stopsForward[from] & -2L << bit;
        int passed = -bit;
        for (int word = from; stops == 0 && passed + 64 < limit; passed += 64) {
            stops = stopsForward[++word];
        }
        return passed + Long.numberOfTrailingZeros(stops);
    }

    private int back(int from, int bit, int limit) {
        long stops = stopsBackward[from] & ~(-1L << bit);
        int passed = bit - 63;
        for (int word = from; stops == 0 && passed + 64 < limit; passed += 64) {
            stops = stopsBackward[--word];
        }
        return passed + Long.numberOfLeadingZeros(stops);
    }

    private int word(int line, int position) {
        return (line + 1) * stride + 1 + (position >> 6);
    }

    private BlockJumpScanner findStops() {
        stopsBackward[stride] = -1;
        findStops(0, open.length);
        return this;
    }

    private void findStops(int from, int to) {
        for (int word = Math.max(from, stride + 1); word < Math.min(to, open.length - stride - 1); word++) {
            stopsForward[word] = ~open[word] | opensForward(word - stride) | opensForward(word + stride);
            stopsBackward[word] = ~open[word] | opensBackward(word - stride) | opensBackward(word + stride);
        }
    }

    /** The open cells that come straight after a wall or, if routes turn early, the last cells of those walls. */
    private long opensForward(int word) {
        return turnsEarly ? ~open[word] & openAfter(word) : open[word] & ~openBefore(word);
    }

    private long opensBackward(int word) {
        return turnsEarly ? ~open[word] & openBefore(word) : open[word] & ~openAfter(word);
    }

    private long openBefore(int word) {
        return open[word] << 1 | open[word - 1] >>> 63;
    }

    private long openAfter(int word) {
        return open[word] >>> 1 | open[word + 1] << 63;
    }

    /** Flips a 64 × 64 block of bits by swapping the off-diagonal quarters of ever smaller squares. */
    private static void transpose(long[] block) {
        long lowHalves = 0xFFFF_FFFFL;
        for (int half = 32; half > 0; half >>= 1, lowHalves ^= lowHalves << half) {
            for (int i = 0; i < 64; i = (i + half + 1) & ~half) {
                long swapped = (block[i] >>> half ^ block[i + half]) & lowHalves;
                block[i] ^= swapped << half;
                block[i + half] ^= swapped;
            }
        }
    }
}
