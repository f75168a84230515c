package dev.wayout.search.graph;

import static dev.wayout.search.graph.HeadingCodes.COL_STEP;
import static dev.wayout.search.graph.HeadingCodes.ROW_STEP;

import dev.wayout.model.Corners;
import dev.wayout.model.Moves;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The successor table of a movement rule: it maps a cell's neighbour mask and entry heading to the steps to expand.
 * Both sets are bytes with one bit per heading.
 *
 * <p>A source expands every legal step. Elsewhere a step is pruned if the parent has a path to the same target that is
 * shorter, or equally long and ends in a preferred heading. No distance changes, and without obstacles each cell is
 * generated once (the canonical ordering of Sturtevant and Rabin, 2016). This holds only for a cell whose neighbours
 * have its cost.
 */
public final class MoveTable {

    private static final Map<Moves, Map<Corners, MoveTable>> TABLES = new ConcurrentHashMap<>();

    public final Moves moves;
    public final Corners corners;
    private final int headings;
    private final byte[] successors = new byte[(HeadingCodes.NONE + 1) << 8];
    private final byte[] directSuccessors = new byte[successors.length];
    private final byte[] weightedSuccessors = new byte[successors.length];

    private MoveTable(Moves moves, Corners corners) {
        this.moves = moves;
        this.corners = corners;
        this.headings = moves == Moves.FOUR ? HeadingCodes.STRAIGHT : HeadingCodes.COUNT;
        for (int neighbourMask = 0; neighbourMask < 256; neighbourMask++) {
            int legal = 0;
            for (int heading = 0; heading < headings; heading++) {
                legal |= isLegal(heading, neighbourMask) ? 1 << heading : 0;
            }
            for (int entered = 0; entered <= HeadingCodes.NONE; entered++) {
                successors[entered << 8 | neighbourMask] = (byte) legal;
                directSuccessors[entered << 8 | neighbourMask] = (byte) legal;
                weightedSuccessors[entered << 8 | neighbourMask] = (byte) legal;
            }
        }
        for (int entered = 0; entered < headings; entered++) {
            for (int next = 0; next < headings; next++) {
                pruneDominatedStep(entered, next);
            }
        }
    }

    public static MoveTable of(Moves moves, Corners corners) {
        return TABLES.computeIfAbsent(moves, unused -> new ConcurrentHashMap<>())
                .computeIfAbsent(corners, unused -> new MoveTable(moves, corners));
    }

    /** Returns the table for jump point search. King moves use the 8-way table, since a taut path is never longer. */
    public MoveTable getJumpTable() {
        return moves == Moves.KING ? of(Moves.EIGHT, corners) : this;
    }

    public int legal(int neighbourMask) {
        return successors(HeadingCodes.NONE, neighbourMask);
    }

    public int successors(int entered, int neighbourMask) {
        return successors[entered << 8 | (neighbourMask & 0xFF)] & 0xFF;
    }

    /** A superset of {@link #successors}: it prunes only targets that the parent reaches in one step. */
    public int directSuccessors(int entered, int neighbourMask) {
        return directSuccessors[entered << 8 | (neighbourMask & 0xFF)] & 0xFF;
    }

    /** A larger superset, valid for any terrain: it prunes only the parent and the parent's cardinal neighbours. */
    public int weightedSuccessors(int entered, int neighbourMask) {
        return weightedSuccessors[entered << 8 | (neighbourMask & 0xFF)] & 0xFF;
    }

    public double length(int heading) {
        return HeadingCodes.isDiagonal(heading) ? diagonal() : 1;
    }

    /** Returns the obstacle-free distance across {@code rows} and {@code cols}: Manhattan, octile or Chebyshev. */
    public double computeOpenDistance(int rows, int cols) {
        return Math.max(rows, cols) + Math.min(rows, cols) * (moves == Moves.FOUR ? 1 : diagonal() - 1);
    }

    double diagonal() {
        return moves == Moves.KING || moves == Moves.FOUR ? 1 : Math.sqrt(2);
    }

