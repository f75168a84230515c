package dev.wayout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wayout.model.Cell;
import dev.wayout.model.Check;
import dev.wayout.model.Corners;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Heading;
import dev.wayout.model.Moves;
import dev.wayout.model.Scenario;
import dev.wayout.model.Threat;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Compares the queries of game loops with the oracle, on maps with and without blocked edges. */
class GameApiTest {
    @Test
    void routesAndSurveysRespectBlockedEdges() {
        CaseGenerator.check(800, CaseGenerator::game, (testCase, cases) -> {
            Oracle oracle = new Oracle(testCase);
            Router router = cases.nextInt(2) == 0
                    ? testCase.router()
                    : testCase.router().prepare();
            Survey survey = router.survey(testCase.scenario());
            Map<Cell, Double> distances = oracle.distancesTo(oracle.exitCells());
            Map<Cell, Double> leaveBy = oracle.leaveBy();
            for (Cell cell : Oracle.openCells(oracle.usable)) {
                RouteAssertions.assertClose(
                        survey.distance(cell.row(), cell.col()), distances.getOrDefault(cell, Oracle.NEVER), cell);
                RouteAssertions.assertClose(
                        survey.leaveBy(cell.row(), cell.col()), leaveBy.getOrDefault(cell, -Oracle.NEVER), cell);
            }
            for (Cell start : starts(oracle, cases, 2)) {
                RouteAssertions.assertBestRoute(oracle, start, router.route(testCase.scenario(), start));
                if (survey.route(start) instanceof Outcome.Escape escape) {
                    RouteAssertions.assertSafeRoute(oracle, start, escape);
                }
            }
            for (Census.Loss loss : survey.census().loseEach()) {
                Census without = router.survey(testCase.scenario()
                                .withClosed(List.of(loss.exit().name())))
                        .census();
                assertEquals(without.cutOff() - survey.census().cutOff(), loss.newlyCutOff());
            }
        });
    }

    @Test
    void refugeIsNearestCellWithLatestHazardTimeAndStepsApproximateIt() {
        CaseGenerator.check(1200, CaseGenerator::game, (testCase, cases) -> {
            Oracle oracle = new Oracle(testCase);
            Survey survey = testCase.router().survey(testCase.scenario());
            for (Cell start : starts(oracle, cases, 3)) {
                Map<Cell, Double> safe = oracle.safeDistancesFrom(start);
                double until = safe.keySet().stream()
                        .mapToDouble(oracle::arrival)
                        .max()
                        .orElse(oracle.arrival(start));
                Refuge refuge = testCase.router().flee(testCase.scenario(), start);
                RouteAssertions.assertClose(refuge.until(), until, start);
                RouteAssertions.assertClose(oracle.arrival(refuge.cell()), until, start);
                List<Cell> best = safe.keySet().stream()
                        .filter(cell -> oracle.arrival(cell) >= until * (1 - 1e-10))
                        .toList();
                RouteAssertions.assertClose(
                        refuge.distance(), safe.isEmpty() ? 0 : RouteAssertions.nearest(safe, best), start);
                RouteAssertions.assertClose(walk(oracle, refuge.path(), true), refuge.distance(), start);
                if (testCase.scenario().isThreatened() && survey.leaveBy(start.row(), start.col()) <= 0) {
                    Cell next = survey.next(start.row(), start.col());
                    List<Cell> first = next == null ? List.of(start) : List.of(start, next);
                    double taken = oracle.timeFor(walk(oracle, first, true));
                    Scenario later = testCase.scenario()
                            .withStartDelay(testCase.scenario().startDelay() + taken);
                    double kept = next == null
                            ? oracle.arrival(start)
                            : taken + testCase.router().flee(later, next).until();
                    assertThat(kept)
                            .as("from %s to %s", start, next)
                            .isGreaterThanOrEqualTo(until > 0 ? 0.94 * until : until);
                }
            }
        });
    }

