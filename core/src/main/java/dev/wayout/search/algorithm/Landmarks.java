package dev.wayout.search.algorithm;

import static java.lang.Double.POSITIVE_INFINITY;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;

/**
 * The ALT heuristic (A*, landmarks and the triangle inequality; Goldberg and Harrelson, 2005) for an undirected graph: the
 * distance between two nodes is at least the difference of their distances to any landmark. Unlike the straight line,
 * this bound accounts for walls, terrain and links.
 */
public final class Landmarks {
    private static final int COUNT = 16;

    /** Indexed by {@code node * COUNT + landmark}, and rounded down to 16 bits. 0 if unreachable. */
    private final char[] distances;

    /** The distance that 1 in {@link #distances} represents. */
    private final double unit;

    /** The same, reduced so that rounding errors cannot make a bound inadmissible. */
    private final double reducedUnit;

    /**
     * Selects landmarks in the component of {@code seed} by farthest-point sampling.
     *
     * @param search returns the distances from a node to all nodes, valid until its next call
     */
    public Landmarks(int nodeCount, int seed, IntFunction<IntToDoubleFunction> search) {
        distances = new char[nodeCount * COUNT];
        double[] nearest = new double[nodeCount];
        Arrays.setAll(nearest, search.apply(seed));
        double scale = Character.MAX_VALUE / (2 * nearest[findFarthest(nearest)] + 1);
        unit = 1 / scale;
        reducedUnit = (1 - 1e-6) / scale;
        for (int landmark = 0; landmark < COUNT; landmark++) {
            IntToDoubleFunction fromLandmark = search.apply(findFarthest(nearest));
            for (int node = 0; node < nodeCount; node++) {
                double distance = fromLandmark.applyAsDouble(node);
                if (distance < POSITIVE_INFINITY) {
                    distances[node * COUNT + landmark] = (char) (distance * scale);
                    nearest[node] = landmark == 0 || distance < nearest[node] ? distance : nearest[node];
                }
            }
        }
    }

    /** Returns a lower bound on the distance between {@code node} and {@code other}. It may be negative. */
    public double getLowerBound(int node, int other) {
        int maxDifference = 0;
        for (int landmark = 0; landmark < COUNT; landmark++) {
            maxDifference = Math.max(
                    maxDifference, Math.abs(distances[node * COUNT + landmark] - distances[other * COUNT + landmark]));
        }
        return (maxDifference - 1) * reducedUnit;
    }

    /** Returns a lower bound, by node, on the distance to a target that is {@code offsets} away from {@code entries}. */
    public IntToDoubleFunction createHeuristic(int[] entries, IntToDoubleFunction offsets) {
        int[] min = new int[COUNT];
        int[] max = new int[COUNT];
        Arrays.fill(min, 1 << 30);
        Arrays.fill(max, -(1 << 30));
        for (int entry : entries) {
            int offset = (int) Math.min(offsets.applyAsDouble(entry) / unit, 1 << 29);
            for (int landmark = 0; landmark < COUNT; landmark++) {
                min[landmark] = Math.min(min[landmark], distances[entry * COUNT + landmark] + offset);
                max[landmark] = Math.max(max[landmark], distances[entry * COUNT + landmark] - offset);
            }
        }
        return node -> {
            int maxDifference = 0;
            for (int landmark = 0, first = node * COUNT; landmark < COUNT; landmark++) {
                int distance = distances[first + landmark];
                maxDifference = Math.max(maxDifference, Math.max(min[landmark] - distance, distance - max[landmark]));
            }
            return (maxDifference - 2) * unit;
        };
    }

    private static int findFarthest(double[] distances) {
        int farthest = 0;
        double max = -1;
        for (int node = 0; node < distances.length; node++) {
            if (distances[node] > max && distances[node] < POSITIVE_INFINITY) {
                farthest = node;
                max = distances[node];
            }
        }
        return farthest;
    }
}
