package dev.wayout.read.vector;

import java.awt.geom.Line2D;
import java.awt.geom.PathIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.math.Vector2D;

/** A straight piece of the outline of a mark. Segments are compared by identity. */
final class Segment {
    final Mark mark;

    /** The position of {@link #mark} in painting order. */
    final int markIndex;

    final Vector2D from;
    final Vector2D to;

    private Segment(Mark mark, int markIndex, Vector2D from, Vector2D to) {
        this.mark = mark;
        this.markIndex = markIndex;
        this.from = from;
        this.to = to;
    }

    /** Returns the segments of {@code marks} in painting order. They deviate from a curve by at most {@code flatness}. */
    static List<Segment> flattenMarks(List<Mark> marks, double flatness) {
        List<Segment> segments = new ArrayList<>();
        double[] point = new double[6];
        for (int index = 0; index < marks.size(); index++) {
            Mark mark = marks.get(index);
            Vector2D start = new Vector2D();
            Vector2D previous = start;
            for (PathIterator path = mark.shape().getPathIterator(null, flatness); !path.isDone(); path.next()) {
                int type = path.currentSegment(point);
                Vector2D next = type == PathIterator.SEG_CLOSE ? start : new Vector2D(point[0], point[1]);
                if (type == PathIterator.SEG_MOVETO) {
                    start = next;
                } else if (next.distance(previous) > 0) {
                    segments.add(new Segment(mark, index, previous, next));
                }
                previous = next;
            }
        }
        return segments;
    }

    double length() {
        return from.distance(to);
    }

    Vector2D midpoint() {
        return from.average(to);
    }

    boolean hasBothEnds(Predicate<Vector2D> test) {
        return test.test(from) && test.test(to);
    }

    Envelope toEnvelope() {
        Envelope envelope = new Envelope(from.getX(), to.getX(), from.getY(), to.getY());
        envelope.expandBy(mark.size() / 2);
        return envelope;
    }

    Line2D toLine() {
        return new Line2D.Double(from.getX(), from.getY(), to.getX(), to.getY());
    }
}
