package dev.wayout.search.field;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.graph.CellTimes;
import dev.wayout.search.graph.EntryTimeFunction;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.HeadingCodes;
import dev.wayout.search.graph.LinkEdges;
import dev.wayout.search.graph.SafetyConstraint;
import dev.wayout.search.graph.Tolerance;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * A flow field that gives each cell a safe first step towards a refuge whose hazard time is nearly the latest
 * reachable.
 *
 * <p>It is the search of {@link LatestDepartureField} with cells as sources, run in rounds of decreasing hazard time.
 * Each round assigns steps to the unassigned cells that can reach its sources. A round expands only where it improves
 * on the earlier ones, so all rounds together cost a few passes.
 */
final class RefugeFlowField implements EntryTimeFunction {
    /**
     * The range of IEEE 754 bit patterns in one round, which is at most 6% of the time. The bits serve as a
     * platform-independent logarithm.
     */
    private static final long ROUND_BIT_SPAN = (1L << 52) / 16;

    /** Enough for all times between the latest and a tie with 0. */
    private static final int MAX_ROUNDS = 4096;

    private final GridGraph graph;
    private final SafetyConstraint safety;
    private final double timePerCell;
    /** By cell: 0 if it has no refuge, else {@code round << 4 | heading}. */
    private final int[] roundAndStep;

    private final Map<Integer, Integer> linkEnds = new HashMap<>(0);
    private CellTimes values = cell -> POSITIVE_INFINITY;
    private int round;

    RefugeFlowField(BackwardSearchParameters parameters, ArrayRecycler recycler) {
        this.graph = parameters.graph();
        this.safety = parameters.safety();
        this.timePerCell = parameters.timePerCell();
        this.roundAndStep = recycler.acquireInts(graph.size());
        int[] next = recycler.acquireInts(graph.size());
        int[] roundHeads = recycler.acquireInts(MAX_ROUNDS);
        sortIntoRounds(parameters.maxHazardTime(), roundHeads, next);
        double unboundedTime = parameters.getUnboundedTime();
        parameters.search().getFieldSolver().runStepSearch(recycler, search -> {
            values = search.getTimes();
            for (round = 1; round < MAX_ROUNDS; round++) {
                if (roundHeads[round] > 0) {
                    long latestBits =
                            Double.doubleToLongBits(parameters.maxHazardTime()) - (round - 2) * ROUND_BIT_SPAN;
                    search.begin(
                            timePerCell,
                            true,
                            this,
                            round == 1 ? -unboundedTime : -Double.longBitsToDouble(latestBits));
                    for (int cell = roundHeads[round] - 1; cell >= 0; cell = next[cell] - 1) {
                        roundAndStep[cell] =
                                roundAndStep[cell] == 0 ? round << 4 | HeadingCodes.NONE : roundAndStep[cell];
                        double value = -Math.min(safety.getHazardTime(cell), unboundedTime);
                        if (Tolerance.below(value, values.at(cell))) {
                            search.addSource(cell, value);
                        }
                    }
                    search.advanceTo(0);
                }
            }
        });
    }

    /** The heading of the step from a cell, {@link HeadingCodes#LINK}, or {@link HeadingCodes#NONE} where staying is best. */
    int step(int cell) {
        int step = roundAndStep[cell] == 0 ? HeadingCodes.NONE : roundAndStep[cell] & 15;
        return step == HeadingCodes.NONE && roundAndStep[cell] != 0 ? findStepToLaterHazard(cell) : step;
    }

    /** The cell to which a step leads. */
    int getNextCell(int cell, int step) {
        return step == HeadingCodes.LINK ? Objects.requireNonNull(linkEnds.get(cell)) : cell + graph.offset(step);
    }

    @Override
    public double getEntryTime(int cell, int heading, double from, double time) {
        double value = safety.getBackwardEntryTime(cell, heading, from, time);
        if (isImprovement(cell, value)) {
            roundAndStep[cell] = round << 4 | (heading == HeadingCodes.LINK ? heading : HeadingCodes.opposite(heading));
        }
        return value;
    }

    @Override
    public double getLinkEntryTime(LinkEdges.LinkEdge linkEdge, double from, double time) {
        if (isImprovement(linkEdge.to(), safety.getBackwardEntryTime(linkEdge.to(), HeadingCodes.LINK, from, time))) {
            linkEnds.put(linkEdge.to(), linkEdge.from());
        }
        return getEntryTime(linkEdge.to(), HeadingCodes.LINK, from, time);
    }

    /** Returns whether {@code value} improves {@code cell} in this round, and no earlier round has assigned it. */
    private boolean isImprovement(int cell, double value) {
        return value < values.at(cell)
                && Tolerance.below(value, 0)
                && (roundAndStep[cell] == 0 || roundAndStep[cell] >> 4 == round);
    }

    /** Builds a linked list of cells per round. Heads and next pointers store the cell index plus 1. */
    private void sortIntoRounds(double latest, int[] roundHeads, int[] next) {
        for (int cell = 0; cell < next.length; cell++) {
            double hazardTime = safety.getHazardTime(cell);
            if (UncheckedGridAccess.isOpen(graph.grid, cell) && Tolerance.below(0, hazardTime)) {
                long bitDistance = Double.doubleToLongBits(latest) - Double.doubleToLongBits(hazardTime);
                int cellRound = hazardTime == POSITIVE_INFINITY
                        ? 1
                        : (int) Math.min(2 + bitDistance / ROUND_BIT_SPAN, MAX_ROUNDS - 1);
                next[cell] = roundHeads[cellRound];
                roundHeads[cellRound] = cell + 1;
            }
        }
    }

    /**
     * Returns the safe step to the neighbour with the latest hazard time, if that is later than the time of
     * {@code cell}.
     */
    private int findStepToLaterHazard(int cell) {
        int best = HeadingCodes.NONE;
        double latest = safety.getHazardTime(cell);
        for (int steps = graph.stepsFrom(cell / graph.cols, cell % graph.cols); steps != 0; steps &= steps - 1) {
            int heading = Integer.numberOfTrailingZeros(steps);
            int neighbour = cell + graph.offset(heading);
            if (Tolerance.below(latest, safety.getHazardTime(neighbour))
                    && safety.getEntryTime(neighbour, heading, 0, graph.step(cell, heading) * timePerCell)
                            < POSITIVE_INFINITY) {
                best = heading;
                latest = safety.getHazardTime(neighbour);
            }
        }
        return best;
    }
}
