package dev.wayout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Moves;
import dev.wayout.model.Scenario;
import dev.wayout.model.Threat;
import dev.wayout.search.ScenarioSearch;
import dev.wayout.search.algorithm.RoutingAlgorithm;
import dev.wayout.search.anyangle.VisibilityGraph;
import dev.wayout.search.ch.CHAlgorithm;
import dev.wayout.search.ch.ContractionHierarchy;
import dev.wayout.search.ch.Roadmap;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.jps.SubgoalGraph;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares prepared routers with the oracles, for every size of the uncontracted core and after edits. */
class PreprocessingTest {
    private static final int SCALE = Integer.getInteger("wayout.seeds", 1);
    private static final long[] EDGE_SCAN_BUDGETS = {0, 3000, 100_000, Long.MAX_VALUE};

    @Test
    void hierarchyOverSubgoalGraphIsOptimalUnderEveryRule() {
        CaseGenerator.check(1500 * SCALE, PreprocessingTest::inSteps, PreprocessingTest::checkSubgoals);
    }

    @Test
    void hierarchyOverVisibilityGraphIsExact() {
        CaseGenerator.check(900 * SCALE, PreprocessingTest::createUniformAnyAngleCase, (testCase, cases) -> {
            Oracle oracle = new Oracle(testCase);
            Survey exact = testCase.router().survey(testCase.scenario());
            queryHierarchy(testCase, cases, VisibilityGraph::new, (start, outcome) -> {
                RouteAssertions.assertClose(distanceOf(outcome), exact.distance(start.row(), start.col()), start);
                if (outcome instanceof Outcome.Escape escape) {
                    AnyAngleAssertions.assertValidPath(oracle, start, escape);
                }
            });
        });
    }

    @Test
    void inheritedPreprocessingMatchesNewRouter() {
        int[] inherited = {0};
        CaseGenerator.check(
                150 * SCALE,
                cases -> cases.nextInt(4) == 0 ? createUniformAnyAngleCase(cases) : withoutThreats(cases.game(), cases),
                (first, cases) -> {
                    Router router = Router.on(first.grid(), first.moves())
                            .withCorners(first.corners())
                            .prepare();
                    for (int edit = 0; edit < 10; edit++) {
                        Grid grid = router.grid();
                        Cell cell = cases.cellOf(grid);
                        router = router.withGrid(
                                switch (cases.nextInt(first.moves() == Moves.ANY ? 8 : 12)) {
                                    case 0 -> grid.withOpen(cell.row(), cell.col(), true);
                                    case 1 -> first.grid();
                                    case 8, 9 -> grid.withCost(cell.row(), cell.col(), 1 + cases.nextInt(4));
                                    case 10, 11 -> cases.fence(grid);
                                    default -> grid.withOpen(cell.row(), cell.col(), false);
                                });
                        List<Cell> cells = cases.openCells(router.grid(), 3);
                        if (cells.isEmpty()) {
                            return;
                        }
                        Scenario scenario = Scenario.of(List.of(Exit.of(cells.subList(0, 1))));
                        RoutingCase testCase = first.on(router.grid()).with(scenario);
                        ScenarioSearch search = router.search(scenario);
                        RoutingAlgorithm algorithm =
                                search.selector().algorithms().get(0);
                        inherited[0] += algorithm instanceof CHAlgorithm ? 1 : 0;
                        for (Cell start : cells.subList(1, 3)) {
                            Outcome outcome = algorithm instanceof CHAlgorithm
                                    ? OutcomeFactory.create(
                                            search,
                                            scenario,
                                            start,
                                            from -> algorithm.findPath(
                                                    search.scenario().createQuery(from)))
                                    : router.route(scenario, start);
                            if (testCase.moves() != Moves.ANY) {
                                RouteAssertions.assertBestRoute(new Oracle(testCase), start, outcome);
                            } else {
                                RouteAssertions.assertClose(
                                        distanceOf(outcome),
                                        distanceOf(testCase.router().route(scenario, start)),
                                        start);
                            }
                        }
                    }
                });
        assertThat(inherited[0]).isGreaterThan(300);
    }

