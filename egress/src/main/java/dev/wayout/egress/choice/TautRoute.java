package dev.wayout.egress.choice;

import dev.wayout.egress.network.Cut;
import dev.wayout.egress.network.FloorGraph;
import dev.wayout.mesh.Funnel;
import dev.wayout.mesh.NavigationMesh;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;

/** The shortest line from a point through a sequence of arcs, to the nearest point of the exit at their end. */
final class TautRoute {
    /** For each metre that two routes have gone, they must be this much apart: the sine of 45°, rounded up. */
    private static final double SEPARATION_RATE = 0.71;

    /** In metres, as are the other constants. Two routes need never be farther apart. */
    private static final double MAX_SEPARATION = 6;

    private static final double MIN_SAMPLE_STEP = 0.25;

    /** Corners are passed at this fraction of each cut, so that every point of a route lies inside the floor. */
    private static final double CORNER_MARGIN = 1e-4;

    /** A route ends this fraction of its exit's width from a jamb. */
    private static final double END_MARGIN = 0.05;

    /** The end of a route moves at most this far along its exit, since more of the exit might be out of sight. */
    private static final double MAX_END_SHIFT = 1.5;

    /** A straight part, which starts after a walk of {@code offset}. */
    private record Leg(LineSegment line, double offset) {}

    final int[] arcs;
    private final NavigationMesh mesh;
    private final List<Leg> legs = new ArrayList<>();
    private double length;

    TautRoute(FloorGraph graph, Coordinate start, int[] arcs) {
        this.arcs = arcs;
        mesh = graph.getMesh();
        Coordinate from = start;
        List<LineSegment> portals = new ArrayList<>();
        for (int arc : arcs) {
            Cut cut = graph.getCut(arc);
            if (!graph.isTriangle(graph.getHead(arc))) {
                List<Coordinate> corners = new ArrayList<>(Funnel.pullTaut(from, portals, cut.span().p0));
                Coordinate entry = corners.removeLast();
                LineSegment exit = graph.getExitCut(graph.getHead(arc)).span();
                Coordinate nearest = exit.pointAlong(
                        Math.clamp(exit.projectionFactor(corners.getLast()), END_MARGIN, 1 - END_MARGIN));
                double shift = Math.min(MAX_END_SHIFT / entry.distance(nearest), 1);
                corners.add(new LineSegment(entry, nearest).pointAlong(shift));
                addLegs(corners);
            } else if (cut.link() != null) {
                addLegs(Funnel.pullTaut(from, portals, graph.findCrossing(arc)));
                length += cut.link().length();
                from = graph.findCrossing(arc ^ 1);
                portals.clear();
            } else {
                double margin = arc % 2 == 0 ? CORNER_MARGIN : 1 - CORNER_MARGIN;
                portals.add(new LineSegment(
                        cut.span().pointAlong(margin), cut.span().pointAlong(1 - margin)));
            }
        }
    }

    private void addLegs(List<Coordinate> corners) {
        for (int index = 1; index < corners.size(); index++) {
            legs.add(new Leg(new LineSegment(corners.get(index - 1), corners.get(index)), length));
            length += legs.getLast().line.getLength();
        }
    }

    /** Returns how far apart two routes must be after a walk of {@code distance}. */
    static double computeSeparation(double distance) {
        return Math.min(SEPARATION_RATE * distance, MAX_SEPARATION);
    }

    /** Whether each point of this route is far enough, by a walk on its floor, from the whole of {@code other}. */
    boolean keepsAwayFrom(TautRoute other, int startTriangle) {
        int triangle = startTriangle;
        double next = MIN_SAMPLE_STEP;
        for (Leg leg : legs) {
            double legLength = leg.line.getLength();
            // The end of a leg is always tried, since the distance may be least at a corner.
            for (boolean isEnd = false; !isEnd; ) {
                isEnd = legLength == 0 || next >= leg.offset + legLength;
                double walked = Math.clamp(next, leg.offset, leg.offset + legLength);
                Coordinate point = isEnd ? leg.line.p1 : leg.line.pointAlong((walked - leg.offset) / legLength);
                double separation = computeSeparation(walked);
                double nearest = Double.POSITIVE_INFINITY;
                for (Leg target : other.legs) {
                    double distance = target.line.distance(point);
                    nearest = Math.min(nearest, distance);
                    if (distance < separation) {
                        triangle = mesh.locate(point, triangle);
                        // The last leg may graze a jamb.
                        if (mesh.isFloor(triangle) && mesh.mayReach(point, triangle, target.line, separation)) {
                            return false;
                        }
                    }
                }
                next = isEnd ? 0 : walked + Math.max(MIN_SAMPLE_STEP, (nearest - separation) / (1 + SEPARATION_RATE));
            }
        }
        return true;
    }
}
