package dev.wayout.model;

import org.jspecify.annotations.Nullable;

/** A zero-based grid position, with row 0 on top. */
public record Cell(int row, int col) {

    /** The default record hash, {@code 31 * row + col}, collides on grids over 31 columns wide. */
    @Override
    public int hashCode() {
        return row * 0x9E37_79B9 + col;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell cell && row == cell.row && col == cell.col;
    }

    @Override
    public String toString() {
        return "(" + row + ", " + col + ")";
    }
}
