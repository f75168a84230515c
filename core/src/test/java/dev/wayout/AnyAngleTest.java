package dev.wayout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.wayout.Outcome.Escape;
import dev.wayout.model.Cell;
import dev.wayout.model.Check;
import dev.wayout.model.Corners;
import dev.wayout.model.Door;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Link;
import dev.wayout.model.Moves;
import dev.wayout.model.Scenario;
import dev.wayout.model.Threat;
import dev.wayout.model.Waypoint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AnyAngleTest {
    private static final double NEVER = Oracle.NEVER;
    private static final int SCALE = Integer.getInteger("wayout.seeds", 1);

    @Test
    void uniformCostDistancesMatchVisibilityGraph() {
        CaseGenerator.check(2000 * SCALE, CaseGenerator::createAnyAngleCase, AnyAngleTest::checkDistances);
        CaseGenerator.check(400 * SCALE, AnyAngleTest::createUniformCostBuilding, AnyAngleTest::checkDistances);
    }

    @Test
    void threatArrivalTimesAreExact() {
        CaseGenerator.check(400 * SCALE, CaseGenerator::createAnyAngleCase, AnyAngleTest::checkArrival);
        CaseGenerator.check(200 * SCALE, AnyAngleTest::createUniformCostBuilding, AnyAngleTest::checkArrival);
    }

    @Test
    void routesWithTerrainAndThreatsAreValidAndNoLongerThanEightWay() {
        CaseGenerator.check(500 * SCALE, CaseGenerator::createAnyAngleCase, AnyAngleTest::checkGuarantees);
        CaseGenerator.check(120 * SCALE, cases -> cases.any().anyAngle(), AnyAngleTest::checkGuarantees);
        CaseGenerator.check(400 * SCALE, cases -> cases.createFireLineCase().anyAngle(), AnyAngleTest::checkGuarantees);
        CaseGenerator.check(400 * SCALE, cases -> cases.building().anyAngle(), AnyAngleTest::checkGuarantees);
    }

    @Test
    void closureAnalysisMatchesClosingEachExitOrLink() {
        CaseGenerator.check(200 * SCALE, CaseGenerator::createAnyAngleCase, AnyAngleTest::checkLosses);
        CaseGenerator.check(200 * SCALE, AnyAngleTest::createUniformCostBuilding, AnyAngleTest::checkLosses);
    }

    @Test
    void arrivalBeyondDoorIsTightLowerBound() {
        CaseGenerator.check(150 * SCALE, cases -> cases.building().anyAngle(), (testCase, cases) -> {
            if (testCase.grid().doors().isEmpty() || testCase.grid().cols() > 20) {
                return;
            }
            Door door = testCase.grid().doors().get(0);
            Grid grid = testCase.grid()
                    .withLinks(List.of())
                    .withDoors(List.of(door))
                    .withCellSize(1);
            Cell source = cases.openCells(grid, 1).get(0);
            Scenario fire = Scenario.of(List.of()).withThreats(List.of(Threat.of(List.of(source))));
            Arrival arrival = Router.on(grid).arrival(fire);
            Arrival arrivalWithoutDoors = Router.on(grid.withDoors(List.of())).arrival(fire);
            ToDoubleBiFunction<Cell, Cell> wait =
                    (from, to) -> door.cells().contains(to) && !door.cells().contains(from) ? door.holds() : 0;
            new VisibilityGraphOracle(grid, 4)
                    .distancesViaAllCells(source, cell -> 1, wait)
                    .forEach((cell, real) -> {
                        double time = arrival.time(cell.row(), cell.col());
                        assertThat(time)
                                .as("at %s", cell)
                                .isBetween(arrivalWithoutDoors.time(cell.row(), cell.col()) - 1e-9, real + 1e-9);
                    });
        });
        Grid hall = Grid.of(9, 15, (row, col) -> col != 7 || (row > 2 && row < 7));
        List<Cell> doorCells =
                Oracle.openCells(hall).stream().filter(cell -> cell.col() == 7).toList();
        for (double holds : new double[] {0.2, 0.6, 30}) {
            for (Cell source : Oracle.cells(hall, cell -> cell.col() < 7)) {
                Scenario fire = Scenario.of(List.of()).withThreats(List.of(Threat.of(List.of(source))));
                Arrival arrivalWithDoor = Router.on(hall.withDoors(List.of(new Door("D", doorCells, holds))), Moves.ANY)
                        .arrival(fire);
                Arrival free = Router.on(hall, Moves.ANY).arrival(fire);
                for (Cell cell : Oracle.openCells(hall)) {
                    double exact = free.time(cell.row(), cell.col()) + (cell.col() < 7 ? 0 : holds);
                    assertThat(arrivalWithDoor.time(cell.row(), cell.col()))
                            .isBetween(exact - (cell.col() < 7 ? 1e-9 : 0.5 + 1e-9), exact + 1e-9);
                }
            }
        }
    }

    @Test
    void refractionIsWithinOnePercentOfSnellsLaw() {
        for (double cost : new double[] {1.01, 1.5, 3, 10, 1000}) {
            Router router = Router.on(
                    Grid.of(60, 90, (row, col) -> true).withCosts((row, col) -> row < 30 ? 1 : cost), Moves.ANY);
            Scenario scenario = Scenario.of(List.of(Exit.at(4, 3)));
            Survey survey = router.survey(scenario);
            for (Cell start :
                    Oracle.cells(router.grid(), cell -> cell.row() >= 30 && (cell.row() * 90 + cell.col()) % 97 == 0)) {
                double best = IntStream.range(0, 9000)
                        .mapToDouble(i -> Math.hypot(25.5, i / 100.0 - 3)
                                + cost * Math.hypot(start.row() - 29.5, i / 100.0 - start.col()))
                        .min()
                        .orElseThrow();
                Escape escape = (Escape) router.route(scenario, start);
                assertThat(escape.distance()).isBetween(best * (1 - 1e-6), best * 1.01);
                assertThat(escape.legs()).hasSizeLessThanOrEqualTo(4);
                assertThat(survey.distance(start.row(), start.col())).isBetween(best * (1 - 1e-6), best * 1.01);
            }
        }
    }

    @Test
    void terrainErrorIsWithinTwoPercentAndOneCell() {
        for (int seed = 0; seed < 12 * SCALE; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            double maximum = new double[] {1.01, 1.5, 3, 5}[seed % 4];
            int patch = 1 + seed % 3;
            double[] costs = random.doubles(1600, 1, maximum).toArray();
            Grid grid = Grid.of(14, 40, (row, col) -> col == 0 || random.nextInt(12) > 0)
                    .withCosts((row, col) -> costs[row / patch * 40 + col / patch]);
            Survey survey = Router.on(grid, Moves.ANY).survey(Scenario.of(List.of(Exit.at(3, 0))));
            new VisibilityGraphOracle(grid, 6)
                    .distancesViaAllCells(new Cell(3, 0), cell -> grid.cost(cell.row(), cell.col()), (from, to) -> 0)
                    .forEach((cell, best) ->
                            assertThat(survey.distance(cell.row(), cell.col())).isLessThanOrEqualTo(1.02 * best + 1));
        }
    }

    @Test
    void segmentTouchesWallsButDoesNotCrossPinchPoint() {
        AsciiMap cornerMap = new AsciiMap("""
                S#E
                ...
                """);
        Escape escape = (Escape) cornerMap.route(Moves.ANY, cornerMap.scenario());
        assertThat(escape.waypoints())
                .containsExactly(
                        new Waypoint(0, 0), new Waypoint(0.5, 0.5), new Waypoint(0.5, 1.5), new Waypoint(0, 2));
        assertThat(escape.path()).containsExactly(new Cell(0, 0), new Cell(1, 1), new Cell(0, 2));
        assertThat(escape.legs()).extracting(Outcome.Leg::bearing).containsExactly(135.0, 90.0, 45.0);
        AsciiMap pinchMap = new AsciiMap("""
                S#
                #E
                """);
        assertThat(pinchMap.route(Moves.ANY, pinchMap.scenario()))
                .isEqualTo(new Outcome.NoEscape(Outcome.NoEscape.Reason.CUT_OFF));
    }

    @Test
    void isDefaultWithCellSizeUnlessCornerRuleIsSet() {
        Grid plan = Grid.of(2, 2, (row, col) -> true).withCellSize(0.1);
        assertThat(Router.on(plan).withClearance(0.05).moves()).isEqualTo(Moves.ANY);
        assertThat(Router.on(plan)
                        .withClearance(0.05)
                        .withCorners(Corners.AVOID)
                        .moves())
                .isEqualTo(Moves.EIGHT);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Router.on(plan, Moves.ANY).withCorners(Corners.SQUEEZE));
    }

    @Test
    void detourPassesThreatLikeWallOnEitherSide() {
        for (String map : List.of("S.*.E\n.....", ".....\nS.*.E", "S.\n..\n*.\n..\nE.", ".S\n..\n.*\n..\n.E")) {
            AsciiMap asciiMap = new AsciiMap(map);
            RouteAssertions.assertClose(
                    distance(asciiMap.route(Moves.ANY, asciiMap.scenario(0, 0))), 2 * Math.hypot(1.5, 0.5) + 1, map);
        }
    }

    @Test
    void harmlessThreatPutsNoCellOverLimit() {
        Scenario scenario = Scenario.of(List.of(Exit.at(0, 0)))
                .withThreats(List.of(Threat.at(0, 199).withSpeed(0.001)));
        Survey survey =
                Router.on(Grid.of(30, 200, (row, col) -> true), Moves.ANY).survey(scenario);
        assertThat(survey.check(Check.within(Math.hypot(29, 199))).passed()).isTrue();
        assertThat(survey.census().over(Math.hypot(29, 199) - 0.01)).isEqualTo(1);
    }

    @Test
    void threatWithLargeNegativeDelayRespectsCorners() {
        CaseGenerator.check(200, CaseGenerator::createAnyAngleCase, (testCase, cases) -> {
            List<Threat> fire = cases.openCells(testCase.grid(), 1).stream()
                    .map(cell -> Threat.of(List.of(cell)))
                    .toList();
            Arrival now = testCase.router().arrival(testCase.scenario().withThreats(fire));
            Arrival early = testCase.router()
                    .arrival(testCase.scenario()
                            .withThreats(fire.stream()
                                    .map(threat -> threat.withDelay(-1e18))
                                    .toList()));
            Oracle.openCells(testCase.grid())
                    .forEach(cell -> assertThat(early.time(cell.row(), cell.col()) < 0)
                            .isEqualTo(now.time(cell.row(), cell.col()) < NEVER));
        });
    }

    private static RoutingCase createUniformCostBuilding(CaseGenerator cases) {
        RoutingCase testCase = cases.building();
        Grid grid = testCase.grid().withCosts((row, col) -> 1).withDoors(List.of());
        return grid.cols() > 20
                ? createUniformCostBuilding(cases)
                : new RoutingCase(
                        grid,
                        grid,
                        Moves.ANY,
                        Corners.AVOID,
                        0,
                        Scenario.of(testCase.scenario().exits())
                                .withThreats(testCase.scenario().threats()));
    }

    private static void checkDistances(RoutingCase threatened, CaseGenerator cases) {
        RoutingCase testCase = threatened.with(threatened.scenario().withThreats(List.of()));
        Oracle rules = new Oracle(testCase);
        double size = testCase.grid().cellSize().orElse(1);
        Map<Cell, Double> exits =
                rules.exitCells().stream().collect(Collectors.toMap(cell -> cell, cell -> 0.0, Math::min));
        Map<Cell, Double> exact =
                new VisibilityGraphOracle(rules.usable, 2).distances(exits, linkEdges(testCase.grid(), false));
        Router router = testCase.router();
        Survey survey = router.survey(testCase.scenario());
        exact.forEach((cell, cells) ->
                RouteAssertions.assertClose(survey.distance(cell.row(), cell.col()), cells * size, cell));
        for (Cell start : cases.openCells(rules.usable, 3)) {
            double expected = exact.get(start) * size;
            for (Outcome outcome : List.of(router.route(testCase.scenario(), start), survey.route(start))) {
                RouteAssertions.assertClose(distance(outcome), expected, start);
                if (outcome instanceof Escape escape) {
                    AnyAngleAssertions.assertValidPath(rules, start, escape);
                }
            }
            if (survey.route(start) instanceof Escape escape) {
                assertThat(survey.exit(start.row(), start.col())).isEqualTo(escape.exit());
                checkSteps(rules, survey, start);
            }
            RouteAssertions.assertClose(
                    router.risk(testCase.scenario(), start).exits().stream()
                            .mapToDouble(Risk.Option::distance)
                            .min()
                            .orElse(NEVER),
                    expected,
                    "risk");
        }
    }

    private static void checkArrival(RoutingCase testCase, CaseGenerator unused) {
        Map<Cell, Double> first = new HashMap<>();
        for (Threat threat : testCase.scenario().threats()) {
            double timePerCell = testCase.grid().cellSize().orElse(1)
                    / threat.speed().orElse(testCase.scenario().speed());
            Map<Cell, Double> sources =
                    threat.cells().stream().collect(Collectors.toMap(cell -> cell, cell -> 0.0, Math::min));
            (timePerCell == NEVER
                            ? sources
                            : new VisibilityGraphOracle(testCase.grid(), 2)
                                    .distances(sources, linkEdges(testCase.grid(), true)))
                    .forEach((cell, cells) ->
                            first.merge(cell, threat.delay() + (cells == 0 ? 0 : cells * timePerCell), Math::min));
        }
        Arrival arrival = testCase.router().arrival(testCase.scenario());
        Oracle.openCells(testCase.grid())
                .forEach(cell -> RouteAssertions.assertClose(
                        arrival.time(cell.row(), cell.col()), first.getOrDefault(cell, NEVER), cell));
    }

    private static void checkGuarantees(RoutingCase testCase, CaseGenerator cases) {
        Router router = testCase.router();
        Scenario scenario = testCase.scenario();
        Oracle eightWay = new Oracle(testCase, router.arrival(scenario));
        Survey survey = router.survey(scenario);
        Map<Cell, Double> latest = eightWay.leaveBy();
        Map<Cell, Double> distances = eightWay.distancesTo(eightWay.exitCells());
        for (Cell cell : Oracle.openCells(eightWay.usable)) {
            double leaveBy = latest.getOrDefault(cell, -NEVER);
            assertThat(survey.leaveBy(cell.row(), cell.col())).as("at %s", cell).isGreaterThanOrEqualTo(leaveBy - 1e-6);
            assertThat(survey.distance(cell.row(), cell.col()))
                    .isLessThanOrEqualTo(distances.getOrDefault(cell, NEVER) * (1 + 1e-9));
            assertThat(survey.isCutOff(cell.row(), cell.col())).isEqualTo(!distances.containsKey(cell));
        }
        for (Cell start : cases.openCells(eightWay.usable, 3)) {
            Map<Cell, Double> safe = eightWay.safeDistancesFrom(start);
            Outcome outcome = router.route(scenario, start);
            assertThat(distance(outcome))
                    .isLessThanOrEqualTo(RouteAssertions.nearest(safe, eightWay.exitCells()) * (1 + 1e-9));
            if (outcome instanceof Escape escape) {
                AnyAngleAssertions.assertValidPath(eightWay, start, escape);
            }
            double leaveBy = survey.leaveBy(start.row(), start.col());
            if (leaveBy > 0) {
                assertThat(AnyAngleAssertions.assertValidPath(eightWay, start, (Escape) survey.route(start)))
                        .isGreaterThanOrEqualTo(leaveBy * (1 - 1e-7) - 1e-7);
            }
            if (distances.containsKey(start)) {
                checkSteps(eightWay, survey, start);
            }
            Risk risk = router.risk(scenario, start);
            for (Risk.Option option : risk.exits()) {
                assertThat(option.distance())
                        .isLessThanOrEqualTo(
                                RouteAssertions.nearest(safe, eightWay.cellsOf(option.exit())) * (1 + 1e-9));
                RouteAssertions.assertClose(option.distance(), distance(risk.routeTo(option.exit())), option);
            }
        }
    }

    private static void checkSteps(Oracle rules, Survey survey, Cell start) {
        Set<Cell> seen = new HashSet<>();
        Cell at = start;
        for (Cell next; (next = survey.next(at.row(), at.col())) != null; at = next) {
            assertThat(rules.moves(at, false)).containsKey(next);
            assertThat(seen.add(next)).isTrue();
        }
        assertThat(survey.isCaught(start.row(), start.col())
                        || survey.isCaught(at.row(), at.col())
                        || rules.exitCells().contains(at))
                .isTrue();
    }

    private static void checkLosses(RoutingCase testCase, CaseGenerator unused) {
        Router router = testCase.router();
        Scenario scenario = testCase.scenario();
        Census whole = router.survey(scenario).census();
        double limit = whole.farthest().map(Census.Farthest::distance).orElse(0.0) * 0.93;
        for (Census.Loss loss : whole.loseEach(limit)) {
            Census rest = router.survey(scenario.withClosed(List.of(loss.exit().name())))
                    .census();
            RouteAssertions.assertClose(farthest(loss.farthest()), farthest(rest.farthest()), loss);
            assertThat(loss.newlyCutOff()).isEqualTo(rest.cutOff() - whole.cutOff());
            // Under threats both counts are conservative, by up to the stencil's error.
            double error = scenario.isThreatened() ? 0.01 : 0;
            assertThat(loss.overLimit()).isBetween(rest.over(limit * (1 + error)), rest.over(limit * (1 - error)));
            assertThat(loss.newlyCaught()).isBetween(rest.caught() - whole.caught(), rest.caught());
        }
        for (Census.LinkLoss loss : whole.loseEachLink(limit)) {
            Census rest = router.survey(scenario.withClosedPassages(List.of(loss.name())))
                    .census();
            RouteAssertions.assertClose(farthest(loss.farthest()), farthest(rest.farthest()), loss);
            assertThat(loss.overLimit()).isEqualTo(rest.over(limit));
        }
    }

    private static double farthest(Optional<Census.Farthest> farthest) {
        return farthest.map(Census.Farthest::distance).orElse(-1.0);
    }

    /** The threats' link edges, or the runner's reversed, with lengths in cells. */
    private static List<VisibilityGraphOracle.LinkEdge> linkEdges(Grid grid, boolean ofThreats) {
        List<VisibilityGraphOracle.LinkEdge> linkEdges = new ArrayList<>();
        for (Link link : grid.links()) {
            double length = link.length()
                    * (ofThreats ? 1 : link.cost())
                    / grid.cellSize().orElse(1);
            if (!ofThreats || !link.isRunnerOnly()) {
                linkEdges.add(new VisibilityGraphOracle.LinkEdge(link.to(), link.from(), length));
            }
            if (ofThreats ? !link.isRunnerOnly() : !link.isOneWay()) {
                linkEdges.add(new VisibilityGraphOracle.LinkEdge(link.from(), link.to(), length));
            }
        }
        return linkEdges;
    }

    private static double distance(Outcome outcome) {
        return outcome instanceof Escape escape ? escape.distance() : NEVER;
    }
}