    @Test
    void followingStepsSurvivesNearlyAsLongAsFleeing() {
        int[] turns = new int[2];
        CaseGenerator.check(150, CaseGenerator::any, (testCase, cases) -> {
            Grid grid = Grid.of(testCase.grid().rows(), testCase.grid().cols(), testCase.grid()::isOpen);
            if (grid.openCount() > 30) {
                List<Cell> cells = cases.openCells(grid, 4);
                Router router = Router.on(grid, testCase.moves() == Moves.FOUR ? Moves.FOUR : Moves.KING);
                turns[0] += countTurnsSurvived(router, cells, (tick, at) -> {
                    List<Cell> path = router.flee(tick, at).path();
                    return path.get(Math.min(1, path.size() - 1));
                });
                turns[1] += countTurnsSurvived(
                        router,
                        cells,
                        (tick, at) ->
                                Objects.requireNonNullElse(router.survey(tick).next(at.row(), at.col()), at));
            }
        });
        assertThat(turns[0]).isGreaterThan(1000);
        assertThat(turns[1]).isGreaterThanOrEqualTo(turns[0] * 9 / 10);
    }

    /** The first cell is the agent's. The rest are pursuers that follow the shortest path to it. */
    private static int countTurnsSurvived(Router router, List<Cell> cells, BiFunction<Scenario, Cell, Cell> move) {
        Cell agent = cells.get(0);
        List<Cell> pursuers = cells.subList(1, cells.size());
        int turn = 0;
        for (; turn < 60 && !pursuers.contains(agent); turn++) {
            agent = move.apply(Scenario.of(List.of()).withThreats(List.of(Threat.of(pursuers))), agent);
            Survey pursuitSurvey = router.survey(Scenario.of(List.of(Exit.of(List.of(agent)))));
            pursuers = pursuers.stream()
                    .map(at -> Objects.requireNonNullElse(pursuitSurvey.next(at.row(), at.col()), at))
                    .toList();
        }
        return turn;
    }

    @Test
    void fleesAtAnyAngleAtLeastAsWellAsInSteps() {
        CaseGenerator.check(300, CaseGenerator::createAnyAngleCase, (testCase, cases) -> {
            Oracle steps = new Oracle(
                    new RoutingCase(
                            testCase.grid(),
                            testCase.grid(),
                            Moves.EIGHT,
                            Corners.AVOID,
                            testCase.clearance(),
                            testCase.scenario()),
                    testCase.router().arrival(testCase.scenario()));
            for (Cell start : starts(steps, cases, testCase.hasClearance() ? 0 : 2)) {
                Refuge refuge = testCase.router().flee(testCase.scenario(), start);
                RouteAssertions.assertClose(steps.arrival(refuge.cell()), refuge.until(), start);
                assertThat(steps.safeDistancesFrom(start).keySet())
                        .allMatch(cell -> steps.arrival(cell) <= refuge.until() * (1 + 1e-9));
                assertTrue(refuge.path().size() == 1 || steps.timeFor(refuge.distance()) < refuge.until());
            }
        });
    }

    @Test
    void approachEndsAtNearestReachableCell() {
        CaseGenerator.check(
                1200,
                cases -> {
                    RoutingCase testCase = cases.game();
                    return testCase.with(Scenario.of(List.of()));
                },
                (testCase, cases) -> {
                    Oracle oracle = new Oracle(testCase);
                    Router router = cases.nextInt(2) == 0
                            ? testCase.router()
                            : testCase.router().prepare();
                    for (Cell start : starts(oracle, cases, 3)) {
                        Cell target = cases.cellOf(testCase.grid());
                        ToDoubleFunction<Cell> gap =
                                cell -> Math.pow(cell.row() - target.row(), 2) + Math.pow(cell.col() - target.col(), 2);
                        Map<Cell, Double> reached = oracle.safeDistancesFrom(start);
                        double minimum =
                                reached.keySet().stream().mapToDouble(gap).min().orElseThrow();
                        Approach approach = router.approach(start, target);
                        assertEquals(minimum, gap.applyAsDouble(approach.cell()));
                        assertEquals(start, approach.path().get(0));
                        List<Cell> ties = reached.keySet().stream()
                                .filter(cell -> gap.applyAsDouble(cell) == minimum)
                                .toList();
                        RouteAssertions.assertClose(
                                walk(oracle, approach.path(), false), RouteAssertions.nearest(reached, ties), start);
                    }
                });
    }

