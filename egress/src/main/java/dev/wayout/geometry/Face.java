package dev.wayout.geometry;

import java.util.List;

/**
 * A planar polygon, which is filled by the even-odd rule. Its orientation has no meaning.
 *
 * @param loops the boundary and the holes; the last point of each joins the first
 */
public record Face(List<List<Vector3>> loops) {

    public static Face of(Vector3... points) {
        return new Face(List.of(List.of(points)));
    }

    public Face transform(Transform3 transform) {
        return new Face(loops.stream()
                .map(loop -> loop.stream().map(transform::transformPoint).toList())
                .toList());
    }
}
