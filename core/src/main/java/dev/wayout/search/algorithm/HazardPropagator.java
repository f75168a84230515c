package dev.wayout.search.algorithm;

import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.graph.CellTimes;
import dev.wayout.search.graph.SafetyConstraint;
import dev.wayout.search.solver.PropagationParameters;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Propagates threats. Passes must be ordered from fast to slow; each cell gets the earliest time of any pass. */
public interface HazardPropagator {
    /** Returns the arrival times, which are final up to {@code limit}. */
    CellTimes computeField(List<PropagationParameters> passes, double limit, ArrayRecycler recycler);

    /** Calls {@code action} with the runner's earliest safe arrival times, which are valid only during the call. */
    <R> R withSafeTimes(Query query, SafetyConstraint safety, Function<CellTimes, R> action);

    /**
     * Like {@link #computeField}, but in pooled arrays that are valid only during {@code callback}, so that a small
     * limit is cheap.
     */
    <R> @Nullable R withPooledField(
            List<PropagationParameters> passes, double limit, Hazard.HorizonCallback<R> callback);
}
