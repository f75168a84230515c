package dev.wayout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayout.model.Cell;
import dev.wayout.model.Moves;
import dev.wayout.search.ScenarioSearch;
import dev.wayout.search.algorithm.OneToManyAlgorithm;
import dev.wayout.search.algorithm.Query;
import dev.wayout.search.algorithm.RoutingAlgorithm;
import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.selector.AlgorithmSelector;
import dev.wayout.search.solver.ScalarField;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Compares each algorithm with the oracle on every case that it supports, even if it would not be selected. */
class RoutingAlgorithmTest {
    private final Map<String, Integer> supportedCounts = new TreeMap<>();

    @Test
    void everyAlgorithmMatchesOracleOnSupportedQueries() {
        CaseGenerator.check(500, CaseGenerator::any, this::checkAll);
        CaseGenerator.check(200, CaseGenerator::createFireLineCase, this::checkAll);
        CaseGenerator.check(300, CaseGenerator::building, this::checkAll);
        for (Moves moves : List.of(Moves.FOUR, Moves.EIGHT)) {
            CaseGenerator.check(250, cases -> cases.plain(moves), this::checkAll);
            CaseGenerator.check(250, cases -> cases.corridors(moves), this::checkAll);
            CaseGenerator.check(15, cases -> cases.wide(moves), this::checkAll);
        }
        assertThat(supportedCounts)
                .hasSize(12)
                .allSatisfy((algorithmAndMethod, count) -> assertThat(count).isGreaterThan(100));
    }

    @Test
    void equalThreatGridEnablesTwoColourBfs() {
        AsciiMap map = new AsciiMap("S...E..*");
        ScenarioSearch search = Router.on(map.grid()).withThreatGrid(map.grid()).search(map.scenario(1, 0));
        assertThat(search.scenario().hazard().getEqualSpeedThreats()).isNotNull();
    }

    @Test
    void retainedEscapeReleasesSelectorAndComputesMargin() {
        AsciiMap map = new AsciiMap("S.E....*");
        Router router = Router.on(map.grid());
        Outcome.Escape escape = (Outcome.Escape) router.route(map.scenario(0.5, 0), map.start());
        WeakReference<AlgorithmSelector> selector =
                new WeakReference<>(router.search(map.scenario()).selector());
        router = null;
        System.gc();
        assertThat(selector.get()).isNull();
        assertThat(escape.margin()).isEqualTo(8);
    }

    private void checkAll(RoutingCase testCase, CaseGenerator cases) {
        Oracle oracle = new Oracle(testCase);
        ScenarioSearch search = testCase.router().search(testCase.scenario());
        if (search.scenario().goals().isEmpty() || oracle.usable.openCount() == 0) {
            return;
        }
        Cell start = cases.openCells(oracle.usable, 1).get(0);
        if (start.col() % 2 == 0) {
            search.selector().prepare();
        }
        for (RoutingAlgorithm algorithm : search.selector().algorithms()) {
            Query query = search.scenario().createQuery(testCase.grid().index(start.row(), start.col()));
            if (algorithm.supportsQuery(query)) {
                countCall(algorithm, "findPath");
                RouteAssertions.assertBestRoute(
                        oracle,
                        start,
                        OutcomeFactory.create(search, testCase.scenario(), start, from -> algorithm.findPath(query)));
            }
            if (algorithm instanceof OneToManyAlgorithm oneToMany) {
                if (algorithm.supportsQuery(query)) {
                    countCall(algorithm, "visitGoals");
                    checkVisitedGoals(oracle, start, oneToMany, query);
                }
                if (algorithm.supportsQuery(query.withoutHazard())) {
                    countCall(algorithm, "computeDistances");
                    checkField(oracle, oneToMany.computeDistances(query.goals(), ArrayRecycler.NONE));
                }
            }
        }
    }

    private void countCall(RoutingAlgorithm algorithm, String method) {
        supportedCounts.merge(algorithm.getClass().getSimpleName() + " " + method, 1, Integer::sum);
    }

    private static void checkVisitedGoals(Oracle oracle, Cell start, OneToManyAlgorithm algorithm, Query query) {
        Map<Cell, Double> safe = oracle.safeDistancesFrom(start);
        double nearest = RouteAssertions.nearest(safe, oracle.exitCells());
        for (double maxExtraSteps : new double[] {Oracle.NEVER, 3}) {
            Map<Cell, Double> reached = new HashMap<>();
            algorithm.visitGoals(
                    query, maxExtraSteps, (goal, distance) -> reached.put(oracle.usable.cell(goal), distance));
            for (Cell goal : oracle.exitCells()) {
                double expected = safe.getOrDefault(goal, Oracle.NEVER);
                if (reached.containsKey(goal)
                        || expected
                                < nearest
                                        + maxExtraSteps
                                                * oracle.usable.cellSize().orElse(1)
                                        - 1e-6) {
                    RouteAssertions.assertClose(reached.getOrDefault(goal, Oracle.NEVER), expected, goal);
                }
            }
        }
    }

    private static void checkField(Oracle oracle, ScalarField field) {
        Map<Cell, Double> distances = oracle.distancesTo(oracle.exitCells());
        for (Cell cell : Oracle.cells(oracle.usable, any -> true)) {
            RouteAssertions.assertClose(
                    field.at(cell.row(), cell.col()), distances.getOrDefault(cell, Oracle.NEVER), cell);
        }
    }
}
