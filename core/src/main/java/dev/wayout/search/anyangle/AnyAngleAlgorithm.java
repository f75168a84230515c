package dev.wayout.search.anyangle;

import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Grid;
import dev.wayout.model.Moves;
import dev.wayout.search.algorithm.Hazard;
import dev.wayout.search.algorithm.HazardFreeRouter;
import dev.wayout.search.algorithm.HazardPropagator;
import dev.wayout.search.algorithm.OneToManyAlgorithm;
import dev.wayout.search.algorithm.Query;
import dev.wayout.search.anyangle.polyline.AnyAngleField;
import dev.wayout.search.anyangle.polyline.HybridDistanceField;
import dev.wayout.search.anyangle.polyline.Polyline;
import dev.wayout.search.anyangle.polyline.PolylineSmoother;
import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.collections.IntList;
import dev.wayout.search.collections.Lazy;
import dev.wayout.search.collections.ObjectPool;
import dev.wayout.search.graph.CellTimes;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.RoutePath;
import dev.wayout.search.graph.SafetyConstraint;
import dev.wayout.search.graph.Tolerance;
import dev.wayout.search.solver.PropagationParameters;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Answers every query under {@link Moves#ANY}. {@link ContinuousDijkstra} searches the cells of cost 1 exactly. Where
 * terrain or a hazard may allow a better path, {@link StencilDijkstra} also runs, and the better result is used.
 */
public final class AnyAngleAlgorithm implements OneToManyAlgorithm, HazardPropagator {
    /** The number of nearest goals whose exact paths are tested for safety before the stencil search decides. */
    private static final int MAX_EXACT_CANDIDATES = 64;

    final GridGraph graph;
    private final HazardFreeRouter hazardFreeRouter;
    private final Lazy<ConvexCorners> all;
    private final Lazy<ConvexCorners> uniformCost;
    private final Lazy<Stencil> stencil;
    private final ObjectPool<ContinuousDijkstra> threatSearches;
    private final ObjectPool<ContinuousDijkstra> runnerSearches;
    private final ObjectPool<StencilDijkstra> stencilSearches;

    public AnyAngleAlgorithm(GridGraph graph, HazardFreeRouter hazardFreeRouter) {
        this.hazardFreeRouter = hazardFreeRouter;
        Grid grid = graph.grid;
        this.graph = graph;
        all = new Lazy<>(() -> new ConvexCorners(grid));
        uniformCost =
                grid.hasTerrain() ? new Lazy<>(() -> new ConvexCorners(filterUniformCostCells(cell -> true))) : all;
        stencil = new Lazy<>(() -> new Stencil(graph));
        threatSearches = new ObjectPool<>(() -> new ContinuousDijkstra(graph, all.get()), ContinuousDijkstra::clear);
        runnerSearches =
                new ObjectPool<>(() -> new ContinuousDijkstra(graph, uniformCost.get()), ContinuousDijkstra::clear);
        stencilSearches = new ObjectPool<>(() -> new StencilDijkstra(graph, stencil.get()), StencilDijkstra::clear);
    }

    @Override
    public boolean supportsQuery(Query query) {
        return true;
    }

    @Override
    public void prepare() {
        uniformCost.get();
        if (graph.grid.hasTerrain()) {
            stencil.get();
        }
    }

    @Override
    public @Nullable RoutePath findPath(Query query) {
        Hazard hazard = query.hazard();
        if (hazard != null && !graph.grid.hasTerrain()) {
            RoutePath shortest = hazardFreeRouter.findPath(query.withoutHazard());
            if (shortest == null || isSafe(shortest, hazard, query.timePerCell())) {
                return shortest;
            }
        }
        return runnerSearches.use(exactSearch -> {
            if (hazard == null && !graph.grid.hasTerrain()) {
                return extractPathTo(
                        exactSearch.getField(), exactSearch.search(createRunnerPass(query), query.goals()));
            }
            exactSearch.begin(createRunnerPass(query));
            exactSearch.advanceToAny(query.goals(), query.timePerCell());
            exactSearch.advanceTo(hazard == null ? NEGATIVE_INFINITY : POSITIVE_INFINITY);

            SafetyConstraint safety = createSafetyConstraint(hazard);
            return stencilSearches.use(search ->
                    findBestPath(query, query.goals(), exactSearch.getField(), safety, () -> {
                        search.configure(safety, StencilDijkstra.Direction.FORWARDS)
                                .begin(createRunnerPass(query));
                        search.advanceToAny(query.goals(), query.timePerCell());
                        return search.getField();
                    }));
        });
    }

    @Override
    public void visitGoals(Query query, double maxExtraSteps, GoalVisitor visitor) {
        runnerSearches.use(exactSearch -> {
            AnyAngleField exact = exactSearch.computeField(createRunnerPass(query));
            if (query.hazard() == null && !graph.grid.hasTerrain()) {
                Arrays.stream(query.goals())
                        .filter(goal -> exact.at(goal) < POSITIVE_INFINITY)
                        .forEach(goal -> visitor.visit(goal, exact.at(goal) / query.timePerCell() * graph.cellSize));
                return query;
            }
            SafetyConstraint safety = createSafetyConstraint(query.hazard());
            Lazy<AnyAngleField> approximate = new Lazy<>(() -> new StencilDijkstra(graph, stencil.get())
                    .configure(safety, StencilDijkstra.Direction.FORWARDS)
                    .computeField(createRunnerPass(query)));
            Map<Integer, IntList> groups = new HashMap<>();
            for (int goal : query.goals()) {
                groups.computeIfAbsent(visitor.getGroup(goal), unused -> new IntList())
                        .add(goal);
            }
            for (IntList goals : groups.values()) {
                Polyline line = findBestPath(query, goals.toArray(), exact, safety, approximate::get);
                if (line != null) {
                    visitor.visit(line.end(), line.distance());
                }
            }
            return query;
        });
    }

    @Override
    public <R> R withSafeTimes(Query query, SafetyConstraint safety, Function<CellTimes, R> action) {
        return stencilSearches.use(search -> action.apply(
                search.configure(safety, StencilDijkstra.Direction.FORWARDS).computeField(createRunnerPass(query))));
    }

    @Override
    public HybridDistanceField computeDistances(int[] goals, ArrayRecycler recycler) {
        GridGraph reversed = graph.reversed();
        PropagationParameters parameters = PropagationParameters.from(goals, graph.cellSize, true);
        AnyAngleField exact = new ContinuousDijkstra(reversed, uniformCost.get()).computeField(parameters);
        AnyAngleField approximate = graph.grid.hasTerrain() ? searchBackward(null, parameters) : null;
        return new HybridDistanceField(graph, exact, approximate);
    }

    /** Returns distances in map units that are valid at least up to {@code limit}. */
    HybridDistanceField computeBoundedDistances(int[] goals, double limit) {
        if (!BoundedAnyAngleField.isCheaperThanFullSearch(graph, goals, limit)) {
            return computeDistances(goals, ArrayRecycler.NONE);
        }
        AnyAngleField exact = runnerSearches.use(search -> BoundedAnyAngleField.compute(graph, search, goals, limit));
        AnyAngleField approximate = graph.grid.hasTerrain()
                ? stencilSearches.use(search -> BoundedAnyAngleField.compute(
                        graph, search.configure(null, StencilDijkstra.Direction.BACKWARDS), goals, limit))
                : null;
        return new HybridDistanceField(graph, exact, approximate);
    }

    /** Searches from the exits. The values are negated latest departure times. */
    AnyAngleField searchBackward(@Nullable SafetyConstraint safety, PropagationParameters parameters) {
        GridGraph reversed = graph.reversed();
        Stencil table = graph.linkEdges.isEmpty() ? stencil.get() : new Stencil(reversed);
        StencilDijkstra search =
                new StencilDijkstra(reversed, table).configure(safety, StencilDijkstra.Direction.BACKWARDS);
        search.computeField(parameters);
        return search.getField().dropCornerTimes();
    }

    /** Returns the exact distances to {@code goals} over the cells of cost 1 that pass {@code cells}. */
    AnyAngleField computeExactDistances(IntPredicate cells, int[] goals) {
        return new ContinuousDijkstra(graph.reversed(), new ConvexCorners(filterUniformCostCells(cells)))
                .computeField(PropagationParameters.from(goals, graph.cellSize, false));
    }

    @Override
    public CellTimes computeField(List<PropagationParameters> passes, double limit, ArrayRecycler recycler) {
        ContinuousDijkstra search = new ContinuousDijkstra(graph, all.get());
        run(search, passes, limit);
        double[] times = recycler.acquireDoubles(graph.size());
        Arrays.setAll(times, search.getField()::at);
        return cell -> times[cell];
    }

    @Override
    public <R> @Nullable R withPooledField(
            List<PropagationParameters> passes, double limit, Hazard.HorizonCallback<R> callback) {
        return threatSearches.use(search -> {
            boolean more = run(search, passes, limit + 2 * Tolerance.around(limit));
            return callback.apply(search.getField(), more ? limit : POSITIVE_INFINITY);
        });
    }

    private static boolean run(ResumableSearch search, List<PropagationParameters> passes, double limit) {
        boolean more = false;
        for (PropagationParameters pass : passes) {
            search.begin(pass);
            more |= search.advanceTo(limit);
        }
        return more;
    }

    /**
     * Returns the best safe path to any of {@code goals}. The approximate field is computed only if it could be better.
     */
    private @Nullable Polyline findBestPath(
            Query query,
            int[] goals,
            AnyAngleField exact,
            @Nullable SafetyConstraint safety,
            Supplier<AnyAngleField> approximate) {
        if (safety != null && !safety.allowsStartOn(query.start())) {
            return null;
        }
        List<Integer> candidates = Arrays.stream(goals)
                .filter(goal -> Tolerance.below(
                        exact.at(goal), safety == null ? POSITIVE_INFINITY : safety.getHazardTime(goal)))
                .boxed()
                .sorted(Comparator.comparingDouble(exact::at))
                .limit(MAX_EXACT_CANDIDATES)
                .toList();
        Polyline line = candidates.stream()
                .map(goal -> Polyline.of(safety, exact.traceToSource(goal).reversed()))
                .filter(tried -> safety == null || tried.computeMinMargin(safety, query.timePerCell()) > 0)
                .findFirst()
                .orElse(null);
        if (!graph.grid.hasTerrain() && (candidates.isEmpty() || (line != null && line.end() == candidates.get(0)))) {
            return line;
        }
        AnyAngleField lines = approximate.get();
        int goal = lines.findNearest(goals);
        Polyline smoothed = lines.at(goal) == POSITIVE_INFINITY
                ? null
                : new PolylineSmoother(graph.grid, safety, query.timePerCell(), 0)
                        .smooth(lines.traceToSource(goal).reversed());
        return smoothed == null || (line != null && !Tolerance.below(smoothed.distance(), line.distance()))
                ? line
                : smoothed;
    }

    private boolean isSafe(RoutePath line, Hazard hazard, double timePerCell) {
        return hazard.probe(
                line.time(timePerCell) + timePerCell,
                (hazardTimes, known) ->
                        line.computeMinMargin(new SafetyConstraint(graph, graph.grid, hazardTimes), timePerCell) > 0);
    }

    private @Nullable SafetyConstraint createSafetyConstraint(@Nullable Hazard hazard) {
        return hazard == null
                ? null
                : new SafetyConstraint(graph, graph.grid, hazard.computeAllTimes(ArrayRecycler.NONE));
    }

    private Grid filterUniformCostCells(IntPredicate cells) {
        Grid grid = graph.grid;
        return Grid.of(grid.rows(), grid.cols(), (row, col) -> {
            int cell = row * grid.cols() + col;
            return UncheckedGridAccess.isOpen(grid, cell)
                    && UncheckedGridAccess.costAt(grid, cell) == 1
                    && cells.test(cell);
        });
    }

    private static @Nullable Polyline extractPathTo(AnyAngleField lines, int goal) {
        return lines.at(goal) == POSITIVE_INFINITY
                ? null
                : Polyline.of(null, lines.traceToSource(goal).reversed());
    }

    private static PropagationParameters createRunnerPass(Query query) {
        return PropagationParameters.from(new int[] {query.start()}, query.timePerCell(), true);
    }
}
