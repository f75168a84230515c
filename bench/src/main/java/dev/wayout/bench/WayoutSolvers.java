package dev.wayout.bench;

import dev.wayout.Outcome;
import dev.wayout.Router;
import dev.wayout.bench.Workload.NamedSolver;
import dev.wayout.bench.solver.BenchmarkQuery;
import dev.wayout.bench.solver.Solver.Result;
import dev.wayout.model.Moves;
import java.util.function.BiFunction;

/** The Wayout solvers that several workloads share. */
final class WayoutSolvers {

    private WayoutSolvers() {}

    /** The router is prepared, as each peer is; {@link #firstQuery} shows one that is not. */
    static NamedSolver wayout(String name, Moves moves, BiFunction<Router, BenchmarkQuery, Result> solve) {
        return new NamedSolver(name, grid -> {
            Router router = Router.on(grid, moves).prepare();
            return query -> solve.apply(router, query);
        });
    }

    static NamedSolver unprepared(Moves moves) {
        return unprepared("Wayout, not prepared", moves, WayoutSolvers::route);
    }

    static NamedSolver unprepared(String name, Moves moves, BiFunction<Router, BenchmarkQuery, Result> solve) {
        return new NamedSolver(name, grid -> {
            Router router = Router.on(grid, moves);
            return query -> solve.apply(router, query);
        });
    }

    static NamedSolver overTerrain(NamedSolver solver) {
        return new NamedSolver(solver.name(), grid -> solver.prepare().apply(BenchmarkMaps.withTerrainPatches(grid)));
    }

    static NamedSolver firstQuery(Moves moves) {
        return new NamedSolver(
                "Wayout, first query on a new router", grid -> query -> route(Router.on(grid, moves), query));
    }

    static Result route(Router router, BenchmarkQuery query) {
        return length(router.route(query.scenario(), query.start()));
    }

    static Result length(Outcome outcome) {
        return Result.of(outcome instanceof Outcome.Escape escape ? escape.distance() : Double.POSITIVE_INFINITY);
    }
}
