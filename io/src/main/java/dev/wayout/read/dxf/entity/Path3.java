package dev.wayout.read.dxf.entity;

import dev.wayout.geometry.Transform3;
import dev.wayout.geometry.Vector3;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;

/**
 * A mutable path of lines and cubic Bézier curves in three dimensions. A path that exceeds a limit throws an
 * {@link IllegalArgumentException}.
 */
public final class Path3 {
    private static final int MAX_SEGMENT_COUNT = 2_000_000;
    private static final double MAX_COORDINATE = 1e15;

    /** The radial error of a Bézier curve of this angle is 4e-6 of the radius. */
    private static final double MAX_CURVE_ANGLE = Math.PI / 4;

    private final List<Segment> segments = new ArrayList<>(2);

    private sealed interface Segment {
        Vector3 end();
    }

    private record Move(Vector3 end) implements Segment {}

    private record Line(Vector3 end) implements Segment {}

    private record Curve(Vector3 firstControl, Vector3 secondControl, Vector3 end) implements Segment {}

    private record Close(Vector3 end) implements Segment {}

    /** Returns the counterclockwise angle from {@code start} to {@code end}, which is a full turn if they coincide. */
    static double computeSweep(double start, double end) {
        double sweep = (end - start) % Math.TAU;
        sweep += sweep < 0 ? Math.TAU : 0;
        // A full turn is often written with 2 pi rounded up.
        return sweep < (Math.abs(end - start) > Math.PI ? 1e-4 : 1e-12) ? Math.TAU : sweep;
    }

    public int countSegments() {
        return segments.size();
    }

    boolean isEmpty() {
        return segments.isEmpty();
    }

    Vector3 getStart() {
        return segments.getFirst().end();
    }

    Vector3 getEnd() {
        return segments.getLast().end();
    }

    Path3 moveTo(Vector3 point) {
        return addSegment(new Move(point));
    }

    /** Starts the path if it is empty. */
    Path3 lineTo(Vector3 point) {
        return isEmpty() ? moveTo(point) : addSegment(new Line(point));
    }

    Path3 curveTo(Vector3 firstControl, Vector3 secondControl, Vector3 end) {
        return addSegment(new Curve(firstControl, secondControl, end));
    }

    Path3 closeSubpath() {
        return isEmpty() ? this : addSegment(new Close(getEnd()));
    }

    /** Adds a subpath through {@code points}. */
    public Path3 addPolyline(List<Vector3> points, boolean isClosed) {
        for (int index = 0; index < points.size(); index++) {
            addSegment(index == 0 ? new Move(points.get(index)) : new Line(points.get(index)));
        }
        return isClosed && !points.isEmpty() ? closeSubpath() : this;
    }

    /** Adds the subpath centre + major cos t + minor sin t, for t from {@code start} over the signed {@code sweep}. */
    Path3 addArc(Vector3 centre, Vector3 major, Vector3 minor, double start, double sweep) {
        moveTo(centre.addScaled(major, Math.cos(start)).addScaled(minor, Math.sin(start)));
        return arcTo(centre, major, minor, start, sweep);
    }

    /** As {@link #addArc}, for an arc that starts at the current point. */
    Path3 arcTo(Vector3 centre, Vector3 major, Vector3 minor, double start, double sweep) {
        int curveCount = Math.max(1, (int) Math.ceil(Math.abs(sweep) / MAX_CURVE_ANGLE - 1e-9));
        double step = sweep / curveCount;
        double handle = 4.0 / 3 * Math.tan(step / 4);
        for (int index = 0; index < curveCount; index++) {
            double from = start + index * step;
            double to = from + step;
            Vector3 end = centre.addScaled(major, Math.cos(to)).addScaled(minor, Math.sin(to));
            curveTo(
                    getEnd().addScaled(major, -handle * Math.sin(from)).addScaled(minor, handle * Math.cos(from)),
                    end.addScaled(major, handle * Math.sin(to)).addScaled(minor, -handle * Math.cos(to)),
                    end);
        }
        return this;
    }

    Path3 appendPath(Path3 other) {
        other.segments.forEach(this::addSegment);
        return this;
    }

    /** Continues this path with {@code other}, which is one open subpath. A line bridges any gap. */
    void connectPath(Path3 other) {
        other.segments.forEach(segment -> {
            if (segment instanceof Move(Vector3 start)) {
                lineTo(start);
            } else {
                addSegment(segment);
            }
        });
    }

    /** Returns this path, which is one open subpath, in the opposite direction. */
    Path3 reverseDirection() {
        Path3 reversed = new Path3().moveTo(getEnd());
        for (int index = segments.size() - 1; index > 0; index--) {
            Vector3 end = segments.get(index - 1).end();
            reversed.addSegment(
                    segments.get(index) instanceof Curve curve
                            ? new Curve(curve.secondControl, curve.firstControl, end)
                            : new Line(end));
        }
        return reversed;
    }

    Path3 applyTransform(Transform3 transform) {
        Path3 result = new Path3();
        for (Segment segment : segments) {
            Vector3 end = transform.transformPoint(segment.end());
            result.addSegment(
                    switch (segment) {
                        case Move _ -> new Move(end);
                        case Line _ -> new Line(end);
                        case Close _ -> new Close(end);
                        case Curve(Vector3 first, Vector3 second, Vector3 _) ->
                            new Curve(transform.transformPoint(first), transform.transformPoint(second), end);
                    });
        }
        return result;
    }

    /** Returns the wireframe of this path, extruded by {@code offset}. */
    Path3 extrudeBy(Vector3 offset) {
        Path3 result = applyTransform(Transform3.IDENTITY.translate(offset)).appendPath(this);
        segments.forEach(
                segment -> result.moveTo(segment.end()).lineTo(segment.end().add(offset)));
        return result;
    }

    /** Returns the X and Y coordinates of the transformed path. */
    Path2D projectToPlane(Transform3 transform, int windingRule) {
        Path2D.Double path = new Path2D.Double(windingRule, segments.size());
        for (Segment segment : segments) {
            Vector3 end = projectPoint(transform, segment.end());
            switch (segment) {
                case Move _ -> path.moveTo(end.x(), end.y());
                case Line _ -> path.lineTo(end.x(), end.y());
                case Close _ -> path.closePath();
                case Curve curve -> {
                    Vector3 first = projectPoint(transform, curve.firstControl);
                    Vector3 second = projectPoint(transform, curve.secondControl);
                    path.curveTo(first.x(), first.y(), second.x(), second.y(), end.x(), end.y());
                }
            }
        }
        return path;
    }

    /** Transforms {@code point}, and checks the range of its X and Y coordinates. */
    static Vector3 projectPoint(Transform3 transform, Vector3 point) {
        Vector3 result = transform.transformPoint(point);
        if (!(Math.abs(result.x()) <= MAX_COORDINATE && Math.abs(result.y()) <= MAX_COORDINATE)) {
            throw new IllegalArgumentException("has a coordinate over the limit of 1e15");
        }
        return result.dropZ();
    }

    private Path3 addSegment(Segment segment) {
        if (segments.size() >= MAX_SEGMENT_COUNT) {
            throw new IllegalArgumentException("has over " + MAX_SEGMENT_COUNT + " vertices");
        }
        segments.add(segment);
        return this;
    }
}
