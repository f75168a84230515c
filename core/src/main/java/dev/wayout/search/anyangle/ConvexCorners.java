package dev.wayout.search.anyangle;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Grid;

/**
 * The convex corners of obstacles: the vertices at which exactly one of four cells is a wall, numbered in row-major
 * order. It is a bit set with rank queries, at 1.5 bits per cell.
 */
final class ConvexCorners {
    final Grid grid;
    private final long stride;
    private final long[] bits;
    /** The convex corners before each word. */
    private final int[] prefixCounts;

    ConvexCorners(Grid grid) {
        this.grid = grid;
        stride = grid.cols() + 1L;
        bits = new long[wordsFor(grid)];
        for (int row = 1; row < grid.rows(); row++) {
            for (int col = 0; col < grid.cols(); col += 64) {
                long northwest = UncheckedGridAccess.openBits(grid, row - 1, col - 1);
                long northeast = UncheckedGridAccess.openBits(grid, row - 1, col);
                long southwest = UncheckedGridAccess.openBits(grid, row, col - 1);
                long southeast = UncheckedGridAccess.openBits(grid, row, col);
                long oneWall = (northwest & northeast & (southwest ^ southeast))
                        | (southwest & southeast & (northwest ^ northeast));
                long point = row * stride + col;
                bits[(int) (point >>> 6)] |= oneWall << point;
                bits[(int) (point >>> 6) + 1] |= oneWall >>> 1 >>> ~point;
            }
        }
        prefixCounts = new int[bits.length + 1];
        for (int word = 0; word < bits.length; word++) {
            prefixCounts[word + 1] = prefixCounts[word] + Long.bitCount(bits[word]);
        }
    }

    /** The words that hold a bit for each corner of a cell. */
    static int wordsFor(Grid grid) {
        return (int) (((grid.rows() + 1L) * (grid.cols() + 1L)) >>> 6) + 2;
    }

    int count() {
        return prefixCounts[bits.length];
    }

    /** The index in row-major order, among all corners, of the one at these half cells. */
    long point(long y, long x) {
        return (y >> 1) * stride + (x >> 1);
    }

    boolean has(long point) {
        return (bits[(int) (point >>> 6)] >>> point & 1) != 0;
    }

    /** The column of the first convex corner on the line above a row, from one column up to another; that other if there is none. */
    int next(int row, int from, int end) {
        for (long point = row * stride + from; point < row * stride + end; point = (point | 63) + 1) {
            long ahead = bits[(int) (point >>> 6)] >>> point;
            if (ahead != 0) {
                return (int) Math.min(point + Long.numberOfTrailingZeros(ahead) - row * stride, end);
            }
        }
        return end;
    }

    int getCornerIndex(long point) {
        int word = (int) (point >>> 6);
        return prefixCounts[word] + Long.bitCount(bits[word] & ~(-1L << point));
    }
}
