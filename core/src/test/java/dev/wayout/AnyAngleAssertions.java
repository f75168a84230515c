package dev.wayout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wayout.Outcome.Escape;
import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.model.Waypoint;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Validates an any-angle route against the movement and safety rules. */
final class AnyAngleAssertions {
    private AnyAngleAssertions() {}

    /** Asserts that the route is legal and safe, its cost is exact and its cells match its polyline. Returns its margin. */
    static double assertValidPath(Oracle rules, Cell start, Escape escape) {
        Grid grid = rules.usable;
        VisibilityGraphOracle lines = new VisibilityGraphOracle(grid, 2);
        List<Waypoint> points = escape.waypoints();
        List<Cell> path = escape.path();
        assertEquals(lines.centre(start), lines.at(points.get(0)));
        assertEquals(start, path.get(0));
        assertEquals(lines.centre(path.get(path.size() - 1)), lines.at(points.get(points.size() - 1)));
        assertThat(rules.cellsOf(escape.exit())).contains(path.get(path.size() - 1));
        double size = grid.cellSize().orElse(1);
        double[] reached = new double[path.size()];
        double[] nearest = new double[path.size()];
        Arrays.fill(nearest, 1, nearest.length, Oracle.NEVER);
        Set<Integer> byLink = new HashSet<>();
        double distance = 0;
        int index = 0;
        for (int i = 0; i < escape.legs().size(); i++) {
            Outcome.Leg leg = escape.legs().get(i);
            double before = distance;
            if (leg.link() != null) {
                distance += leg.link().length() * leg.link().cost();
                assertThat(rules.moves(path.get(index), false).get(path.get(index + 1)))
                        .isLessThanOrEqualTo(leg.distance());
                byLink.add(++index);
                reached[index] = distance;
                nearest[index] = 0;
            } else {
                List<VisibilityGraphOracle.SubSegment> subSegments =
                        lines.subSegments(lines.at(points.get(i)), lines.at(points.get(i + 1)));
                assertThat(subSegments).as("leg %d of %s is legal", i, points).isNotNull();
                for (VisibilityGraphOracle.SubSegment subSegment : subSegments) {
                    boolean stays = subSegment.cells().contains(path.get(index))
                            && !(index + 1 < path.size()
                                    && subSegment.cells().size() == 2
                                    && subSegment.cells().contains(path.get(index + 1)));
                    index += stays ? 0 : 1;
                    Cell cell = path.get(index);
                    assertThat(subSegment.cells()).contains(cell);
                    double rowDelta = points.get(i + 1).row() - points.get(i).row();
                    double colDelta = points.get(i + 1).col() - points.get(i).col();
                    double toRow = cell.row() - points.get(i).row();
                    double toCol = cell.col() - points.get(i).col();
                    double share = Math.max(
                            0,
                            Math.min(
                                    1,
                                    (toRow * rowDelta + toCol * colDelta)
                                            / (rowDelta * rowDelta + colDelta * colDelta)));
                    double gap = Math.hypot(toRow - share * rowDelta, toCol - share * colDelta);
                    if (gap <= nearest[index] + 1e-10) {
                        nearest[index] = gap;
                        reached[index] = before
                                + size * computeCostUpTo(lines, subSegments, share * Math.hypot(rowDelta, colDelta));
                    }
                }
                distance += size * computeCostUpTo(lines, subSegments, Oracle.NEVER);
            }
            RouteAssertions.assertClose(leg.distance(), distance - before, "a leg");
            assertEquals(path.get(index), leg.end());
        }
        assertEquals(path.size() - 1, index);
        RouteAssertions.assertClose(escape.distance(), distance, "the price");
        double margin = Oracle.NEVER;
        for (int i = 0; i < path.size(); i++) {
            assertTrue(rules.isSafe(path.get(i), reached[i]), "the path has an unsafe cell");
            margin = Math.min(margin, rules.arrival(path.get(i)) - rules.timeFor(reached[i]));
            if (i > 0 && !byLink.contains(i)) {
                Cell last = path.get(i - 1);
                assertEquals(
                        1,
                        Math.max(
                                Math.abs(last.row() - path.get(i).row()),
                                Math.abs(last.col() - path.get(i).col())));
                double diagonalHazardTime = rules.stepHazardTime(grid, last, path.get(i));
                assertTrue(
                        rules.isBefore(reached[i - 1], diagonalHazardTime),
                        "a diagonal step passes between two unsafe cells");
                margin = Math.min(margin, diagonalHazardTime - rules.timeFor(reached[i - 1]));
            }
        }
        RouteAssertions.assertClose(escape.margin(), margin, "the margin");
        return margin;
    }

    private static double computeCostUpTo(
            VisibilityGraphOracle lines, List<VisibilityGraphOracle.SubSegment> subSegments, double length) {
        double cost = 0;
        double left = length;
        for (VisibilityGraphOracle.SubSegment subSegment : subSegments) {
            cost += Math.max(0, Math.min(left, subSegment.length())) * lines.cost(subSegment);
            left -= subSegment.length();
        }
        return cost;
    }
}
