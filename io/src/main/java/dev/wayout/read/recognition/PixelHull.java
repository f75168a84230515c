package dev.wayout.read.recognition;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.math.Vector2D;

/** The convex hull of a set of pixel centres, as a closed ring of {@code vertices}. */
record PixelHull(List<Vector2D> vertices) {
    /** @param pixels row-major indices in ascending order */
    static PixelHull of(int[] pixels, int cols) {
        // Only the first and last pixel of a row can be vertices.
        Coordinate[] points = IntStream.range(0, pixels.length)
                .filter(i -> i == 0 || i == pixels.length - 1 || pixels[i - 1] / cols != pixels[i + 1] / cols)
                .mapToObj(i -> new Coordinate(pixels[i] % cols, Math.floorDiv(pixels[i], cols)))
                .toArray(Coordinate[]::new);
        CoordinateList ring = new CoordinateList(
                new ConvexHull(points, new GeometryFactory()).getConvexHull().getCoordinates());
        ring.closeRing();
        return new PixelHull(
                Stream.of(ring.toCoordinateArray(false)).map(Vector2D::new).toList());
    }

    /** Returns the unit normal of the first edge across which the hull is narrowest. */
    Vector2D findMinWidthDirection() {
        return IntStream.range(1, vertices.size())
                .mapToObj(i -> vertices.get(i)
                        .subtract(vertices.get(i - 1))
                        .normalize()
                        .rotateByQuarterCircle(1))
                .min(Comparator.comparingDouble(this::width))
                .orElse(new Vector2D(0, 1));
    }

    double minWidth() {
        return width(findMinWidthDirection());
    }

    /** The extent along the unit vector {@code direction}, which is 1 for a single pixel. */
    double width(Vector2D direction) {
        return -minAlong(direction.negate()) - minAlong(direction) + 1;
    }

    double minAlong(Vector2D direction) {
        return vertices.stream().mapToDouble(direction::dot).min().orElseThrow();
    }

    double centreAlong(Vector2D direction) {
        return minAlong(direction) + (width(direction) - 1) / 2;
    }

    double diameter() {
        return vertices.stream()
                .flatMapToDouble(vertex -> vertices.stream().mapToDouble(vertex::distance))
                .max()
                .orElseThrow();
    }

    /** Returns points on the boundary, at most one pixel apart. */
    List<Vector2D> sampleBoundary() {
        List<Vector2D> points = new ArrayList<>();
        for (int i = 1; i < vertices.size(); i++) {
            Vector2D edge = vertices.get(i).subtract(vertices.get(i - 1));
            for (double distance = 0; distance < edge.length(); distance++) {
                points.add(vertices.get(i - 1).add(edge.normalize().multiply(distance)));
            }
        }
        return points;
    }
}
