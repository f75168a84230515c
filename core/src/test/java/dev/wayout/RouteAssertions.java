package dev.wayout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wayout.Outcome.Escape;
import dev.wayout.Outcome.NoEscape;
import dev.wayout.model.Cell;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Compares results with the {@link Oracle}. Costs must agree; cells may differ, so each path is validated step by step. */
final class RouteAssertions {

    private RouteAssertions() {}

    static void assertClose(double actual, double expected, Object label) {
        double tolerance = Double.isInfinite(expected) ? 0 : 1e-8 * Math.max(1, Math.abs(expected));
        assertEquals(expected, actual, tolerance, label::toString);
    }

    static double nearest(Map<Cell, Double> distances, Collection<Cell> cells) {
        return cells.stream()
                .mapToDouble(cell -> distances.getOrDefault(cell, Oracle.NEVER))
                .min()
                .orElse(Oracle.NEVER);
    }

    static void assertBestRoute(Oracle oracle, Cell start, Outcome outcome) {
        List<Cell> exits = oracle.exitCells();
        double best = nearest(oracle.safeDistancesFrom(start), exits);
        if (best < Oracle.NEVER) {
            assertThat(outcome).as("from %s", start).isInstanceOf(Escape.class);
            assertClose(((Escape) outcome).distance(), best, "distance from " + start);
            assertSafeRoute(oracle, start, (Escape) outcome);
            return;
        }
        boolean reachable = oracle.distancesTo(exits).containsKey(start);
        NoEscape.Reason reason = reachable ? NoEscape.Reason.CAUGHT : NoEscape.Reason.CUT_OFF;
        assertEquals(new NoEscape(exits.isEmpty() ? NoEscape.Reason.NO_EXIT : reason), outcome, "from " + start);
    }

    static void assertSafeRoute(Oracle oracle, Cell start, Escape escape) {
        Cell at = start;
        List<Cell> byIndex = IntStream.range(0, escape.path().size())
                .mapToObj(escape.path()::get)
                .toList();
        assertIterableEquals(byIndex, escape.path());
        double distance = 0;
        double margin = oracle.arrival(start);
        assertEquals(start, escape.path().get(0));
        assertTrue(oracle.isSafe(start, 0), "the start is not safe");
        for (Cell next : escape.path().subList(1, escape.path().size())) {
            boolean isOnAccessPath = !oracle.usable.isOpen(at.row(), at.col());
            assertTrue(
                    isOnAccessPath
                            ? oracle.neighbours(oracle.floor(), at).contains(next)
                            : oracle.moves(at, false).containsKey(next),
                    "illegal step");
            double diagonalHazardTime = oracle.stepHazardTime(oracle.usable, at, next);
            diagonalHazardTime = isOnAccessPath && (diagonalHazardTime == -Oracle.NEVER || oracle.avoidsCorners())
                    ? oracle.stepHazardTime(oracle.floor(), at, next)
                    : diagonalHazardTime;
            assertTrue(
                    oracle.isBefore(distance, diagonalHazardTime), "a diagonal step passes between two unsafe cells");
            margin = Math.min(margin, diagonalHazardTime - oracle.timeFor(distance));
            distance += isOnAccessPath
                    ? oracle.step(at, next, true)
                    : oracle.moves(at, false).get(next);
            assertTrue(oracle.isSafe(next, distance), "the path has an unsafe cell");
            margin = Math.min(margin, oracle.arrival(next) - oracle.timeFor(distance));
            at = next;
        }
        assertThat(oracle.cellsOf(escape.exit())).contains(at);
        assertClose(escape.distance(), distance, "walked distance");
        assertClose(escape.time(), oracle.timeFor(distance), "time");
        assertClose(escape.margin(), margin, "margin from " + start);
        assertClose(escape.legs().stream().mapToDouble(Outcome.Leg::distance).sum(), distance, "legs");
        Cell byLegs = start;
        for (Outcome.Leg leg : escape.legs()) {
            byLegs = leg.link() != null
                    ? leg.end()
                    : new Cell(
                            byLegs.row() + leg.steps() * leg.heading().rowStep(),
                            byLegs.col() + leg.steps() * leg.heading().colStep());
            assertEquals(byLegs, leg.end());
        }
        assertEquals(at, byLegs);
    }
}
