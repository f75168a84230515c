package dev.wayout.search.solver;

import dev.wayout.model.Grid;
import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.collections.ObjectPool;

/** Scans a field in blocks of rows, since a packed field decodes a block faster than its individual cells. */
public final class RowBlockReader {
    private static final int BLOCK_ROWS = 96;

    /** Receives one block. */
    @FunctionalInterface
    public interface Visitor {
        /**
         * The values of the cells in [{@code from}, {@code to}) start at {@code values[offset]}. The adjacent row on each
         * side is included if the grid has it.
         */
        void visitRows(double[] values, int offset, int from, int to);
    }

    private final ScalarField field;
    private final int rows;
    private final int cols;
    private final ObjectPool<double[]> buffers;

    public RowBlockReader(ScalarField field, Grid grid, ArrayRecycler recycler) {
        this.field = field;
        this.rows = grid.rows();
        this.cols = grid.cols();
        int bufferSize = Math.min(BLOCK_ROWS + 2, rows) * cols;
        this.buffers = new ObjectPool<>(() -> recycler.acquireDoubles(bufferSize), buffer -> {});
    }

    /** Visits all blocks from top to bottom. */
    public void visitRows(Visitor visitor) {
        buffers.use(buffer -> {
            for (int top = 0; top < rows; top += BLOCK_ROWS) {
                int end = Math.min(top + BLOCK_ROWS, rows);
                field.copyRows(Math.max(top - 1, 0), Math.min(end + 1, rows), cols, buffer);
                visitor.visitRows(buffer, top == 0 ? 0 : cols, top * cols, end * cols);
            }
            return buffer;
        });
    }
}
