package dev.wayout.model;

import dev.wayout.internal.RangeChecks;

/**
 * One floor of a building. Floors lie one below another in a grid, with at least one row between them. What lies on no
 * floor is neither open nor a wall: it casts no clearance.
 *
 * @param top the grid's row at which it starts; its columns start at 0
 * @param scale how many of the grid's cells are as wide as one of the floor's own: 1, or more if it was resampled
 */
public record Floor(String name, int top, int rows, int cols, double scale) {
    public Floor {
        RangeChecks.checkRange(1, Grid.MAX_CELLS, scale, "a floor's scale");
    }

    public boolean contains(int row, int col) {
        return row >= top && row < top + rows && col >= 0 && col < cols;
    }

    /** A cell of the grid in the floor's own coordinates. */
    public Cell own(Cell cell) {
        return new Cell((int) ((cell.row() - top + 0.5) / scale), (int) ((cell.col() + 0.5) / scale));
    }

    /** A point of the grid in the floor's own coordinates. */
    public Waypoint own(Waypoint point) {
        return new Waypoint(own(point.row() - top), own(point.col()));
    }

    private double own(double coordinate) {
        return Math.rint(((coordinate + 0.5) / scale - 0.5) * 1e6) / 1e6;
    }

    /** The grid's cell at the middle of one of the floor's own. */
    public Cell inGrid(Cell own) {
        return new Cell(
                top + (first(own.row()) + first(own.row() + 1) - 1) / 2,
                (first(own.col()) + first(own.col() + 1) - 1) / 2);
    }

    /**
     * The first grid row or column, relative to the floor's corner, that lies in the floor's own row or column
     * {@code own}.
     */
    public int first(int own) {
        return (int) Math.ceil(own * scale - 0.5);
    }
}
