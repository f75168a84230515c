package dev.wayout.search.selector;

import dev.wayout.internal.NearestCellSearch;
import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.search.algorithm.HazardPropagator;
import dev.wayout.search.algorithm.Landmarks;
import dev.wayout.search.algorithm.OneToManyAlgorithm;
import dev.wayout.search.algorithm.Query;
import dev.wayout.search.algorithm.RoutingAlgorithm;
import dev.wayout.search.anyangle.AnyAngleAlgorithm;
import dev.wayout.search.anyangle.AnyAngleFieldSolver;
import dev.wayout.search.bfs.BitParallelBfs;
import dev.wayout.search.bfs.ScalarBfs;
import dev.wayout.search.ch.CHAlgorithm;
import dev.wayout.search.ch.ContractionHierarchy;
import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.collections.Lazy;
import dev.wayout.search.dijkstra.AStar;
import dev.wayout.search.dijkstra.DijkstraAlgorithm;
import dev.wayout.search.dijkstra.GridFieldSolver;
import dev.wayout.search.graph.ConnectedComponents;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.RoutePath;
import dev.wayout.search.graph.SearchStatePools;
import dev.wayout.search.jps.JpsAlgorithm;
import dev.wayout.search.solver.FieldSolver;
import dev.wayout.search.solver.ScalarField;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Owns the algorithms for one {@link GridGraph} and selects one for each query. */
public final class AlgorithmSelector {

    public final GridGraph graph;

    /** The fallback, which supports every query in grid steps. It also propagates hazards. */
    private final DijkstraAlgorithm dijkstra;

    /** Null unless movement is any-angle. It then answers every query that the contraction hierarchy does not. */
    private final @Nullable AnyAngleAlgorithm anyAngle;

    /** The algorithms that need no preprocessing and settle many targets, in order of preference. */
    private final List<OneToManyAlgorithm> oneToManyAlgorithms;

    private final FieldSolver fieldSolver;

    private final SearchStatePools pools;

    /** Built for this graph or, if the grid was edited, for its original. */
    private volatile @Nullable PreprocessedData preprocessedData;

    private volatile List<RoutingAlgorithm> algorithms;

    private final Lazy<ConnectedComponents> components;
    private final Lazy<Boolean> areComponentsCheap;

    private final Supplier<AlgorithmSelector> handle;

    /** Set after a failed search, which the connected components would have avoided. */
    private volatile boolean needsComponents;

    public AlgorithmSelector(GridGraph graph, SearchStatePools pools, @Nullable PreprocessedData inherited) {
        this.pools = pools;
        this.graph = graph;

        components = new Lazy<>(() -> new ConnectedComponents(graph.grid, graph.table.isEightConnected()));
        areComponentsCheap = new Lazy<>(() -> ConnectedComponents.isCheapToCompute(graph.grid));
        dijkstra = new DijkstraAlgorithm(graph, pools, this::findPath);
        anyAngle = graph.isAnyAngle() ? new AnyAngleAlgorithm(graph, this::findPath) : null;
        if (anyAngle == null) {
            oneToManyAlgorithms = List.of(new ScalarBfs(graph, pools), new BitParallelBfs(graph, pools), dijkstra);
            fieldSolver = new GridFieldSolver(dijkstra, pools, this::computeDistances);
        } else {
            oneToManyAlgorithms = List.of(anyAngle);
            fieldSolver =
                    new AnyAngleFieldSolver(anyAngle, new GridFieldSolver(dijkstra, pools, dijkstra::computeDistances));
        }
        preprocessedData = inherited;
        algorithms = createAlgorithms(inherited);

        handle = createWeakHandle(new WeakReference<>(this), graph);
    }

    /** Creates a selector that shares no state with any router. */
    public AlgorithmSelector(GridGraph graph) {
        this(graph, new SearchStatePools(), null);
    }

    private List<RoutingAlgorithm> createAlgorithms(@Nullable PreprocessedData known) {
        int[] changedCells = known == null ? null : known.findChangedCells(graph);
        Landmarks landmarks = known == null || changedCells == null ? null : known.landmarks();
        List<RoutingAlgorithm> plain = new ArrayList<>(oneToManyAlgorithms);
        if (anyAngle == null) {
            // The goal-directed algorithms rank after BFS and before Dijkstra's algorithm.
            AStar aStar = new AStar(graph, dijkstra, landmarks);
            plain.addAll(plain.indexOf(dijkstra), List.of(new JpsAlgorithm(graph, pools, landmarks, aStar), aStar));
        }
        ContractionHierarchy hierarchy = known == null ? null : known.hierarchy();
        if (hierarchy == null || changedCells == null) {
            return plain;
        }
        List<RoutingAlgorithm> candidates = new ArrayList<>(plain);
        candidates.add(
                0,
                new CHAlgorithm(
                        graph,
                        hierarchy,
                        changedCells,
                        query -> selectAlgorithm(plain, query).findPath(query)));
        return candidates;
    }

