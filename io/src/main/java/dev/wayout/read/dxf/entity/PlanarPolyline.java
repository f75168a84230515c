package dev.wayout.read.dxf.entity;

import dev.wayout.geometry.Vector3;
import java.util.ArrayList;
import java.util.List;

/** A polyline in the XY plane, whose segments can be circular arcs and have a width. */
record PlanarPolyline(List<Segment> segments, boolean isClosed) {
    /** Below this bulge, the centre of an arc is too distant to be computed accurately. */
    private static final double MIN_BULGE = 1e-7;

    private static final double OUTLINE_ANGLE_STEP = Math.toRadians(3);

    /** The cosine of the largest turn that has a mitre join, which is the mitre limit of 2 that strokes have. */
    private static final double MIN_MITRE_COSINE = -0.5;

    /** @param bulge the tangent of a quarter of the included angle, which is positive if counterclockwise */
    record Segment(Vector3 start, Vector3 end, double bulge, double startWidth, double endWidth) {
        boolean isArc() {
            return Math.abs(bulge) > MIN_BULGE && start.distanceTo(end) > 0;
        }

        double computeSweep() {
            return isArc() ? 4 * Math.atan(bulge) : 0;
        }

        Vector3 computeCentre() {
            Vector3 chord = end.subtract(start);
            return start.addScaled(chord, 0.5).addScaled(chord.rotateLeft(), (1 / bulge - bulge) / 4);
        }

        /** Returns the unit normal on the left, at {@code fraction} of the length. */
        Vector3 computeNormal(double fraction) {
            Vector3 chord = end.subtract(start);
            return Vector3.ofAngle(Math.atan2(chord.y(), chord.x()) + (fraction - 0.5) * computeSweep())
                    .rotateLeft();
        }

        /** Returns a point of the left edge if {@code side} is 1, or of the right edge if it is -1. */
        Vector3 computeEdgePoint(double fraction, int side) {
            double offset = side * (startWidth + fraction * (endWidth - startWidth)) / 2;
            if (!isArc()) {
                return start.addScaled(end.subtract(start), fraction).addScaled(computeNormal(fraction), offset);
            }
            Vector3 centre = computeCentre();
            double sign = Math.signum(bulge);
            double radius = Math.max(0, centre.distanceTo(start) - sign * offset);
            return centre.addScaled(computeNormal(fraction), -sign * radius);
        }
    }

    /** Reads vertices that have the groups 10, 20, 40, 41 and 42. The widths are the defaults for groups 40 and 41. */
    static PlanarPolyline ofVertices(List<Entity> vertices, boolean isClosed, double startWidth, double endWidth) {
        List<Segment> segments = new ArrayList<>();
        for (int index = 0; index < vertices.size() - (isClosed ? 0 : 1); index++) {
            Entity vertex = vertices.get(index);
            segments.add(new Segment(
                    vertex.getPoint(10).dropZ(),
                    vertices.get((index + 1) % vertices.size()).getPoint(10).dropZ(),
                    vertex.getNumber(42, 0),
                    Math.abs(vertex.getNumber(40, startWidth)),
                    Math.abs(vertex.getNumber(41, endWidth))));
        }
        return new PlanarPolyline(segments, isClosed);
    }

    Path3 createCentreline() {
        Path3 path = new Path3();
        for (Segment segment : segments) {
            if (path.isEmpty()) {
                path.moveTo(segment.start);
            }
            if (segment.isArc()) {
                Vector3 centre = segment.computeCentre();
                Vector3 radius = segment.start.subtract(centre);
                path.arcTo(centre, radius, radius.rotateLeft(), 0, segment.computeSweep());
            } else {
                path.lineTo(segment.end);
            }
        }
        return isClosed ? path.closeSubpath() : path;
    }

    /** Returns a clockwise polygon for each segment and join, to be filled by the non-zero winding rule. */
    Path3 createOutline() {
        List<Segment> visible = segments.stream()
                .filter(segment -> segment.start.distanceTo(segment.end) > 0)
                .toList();
        Path3 path = new Path3();
        for (int index = 0; index < visible.size(); index++) {
            addSegmentOutline(path, visible.get(index));
            if (isClosed || index + 1 < visible.size()) {
                addJoin(path, visible.get(index), visible.get((index + 1) % visible.size()));
            }
        }
        return path;
    }

    private static void addSegmentOutline(Path3 path, Segment segment) {
        int stepCount = 1 + (int) (Math.abs(segment.computeSweep()) / OUTLINE_ANGLE_STEP);
        path.moveTo(segment.computeEdgePoint(0, 1));
        for (int step = 1; step <= stepCount; step++) {
            path.lineTo(segment.computeEdgePoint((double) step / stepCount, 1));
        }
        for (int step = stepCount; step >= 0; step--) {
            path.lineTo(segment.computeEdgePoint((double) step / stepCount, -1));
        }
        path.closeSubpath();
    }

    /** Fills the wedge on the outside of a turn. */
    private static void addJoin(Path3 path, Segment incoming, Segment outgoing) {
        Vector3 firstNormal = incoming.computeNormal(1);
        Vector3 secondNormal = outgoing.computeNormal(0);
        int side = firstNormal.cross(secondNormal).z() < 0 ? 1 : -1;
        double cosine = firstNormal.dot(secondNormal);
        List<Vector3> corners = new ArrayList<>(List.of(incoming.end, incoming.computeEdgePoint(1, side)));
        if (cosine > MIN_MITRE_COSINE) {
            double halfWidth = Math.min(incoming.endWidth, outgoing.startWidth) / 2;
            corners.add(incoming.end.addScaled(firstNormal.add(secondNormal), side * halfWidth / (1 + cosine)));
        }
        corners.add(outgoing.computeEdgePoint(0, side));
        path.addPolyline(side > 0 ? corners : corners.reversed(), true);
    }
}
