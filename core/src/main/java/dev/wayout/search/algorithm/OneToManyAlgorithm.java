package dev.wayout.search.algorithm;

import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.solver.ScalarField;

/** A {@link RoutingAlgorithm} that is not goal-directed, so that one search can settle many targets. */
public interface OneToManyAlgorithm extends RoutingAlgorithm {

    /** Receives each safely reachable goal with its distance in map units. */
    @FunctionalInterface
    interface GoalVisitor {
        void visit(int goal, double distance);

        /** Returns the group of {@code goal}. Only the nearest goal of each group has to be visited. */
        default int getGroup(int goal) {
            return goal;
        }
    }

    /** Visits the goals. Those more than {@code maxExtraSteps} straight steps beyond the nearest may be omitted. */
    void visitGoals(Query query, double maxExtraSteps, GoalVisitor visitor);

    /** Returns the distance from each cell to the nearest of {@code goals}, in map units. */
    ScalarField computeDistances(int[] goals, ArrayRecycler recycler);
}
