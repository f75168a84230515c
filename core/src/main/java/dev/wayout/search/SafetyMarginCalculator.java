package dev.wayout.search;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.model.Grid;
import dev.wayout.search.algorithm.Hazard;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.RoutePath;
import dev.wayout.search.graph.SafetyConstraint;
import org.jspecify.annotations.Nullable;

/**
 * Computes the minimum safety margin along a path, which is at most 0 if the path is unsafe. It retains no search
 * state, so a result can keep it and evaluate it lazily.
 */
public record SafetyMarginCalculator(@Nullable Hazard hazard, GridGraph graph, Grid floor, double timePerCell) {
    public double computeMargin(RoutePath path) {
        if (hazard == null) {
            return POSITIVE_INFINITY;
        }
        double time = path.time(timePerCell);
        if (hazard.isMarginNonIncreasing()) {
            return hazard.computeArrivalTime(path.end(), 2 * time + timePerCell) - time;
        }
        return hazard.probe(2 * time + timePerCell, (hazardTimes, validUntil) -> {
            double margin = path.computeMinMargin(new SafetyConstraint(graph, floor, hazardTimes), timePerCell);
            return margin + time > validUntil ? null : margin;
        });
    }
}
