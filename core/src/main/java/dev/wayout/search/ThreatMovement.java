package dev.wayout.search;

import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.model.PlaceException;
import dev.wayout.model.Scenario;
import dev.wayout.model.Threat;
import dev.wayout.search.algorithm.EqualSpeedThreats;
import dev.wayout.search.algorithm.Hazard;
import dev.wayout.search.graph.CellTimes;
import dev.wayout.search.graph.DoorDelay;
import dev.wayout.search.selector.AlgorithmSelector;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The movement rules of the threats on one router.
 *
 * @param doors null if no door delays them
 */
public record ThreatMovement(
        AlgorithmSelector selector, @Nullable DoorDelay doors) {

    /**
     * Returns the hazard of the scenario's threats. A cell inside a wall, such as a closed door, does not propagate.
     *
     * @throws PlaceException if a threat is outside the grid
     */
    @Nullable
    Hazard createHazard(Scenario scenario, AlgorithmSelector runner, double timePerCell) {
        Grid walls = selector.graph.grid;
        List<Threat> mobile = new ArrayList<>();
        Map<Integer, Double> blockedTimes = new HashMap<>(0);
        for (Threat threat : scenario.threats()) {
            boolean isMobile = true;
            for (Cell cell : threat.cells()) {
                if (!walls.contains(cell.row(), cell.col())) {
                    PlaceException.requireOpen(walls, cell, "a threat");
                } else if (!walls.isOpen(cell.row(), cell.col())) {
                    blockedTimes.merge(walls.index(cell.row(), cell.col()), threat.delay(), Math::min);
                    isMobile = false;
                }
            }
            List<Cell> cells = isMobile
                    ? threat.cells()
                    : threat.cells().stream()
                            .filter(cell -> walls.isOpen(cell.row(), cell.col()))
                            .toList();
            if (!cells.isEmpty()) {
                mobile.add(isMobile ? threat : new Threat(cells, threat.speed(), threat.delay()));
            }
        }
        List<EqualSpeedThreats> groups = EqualSpeedThreats.of(mobile, scenario.speed(), walls, runner.graph.cellSize);
        boolean sharesRunnerGraph = selector == runner && doors == null && !runner.graph.isAnyAngle();
        Hazard propagating = groups.isEmpty()
                ? null
                : new PropagatingHazard(selector.handle(), doors, groups, timePerCell, sharesRunnerGraph);
        CellTimes blocked = cell -> blockedTimes.getOrDefault(cell, Double.POSITIVE_INFINITY);
        return blockedTimes.isEmpty()
                ? propagating
                : new PrecomputedHazard(blocked, runner.graph.size(), 0, propagating);
    }
}
