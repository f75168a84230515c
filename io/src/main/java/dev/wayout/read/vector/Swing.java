package dev.wayout.read.vector;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.locationtech.jts.math.Vector2D;

/**
 * One reading of an arc as a door swing. Tolerances are fractions of its radius, so they hold at any scale.
 *
 * @param latch the end of the arc at which the door is closed
 * @param tip the other end
 * @param segments those of the arc and of the leaf, which are erased if the reading is accepted
 */
record Swing(
        ArcFitter.Arc arc, Vector2D hinge, Vector2D latch, Vector2D tip, Set<Segment> segments, boolean isLeafOpen) {
    private static final double MAX_LEAF_THICKNESS = 0.1;
    private static final double MAX_END_OFFSET = 0.15;
    private static final double MAX_HINGE_OFFSET = 0.3;

    /**
     * Returns the readings of {@code arc}: its leaf is drawn open, or closed.
     *
     * @param needsLeaf false if the arc alone is known to be a door
     */
    static List<Swing> listReadings(ArcFitter.Arc arc, SegmentIndex index, boolean needsLeaf) {
        List<Segment> nearby = index.findNear(arc.centre(), 1.3 * arc.radius());
        List<Swing> readings = new ArrayList<>();
        List<Vector2D> freeLeafEnds = new ArrayList<>();
        for (List<Vector2D> ends : List.of(List.of(arc.start(), arc.end()), List.of(arc.end(), arc.start()))) {
            Vector2D leafEnd = ends.getFirst();
            Vector2D otherEnd = ends.getLast();
            Optional<Segment> leaf = findLeaf(arc, leafEnd, nearby);
            if (leaf.isPresent()) {
                Set<Segment> segments = findArcSegments(arc, nearby);
                Vector2D hinge = findFarEnd(leaf.get(), leafEnd);
                segments.addAll(findLeafSegments(leaf.get(), hinge, leafEnd, nearby));
                // A wall that happens to lie where a leaf would is joined to another at that end.
                boolean isJoined = nearby.stream()
                        .anyMatch(other -> !segments.contains(other)
                                && other.length() > MAX_HINGE_OFFSET * arc.radius()
                                && other.mark.layers().equals(leaf.get().mark.layers())
                                && Math.min(other.from.distance(leafEnd), other.to.distance(leafEnd))
                                        < 0.02 * arc.radius());
                readings.add(new Swing(
                        arc, hinge, otherEnd, leafEnd, isJoined ? findArcSegments(arc, nearby) : segments, true));
                if (!isJoined) {
                    freeLeafEnds.add(leafEnd);
                }
                if (!isJoined || !needsLeaf || isOutlined(segments, arc)) {
                    readings.add(new Swing(arc, hinge, leafEnd, otherEnd, segments, false));
                }
            } else if (!needsLeaf) {
                readings.add(new Swing(arc, arc.centre(), otherEnd, leafEnd, findArcSegments(arc, nearby), false));
            }
        }
        // If the leaf is drawn open, a line across the doorway is a threshold or a window, and not a closed leaf.
        readings.removeIf(swing -> !swing.isLeafOpen && freeLeafEnds.contains(swing.tip));
        return readings;
    }

    double width() {
        return hinge.distance(latch);
    }

    /** Whether the leaf has two faces, as a closed one between its jambs has. */
    private static boolean isOutlined(Set<Segment> segments, ArcFitter.Arc arc) {
        return segments.stream()
                        .filter(segment -> segment.length() > 0.7 * arc.radius())
                        .count()
                > 1;
    }

    /** Includes the second line of a thick arc, and a duplicate. */
    private static Set<Segment> findArcSegments(ArcFitter.Arc arc, List<Segment> nearby) {
        Vector2D bisector = arc.start().average(arc.end()).subtract(arc.centre());
        Set<Segment> segments = new HashSet<>(arc.segments());
        Predicate<Vector2D> isOnArc =
                point -> Math.abs(point.distance(arc.centre()) - arc.radius()) <= 0.06 * arc.radius()
                        && Math.abs(bisector.angleTo(point.subtract(arc.centre()))) <= arc.sweep() / 2 + 0.1;
        nearby.stream()
                .filter(segment -> segment.mark
                                .layers()
                                .equals(arc.segments().getFirst().mark.layers())
                        || segment.mark.kind() == Mark.Kind.FILL)
                .filter(segment -> segment.hasBothEnds(isOnArc) && segment.length() < 0.6 * arc.radius())
                .forEach(segments::add);
        return segments;
    }

    /** Returns the line from {@code end} of the arc to near its centre. One on the arc's own layers is preferred. */
    private static Optional<Segment> findLeaf(ArcFitter.Arc arc, Vector2D end, List<Segment> nearby) {
        List<String> layers = arc.segments().getFirst().mark.layers();
        return nearby.stream()
                .filter(segment ->
                        Math.min(segment.from.distance(end), segment.to.distance(end)) <= MAX_END_OFFSET * arc.radius()
                                && findFarEnd(segment, end).distance(arc.centre()) <= MAX_HINGE_OFFSET * arc.radius())
                .min(Comparator.comparing(
                                (Segment segment) -> !segment.mark.layers().equals(layers))
                        .thenComparingDouble(segment -> findFarEnd(segment, end).distance(arc.centre())));
    }

    private static Vector2D findFarEnd(Segment segment, Vector2D point) {
        return segment.from.distance(point) > segment.to.distance(point) ? segment.from : segment.to;
    }

    /** Returns the outline of the leaf: its lines on the same layers, and its fill. */
    private static List<Segment> findLeafSegments(Segment leaf, Vector2D hinge, Vector2D end, List<Segment> nearby) {
        double length = hinge.distance(end);
        Vector2D along = findFarEnd(leaf, hinge).subtract(hinge).normalize();
        Predicate<Vector2D> isOnLeaf = point -> Math.abs(point.subtract(hinge).dot(along) - length / 2) <= 0.6 * length
                && Math.abs(point.subtract(hinge).dot(along.rotateByQuarterCircle(1))) <= MAX_LEAF_THICKNESS * length;
        List<Segment> inBand =
                nearby.stream().filter(segment -> segment.hasBothEnds(isOnLeaf)).toList();
        // A short line near the hinge may be a jamb, unless it belongs to a shape that runs along the leaf.
        Set<Integer> longMarks = inBand.stream()
                .filter(segment -> segment.length() > length / 2)
                .map(segment -> segment.markIndex)
                .collect(Collectors.toSet());
        return inBand.stream()
                .filter(segment -> segment.mark.layers().equals(leaf.mark.layers())
                        || Math.abs(segment.markIndex - leaf.markIndex) == 1)
                .filter(segment -> longMarks.contains(segment.markIndex)
                        || segment.midpoint().distance(hinge) > MAX_END_OFFSET * length)
                .toList();
    }
}
