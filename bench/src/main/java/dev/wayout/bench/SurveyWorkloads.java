package dev.wayout.bench;

import static dev.wayout.bench.WayoutSolvers.firstQuery;
import static dev.wayout.bench.WayoutSolvers.length;
import static dev.wayout.bench.WayoutSolvers.overTerrain;
import static dev.wayout.bench.WayoutSolvers.unprepared;
import static dev.wayout.bench.WayoutSolvers.wayout;
import static dev.wayout.bench.Workload.AgreementMode.EVERY_CELL;
import static dev.wayout.bench.Workload.AgreementMode.LENGTH;
import static dev.wayout.bench.Workload.AgreementMode.NONE;
import static dev.wayout.model.Moves.ANY;
import static dev.wayout.model.Moves.EIGHT;
import static dev.wayout.model.Moves.FOUR;
import static dev.wayout.model.Moves.KING;

import com.github.tommyettinger.gand.utils.GridMetric;
import dev.wayout.Router;
import dev.wayout.Survey;
import dev.wayout.bench.Workload.NamedSolver;
import dev.wayout.bench.baseline.BaselineBfs;
import dev.wayout.bench.baseline.BaselineDijkstra;
import dev.wayout.bench.baseline.GandAdapter;
import dev.wayout.bench.baseline.JGraphTAdapter;
import dev.wayout.bench.solver.BenchmarkQuery;
import dev.wayout.bench.solver.Solver;
import dev.wayout.bench.solver.Solver.Result;
import dev.wayout.model.Cell;
import dev.wayout.model.Scenario;
import dev.wayout.model.Threat;
import java.util.List;
import java.util.stream.IntStream;

/** Whole-map workloads. */
final class SurveyWorkloads {

    private static final NamedSolver BFS_SURVEY = new NamedSolver("flat BFS", grid -> new BaselineBfs(grid)::survey);
    private static final NamedSolver SURVEY_4 = unprepared("Wayout", FOUR, SurveyWorkloads::survey);
    private static final NamedSolver SURVEY_8 = unprepared("Wayout", EIGHT, SurveyWorkloads::survey);

    private static final NamedSolver SURVEY_ANY = unprepared("any-angle", ANY, SurveyWorkloads::survey);
    private static final NamedSolver BUCKETS =
            new NamedSolver("8-way bucket queue", grid -> new BaselineDijkstra(grid)::survey);

    static final List<Workload> ALL = List.of(
            new Workload(
                    "4-way survey from 8 exits",
                    EVERY_CELL,
                    4,
                    8,
                    SURVEY_4,
                    BFS_SURVEY,
                    new NamedSolver("flat BFS without branches", grid -> new BaselineBfs(grid)::surveyWithoutBranches),
                    new NamedSolver("gand", grid -> new GandAdapter(grid, GridMetric.MANHATTAN)::survey),
                    new NamedSolver("JGraphT", grid -> new JGraphTAdapter(grid)::survey)),
            new Workload(
                    "4-way survey, then every cell read",
                    LENGTH,
                    4,
                    8,
                    inBulk(),
                    summed(SURVEY_4, "Wayout, cell by cell"),
                    summed(BFS_SURVEY, "flat BFS")),
            new Workload(
                    "8-way survey from 8 exits",
                    EVERY_CELL,
                    4,
                    8,
                    SURVEY_8,
                    BUCKETS,
                    new NamedSolver("gand", grid -> new GandAdapter(grid, GridMetric.EUCLIDEAN)::survey)),
            new Workload("8-way survey over terrain", EVERY_CELL, 4, 8, overTerrain(SURVEY_8), overTerrain(BUCKETS)),
            new Workload(
                    "Any-angle survey from 1 cell",
                    NONE,
                    4,
                    1,
                    BUCKETS,
                    SURVEY_ANY,
                    summed(SURVEY_ANY, "any-angle, every cell read"),
                    new NamedSolver(
                            "any-angle survey, on a new router", grid -> query -> survey(Router.on(grid, ANY), query)),
                    firstQuery(ANY)),
            new Workload(
                    "Any-angle survey from 8 exits 20 cells wide",
                    NONE,
                    4,
                    8,
                    widened(BUCKETS),
                    widened(SURVEY_ANY),
                    widened(summed(SURVEY_ANY, "any-angle, every cell read")),
                    new NamedSolver(
                            "any-angle, over terrain",
                            grid -> widened(SURVEY_ANY).prepare().apply(BenchmarkMaps.withTerrainPatches(grid))),
                    widened(wayout(
                            "any-angle leave-by, slow threats",
                            ANY,
                            (router, query) ->
                                    Result.of(router.survey(query.scenario(0.3)).leaveBy(0, 0))))),
            new Workload(
                    "Other work with 8 moves",
                    NONE,
                    4,
                    8,
                    wayout("plain survey", EIGHT, SurveyWorkloads::survey),
                    wayout("king moves", KING, SurveyWorkloads::survey),
                    new NamedSolver(
                            "clearance 3, on a new router",
                            grid -> query -> survey(Router.on(grid, EIGHT).withClearance(3), query)),
                    wayout(
                            "route past slow threats",
                            EIGHT,
                            (router, query) -> length(router.route(query.scenario(0.3), query.start()))),
                    wayout(
                            "leave-by, slow threats",
                            EIGHT,
                            (router, query) ->
                                    Result.of(router.survey(query.scenario(0.3)).leaveBy(0, 0))),
                    wayout(
                            "nearest exit of every cell",
                            EIGHT,
                            (router, query) ->
                                    Result.of(router.survey(query.scenario()).exit(0, 0) == null ? 0 : 1)),
                    wayout(
                            "lose-each",
                            EIGHT,
                            (router, query) -> Result.of(router.survey(query.scenario())
                                    .census()
                                    .loseEach()
                                    .size()))),
            new Workload(
                    "Many exits and threats, with 8 moves",
                    NONE,
                    4,
                    1000,
                    wayout("plain survey from 8 exits", EIGHT, (router, query) -> survey(router, first(8, query))),
                    wayout(
                            "risk with 100 exits",
                            EIGHT,
                            (router, query) ->
                                    Result.of(router.risk(first(100, query).scenario(), query.start())
                                            .escapeProbability())),
                    wayout("arrival of 1 threat", EIGHT, (router, query) -> arrival(router, first(1, query))),
                    wayout("arrival of 1000 threats with 1000 delays", EIGHT, SurveyWorkloads::arrival)));

