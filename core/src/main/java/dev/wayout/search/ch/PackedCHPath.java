package dev.wayout.search.ch;

import dev.wayout.model.Cell;
import dev.wayout.model.Waypoint;
import dev.wayout.search.collections.Lazy;
import dev.wayout.search.graph.GridPath;
import dev.wayout.search.graph.RoutePath;
import dev.wayout.search.graph.SafetyConstraint;
import java.util.List;

/**
 * A path whose shortcuts are unpacked lazily, when more than its distance and last cell is needed.
 *
 * @param isUniformCost whether its length is known to equal its distance
 */
record PackedCHPath(double distance, int end, boolean isUniformCost, Lazy<RoutePath> unpacked) implements RoutePath {
    @Override
    public double length() {
        return isUniformCost ? distance : unpacked.get().length();
    }

    @Override
    public Leg getLeg(int index) {
        return unpacked.get().getLeg(index);
    }

    @Override
    public List<Waypoint> waypoints() {
        return unpacked.get().waypoints();
    }

    @Override
    public double time(double timePerCell) {
        return unpacked.get().time(timePerCell);
    }

    @Override
    public List<Cell> cells() {
        return unpacked.get().cells();
    }

    @Override
    public double computeMinMargin(SafetyConstraint safety, double timePerCell) {
        return unpacked.get().computeMinMargin(safety, timePerCell);
    }

    @Override
    public RoutePath prepend(GridPath walk) {
        return unpacked.get().prepend(walk);
    }

    @Override
    public RoutePath toSteps() {
        return unpacked.get().toSteps();
    }
}
