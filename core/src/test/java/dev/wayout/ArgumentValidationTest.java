package dev.wayout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Heading;
import dev.wayout.model.Moves;
import dev.wayout.model.Scenario;
import dev.wayout.model.Threat;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class ArgumentValidationTest {

    private final Grid grid = new AsciiMap("##.....").grid();
    private final Router router = Router.on(grid);
    private final Scenario scenario = Scenario.of(List.of(Exit.at(0, 6)));

    @Test
    void positionInWallReportsNearestOpenCell() {
        assertRejected(
                () -> router.route(scenario, new Cell(0, 0)), "(0, 0) is in a wall; the nearest open cell is (0, 2)");
        assertRejected(() -> router.survey(Scenario.of(List.of(Exit.at(0, 1)))), "exit E1 at (0, 1) is in a wall");
        assertRejected(
                () -> router.survey(scenario.withThreats(List.of(Threat.at(0, 9)))),
                "a threat at (0, 9) is off the map");
        assertRejected(() -> router.withSize(2).withClearance(1), "not both");
        assertRejected(() -> grid.withoutStep(new Cell(0, 2), Heading.NORTHEAST), "straight");
        assertRejected(() -> Router.on(grid.withoutStep(new Cell(0, 2), Heading.EAST), Moves.ANY), "8-way");
        assertRejected(() -> router.survey(scenario).steps(new byte[3]), "7 cells");
        assertRejected(() -> router.route(scenario.withIgnored(List.of(new Cell(0, 3))), new Cell(0, 2)), "is ignored");
        assertRejected(() -> router.survey(scenario.withIgnored(List.of(new Cell(0, 6)))), "is an exit");
        assertRejected(() -> router.risk(scenario, new Cell(6, 0)), "(6, 0) is off the map");
        assertRejected(() -> router.access(Scenario.of(List.of(Exit.at(0, 1)))), "in a wall");
        assertRejected(() -> router.risk(scenario, new Cell(0, 2)).routeTo(Exit.at(0, 6)), "not one of");
        assertRejected(() -> router.survey(scenario).distance(0, 7), "(0, 7) is off");
    }

    @Test
    void rejectsInvalidArgumentAndNamesIt() {
        assertRejected(() -> scenario.withSpeed(-2), "-2");
        assertRejected(() -> scenario.withSpeed(0), "not 0");
        assertRejected(() -> Threat.at(0, 0).withSpeed(-0.5), "-0.5");
        assertRejected(() -> Threat.at(0, 0).withDelay(Double.NaN), "NaN");
        assertRejected(() -> Exit.at(0, 0).withFailure(1.5), "1.5");
        assertRejected(() -> Failures.draw(Map.of("a", 7.0), 1), "7");
        assertRejected(() -> grid.withCosts((row, col) -> 0.5), "0.5");
        assertRejected(() -> grid.withCellSize(Double.POSITIVE_INFINITY), "Infinity");
        assertRejected(() -> router.withClearance(0.3), "cell size");
        assertRejected(() -> router.withThreatGrid(new AsciiMap("..").grid()), "1 x 2");
        assertRejected(() -> Grid.of(32768, 32769, (row, col) -> true), "32768 x 32769");
        assertRejected(() -> scenario.withClosed(List.of("Main")), "no exit is named Main; the exits are: E1");
        assertRejected(
                () -> Scenario.of(
                        List.of(Exit.at(0, 2).named("A"), Exit.at(0, 3).named("A"))),
                "named A");
    }

    @Test
    void unnamedExitsSkipTakenNames() {
        Scenario mixed = Scenario.of(List.of(Exit.at(0, 2), Exit.at(0, 3).named("E2"), Exit.at(0, 4)));
        assertThat(mixed.exits()).extracting(Exit::name).containsExactly("E1", "E2", "E3");
    }

    @Test
    void scenarioResolvesAndReplacesAutoNamedExits() {
        Exit unnamedExit = Exit.at(0, 6);
        Scenario closed = Scenario.of(List.of(unnamedExit)).withSpeed(2).withClosed(List.of("E1"));
        assertTrue(closed.isClosed(unnamedExit));
        assertFalse(closed.withReopened(List.of("E1")).isClosed(unnamedExit));
        assertThat(closed.withExits(List.of(unnamedExit, Exit.at(0, 5))))
                .isEqualTo(Scenario.of(List.of(unnamedExit, Exit.at(0, 5)))
                        .withSpeed(2)
                        .withClosed(List.of("E1")));
        assertRejected(() -> closed.isClosed(Exit.at(0, 5)), "not one of");
        assertRejected(() -> closed.withReopened(List.of("E2")), "no exit is named E2");
    }

    @Test
    void gridsAndScenariosHaveValueEquality() {
        assertThat(grid)
                .isEqualTo(new AsciiMap("##.....").grid())
                .hasSameHashCodeAs(new AsciiMap("##.....").grid())
                .hasToString("Grid[1 x 7, 5 open]");
        assertThat(grid).isNotIn(grid.withOpen(0, 0, true), grid.withCellSize(1), grid.withCosts((row, col) -> 2));
        assertThat(scenario)
                .hasSameHashCodeAs(scenario.withSpeed(1))
                .hasToString("Scenario[exits=E1, closed=0, threats=0, speed=1.0]");
        assertThat(scenario)
                .isNotIn(
                        scenario.withSpeed(2),
                        scenario.withClosed(List.of("E1")),
                        scenario.withThreats(List.of(Threat.at(0, 2))));
    }

    private static void assertRejected(ThrowingCallable invalidCall, String message) {
        assertThatIllegalArgumentException().isThrownBy(invalidCall).withMessageContaining(message);
    }
}
