package dev.wayout.internal;

import java.math.BigDecimal;

/** Range validation. Each method returns its value, or throws an {@link IllegalArgumentException} that names it. */
public final class RangeChecks {
    /** Speeds, sizes and delays stay within this factor of 1, so that no time overflows or vanishes. */
    private static final double MAX_MAGNITUDE = 1e18;

    private RangeChecks() {}

    public static double checkCellSize(double metres) {
        return checkPositive(metres, "the cell size");
    }

    public static double speed(double speed) {
        return checkPositive(speed, "the runner's speed");
    }

    public static double checkThreatSpeed(double speed) {
        return checkRange(0, MAX_MAGNITUDE, speed, "a threat's speed") == 0
                ? 0
                : checkPositive(speed, "a moving threat's speed");
    }

    public static double checkThreatDelay(double delay) {
        return checkRange(-MAX_MAGNITUDE, MAX_MAGNITUDE, delay, "a threat's delay");
    }

    /** Checks a non-negative duration. */
    public static double time(double time, String subject) {
        return checkRange(0, MAX_MAGNITUDE, time, subject);
    }

    public static double checkProbability(double probability) {
        return checkRange(0, 1, probability, "a chance of failure");
    }

    /** Checks that {@code value} is finite and non-negative. */
    public static double checkNonNegative(double value, String subject) {
        if (!(value >= 0 && value < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException(subject + " must be 0 or more, not " + formatNumber(value));
        }
        return value + 0.0;
    }

    public static double checkRange(double low, double high, double value, String subject) {
        if (!(value >= low && value <= high)) {
            String range = high < MAX_MAGNITUDE
                    ? "from " + formatNumber(low) + " to " + formatNumber(high)
                    : value > high ? "at most " + formatNumber(high) : "at least " + formatNumber(low);
            throw new IllegalArgumentException(subject + " must be " + range + ", not " + formatNumber(value));
        }
        return value + 0.0; // turns -0.0 into 0.0
    }

    private static double checkPositive(double value, String subject) {
        if (!(value > 0)) {
            throw new IllegalArgumentException(subject + " must be above 0, not " + formatNumber(value));
        }
        return checkRange(1 / MAX_MAGNITUDE, MAX_MAGNITUDE, value, subject);
    }

    private static String formatNumber(double value) {
        boolean usesPlainNotation = value == 0 || (Math.abs(value) >= 1e-6 && Math.abs(value) < 1e12);
        return usesPlainNotation
                ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
                : Double.toString(value).replace("1.0E", "10^");
    }
}
