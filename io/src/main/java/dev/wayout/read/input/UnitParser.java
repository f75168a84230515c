package dev.wayout.read.input;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Converts numbers with units to SI values. It uses decimal arithmetic, so that 3ft, 36in and 0.9144 are equal. */
final class UnitParser {
    private static final BigDecimal METRES_PER_INCH = new BigDecimal("0.0254");
    private static final BigDecimal METRES_PER_FOOT = new BigDecimal("0.3048");

    private static final String METRES = "(?:m|metres?|meters?)";
    private static final String FEET = "(?:ft\\.?|feet|foot|['’′])";
    private static final String INCHES = "(?:in\\.?|inch|inches|''|[\"”″])";

    /** From the pattern of a unit to its size in metres. */
    private static final Map<String, BigDecimal> LENGTH_UNITS = Map.of(
            METRES + "?",
            BigDecimal.ONE,
            "cm",
            new BigDecimal("0.01"),
            "mm",
            new BigDecimal("0.001"),
            FEET,
            METRES_PER_FOOT,
            INCHES,
            METRES_PER_INCH);

    private static final Map<String, BigDecimal> AREA_UNITS = Map.of(
            "|" + toSquarePattern(METRES), BigDecimal.ONE, "sf|" + toSquarePattern(FEET), METRES_PER_FOOT.pow(2));

    private static final Pattern NUMBER_AND_UNIT =
            Pattern.compile("(" + ValueParser.NUMBER_OR_FRACTION.pattern() + ") ?(.*)");

    /** Matches {@code 6'-8"}, {@code 6ft 8}, {@code 6' 8 1/2"} and {@code 8 1/2in}. */
    private static final Pattern FEET_AND_INCHES = Pattern.compile("(?<sign>-)?(?:(?<feet>\\d{1,9}) ?" + FEET
            + " ?-? ?)?(?<inches>\\d{1,9}(?:\\.\\d{1,9})?)(?:[ -](?<fraction>\\d{1,3}/[1-9]\\d{0,2}))? ?(?<unit>"
            + INCHES + ")?");

    private UnitParser() {}

    static Optional<Double> parseLength(String text) {
        String normalized = normalizeText(text);
        return parseWithUnits(normalized, LENGTH_UNITS).or(() -> parseFeetAndInches(normalized));
    }

    static Optional<Double> parseArea(String text) {
        return parseWithUnits(normalizeText(text), AREA_UNITS);
    }

    private static Optional<Double> parseWithUnits(String text, Map<String, BigDecimal> units) {
        Matcher matcher = NUMBER_AND_UNIT.matcher(text);
        if (!matcher.matches()) {
            return Optional.empty();
        }
        return units.entrySet().stream()
                .filter(unit -> matcher.group(2).matches(unit.getKey()))
                .findAny()
                .map(unit -> convertNumber(matcher.group(1), unit.getValue()).doubleValue());
    }

    private static Optional<Double> parseFeetAndInches(String text) {
        Matcher matcher = FEET_AND_INCHES.matcher(text);
        if (!matcher.matches() || (matcher.group("feet") == null && matcher.group("unit") == null)) {
            return Optional.empty();
        }
        double metres = convertNumber(matcher.group("feet"), METRES_PER_FOOT)
                .add(convertNumber(matcher.group("inches"), METRES_PER_INCH))
                .add(convertNumber(matcher.group("fraction"), METRES_PER_INCH))
                .doubleValue();
        return Optional.of(matcher.group("sign") == null ? metres : -metres);
    }

    private static BigDecimal convertNumber(@Nullable String number, BigDecimal factor) {
        return number == null
                ? BigDecimal.ZERO
                : BigDecimal.valueOf(ValueParser.parseNumber(number)).multiply(factor);
    }

    private static String toSquarePattern(String unit) {
        return unit + "\\^?[2²]|(?:sq\\.?|square) ?" + unit;
    }

    private static String normalizeText(String text) {
        return text.strip().toLowerCase(Locale.ROOT).replaceAll("\\h+", " ");
    }
}
