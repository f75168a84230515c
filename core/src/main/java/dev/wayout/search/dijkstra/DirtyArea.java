package dev.wayout.search.dijkstra;

import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.search.collections.CellSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The cells that a {@link BucketDijkstra} may have written: a square around each source, bounded by the elapsed time.
 * Resetting only these keeps a short search on a large grid cheap, without bookkeeping in the hot loops.
 */
final class DirtyArea {

    private record Source(int cell, double time, Pass pass) {}

    private static final class Pass {
        final double timePerCell;
        double reached = NEGATIVE_INFINITY;

        Pass(double timePerCell) {
            this.timePerCell = timePerCell;
        }
    }

    private final int rows;
    private final int cols;
    /** Above this count, the whole grid is treated as dirty. */
    private final int maxSources;

    private final List<Source> sources = new ArrayList<>();
    private Pass pass = new Pass(1);

    DirtyArea(int rows, int cols) {
        this.rows = rows;
        this.cols = cols;
        this.maxSources = rows * cols / 256 + 1;
    }

    void beginPass(double timePerCell) {
        pass = sources.size() < maxSources ? new Pass(timePerCell) : pass;
    }

    void add(int cell, double time) {
        if (sources.size() < maxSources) {
            sources.add(new Source(cell, time, pass));
        }
    }

    void advanceTo(double time) {
        pass.reached = time;
    }

    /** Sets the footprint back to infinity. */
    void erase(double[] times) {
        forEachRun((from, to) -> Arrays.fill(times, from, to, POSITIVE_INFINITY));
    }

    /** Visits the dirty cells, some of them repeatedly. Visits the whole grid once the squares exceed its area. */
    void forEachRun(CellSet.RunVisitor visitor) {
        long budget = sources.size() < maxSources ? (long) rows * cols : 0;
        for (Source source : sources) {
            double elapsed = source.pass.reached + 2 * Math.ulp(source.pass.reached) - source.time;
            int radius = elapsed > 0 ? (int) Math.min(elapsed / source.pass.timePerCell + 2, Math.max(rows, cols)) : 0;
            int top = Math.max(source.cell / cols - radius, 0);
            int bottom = Math.min(source.cell / cols + radius, rows - 1);
            int left = Math.max(source.cell % cols - radius, 0);
            int right = Math.min(source.cell % cols + radius, cols - 1);
            budget -= (long) (bottom - top + 1) * (right - left + 1);
            if (budget <= 0) {
                visitor.visit(0, rows * cols);
                break;
            }
            for (int row = top; row <= bottom; row++) {
                visitor.visit(row * cols + left, row * cols + right + 1);
            }
        }
    }
}
