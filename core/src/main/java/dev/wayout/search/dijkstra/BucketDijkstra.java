package dev.wayout.search.dijkstra;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.model.Grid;
import dev.wayout.search.collections.BucketQueue;
import dev.wayout.search.graph.CellTimes;
import dev.wayout.search.graph.EntryTimeFunction;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.GridPath;
import dev.wayout.search.graph.HeadingCodes;
import dev.wayout.search.graph.LinkEdges;
import dev.wayout.search.graph.MoveTable;
import dev.wayout.search.graph.NeighbourMasks;
import dev.wayout.search.graph.Tolerance;
import dev.wayout.search.solver.FieldPathExtractor;
import dev.wayout.search.solver.PropagationParameters;
import dev.wayout.search.solver.StepSearch;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Multi-source Dijkstra's algorithm on a {@link BucketQueue} (Dial's algorithm), with a start time per source.
 *
 * <p>It is label-correcting within a bucket: an improved cell is queued again. Once a bucket is drained, all times
 * before its end are final. There are three modes:
 *
 * <ul>
 *   <li>Unconstrained: it expands only the successors of {@link MoveTable}. Most cells then have a single successor,
 *       straight ahead, and are relaxed in runs to the end of a wide bucket without being queued.
 *   <li>With an {@link EntryTimeFunction}, which invalidates that pruning: single steps, in buckets one step wide.
 *   <li>A*: cells are ordered by their time plus a heuristic.
 * </ul>
 *
 * <p>A new pass keeps the times of earlier passes and stops where they are better. That is exact if the passes are
 * ordered from fast to slow.
 */
final class BucketDijkstra implements StepSearch {

    private static final EntryTimeFunction NO_DELAY = (cell, heading, from, time) -> time;

    /** Wider buckets need fewer queue operations, but more corrections where two frontiers meet. */
    private static final int WIDE_BUCKET_STEPS = 12;

    /** The bucket width of A*, in steps. */
    private static final double A_STAR_BUCKET_STEPS = 0.15;

    /** The maximum number of steps between two evaluations of the heuristic. */
    private static final int MAX_A_STAR_RUN = 5;

    /** The earliest time at each cell so far. */
    final TimeField field;

    private final double[] times;
    private final DijkstraState state;

    private final GridGraph graph;
    private final byte[] neighbours;
    private final BucketQueue queue;
    private final int[] offsets;
    private final double[] stepTimes = new double[HeadingCodes.COUNT];
    final DirtyArea dirty;

    private double timePerCell = 1;

    /** Null if the pass ignores terrain. */
    private @Nullable CostPalette terrain;

    /** The name of links that are not to be taken. */
    @Nullable
    String closedLink;

    private @Nullable EntryTimeFunction entryFunction;
    /** Added to a cell's time to give its queue priority; null unless the mode is A*. */
    private @Nullable CellTimes heuristic;

    BucketDijkstra(GridGraph graph, DijkstraState state, double[] times, DirtyArea dirty) {
        this.graph = graph;
        this.neighbours = state.neighbours.table;
        this.state = state;
        this.queue = state.queue;
        this.field = new TimeField(graph, times);
        this.times = times;
        this.dirty = dirty;
        this.offsets = graph.offsets();
    }

    /** Runs a pass until all times up to the limit are final, and returns whether it has more to do. */
    boolean run(PropagationParameters parameters, double limit) {
        double earliest = POSITIVE_INFINITY;
        for (int index = 0; index < parameters.sources().length; index++) {
            earliest = Math.min(earliest, parameters.startTime().applyAsDouble(index));
        }
        begin(parameters.timePerCell(), parameters.usesTerrain(), parameters.entryFunction(), earliest);
        addSources(parameters.sources(), parameters.startTime());
        return advanceTo(limit);
    }

    @Override
    public CellTimes getTimes() {
        return field;
    }

    @Override
    public void begin(
            double newTimePerCell, boolean usesTerrain, @Nullable EntryTimeFunction newEntryFunction, double earliest) {
        timePerCell = newTimePerCell;
        terrain = usesTerrain ? state.costPalette() : null;
        entryFunction = newEntryFunction;
        for (int heading = 0; heading < HeadingCodes.COUNT; heading++) {
            stepTimes[heading] = graph.table.length(heading) * timePerCell;
        }
        queue.reset((heuristic != null ? A_STAR_BUCKET_STEPS : entryFunction != null ? 1 : WIDE_BUCKET_STEPS)
                * timePerCell);
        queue.startAt(earliest);
        dirty.beginPass(timePerCell);
    }

    @Override
    public void addSource(int cell, double time) {
        setSourceTime(cell, time);
        expandSource(cell, time);
    }

