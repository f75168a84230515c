package dev.wayout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayout.Outcome.Escape;
import dev.wayout.model.Cell;
import dev.wayout.model.Corners;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Moves;
import dev.wayout.model.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.FieldSource;

class RoutePropertiesTest {

    @Test
    void agreesWithTheOracleUnderEveryRule() {
        CaseGenerator.check(3000, CaseGenerator::any, RoutePropertiesTest::assertRoutes);
    }

    @ParameterizedTest
    @EnumSource(names = {"FOUR", "EIGHT"})
    void agreesWithTheOracleOnUniformCost(Moves moves) {
        CaseGenerator.check(1500, cases -> cases.plain(moves), RoutePropertiesTest::assertRoutes);
    }

    @Test
    void agreesWithTheOracleBetweenLinesOfFire() {
        CaseGenerator.check(1500, CaseGenerator::createFireLineCase, RoutePropertiesTest::assertRoutes);
    }

    @Test
    void agreesWithTheOracleInBuildings() {
        CaseGenerator.check(2000, CaseGenerator::building, RoutePropertiesTest::assertRoutes);
    }

    /** Mazes select scalar BFS, under any movement rule if no diagonal step is legal. */
    @ParameterizedTest
    @FieldSource("dev.wayout.CaseGenerator#STEPS")
    void agreesWithTheOracleInMazes(Moves moves) {
        CaseGenerator.check(300, cases -> cases.corridors(moves), RoutePropertiesTest::assertRoutes);
    }

    /** Distant exits enable the detour bound of bit-parallel BFS, and the contraction hierarchy or landmarks. */
    @ParameterizedTest
    @EnumSource(names = {"FOUR", "EIGHT"})
    void agreesWithTheOracleOnLongRoutes(Moves moves) {
        CaseGenerator.check(70, cases -> cases.wide(moves), (testCase, cases) -> {
            Router router = testCase.router().prepare();
            Oracle oracle = new Oracle(testCase);
            for (Cell start : cases.openCells(testCase.grid(), 3)) {
                RouteAssertions.assertBestRoute(oracle, start, router.route(testCase.scenario(), start));
            }
        });
    }

    /** One router answers two scenarios from several starts, to detect stale search state. */
    private static void assertRoutes(RoutingCase first, CaseGenerator cases) {
        Router router = first.router();
        for (RoutingCase testCase :
                List.of(first, first.with(cases.scenario(first.grid(), first.threatGrid(), false)))) {
            Oracle oracle = new Oracle(testCase);
            for (Cell start : cases.openCells(oracle.usable, 2)) {
                RouteAssertions.assertBestRoute(oracle, start, router.route(testCase.scenario(), start));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void routeIsIndependentOfEarlierQueries(Moves moves) {
        CaseGenerator.check(100, cases -> cases.plain(moves), (testCase, cases) -> {
            Router used = testCase.router();
            Router prepared = testCase.router().prepare();
            Router otherPreparedRouter = testCase.router().prepare();
            for (Cell start : cases.openCells(testCase.grid(), 15)) {
                Object fresh = summarize(testCase.router().route(testCase.scenario(), start));
                assertThat(summarize(used.route(testCase.scenario(), start))).isEqualTo(fresh);
                prepared.route(
                        testCase.scenario(), cases.openCells(testCase.grid(), 1).get(0));
                assertThat(summarize(prepared.route(testCase.scenario(), start)))
                        .isEqualTo(summarize(otherPreparedRouter.route(testCase.scenario(), start)));
            }
        });
    }

    @ParameterizedTest
    @EnumSource
    void givesTheSameAnswersWhenSharedByThreads(Moves moves) throws Exception {
        CaseGenerator cases = new CaseGenerator(7);
        Grid grid = Grid.of(90, 130, (row, col) -> (row * 7 + col * col) % 11 > 1);
        Router shared = Router.on(grid, moves);
        List<Callable<Object>> queries = new ArrayList<>();
        List<Object> expected = new ArrayList<>();
        for (Cell start : cases.openCells(grid, 400)) {
            Scenario scenario = cases.scenario(grid, grid, start.col() % 2 == 0);
            queries.add(() -> summarize(shared.route(scenario, start)));
            expected.add(summarize(Router.on(grid, moves).route(scenario, start)));
        }
        ExecutorService threads = Executors.newFixedThreadPool(4);
        List<Object> answers = new ArrayList<>();
        for (Future<Object> answer : threads.invokeAll(queries)) {
            answers.add(answer.get());
        }
        threads.shutdown();
        assertThat(answers).isEqualTo(expected);
    }

    @ParameterizedTest
    @FieldSource("dev.wayout.CaseGenerator#STEPS")
    void hasAtMostTwoLegsOnOpenFloor(Moves moves) {
        Grid floor = Grid.of(37, 150, (row, col) -> true);
        CaseGenerator cases = new CaseGenerator(1);
        for (Corners corners : Corners.values()) {
            Router router = Router.on(floor, moves).withCorners(corners);
            for (Cell start : cases.openCells(floor, 150)) {
                Scenario scenario = Scenario.of(List.of(Exit.of(cases.openCells(floor, 1 + start.col() % 3))));
                assertThat(((Escape) router.route(scenario, start)).legs()).hasSizeLessThan(3);
                assertThat(((Escape) router.survey(scenario).route(start)).legs())
                        .hasSizeLessThan(3);
            }
        }
    }

    private static Object summarize(Outcome outcome) {
        return outcome instanceof Escape escape ? List.of(List.copyOf(escape.path()), escape.margin()) : outcome;
    }
}
