package dev.wayout.search.bfs;

import dev.wayout.search.algorithm.EqualSpeedThreats;
import dev.wayout.search.algorithm.Hazard;
import dev.wayout.search.algorithm.Query;
import dev.wayout.search.graph.Tolerance;
import org.jspecify.annotations.Nullable;

/**
 * Threats of the runner's speed as input to a {@link TwoColourBfs}: their cells, and the level at which each starts.
 */
@SuppressWarnings("ArrayRecordComponent") // The arrays are never modified or compared.
public record ThreatStartLevels(int[] cells, int[] ends, long[] levels) {
    public static final ThreatStartLevels NONE = new ThreatStartLevels(new int[0], new int[0], new long[0]);

    /**
     * The schedule of a query's hazard, if that is threats which move as the runner does; else null.
     */
    static @Nullable ThreatStartLevels of(Query query, int maxSteps) {
        Hazard hazard = query.hazard();
        EqualSpeedThreats group = hazard == null ? null : hazard.getEqualSpeedThreats();
        return hazard == null ? NONE : group == null ? null : of(group, maxSteps);
    }

    /**
     * The runner stands on a cell only at integer levels, so a delay rounds up to one.
     *
     * @param maxSteps a bound on the steps of any route
     * @return null if the runner's minimum safety margin could be small enough to count as a tie, which levels cannot show
     */
    private static @Nullable ThreatStartLevels of(EqualSpeedThreats group, int maxSteps) {
        double tie = Tolerance.around((maxSteps + 1) * group.timePerCell());
        long[] levels = new long[group.delays().length];
        for (int i = 0; i < levels.length; i++) {
            double exact = group.delays()[i] / group.timePerCell();
            double level = Math.ceil(exact);
            if ((exact - (level - 1)) * group.timePerCell() <= tie) {
                return null;
            }
            levels[i] = (long) level;
        }
        return new ThreatStartLevels(group.cells(), group.ends(), levels);
    }

    /** Where a threat's cells start. They end where the next one's start. */
    int firstOf(int threat) {
        return threat == 0 ? 0 : ends[threat - 1];
    }

    /** The level at which a threat joins; they are in that order. Past the last, never. */
    long levelOf(int threat) {
        return threat < levels.length ? levels[threat] : Long.MAX_VALUE;
    }
}