    /** Whether cells that touch only at a corner are connected. */
    public boolean isEightConnected() {
        return moves != Moves.FOUR && corners == Corners.SQUEEZE;
    }

    /** The corner rule: whether a diagonal step may pass these two cells beside it. */
    public boolean allowsDiagonal(boolean oneOpen, boolean otherOpen) {
        return corners == Corners.AVOID ? oneOpen && otherOpen : corners == Corners.SQUEEZE || oneOpen || otherOpen;
    }

    private boolean isLegal(int heading, int neighbourMask) {
        return (neighbourMask >> heading & 1) != 0
                && (!HeadingCodes.isDiagonal(heading)
                        || allowsDiagonal(
                                (neighbourMask & bit(ROW_STEP[heading], 0)) != 0,
                                (neighbourMask & bit(0, COL_STEP[heading])) != 0));
    }

    /** Prunes {@code next} wherever a detour of one or two steps around the centre dominates it. */
    private void pruneDominatedStep(int entered, int next) {
        int before = HeadingCodes.opposite(entered);
        double through = length(entered) + length(next);
        for (int via = 0; via < HeadingCodes.COUNT; via++) {
            int first = getHeadingBetween(before, via);
            int last = getHeadingBetween(via, next);
            if (first < 0 || last < 0 || (last == HeadingCodes.NONE && first != HeadingCodes.NONE)) {
                continue;
            }
            double detourLength =
                    (first == HeadingCodes.NONE ? 0 : length(first)) + (last == HeadingCodes.NONE ? 0 : length(last));
            if (detourLength < through
                    || (detourLength == through && isPreferredHeading(last) && !isPreferredHeading(next))) {
                int ifOpen = 1 << via | getRequiredOpenMask(before, first) | getRequiredOpenMask(via, last);
                prune(successors, entered, next, ifOpen);
                if (via == before) {
                    prune(directSuccessors, entered, next, ifOpen);
                }
                if (via == before && (last == HeadingCodes.NONE || !HeadingCodes.isDiagonal(last))) {
                    prune(weightedSuccessors, entered, next, ifOpen);
                }
            }
        }
    }

    private static void prune(byte[] table, int entered, int next, int ifOpen) {
        for (int neighbourMask = 0; neighbourMask < 256; neighbourMask++) {
            if ((neighbourMask & ifOpen) == ifOpen) {
                table[entered << 8 | neighbourMask] &= (byte) ~(1 << next);
            }
        }
    }

    /** Straight steps rank above diagonal ones; where all are straight, those along a row, as memory runs. */
    private boolean isPreferredHeading(int heading) {
        return moves == Moves.FOUR ? ROW_STEP[heading] == 0 : !HeadingCodes.isDiagonal(heading);
    }

    /** The step from one neighbour to another: NONE if they are the same, -1 if there is no such step. */
    private int getHeadingBetween(int from, int to) {
        int rowDelta = ROW_STEP[to] - ROW_STEP[from];
        int colDelta = COL_STEP[to] - COL_STEP[from];
        int heading = Math.abs(rowDelta) > 1 || Math.abs(colDelta) > 1 ? -1 : HeadingCodes.of(rowDelta, colDelta);
        return heading < headings || heading == HeadingCodes.NONE ? heading : -1;
    }

    /**
     * A diagonal between two neighbours passes the open centre and an outer corner, which only AVOID requires to be
     * open.
     */
    private int getRequiredOpenMask(int from, int heading) {
        if (heading == HeadingCodes.NONE || !HeadingCodes.isDiagonal(heading) || corners != Corners.AVOID) {
            return 0;
        }
        return bit(ROW_STEP[from] + ROW_STEP[heading], COL_STEP[from])
                | bit(ROW_STEP[from], COL_STEP[from] + COL_STEP[heading]);
    }

    private static int bit(int rowStep, int colStep) {
        return 1 << HeadingCodes.of(rowStep, colStep) & 0xFF;
    }
}
