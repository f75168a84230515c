package dev.wayout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wayout.Outcome.Escape;
import dev.wayout.model.Cell;
import dev.wayout.model.Check;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Scenario;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerdictTest {
    /** Tests the boundary: a limit equal to the longest safe route, and one slightly below it. */
    @Test
    void passesIffAllCheckedFloorHasSafeRouteWithinLimit() {
        int[] passes = new int[2];
        BiConsumer<RoutingCase, CaseGenerator> property = (baseCase, cases) -> {
            RoutingCase testCase = withSomeFloorIgnored(baseCase, cases);
            Oracle oracle = new Oracle(testCase);
            Router router = testCase.router();
            Survey survey = router.survey(testCase.scenario());
            Set<Cell> ignored = ignored(testCase, oracle);
            assertThat(Oracle.cells(testCase.grid(), cell -> survey.access().isIgnored(cell.row(), cell.col())))
                    .containsExactlyInAnyOrderElementsOf(ignored);

            double longest = 0;
            boolean caught = false;
            Set<Cell> noWayOut = new HashSet<>();
            for (Cell cell : Oracle.openCells(testCase.grid())) {
                if (ignored.contains(cell)
                        || (!testCase.hasClearance() && !oracle.usable.isOpen(cell.row(), cell.col()))
                        || testCase.scenario().threats().stream()
                                .anyMatch(threat -> threat.cells().contains(cell))) {
                    continue;
                }
                Outcome outcome = router.route(testCase.scenario(), cell);
                if (outcome instanceof Escape escape) {
                    RouteAssertions.assertSafeRoute(oracle, cell, escape);
                    longest = Math.max(longest, escape.distance());
                } else if (outcome.equals(new Outcome.NoEscape(Outcome.NoEscape.Reason.CAUGHT))) {
                    caught = true;
                } else {
                    noWayOut.add(cell);
                }
            }
            for (boolean excuse : new boolean[] {false, true}) {
                Verdict verdict = survey.check(Check.within(longest).excusingPockets(excuse));
                boolean allFloorPasses = !caught && (excuse ? verdict.noWayOut() == 0 : noWayOut.isEmpty());
                assertEquals(
                        allFloorPasses
                                && verdict.hasExit()
                                && verdict.exitsWithoutFloor().isEmpty(),
                        verdict.passed());
                assertEquals(noWayOut.size(), verdict.noWayOut() + verdict.excused());
                assertEquals(ignored.size(), verdict.unchecked());
                assertNoRoomIsExcused(testCase, oracle, noWayOut, verdict);
                assertFalse(longest > 0
                        && survey.check(Check.within(longest * (1 - 1e-6)).excusingPockets(excuse))
                                .passed());
                passes[testCase.clearance() > 0 ? 1 : 0] += verdict.passed() ? 1 : 0;
            }
        };
        CaseGenerator.check(600, CaseGenerator::addFeatures, property);
        CaseGenerator.check(300, CaseGenerator::createFireLineCase, property);
        CaseGenerator.check(300, CaseGenerator::building, property);
        assertThat(passes[0]).isGreaterThan(100);
        assertThat(passes[1]).isGreaterThan(100);
    }

    /** On these maps a cell is 0.25 m or more, so a room has a square of 2 x 2 cells or is enclosed by clearance. */
    private static void assertNoRoomIsExcused(
            RoutingCase testCase, Oracle oracle, Set<Cell> noWayOut, Verdict verdict) {
        Grid excused = Grid.of(
                testCase.grid().rows(),
                testCase.grid().cols(),
                (row, col) -> noWayOut.contains(new Cell(row, col)) && !verdict.hasNoWayOut(row, col));
        double size = testCase.grid().cellSize().orElse(0.25);
        for (Cell cell : Oracle.openCells(excused)) {
            int cells = oracle.computeField(excused, List.of(cell), (from, to) -> true)
                    .size();
            boolean square = excused.isOpen(cell.row() + 1, cell.col())
                    && excused.isOpen(cell.row(), cell.col() + 1)
                    && excused.isOpen(cell.row() + 1, cell.col() + 1);
            boolean thin = testCase.grid().cellSize().isPresent() && size < 0.5 && !square;
            assertTrue(cells * size * size <= 0.25 || thin, "a room is excused at " + cell);
        }
    }

    private static RoutingCase withSomeFloorIgnored(RoutingCase testCase, CaseGenerator cases) {
        Cell cell = cases.openCells(testCase.grid(), 1).get(0);
        boolean onExit = testCase.scenario().exits().stream()
                .anyMatch(exit -> exit.cells().contains(cell));
        boolean fitted =
                !testCase.grid().links().isEmpty() || !testCase.grid().doors().isEmpty();
        return onExit || fitted || (cell.row() + cell.col()) % 4 > 0
                ? testCase
                : testCase.with(testCase.scenario().withIgnored(List.of(cell)));
    }

    private static Set<Cell> ignored(RoutingCase testCase, Oracle oracle) {
        List<Cell> exits = testCase.scenario().exits().stream()
                .flatMap(exit -> exit.cells().stream())
                .toList();
        return oracle.computeField(
                testCase.grid(),
                testCase.scenario().ignored(),
                (from, to) -> !exits.contains(to) && (from.row() == to.row() || from.col() == to.col()));
    }

    @ParameterizedTest
    @CsvSource({
        "0.1, 4, 40, true", // a hollow wall
        "0.1, 5, 40, false",
        "0.1, 5, 5, true",
        "0.25, 1, 40, true",
        "0.25, 2, 3, false",
        "0.5, 1, 1, true",
        "0.5, 1, 2, false"
    })
    void excusesOnlyPocketsThatAreSmallOrThin(double cellSize, int rows, int cols, boolean passes) {
        Grid grid = Grid.of(rows + 2, cols, (row, col) -> row != 1).withCellSize(cellSize);
        Grid withFloor = Grid.of(rows + 2, cols + 2, (row, col) -> row == 0 || grid.isOpen(row, col - 1))
                .withCellSize(cellSize);
        Survey survey = Router.on(withFloor).survey(Scenario.of(List.of(Exit.at(0, 0))));
        assertThat(survey.check(Check.within(99)).pockets())
                .containsExactly(new Verdict.Pocket(new Cell(2, 1), rows * cols, Verdict.Cause.WALLS, passes));
        assertThat(survey.check(Check.within(99).excusingPockets(true)).passed())
                .isEqualTo(passes);
        assertTrue(survey.check(Check.within(99).excusingPockets(true).withLargestPocket(3))
                .passed());
    }

    @ParameterizedTest
    @CsvSource({"3, true", "6, false"})
    void diagonalPocketWidthIsMeasuredPerpendicularly(double width, boolean passes) {
        Grid grid = Grid.of(
                        80,
                        120,
                        (row, col) -> row == 0 || (row > 1 && Math.abs(col - 20 - row) / Math.sqrt(2) < width / 2))
                .withCellSize(0.1);
        Survey survey = Router.on(grid).survey(Scenario.of(List.of(Exit.at(0, 0))));
        assertThat(survey.check(Check.within(99).excusingPockets(true)).passed())
                .isEqualTo(passes);
    }

    @Test
    void ranksRegionsBeyondEagerCount() {
        Grid combGrid = Grid.of(9, 200, (row, col) -> col % 2 == 0 && row <= col * 7 % 9);
        List<Census.Region> regions =
                Router.on(combGrid).survey(Scenario.of(List.of())).census().cutOffRegions();
        assertThat(regions)
                .hasSize(100)
                .doesNotHaveDuplicates()
                .isSortedAccordingTo(Comparator.comparingInt(region -> -region.size()));
    }
}
