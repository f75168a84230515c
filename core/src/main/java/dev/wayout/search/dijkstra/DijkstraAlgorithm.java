package dev.wayout.search.dijkstra;

import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.model.Grid;
import dev.wayout.search.algorithm.Hazard;
import dev.wayout.search.algorithm.HazardFreeRouter;
import dev.wayout.search.algorithm.HazardPropagator;
import dev.wayout.search.algorithm.OneToManyAlgorithm;
import dev.wayout.search.algorithm.Query;
import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.collections.CellIdMap;
import dev.wayout.search.collections.Lazy;
import dev.wayout.search.graph.CellTimes;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.RoutePath;
import dev.wayout.search.graph.SafetyConstraint;
import dev.wayout.search.graph.SearchStatePool;
import dev.wayout.search.graph.SearchStatePools;
import dev.wayout.search.graph.Tolerance;
import dev.wayout.search.solver.BoundedField;
import dev.wayout.search.solver.PropagationParameters;
import dev.wayout.search.solver.ScalarField;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Dijkstra's algorithm, which supports every query in grid steps and also propagates hazards. */
public final class DijkstraAlgorithm implements OneToManyAlgorithm, HazardPropagator {

    /** A final result: a path, or null if there is none. */
    private record Settled(@Nullable RoutePath path) {}

    final GridGraph graph;
    private final SearchStatePools pools;
    private final SearchStatePool<DijkstraState> pool;
    private final HazardFreeRouter hazardFreeRouter;
    private final Lazy<DijkstraAlgorithm> reversed = new Lazy<>(this::createReversed);

    public DijkstraAlgorithm(GridGraph graph, SearchStatePools pools, HazardFreeRouter hazardFreeRouter) {
        this.graph = graph;
        this.pools = pools;
        this.pool = pools.of(DijkstraState.class, DijkstraState::new);
        this.hazardFreeRouter = hazardFreeRouter;
    }

    /** Creates an instance that shares no state. */
    static DijkstraAlgorithm on(GridGraph graph) {
        return new DijkstraAlgorithm(
                graph, new SearchStatePools(), query -> on(graph).findPath(query));
    }

    @Override
    public boolean supportsQuery(Query query) {
        return true;
    }

    @Override
    public void prepare() {
        pool.use(graph, state -> Optional.ofNullable(state.costPalette()));
    }

    /**
     * The hazard-free shortest path is often safe, and gives the initial horizon. Otherwise the hazard constrains the
     * search. Arriving earlier is never worse, so one label per cell suffices.
     */
    @Override
    public @Nullable RoutePath findPath(Query query) {
        Hazard hazard = query.hazard();
        if (hazard == null) {
            return withSearch(search -> {
                search.run(PropagationParameters.from(new int[] {query.start()}, 1, true), NEGATIVE_INFINITY);
                search.advanceToAny(query.goals(), POSITIVE_INFINITY);
                return search.extractPathToNearest(query.goals());
            });
        }
        RoutePath shortest = hazardFreeRouter.findPath(query.withoutHazard());
        if (shortest == null) {
            return null;
        }
        return hazard.probe(
                        1.5 * shortest.time(query.timePerCell()) + query.timePerCell(), (hazardTimes, validUntil) -> {
                            SafetyConstraint safety = new SafetyConstraint(graph, graph.grid, hazardTimes);
                            return shortest.computeMinMargin(safety, query.timePerCell()) > 0
                                    ? new Settled(shortest)
                                    : findSafeDetour(query, safety, validUntil);
                        })
                .path();
    }

    @Override
    public void visitGoals(Query query, double maxExtraSteps, GoalVisitor visitor) {
        Hazard hazard = query.hazard();
        if (hazard == null) {
            visitSafeGoals(query, null, maxExtraSteps, visitor);
        } else {
            hazard.probe(
                    POSITIVE_INFINITY,
                    (hazardTimes, validUntil) -> visitSafeGoals(
                            query, new SafetyConstraint(graph, graph.grid, hazardTimes), maxExtraSteps, visitor));
        }
    }

    @Override
    public TimeField computeDistances(int[] goals, ArrayRecycler recycler) {
        return reversed()
                .computeField(
                        List.of(PropagationParameters.from(goals, graph.cellSize, true)), POSITIVE_INFINITY, recycler);
    }

