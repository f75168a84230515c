package dev.wayout.geometry;

/** A point or a direction in three dimensions. */
public record Vector3(double x, double y, double z) {
    public static final Vector3 ZERO = new Vector3(0, 0, 0);
    public static final Vector3 X_AXIS = new Vector3(1, 0, 0);
    public static final Vector3 Y_AXIS = new Vector3(0, 1, 0);
    public static final Vector3 Z_AXIS = new Vector3(0, 0, 1);

    /** The unit vector in the XY plane at {@code angle} radians from the X axis. */
    public static Vector3 ofAngle(double angle) {
        return new Vector3(Math.cos(angle), Math.sin(angle), 0);
    }

    public Vector3 add(Vector3 other) {
        return new Vector3(x + other.x, y + other.y, z + other.z);
    }

    /** Returns this vector plus {@code other} times {@code factor}. */
    public Vector3 addScaled(Vector3 other, double factor) {
        return new Vector3(x + other.x * factor, y + other.y * factor, z + other.z * factor);
    }

    public Vector3 subtract(Vector3 other) {
        return addScaled(other, -1);
    }

    public Vector3 scale(double factor) {
        return new Vector3(x * factor, y * factor, z * factor);
    }

    public double dot(Vector3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Vector3 cross(Vector3 other) {
        return new Vector3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public double distanceTo(Vector3 other) {
        return subtract(other).length();
    }

    /** Returns the unit vector, or zero for a vector of length 0. */
    public Vector3 normalize() {
        double length = length();
        return length == 0 ? ZERO : scale(1 / length);
    }

    /** Returns the projection on the XY plane, rotated counterclockwise by 90 degrees. */
    public Vector3 rotateLeft() {
        return new Vector3(-y, x, 0);
    }

    public Vector3 dropZ() {
        return new Vector3(x, y, 0);
    }
}
