package dev.wayout.sheet;

import java.util.Map;
import java.util.stream.LongStream;

/** A standard scale of 1 to {@code denominator}. */
record DrawingScale(long denominator, boolean isImperial) {
    /** From the denominator of an architect's scale to the inches that stand for a foot. */
    private static final Map<Long, String> INCH_FRACTIONS =
            Map.of(24L, "1/2", 32L, "3/8", 48L, "1/4", 64L, "3/16", 96L, "1/8", 128L, "3/32", 192L, "1/16");

    /** Returns the largest standard scale whose denominator is at least {@code minDenominator}. */
    static DrawingScale select(double minDenominator, boolean isImperial) {
        LongStream large = isImperial
                ? INCH_FRACTIONS.keySet().stream().mapToLong(Long::longValue).sorted()
                : LongStream.of(20, 50);
        // An engineer's scale has 20, 30, 40, 50, 60 or 100 feet to the inch.
        long[] series = isImperial ? new long[] {240, 360, 480, 600, 720, 1200} : new long[] {100, 125, 200, 250, 500};
        LongStream small = LongStream.iterate(1, factor -> 10 * factor)
                .flatMap(factor -> LongStream.of(series).map(base -> base * factor));
        return new DrawingScale(
                LongStream.concat(large, small)
                        .filter(denominator -> denominator >= minDenominator)
                        .findFirst()
                        .orElseThrow(),
                isImperial);
    }

    /** Returns {@code 1:100}, or {@code 1/8" = 1'-0" (1:96)}. */
    String format() {
        String ratio = "1:" + denominator;
        if (!isImperial) {
            return ratio;
        }
        String fraction = INCH_FRACTIONS.get(denominator);
        return (fraction != null ? fraction + "\" = 1'-0\"" : "1\" = " + denominator / 12 + "'") + " (" + ratio + ")";
    }
}