    /** Returns the distances up to {@code maxDistance}, in time proportional to the area within it. */
    ScalarField computeBoundedDistances(int[] goals, double maxDistance) {
        DijkstraAlgorithm backward = reversed();
        double tolerance = Tolerance.around(maxDistance);
        return backward.withSearch(search -> {
            search.run(PropagationParameters.from(goals, graph.cellSize, true), maxDistance + 2 * tolerance);
            CellIdMap cells = new CellIdMap();
            search.dirty.forEachRun((from, to) -> {
                for (int cell = from; cell < to; cell++) {
                    if (search.field.at(cell) <= maxDistance + tolerance) {
                        cells.add(cell);
                    }
                }
            });
            return new BoundedField(backward.graph, search.field, cells);
        });
    }

    /** Returns the algorithm on the transposed graph. */
    DijkstraAlgorithm reversed() {
        return reversed.get();
    }

    private DijkstraAlgorithm createReversed() {
        return graph.hasOnlyWalls() ? this : new DijkstraAlgorithm(graph.reversed(), pools, hazardFreeRouter);
    }

    @Override
    public TimeField computeField(List<PropagationParameters> passes, double limit, ArrayRecycler recycler) {
        return withSearch(recycler, search -> {
            run(search, passes, limit);
            return search.field;
        });
    }

    @Override
    public <R> R withSafeTimes(Query query, SafetyConstraint safety, Function<CellTimes, R> action) {
        return withSearch(search -> {
            search.run(createRunnerPass(query, safety), POSITIVE_INFINITY);
            return action.apply(search.field);
        });
    }

    @Override
    public <R> @Nullable R withPooledField(
            List<PropagationParameters> passes, double limit, Hazard.HorizonCallback<R> callback) {
        return withSearch(search -> {
            boolean more = run(search, passes, limit + 2 * Tolerance.around(limit));
            return callback.apply(search.field, more ? limit : POSITIVE_INFINITY);
        });
    }

    private static boolean run(BucketDijkstra search, List<PropagationParameters> passes, double limit) {
        boolean more = false;
        for (PropagationParameters pass : passes) {
            more |= search.run(pass, limit);
        }
        return more;
    }

    /** Returns null if the result depends on hazard times after {@code validUntil}. */
    private @Nullable Settled findSafeDetour(Query query, SafetyConstraint safety, double validUntil) {
        return withSearch(search -> {
            search.run(createRunnerPass(query, safety), NEGATIVE_INFINITY);
            return search.advanceToAny(query.goals(), validUntil)
                    ? null
                    : new Settled(search.extractPathToNearest(query.goals()));
        });
    }

    private Query visitSafeGoals(
            Query query, @Nullable SafetyConstraint safety, double maxExtraSteps, GoalVisitor visitor) {
        return withSearch(search -> {
            int[] goals = query.goals();
            search.run(
                    createRunnerPass(query, safety),
                    maxExtraSteps == POSITIVE_INFINITY ? POSITIVE_INFINITY : NEGATIVE_INFINITY);
            double last = POSITIVE_INFINITY;
            if (maxExtraSteps < POSITIVE_INFINITY && goals.length > 0) {
                search.advanceToAny(goals, POSITIVE_INFINITY);
                last = search.field.at(search.field.findNearest(goals)) + maxExtraSteps * query.timePerCell();
                search.advanceTo(last);
            }
            for (int goal : goals) {
                if (search.field.at(goal) <= last && search.field.at(goal) < POSITIVE_INFINITY) {
                    visitor.visit(goal, search.field.at(goal) / query.timePerCell() * graph.cellSize);
                }
            }
            return query;
        });
    }

    private static PropagationParameters createRunnerPass(Query query, @Nullable SafetyConstraint safety) {
        int[] start = safety == null || safety.allowsStartOn(query.start()) ? new int[] {query.start()} : new int[0];
        return new PropagationParameters(
                query.timePerCell(), true, safety == null ? null : safety::getEntryTime, start, index -> 0);
    }

    /** Calls {@code action} with a search whose times remain valid afterwards. */
    <R> R withSearch(ArrayRecycler recycler, Function<BucketDijkstra, R> action) {
        return pool.use(graph, state -> action.apply(state.createRetainedSearch(recycler)));
    }

    /** Calls {@code action} with a search whose times are valid only during the call. */
    <R> R withSearch(Function<BucketDijkstra, R> action) {
        return pool.use(graph, state -> action.apply(state.createPooledSearch()));
    }

    /** Returns a grid whose open cells are those reachable from {@code start}. */
    public Grid findReachableCells(int start) {
        return withSearch(search -> {
            search.run(PropagationParameters.from(new int[] {start}, 1, false), POSITIVE_INFINITY);
            return Grid.of(graph.grid.rows(), graph.cols, (row, col) -> search.field.at(row, col) < POSITIVE_INFINITY);
        });
    }
}
