package dev.wayout.search.graph;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Grid;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.IntConsumer;

/** The open neighbours of a cell as a byte, with a bit for each heading; and a table of those of every cell. */
public final class NeighbourMasks implements SearchStatePool.SearchState {

    /** Eight cells in a row have their neighbours in three rows of ten. */
    private static final int WINDOW = 10;

    private static final int WINDOW_MASK = (1 << WINDOW) - 1;
    /** The number of cells whose neighbours fit in one 64-bit read of a row. */
    private static final int STRIDE = 56;

    /** For the row above, their own and the row below: from the ten cells there to what they add to the eight bytes. */
    private static final long[] ROW_CONTRIBUTIONS = new long[3 << WINDOW];

    static {
        for (int heading = 0; heading < HeadingCodes.COUNT; heading++) {
            for (int cell = 0; cell < Long.BYTES; cell++) {
                int neighbour = 1 << (cell + 1 + HeadingCodes.COL_STEP[heading]);
                ROW_CONTRIBUTIONS[(HeadingCodes.ROW_STEP[heading] + 1) << WINDOW | neighbour] |=
                        1L << (Byte.SIZE * cell + heading);
            }
        }
        for (int index = 0; index < ROW_CONTRIBUTIONS.length; index++) {
            int lowest = index & -index & WINDOW_MASK;
            ROW_CONTRIBUTIONS[index] =
                    ROW_CONTRIBUTIONS[index ^ lowest] | ROW_CONTRIBUTIONS[(index & ~WINDOW_MASK) | lowest];
        }
    }

    /**
     * The entry for link endpoints and cells next to a blocked edge. It equals the mask of an isolated cell, at which a
     * search stops anyway, so the hot loop needs no extra test.
     */
    public static final byte SLOW_PATH = 0;

    /** Every cell's, in row-major order, and a few spare bytes. */
    public final byte[] table;

    private LinkEdges linkEdges;

    public NeighbourMasks(GridGraph graph) {
        table = ofAll(graph.grid);
        linkEdges = graph.linkEdges;
        UncheckedGridAccess.forEachFenced(
                graph.grid, cell -> forEachInNeighbourhood(graph.grid, cell, near -> table[near] = SLOW_PATH));
        markLinks();
    }

    @Override
    public void applyGridChanges(GridGraph current, int[] changedCells) {
        IntConsumer recompute = cell -> {
            table[cell] = (byte) of(current.grid, cell / current.cols, cell % current.cols);
            if (current.grid.hasFences()) {
                forEachInNeighbourhood(
                        current.grid,
                        cell,
                        near -> table[cell] =
                                UncheckedGridAccess.fencesAt(current.grid, near) == 0 ? table[cell] : SLOW_PATH);
            }
        };
        for (int cell : changedCells) {
            forEachInNeighbourhood(current.grid, cell, recompute);
        }
        for (LinkEdges.LinkEdge linkEdge : linkEdges.all()) {
            recompute.accept(linkEdge.from());
            recompute.accept(linkEdge.to());
        }
        linkEdges = current.linkEdges;
        markLinks();
    }

    /** Visits the 3 × 3 block around {@code cell}, clipped to the grid and including walls. */
    public static void forEachInNeighbourhood(Grid grid, int cell, IntConsumer visitor) {
        int row = cell / grid.cols();
        int col = cell - row * grid.cols();
        int lastRow = Math.min(row + 1, grid.rows() - 1);
        int lastCol = Math.min(col + 1, grid.cols() - 1);
        for (int neighbourRow = Math.max(row - 1, 0); neighbourRow <= lastRow; neighbourRow++) {
            for (int neighbourCol = Math.max(col - 1, 0); neighbourCol <= lastCol; neighbourCol++) {
                visitor.accept(neighbourRow * grid.cols() + neighbourCol);
            }
        }
    }

    private void markLinks() {
        for (LinkEdges.LinkEdge linkEdge : linkEdges.all()) {
            table[linkEdge.from()] = SLOW_PATH;
            table[linkEdge.to()] = SLOW_PATH;
        }
    }

    public static int of(Grid grid, int row, int col) {
        return (int) ofEight(
                        UncheckedGridAccess.openBits(grid, row - 1, col - 1),
                        UncheckedGridAccess.openBits(grid, row, col - 1),
                        UncheckedGridAccess.openBits(grid, row + 1, col - 1))
                & 0xFF;
    }

    private static byte[] ofAll(Grid grid) {
        int cols = grid.cols();
        // What is written past the end of a row is overwritten by the next row, or lands in the spare bytes.
        ByteBuffer all = ByteBuffer.allocate(grid.rows() * cols + STRIDE).order(ByteOrder.LITTLE_ENDIAN);
        for (int row = 0; row < grid.rows(); row++) {
            for (int col = 0; col < cols; col += STRIDE) {
                long above = UncheckedGridAccess.openBits(grid, row - 1, col - 1);
                long level = UncheckedGridAccess.openBits(grid, row, col - 1);
                long below = UncheckedGridAccess.openBits(grid, row + 1, col - 1);
                for (int shift = 0; shift < STRIDE; shift += Long.BYTES) {
                    all.putLong(row * cols + col + shift, ofEight(above >>> shift, level >>> shift, below >>> shift));
                }
            }
        }

        return all.array();
    }

    private static long ofEight(long above, long level, long below) {
        return ROW_CONTRIBUTIONS[(int) above & WINDOW_MASK]
                | ROW_CONTRIBUTIONS[1 << WINDOW | ((int) level & WINDOW_MASK)]
                | ROW_CONTRIBUTIONS[2 << WINDOW | ((int) below & WINDOW_MASK)];
    }
}
