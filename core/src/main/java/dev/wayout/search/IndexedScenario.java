package dev.wayout.search;

import dev.wayout.model.Grid;
import dev.wayout.model.Scenario;
import dev.wayout.search.algorithm.Hazard;
import dev.wayout.search.algorithm.Query;
import dev.wayout.search.clearance.WalkableArea;
import dev.wayout.search.graph.GridPath;
import dev.wayout.search.selector.AlgorithmSelector;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A scenario that is validated against a grid and converted to cell indexes.
 *
 * @param hazard null if there is none
 * @param timePerCell the runner's time for a straight step at cost 1
 */
public record IndexedScenario(GoalSet goals, @Nullable Hazard hazard, double timePerCell) {
    /** Throws {@link IllegalArgumentException} if a position is outside the grid, or a working exit is in a wall. */
    public static IndexedScenario of(
            Scenario scenario,
            WalkableArea area,
            AlgorithmSelector runner,
            Supplier<ThreatMovement> threatMovement,
            Grid grid) {
        int size = area.space.size;
        double timePerCell = runner.graph.cellSize / scenario.speed();
        GoalSet goals = size == 1
                ? new GoalSet(scenario, grid, area.usable)
                : new GoalSet(scenario, new GoalSet(scenario, grid, area.floor), area.usable, size);
        Hazard hazard =
                scenario.threats().isEmpty() ? null : threatMovement.get().createHazard(scenario, runner, timePerCell);
        if (scenario.hazard().isPresent()) {
            hazard = PrecomputedHazard.of(scenario.hazard().get(), grid, hazard);
        }
        if (hazard != null && scenario.startDelay() > 0) {
            hazard = hazard.shiftTime(scenario.startDelay());
        }
        return new IndexedScenario(
                goals, hazard == null || size == 1 ? hazard : new FootprintHazard(hazard, grid, size), timePerCell);
    }

    public Query createQuery(int start) {
        return new Query(start, goals.cells, timePerCell, hazard);
    }

    /** Returns the scenario with time 0 moved to the end of {@code walk}. */
    IndexedScenario shiftTime(GridPath walk) {
        return new IndexedScenario(
                goals, hazard == null ? null : hazard.shiftTime(walk.time(timePerCell)), timePerCell);
    }
}
