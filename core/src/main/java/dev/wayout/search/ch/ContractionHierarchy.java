package dev.wayout.search.ch;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.search.algorithm.Landmarks;
import dev.wayout.search.collections.IntList;
import dev.wayout.search.collections.Lazy;
import dev.wayout.search.collections.ObjectPool;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.RoutePath;
import dev.wayout.search.graph.Tolerance;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A contraction hierarchy over a {@link Roadmap}, with a bidirectional upward query and ALT in the uncontracted core.
 * Thread-safe.
 */
public final class ContractionHierarchy {

    private record BidirectionalState(CHUpwardSearch fromStart, CHUpwardSearch fromGoals) {
        void clear() {
            fromStart.clear();
            fromGoals.clear();
        }
    }

    private static final int SAMPLES = 32;

    private static final int SMALL_SEARCH_SPACE = 120;

    /** Whether there is no core and an upward search settles few nodes, so that each additional goal is cheap. */
    final boolean hasSmallSearchSpace;

    private final Roadmap roadmap;
    private final CHStorage graph;

    /** Numbered by rank minus the first rank of the core; null if there is no core. */
    private final @Nullable Landmarks landmarks;

    /** The bucket width of a landmark search in the core. A* uses a tenth of it. */
    private final double bucketWidth;

    private final ObjectPool<BidirectionalState> states;
    private final double cellSize;
    private final boolean isUniformCost;

    private ContractionHierarchy(GridGraph gridGraph, Roadmap roadmap, CHStorage graph) {
        this.roadmap = roadmap;
        this.graph = graph;
        double meanCoreEdge = Arrays.stream(graph.lengths, graph.firstEdge[graph.core], graph.lengths.length)
                .average()
                .orElse(0);
        this.bucketWidth = meanCoreEdge / 8 + 0.1;
        this.landmarks = graph.core == graph.size() ? null : buildCoreLandmarks();
        this.states = new ObjectPool<>(
                () -> new BidirectionalState(new CHUpwardSearch(graph), new CHUpwardSearch(graph)),
                BidirectionalState::clear);
        this.cellSize = gridGraph.cellSize;
        this.isUniformCost = !gridGraph.grid.hasTerrain() && gridGraph.linkEdges.isEmpty();
        this.hasSmallSearchSpace = states.use(both -> sampleSearchSpace(both.fromStart)) <= SMALL_SEARCH_SPACE
                && graph.core == graph.size();
    }

    /** Builds landmarks for the component of the core node with the highest degree. */
    private Landmarks buildCoreLandmarks() {
        int core = graph.core;
        int seed = core;
        for (int rank = core; rank < graph.size(); rank++) {
            seed = graph.getDegree(rank) > graph.getDegree(seed) ? rank : seed;
        }
        CHUpwardSearch search = new CHUpwardSearch(graph);
        CHUpwardSearch emptySearch = new CHUpwardSearch(graph);
        return new Landmarks(graph.size() - core, seed - core, source -> {
            search.clear();
            search.addSource(0, core + source, 0);
            search.searchCore(emptySearch, rank -> 0, POSITIVE_INFINITY, bucketWidth);
            return node -> search.distances[core + node];
        });
    }

    private int sampleSearchSpace(CHUpwardSearch search) {
        int reached = 0;
        for (int sample = 0; sample < SAMPLES && graph.size() > 0; sample++) {
            search.addSource(0, graph.ranks[(int) ((long) sample * graph.size() / SAMPLES)], 0);
            search.searchUpward();
            reached += search.reached.size();
            search.clear();
        }
        return reached / SAMPLES;
    }

    /**
     * Builds the hierarchy. Returns null if {@code roadmap} has more than {@code maxEdges} edges.
     *
     * @param maxEdgeScans the work budget of the {@link NodeContractor}
     */
    public static @Nullable ContractionHierarchy of(
            GridGraph gridGraph, Roadmap roadmap, long maxEdges, long maxEdgeScans) {
        CHPreparationGraph graph = CHPreparationGraph.of(roadmap, maxEdges);
        return graph == null
                ? null
                : new ContractionHierarchy(
                        gridGraph, roadmap, new CHStorage(graph, NodeContractor.contract(graph, maxEdgeScans)));
    }

    /** A shortest route to the nearest goal, or null if there is none. */
    public @Nullable RoutePath findPath(int start, int[] goals) {
        return states.use(both -> findPath(start, goals, both.fromStart, both.fromGoals));
    }

    private @Nullable RoutePath findPath(int start, int[] goals, CHUpwardSearch fromStart, CHUpwardSearch fromGoals) {
        double best = POSITIVE_INFINITY;
        int end = -1;
        for (int goal : goals) {
            double direct = roadmap.computeDirectDistance(goal, start);
            if (direct < best) {
                best = direct;
                end = goal;
            }
            addSources(fromGoals, goal);
        }
        addSources(fromStart, start);
        fromStart.searchUpward();
        fromGoals.searchUpward();
        int[] entrances = fromStart.getCoreEntries();
        if (landmarks != null && entrances.length > 0) {
            int core = graph.core;
            Arrays.setAll(entrances, i -> entrances[i] - core);
            IntToDoubleFunction heuristic =
                    landmarks.createHeuristic(entrances, node -> fromStart.distances[core + node]);
            fromGoals.searchCore(fromStart, rank -> heuristic.applyAsDouble(rank - core), best, bucketWidth / 10);
        }
        int meetingRank = -1;
        for (int i = 0; i < fromStart.reached.size(); i++) {
            int rank = fromStart.reached.get(i);
            double length = fromStart.distances[rank] + fromGoals.distances[rank];
            if (length + Tolerance.rounding(length, 1) < best) {
                best = length;
                meetingRank = rank;
            }
        }
        IntList ranks = new IntList();
        if (meetingRank >= 0) {
            fromStart.traceToSource(meetingRank, ranks);
            ranks.reverse();
            end = fromGoals.traceToSource(ranks.removeLast(), ranks);
        }
        return end < 0 ? null : createPackedPath(start, ranks.toArray(), end, best);
    }

    private void addSources(CHUpwardSearch search, int cell) {
        roadmap.visitAccessNodes(cell, (node, length) -> search.addSource(cell, graph.ranks[node], length));
    }

    private RoutePath createPackedPath(int start, int[] ranks, int end, double length) {
        Lazy<RoutePath> unpacked = new Lazy<>(() -> roadmap.buildPath(start, graph.unpackShortcuts(ranks), end));
        return new PackedCHPath(length * cellSize, end, isUniformCost, unpacked);
    }
}
