package dev.wayout.read.dxf.entity;

import dev.wayout.geometry.Transform3;
import dev.wayout.geometry.Vector3;
import java.awt.geom.Path2D;
import java.util.List;

/** Converts LWPOLYLINE and POLYLINE entities. */
public final class PolylineConverter {
    private static final int CLOSED = 1;
    private static final int POLYLINE_3D = 8;
    private static final int POLYGON_MESH = 16;
    private static final int POLYFACE_MESH = 64;
    private static final int SPLINE_FRAME_VERTEX = 16;

    private PolylineConverter() {}

    public static Figure convertLightweightPolyline(Entity entity) {
        List<Entity> vertices = entity.splitAt(10);
        double width = entity.getNumber(43, 0);
        PlanarPolyline polyline = PlanarPolyline.ofVertices(vertices, entity.hasFlag(70, CLOSED), width, width);
        return createFigure(entity, polyline, entity.getNumber(38, 0));
    }

    public static Figure convertPolyline(Entity entity) {
        if (entity.hasFlag(70, POLYFACE_MESH)) {
            return MeshConverter.convertPolyface(entity);
        }
        // A spline-fit polyline stores its control points beside the vertices of the curve.
        List<Entity> curveVertices = entity.children().stream()
                .filter(vertex -> !vertex.hasFlag(70, SPLINE_FRAME_VERTEX))
                .toList();
        List<Entity> vertices = curveVertices.isEmpty() ? entity.children() : curveVertices;
        boolean isClosed = entity.hasFlag(70, CLOSED);
        if (entity.hasFlag(70, POLYGON_MESH | POLYLINE_3D)) {
            List<Vector3> points =
                    vertices.stream().map(vertex -> vertex.getPoint(10)).toList();
            return entity.hasFlag(70, POLYGON_MESH)
                    ? MeshConverter.convertPolygonMesh(
                            entity, points, vertices.size() < entity.children().size())
                    : new Figure.Stroke(new Path3().addPolyline(points, isClosed));
        }
        PlanarPolyline polyline =
                PlanarPolyline.ofVertices(vertices, isClosed, entity.getNumber(40, 0), entity.getNumber(41, 0));
        return createFigure(entity, polyline, entity.getNumber(30, 0));
    }

    private static Figure createFigure(Entity entity, PlanarPolyline polyline, double elevation) {
        Transform3 plane = entity.createObjectTransform(elevation);
        double width = polyline.segments().isEmpty()
                ? 0
                : polyline.segments().getFirst().startWidth();
        boolean hasConstantWidth = polyline.segments().stream()
                .allMatch(segment -> segment.startWidth() == width && segment.endWidth() == width);
        if (hasConstantWidth && width == 0) {
            return Figure.Stroke.ofEntity(entity, polyline.createCentreline().applyTransform(plane));
        }
        Figure.Fill outline = new Figure.Fill(polyline.createOutline().applyTransform(plane), Path2D.WIND_NON_ZERO, 0);
        return hasConstantWidth ? new Figure.WideStroke(plane, polyline.createCentreline(), width, outline) : outline;
    }
}