    @Test
    void boundedSurveyMatchesTruncatedFullSurvey() {
        CaseGenerator.check(
                900, cases -> cases.nextInt(3) == 0 ? cases.createAnyAngleCase() : cases.game(), (testCase, cases) -> {
                    Router router = testCase.router();
                    double within = cases.nextInt(cases.nextInt(2) == 0 ? 30 : 4)
                            * testCase.grid().cellSize().orElse(1);
                    Survey whole = router.survey(testCase.scenario());
                    Survey near = router.survey(testCase.scenario(), within);
                    for (Cell cell : Oracle.cells(testCase.grid(), any -> true)) {
                        double distance = whole.distance(cell.row(), cell.col());
                        boolean inside = distance <= within + 1e-9;
                        RouteAssertions.assertClose(
                                near.distance(cell.row(), cell.col()), inside ? distance : Oracle.NEVER, cell);
                        assertEquals(
                                inside ? whole.next(cell.row(), cell.col()) : null, near.next(cell.row(), cell.col()));
                        assertEquals(inside, near.exit(cell.row(), cell.col()) != null);
                    }
                    assertBulkReadsAgree(near);
                    assertThatThrownBy(() -> near.check(Check.within(1))).isInstanceOf(IllegalStateException.class);
                });
    }

    @Test
    void largeRunnerIsConstrainedByEveryCoveredCell() {
        CaseGenerator.check(
                900,
                cases -> {
                    RoutingCase testCase = cases.game();
                    Grid openGrid =
                            testCase.grid().withOpen(Oracle.cells(testCase.grid(), cell -> cases.nextInt(3) > 0), true);
                    return testCase.on(openGrid).with(testCase.scenario().withClosedPassages(List.of()));
                },
                (testCase, cases) -> {
                    int size = 2 + cases.nextInt(2);
                    Router router = testCase.router().withSize(size);
                    Oracle oracle = new Oracle(toPositionCase(testCase, size));
                    assertThat(Oracle.openCells(router.usable())).isEqualTo(Oracle.openCells(oracle.usable));
                    Survey survey = router.survey(testCase.scenario());
                    Map<Cell, Double> leaveBy = oracle.leaveBy();
                    for (Cell start : starts(oracle, cases, 3)) {
                        Outcome outcome = router.route(testCase.scenario(), start);
                        double best = RouteAssertions.nearest(oracle.safeDistancesFrom(start), oracle.exitCells());
                        RouteAssertions.assertClose(
                                outcome instanceof Outcome.Escape escape
                                        ? walk(oracle, escape.path(), true)
                                        : Oracle.NEVER,
                                best,
                                start);
                        RouteAssertions.assertClose(
                                survey.leaveBy(start.row(), start.col()),
                                leaveBy.getOrDefault(start, -Oracle.NEVER),
                                start);
                    }
                });
    }

