package dev.wayout.internal;

import org.jspecify.annotations.Nullable;

/** The arrays of a {@code Grid}, in an unexported superclass so that only {@link UncheckedGridAccess} exposes them. */
public abstract class GridStorage {
    protected final int rows;
    protected final int cols;

    /** {@link PagedBitSet} in which bit {@code row * cols + col} is set if that cell is open. A spare word lets any read span two. */
    protected final long[][] open;

    /** Null if every cell costs 1. */
    protected final @Nullable PagedDoubleArray costs;

    /** For each cell, a bit for each straight step from it that is forbidden; null if none is. */
    protected final @Nullable PagedDoubleArray fences;

    protected GridStorage(
            int rows, int cols, long[][] open, @Nullable PagedDoubleArray costs, @Nullable PagedDoubleArray fences) {
        this.fences = fences;
        this.rows = rows;
        this.cols = cols;
        this.open = open;
        this.costs = costs;
    }
}
