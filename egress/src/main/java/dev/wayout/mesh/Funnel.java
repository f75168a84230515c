package dev.wayout.mesh;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;

/** Pulls a route taut through a sequence of portals. */
public final class Funnel {
    private Funnel() {}

    /**
     * Returns the corners of the shortest line from {@code start} to {@code end} through {@code portals}, both ends included. Each
     * portal leads from the walker's right to the left.
     */
    public static List<Coordinate> pullTaut(Coordinate start, List<LineSegment> portals, Coordinate end) {
        List<Coordinate> corners = new ArrayList<>(List.of(start));
        Coordinate apex = start;
        Coordinate right = start;
        Coordinate left = start;
        int rightIndex = -1;
        int leftIndex = -1;
        for (int index = 0; index <= portals.size(); index++) {
            Coordinate nextRight = index < portals.size() ? portals.get(index).p0 : end;
            Coordinate nextLeft = index < portals.size() ? portals.get(index).p1 : end;
            boolean turnsLeft =
                    Segments.cross(apex, left, nextRight) > 0 && Segments.cross(apex, right, nextRight) >= 0;
            boolean turnsRight = Segments.cross(apex, right, nextLeft) < 0 && Segments.cross(apex, left, nextLeft) <= 0;
            if (turnsLeft || turnsRight) {
                apex = turnsLeft ? left : right;
                index = turnsLeft ? leftIndex : rightIndex;
                corners.add(apex);
                left = apex;
                right = apex;
                continue;
            }
            if (Segments.cross(apex, right, nextRight) >= 0) {
                right = nextRight;
                rightIndex = index;
            }
            if (Segments.cross(apex, left, nextLeft) <= 0) {
                left = nextLeft;
                leftIndex = index;
            }
        }
        corners.add(end);
        return corners;
    }
}
