package dev.wayout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayout.Outcome.Escape;
import dev.wayout.Outcome.NoEscape;
import dev.wayout.model.Cell;
import dev.wayout.model.Corners;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Heading;
import dev.wayout.model.Moves;
import dev.wayout.model.Scenario;
import dev.wayout.model.Threat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ThreatsTest {

    private static final NoEscape CAUGHT = new NoEscape(NoEscape.Reason.CAUGHT);

    @Test
    void slowFireForcesADetour() {
        AsciiMap map = new AsciiMap("""
                ####*####
                S.......E
                .#######.
                .........
                """);
        assertThat(((Escape) map.route(Moves.FOUR, map.scenario(0.2, 0))).distance())
                .isEqualTo(8);
        Escape detour = (Escape) map.route(Moves.FOUR, map.scenario(0.25, 0));
        assertThat(detour.distance()).isEqualTo(12);
        assertThat(detour.margin()).isEqualTo(8);
    }

    @Test
    void exitReachedBeforeThreatMayHaveNoSafeRoute() {
        AsciiMap map = new AsciiMap("""
                ####*#######
                S..........E
                """);
        Scenario scenario = map.scenario(0.25, 0);
        assertThat(Router.on(map.grid()).arrival(scenario).time(1, 11)).isGreaterThan(11);
        assertThat(map.route(Moves.FOUR, scenario)).isEqualTo(CAUGHT);
    }

    @Test
    void twoExitsBehindUnsafeDoorAreBothUnsafe() {
        AsciiMap map = new AsciiMap("""
                ###########.E
                E......S..*..
                ###########.E
                """);
        Risk risk = Router.on(map.grid()).risk(map.scenario(0, 0), map.start());
        assertThat(risk.escapeProbability()).isCloseTo(0.7, within(1e-12));
        assertThat(risk.exits()).extracting(option -> option.exit().name()).containsExactly("E2", "E1", "E3");
        assertThat(risk.expectedDistance()).hasValue(7);

        Survey survey = Router.on(map.grid()).survey(map.scenario(0, 0));
        assertThat(survey.exit(1, 7).name()).isNotEqualTo("E2");
        assertThat(survey.step(1, 7)).isEqualTo(Heading.WEST);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.3, 1.0 / 3, 0.7})
    void tieIsUnsafeDespiteRoundingError(double speed) {
        for (int steps = 1; steps < 60; steps++) {
            AsciiMap map = new AsciiMap("S" + ".".repeat(3 * steps - 1) + "E" + ".".repeat(steps - 1) + "*");
            Scenario tie = map.scenario(speed, 0).withSpeed(3 * speed);
            assertThat(map.route(Moves.FOUR, tie)).isEqualTo(CAUGHT);
            assertThat(Router.on(map.grid()).survey(tie).leaveBy(0, 0)).isZero();
            assertThat(map.route(Moves.FOUR, map.scenario(speed, 1e-4).withSpeed(3 * speed)))
                    .isInstanceOf(Escape.class);
        }
    }

    @ParameterizedTest
    @CsvSource({"1e-10, false", "5e-8, false", "2e-7, true"})
    void marginWithinRelativeToleranceIsATie(double delay, boolean escapes) {
        AsciiMap map = new AsciiMap("S" + ".".repeat(99) + "E" + ".".repeat(99) + "*");
        Scenario scenario = map.scenario(1, delay);
        assertThat(map.route(Moves.FOUR, scenario) instanceof Escape).isEqualTo(escapes);
        assertThat(Router.on(map.grid()).survey(scenario).leaveBy(0, 0) > 0).isEqualTo(escapes);
    }

    @ParameterizedTest
    @CsvSource({"1, 1e18, true", "1, -1e18, false", "1e18, 0, false", "1e-18, 0, true", "1e18, 1e18, true"})
    void supportsExtremeSpeedsAndDelays(double speed, double delay, boolean escapes) {
        AsciiMap map = new AsciiMap("""
                S....
                .#.#.
                *...E
                """);
        Scenario scenario = map.scenario(speed, delay);
        for (Moves moves : CaseGenerator.STEPS) {
            Survey survey = Router.on(map.grid(), moves).survey(scenario);
            assertThat(map.route(moves, scenario) instanceof Escape).isEqualTo(escapes);
            assertThat(survey.route(map.start()) instanceof Escape).isEqualTo(escapes);
            assertThat(survey.step(0, 0) != null).isEqualTo(escapes);
        }
    }

    @ParameterizedTest
    @CsvSource({"AVOID, false", "CUT, false", "SQUEEZE, true"})
    void diagonalFireLineHasNoGaps(Corners corners, boolean escapes) {
        AsciiMap map = new AsciiMap("""
            S..*
            ..*.
            .*..
            *..E
            """);
        Router router = Router.on(map.grid(), Moves.EIGHT).withCorners(corners);
        assertThat(router.route(map.scenario(0, 0), map.start()) instanceof Escape)
                .isEqualTo(escapes);
        assertThat(router.survey(map.scenario(0, 0)).isCaught(0, 0)).isEqualTo(!escapes);
    }

    /** The slow threat's steps are so long that the other's arrival is within their rounding error. */
    @ParameterizedTest
    @CsvSource({"1, 0", "1e-12, -1999999999998"})
    void verySlowThreatIsNotMaskedByAnother(double speed, double delay) {
        Router router = Router.on(Grid.of(1, 4, (row, col) -> true));
        Scenario scenario = Scenario.of(List.of(Exit.at(0, 1)))
                .withThreats(List.of(
                        Threat.at(0, 0).withSpeed(1e-12).withDelay(-1e12),
                        Threat.at(0, 3).withSpeed(speed).withDelay(delay)));
        assertThat(router.arrival(scenario).time(0, 1)).isZero();
        assertThat(router.route(scenario, new Cell(0, 1))).isEqualTo(CAUGHT);
    }

    @Test
    void threatGridBlocksThreatsButNotRunner() {
        AsciiMap map = new AsciiMap("S...E.*");
        Grid closedDoorGrid = map.grid().withOpen(0, 5, false);
        Router router = Router.on(map.grid());
        assertThat(router.route(map.scenario(1, 0), map.start())).isEqualTo(CAUGHT);
        Escape escape = (Escape) router.withThreatGrid(closedDoorGrid).route(map.scenario(1, 0), map.start());
        assertThat(escape.margin()).isInfinite();
        assertThat(escape.path()).endsWith(new Cell(0, 4));
    }
}
