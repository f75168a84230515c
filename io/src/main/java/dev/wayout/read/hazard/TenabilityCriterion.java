package dev.wayout.read.hazard;

import dev.wayout.read.input.ValueParser;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoublePredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A quantity that makes a cell untenable when it passes a limit. */
public enum TenabilityCriterion {
    VISIBILITY("SOOT VISIBILITY", ".*VISIBILITY", 10, "visibility below %s m"),
    TEMPERATURE("TEMPERATURE", "TEMPERATURE", 60, "temperature above %s °C"),
    EXTINCTION(
            "SOOT EXTINCTION COEFFICIENT",
            ".*EXTINCTION COEFFICIENT|.*OPTICAL DENSITY|SOOT DENSITY",
            0.3,
            "extinction above %s/m");

    /** The limit that disables a criterion. */
    static final double OFF = Double.POSITIVE_INFINITY;

    /** The default FDS label of the quantity. */
    final String quantity;

    /** Matches the upper-case labels that can be converted to it. FDS prefixes the name of a species. */
    final String labelRegex;

    final double defaultLimit;
    private final String descriptionFormat;

    TenabilityCriterion(String quantity, String labelRegex, double defaultLimit, String descriptionFormat) {
        this.labelRegex = labelRegex;
        this.quantity = quantity;
        this.defaultLimit = defaultLimit;
        this.descriptionFormat = descriptionFormat;
    }

    /** Reads {@code visibility=10,temperature=off}. */
    public static Map<TenabilityCriterion, Double> parse(String text) {
        Map<TenabilityCriterion, Double> limits = new EnumMap<>(TenabilityCriterion.class);
        String[] keys = Stream.of(values()).map(TenabilityCriterion::key).toArray(String[]::new);
        for (String entry : text.split(",", -1)) {
            String[] parts = entry.split("=", 2);
            TenabilityCriterion criterion = values()[ValueParser.parseChoice(parts[0], keys)];
            String limit = parts.length == 2 ? parts[1] : "";
            if (limits.put(criterion, limit.strip().equalsIgnoreCase("off") ? OFF : ValueParser.parseNonNegative(limit))
                    != null) {
                throw new IllegalArgumentException(criterion.key() + " is given twice");
            }
        }
        return limits;
    }

    /** The defaults, as {@link #parse} reads them. */
    public static String formatDefaults() {
        return Stream.of(values())
                .map(criterion -> criterion.key() + "=" + formatNumber(criterion.defaultLimit))
                .collect(Collectors.joining(","));
    }

    /** Returns a test for the values of {@code slice} beyond {@code limit}. {@code massExtinction} is in m²/kg. */
    DoublePredicate createLimitTest(SmvFile.Slice slice, double limit, double massExtinction) {
        String label = slice.quantity().toUpperCase(Locale.ROOT);
        double factor = label.equals("SOOT DENSITY")
                ? massExtinction * (slice.unit().startsWith("mg") ? 1e-6 : 1)
                : label.endsWith("OPTICAL DENSITY") ? Math.log(10) : 1;
        return value -> this == VISIBILITY ? value < limit : value * factor > limit;
    }

    String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    String describe(double limit) {
        return descriptionFormat.replace("%s", formatNumber(limit));
    }

    static String formatNumber(double value) {
        return BigDecimal.valueOf(Math.rint(value * 1e4) / 1e4)
                .stripTrailingZeros()
                .toPlainString();
    }
}
