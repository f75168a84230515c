package dev.wayout.read.recognition;

import org.locationtech.jts.math.Vector2D;

/** Vector operations that JTS lacks. */
final class Vectors {
    private Vectors() {}

    static Vector2D fromAngle(double radians) {
        return new Vector2D(Math.cos(radians), Math.sin(radians));
    }

    /** Returns {@code vector} or its negation, whichever is within a right angle of {@code reference}. */
    static Vector2D alignWith(Vector2D vector, Vector2D reference) {
        return vector.dot(reference) < 0 ? vector.negate() : vector;
    }
}