    @Test
    void largeRunnerRiskAndLossesMatchClosingExits() {
        CaseGenerator.check(80, GameApiTest::withAdjacentExits, (testCase, cases) -> {
            Router router = testCase.router().withSize(2);
            Scenario scenario = testCase.scenario();
            Oracle whole = new Oracle(toPositionCase(testCase, 2));
            int reachableCount = whole.distancesTo(whole.exitCells()).size();
            for (Cell start : starts(whole, cases, 2)) {
                for (Risk.Option option : router.risk(scenario, start).exits()) {
                    List<String> others = scenario.exits().stream()
                            .map(Exit::name)
                            .filter(name -> !name.equals(option.exit().name()))
                            .toList();
                    Oracle alone = new Oracle(toPositionCase(testCase.with(scenario.withClosed(others)), 2));
                    RouteAssertions.assertClose(
                            option.distance(),
                            RouteAssertions.nearest(alone.safeDistancesFrom(start), alone.exitCells()),
                            option);
                }
            }
            for (Census.Loss loss : router.survey(scenario).census().loseEach()) {
                Oracle rest = new Oracle(toPositionCase(
                        testCase.with(scenario.withClosed(List.of(loss.exit().name()))), 2));
                Map<Cell, Double> distances = rest.distancesTo(rest.exitCells());
                assertThat(loss.newlyCutOff()).isEqualTo(reachableCount - distances.size());
                RouteAssertions.assertClose(
                        loss.farthest().map(Census.Farthest::distance).orElse(-1.0),
                        distances.values().stream().max(Double::compare).orElse(-1.0),
                        loss);
                loss.farthest()
                        .ifPresent(farthest -> assertThat(farthest.exit()).isNotEqualTo(loss.exit()));
            }
            if (!testCase.grid().hasFences()
                    && !testCase.threatGrid().hasFences()
                    && !testCase.grid().hasTerrain()) {
                Router anyAngle = testCase.anyAngle().router().withSize(2);
                for (Census.Loss loss : anyAngle.survey(scenario).census().loseEach()) {
                    Census rest = anyAngle.survey(
                                    scenario.withClosed(List.of(loss.exit().name())))
                            .census();
                    RouteAssertions.assertClose(
                            loss.farthest().map(Census.Farthest::distance).orElse(-1.0),
                            rest.farthest().map(Census.Farthest::distance).orElse(-1.0),
                            loss);
                }
            }
        });
    }

    /** A mostly open case with up to four exits of one cell each, close enough for a large runner to cover several. */
    private static RoutingCase withAdjacentExits(CaseGenerator cases) {
        RoutingCase testCase = cases.game();
        Grid openGrid = testCase.grid().withOpen(Oracle.cells(testCase.grid(), cell -> cases.nextInt(3) > 0), true);
        Cell centre = cases.cellOf(openGrid);
        List<Exit> exits = Oracle.openCells(openGrid).stream()
                .filter(cell -> Math.abs(cell.row() - centre.row()) <= 1 && Math.abs(cell.col() - centre.col()) <= 1)
                .filter(cell -> cases.nextInt(2) == 0)
                .limit(4)
                .map(cell -> Exit.of(List.of(cell)).named("X" + cases.nextInt(9) + "-" + cell.row() + "-" + cell.col()))
                .toList();
        return testCase.on(openGrid)
                .with(testCase.scenario().withClosedPassages(List.of()).withExits(exits));
    }

    /** The equivalent case for a one-cell runner, on the grid of the large runner's positions. */
    private static RoutingCase toPositionCase(RoutingCase testCase, int size) {
        Grid grid = testCase.grid();
        Oracle small = new Oracle(testCase.with(testCase.scenario().withStartDelay(0)));
        Function<Cell, Stream<Cell>> covered = position -> IntStream.range(0, size * size)
                .mapToObj(i -> new Cell(position.row() + i / size, position.col() + i % size));
        List<Cell> blockedPositions = Oracle.cells(
                grid,
                position -> covered.apply(position).anyMatch(cell -> !grid.isOpen(cell.row(), cell.col()))
                        || covered.apply(position)
                                .anyMatch(cell -> (cell.row() > position.row()
                                                && grid.forbids(cell.row(), cell.col(), Heading.NORTH)
                                                && grid.forbids(cell.row() - 1, cell.col(), Heading.SOUTH))
                                        || (cell.col() > position.col()
                                                && grid.forbids(cell.row(), cell.col(), Heading.WEST)
                                                && grid.forbids(cell.row(), cell.col() - 1, Heading.EAST))));
        Grid positions = grid.withOpen(blockedPositions, false)
                .withCosts((row, col) -> covered.apply(new Cell(row, col))
                        .mapToDouble(cell -> grid.cost(cell.row(), cell.col()))
                        .max()
                        .orElseThrow())
                .withoutSteps((row, col, stepHeading) -> covered.apply(new Cell(row, col))
                        .anyMatch(cell -> grid.contains(cell.row(), cell.col())
                                && grid.forbids(cell.row(), cell.col(), stepHeading)));
        Set<Cell> goals = Set.copyOf(small.exitCells());
        List<Cell> out = Oracle.openCells(positions).stream()
                .filter(position -> covered.apply(position).anyMatch(goals::contains))
                .toList();
        Scenario scenario = testCase.scenario()
                .withExits(out.isEmpty() ? List.of() : List.of(Exit.of(out).named("all of them")))
                .withThreats(List.of())
                .withHazard((row, col) -> covered.apply(new Cell(row, col))
                        .mapToDouble(small::arrival)
                        .min()
                        .orElseThrow());
        return new RoutingCase(positions, positions, testCase.moves(), testCase.corners(), 0, scenario);
    }

