package dev.wayout.bench.solver;

/** A solver that is initialized for one map. */
@FunctionalInterface
public interface Solver {

    /** A survey's distance at each cell, or a route's length at any; infinite where there is none. */
    @FunctionalInterface
    interface Result {
        double at(int row, int col);

        static Result of(double length) {
            return (row, col) -> length;
        }
    }

    /** The result is valid until the next call. */
    Result solve(BenchmarkQuery query);
}
