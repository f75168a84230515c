package dev.wayout.bench;

import static dev.wayout.bench.WayoutSolvers.length;
import static dev.wayout.bench.WayoutSolvers.wayout;
import static dev.wayout.bench.Workload.AgreementMode.LENGTH;
import static dev.wayout.bench.Workload.AgreementMode.NONE;
import static dev.wayout.model.Moves.EIGHT;
import static dev.wayout.model.Moves.FOUR;

import com.github.tommyettinger.gand.utils.GridMetric;
import dev.wayout.Router;
import dev.wayout.Survey;
import dev.wayout.bench.Workload.NamedSolver;
import dev.wayout.bench.baseline.GandAdapter;
import dev.wayout.bench.solver.BenchmarkQuery;
import dev.wayout.bench.solver.Solver.Result;
import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Moves;
import dev.wayout.model.Scenario;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** The queries that a game makes on every frame. */
final class GameLoopWorkloads {
    private static final int AGENTS = 5000;
    private static final int RANGE = 8;

    static final List<Workload> ALL = List.of(
            new Workload(
                            "Game: the cells within 8 moves",
                            LENGTH,
                            64,
                            1,
                            wayout(
                                    "Wayout",
                                    FOUR,
                                    (router, query) -> inRange(
                                            router.survey(query.scenario(), RANGE)::distance, router.grid(), query)),
                            new NamedSolver("gand", grid -> {
                                GandAdapter gand = new GandAdapter(grid, GridMetric.MANHATTAN);
                                return query -> inRange(gand.surveyWithin(query, RANGE), grid, query);
                            }))
                    .withMaps("city:1024:1", "city:3200:1"),
            new Workload(
                            "Game: an edit and a short route",
                            NONE,
                            64,
                            1,
                            edited("a wall, 8-way", EIGHT, 1, GameLoopWorkloads::toggleWall),
                            edited("a wall, 4-way", FOUR, 1, GameLoopWorkloads::toggleWall),
                            edited("a wall, runner of 2 × 2", EIGHT, 2, GameLoopWorkloads::toggleWall),
                            edited(
                                    "a cost",
                                    EIGHT,
                                    1,
                                    (grid, cell) -> grid.withCost(
                                            cell.row(), cell.col(), grid.cost(cell.row(), cell.col()) == 1 ? 3 : 1)),
                            edited(
                                    "200 walls",
                                    EIGHT,
                                    1,
                                    (grid, cell) -> grid.withOpen(
                                            IntStream.range(0, 200)
                                                    .mapToObj(i -> new Cell(i / 20, i % 20))
                                                    .toList(),
                                            !grid.isOpen(0, 0))))
                    .withMaps("city:256:1", "city:1024:1"),
            new Workload(
                            "Game: a click on a wall",
                            NONE,
                            64,
                            1,
                            wayout("a route to the open cell beside it", EIGHT, WayoutSolvers::route),
                            wayout("approach", EIGHT, (router, query) -> {
                                Cell near = query.exits().get(0);
                                int col = near.col();
                                while (col > 0 && router.grid().isOpen(near.row(), col)) {
                                    col--;
                                }
                                return Result.of(router.approach(query.start(), new Cell(near.row(), col))
                                        .distance());
                            }))
                    .withMaps("city:1024:1", "rooms:1024:1"),
            new Workload(
                            "Game: an edit and a survey each frame",
                            NONE,
                            16,
                            1,
                            frame("4-way", FOUR, 0, (_, _) -> {}),
                            new NamedSolver(
                                    "gand, 4-way, without the edit",
                                    grid -> new GandAdapter(grid, GridMetric.MANHATTAN)::survey),
                            frame("8-way", EIGHT, 0, (_, _) -> {}),
                            new NamedSolver(
                                    "gand, 8-way, without the edit",
                                    grid -> new GandAdapter(grid, GridMetric.EUCLIDEAN)::survey),
                            frame("4-way, 5,000 steps read", FOUR, 0, GameLoopWorkloads::readSteps),
                            frame("4-way, all steps in bulk", FOUR, 0, Survey::steps),
                            frame("8-way, 8 threats, 5,000 steps read", EIGHT, 1, GameLoopWorkloads::readSteps),
                            frame("the same, threats twice as fast", EIGHT, 2, GameLoopWorkloads::readSteps),
                            wayout(
                                    "flee from 8 threats",
                                    EIGHT,
                                    (router, query) -> Result.of(router.flee(query.scenario(1), query.start())
                                            .until())))
                    .withMaps("city:256:1", "rooms:256:1", "maze:256:1"));

    private GameLoopWorkloads() {}

    private static Result inRange(Result field, Grid grid, BenchmarkQuery query) {
        Cell unit = query.exits().get(0);
        int count = 0;
        for (int row = unit.row() - RANGE; row <= unit.row() + RANGE; row++) {
            for (int col = unit.col() - RANGE; col <= unit.col() + RANGE; col++) {
                count += grid.contains(row, col) && field.at(row, col) <= RANGE ? 1 : 0;
            }
        }
        return Result.of(count);
    }

    /** The route is to a cell up to 20 steps from the start, and the edit is elsewhere. */
    private static NamedSolver edited(String name, Moves moves, int size, BiFunction<Grid, Cell, Grid> edit) {
        return new NamedSolver(name, grid -> {
            Router[] router = {Router.on(grid, moves).withSize(size)};
            Map<Cell, Scenario> nearby = new HashMap<>();
            Router uneditedRouter = Router.on(grid, moves).withSize(size);
            return query -> {
                Cell start = uneditedRouter
                        .usable()
                        .nearestOpen(new Cell(
                                Math.max(query.start().row(), 40), query.start().col()))
                        .orElseThrow();
                Scenario scenario = nearby.computeIfAbsent(start, _ -> {
                    List<Cell> path =
                            uneditedRouter.approach(start, query.exits().get(0)).path();
                    return Scenario.of(List.of(Exit.of(List.of(path.get(Math.min(20, path.size() - 1))))));
                });
                router[0] = router[0].withGrid(
                        edit.apply(router[0].grid(), new Cell(0, query.start().col())));
                return length(router[0].route(scenario, start));
            };
        });
    }

    private static Grid toggleWall(Grid grid, Cell cell) {
        return grid.withOpen(cell.row(), cell.col(), !grid.isOpen(cell.row(), cell.col()));
    }

    private static NamedSolver frame(String name, Moves moves, double threatSpeed, BiConsumer<Survey, byte[]> read) {
        return new NamedSolver(name, grid -> {
            Survey[] last = {Router.on(grid, moves).survey(Scenario.of(List.of()))};
            byte[] steps = new byte[grid.rows() * grid.cols()];
            return query -> {
                Router router = last[0].router().withGrid(toggleWall(grid, query.start()));
                last[0] = router.resurvey(threatSpeed == 0 ? query.scenario() : query.scenario(threatSpeed), last[0]);
                read.accept(last[0], steps);
                return last[0]::distance;
            };
        });
    }

    private static void readSteps(Survey survey, byte[] moving) {
        int cols = survey.router().grid().cols();
        for (int agent = 0; agent < AGENTS; agent++) {
            int cell = agent * 7919 % moving.length;
            moving[cell] = (byte) (survey.step(cell / cols, cell % cols) == null ? 0 : 1);
        }
    }
}
