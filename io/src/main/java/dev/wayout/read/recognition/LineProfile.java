package dev.wayout.read.recognition;

import static dev.wayout.read.recognition.IntensityImage.MAX_BACKGROUND;

import org.locationtech.jts.math.Vector2D;

/** The intensities at {@code point + offset × direction}. A search returns an offset, or NaN if it fails. */
record LineProfile(IntensityImage image, Vector2D point, Vector2D direction) {
    double findBackground(double from, double to) {
        return findFirst(from, to, true);
    }

    double findForeground(double from, double to) {
        return findFirst(from, to, false);
    }

    /** Does nothing if {@code from} or {@code to} is NaN. */
    void eraseBetween(double from, double to) {
        image.erasePixels(point, direction, from, to, 1);
        image.erasePixels(point, direction, from - 0.5, to + 0.5, MAX_BACKGROUND);
    }

    private double findFirst(double from, double to, boolean isBackground) {
        for (double distance = 0; distance <= Math.abs(to - from); distance += 0.5) {
            double offset = from + Math.copySign(distance, to - from);
            if ((image.getIntensity(point.add(direction.multiply(offset))) <= MAX_BACKGROUND) == isBackground) {
                return offset;
            }
        }
        return Double.NaN;
    }
}
