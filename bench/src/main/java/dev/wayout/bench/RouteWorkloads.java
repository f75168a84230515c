package dev.wayout.bench;

import static dev.wayout.bench.WayoutSolvers.firstQuery;
import static dev.wayout.bench.WayoutSolvers.length;
import static dev.wayout.bench.WayoutSolvers.overTerrain;
import static dev.wayout.bench.WayoutSolvers.route;
import static dev.wayout.bench.WayoutSolvers.unprepared;
import static dev.wayout.bench.WayoutSolvers.wayout;
import static dev.wayout.bench.Workload.AgreementMode.LENGTH;
import static dev.wayout.bench.Workload.AgreementMode.NONE;
import static dev.wayout.model.Moves.ANY;
import static dev.wayout.model.Moves.EIGHT;
import static dev.wayout.model.Moves.FOUR;
import static dev.wayout.model.Moves.KING;

import com.github.tommyettinger.gand.utils.GridMetric;
import dev.wayout.Outcome;
import dev.wayout.Router;
import dev.wayout.bench.Workload.NamedSolver;
import dev.wayout.bench.baseline.BaselineAStar;
import dev.wayout.bench.baseline.BaselineBfs;
import dev.wayout.bench.baseline.GandAdapter;
import dev.wayout.bench.baseline.GdxAiAdapter;
import dev.wayout.bench.baseline.NaiveBfs;
import dev.wayout.bench.solver.BenchmarkQuery;
import dev.wayout.bench.solver.Solver;
import dev.wayout.bench.solver.Solver.Result;
import dev.wayout.model.Cell;
import dev.wayout.model.Corners;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Moves;
import dev.wayout.model.Scenario;
import dev.wayout.model.Threat;
import dev.wayout.puzzles.Puzzles;
import java.util.List;
import java.util.function.ToIntBiFunction;
import java.util.function.UnaryOperator;

/** Single-source route workloads. */
final class RouteWorkloads {

    private static final NamedSolver BFS_ROUTE = new NamedSolver("flat BFS", grid -> {
        BaselineBfs bfs = new BaselineBfs(grid);
        return query -> bfs.route(query, false);
    });

    static final List<Workload> ALL = List.of(
            new Workload(
                    "4-way route to the nearest of 8 exits",
                    LENGTH,
                    128,
                    8,
                    wayout("Wayout, prepared", FOUR, WayoutSolvers::route),
                    unprepared(FOUR),
                    BFS_ROUTE,
                    new NamedSolver("gand", grid -> new GandAdapter(grid, GridMetric.MANHATTAN)::route),
                    wayout(
                            "Wayout, every cell of the path read",
                            FOUR,
                            (router, query) -> readAll(router, query.scenario(), query)),
                    firstQuery(FOUR),
                    new NamedSolver(
                            "Wayout, on each of two threads at once",
                            2,
                            wayout("", FOUR, WayoutSolvers::route).prepare())),
            new Workload(
                    "4-way route against 8 threats",
                    LENGTH,
                    128,
                    8,
                    wayout("Wayout", FOUR, (router, query) -> length(router.route(query.scenario(1), query.start()))),
                    new NamedSolver("two-colour BFS", grid -> {
                        BaselineBfs bfs = new BaselineBfs(grid);
                        return query -> bfs.route(query, true);
                    }),
                    wayout(
                            "Wayout, path and margin read",
                            FOUR,
                            (router, query) -> readAll(router, query.scenario(1), query))),
            new Workload(
                    "8-way route to one exit",
                    LENGTH,
                    64,
                    1,
                    wayout("Wayout, prepared", EIGHT, WayoutSolvers::route),
                    unprepared(EIGHT),
                    flatAStar(EIGHT),
                    new NamedSolver("gdx-ai", grid -> new GdxAiAdapter(grid)::route),
                    firstQuery(EIGHT)),
            new Workload(
                    "8-way route, read or shared",
                    LENGTH,
                    64,
                    1,
                    wayout("Wayout, prepared", EIGHT, WayoutSolvers::route),
                    wayout(
                            "every cell of the path read",
                            EIGHT,
                            (router, query) -> readAll(router, query.scenario(), query)),
                    new NamedSolver(
                            "on each of two threads at once",
                            2,
                            wayout("", EIGHT, WayoutSolvers::route).prepare())),
            new Workload(
                    "Prepared route under other rules",
                    NONE,
                    64,
                    1,
                    wayout("8-way", EIGHT, WayoutSolvers::route),
                    wayout("king moves", KING, WayoutSolvers::route),
                    new NamedSolver("cutting corners", grid -> {
                        Router router =
                                Router.on(grid, EIGHT).withCorners(Corners.CUT).prepare();
                        return query -> route(router, query);
                    }),
                    new NamedSolver("one cell of mud", grid -> {
                        Cell mud = grid.nearestOpen(new Cell(grid.rows() / 2, grid.cols() / 2))
                                .orElseThrow();
                        return wayout("", EIGHT, WayoutSolvers::route)
                                .prepare()
                                .apply(grid.withCost(mud.row(), mud.col(), 2));
                    })),
            new Workload(
                    "8-way route over terrain",
                    LENGTH,
                    32,
                    1,
                    overTerrain(wayout("Wayout, prepared", EIGHT, WayoutSolvers::route)),
                    overTerrain(unprepared(EIGHT)),
                    overTerrain(flatAStar(EIGHT))),
            new Workload(
                    "8-way route across floors",
                    LENGTH,
                    32,
                    1,
                    acrossFloors(wayout("Wayout, prepared", EIGHT, WayoutSolvers::route)),
                    acrossFloors(unprepared(EIGHT))),
            new Workload(
                    "Any-angle route",
                    LENGTH,
                    32,
                    1,
                    wayout("Wayout, prepared", ANY, WayoutSolvers::route),
                    wayout(
                            "every cell of the path read",
                            ANY,
                            (router, query) -> readAll(router, query.scenario(), query)),
                    unprepared(ANY)),
            new Workload(
                            "Hedge maze, set-up included",
                            LENGTH,
                            64,
                            1,
                            hedge("Wayout", Puzzles::hedgeMaze),
                            hedge("textbook ArrayDeque", NaiveBfs::hedgeMaze))
                    .withMaps("maze:10:1", "maze:100:1", "noise:10:1", "noise:100:1"),
            new Workload(
                            "A 20-step route",
                            NONE,
                            64,
                            1,
                            shortRoute("4-way", FOUR, 0),
                            shortRoute("4-way, 1 threat", FOUR, 1),
                            shortRoute("8-way", EIGHT, 0),
                            shortRoute("8-way, 1 slow threat", EIGHT, 0.5))
                    .withMaps("open:100:1", "open:10000:1"));

