package dev.wayout.geometry;

/** An affine transform, given by the images of the axes and the origin. Each operation is applied to a point first. */
public record Transform3(Vector3 xAxis, Vector3 yAxis, Vector3 zAxis, Vector3 origin) {
    public static final Transform3 IDENTITY =
            new Transform3(Vector3.X_AXIS, Vector3.Y_AXIS, Vector3.Z_AXIS, Vector3.ZERO);
    private static final double ARBITRARY_AXIS_THRESHOLD = 1.0 / 64;

    /** The arbitrary axis algorithm of the DXF reference, for the unit vector {@code normal}. */
    public static Transform3 ofExtrusion(Vector3 normal) {
        boolean isNearZ = Math.max(Math.abs(normal.x()), Math.abs(normal.y())) < ARBITRARY_AXIS_THRESHOLD;
        Vector3 xAxis =
                (isNearZ ? Vector3.Y_AXIS : Vector3.Z_AXIS).cross(normal).normalize();
        return new Transform3(xAxis, normal.cross(xAxis), normal, Vector3.ZERO);
    }

    public Vector3 transformPoint(Vector3 point) {
        return transformDirection(point).add(origin);
    }

    public Vector3 transformDirection(Vector3 direction) {
        return xAxis.scale(direction.x()).addScaled(yAxis, direction.y()).addScaled(zAxis, direction.z());
    }

    /** Returns the transform that applies {@code inner}, and then this one. */
    public Transform3 concatenate(Transform3 inner) {
        return new Transform3(
                transformDirection(inner.xAxis),
                transformDirection(inner.yAxis),
                transformDirection(inner.zAxis),
                transformPoint(inner.origin));
    }

    /** Returns the inverse of a transform whose axes are orthonormal. */
    public Transform3 invertRigid() {
        return new Transform3(
                        new Vector3(xAxis.x(), yAxis.x(), zAxis.x()),
                        new Vector3(xAxis.y(), yAxis.y(), zAxis.y()),
                        new Vector3(xAxis.z(), yAxis.z(), zAxis.z()),
                        Vector3.ZERO)
                .translate(origin.scale(-1));
    }

    public Transform3 translate(Vector3 offset) {
        return new Transform3(xAxis, yAxis, zAxis, transformPoint(offset));
    }

    /** Rotates counterclockwise about the Z axis by {@code angle} radians. */
    public Transform3 rotate(double angle) {
        Vector3 direction = Vector3.ofAngle(angle);
        return new Transform3(transformDirection(direction), transformDirection(direction.rotateLeft()), zAxis, origin);
    }

    public Transform3 scale(double xFactor, double yFactor, double zFactor) {
        return new Transform3(xAxis.scale(xFactor), yAxis.scale(yFactor), zAxis.scale(zFactor), origin);
    }
}
