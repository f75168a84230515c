package dev.wayout.search.graph;

import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Corners;
import dev.wayout.model.Grid;

/**
 * The safety rule: the runner must reach each cell strictly before its hazard time. A diagonal step must also start
 * before the later hazard time of the open cells beside it, so that it cannot cross a diagonal line of fire.
 *
 * @param floor the runner's usable cells and the inflation zone
 */
public record SafetyConstraint(GridGraph graph, Grid floor, CellTimes hazardTimes) {

    public double getHazardTime(int cell) {
        return hazardTimes.at(cell);
    }

    /** Returns the time before which a step into {@code cell} by {@code heading}, or its reverse, must start. */
    public double getDiagonalHazardTime(int cell, int heading) {
        if (graph.table.corners == Corners.SQUEEZE || !HeadingCodes.isDiagonal(heading)) {
            return POSITIVE_INFINITY;
        }
        int firstSide = cell - HeadingCodes.ROW_STEP[heading] * graph.cols;
        int secondSide = cell - HeadingCodes.COL_STEP[heading];
        if (graph.table.corners == Corners.AVOID && !graph.isAnyAngle()) {
            return Math.max(hazardTimes.at(firstSide), hazardTimes.at(secondSide));
        }
        // Only an access path can have no usable cell beside it.
        Grid open =
                UncheckedGridAccess.isOpen(graph.grid, firstSide) || UncheckedGridAccess.isOpen(graph.grid, secondSide)
                        ? graph.grid
                        : floor;
        return Math.max(
                UncheckedGridAccess.isOpen(open, firstSide) ? hazardTimes.at(firstSide) : NEGATIVE_INFINITY,
                UncheckedGridAccess.isOpen(open, secondSide) ? hazardTimes.at(secondSide) : NEGATIVE_INFINITY);
    }

    public boolean allowsStartOn(int cell) {
        return Tolerance.below(0, hazardTimes.at(cell));
    }

    /** The {@link EntryTimeFunction} of a forward search: returns {@code time} if the step is safe, else infinity. */
    public double getEntryTime(int cell, int heading, double from, double time) {
        return Tolerance.below(time, hazardTimes.at(cell))
                        && Tolerance.below(from, getDiagonalHazardTime(cell, heading))
                ? time
                : POSITIVE_INFINITY;
    }

    /**
     * Returns the safety margin of a step into {@code cell} from {@code startTime} to {@code time}, or 0 if it is
     * unsafe.
     */
    public double computeStepMargin(int cell, int heading, double startTime, double time) {
        return Math.min(
                computeMargin(startTime, getDiagonalHazardTime(cell, heading)),
                computeMargin(time, hazardTimes.at(cell)));
    }

    public static double computeMargin(double time, double hazardTime) {
        return Tolerance.below(time, hazardTime) ? hazardTime - time : 0;
    }

    /**
     * The {@link EntryTimeFunction} of a backward search, whose times are negated: delays entry until the negated hazard
     * time. The result exceeds {@code from} even if the step is lost to rounding, so that each cell has a lower neighbour.
     */
    public double getBackwardEntryTime(int cell, int heading, double from, double time) {
        double increasedTime = time > from || heading == HeadingCodes.LINK ? time : Math.nextUp(from);
        double hazardTime = Math.min(getHazardTime(cell), getDiagonalHazardTime(cell, heading));
        return increasedTime > -hazardTime ? increasedTime : -hazardTime;
    }
}