    /** Runs until the time of {@code target} is final. {@code bound} is an admissible heuristic for the steps to it. */
    void runAStar(int[] sources, int target, CellTimes bound) {
        heuristic = bound;
        double nearest = POSITIVE_INFINITY;
        for (int source : sources) {
            nearest = Math.min(nearest, bound.at(source));
        }
        begin(1, true, null, nearest);
        addSources(sources, index -> 0);

        for (; queue.next() && queue.start(0) < times[target]; queue.dropCurrent()) {
            for (BucketQueue.Bucket bucket = queue.bucket(0); bucket.size > 0; ) {
                long entry = bucket.entries[--bucket.size];
                int from = (int) (entry >>> 8);
                double start = times[from];
                double tolerance = Tolerance.rounding(start, 1);
                boolean isPruned =
                        times[target] < POSITIVE_INFINITY && start + bound.at(from) + tolerance >= times[target];
                for (int steps = isPruned ? 0 : (int) entry & 0xFF; steps != 0; steps &= steps - 1) {
                    int heading = Integer.numberOfTrailingZeros(steps);
                    relaxStraightRun(from, heading, start, tolerance, bound);
                }
            }
        }
    }

    /**
     * Relaxes a step and, while there is a single successor, a few more: they cost less than evaluating the heuristic.
     */
    private void relaxStraightRun(int from, int heading, double start, double tolerance, CellTimes bound) {
        double stepTime = stepTime(from, heading);
        double time = start + stepTime;
        for (int cell = from + offsets[heading], left = MAX_A_STAR_RUN;
                time + tolerance < times[cell];
                cell += offsets[heading], time += stepTime) {
            state.touched.add(cell);
            times[cell] = time;
            boolean isUniform = !isCostBoundary(cell);
            int successors = successors(cell, heading, isUniform);
            if (successors == 0) {
                if (neighbours[cell] == NeighbourMasks.SLOW_PATH) {
                    expandSlowPathCell(cell);
                }
                return;
            }
            if (successors != 1 << heading || !isUniform || --left == 0) {
                queue.add(time + bound.at(cell), entry(cell, successors));
                return;
            }
        }
    }

    private int successors(int cell, int heading, boolean isUniform) {
        return isUniform
                ? graph.table.successors(heading, neighbours[cell])
                : graph.table.weightedSuccessors(heading, neighbours[cell]);
    }

    private void enqueue(int cell, int steps) {
        queue.add(times[cell] + (heuristic == null ? 0 : heuristic.at(cell)), entry(cell, steps));
    }

    int stepsFrom(int cell) {
        return neighbours[cell] == NeighbourMasks.SLOW_PATH
                ? graph.stepsFrom(cell / graph.cols, cell % graph.cols)
                : graph.table.legal(neighbours[cell]);
    }

    private void addSources(int[] cells, IntToDoubleFunction timeOf) {

        for (int index = 0; index < cells.length; index++) {
            setSourceTime(cells[index], timeOf.applyAsDouble(index));
        }
        for (int index = 0; index < cells.length && timePerCell < POSITIVE_INFINITY; index++) {
            expandSource(cells[index], timeOf.applyAsDouble(index));
        }
    }

    private void setSourceTime(int cell, double time) {
        if (time < times[cell]) {
            times[cell] = time;
            dirty.add(cell, time);
        }
    }

    private void expandSource(int cell, double time) {
        if (times[cell] == time) {
            enqueueIfImproving(cell);
            if (neighbours[cell] == NeighbourMasks.SLOW_PATH) {
                relaxLinks(cell, false);
            }
        }
    }

    /** Queues {@code cell} unless it can improve no neighbour, as in the interior of a source region. */
    private void enqueueIfImproving(int cell) {
        int legal = stepsFrom(cell);
        for (int steps = legal; steps != 0; steps &= steps - 1) {
            int heading = Integer.numberOfTrailingZeros(steps);
            if (times[cell] + stepTime(cell, heading) < times[cell + offsets[heading]]) {
                enqueue(cell, legal);
                return;
            }
        }
    }

    @Override
    public boolean advanceTo(double limit) {
        while (queue.next()) {
            if (queue.start(0) > limit) {
                return true;
            }
            double stale = queue.start(0) - Tolerance.rounding(queue.start(0), timePerCell);
            if (entryFunction == null && PropagationParameters.isStepResolvable(queue.start(0), timePerCell)) {
                drainBucketInRuns(stale, getMinImprovement());
            } else {
                drainBucketInSteps(entryFunction == null ? NO_DELAY : entryFunction, stale, getMinImprovement());
            }

            dirty.advanceTo(queue.start(1));
            queue.dropCurrent();
        }
        return false;
    }

    /**
     * Advances from time 0 until the earliest goal is final. Returns true if {@code limit} was reached first. Goals are
     * checked at growing intervals, outside the hot loops.
     */
    boolean advanceToAny(int[] goals, double limit) {
        for (double reached = WIDE_BUCKET_STEPS * timePerCell; ; reached += reached / 8 + timePerCell) {
            boolean more = advanceTo(Math.min(reached, limit));
            double earliest = times[field.findNearest(goals)];
            if (earliest <= Math.min(reached, limit) || (!more && earliest == POSITIVE_INFINITY)) {
                return false;
            }
            if (reached >= limit) {
                return true;
            }
        }
    }

    /** The route from the one source, which started at time 0, to the earliest goal; null if none was reached. */
    @Nullable
    GridPath extractPathToNearest(int[] goals) {
        int goal = field.findNearest(goals);

        return times[goal] == POSITIVE_INFINITY
                ? null
                : new FieldPathExtractor(graph, field, timePerCell, null, entryFunction, true).extractPathTo(goal);
    }

