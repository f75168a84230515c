package dev.wayout.read.hazard;

/** An axis-aligned box in a simulation's metres. Any side may have zero length. */
record Box(double minX, double maxX, double minY, double maxY, double minZ, double maxZ) {
    /** Heights that differ by at most this many metres are equal, since the file rounds them. */
    static final double TOLERANCE = 1e-4;

    /** The six bounds in the simulator's order, which is that of the components. */
    static Box of(double[] bounds) {
        return new Box(bounds[0], bounds[1], bounds[2], bounds[3], bounds[4], bounds[5]);
    }

    /** Whether part of the box lies strictly between two heights. */
    boolean overlapsHeights(double lowZ, double highZ) {
        return maxZ > lowZ + TOLERANCE && minZ < highZ - TOLERANCE;
    }

    boolean containsXy(double x, double y) {
        return x >= minX && x <= maxX && y >= minY && y <= maxY;
    }
}
