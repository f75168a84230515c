package dev.wayout;

import static dev.wayout.Oracle.NEVER;
import static dev.wayout.Oracle.cells;
import static dev.wayout.RouteAssertions.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wayout.Outcome.Escape;
import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Heading;
import dev.wayout.model.Moves;
import dev.wayout.model.Threat;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.graph.RoutePath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SurveyPropertiesTest {

    @Test
    void everyCellAgreesWithTheOracleUnderEveryRule() {
        CaseGenerator.check(2000, CaseGenerator::any, SurveyPropertiesTest::assertCells);
    }

    @Test
    void everyCellAgreesWithTheOracleBetweenLinesOfFire() {
        CaseGenerator.check(1500, CaseGenerator::createFireLineCase, SurveyPropertiesTest::assertCells);
        CaseGenerator.check(1000, CaseGenerator::createFireLineCase, SurveyPropertiesTest::assertSteps);
    }

    @Test
    void everyCellAgreesWithTheOracleInBuildings() {
        CaseGenerator.check(1500, CaseGenerator::building, SurveyPropertiesTest::assertCells);
        CaseGenerator.check(700, CaseGenerator::building, SurveyPropertiesTest::assertSteps);
        CaseGenerator.check(300, CaseGenerator::building, SurveyPropertiesTest::assertCensus);
    }

    @Test
    void everyCellAgreesWithTheOracleOnUniformCost() {
        CaseGenerator.check(1000, cases -> cases.plain(Moves.FOUR), SurveyPropertiesTest::assertCells);
    }

    @ParameterizedTest
    @CsvSource({"1, -1e18", "1, 1e15", "1e13, 5"})
    void threatsReachEveryCellWhenAStepIsTooShortToChangeTheTime(double speed, double delay) {
        CaseGenerator.check(150, cases -> cases.plain(Moves.EIGHT), (testCase, cases) -> {
            List<Cell> sources = cases.openCells(testCase.grid(), 3);
            List<Threat> threats = sources.stream()
                    .map(cell -> Threat.of(List.of(cell)).withSpeed(speed).withDelay(delay))
                    .toList();
            Arrival arrival = testCase.router().arrival(testCase.scenario().withThreats(threats));
            for (Cell cell : new Oracle(testCase).distancesTo(sources).keySet()) {
                assertClose(arrival.time(cell.row(), cell.col()), delay, cell);
            }
        });
    }

    private static void assertCells(RoutingCase testCase, CaseGenerator cases) {
        Oracle oracle = new Oracle(testCase);
        Survey survey = testCase.router().survey(testCase.scenario());
        Arrival arrival = testCase.router().arrival(testCase.scenario());
        Map<Cell, Double> distances = oracle.distancesTo(oracle.exitCells());
        Set<Cell> goals = new HashSet<>(oracle.exitCells());
        Map<Cell, Double> leaveBy = oracle.leaveBy();
        Map<Exit, Map<Cell, Double>> fromExit = new HashMap<>();
        for (Cell cell : cells(testCase.grid(), any -> true)) {
            int row = cell.row();
            int col = cell.col();
            double distance = distances.getOrDefault(cell, NEVER);

            assertClose(arrival.time(row, col) - testCase.scenario().startDelay(), oracle.arrival(cell), cell);
            assertClose(survey.distance(row, col), distance, cell);
            assertClose(survey.leaveBy(row, col), leaveBy.getOrDefault(cell, -NEVER), cell);
            assertEquals(distance == NEVER, survey.exit(row, col) == null);
            Cell next = survey.next(row, col);
            if (testCase.scenario().isThreatened() && survey.leaveBy(row, col) <= 0) {
                continue; // GameApiTest checks the steps towards a refuge.
            }
            assertEquals(distance == NEVER || goals.contains(cell), next == null);
            if (next != null) {
                Heading step = survey.step(row, col);
                assertEquals(
                        oracle.neighbours(oracle.usable, cell).contains(next) ? next : null,
                        step == null ? null : after(cell, step));
                double kept = leaveBy.get(next)
                        - oracle.timeFor(oracle.moves(cell, false).get(next));

                kept = Math.min(kept, oracle.stepHazardTime(oracle.usable, cell, next));
                assertClose(Math.min(kept, oracle.arrival(cell)), leaveBy.get(cell), cell);
                Map<Cell, Double> toExit = fromExit.computeIfAbsent(
                        survey.exit(row, col), exit -> oracle.distancesTo(oracle.cellsOf(exit)));
                assertClose(toExit.get(cell), distance, cell);
            }
        }
    }

    @Test
    void leaveByIsPositiveIffRouteEscapesAndStepsAreSafe() {
        CaseGenerator.check(1500, CaseGenerator::any, SurveyPropertiesTest::assertSteps);
    }

    private static void assertSteps(RoutingCase testCase, CaseGenerator cases) {
        Oracle oracle = new Oracle(testCase);
        Router router = testCase.router();
        Survey survey = router.survey(testCase.scenario());
        List<Cell> starts = new ArrayList<>(cases.openCells(oracle.usable, 8));
        cells(oracle.usable, cell -> Math.abs(survey.leaveBy(cell.row(), cell.col())) < 1e-3).stream()
                .limit(8)
                .forEach(starts::add);
        for (Cell start : starts) {
            Outcome routeOutcome = router.route(testCase.scenario(), start);
            assertEquals(routeOutcome instanceof Escape, survey.leaveBy(start.row(), start.col()) > 0, "at " + start);
            if (routeOutcome instanceof Escape) {
                RouteAssertions.assertSafeRoute(oracle, start, (Escape) survey.route(start));
            } else {
                assertEquals(routeOutcome, survey.route(start));
            }
            Cell at = start;
            for (Set<Cell> seen = new HashSet<>(); survey.next(at.row(), at.col()) != null; ) {
                assertTrue(seen.add(at), "the steps form a cycle");
                at = survey.next(at.row(), at.col());
            }
            assertTrue(!(routeOutcome instanceof Escape) || oracle.exitCells().contains(at));
        }
    }

    @Test
    void censusMatchesOracle() {
        CaseGenerator.check(400, CaseGenerator::any, SurveyPropertiesTest::assertCensus);
        CaseGenerator.check(400, CaseGenerator::createFireLineCase, SurveyPropertiesTest::assertCensus);
    }

    /** Under threats, each cell has a search of its own, so only small maps are counted. */
    private static void assertOver(RoutingCase testCase, Oracle oracle, double limit, int actual) {
        Map<Cell, Double> distances = oracle.distancesTo(oracle.exitCells());
        List<Threat> threats = testCase.scenario().threats();
        if (testCase.scenario().isThreatened() && distances.size() > 150) {
            return;
        }
        long over = distances.keySet().stream()
                .filter(cell ->
                        threats.stream().noneMatch(threat -> threat.cells().contains(cell)))
                .mapToDouble(cell -> {
                    double safe = !testCase.scenario().isThreatened()
                            ? NEVER
                            : RouteAssertions.nearest(oracle.safeDistancesFrom(cell), oracle.exitCells());
                    return safe < NEVER ? safe : distances.get(cell);
                })
                .filter(distance -> distance > limit + 1e-8)
                .count();
        assertEquals(over, actual, "over the limit");
    }

    private static void assertCensus(RoutingCase testCase, CaseGenerator cases) {
        Oracle oracle = new Oracle(testCase);
        Census census = testCase.router().survey(testCase.scenario()).census();
        Map<Cell, Double> distances = oracle.distancesTo(oracle.exitCells());
        List<Cell> cutOff = cutOff(oracle);
        List<Cell> caught = caught(oracle);
        assertEquals(distances.size() + cutOff.size(), census.open());
        assertEquals(cutOff.size(), census.cutOff());
        assertEquals(caught.size(), census.caught());
        assertOver(testCase, oracle, 7, census.over(7));
        Survey survey = testCase.router().survey(testCase.scenario());
        Map<String, Integer> serves = new HashMap<>();
        testCase.scenario().exits().forEach(exit -> serves.put(exit.name(), 0));
        distances
                .keySet()
                .forEach(
                        cell -> serves.merge(survey.exit(cell.row(), cell.col()).name(), 1, Integer::sum));
        assertEquals(serves, census.serves());
        cases.openCells(testCase.grid(), 4)
                .forEach(start -> assertShortestPath(oracle, survey, start, distances.getOrDefault(start, NEVER)));
        assertClose(census.farthest().map(Census.Farthest::distance).orElse(-1.0), farthest(oracle), "farthest");
        assertThat(census.cutOffRegions()).containsExactlyInAnyOrderElementsOf(regions(oracle, cutOff));
        assertThat(census.caughtRegions()).containsExactlyInAnyOrderElementsOf(regions(oracle, caught));

        List<Cell> doors = testCase.scenario().exits().stream()
                .flatMap(exit -> exit.cells().stream())
                .toList();
        Set<Cell> indoors = oracle.computeField(testCase.grid(), doors, (from, to) -> true);
        long sealed = cutOff.stream().filter(cell -> !indoors.contains(cell)).count();
        if (testCase.grid().links().isEmpty() && testCase.grid().doors().isEmpty()) {
            CellSet sealedCells =
                    testCase.router().search(testCase.scenario()).area().findSealedCells(testCase.scenario());
            assertEquals(sealed, sealedCells.retainAll(census.cutOff).count());
        }

        for (Census.LinkLoss loss : census.loseEachLink(7)) {
            List<String> closed = Stream.concat(testCase.scenario().closedPassages().stream(), Stream.of(loss.name()))
                    .toList();
            Oracle after = new Oracle(testCase.with(testCase.scenario().withClosedPassages(closed)));
            assertEquals(cutOff(after).size() - cutOff.size(), loss.newlyCutOff());
            assertEquals(
                    caught(after).stream()
                            .filter(cell -> !caught.contains(cell))
                            .count(),
                    loss.newlyCaught());
            assertClose(loss.farthest().map(Census.Farthest::distance).orElse(-1.0), farthest(after), loss);
            assertOver(testCase, after, 7, loss.overLimit());
        }
        assertClose(
                census.leastLeaveBy().map(Census.Deadline::leaveBy).orElse(NEVER),
                oracle.leaveBy().values().stream().reduce(NEVER, Math::min),
                "least leave-by");
        for (Census.Loss loss : census.loseEach(7)) {
            Oracle after = new Oracle(testCase.with(
                    testCase.scenario().withClosed(List.of(loss.exit().name()))));
            Set<Cell> newlyCaught = new HashSet<>(caught(after));
            caught.forEach(newlyCaught::remove);
            assertEquals(cutOff(after).size() - cutOff.size(), loss.newlyCutOff());
            assertEquals(newlyCaught.size(), loss.newlyCaught());
            assertClose(loss.farthest().map(Census.Farthest::distance).orElse(-1.0), farthest(after), loss);
            assertOver(testCase, after, 7, loss.overLimit());
            loss.farthest()
                    .ifPresent(far -> assertClose(
                            after.distancesTo(after.cellsOf(far.exit())).get(far.cell()), far.distance(), loss));
        }
    }

    private static void assertShortestPath(Oracle oracle, Survey survey, Cell start, double distance) {
        List<Cell> path = survey.findShortestPath(start).map(RoutePath::cells).orElse(List.of());
        assertEquals(distance == NEVER, path.isEmpty());
        double walked = 0;
        for (int i = 1; i < path.size(); i++) {
            walked += oracle.moves(path.get(i - 1), false).getOrDefault(path.get(i), NEVER);
        }
        if (!path.isEmpty()) {
            assertEquals(start, path.get(0));
            assertThat(oracle.cellsOf(survey.exit(start.row(), start.col()))).contains(path.get(path.size() - 1));
            assertClose(walked, distance, start);
        }
    }

    /** Each thread starts with a different query, so that they race to initialize the lazy fields. */
    @Test
    void sharedSurveyIsThreadSafe() {
        CaseGenerator.check(60, CaseGenerator::any, (testCase, cases) -> {
            Survey alone = testCase.router().survey(testCase.scenario());
            Survey shared = testCase.router().survey(testCase.scenario());
            List<Cell> starts = cases.openCells(testCase.grid(), 64);
            assertThat(starts.parallelStream()
                            .map(start -> summarize(shared, start))
                            .toList())
                    .isEqualTo(starts.stream()
                            .map(start -> summarize(alone, start))
                            .toList());
        });
    }

    private static List<Object> summarize(Survey survey, Cell cell) {
        int row = cell.row();
        int col = cell.col();
        return Arrays.asList(
                col % 2 == 0 ? survey.exit(row, col) : survey.step(row, col),
                survey.leaveBy(row, col),
                survey.isOver(col % 3, row, col),
                survey.route(cell).toString(),
                survey.census().caught());
    }

    private static double farthest(Oracle oracle) {
        return oracle.distancesTo(oracle.exitCells()).values().stream().reduce(-1.0, Math::max);
    }

    private static List<Cell> cutOff(Oracle oracle) {
        Set<Cell> reached = oracle.distancesTo(oracle.exitCells()).keySet();
        return cells(oracle.usable, cell -> oracle.usable.isOpen(cell.row(), cell.col()) && !reached.contains(cell));
    }

    private static List<Cell> caught(Oracle oracle) {
        Map<Cell, Double> leaveBy = oracle.leaveBy();
        return cells(oracle.usable, cell -> leaveBy.getOrDefault(cell, NEVER) <= 1e-9);
    }

    private static List<Census.Region> regions(Oracle oracle, List<Cell> cells) {
        Set<Cell> left = new HashSet<>(cells);
        Grid grid = Grid.of(oracle.usable.rows(), oracle.usable.cols(), (r, c) -> left.contains(new Cell(r, c)));
        List<Census.Region> regions = new ArrayList<>();
        for (Cell cell : cells) {
            if (left.contains(cell)) {
                Set<Cell> region = oracle.computeField(grid, List.of(cell), (from, to) -> true);
                regions.add(new Census.Region(cell, region.size()));
                left.removeAll(region);
            }
        }
        return regions;
    }

    private static Cell after(Cell cell, Heading step) {
        return new Cell(cell.row() + step.rowStep(), cell.col() + step.colStep());
    }
}
