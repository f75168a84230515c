package dev.wayout.read.vector;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Triangle;
import org.locationtech.jts.math.Vector2D;

/**
 * Finds circular arcs in segments that are painted one after another. A curve, a polyline, and the separate lines or dashes of
 * a CAD plot all give such a run, in which each segment turns a little further to the same side.
 */
final class ArcFitter {
    private static final double MAX_TURN = Math.toRadians(32);
    private static final double MIN_TURN = Math.toRadians(0.2);
    private static final double MAX_LENGTH_RATIO = 3.5;
    private static final double MIN_SWEEP = Math.toRadians(14);
    private static final double MAX_SWEEP = Math.toRadians(150);

    /** The largest distance of a vertex from the circle, as a fraction of the radius. It admits a quadratic curve. */
    private static final double MAX_DEVIATION = 0.04;

    /** An arc from {@code start} to {@code end}, of less than a half turn. */
    record Arc(Vector2D centre, Vector2D start, Vector2D end, List<Segment> segments) {
        double radius() {
            return centre.distance(start);
        }

        double sweep() {
            return Math.abs(start.subtract(centre).angleTo(end.subtract(centre)));
        }
    }

    private final List<Arc> arcs = new ArrayList<>();
    private final List<Segment> run = new ArrayList<>();

    /** The two ends of each segment of {@link #run}, in the direction of the run. */
    private final List<Vector2D> vertices = new ArrayList<>();

    private double totalTurn;

    private ArcFitter() {}

    static List<Arc> findArcs(List<Segment> segments) {
        ArcFitter fitter = new ArcFitter();
        for (Segment segment : segments) {
            if (!fitter.extendRun(segment)) {
                fitter.finishRun();
                fitter.append(segment, segment.from, segment.to);
            }
        }
        fitter.finishRun();
        return fitter.arcs;
    }

    private boolean extendRun(Segment segment) {
        if (run.isEmpty() || !segment.mark.layers().equals(run.getLast().mark.layers())) {
            return false;
        }
        if (run.size() == 1 && computeGap(vertices.getFirst(), segment) < computeGap(vertices.getLast(), segment)) {
            Collections.reverse(vertices);
        }
        Vector2D last = vertices.getLast();
        boolean isForward = last.distance(segment.from) <= last.distance(segment.to);
        Vector2D from = isForward ? segment.from : segment.to;
        Vector2D to = isForward ? segment.to : segment.from;
        double longer = Math.max(segment.length(), run.getLast().length());
        double shorter = Math.min(segment.length(), run.getLast().length());
        double gap = last.distance(from);
        if (gap > 2 * longer) {
            return false;
        }
        Vector2D heading = last.subtract(vertices.get(vertices.size() - 2));
        double turn = heading.angleTo(to.subtract(from));
        // The rounded coordinates of a finely divided curve turn to both sides.
        boolean turnsOn = run.size() < 3 || turn * totalTurn > 0 || Math.abs(turn) < MAX_TURN / 4;
        boolean isSimilar = longer <= MAX_LENGTH_RATIO * shorter || (segment.length() == shorter && run.size() > 2);
        if (Math.abs(turn) > MAX_TURN
                || (run.size() == 1 && Math.abs(turn) < MIN_TURN)
                || !turnsOn
                || !isSimilar
                || (gap > 0.1 * longer && Math.abs(heading.angleTo(from.subtract(last))) > MAX_TURN)) {
            return false;
        }
        totalTurn += turn;
        append(segment, from, to);
        return true;
    }

    private static double computeGap(Vector2D point, Segment segment) {
        return Math.min(point.distance(segment.from), point.distance(segment.to));
    }

    private void append(Segment segment, Vector2D from, Vector2D to) {
        run.add(segment);
        vertices.add(from);
        vertices.add(to);
    }

    /** A half circle is the two swings of a double-acting door. */
    private void finishRun() {
        double turn = Math.abs(totalTurn);
        if (turn > MAX_SWEEP && turn < 1.1 * Math.PI) {
            fitArc(0, run.size() / 2);
            fitArc(run.size() / 2, run.size());
        } else if (turn <= MAX_SWEEP && turn >= MIN_SWEEP / 2) {
            fitArc(0, run.size());
        }
        run.clear();
        vertices.clear();
        totalTurn = 0;
    }

    /** Adds the circle through the ends and the middle of the segments in [{@code from}, {@code to}), if they all follow it. */
    private void fitArc(int from, int to) {
        List<Vector2D> points = vertices.subList(2 * from, 2 * to);
        Vector2D start = points.getFirst();
        Vector2D end = points.getLast();
        Vector2D centre = computeCentre(start, points.get(points.size() / 2), end);
        Arc arc = new Arc(centre, start, end, List.copyOf(run.subList(from, to)));
        if (arc.sweep() >= MIN_SWEEP
                && points.stream()
                        .allMatch(point ->
                                Math.abs(point.distance(centre) - arc.radius()) <= MAX_DEVIATION * arc.radius())) {
            arcs.add(arc);
            mergeLastArcs();
        }
    }

    /** An arc may be drawn in pieces whose segments differ in length. */
    private void mergeLastArcs() {
        if (arcs.size() < 2) {
            return;
        }
        Arc second = arcs.getLast();
        Arc first = arcs.get(arcs.size() - 2);
        if (first.end.distance(second.start) <= MAX_DEVIATION * first.radius()
                && first.centre.distance(second.centre) <= 4 * MAX_DEVIATION * first.radius()
                && first.sweep() + second.sweep() <= MAX_SWEEP
                && first.start.distance(second.end) > first.start.distance(first.end)) {
            arcs.removeLast();
            arcs.set(
                    arcs.size() - 1,
                    new Arc(
                            computeCentre(first.start, first.end, second.end),
                            first.start,
                            second.end,
                            Stream.concat(first.segments.stream(), second.segments.stream())
                                    .toList()));
        }
    }

    private static Vector2D computeCentre(Vector2D start, Vector2D middle, Vector2D end) {
        return new Vector2D(Triangle.circumcentre(start.toCoordinate(), middle.toCoordinate(), end.toCoordinate()));
    }
}