    @Test
    void editedRoutersMatchNewRoutersAndOriginalsAreUnchanged() {
        CaseGenerator.check(
                250, cases -> cases.nextInt(8) == 0 ? cases.createAnyAngleCase() : cases.game(), (first, cases) -> {
                    int size = first.clearance() == 0 && cases.nextInt(3) == 0 ? 2 : 1;
                    Function<Grid, Router> rebuilt = grid -> Router.on(grid, first.moves())
                            .withCorners(first.corners())
                            .withClearance(first.clearance())
                            .withSize(size);
                    Set<Cell> exits = first.scenario().exits().stream()
                            .flatMap(exit -> exit.cells().stream())
                            .collect(Collectors.toSet());
                    Router original = rebuilt.apply(first.grid());
                    Router edited = original;
                    Survey survey = null;
                    int kinds = 2 + cases.nextInt(first.moves() == Moves.ANY ? 2 : 4);
                    for (int edit = 0; edit < 24; edit++) {
                        Cell cell = cases.cellOf(first.grid());
                        Grid grid = edited.grid();
                        edited = edited.withGrid(
                                switch (cases.nextInt(kinds)) {
                                    case 0 -> grid.withOpen(cell.row(), cell.col(), exits.contains(cell));
                                    case 1 -> grid.withOpen(List.of(cell, cases.cellOf(grid)), true);
                                    case 2 -> grid.withCost(cell.row(), cell.col(), 1 + cases.nextInt(3));
                                    case 3 -> cases.fence(grid);
                                    default ->
                                        grid.withoutSteps((row, col, stepHeading) ->
                                                row != cell.row() && grid.forbids(row, col, stepHeading));
                                });
                        Router queriedRouter = edit % 7 == 6 ? original : edited;
                        Router fresh = rebuilt.apply(queriedRouter.grid());
                        Scenario scenario = edit % 2 == 0
                                ? first.scenario()
                                : first.scenario().withThreats(List.of());
                        survey = queriedRouter.resurvey(scenario, survey);
                        Survey expected = fresh.survey(scenario);
                        assertEquals(fresh.usable(), queriedRouter.usable());
                        assertThat(assertBulkReadsAgree(survey)).isEqualTo(assertBulkReadsAgree(expected));
                        Grid usable = queriedRouter.access(scenario).usable();
                        for (Cell start : usable.openCount() == 0 ? List.<Cell>of() : cases.openCells(usable, 2)) {
                            assertEquals(
                                    describe(fresh.route(scenario, start)),
                                    describe(queriedRouter.route(scenario, start)));
                        }
                    }
                });
    }