    @Test
    void preparedAnyAngleRouterAvoidsThreats() {
        CaseGenerator.check(200 * SCALE, CaseGenerator::createAnyAngleCase, (testCase, cases) -> {
            Router prepared = testCase.router().prepare();
            Oracle rules = new Oracle(testCase, prepared.arrival(testCase.scenario()));
            for (Cell start : cases.openCells(testCase.grid(), testCase.hasClearance() ? 0 : 3)) {
                if (prepared.route(testCase.scenario(), start) instanceof Outcome.Escape escape) {
                    AnyAngleAssertions.assertValidPath(rules, start, escape);
                } else {
                    assertEquals(
                            testCase.router().route(testCase.scenario(), start),
                            prepared.route(testCase.scenario(), start));
                }
            }
        });
    }

    private static void queryHierarchy(
            RoutingCase testCase,
            CaseGenerator cases,
            Function<GridGraph, Roadmap> roadmapFactory,
            BiConsumer<Cell, Outcome> check) {
        ScenarioSearch search = testCase.router().search(testCase.scenario());
        GridGraph graph = search.selector().graph;
        ContractionHierarchy hierarchy = ContractionHierarchy.of(
                graph,
                roadmapFactory.apply(graph),
                Integer.MAX_VALUE,
                EDGE_SCAN_BUDGETS[cases.nextInt(EDGE_SCAN_BUDGETS.length)]);
        for (Cell start : cases.openCells(testCase.grid(), 4)) {
            check.accept(
                    start,
                    OutcomeFactory.create(
                            search,
                            testCase.scenario(),
                            start,
                            from -> hierarchy.findPath(from, search.scenario().goals().cells)));
        }
    }

    /** With no threat, no clearance and no one-way link. */
    private static RoutingCase withoutThreats(RoutingCase testCase, CaseGenerator cases) {
        Grid grid = testCase.grid()
                .withLinks(testCase.grid().links().stream()
                        .filter(link -> !link.isOneWay())
                        .toList());
        List<Exit> exits = cases.openCells(grid, 1 + cases.nextInt(3)).stream()
                .map(cell -> Exit.of(List.of(cell)))
                .toList();
        return new RoutingCase(grid, grid, testCase.moves(), testCase.corners(), 0, Scenario.of(exits));
    }

    private static RoutingCase createUniformAnyAngleCase(CaseGenerator cases) {
        RoutingCase testCase = withoutThreats(
                switch (cases.nextInt(4)) {
                    case 0 -> cases.building();
                    case 1 -> cases.any();
                    default -> cases.createAnyAngleCase();
                },
                cases);
        return testCase.on(testCase.grid().withCosts((row, col) -> 1)).anyAngle();
    }

    private static double distanceOf(Outcome outcome) {
        return outcome instanceof Outcome.Escape escape ? escape.distance() : Oracle.NEVER;
    }

    /** In the first case a core component has fewer nodes than landmarks. In the second, the nearest core entry is not on the shortest path. */
    @ParameterizedTest
    @ValueSource(ints = {2885, 10207})
    void searchesUncontractedCore(int seed) {
        CaseGenerator cases = new CaseGenerator(seed);
        checkSubgoals(inSteps(cases), cases);
    }

    private static RoutingCase inSteps(CaseGenerator cases) {
        return withoutThreats(cases.nextInt(4) == 0 ? cases.building() : cases.any(), cases);
    }

    private static void checkSubgoals(RoutingCase testCase, CaseGenerator cases) {
        Oracle oracle = new Oracle(testCase);
        queryHierarchy(
                testCase,
                cases,
                SubgoalGraph::new,
                (start, outcome) -> RouteAssertions.assertBestRoute(oracle, start, outcome));
    }

    @Test
    void matchesUnpreparedRouteOnOpenFloor() {
        Grid floor = Grid.of(25, 118, (row, col) -> true);
        Scenario scenario = Scenario.of(List.of(Exit.at(8, 67)))
                .withThreats(List.of(Threat.at(16, 24).withSpeed(0.4)));
        for (Moves moves : List.of(Moves.EIGHT, Moves.KING)) {
            Outcome plain = Router.on(floor, moves).route(scenario, new Cell(1, 8));
            Outcome prepared = Router.on(floor, moves).prepare().route(scenario, new Cell(1, 8));
            assertEquals(((Outcome.Escape) plain).waypoints(), ((Outcome.Escape) prepared).waypoints());
        }
    }
}
