package dev.wayout.search.anyangle;

import static java.lang.Double.POSITIVE_INFINITY;

import java.util.Arrays;

/** The Euclidean distance to the nearest of a few goals, in half cells. It turns {@link ContinuousDijkstra} into A*. */
final class EuclideanHeuristic {
    /** Each goal adds to the cost of every bound. */
    static final int MAX_GOALS = 32;

    private final int[] ys;
    private final int[] xs;

    EuclideanHeuristic(int[] goals, int cols) {
        ys = Arrays.stream(goals).map(goal -> goal / cols * 2 + 1).toArray();
        xs = Arrays.stream(goals).map(goal -> goal % cols * 2 + 1).toArray();
    }

    /** The straight line from a point to the nearest goal. */
    double estimateFromPoint(int y, int x) {
        double min = POSITIVE_INFINITY;
        for (int goal = 0; goal < ys.length; goal++) {
            min = Math.min(min, length(ys[goal] - y, xs[goal] - x));
        }
        return min;
    }

    /**
     * Returns the shortest distance from a point to a goal through a cone's cross-section, which is {@code ahead} away
     * and spans [{@code low}, {@code high}].
     */
    double estimateThroughCone(int y, int x, int octant, double ahead, double low, double high) {
        boolean alongRow = (octant & ShadowCaster.ALONG_ROW) != 0;
        double min = POSITIVE_INFINITY;
        for (int goal = 0; goal < ys.length; goal++) {
            double rowDelta = (octant & ShadowCaster.UP) == 0 ? ys[goal] - y : y - ys[goal];
            double colDelta = (octant & ShadowCaster.LEFT) == 0 ? xs[goal] - x : x - xs[goal];
            // A goal on this side of the frontier is as far as its mirror image.
            double beyond = Math.abs((alongRow ? colDelta : rowDelta) - ahead);
            double lateral = alongRow ? rowDelta : colDelta;
            double crossing = Math.max(low, Math.min(high, lateral * ahead / (ahead + beyond)));
            min = Math.min(min, length(ahead, crossing) + length(beyond, lateral - crossing));
        }
        return min;
    }

    /** Faster than {@link Math#hypot}, and the same on every platform. */
    static double length(double one, double other) {
        return Math.sqrt(one * one + other * other);
    }
}
