package dev.wayout.egress.gate;

import dev.wayout.egress.network.Zone;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;

/** The part of a route across one compartment, up to a gate. */
public final class Leg {
    public final Compartment compartment;
    public final Gate gate;

    /** In metres, with terrain and stairs counted at their cost. */
    public final double distance;

    /** In metres. */
    public final double length;

    /** Whether it is a link, whose two points may be on different floors. */
    public final boolean isLink;

    /** The leg beyond the gate; null at an exit. It is set once, while the route is traced. */
    public @Nullable Leg next;

    /** The zone at its middle; null on a link or a threshold. */
    public @Nullable Zone zone;

    /** The earliest time at which a point of it is lost; not a number until it is needed. */
    public double earliestLoss = Double.NaN;

    private final List<Coordinate> points;

    Leg(Compartment compartment, Gate gate, List<Coordinate> points, double distance, double length, boolean isLink) {
        this.compartment = compartment;
        this.gate = gate;
        this.points = points;
        this.distance = distance;
        this.length = length;
        this.isLink = isLink;
    }

    /** Returns this leg and those after it. */
    public Stream<Leg> streamRoute() {
        return Stream.iterate(this, Objects::nonNull, leg -> leg.next);
    }

    /** Returns the point that is {@code remaining} metres before the gate; on a link, the nearer end. */
    public Coordinate findPoint(double remaining) {
        if (isLink) {
            return remaining > length / 2 ? points.getFirst() : points.getLast();
        }
        double rest = remaining;
        for (int index = points.size() - 1; index > 0; index--) {
            double segmentLength = points.get(index).distance(points.get(index - 1));
            if (rest < segmentLength) {
                return new LineSegment(points.get(index), points.get(index - 1)).pointAlong(rest / segmentLength);
            }
            rest -= segmentLength;
        }
        return points.getFirst();
    }
}
