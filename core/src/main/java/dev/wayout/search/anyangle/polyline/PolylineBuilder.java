package dev.wayout.search.anyangle.polyline;

import dev.wayout.model.Link;
import dev.wayout.model.Waypoint;
import dev.wayout.search.graph.GridGraph;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects the vertices of a polyline in half cells, and drops collinear ones. */
public final class PolylineBuilder {
    /** @param link the link that leads to it, or null for a straight line */
    record Point(int y, int x, @Nullable Link link) {
        RasterizedSegment segmentTo(Point next) {
            return new RasterizedSegment(y % 2 == 0, next.y - y, next.x - x);
        }

        Waypoint toWaypoint() {
            return new Waypoint((y - 1) / 2.0, (x - 1) / 2.0);
        }
    }

    public final GridGraph graph;
    final List<Point> points = new ArrayList<>();

    public PolylineBuilder(GridGraph graph) {
        this.graph = graph;
    }

    public void addCentre(int cell, @Nullable Link link) {
        add(cell / graph.cols * 2 + 1, cell % graph.cols * 2 + 1, link);
    }

    public void add(int y, int x, @Nullable Link link) {
        int last = points.size() - 1;
        if (link == null && last >= 0) {
            Point end = points.get(last);
            long rowDelta = (long) y - end.y;
            long colDelta = (long) x - end.x;
            if (rowDelta == 0 && colDelta == 0) {
                return;
            }
            if (last > 0 && end.link == null) {
                long previousRowDelta = (long) end.y - points.get(last - 1).y;
                long previousColDelta = (long) end.x - points.get(last - 1).x;
                if (previousRowDelta * colDelta == previousColDelta * rowDelta
                        && previousRowDelta * rowDelta + previousColDelta * colDelta > 0) {
                    points.remove(last);
                }
            }
        }
        points.add(new Point(y, x, link));
    }

    public PolylineBuilder reversed() {
        PolylineBuilder other = new PolylineBuilder(graph);
        for (int i = points.size() - 1; i >= 0; i--) {
            other.add(points.get(i).y, points.get(i).x, i + 1 < points.size() ? points.get(i + 1).link : null);
        }
        return other;
    }

    /** Returns the cost of {@code link} in cells. */
    double getLinkCost(Link link) {
        return link.length() * link.cost() / graph.cellSize;
    }
}
