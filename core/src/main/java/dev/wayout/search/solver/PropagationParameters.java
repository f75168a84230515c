package dev.wayout.search.solver;

import dev.wayout.search.graph.EntryTimeFunction;
import dev.wayout.search.graph.Tolerance;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The parameters of one pass of a multi-source search.
 *
 * @param timePerCell the time for a straight step at cost 1; if infinite, only the sources get a time
 * @param usesTerrain whether terrain costs apply
 * @param startTime the start time by index in {@code sources}
 */
@SuppressWarnings("ArrayRecordComponent") // The sources may be millions, and are never changed.
public record PropagationParameters(
        double timePerCell,
        boolean usesTerrain,
        @Nullable EntryTimeFunction entryFunction,
        int[] sources,
        IntToDoubleFunction startTime) {
    /** Returns a pass without entry delays whose sources all start at time 0. */
    public static PropagationParameters from(int[] sources, double timePerCell, boolean usesTerrain) {
        return new PropagationParameters(timePerCell, usesTerrain, null, sources, index -> 0);
    }

    /**
     * Returns whether a step is well above the rounding error of {@code time}. Successor pruning is unsound otherwise.
     */
    public static boolean isStepResolvable(double time, double timePerCell) {
        return Tolerance.rounding(time, timePerCell) < timePerCell / 100;
    }
}
