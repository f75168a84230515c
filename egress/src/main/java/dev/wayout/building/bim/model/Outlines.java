package dev.wayout.building.bim.model;

import dev.wayout.geometry.Solid;
import dev.wayout.geometry.Vector3;
import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Projects solids onto the plan, without their cuts. */
public final class Outlines {
    private static final GeometryFactory GEOMETRY = new GeometryFactory();

    /** In square metres. A face with a smaller projection is vertical. */
    private static final double MIN_FACE_AREA = 1e-6;

    private Outlines() {}

    public static Geometry computeHull(Solid solid) {
        Coordinate[] points = solid.listUncutFaces().stream()
                .flatMap(face -> face.loops().stream())
                .flatMap(List::stream)
                .map(Outlines::project)
                .toArray(Coordinate[]::new);
        return new ConvexHull(points, GEOMETRY).getConvexHull();
    }

    /** Returns the area of the projection in square metres. */
    public static double computeArea(Solid solid) {
        List<Geometry> polygons = solid.listUncutFaces().stream()
                .flatMap(face -> face.loops().stream()
                        .filter(loop -> loop.size() >= 3)
                        .map(loop -> GEOMETRY.createPolygon(Stream.concat(loop.stream(), Stream.of(loop.getFirst()))
                                .map(Outlines::project)
                                .toArray(Coordinate[]::new)))
                        .filter(polygon -> polygon.getArea() > MIN_FACE_AREA)
                        .map(GeometryFixer::fix)
                        .reduce((one, other) -> OverlayNGRobust.overlay(one, other, OverlayNG.SYMDIFFERENCE))
                        .stream())
                .toList();
        return OverlayNGRobust.union(polygons, GEOMETRY).getArea();
    }

    private static Coordinate project(Vector3 point) {
        return new Coordinate(point.x(), point.y());
    }
}
