package dev.wayout.read.vector;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.hprtree.HPRtree;
import org.locationtech.jts.math.Vector2D;

/** A packed Hilbert R-tree of segments, and of the marks that fill an area. */
final class SegmentIndex {
    private final HPRtree segmentTree = new HPRtree();
    private final HPRtree fillTree = new HPRtree();
    private final Map<Integer, List<Segment>> fillOutlines = new HashMap<>();

    SegmentIndex(List<Segment> segments) {
        for (Segment segment : segments) {
            segmentTree.insert(segment.toEnvelope(), segment);
            if (segment.mark.kind() != Mark.Kind.STROKE) {
                fillOutlines
                        .computeIfAbsent(segment.markIndex, _ -> new ArrayList<>())
                        .add(segment);
            }
        }
        for (List<Segment> outline : fillOutlines.values()) {
            Envelope bounds = new Envelope();
            outline.forEach(segment -> bounds.expandToInclude(segment.toEnvelope()));
            fillTree.insert(bounds, outline.getFirst());
        }
    }

    /** Returns the segments whose bounds come within {@code distance} of {@code point} on both axes. */
    List<Segment> findNear(Vector2D point, double distance) {
        return query(segmentTree, point, distance);
    }

    /** As {@link #findNear}, but returns one segment of each fill or image. */
    List<Segment> findFillsNear(Vector2D point, double distance) {
        return query(fillTree, point, distance);
    }

    /** Returns all segments of the fill or image that {@code segment} belongs to. */
    List<Segment> getOutline(Segment segment) {
        return fillOutlines.getOrDefault(segment.markIndex, List.of());
    }

    private static List<Segment> query(HPRtree tree, Vector2D point, double distance) {
        Envelope window = new Envelope(point.toCoordinate());
        window.expandBy(distance);
        List<Segment> found = new ArrayList<>();
        tree.query(window, item -> found.add((Segment) item));
        return found;
    }
}
