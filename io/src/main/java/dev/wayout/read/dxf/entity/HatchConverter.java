package dev.wayout.read.dxf.entity;

import dev.wayout.geometry.Transform3;
import dev.wayout.geometry.Vector3;
import dev.wayout.read.document.CpuTimeLimit;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Converts a HATCH to the area within its boundary paths. */
public final class HatchConverter {
    private static final int PATTERN_RGB = 0x70_7070;
    private static final int EXTERNAL_PATH = 1;
    private static final int POLYLINE_PATH = 2;
    private static final int OUTERMOST_PATH = 16;

    private HatchConverter() {}

    public static Figure convertHatch(Entity hatch) {
        // The style and the seed points follow the boundary data, and reuse its group codes.
        List<Entity> boundaries = hatch.truncateAt(75).truncateAt(98).splitAt(92);
        int styleMask = switch (hatch.getInteger(75)) {
            case 1 -> EXTERNAL_PATH | OUTERMOST_PATH;
            case 2 -> EXTERNAL_PATH;
            default -> 0;
        };
        Path3 area = new Path3();
        List<Path3> otherLoops = new ArrayList<>();
        for (Entity boundary : boundaries) {
            Optional<Path3> loop = createLoop(boundary);
            if (loop.isEmpty()) {
                return Figure.Unsupported.ofInvalid(hatch, "an edge of its boundary is invalid");
            } else if (boundary.hasFlag(92, styleMask)) {
                area.appendPath(loop.get());
            } else if (!loop.get().isEmpty()) {
                otherLoops.add(loop.get());
            }
        }
        // The styles Outer and Ignore omit the islands within the flagged paths.
        Shape flaggedArea = area.projectToPlane(Transform3.IDENTITY, Path2D.WIND_NON_ZERO);
        Shape bounds = flaggedArea.getBounds2D();
        for (Path3 loop : otherLoops) {
            CpuTimeLimit.checkCancelled();
            Point2D start =
                    new Point2D.Double(loop.getStart().x(), loop.getStart().y());
            if (!bounds.contains(start) || !flaggedArea.contains(start)) {
                area.appendPath(loop);
            }
        }
        return new Figure.Fill(
                area.applyTransform(hatch.createObjectTransform(hatch.getNumber(30, 0))),
                Path2D.WIND_EVEN_ODD,
                hatch.hasFlag(70, 1) ? 0 : PATTERN_RGB);
    }

    private static Optional<Path3> createLoop(Entity boundary) {
        if (boundary.hasFlag(92, POLYLINE_PATH)) {
            return Optional.of(
                    PlanarPolyline.ofVertices(boundary.splitAt(10), true, 0, 0).createCentreline());
        }
        List<Path3> edges = new ArrayList<>();
        for (Entity edge : boundary.splitAt(72)) {
            Optional<Path3> path = createEdge(edge);
            if (path.isEmpty()) {
                return path;
            }
            edges.add(path.get());
        }
        return Optional.of(connectEdges(edges));
    }

    /** Reverses the edges that are stored against the direction of the loop. */
    private static Path3 connectEdges(List<Path3> edges) {
        Path3 loop = new Path3();
        for (Path3 edge : edges) {
            boolean isReversed = loop.isEmpty()
                    ? edges.size() > 2
                            && measureGap(edge.getStart(), edges.get(1)) < measureGap(edge.getEnd(), edges.get(1)) / 2
                    : loop.getEnd().distanceTo(edge.getEnd()) < loop.getEnd().distanceTo(edge.getStart()) / 2;
            loop.connectPath(isReversed ? edge.reverseDirection() : edge);
        }
        return loop.closeSubpath();
    }

    private static double measureGap(Vector3 point, Path3 edge) {
        return Math.min(point.distanceTo(edge.getStart()), point.distanceTo(edge.getEnd()));
    }

    private static Optional<Path3> createEdge(Entity edge) {
        return switch (edge.getInteger(72)) {
            case 1 -> Optional.of(new Path3().moveTo(edge.getPoint(10)).lineTo(edge.getPoint(11)));
            case 2 -> Optional.of(createArcEdge(edge, Vector3.X_AXIS.scale(edge.getNumber(40, 0)), 1));
            case 3 -> Optional.of(createArcEdge(edge, edge.getPoint(11), edge.getNumber(40, 1)));
            case 4 -> SplineConverter.createPath(edge, edge.getInteger(94), 42, false);
            default -> Optional.empty();
        };
    }

    /** The angles are polar angles from the major axis, and those of a clockwise edge are measured clockwise. */
    private static Path3 createArcEdge(Entity edge, Vector3 major, double ratio) {
        double start = convertToParameter(edge.getAngle(50), ratio);
        double end = convertToParameter(edge.getAngle(51), ratio);
        boolean isFullTurn = Path3.computeSweep(edge.getAngle(50), edge.getAngle(51)) > Math.TAU - 1e-9;
        Vector3 minor = major.rotateLeft().scale(edge.getNumber(73, 1) == 0 ? -ratio : ratio);
        return new Path3()
                .addArc(edge.getPoint(10), major, minor, start, isFullTurn ? Math.TAU : Path3.computeSweep(start, end));
    }

    private static double convertToParameter(double angle, double ratio) {
        return Math.atan2(Math.sin(angle), Math.abs(ratio) * Math.cos(angle));
    }
}