    /**
     * Returns the minimum improvement that counts in this bucket: the {@link Tolerance#rounding} error, capped so that
     * it cannot affect safety. A very slow threat has long steps but may arrive at a time near 0.
     */
    private double getMinImprovement() {
        double start = queue.start(0);
        double furthest = queue.start(1) + 2 * timePerCell * (terrain != null ? Grid.MAX_COST : 1);
        double nearestToZero = Math.max(0, Math.max(start, -furthest));
        return Tolerance.rounding(nearestToZero, Math.min(timePerCell, 1));
    }

    private void drainBucketInRuns(double stale, double tolerance) {

        BucketQueue.Bucket bucket = queue.bucket(0);
        BucketQueue.Bucket next = queue.bucket(1);
        double end = queue.start(1);
        double nextEnd = queue.start(2);
        for (int i = 0; i < bucket.size; i++) {
            int from = (int) (bucket.entries[i] >>> 8);
            double start = times[from];
            int steps = start < stale ? 0 : (int) bucket.entries[i] & 0xFF;
            for (; steps != 0; steps &= steps - 1) {
                int heading = Integer.numberOfTrailingZeros(steps);
                int offset = offsets[heading];
                double stepTime = stepTime(from, heading);
                double time = start + stepTime;
                for (int cell = from + offset; time + tolerance < times[cell]; cell += offset, time += stepTime) {
                    times[cell] = time;
                    boolean isUniform = !isCostBoundary(cell);

                    int successors = successors(cell, heading, isUniform);
                    if (successors == 0) {
                        if (neighbours[cell] == NeighbourMasks.SLOW_PATH) {
                            expandSlowPathCell(cell);
                        }
                        break;
                    }
                    if (time >= end) {
                        if (time < nextEnd) {
                            next.add(entry(cell, successors));
                        } else {
                            queue.add(time, entry(cell, successors));
                        }
                        break;
                    }
                    if (successors != 1 << heading || !isUniform) {
                        bucket.add(entry(cell, successors));
                        break;
                    }
                }
            }
        }
    }

    private void drainBucketInSteps(EntryTimeFunction entryFunction, double stale, double tolerance) {
        BucketQueue.Bucket bucket = queue.bucket(0);
        for (int i = 0; i < bucket.size; i++) {
            int from = (int) (bucket.entries[i] >>> 8);
            double start = times[from];
            int steps = start < stale ? 0 : (int) bucket.entries[i] & 0xFF;
            for (; steps != 0; steps &= steps - 1) {
                int heading = Integer.numberOfTrailingZeros(steps);
                int cell = from + offsets[heading];
                double time = start + stepTime(from, heading);
                if (time + tolerance < times[cell]) {
                    time = entryFunction.getEntryTime(cell, heading, start, time);
                    if (time < times[cell]) {
                        times[cell] = time;
                        int successors = isCostBoundary(cell)
                                ? graph.table.weightedSuccessors(heading, neighbours[cell])
                                : graph.table.directSuccessors(heading, neighbours[cell]);
                        queue.add(time, entry(cell, successors));
                        if (neighbours[cell] == NeighbourMasks.SLOW_PATH) {
                            expandSlowPathCell(cell);
                        }
                    }
                }
            }
        }
    }

    private void expandSlowPathCell(int cell) {
        enqueue(cell, stepsFrom(cell));
        relaxLinks(cell, true);
    }

    /** Follows the links from a cell that has just got a time, and from the cells that they improve. */
    private void relaxLinks(int cell, boolean running) {
        if (graph.linkEdges.from(cell).isEmpty()) {
            return;
        }

        for (Queue<LinkEdges.LinkEdge> linkEdges = new ArrayDeque<>(graph.linkEdges.from(cell));
                !linkEdges.isEmpty(); ) {
            LinkEdges.LinkEdge linkEdge = linkEdges.remove();
            double start = times[linkEdge.from()];
            double time = (entryFunction == null ? NO_DELAY : entryFunction)
                    .getLinkEntryTime(linkEdge, start, start + linkEdge.steps() * timePerCell);
            if (time < times[linkEdge.to()] && !linkEdge.link().name().equals(closedLink)) {
                times[linkEdge.to()] = time;
                field.linkTimes[linkEdge.id()] = time;
                dirty.add(linkEdge.to(), time);
                if (running) {
                    enqueue(linkEdge.to(), stepsFrom(linkEdge.to()));
                } else {
                    enqueueIfImproving(linkEdge.to());
                }
                linkEdges.addAll(graph.linkEdges.from(linkEdge.to()));
            }
        }
    }

    private double stepTime(int from, int heading) {
        return terrain == null
                ? stepTimes[heading]
                : stepTimes[heading] * ((terrain.cost(from) + terrain.cost(from + offsets[heading])) / 2);
    }

    private boolean isCostBoundary(int cell) {
        return terrain != null && terrain.isCostBoundary(cell);
    }

    private static long entry(int cell, int steps) {
        return (long) cell << 8 | steps;
    }
}
