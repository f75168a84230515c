package dev.wayout.read.hazard;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.DoubleConsumer;

/**
 * Hazard times on a grid with non-uniform spacing. X increases with the column, and y with the row.
 *
 * @param xs the ascending cell edges, as are {@code ys}
 * @param times infinite where no limit is exceeded
 * @param endTime the time after which nothing is known: the last frame of a simulation, or infinity for a table
 */
@SuppressWarnings("ArrayRecordComponent") // Grids are never compared.
public record RectilinearTimeGrid(double[] xs, double[] ys, double[] times, BitSet unmeasured, double endTime) {

    boolean containsPoint(double x, double y) {
        return x >= xs[0] && x <= xs[xs.length - 1] && y >= ys[0] && y <= ys[ys.length - 1];
    }

    /** Passes {@code action} the time of each measured cell that overlaps a rectangle. */
    void forEachOverlap(double left, double right, double low, double high, DoubleConsumer action) {
        double tolerance =
                BoxRasterizer.EDGE_TOLERANCE * Math.min(right - left, Math.min(xs[1] - xs[0], ys[1] - ys[0]));
        if (right <= xs[0] || left >= xs[xs.length - 1]) {
            return;
        }
        int firstCol = findCellIndex(xs, left + tolerance);
        for (int row = findCellIndex(ys, low + tolerance); row < ys.length - 1 && ys[row] < high - tolerance; row++) {
            for (int col = firstCol; col < xs.length - 1 && xs[col] < right - tolerance; col++) {
                int index = row * (xs.length - 1) + col;
                if (!unmeasured.get(index)) {
                    action.accept(times[index]);
                }
            }
        }
    }

    /** Returns the index of the first cell that ends after {@code coordinate}. */
    static int findCellIndex(double[] edges, double coordinate) {
        int found = Arrays.binarySearch(edges, coordinate);
        return Math.max(found >= 0 ? found : -found - 2, 0);
    }
}
