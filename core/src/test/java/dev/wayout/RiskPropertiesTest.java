package dev.wayout;

import static dev.wayout.Oracle.NEVER;
import static dev.wayout.RouteAssertions.assertClose;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Moves;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RiskPropertiesTest {

    @Test
    void agreesWithEverySubsetOfExitsUnderEveryRule() {
        CaseGenerator.check(1500, CaseGenerator::any, RiskPropertiesTest::assertRisk);
    }

    @Test
    void agreesWithEverySubsetOfExitsOnUniformCost() {
        CaseGenerator.check(700, cases -> cases.plain(Moves.FOUR), RiskPropertiesTest::assertRisk);
    }

    @Test
    void agreesWithEverySubsetOfExitsThatOverlap() {
        CaseGenerator.check(700, CaseGenerator::createFireLineCase, RiskPropertiesTest::assertRisk);
    }

    @Test
    void agreesWithEverySubsetOfExitsInBuildings() {
        CaseGenerator.check(700, CaseGenerator::building, RiskPropertiesTest::assertRisk);
    }

    private static void assertRisk(RoutingCase testCase, CaseGenerator cases) {
        Oracle oracle = new Oracle(testCase);
        Router router = testCase.router();
        List<Exit> exits = testCase.scenario().exits();
        for (Cell start : cases.openCells(oracle.usable, 2)) {
            Map<Cell, Double> safe = oracle.safeDistancesFrom(start);
            double[] distances = exits.stream()
                    .mapToDouble(exit -> RouteAssertions.nearest(safe, oracle.cellsOf(exit)))
                    .toArray();
            double[] use = enumerate(exits, distances);
            Risk risk = router.risk(testCase.scenario(), start);
            assertEquals(exits.size(), risk.exits().size());
            double escape = 0;
            double weighted = 0;
            double before = 0;
            for (Risk.Option option : risk.exits()) {
                int index = exits.indexOf(option.exit());
                assertClose(option.distance(), distances[index], option);
                assertClose(Math.max(before, option.distance()), option.distance(), "order");
                assertClose(option.useProbability(), use[index], option);
                double routeDistance =
                        risk.routeTo(option.exit()) instanceof Outcome.Escape route ? route.distance() : NEVER;
                assertClose(routeDistance, distances[index], option);
                before = option.distance();
                escape += use[index];
                weighted += use[index] == 0 ? 0 : use[index] * distances[index];
            }
            assertClose(risk.escapeProbability(), escape, "escape");
            assertClose(risk.expectedDistance().orElse(-1), escape == 0 ? -1 : weighted / escape, "expected");
        }
    }

    /** The probability of using each exit, summed over every set that may be working. */
    private static double[] enumerate(List<Exit> exits, double[] distances) {
        double[] use = new double[exits.size()];
        for (int working = 0; working < 1 << exits.size(); working++) {
            double chance = 1;
            int chosen = -1;
            for (int i = 0; i < exits.size(); i++) {
                boolean works = (working >> i & 1) != 0;
                chance *= works ? 1 - exits.get(i).failure() : exits.get(i).failure();
                double best = chosen < 0 ? NEVER : distances[chosen];
                boolean firstByName = chosen >= 0
                        && Exit.NAME_ORDER.compare(
                                        exits.get(i).name(), exits.get(chosen).name())
                                < 0;
                if (works && distances[i] < best + (firstByName ? 1e-7 : -1e-7)) {
                    chosen = i;
                }
            }
            if (chosen >= 0) {
                use[chosen] += chance;
            }
        }
        return use;
    }
}
