package dev.wayout.model;

/** A point of a route. The centres of cells are at whole numbers, so their corners are at halves. */
public record Waypoint(double row, double col) {
    /** The cell that holds it or, for a corner, the one to its southeast. */
    public Cell cell() {
        return new Cell((int) Math.round(row), (int) Math.round(col));
    }

    /** The direction to another point, in degrees clockwise from north: from 0 up to 360. */
    public double bearingTo(Waypoint other) {
        return (Math.toDegrees(Math.atan2(other.col - col, row - other.row)) + 360) % 360;
    }
}
