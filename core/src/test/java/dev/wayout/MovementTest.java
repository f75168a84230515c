package dev.wayout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.wayout.Outcome.Escape;
import dev.wayout.Outcome.NoEscape;
import dev.wayout.model.Cell;
import dev.wayout.model.Corners;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Moves;
import dev.wayout.model.Scenario;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MovementTest {

    @ParameterizedTest
    @CsvSource({"S#/#E, AVOID, -1", "S#/#E, CUT, -1", "S#/#E, SQUEEZE, 1", "S#/.E, AVOID, 2", "S#/.E, CUT, 1"})
    void passesCornersOnlyAsTheRuleAllows(String rows, Corners corners, int steps) {
        AsciiMap map = new AsciiMap(rows.replace('/', '\n'));
        Outcome outcome =
                Router.on(map.grid(), Moves.EIGHT).withCorners(corners).route(map.scenario(), map.start());
        assertThat(outcome instanceof Escape escape ? escape.path().size() - 1 : -1)
                .isEqualTo(steps);
    }

    @ParameterizedTest
    @EnumSource
    void crossesNonSquareMapsFromBorder(Moves moves) {
        Scenario farEnd = Scenario.of(List.of(Exit.at(0, 199)));
        Escape wide = (Escape) Router.on(Grid.of(2, 200, (r, c) -> true), moves).route(farEnd, new Cell(0, 0));
        Escape tall = (Escape) Router.on(Grid.of(200, 2, (r, c) -> true), moves)
                .route(Scenario.of(List.of(Exit.at(199, 1))), new Cell(0, 1));
        assertThat(wide.path()).hasSize(200).contains(new Cell(0, 150));
        assertThat(tall.path()).hasSize(200).contains(new Cell(150, 1));
    }

    @Test
    void avoidsHighCostTerrain() {
        AsciiMap map = new AsciiMap("""
                S99E
                .22.
                ....
                """);
        assertThat(((Escape) map.route(Moves.FOUR, map.scenario())).distance()).isEqualTo(7);
    }

    @ParameterizedTest
    @EnumSource
    void doesNotFollowAStaircaseWall(Moves moves) {
        AsciiMap map = new AsciiMap("""
                S..#############
                .....###########
                .......#########
                .........#######
                ...........#####
                .............###
                ...............#
                ...............E
                """);
        AsciiMap back = new AsciiMap(String.join("\n", map.rows())
                .replace('S', 'x')
                .replace('E', 'S')
                .replace('x', 'E'));
        assertThat(((Escape) map.route(moves, map.scenario())).legs()).hasSizeLessThan(5);
        assertThat(((Escape) back.route(moves, back.scenario())).legs()).hasSizeLessThan(5);
    }

    @ParameterizedTest
    @EnumSource
    void repeatedCutOffQueriesDoNotAffectOtherRoutes(Moves moves) {
        Grid split = Grid.of(40, 40, (row, col) -> col != 20);
        Router router = Router.on(split, moves);
        Scenario east = Scenario.of(List.of(Exit.at(0, 39)));
        for (int repetition = 0; repetition < 3; repetition++) {
            assertThat(router.route(east, new Cell(5, 5))).isEqualTo(new NoEscape(NoEscape.Reason.CUT_OFF));
            assertThat(router.route(east, new Cell(0, 30))).isInstanceOf(Escape.class);
        }
    }

    @Test
    void millionDiagonalStepsAreAccurateToNineDigits() {
        int steps = 1_000_000;
        Grid zigzag = Grid.of(2, steps + 1, (row, col) -> row == col % 2);
        Router router = Router.on(zigzag, Moves.EIGHT).withCorners(Corners.SQUEEZE);
        Scenario scenario = Scenario.of(List.of(Exit.at(0, steps)));
        double exact = steps * Math.sqrt(2);
        assertThat(((Escape) router.route(scenario, new Cell(0, 0))).distance())
                .isCloseTo(exact, withinPercentage(1e-12));
        assertThat(router.survey(scenario).distance(0, 0)).isCloseTo(exact, withinPercentage(1e-8));
    }

    @Test
    void oneOpenSquareAnywhereInACorridorAllowsADiagonal() {
        for (int col = 0; col < 199; col++) {
            int left = col;
            Grid bend = Grid.of(2, 200, (row, at) -> row == 0 ? at <= left + 1 : at >= left);
            Outcome outcome = Router.on(bend, Moves.EIGHT).route(Scenario.of(List.of(Exit.at(1, 199))), new Cell(0, 0));
            assertThat(((Escape) outcome).distance()).isEqualTo(198 + Math.sqrt(2));
        }
    }

    /** Corridors one cell wide select scalar BFS, and wider ones bit-parallel BFS. */
    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void surveyDistancesExceedSixteenBits(int laneWidth) {
        Grid serpentineGrid = Grid.of(2 * laneWidth + 1, 70_000, (row, col) -> row != laneWidth || col == 69_999);
        Survey survey = Router.on(serpentineGrid).survey(Scenario.of(List.of(Exit.at(0, 0))));
        for (int col = 0; col < 70_000; col++) {
            assertThat(survey.distance(0, col)).isEqualTo(col);
            assertThat(survey.distance(laneWidth + 1, col)).isEqualTo(139_999 + laneWidth - col);
        }
    }

    @Test
    void costsDoNotOverflow() {
        int steps = 2_200_000;
        Grid highCostGrid = Grid.of(1, steps + 1, (row, col) -> true).withCosts((row, col) -> 1000);
        Outcome outcome = Router.on(highCostGrid).route(Scenario.of(List.of(Exit.at(0, steps))), new Cell(0, 0));
        assertThat(((Escape) outcome).distance()).isEqualTo(2.2e9);
    }

    @Test
    void gapsInTheBorderAreExitsAndMayTurnACorner() {
        AsciiMap map = new AsciiMap("""
                ..#.#
                ....#
                ##..#
                """);
        assertThat(Exits.onEdge(map.grid()))
                .extracting(exit -> exit.cells().size())
                .containsExactly(3, 1, 2);
    }
}
