package dev.wayout.search.anyangle;

import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.model.Grid;
import dev.wayout.search.anyangle.polyline.SegmentEvaluator;
import dev.wayout.search.collections.BucketQueue;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.HeadingCodes;
import dev.wayout.search.graph.LinkEdges;
import dev.wayout.search.graph.SafetyConstraint;
import dev.wayout.search.graph.Tolerance;
import dev.wayout.search.solver.PropagationParameters;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Dijkstra's algorithm over the centres and corners of cells, joined by short segments in 40 directions. On uniform
 * cost the result exceeds the Euclidean distance by at most 0.8%. The cost and safety of each segment are exact.
 *
 * <p>Far from walls and cost boundaries, it expands only the directions adjacent to the incoming one. It always expands
 * the 8-way steps, so it is never worse than they are.
 *
 * <p>A node is twice a cell's index, plus 1 for its top left corner.
 */
final class StencilDijkstra extends ResumableSearch {
    /** The direction of the search, which determines how the hazard applies. */
    enum Direction {
        /** From the start, over safe segments only. */
        FORWARDS,
        /** From the exits; a value is the negated latest departure time. */
        BACKWARDS
    }

    private final GridGraph graph;
    private final Grid grid;
    private final int cols;
    private final Stencil stencil;
    private SegmentEvaluator evaluator;

    private final double[] times;
    /** For each node that has a time, the stencil's segment that led to it. */
    private final byte[] parentEdges;

    /** The nodes that were improved after their last expansion. */
    private final boolean[] needsExpansion;

    private final Map<Integer, LinkEdges.LinkEdge> incomingLinks = new HashMap<>();
    private final StencilField field;
    private @Nullable SafetyConstraint safety;
    private Direction direction = Direction.FORWARDS;
    private double timePerCell;
    private int lowest = Integer.MAX_VALUE;
    private int highest = -1;

    StencilDijkstra(GridGraph graph, Stencil stencil) {
        this.graph = graph;
        this.grid = graph.grid;
        this.cols = graph.cols;
        this.stencil = stencil;
        this.evaluator = new SegmentEvaluator(grid, null);
        this.times = new double[(int) Math.min(2L * graph.size(), Integer.MAX_VALUE)];
        this.parentEdges = new byte[times.length];
        this.needsExpansion = new boolean[times.length];
        this.field = new StencilField(graph, stencil, times, 2, parentEdges, incomingLinks);
        Arrays.fill(times, POSITIVE_INFINITY);
        Arrays.fill(parentEdges, StencilField.NO_PARENT);
    }

    StencilDijkstra configure(@Nullable SafetyConstraint newSafety, Direction newDirection) {
        safety = newSafety;
        direction = newDirection;
        evaluator = new SegmentEvaluator(grid, safety == null ? null : safety.hazardTimes());
        return this;
    }

    @Override
    void begin(PropagationParameters parameters) {
        timePerCell = parameters.timePerCell();
        queue.reset(timePerCell * Math.sqrt(0.5));
        for (int index = 0; index < parameters.sources().length; index++) {
            int node = 2 * parameters.sources()[index];
            double time = parameters.startTime().applyAsDouble(index);
            if (time < times[node]) {
                record(node, time, StencilField.NO_PARENT);
                queue.addSource(time, node);
            }
        }
    }

    @Override
    void drainBucket(BucketQueue.Bucket bucket) {
        for (int i = 0; i < bucket.size; i++) {
            int node = (int) bucket.entries[i];
            if (needsExpansion[node]) {
                needsExpansion[node] = false;
                expandNode(node);
            }
        }
    }

    private void expandNode(int node) {
        int cell = node >> 1;
        int row = cell / cols;
        int col = cell - row * cols;
        double start = times[node];
        // Many paths tie but for rounding. It must stay far below a step, even where times are huge.
        double tolerance = Math.min(Tolerance.rounding(start, timePerCell), timePerCell / 100);
        boolean nearWalls = stencil.isNearWalls(cell);
        Stencil.Edge[] edges = stencil.getEdges(node);
        for (long left = stencil.getCandidateEdges(node, row, col, parentEdges[node]); left != 0; left &= left - 1) {
            int index = Long.numberOfTrailingZeros(left);
            Stencil.Edge edge = edges[index];

            int next = node + edge.offset();
            double lowerBound = start + edge.out().length * timePerCell;
            if (lowerBound + tolerance >= times[next] || getMinValue(next) >= times[next]) {
                continue;
            }
            double cost = direction == Direction.FORWARDS
                    ? evaluator.evaluate(edge.out(), row, col)
                    : evaluator.evaluate(edge.back(), row + edge.rows(), col + edge.cols());
            double time = start + cost * timePerCell;
            if (time + tolerance >= times[next] || (nearWalls && !evaluator.isLegal())) {
                continue;
            }
            if (safety != null) {
                time = direction == Direction.BACKWARDS
                        ? Math.max(
                                Math.max(time, getMinValue(next)), -evaluator.computeLatestStart(safety, timePerCell))
                        : evaluator.isSafe(safety, timePerCell, start) ? time : POSITIVE_INFINITY;
            }
            if (time < times[next]) {
                record(next, time, (byte) index);
                queue.add(time, next);
            }
        }
        if (node % 2 == 0 && stencil.startsLink(cell)) {
            graph.linkEdges.from(cell).forEach(this::relaxLink);
        }
    }

    /** The least value that a node can have. Backwards, that is its negated hazard time. */
    private double getMinValue(int node) {
        if (safety == null || direction == Direction.FORWARDS) {
            return NEGATIVE_INFINITY;
        }
        return node % 2 == 0 ? -safety.getHazardTime(node / 2) : -evaluator.getCornerHazardTime(safety, node / 2);
    }

    private void relaxLink(LinkEdges.LinkEdge linkEdge) {
        double start = times[2 * linkEdge.from()];
        double time = start + linkEdge.steps() * timePerCell;
        if (safety != null) {
            time = direction == Direction.BACKWARDS
                    ? Math.max(time, -safety.getHazardTime(linkEdge.to()))
                    : safety.getEntryTime(linkEdge.to(), HeadingCodes.LINK, start, time);
        }
        if (time < times[2 * linkEdge.to()]) {
            record(2 * linkEdge.to(), time, StencilField.BY_LINK);
            incomingLinks.put(linkEdge.to(), linkEdge);
            queue.add(time, 2L * linkEdge.to());
        }
    }

    private void record(int node, double time, byte by) {
        times[node] = time;
        parentEdges[node] = by;
        needsExpansion[node] = true;
        lowest = Math.min(lowest, node);
        highest = Math.max(highest, node);
    }

    @Override
    StencilField getField() {
        return field;
    }

    void clear() {
        Arrays.fill(times, Math.min(lowest, highest + 1), highest + 1, POSITIVE_INFINITY);
        Arrays.fill(parentEdges, Math.min(lowest, highest + 1), highest + 1, StencilField.NO_PARENT);
        lowest = Integer.MAX_VALUE;
        highest = -1;

        incomingLinks.clear();
        configure(null, Direction.FORWARDS);
    }
}