    private RouteWorkloads() {}

    private static NamedSolver acrossFloors(NamedSolver namedSolver) {
        return new NamedSolver(namedSolver.name(), grid -> {
            Grid floors = BenchmarkMaps.splitIntoFloors(grid);
            Solver solver = namedSolver.prepare().apply(floors);
            UnaryOperator<Cell> open = cell -> floors.isOpen(cell.row(), cell.col())
                    ? cell
                    : floors.nearestOpen(cell).orElseThrow();
            return query -> solver.solve(new BenchmarkQuery(
                    open.apply(query.start()), query.exits().stream().map(open).toList(), query.threats()));
        });
    }

    private static NamedSolver flatAStar(Moves moves) {
        return new NamedSolver("flat A*", grid -> new BaselineAStar(grid, moves)::route);
    }

    /** Closes the map's border except for one cell. */
    private static NamedSolver hedge(String name, ToIntBiFunction<char[][], Cell> solve) {
        return new NamedSolver(name, grid -> {
            int size = grid.rows();
            char[][] maze = new char[size][size];
            for (int i = 0; i < size * size; i++) {
                boolean border = i < size || i / size == size - 1 || i % size == 0 || i % size == size - 1;
                boolean gap = i / size == 1 && i % size <= 1;
                maze[i / size][i % size] = gap || (!border && grid.isOpen(i / size, i % size)) ? '.' : '+';
            }
            return query -> {
                Cell start = query.start();
                return Result.of(
                        solve.applyAsInt(maze, maze[start.row()][start.col()] == '.' ? start : new Cell(1, 1)));
            };
        });
    }

    private static NamedSolver shortRoute(String name, Moves moves, double threatSpeed) {
        return wayout(name, moves, (router, query) -> {
            int row = 30 + query.start().row() % (router.grid().rows() - 60);
            int col = 30 + query.start().col() % (router.grid().cols() - 60);
            Scenario scenario = Scenario.of(List.of(Exit.at(row + 8, col + (moves == FOUR ? 12 : 20))));
            List<Threat> threats = threatSpeed == 0
                    ? List.of()
                    : List.of(Threat.at(row - 5, col - 5).withSpeed(threatSpeed));
            return length(router.route(scenario.withThreats(threats), new Cell(row, col)));
        });
    }

    private static Result readAll(Router router, Scenario scenario, BenchmarkQuery query) {
        if (!(router.route(scenario, query.start()) instanceof Outcome.Escape escape)) {
            return Result.of(Double.POSITIVE_INFINITY);
        }
        int onMap = 0;
        for (Cell cell : escape.path()) {
            onMap += router.grid().contains(cell.row(), cell.col()) ? 1 : 0;
        }
        return Result.of(onMap > 0 && escape.margin() > 0 ? escape.distance() : Double.NaN);
    }
}