    @Test
    void recycledSurveyThrowsAndItsEarlierResultsStayValid() {
        Router router = Router.on(Grid.of(9, 9, (row, col) -> true), Moves.EIGHT);
        Scenario scenario = Scenario.of(List.of(Exit.at(0, 0))).withThreats(List.of(Threat.at(8, 8)));
        Survey first = router.resurvey(scenario, null);
        Arrival arrival = first.arrival();
        assertEquals(3, arrival.time(5, 8));
        assertEquals(
                1,
                router.resurvey(scenario.withThreats(List.of(Threat.at(4, 8))), first)
                        .arrival()
                        .time(5, 8));
        assertEquals(3, arrival.time(5, 8));
        assertThatThrownBy(() -> first.step(1, 1)).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void acceptsThreatAndClosedExitInsideWalls() {
        CaseGenerator.check(
                500,
                cases -> {
                    RoutingCase testCase = cases.game();
                    Scenario scenario = testCase.scenario();
                    Set<Cell> walled = new HashSet<>();
                    scenario.threats()
                            .forEach(threat -> walled.add(threat.cells().get(0)));
                    scenario.exits().stream().filter(scenario::isClosed).forEach(exit -> walled.addAll(exit.cells()));
                    scenario.exits().stream()
                            .filter(exit -> !scenario.isClosed(exit))
                            .forEach(exit -> exit.cells().forEach(walled::remove));
                    Grid grid = testCase.grid().withLinks(List.of()).withDoors(List.of());
                    Grid closedGrid = grid.withOpen(walled, false);
                    return new RoutingCase(
                            cases.nextInt(2) == 0 ? grid : closedGrid,
                            closedGrid,
                            testCase.moves(),
                            testCase.corners(),
                            0,
                            scenario.withClosedPassages(List.of()));
                },
                (testCase, cases) -> {
                    Oracle oracle = new Oracle(testCase);
                    Arrival arrival = testCase.router().arrival(testCase.scenario());
                    for (Cell cell : Oracle.cells(testCase.grid(), any -> true)) {
                        RouteAssertions.assertClose(
                                arrival.time(cell.row(), cell.col())
                                        - testCase.scenario().startDelay(),
                                oracle.arrival(cell),
                                cell);
                    }
                    starts(oracle, cases, 2)
                            .forEach(start -> RouteAssertions.assertBestRoute(
                                    oracle, start, testCase.router().route(testCase.scenario(), start)));
                });
    }

    @Test
    void bulkReadsAgreeAcrossRowBlocks() {
        SplittableRandom random = new SplittableRandom(1);
        for (int map = 0; map < 30; map++) {
            Grid grid = Grid.of(
                    90 + random.nextInt(220),
                    1 + random.nextInt(70),
                    (row, col) -> row + col == 0 || random.nextInt(12) > 0);
            assertBulkReadsAgree(Router.on(grid)
                    .survey(Scenario.of(List.of(
                            Exit.at(0, 0),
                            Exit.of(List.of(grid.nearestOpen(new Cell(89, 0)).orElseThrow()))))));
        }
    }

    @Test
    void closedCellKeepsItsCost() {
        Grid door = Grid.of(1, 3, (row, col) -> true).withCost(0, 1, 4).withOpen(0, 1, false);
        assertEquals(4, door.withCosts((row, col) -> 2).withOpen(0, 1, true).cost(0, 1));
        assertThat(door.withCost(0, 1, 1).hasTerrain()).isFalse();
    }

    @Test
    void lineOfSightMatchesStraightAnyAngleDistance() {
        CaseGenerator.check(400, CaseGenerator::createAnyAngleCase, (testCase, cases) -> {
            Grid grid = testCase.grid();
            Cell viewpoint = cases.cellOf(grid);
            Survey anyAngleDistance = Router.on(grid)
                    .survey(Scenario.of(
                            grid.isOpen(viewpoint.row(), viewpoint.col())
                                    ? List.of(Exit.of(List.of(viewpoint)))
                                    : List.of()));
            for (Cell cell : Oracle.cells(grid, any -> true)) {
                double straight = Math.hypot(cell.row() - viewpoint.row(), cell.col() - viewpoint.col())
                        * grid.cellSize().orElseThrow();
                assertEquals(
                        anyAngleDistance.distance(cell.row(), cell.col()) < straight + 1e-11,
                        grid.sees(viewpoint, cell),
                        cell::toString);
            }
        });
    }

    private static List<Cell> starts(Oracle oracle, CaseGenerator cases, int count) {
        return oracle.usable.openCount() == 0 ? List.of() : cases.openCells(oracle.usable, count);
    }

    private static Object describe(Outcome outcome) {
        return outcome instanceof Outcome.Escape escape
                ? List.of(escape.path(), escape.distance(), escape.margin())
                : outcome;
    }

    /** Returns what was read. */
    private static String assertBulkReadsAgree(Survey survey) {
        Grid grid = survey.router().grid();
        double[] distances = new double[grid.rows() * grid.cols()];
        byte[] steps = new byte[distances.length];
        survey.distances(distances);
        survey.steps(steps);
        for (int cell = 0; cell < steps.length; cell++) {
            assertEquals(survey.distance(cell / grid.cols(), cell % grid.cols()), distances[cell]);
            assertEquals(
                    survey.step(cell / grid.cols(), cell % grid.cols()),
                    steps[cell] == -1 ? null : List.of(Heading.values()).get(steps[cell]));
        }
        return Arrays.hashCode(distances) + " " + Arrays.hashCode(steps);
    }

    /** The length of a path, each move of which must be legal. */
    private static double walk(Oracle oracle, List<Cell> path, boolean requiresSafety) {
        double distance = 0;
        for (int i = 1; i < path.size(); i++) {
            Double move = oracle.moves(path.get(i - 1), false).get(path.get(i));
            assertThat(move).as("the move to %s", path.get(i)).isNotNull();
            assertTrue(!requiresSafety
                    || oracle.isBefore(distance, oracle.stepHazardTime(oracle.usable, path.get(i - 1), path.get(i))));
            distance += move;
            assertTrue(!requiresSafety || oracle.isSafe(path.get(i), distance), "the path has an unsafe cell");
        }
        return distance;
    }

    @Test
    void supportsMoreDistinctCostsThanThePaletteHolds() {
        CaseGenerator.check(
                40,
                cases -> {
                    RoutingCase testCase = cases.plain(Moves.EIGHT);
                    return testCase.on(testCase.grid().withCosts((row, col) -> 1 + cases.nextInt(400) / 64.0));
                },
                (testCase, cases) -> {
                    Router router = testCase.router();
                    router.survey(testCase.scenario());
                    Cell cell = cases.cellOf(testCase.grid());
                    RoutingCase edited = testCase.on(testCase.grid().withCost(cell.row(), cell.col(), 77));
                    Survey survey = router.withGrid(edited.grid()).survey(testCase.scenario());
                    Oracle oracle = new Oracle(edited);
                    oracle.distancesTo(oracle.exitCells())
                            .forEach((at, distance) ->
                                    RouteAssertions.assertClose(survey.distance(at.row(), at.col()), distance, at));
                });
    }

    @Test
    void editsApplyToEveryPageAndPreserveOriginalGrid() {
        SplittableRandom random = new SplittableRandom(1);
        Grid original = Grid.of(257, 255, (row, col) -> true);
        BitSet open = new BitSet();
        open.set(0, 257 * 255);
        Grid grid = original;
        for (int edit = 0; edit < 300; edit++) {
            // Indexes near page boundaries.
            int cell = Math.floorMod(random.nextInt(5) * (1 << 14) + random.nextInt(-70, 70), 257 * 255);
            open.flip(cell);
            grid = grid.withOpen(List.of(grid.cell(cell)), open.get(cell));
            assertEquals(Grid.ofBits(257, 255, open), grid);
            assertEquals(open.cardinality(), grid.openCount());
        }
        assertEquals(257 * 255, original.openCount());
        assertThat(grid).isNotEqualTo(original);
    }
}
