package dev.wayout.search.field;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.graph.CellTimes;
import dev.wayout.search.graph.RoutePath;
import dev.wayout.search.graph.Tolerance;
import dev.wayout.search.solver.FieldSolver;
import dev.wayout.search.solver.SolvedField;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The latest time at which a runner can leave each cell and still reach an exit safely.
 *
 * <p>A cell must be left before its hazard time, and in time to leave the best neighbour. In a corridor with a step of 1:
 *
 * <pre>
 *                        exit
 *   hazard time            9    8    3    7    8
 *   neighbour's, less 1         8    7    2    1
 *   latest departure       9    8    3    2    1      the minimum of the two
 *   negated               -9   -8   -3   -2   -1
 * </pre>
 *
 * <p>The last row is a shortest-path field from the exit: it starts at -9, each step adds 1, and entry to the third cell is
 * delayed until -3. A {@link FieldSolver} therefore computes it.
 */
public final class LatestDepartureField implements CellTimes {
    final SolvedField solution;
    private final BackwardSearchParameters parameters;
    private final CellTimes negatedTimes;
    private final IntPredicate isTie;
    private final double unboundedTime;

    /**
     * Exact distances over the cells that stay safe until the exits close. They keep the error of an approximate solver from
     * putting a cell over a distance limit. Null if the solver is exact or the exits never close.
     */
    private final @Nullable SolvedField safeDistances;

    LatestDepartureField(
            BackwardSearchParameters parameters, SolvedField solution, @Nullable SolvedField safeDistances) {
        this.parameters = parameters;
        this.solution = solution;
        this.negatedTimes = solution.times();
        this.isTie = solution::isTie;
        this.unboundedTime = parameters.getUnboundedTime();
        this.safeDistances = safeDistances;
    }

    /** Solves the field for {@code goals}, whose distance field is {@code distances}. */
    static LatestDepartureField solve(
            BackwardSearchParameters parameters, int[] goals, SolvedField distances, ArrayRecycler recycler) {
        FieldSolver solver = parameters.search().getFieldSolver();
        SolvedField solution = solver.solveField(parameters.createQuery(goals, distances.values()), recycler);
        // The runner counts as on a cell, or beside it, within one diagonal step of its centre.
        double diagonalTime = Math.sqrt(2) * parameters.timePerCell();
        IntPredicate staysSafe = cell -> parameters.safety().getHazardTime(cell)
                > Math.max(parameters.computeTimeLeft(distances.times().at(cell)), 0) + diagonalTime;
        return new LatestDepartureField(
                parameters,
                solution,
                parameters.closingTime() == POSITIVE_INFINITY ? null : solver.solveExactDistances(goals, staysSafe));
    }

    /** Returns positive infinity if {@code cell} has no deadline, and negative infinity if it has no path to an exit. */
    @Override
    public double at(int cell) {
        double time = parameters.toLatestDeparture(negatedTimes.at(cell), cell, isTie);
        return safeDistances == null
                ? time
                : Math.max(
                        time, parameters.computeTimeLeft(safeDistances.times().at(cell)));
    }

    /** Returns the path from {@code cell} that allows the latest departure. */
    RoutePath extractPath(int cell) {
        double time = Math.min(at(cell), unboundedTime);
        return solution.extractPath(cell, Math.max(time - 4 * Tolerance.around(time), 0));
    }

    /** Returns a function from a cell to the one of {@code goals} that determines its time, or to -1. */
    IntUnaryOperator findGoals(int[] goals) {
        int cellCount = parameters.graph().size();
        IntUnaryOperator sources = solution.findSources(goals, cellCount);
        if (safeDistances == null) {
            return sources;
        }
        CellTimes distances = safeDistances.times();
        IntUnaryOperator exactSources = safeDistances.findSources(goals, cellCount);
        return cell ->
                (at(cell) == parameters.computeTimeLeft(distances.at(cell)) ? exactSources : sources).applyAsInt(cell);
    }

    /** Returns a view with the same parameters over {@code newSolution}. */
    LatestDepartureField withSolution(SolvedField newSolution) {
        return new LatestDepartureField(parameters, newSolution, safeDistances);
    }
}