    /** Returns the data that a router for an edited grid may inherit. */
    public @Nullable PreprocessedData preprocessedData() {
        return preprocessedData;
    }

    /** Returns the algorithms in order of preference. */
    public List<RoutingAlgorithm> algorithms() {
        return algorithms;
    }

    /**
     * Returns a weak handle for results that outlive their router. It creates a new selector once this one is
     * collected.
     */
    public Supplier<AlgorithmSelector> handle() {
        return handle;
    }

    public HazardPropagator getPropagator() {
        return anyAngle != null ? anyAngle : dijkstra;
    }

    public FieldSolver getFieldSolver() {
        return fieldSolver;
    }

    /** Runs the preprocessing, and builds the tables of the algorithms that serve hazard-free queries. */
    public synchronized void prepare() {
        ConnectedComponents connectedComponents = components.get();
        PreprocessedData known = preprocessedData;
        int[] changedCells = known == null ? null : known.findChangedCells(graph);
        if (changedCells == null || changedCells.length > 0) {
            preprocessedData = PreprocessedData.of(graph, connectedComponents);
            algorithms = createAlgorithms(preprocessedData);
        }

        Query query = new Query(0, new int[1], 1, null);
        selectAlgorithm(algorithms, query).prepare();
        selectAlgorithm(oneToManyAlgorithms, query).prepare();
    }

    public @Nullable RoutePath findPath(Query query) {
        RoutePath path =
                isKnownCutOff(query) ? null : selectAlgorithm(algorithms, query).findPath(query);
        if (path == null && query.hazard() == null) {
            needsComponents = true;
        }
        return path;
    }

    public void visitGoals(Query query, double maxExtraSteps, OneToManyAlgorithm.GoalVisitor visitor) {
        if (!isKnownCutOff(query)) {
            selectAlgorithm(oneToManyAlgorithms, query).visitGoals(query, maxExtraSteps, visitor);
        }
    }

    private ScalarField computeDistances(int[] goals, ArrayRecycler recycler) {
        return selectAlgorithm(oneToManyAlgorithms, new Query(0, goals, graph.cellSize, null))
                .computeDistances(goals, recycler);
    }

    /** Returns whether a goal is reachable if the hazard is ignored. */
    public boolean isConnected(Query query) {
        boolean found = (graph.hasOnlyWalls() && peekComponents() != null)
                ? !isKnownCutOff(query)
                : findPath(query.withoutHazard()) != null;
        needsComponents = true;
        return found;
    }

    /** Returns the shortest path to the reachable cells that have the least Euclidean distance to {@code target}. */
    public RoutePath findApproachPath(int start, Cell target) {
        RoutePath path = findPath(createNearestCellQuery(start, graph.grid, target, cell -> true));
        if (path == null && graph.hasOnlyWalls()) {
            int startComponent = components.get().of(start);
            path = findPath(createNearestCellQuery(
                    start, graph.grid, target, cell -> components.get().of(cell) == startComponent));
        } else if (path == null) {

            path = findPath(createNearestCellQuery(start, dijkstra.findReachableCells(start), target, cell -> true));
        }
        return Objects.requireNonNull(path);
    }

    private static Query createNearestCellQuery(int start, Grid cells, Cell target, IntPredicate filter) {
        int[] goals = NearestCellSearch.findNearestOpen(cells, target.row(), target.col(), filter);
        Arrays.sort(goals);
        return new Query(start, goals, 1, null);
    }

    /** Returns the first suitable candidate. The last one supports every query. */
    private static <A extends RoutingAlgorithm> A selectAlgorithm(List<A> candidates, Query query) {
        int index = 0;
        while (!(candidates.get(index).supportsQuery(query)
                && candidates.get(index).isPreferredFor(query))) {
            index++;
        }
        return candidates.get(index);
    }

    /** Returns the components if they exist, or if they are needed and cheap enough to compute during a query. */
    private @Nullable ConnectedComponents peekComponents() {
        return needsComponents && areComponentsCheap.get() ? components.get() : components.peek();
    }

    private boolean isKnownCutOff(Query query) {
        // Connected components ignore links.
        ConnectedComponents known = !graph.linkEdges.isEmpty() ? null : peekComponents();
        if (known == null) {
            return false;
        }
        if (known.count() == 1) {
            return query.goals().length == 0;
        }
        int startComponent = known.of(query.start());
        for (int goal : query.goals()) {
            if (known.of(goal) == startComponent) {
                return false;
            }
        }
        return true;
    }

    private static Supplier<AlgorithmSelector> createWeakHandle(
            WeakReference<AlgorithmSelector> reference, GridGraph graph) {
        return () -> Objects.requireNonNullElseGet(reference.get(), () -> new AlgorithmSelector(graph));
    }
}
