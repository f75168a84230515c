package dev.wayout.search.graph;

/** A time for each cell, by its index: infinite for never. */
@FunctionalInterface
public interface CellTimes {
    double at(int cell);

    /** Returns the first of {@code goals} with the minimum time. The array must not be empty. */
    default int findNearest(int[] goals) {
        int best = goals[0];
        for (int goal : goals) {
            best = at(goal) < at(best) ? goal : best;
        }
        return best;
    }
}
