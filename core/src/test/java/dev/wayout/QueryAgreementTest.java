package dev.wayout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayout.Outcome.Escape;
import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Moves;
import dev.wayout.model.Scenario;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A route, a risk and a survey agree on whether there is an escape, even at the last moment. */
class QueryAgreementTest {
    private static final int SCALE = Integer.getInteger("wayout.seeds", 1);

    @Test
    void allQueriesFindRouteOfBackwardSearch() {
        AsciiMap map = new AsciiMap("""
                ....
                ....
                ....
                S...
                .*..
                ....
                .E..
                """);
        Scenario scenario = map.scenario(0.1, 0).withStartDelay(12.1);
        Router router = Router.on(Grid.of(7, 4, (row, col) -> true), Moves.ANY);
        Cell start = new Cell(3, 0);
        assertThat(router.survey(scenario).route(start)).isInstanceOf(Escape.class);
        assertThat(router.route(scenario, start)).isInstanceOf(Escape.class);
        assertThat(router.risk(scenario, start).escapeProbability()).isEqualTo(0.7);
    }

    @Test
    void anyAngleQueriesAgreeOnBothSidesOfTheLeaveByTime() {
        CaseGenerator.check(150 * SCALE, CaseGenerator::createAnyAngleCase, QueryAgreementTest::checkAgreement);
        CaseGenerator.check(
                50 * SCALE, cases -> cases.createFireLineCase().anyAngle(), QueryAgreementTest::checkAgreement);
        CaseGenerator.check(50 * SCALE, cases -> cases.building().anyAngle(), QueryAgreementTest::checkAgreement);
        CaseGenerator.check(20 * SCALE, cases -> cases.addFeatures().anyAngle(), QueryAgreementTest::checkAgreement);
    }

    @Test
    void largeRunnerKeepsSharedGoalWhenOneExitCloses() {
        Scenario scenario =
                Scenario.of(List.of(Exit.at(0, 5).named("A"), Exit.at(1, 5).named("B")));
        for (Moves moves : Moves.values()) {
            Router router = Router.on(Grid.of(2, 6, (row, col) -> true), moves).withSize(2);
            RouteAssertions.assertClose(router.risk(scenario, new Cell(0, 0)).escapeProbability(), 0.91, moves);
            List<Census.Loss> losses = router.survey(scenario).census().loseEach();
            assertThat(losses).extracting(Census.Loss::newlyCutOff).containsExactly(0, 0);
            assertThat(losses)
                    .extracting(loss -> loss.farthest().orElseThrow().exit().name())
                    .containsExactly("B", "A");
        }
    }

    private static void checkAgreement(RoutingCase testCase, CaseGenerator cases) {
        Router router = testCase.router();
        Scenario undelayed = testCase.scenario().withStartDelay(0);
        Survey survey = router.survey(undelayed);
        Oracle oracle = new Oracle(testCase);
        double stepTime = testCase.grid().cellSize().orElse(1) / undelayed.speed();
        for (Cell start : cases.openCells(oracle.usable, 2)) {
            double leaveBy = survey.leaveBy(start.row(), start.col());
            for (double offset : new double[] {-0.05, -1e-4, 1e-4, 0.05}) {
                double delay = leaveBy + offset * stepTime;
                if (delay >= 0 && delay < 1e6) {
                    checkDelayed(testCase.with(undelayed.withStartDelay(delay)), start, offset < 0);
                }
            }
        }
    }

    private static void checkDelayed(RoutingCase testCase, Cell start, boolean isInTime) {
        Router router = testCase.router();
        Scenario scenario = testCase.scenario();
        Outcome outcome = router.route(scenario, start);
        assertThat(outcome instanceof Escape).as("route from %s", start).isEqualTo(isInTime);
        assertThat(router.survey(scenario).route(start) instanceof Escape)
                .as("survey at %s", start)
                .isEqualTo(isInTime);
        if (outcome instanceof Escape escape) {
            AnyAngleAssertions.assertValidPath(new Oracle(testCase, router.arrival(scenario)), start, escape);
        }
        Risk risk = router.risk(scenario, start);
        assertThat(risk.exits().stream().anyMatch(option -> option.distance() < Oracle.NEVER))
                .as("risk from %s", start)
                .isEqualTo(isInTime);
        for (Risk.Option option : risk.exits()) {
            assertThat(risk.routeTo(option.exit()) instanceof Escape)
                    .as("%s from %s", option, start)
                    .isEqualTo(option.distance() < Oracle.NEVER);
        }
    }
}
