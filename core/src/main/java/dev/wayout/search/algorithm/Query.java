package dev.wayout.search.algorithm;

import dev.wayout.search.graph.GridGraph;
import org.jspecify.annotations.Nullable;

/**
 * The input of a {@link RoutingAlgorithm}.
 *
 * @param timePerCell the runner's time for a straight step at cost 1
 * @param hazard the hazard that the runner must stay ahead of, or null
 */
@SuppressWarnings("ArrayRecordComponent") // The goals may be millions, and are never changed.
public record Query(
        int start,
        int[] goals,
        double timePerCell,
        @Nullable Hazard hazard) {
    /** Above this count, one search from the start is faster than a goal-directed search from all goals. */
    public static final int MAX_GOALS = 256;

    /** Returns whether a goal is within {@code steps} of the start, ignoring obstacles. */
    public boolean hasGoalWithin(int steps, GridGraph graph) {
        int cols = graph.cols;
        for (int goal : goals) {
            if (graph.table.computeOpenDistance(
                            Math.abs(goal / cols - start / cols), Math.abs(goal % cols - start % cols))
                    <= steps) {
                return true;
            }
        }
        return false;
    }

    public Query withoutHazard() {
        return new Query(start, goals, timePerCell, null);
    }
}
