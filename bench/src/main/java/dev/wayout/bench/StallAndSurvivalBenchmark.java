package dev.wayout.bench;

import dev.wayout.Router;
import dev.wayout.Survey;
import dev.wayout.bench.solver.BenchmarkQuery;
import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Moves;
import dev.wayout.model.Scenario;
import dev.wayout.model.Threat;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Measures worst-case query latency, and how many turns a fleeing agent survives. */
final class StallAndSurvivalBenchmark {
    private static final int ROUTE_COUNT = 500;
    private static final int MAX_TURNS = 200;

    private StallAndSurvivalBenchmark() {}

    /** A query's stall is its minimum time on three new routers, minus its minimum time when repeated. */
    static void printStalls(List<String> maps) {
        System.out.printf(
                "%n### Stalls of an unprepared router%n%n| Map | ms, the longest in %d routes |%n|---|--:|%n",
                ROUTE_COUNT);
        for (String map : maps) {
            Grid open = BenchmarkMaps.load(map);
            // An enclosed cell, so that some searches fail.
            Grid grid = open.withOpen(List.of(new Cell(0, 1), new Cell(1, 0), new Cell(1, 1)), false)
                    .withOpen(0, 0, true);
            List<BenchmarkQuery> queries = BenchmarkQuery.generate(grid, 64, 1);
            long[][] minNanos = new long[2][ROUTE_COUNT];
            Arrays.stream(minNanos).forEach(times -> Arrays.fill(times, Long.MAX_VALUE));
            for (int round = 0; round < 3; round++) {
                Router router = Router.on(grid, Moves.EIGHT);
                WayoutSolvers.route(router, queries.getFirst());
                for (long[] times : minNanos) {
                    for (int route = 0; route < ROUTE_COUNT; route++) {
                        BenchmarkQuery query = queries.get(route % queries.size());
                        long before = System.nanoTime();
                        WayoutSolvers.route(
                                router,
                                route % 100 < 99
                                        ? query
                                        : new BenchmarkQuery(query.start(), List.of(new Cell(0, 0)), List.of()));
                        times[route] = Math.min(times[route], System.nanoTime() - before);
                    }
                }
            }
            long stall = IntStream.range(0, ROUTE_COUNT)
                    .mapToLong(route -> minNanos[0][route] - minNanos[1][route])
                    .max()
                    .orElseThrow();
            System.out.printf("| %s | %s |%n", BenchmarkMaps.shortName(map), BenchmarkRunner.round(stall / 1e6));
        }
    }

    /** Three pursuers of the agent's speed follow the shortest path to it. There is no exit. */
    static void printSurvival(List<String> maps) {
        System.out.printf(
                "%n### Turns alive, of %d%n%n| Map | standing | `survey.step` | `flee` |%n|---|--:|--:|--:|%n",
                MAX_TURNS);
        for (String map : maps) {
            Router router = Router.on(BenchmarkMaps.load(map), Moves.KING);
            System.out.printf(
                    "| %s | %s | %s | %s |%n",
                    BenchmarkMaps.shortName(map),
                    computeMeanTurns(router, (_, at) -> at),
                    computeMeanTurns(router, (tick, at) -> next(router.survey(tick), at)),
                    computeMeanTurns(router, (tick, at) -> {
                        List<Cell> path = router.flee(tick, at).path();
                        return path.get(Math.min(1, path.size() - 1));
                    }));
        }
    }

    private static String computeMeanTurns(Router router, BiFunction<Scenario, Cell, Cell> move) {
        List<BenchmarkQuery> queries = BenchmarkQuery.generate(router.grid(), 50, 3);
        double turns = 0;
        for (BenchmarkQuery hunt : queries) {
            Cell agent = hunt.start();
            List<Cell> pursuers = hunt.exits();
            for (int turn = 0; turn < MAX_TURNS && !pursuers.contains(agent); turn++, turns++) {
                agent = move.apply(Scenario.of(List.of()).withThreats(List.of(Threat.of(pursuers))), agent);
                Survey chase = router.survey(Scenario.of(List.of(Exit.of(List.of(agent)))));
                pursuers = pursuers.stream().map(at -> next(chase, at)).toList();
            }
        }
        return BenchmarkRunner.round(turns / queries.size());
    }

    private static Cell next(Survey survey, Cell at) {
        return Objects.requireNonNullElse(survey.next(at.row(), at.col()), at);
    }
}
