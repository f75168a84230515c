package dev.wayout.read.dxf.entity;

import dev.wayout.geometry.Transform3;
import dev.wayout.geometry.Vector3;
import java.awt.geom.Path2D;
import java.util.List;

/** Converts the entities that have a fixed number of points. */
public final class PrimitiveConverter {
    private PrimitiveConverter() {}

    public static Figure convertLine(Entity line) {
        return Figure.Stroke.ofEntity(
                line, new Path3().moveTo(line.getPoint(10)).lineTo(line.getPoint(11)));
    }

    public static Figure convertCircle(Entity circle) {
        return Figure.Stroke.ofEntity(
                circle, createCircularArc(circle, 0, Math.TAU).closeSubpath());
    }

    /** An arc with equal angles has length 0. */
    public static Figure convertArc(Entity arc) {
        double start = arc.getAngle(50);
        double end = Math.toRadians(arc.getNumber(51, 360));
        double sweep = Math.abs(end - start) < 1e-12 ? 0 : Path3.computeSweep(start, end);
        return Figure.Stroke.ofEntity(arc, createCircularArc(arc, start, sweep));
    }

    /** The centre and the major axis are in world coordinates, and the parameters are in radians. */
    public static Figure convertEllipse(Entity ellipse) {
        Vector3 major = ellipse.getPoint(11);
        Vector3 minor =
                ellipse.getExtrusion().cross(major).normalize().scale(major.length() * ellipse.getNumber(40, 1));
        double start = ellipse.getNumber(41, 0);
        double sweep = Path3.computeSweep(start, ellipse.getNumber(42, Math.TAU));
        Path3 path = new Path3().addArc(ellipse.getPoint(10), major, minor, start, sweep);
        return new Figure.Stroke(sweep > Math.TAU - 1e-9 ? path.closeSubpath() : path);
    }

    /** The corners of a SOLID or TRACE are in zigzag order. */
    public static Figure convertSolid(Entity solid) {
        List<Vector3> corners =
                List.of(solid.getPoint(10), solid.getPoint(11), getFourthCorner(solid), solid.getPoint(12));
        Path3 path = new Path3().addPolyline(corners, true).applyTransform(solid.createObjectTransform(0));
        return new Figure.Fill(path, Path2D.WIND_EVEN_ODD, 0);
    }

    /** Draws the visible edges of a 3DFACE. */
    public static Figure convertFace(Entity face) {
        List<Vector3> corners = List.of(face.getPoint(10), face.getPoint(11), face.getPoint(12), getFourthCorner(face));
        Path3 path = new Path3();
        for (int index = 0; index < corners.size(); index++) {
            if (!face.hasFlag(70, 1 << index)) {
                path.moveTo(corners.get(index)).lineTo(corners.get((index + 1) % corners.size()));
            }
        }
        return new Figure.Stroke(path);
    }

    private static Vector3 getFourthCorner(Entity entity) {
        return entity.getPoint(entity.hasGroup(13) ? 13 : 12);
    }

    private static Path3 createCircularArc(Entity entity, double start, double sweep) {
        double radius = Math.abs(entity.getNumber(40, 0));
        Transform3 frame =
                entity.createObjectTransform(0).translate(entity.getPoint(10)).scale(radius, radius, 1);
        return new Path3().addArc(frame.origin(), frame.xAxis(), frame.yAxis(), start, sweep);
    }
}
