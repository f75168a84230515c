package dev.wayout.egress.flow;

import dev.wayout.egress.gate.Leg;
import dev.wayout.model.Grid;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * For each square of about 0.6 m, the last time at which someone is on it (RSET) and the least time that someone has to spare there.
 * See Schröder, Arnold and Seyfried, "A map representation of the ASET-RSET concept" (2020). Immutable.
 */
public final class OccupationMap {
    private static final double SQUARE_SIZE = 0.6;

    private final int cellsPerSquare;
    private final int squareCols;
    private final float[] lastTimes;
    private final float[] margins;

    OccupationMap(Evacuation evacuation) {
        Grid grid = evacuation.network.graph.getArea().grid();
        cellsPerSquare = (int) Math.max(Math.round(SQUARE_SIZE / grid.cellSize().orElseThrow()), 1);
        squareCols = Math.ceilDiv(grid.cols(), cellsPerSquare);
        lastTimes = new float[squareCols * Math.ceilDiv(grid.rows(), cellsPerSquare)];
        margins = new float[lastTimes.length];
        Arrays.fill(lastTimes, Float.NEGATIVE_INFINITY);
        Arrays.fill(margins, Float.POSITIVE_INFINITY);
        // Routes share legs, and the last person along one decides both values.
        Map<Leg, Traversal> lastTraversals = new HashMap<>();
        evacuation.replay(traversal -> lastTraversals.put(traversal.leg(), traversal));
        lastTraversals
                .values()
                .forEach(traversal -> evacuation.exposure.visitPositions(traversal, (cell, aset, rset) -> {
                    int square = findSquare(cell.row(), cell.col());
                    lastTimes[square] = Math.max(lastTimes[square], (float) rset);
                    margins[square] = Math.min(margins[square], (float) (aset - rset));
                }));
    }

    /** Returns the last time at which someone is near a cell; negative infinity if nobody ever is. */
    public double getLastTime(int row, int col) {
        return lastTimes[findSquare(row, col)];
    }

    /** Returns the least margin near a cell; infinite if nobody is ever there, or it is never lost. */
    public double getMargin(int row, int col) {
        return margins[findSquare(row, col)];
    }

    /** Returns the last time at which someone is anywhere; 0 if nobody moves. */
    public double computeMaxLastTime() {
        return computeFiniteMax(lastTimes);
    }

    /** Returns the greatest finite margin; 0 if none is positive. */
    public double computeMaxMargin() {
        return computeFiniteMax(margins);
    }

    private static double computeFiniteMax(float[] values) {
        return IntStream.range(0, values.length)
                .mapToDouble(square -> values[square])
                .filter(Double::isFinite)
                .reduce(0, Math::max);
    }

    private int findSquare(int row, int col) {
        return row / cellsPerSquare * squareCols + col / cellsPerSquare;
    }
}
