package dev.wayout.model;

/** The direction of one step. North is towards row 0. */
public enum Heading {
    NORTH(-1, 0),
    EAST(0, 1),
    SOUTH(1, 0),
    WEST(0, -1),
    NORTHEAST(-1, 1),
    SOUTHEAST(1, 1),
    SOUTHWEST(1, -1),
    NORTHWEST(-1, -1);

    private final int rowStep;
    private final int colStep;

    Heading(int rowStep, int colStep) {
        this.rowStep = rowStep;
        this.colStep = colStep;
    }

    /** The heading that is nearest to a bearing, in degrees clockwise from north. */
    public static Heading nearest(double bearing) {
        int eighths = Math.floorMod(Math.round(bearing / 45), 8);
        return values()[eighths / 2 + eighths % 2 * 4];
    }

    /** What the step adds to the row: -1, 0 or 1. */
    public int rowStep() {
        return rowStep;
    }

    /** What the step adds to the column: -1, 0 or 1. */
    public int colStep() {
        return colStep;
    }
}
