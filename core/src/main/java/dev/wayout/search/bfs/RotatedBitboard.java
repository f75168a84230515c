package dev.wayout.search.bfs;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Grid;

/**
 * A grid turned by 45° and cut into 8 × 8 tiles of one bit a cell, for {@link BitParallelFrontier}.
 *
 * <p>Colour the grid as a chessboard. Each colour, turned, is a square grid of its own, with coordinates {@code a =
 * (row + col) / 2} and {@code b = (col - row) / 2}, rounded down. The four neighbours of a cell are a 2 × 2 block of
 * the other colour: {@code (a or a - 1, b or b - 1)} from an even cell, {@code (a or a + 1, b or b + 1)} from an odd
 * one. A tile holds 8 values of {@code a} as its bytes and 8 of {@code b} as their bits.
 *
 * <pre>
 *   On the map, the even cell X at (2, 4)       Turned, X is at a = 3, b = 1, and its
 *   has four odd neighbours:                    neighbours are a block of odd cells:
 *
 *           col 3   4   5                                b = 0   b = 1
 *     row 1         N                            a = 2     W       N
 *     row 2     W   X   E                        a = 3     S       E
 *     row 3         S
 * </pre>
 *
 * <p>So if X is bit {@code 8a + b} = 25 of a tile, its neighbours are bits 25, 24, 17 and 16 of the odd tile beside it:
 * the word, shifted by 1, and both of those shifted by 8. That moves a whole frontier at once.
 *
 * <p>Tiles are numbered by where they lie on the unturned map, band by band, so that a long thin map stays linear
 * in size and neighbours are a fixed distance apart. The lowest bit of the number is the colour. A border of empty
 * tiles takes the steps that leave the map.
 */
public final class RotatedBitboard {

    /** The step in tile number to the next 8 values of both {@code a} and {@code b}. */
    static final int NEXT_BOTH = 2;

    private static final long WHOLE_DIAGONAL = 0x8040_2010_0804_0201L;

    final int cols;
    /** The step in tile number to the next 8 values of {@code a}. */
    final int nextA;
    /** The step in tile number to the next 8 values of {@code b}. */
    final int nextB;
    /** The open cells of each tile. */
    final long[] open;

    /** Tiles in a band. Odd, because bands are staggered like bricks. */
    private final int band;

    RotatedBitboard(Grid grid) {
        cols = grid.cols();
        band = (cols / 8 + 3) | 1;
        nextA = band + 1;
        nextB = 1 - band;
        open = new long[((grid.rows() + 7) / 8 + 2) * band + 8];
        for (int row = 0; row < grid.rows(); row++) {
            rotateRow(grid, row);
        }
    }

    /** Takes a cell as a grid has it now, and returns its tile. */
    int applyCellChange(Grid grid, int cell) {
        int tile = tile(cell / cols, cell % cols);
        long bit = 1L << bit(cell / cols, cell % cols);
        open[tile] = UncheckedGridAccess.isOpen(grid, cell) ? open[tile] | bit : open[tile] & ~bit;
        return tile;
    }

    int tile(int row, int col) {
        int tileA = (row + col) >> 4;
        int tileB = (col - row) >> 4;
        return (tileA - tileB + 1) * band + tileA + tileB + 1 + ((row + col) & 1);
    }

    /** No tile before this one has its first cell in this row or below, and none from it on has it above. */
    int firstBelow(int row) {
        return Math.max((Math.floorDiv(row + 7, 8) + 1) * band & ~1, 0);
    }

    /** The index of a cell in its tile, from 0 to 63. */
    static int bit(int row, int col) {
        return ((row + col) & 14) << 2 | ((col - row) & 14) >> 1;
    }

    /** The row of the cell at an index in a tile: {@code a - b}. */
    int row(int tile, int bit) {
        return 8 * ((tile | 1) / band - 1) + (bit >> 3) - (bit & 7);
    }

    /** The column of the cell at an index in a tile: {@code a + b}, and one more for an odd cell. */
    int col(int tile, int bit) {
        return 8 * ((tile | 1) % band - 2) + (bit >> 3) + (bit & 7) + (tile & 1);
    }

    /** Sixteen cells of a row are a diagonal in each colour, which starts in one tile and wraps into the next. */
    private void rotateRow(Grid grid, int row) {
        int shift = 8 * (row & 7);
        int first = (row & 15) == 0 ? 0 : (row & 15) - 16;
        int tile = tile(row, first);
        long cells = 0;
        for (int col = first; col < cols; col += 16, tile += NEXT_BOTH, cells >>>= 16) {
            if (((col - first) & 63) == 0) {
                cells = UncheckedGridAccess.openBits(grid, row, col);
            }
            for (int colour = 0; colour < 2 && (char) cells != 0; colour++) {
                long diagonal = (char) cells == 0xFFFF ? WHOLE_DIAGONAL : diagonal(cells >>> colour);
                open[tile + colour] |= diagonal << shift;
                open[tile + colour + nextA] |= diagonal >>> 1 >>> (63 - shift);
            }
        }
    }

    /** Moves bit 2i to bit 9i, for i from 0 to 7, in two halves so that the products carry nothing. */
    private static long diagonal(long cells) {
        long fourCopies = 0x20_4081L;
        long everyNinth = 0x804_0201L;
        long low = (cells & 0x55) * fourCopies & everyNinth;
        long high = (cells >>> 8 & 0x55) * fourCopies & everyNinth;
        return low | high << 36;
    }
}
