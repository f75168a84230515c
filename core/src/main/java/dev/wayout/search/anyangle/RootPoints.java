package dev.wayout.search.anyangle;

import dev.wayout.search.graph.Tolerance;
import java.util.Arrays;

/**
 * The root points of a {@link ContinuousDijkstra}, each with its parent on the shortest path.
 *
 * <p>A time is stored as a clock (a start time and a rate) and a length since that start. Paths therefore stay
 * distinguishable after a delay so large that adding a step would not change it.
 */
final class RootPoints {
    static final int NONE = -1;

    int count;
    int[] y = new int[16];
    int[] x = new int[16];
    int[] parent = new int[16];
    int[] clock = new int[16];
    /** In half cells. */
    double[] length = new double[16];
    /** Whether the root was improved after its last expansion. */
    boolean[] needsExpansion = new boolean[16];

    private int clocks;
    private double[] starts = new double[4];
    /** The time for half a cell. */
    private double[] rates = new double[4];

    /** A clock that starts at this time, for lines of {@code timePerCell}. */
    int clock(double start, double timePerCell) {
        if (clocks > 0 && starts[clocks - 1] == start && rates[clocks - 1] == timePerCell / 2) {
            return clocks - 1;
        }
        if (clocks == starts.length) {
            starts = Arrays.copyOf(starts, 2 * clocks);
            rates = Arrays.copyOf(rates, 2 * clocks);
        }
        starts[clocks] = start;
        rates[clocks] = timePerCell / 2;
        return clocks++;
    }

    /** A new root, which is then to be {@link #set}. */
    int add(int atY, int atX) {
        if (count == y.length) {
            ensureCapacity(count + count / 2);
        }
        y[count] = atY;
        x[count] = atX;
        return count++;
    }

    void ensureCapacity(int capacity) {
        if (capacity > y.length) {
            y = Arrays.copyOf(y, capacity);
            x = Arrays.copyOf(x, capacity);
            parent = Arrays.copyOf(parent, capacity);
            clock = Arrays.copyOf(clock, capacity);
            length = Arrays.copyOf(length, capacity);
            needsExpansion = Arrays.copyOf(needsExpansion, capacity);
        }
    }

    void set(int root, int newParent, int newClock, double newLength) {
        parent[root] = newParent;
        clock[root] = newClock;
        length[root] = newLength;
        needsExpansion[root] = true;
    }

    /** The length of the line through a root to a point. */
    double lengthTo(int root, long toY, long toX) {
        double rowDelta = (double) (toY - y[root]);
        double colDelta = (double) (toX - x[root]);
        return length[root] + Math.sqrt(rowDelta * rowDelta + colDelta * colDelta);
    }

    double time(int onClock, double after) {
        return starts[onClock] + after * rates[onClock];
    }

    /**
     * Returns how much later a path reaches a point than the path through {@code otherRoot}, in its own half cells; 0
     * if within the rounding error.
     */
    double lag(int onClock, double after, int otherRoot, long atY, long atX) {
        int other = clock[otherRoot];
        double otherLength = lengthTo(otherRoot, atY, atX);
        double lag = other == onClock
                ? after - otherLength
                : after + (starts[onClock] - starts[other] - otherLength * rates[other]) / rates[onClock];
        return Math.abs(lag) > Tolerance.rounding(after, 1) ? lag : 0;
    }

    void clear() {
        count = 0;
        clocks = 0;
    }
}
