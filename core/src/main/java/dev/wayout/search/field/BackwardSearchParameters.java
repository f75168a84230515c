package dev.wayout.search.field;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.model.Grid;
import dev.wayout.search.ScenarioSearch;
import dev.wayout.search.algorithm.Hazard;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.LinkEdges;
import dev.wayout.search.graph.SafetyConstraint;
import dev.wayout.search.graph.Tolerance;
import dev.wayout.search.solver.FieldQuery;
import dev.wayout.search.solver.PropagationParameters;
import dev.wayout.search.solver.ScalarField;
import java.util.function.IntPredicate;

/**
 * The parameters of a latest-departure search. Infinite hazard times are replaced by a finite time that no path can use
 * up, so that cells without a deadline still have a gradient towards an exit.
 *
 * @param closingTime the time at which all exits close, regardless of the hazard
 * @param maxHazardTime the maximum magnitude of a finite hazard time
 */
record BackwardSearchParameters(
        ScenarioSearch search, SafetyConstraint safety, double closingTime, double maxHazardTime) {

    static BackwardSearchParameters of(ScenarioSearch search, SafetyConstraint safety) {
        double maxHazardTime = 0;
        for (int cell = search.graph().size() - 1; cell >= 0; cell--) {
            double time = Math.abs(safety.getHazardTime(cell));
            maxHazardTime = time > maxHazardTime && time < POSITIVE_INFINITY ? time : maxHazardTime;
        }
        return new BackwardSearchParameters(search, safety, POSITIVE_INFINITY, maxHazardTime);
    }

    /** A finite closing time restricts the field to paths of limited length. */
    BackwardSearchParameters withClosingTime(double time) {
        return new BackwardSearchParameters(search, safety, time, maxHazardTime);
    }

    GridGraph graph() {
        return search.graph();
    }

    double timePerCell() {
        return search.scenario().timePerCell();
    }

    double getUnboundedTime() {
        double longestRoute = 1.5 * graph().size() * (graph().grid.hasTerrain() ? Grid.MAX_COST : 1) * timePerCell();
        double links = graph().linkEdges.all().stream()
                        .mapToDouble(LinkEdges.LinkEdge::steps)
                        .sum()
                * timePerCell();
        return 2 * maxHazardTime + longestRoute + links + 1;
    }

    /** Returns the query in which each of {@code goals} starts at its negated hazard time. */
    FieldQuery createQuery(int[] goals, ScalarField distances) {
        double unboundedTime = getUnboundedTime();
        double maxStartTime = Math.min(closingTime, unboundedTime);
        Hazard hazard = search.scenario().hazard();
        boolean onlyGoalsConstrain = hazard != null
                && hazard.isMarginNonIncreasing()
                && PropagationParameters.isStepResolvable(unboundedTime, timePerCell());
        PropagationParameters parameters = new PropagationParameters(
                timePerCell(),
                true,
                onlyGoalsConstrain ? null : safety::getBackwardEntryTime,
                goals,
                index -> -Math.min(safety.getHazardTime(goals[index]), maxStartTime));
        return new FieldQuery(parameters, POSITIVE_INFINITY, safety, distances);
    }

    /** Returns the latest departure for covering {@code distance} before the exits close. */
    double computeTimeLeft(double distance) {
        return closingTime - distance / graph().cellSize * timePerCell();
    }

    /** Converts the field {@code value} of {@code cell} to a latest departure. {@code isTie} decides values near 0. */
    double toLatestDeparture(double value, int cell, IntPredicate isTie) {
        double tolerance = Tolerance.around(maxHazardTime);
        if (closingTime == POSITIVE_INFINITY && -value > maxHazardTime + tolerance) {
            return POSITIVE_INFINITY;
        }
        boolean zero = closingTime == POSITIVE_INFINITY && Math.abs(value) <= Tolerance.around(0);
        return zero || (Math.abs(value) <= tolerance && isTie.test(cell)) ? 0 : -value;
    }
}
