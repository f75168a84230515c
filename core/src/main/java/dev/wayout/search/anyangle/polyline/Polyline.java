package dev.wayout.search.anyangle.polyline;

import dev.wayout.internal.ListViews;
import dev.wayout.model.Cell;
import dev.wayout.model.Link;
import dev.wayout.model.Waypoint;
import dev.wayout.search.graph.CellTimes;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.GridPath;
import dev.wayout.search.graph.HeadingCodes;
import dev.wayout.search.graph.RoutePath;
import dev.wayout.search.graph.SafetyConstraint;
import dev.wayout.search.graph.Tolerance;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An any-angle path, with the cells that it enters. */
public final class Polyline implements RoutePath {
    private final GridGraph graph;
    private final List<PolylineBuilder.Point> points;
    private final double[] distances;
    private final double[] lengths;
    /** For each point, the index in the path of the cell in which the line comes to it. */
    private final int[] pathIndexes;

    private final int[] path;
    /** For each cell of the path, the cost in cells as far as the line's point that is nearest to its centre. */
    private final double[] costs;

    /** Where the line runs between two cells, the one with the later hazard time is used. */
    public static Polyline of(@Nullable SafetyConstraint safety, PolylineBuilder builder) {
        return new Polyline(builder, safety == null ? null : safety.hazardTimes());
    }

    /** Replaces each turn of two straight steps with a diagonal step. */
    @Override
    public Polyline toSteps() {
        List<Cell> cells = cells();
        PolylineBuilder builder = new PolylineBuilder(graph);
        int index = 0;
        Cell last = cells.get(0);
        builder.addCentre(graph.grid.index(last.row(), last.col()), null);
        for (int leg = 0; leg < legCount(); leg++) {
            for (int end = pathIndexes[leg + 1]; index < end; ) {
                Cell afterNext = index + 2 <= end ? cells.get(index + 2) : last;
                boolean isDiagonal =
                        Math.abs(afterNext.row() - last.row()) == 1 && Math.abs(afterNext.col() - last.col()) == 1;
                index += isDiagonal ? 2 : 1;
                last = cells.get(index);
                builder.addCentre(graph.grid.index(last.row(), last.col()), link(leg));
            }
        }
        return new Polyline(builder, null);
    }

    private Polyline(PolylineBuilder builder, @Nullable CellTimes priority) {
        graph = builder.graph;
        points = List.copyOf(builder.points);
        distances = new double[legCount()];
        lengths = new double[legCount()];
        pathIndexes = new int[points.size()];
        int max = 1;
        for (int leg = 0; leg < legCount(); leg++) {
            PolylineBuilder.Point from = points.get(leg);
            PolylineBuilder.Point to = points.get(leg + 1);
            max += to.link() != null ? 1 : Math.abs(to.y() - from.y()) / 2 + Math.abs(to.x() - from.x()) / 2 + 2;
        }
        path = new int[max];
        costs = new double[max];
        path[0] = cellOf(points.get(0));
        trace(builder, new SegmentEvaluator(graph.grid, priority));
    }

    private void trace(PolylineBuilder builder, SegmentEvaluator evaluator) {
        double cost = 0;
        // How far the line stays from the centre of the last cell, which the next leg may enter too.
        double offCentre = 0;
        for (int leg = 0, last = 0; leg < legCount(); pathIndexes[++leg] = last) {
            PolylineBuilder.Point from = points.get(leg);
            Link link = link(leg);
            if (link != null) {
                lengths[leg] = link.length();
                distances[leg] = link.length() * link.cost();
                cost += builder.getLinkCost(link);
                path[++last] = cellOf(points.get(leg + 1));
                costs[last] = cost;
                continue;
            }
            RasterizedSegment segment = from.segmentTo(points.get(leg + 1));
            double legCost = evaluator.evaluate(segment, from.y() / 2, from.x() / 2);
            for (int piece = 0; piece < segment.pieces; piece++) {
                boolean isSameCell = evaluator.cell(piece) == path[last];
                if (!isSameCell
                        || Tolerance.below(
                                offCentre(from, segment, evaluator.cell(piece)), offCentre + 2 * Tolerance.around(1))) {
                    last += isSameCell ? 0 : 1;
                    path[last] = evaluator.cell(piece);
                    costs[last] = cost + evaluator.getCostTo(piece);
                }
            }
            offCentre = offCentre(from, segment, path[last]);
            lengths[leg] = segment.length * graph.cellSize;
            distances[leg] = legCost * graph.cellSize;
            cost += legCost;
        }
    }

    private int legCount() {
        return points.size() - 1;
    }

    @Override
    public List<Waypoint> waypoints() {
        return ListViews.of(points.size(), index -> points.get(index).toWaypoint());
    }

    private @Nullable Link link(int leg) {
        return points.get(leg + 1).link();
    }

    @Override
    public Leg getLeg(int index) {
        int end = pathIndexes[index + 1];
        return new Leg(
                link(index), end - pathIndexes[index], distances[index], lengths[index], graph.grid.cell(path[end]));
    }

    @Override
    public int end() {
        return path[pathIndexes[legCount()]];
    }

    @Override
    public double distance() {
        return Arrays.stream(distances).sum();
    }

    @Override
    public double length() {
        return Arrays.stream(lengths).sum();
    }

    @Override
    public double time(double timePerCell) {
        return distance() / graph.cellSize * timePerCell;
    }

    @Override
    public List<Cell> cells() {
        return ListViews.of(pathIndexes[legCount()] + 1, index -> graph.grid.cell(path[index]));
    }

    @Override
    public double computeMinMargin(SafetyConstraint safety, double timePerCell) {
        double min = SafetyConstraint.computeMargin(0, safety.getHazardTime(path[0]));
        for (int leg = 0; leg < legCount(); leg++) {
            for (int index = pathIndexes[leg] + 1; index <= pathIndexes[leg + 1]; index++) {
                int heading = link(leg) != null
                        ? HeadingCodes.LINK
                        : SegmentEvaluator.heading(graph.grid, path[index - 1], path[index]);
                min = Math.min(
                        min,
                        safety.computeStepMargin(
                                path[index], heading, costs[index - 1] * timePerCell, costs[index] * timePerCell));
            }
        }
        return min;
    }

    @Override
    public Polyline prepend(GridPath walk) {
        PolylineBuilder both = new PolylineBuilder(graph);
        Arrays.stream(walk.turns).forEach(cell -> both.addCentre(cell, null));
        points.forEach(point -> both.add(point.y(), point.x(), point.link()));
        int[] taken =
                Arrays.stream(path, 0, pathIndexes[legCount()] + 1).sorted().toArray();
        return new Polyline(both, cell -> Arrays.binarySearch(taken, cell) >= 0 ? 1 : 0);
    }

    /** In half cells. */
    private double offCentre(PolylineBuilder.Point from, RasterizedSegment segment, int cell) {
        double rowDelta = cell / graph.cols * 2 + 1.0 - from.y();
        double colDelta = cell % graph.cols * 2 + 1.0 - from.x();
        return Math.abs(rowDelta * segment.colDelta - colDelta * segment.rowDelta) / (2 * segment.length);
    }

    private int cellOf(PolylineBuilder.Point centre) {
        return centre.y() / 2 * graph.cols + centre.x() / 2;
    }
}
