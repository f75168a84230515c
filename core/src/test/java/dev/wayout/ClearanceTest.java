package dev.wayout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wayout.Outcome.Escape;
import dev.wayout.Outcome.NoEscape;
import dev.wayout.model.Cell;
import dev.wayout.model.Corners;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Moves;
import dev.wayout.model.Scenario;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClearanceTest {
    @Test
    void closesExactlyTheCellsWhereRunnerOverlapsWall() {
        CaseGenerator.check(1500, CaseGenerator::any, (world, cases) -> {
            Oracle oracle = new Oracle(world);
            assertThat(Oracle.openCells(world.router().usable()))
                    .isEqualTo(Oracle.cells(world.grid(), cell -> oracle.isClear(cell.row(), cell.col())));
        });
    }

    @Test
    void runnerMayTouchWallsAndBorderIsNotAWall() {
        Router router = Router.on(Grid.of(1, 10, (row, col) -> col > 0).withCellSize(0.1));
        assertThat(Oracle.openCells(router.withClearance(0.35).usable()))
                .startsWith(new Cell(0, 4))
                .hasSize(6);
        assertThat(Oracle.openCells(router.withClearance(0.36).usable())).startsWith(new Cell(0, 5));
        assertThat(router.withClearance(0.05).usable().openCount()).isEqualTo(9);
    }

    @Test
    void scenarioOpensAccessPathsOnlyToWideExitsInRange() {
        int[] opened = {0};
        CaseGenerator.check(1500, CaseGenerator::addFeatures, (world, cases) -> {
            Oracle oracle = new Oracle(world);
            double radius = world.clearance() / world.grid().cellSize().orElseThrow();
            List<Cell> wide = world.scenario().exits().stream()
                    .filter(exit -> exit.cells().size() >= 2 * radius)
                    .flatMap(exit -> exit.cells().stream())
                    .toList();
            for (Cell cell : Oracle.cells(world.grid(), any -> true)) {
                boolean usable = oracle.usable.isOpen(cell.row(), cell.col());
                if (usable != oracle.isClear(cell.row(), cell.col())) {
                    assertTrue(usable
                            && wide.stream().anyMatch(door -> computeDistance(door, cell) <= 1.5 * (radius + 1)));
                    opened[0]++;
                }
            }
        });
        assertThat(opened[0]).isGreaterThan(500);
    }

    @ParameterizedTest
    @CsvSource({
        "#########/#..EEE..#/#.......#/#.......#/#...S...#/#.......#/#########, true",
        "#########/#..EE...#/#.......#/#.......#/#...S...#/#.......#/#########, false",
        "####E####/####E####/####E####/#.......#/#.......#/#...S...#/#.......#/#########, false",
        "##EEEEE##/####.####/#.......#/#.......#/#...S...#/#.......#/#########, false",
        "#########/#....E###/#.....E##/#......E#/#.......#/#..S....#/#.......#/#########, true"
    })
    void exitAgainstWallWorksIfRunnerCanReachIt(String rows, boolean works) {
        AsciiMap map = new AsciiMap(rows.replace('/', '\n'));
        Scenario scenario = Scenario.of(List.of(Exit.of(map.marks('E'))));
        for (Moves moves : CaseGenerator.STEPS) {
            Router router = Router.on(map.grid(), moves).withClearance(1.5);
            assertThat(router.route(scenario, map.start()) instanceof Escape).isEqualTo(works);
            assertThat(router.access(scenario).tooNarrow().isEmpty()).isEqualTo(works);
        }
    }

    @Test
    void accessPathStaysOnItsSideOfNarrowDoor() {
        AsciiMap map = new AsciiMap("""
                ###########
                #....#....#
                #.E...S...#
                #....#....#
                ###########
                """);
        Router router = Router.on(map.grid()).withClearance(1);
        assertThat(router.route(map.scenario(), map.start())).isEqualTo(new NoEscape(NoEscape.Reason.CUT_OFF));
        assertThat(((Escape) router.route(map.scenario(), new Cell(1, 1))).distance())
                .isEqualTo(2);
    }

    @Test
    void accessPathIsValidSafeAndConsistent() {
        int[] escapes = {0};
        CaseGenerator.check(700, CaseGenerator::addFeatures, (world, cases) -> {
            Oracle oracle = new Oracle(world);
            Router router = world.router();
            Survey survey = router.survey(world.scenario());
            for (Cell start : cases.openCells(world.grid(), 6)) {
                Outcome outcome = router.route(world.scenario(), start);
                double nearest =
                        router.risk(world.scenario(), start).exits().get(0).distance();
                RouteAssertions.assertClose(
                        nearest, outcome instanceof Escape escape ? escape.distance() : Oracle.NEVER, start);
                if (outcome instanceof Escape escape) {
                    RouteAssertions.assertSafeRoute(oracle, start, escape);
                    RouteAssertions.assertSafeRoute(oracle, start, (Escape) survey.route(start));
                    escapes[0] += oracle.usable.isOpen(start.row(), start.col()) ? 0 : 1;
                } else {
                    assertEquals(outcome, survey.route(start));
                }
            }
        });
        assertThat(escapes[0]).isGreaterThan(300);
    }

    /** A disc passes between two obstacles if and only if no two of their cells are closer than its diameter. */
    @Test
    void minGapClosesExactlyTheNarrowerGaps() {
        SplittableRandom random = new SplittableRandom(5);
        for (int trial = 0; trial < 3000; trial++) {
            int[] upper = random.ints(6, 1, 8).toArray();
            int[] lower = random.ints(6, 9, 17).toArray();
            int shift = random.nextInt(6);
            Grid.CellTest above = (row, col) -> col >= 8 && col < 14 && row < upper[col - 8];
            Grid.CellTest below = (row, col) -> col >= 8 + shift && col < 14 + shift && row >= lower[col - 8 - shift];
            Grid grid = Grid.of(18, 28, (row, col) -> !above.test(row, col) && !below.test(row, col));
            double gap = Oracle.NEVER;
            for (Cell a : Oracle.openCells(Grid.of(18, 28, above))) {
                for (Cell b : Oracle.openCells(Grid.of(18, 28, below))) {
                    gap = Math.min(
                            gap, Math.hypot(b.row() - a.row() - 1, Math.max(Math.abs(a.col() - b.col()) - 1, 0)));
                }
            }
            Router router = Router.on(grid, Moves.EIGHT)
                    .withCorners(List.of(Corners.values()).get(trial % 3));
            Scenario across = Scenario.of(List.of(Exit.at(9, 27)));
            assertThat(router.withMinGap(gap).route(across, new Cell(9, 0)))
                    .as("trial %d", trial)
                    .isInstanceOf(Escape.class);
            assertThat(router.withMinGap(gap + 0.01).route(across, new Cell(9, 0)))
                    .as("trial %d", trial)
                    .isInstanceOf(NoEscape.class);
        }
    }

    @Test
    void startInNarrowGapDoesNotPassThroughIt() {
        AsciiMap map = new AsciiMap("S#\n#E");
        Router router =
                Router.on(map.grid(), Moves.EIGHT).withCorners(Corners.SQUEEZE).withMinGap(0.9);
        assertThat(router.route(map.scenario(), map.start())).isInstanceOf(NoEscape.class);
    }

    @Test
    void minGapAffectsNeitherThreatsNorRoomCorners() {
        AsciiMap map = new AsciiMap("""
                ###########
                #S...#....#
                #.........#
                #...E#...*#
                ###########
                """);
        Router router = Router.on(map.grid()).withMinGap(3);
        assertThat(router.usable().openCount()).isEqualTo(24);
        assertThat(router.arrival(map.scenario(1, 0)).time(3, 4)).isEqualTo(7);
    }

    private static double computeDistance(Cell a, Cell b) {
        return Math.hypot(a.row() - b.row(), a.col() - b.col());
    }
}
