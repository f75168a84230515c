package dev.wayout.search.graph;

import static java.lang.Double.POSITIVE_INFINITY;

/** Floating-point comparison of times and distances: values within a relative 1e-9 are equal. */
public final class Tolerance {

    private static final double RELATIVE = 1e-9;
    private static final double ROUNDING = 1e-12;

    /** A time near 0 may be what is left of sums that are this many steps long. */
    private static final int STEPS = 12;

    private Tolerance() {}

    /** How far another value may be from this one and still equal it. */
    public static double around(double value) {
        return RELATIVE * Math.max(1, Math.abs(value));
    }

    /** Whether {@code a} is below {@code b} and not equal to it. Anything finite is below infinity. */
    public static boolean below(double a, double b) {
        double gap = b - a;
        return gap == POSITIVE_INFINITY || (gap > around(a) && gap > around(b));
    }

    /** Returns the maximum rounding error between two sums of the same steps in a different order. */
    public static double rounding(double time, double timePerCell) {
        return ROUNDING * (Math.abs(time) + STEPS * timePerCell);
    }

    public static boolean equal(double a, double b) {
        return !below(a, b) && !below(b, a);
    }
}
