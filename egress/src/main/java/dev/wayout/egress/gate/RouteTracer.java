package dev.wayout.egress.gate;

import dev.wayout.Outcome;
import dev.wayout.egress.network.ZoneMap;
import dev.wayout.mesh.Segments;
import dev.wayout.model.Grid;
import dev.wayout.model.Link;
import dev.wayout.model.Waypoint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;

/** Splits routes into {@link Leg}s at the gates that they cross. Not thread-safe. */
public final class RouteTracer {
    /** In cells. A route passes a corner at this distance, so that one along a wall crosses none of the doors in it. */
    private static final double CORNER_CLEARANCE = 0.02;

    /** The sine of the least angle at which a route crosses a gate, and does not just graze it. */
    private static final double MIN_CROSSING_SINE = 0.005;

    private final GateNetwork network;
    private final ZoneMap zoneMap;
    private final Grid grid;
    private final double cellSize;

    /** By the gate at which it is entered, the leg along each link that a route has taken. */
    private final Map<Integer, Leg> linkLegs = new HashMap<>();

    private final List<Leg> legs = new ArrayList<>();
    private final List<Coordinate> points = new ArrayList<>();
    private double distance;
    private double length;

    /** A crossing at {@code fraction} of the way along a segment, from {@code compartment}. */
    private record Crossing(double fraction, Gate gate, Compartment compartment) {}

    /** Creates a tracer for routes that all go on alike from any link, as those of one survey do. */
    public RouteTracer(GateNetwork network, ZoneMap zoneMap) {
        this.network = network;
        this.zoneMap = zoneMap;
        grid = network.graph.getArea().grid();
        cellSize = grid.cellSize().orElseThrow();
    }

    /** Returns the first leg of {@code escape}. */
    public Leg trace(Outcome.Escape escape) {
        List<Waypoint> waypoints = escape.waypoints();
        legs.clear();
        restartAt(toPoint(waypoints.getFirst()));
        for (int index = 0; index + 1 < waypoints.size(); index++) {
            Outcome.Leg part = escape.legs().get(index);
            Coordinate end = toPoint(waypoints.get(index + 1));
            Link link = part.link();
            if (link == null) {
                addSegment(new LineSegment(points.getLast(), end), part.distance());
            } else if (addLink(link, end)) {
                return legs.getFirst();
            }
        }
        endLegHere(network.findExitGate(escape.exit(), points.getLast()));
        return legs.getFirst();
    }

    private void addSegment(LineSegment line, double segmentDistance) {
        List<Crossing> crossings = new ArrayList<>();
        for (GateNetwork.Span span : network.findSpansNear(line)) {
            double before = Segments.cross(span.line().p0, span.line().p1, line.p0);
            double after = Segments.cross(span.line().p0, span.line().p1, line.p1);
            if ((before > 0) != (after > 0)
                    && Segments.cross(line.p0, line.p1, span.line().p0)
                                    * Segments.cross(line.p0, line.p1, span.line().p1)
                            < 0
                    && Math.abs(before - after)
                            > MIN_CROSSING_SINE * line.getLength() * span.line().getLength()) {
                crossings.add(
                        new Crossing(before / (before - after), span.gate(), before > 0 ? span.left() : span.right()));
            }
        }
        crossings.sort(Comparator.comparingDouble(Crossing::fraction));
        double done = 0;
        for (Crossing crossing : crossings) {
            advanceTo(line.pointAlong(crossing.fraction), (crossing.fraction - done) * segmentDistance);
            endLeg(crossing.compartment, crossing.gate);
            done = crossing.fraction;
        }
        advanceTo(line.p1, (1 - done) * segmentDistance);
    }

    /** Returns true if the rest of the route is known already. */
    private boolean addLink(Link link, Coordinate end) {
        GateNetwork.Flight flight = network.getFlight(link);
        boolean isForward = network.graph.toCell(end).equals(link.to());
        Gate entrance = isForward ? flight.start() : flight.end();
        endLegHere(entrance);
        Leg known = linkLegs.get(entrance.index());
        append(
                known != null
                        ? known
                        : new Leg(
                                flight.compartment(),
                                isForward ? flight.end() : flight.start(),
                                List.of(points.getLast(), end),
                                link.length() * flight.cost(),
                                link.length(),
                                true));
        linkLegs.put(entrance.index(), legs.getLast());
        restartAt(end);
        return known != null;
    }

    private void advanceTo(Coordinate point, double extraDistance) {
        length += points.getLast().distance(point);
        distance += extraDistance;
        points.add(point);
    }

    private void endLegHere(Gate gate) {
        endLeg(network.findCompartment(points.getLast()).orElse(gate.side()), gate);
    }

    private void endLeg(Compartment compartment, Gate gate) {
        Leg leg = new Leg(compartment, gate, List.copyOf(points), distance, length, false);
        leg.zone = zoneMap.findZone(network.graph.toCell(leg.findPoint(length / 2)))
                .orElse(null);
        append(leg);
        restartAt(points.getLast());
    }

    private void append(Leg leg) {
        if (!legs.isEmpty()) {
            legs.getLast().next = leg;
        }
        legs.add(leg);
    }

    private void restartAt(Coordinate point) {
        points.clear();
        points.add(point);
        distance = 0;
        length = 0;
    }

    /** Moves a waypoint at the corner of a cell a little away from the walls there. */
    private Coordinate toPoint(Waypoint waypoint) {
        double x = waypoint.col() + 0.5;
        double y = waypoint.row() + 0.5;
        Coordinate point = new Coordinate(x * cellSize, y * cellSize);
        for (int quadrant = 0; quadrant < 4 && x == Math.rint(x) && y == Math.rint(y); quadrant++) {
            if (!grid.isOpen((int) y - quadrant / 2, (int) x - quadrant % 2)) {
                point.x += (quadrant % 2 == 1 ? CORNER_CLEARANCE : -CORNER_CLEARANCE) * cellSize;
                point.y += (quadrant / 2 == 1 ? CORNER_CLEARANCE : -CORNER_CLEARANCE) * cellSize;
            }
        }
        return point;
    }
}
