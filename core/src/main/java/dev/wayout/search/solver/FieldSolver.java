package dev.wayout.search.solver;

import dev.wayout.search.collections.ArrayRecycler;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Computes multi-source shortest-path fields. Searches run backward from the sources, so paths lead from a cell to a
 * source. Thread-safe.
 */
public interface FieldSolver {

    /** Solves {@code query}. The result may keep arrays from {@code recycler}. */
    SolvedField solveField(FieldQuery query, ArrayRecycler recycler);

    /**
     * Returns exact distances to {@code sources} over the cells of cost 1 that pass {@code cellFilter}, to correct the
     * error of an approximate field. Returns null if {@link #solveField} is always exact.
     */
    @Nullable
    SolvedField solveExactDistances(int[] sources, IntPredicate cellFilter);

    /** Calls {@code action} with a backward search in grid steps, whose times remain valid afterwards. */
    void runStepSearch(ArrayRecycler recycler, Consumer<StepSearch> action);
}
