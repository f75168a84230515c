package dev.wayout.geometry;

import java.util.ArrayList;
import java.util.List;

/** An axis-aligned box. It is empty if {@code min} exceeds {@code max}. */
public record Box3(Vector3 min, Vector3 max) {
    public static final Box3 EMPTY = new Box3(
            new Vector3(Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE),
            new Vector3(-Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE));

    /** Returns the smallest box that contains {@code points}. */
    public static Box3 enclose(Iterable<Vector3> points) {
        Box3 box = EMPTY;
        for (Vector3 point : points) {
            box = box.contains(point) ? box : box.unite(new Box3(point, point));
        }
        return box;
    }

    public boolean isEmpty() {
        return min.x() > max.x();
    }

    public boolean contains(Vector3 point) {
        return point.x() >= min.x()
                && point.x() <= max.x()
                && point.y() >= min.y()
                && point.y() <= max.y()
                && point.z() >= min.z()
                && point.z() <= max.z();
    }

    public Vector3 getSize() {
        return max.subtract(min);
    }

    public Vector3 getCentre() {
        return min.add(max).scale(0.5);
    }

    public Box3 unite(Box3 other) {
        return new Box3(
                new Vector3(
                        Math.min(min.x(), other.min.x()),
                        Math.min(min.y(), other.min.y()),
                        Math.min(min.z(), other.min.z())),
                new Vector3(
                        Math.max(max.x(), other.max.x()),
                        Math.max(max.y(), other.max.y()),
                        Math.max(max.z(), other.max.z())));
    }

    /** Returns this box with {@code margin} added on every side. */
    public Box3 expand(double margin) {
        Vector3 offset = new Vector3(margin, margin, margin);
        return isEmpty() ? this : new Box3(min.subtract(offset), max.add(offset));
    }

    /** Returns the box that contains the image of this one. */
    public Box3 transform(Transform3 transform) {
        List<Vector3> corners = new ArrayList<>();
        for (int corner = 0; corner < 8 && !isEmpty(); corner++) {
            corners.add(transform.transformPoint(new Vector3(
                    ((corner & 1) == 0 ? min : max).x(),
                    ((corner & 2) == 0 ? min : max).y(),
                    ((corner & 4) == 0 ? min : max).z())));
        }
        return enclose(corners);
    }
}
