package dev.wayout.sheet;

/**
 * A paper size in millimetres.
 *
 * @param pointsPerUnit the size of a canvas unit, by which text and symbols grow on large sheets
 */
public record Paper(String name, double shortSide, double longSide, double pointsPerUnit) {
    private static final double POINTS_PER_MILLIMETRE = 72 / 25.4;

    /** Converts {@code millimetres} on paper to canvas units. */
    double toUnits(double millimetres) {
        return millimetres * POINTS_PER_MILLIMETRE / pointsPerUnit;
    }
}