    private SurveyWorkloads() {}

    private static NamedSolver inBulk() {
        return summed(
                new NamedSolver("", grid -> {
                    Router router = Router.on(grid, FOUR);
                    double[] distances = new double[grid.rows() * grid.cols()];
                    Survey[] last = {router.survey(Scenario.of(List.of()))};
                    return query -> {
                        last[0] = router.resurvey(query.scenario(), last[0]);
                        last[0].distances(distances);
                        return (row, col) -> distances[row * grid.cols() + col];
                    };
                }),
                "Wayout, in bulk");
    }

    /** Each exit also gets the open cells among the next 19 to its east or, alternately, to its south. */
    private static NamedSolver widened(NamedSolver namedSolver) {
        return new NamedSolver(namedSolver.name(), grid -> {
            Solver solver = namedSolver.prepare().apply(grid);
            return query -> {
                List<Cell> cells = IntStream.range(0, 20 * query.exits().size())
                        .mapToObj(i -> {
                            Cell first = query.exits().get(i / 20);
                            return i / 20 % 2 == 0
                                    ? new Cell(first.row(), first.col() + i % 20)
                                    : new Cell(first.row() + i % 20, first.col());
                        })
                        .filter(cell -> grid.isOpen(cell.row(), cell.col()))
                        .toList();
                return solver.solve(new BenchmarkQuery(query.start(), cells, query.threats()));
            };
        });
    }

    private static NamedSolver summed(NamedSolver namedSolver, String name) {
        return new NamedSolver(name, grid -> {
            Solver solver = namedSolver.prepare().apply(grid);
            return query -> {
                Result field = solver.solve(query);
                double sum = 0;
                for (int row = 0; row < grid.rows(); row++) {
                    for (int col = 0; col < grid.cols(); col++) {
                        double distance = field.at(row, col);
                        sum += distance < Double.POSITIVE_INFINITY ? distance : 0;
                    }
                }
                return Result.of(sum);
            };
        });
    }

    private static BenchmarkQuery first(int exits, BenchmarkQuery query) {
        return new BenchmarkQuery(query.start(), query.exits().subList(0, exits), query.threats());
    }

    /** The exits' cells serve as threats, each with a delay of its own. */
    private static Result arrival(Router router, BenchmarkQuery query) {
        List<Threat> threats = IntStream.range(0, query.exits().size())
                .mapToObj(i -> Threat.of(query.exits().subList(i, i + 1)).withDelay(i * 0.137))
                .toList();
        return router.arrival(Scenario.of(List.of()).withThreats(threats))::time;
    }

    private static Result survey(Router router, BenchmarkQuery query) {
        Survey survey = router.survey(query.scenario());
        return survey::distance;
    }
}
