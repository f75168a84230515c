package dev.wayout.read.input;

import static dev.wayout.read.input.InvalidInputException.quote;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Locale-independent parsing of numbers, lengths, areas, booleans and choices. */
public final class ValueParser {

    public static final String NUMBER = "[-+]?(?:\\d{1,40}(?:\\.\\d{0,400})?|\\.\\d{1,400})(?:[eE][-+]?\\d{1,3})?";

    public static final Pattern DECIMAL = Pattern.compile(NUMBER);

    static final Pattern NUMBER_OR_FRACTION = Pattern.compile(NUMBER + "(?: ?/ ?" + NUMBER + ")?");

    private ValueParser() {}

    /** Converts {@code text} to NFC, and replaces no-break spaces with spaces. */
    public static String normalizeUnicode(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC).replace('\u00A0', ' ');
    }

    public static boolean isNumber(String text) {
        return NUMBER_OR_FRACTION.matcher(text.strip()).matches();
    }

    /** Parses a decimal, or a fraction such as 1/3. */
    public static double parseNumber(String text) {
        if (isNumber(text)) {
            int slash = text.indexOf('/');
            double value = slash < 0
                    ? Double.parseDouble(text)
                    : Double.parseDouble(text.substring(0, slash)) / Double.parseDouble(text.substring(slash + 1));
            if (Double.isFinite(value)) {
                return value;
            }
        }
        throw new IllegalArgumentException(quote(text) + " is not a number; write it like 2, 0.5 or 1/3, with no unit");
    }

    public static double parseNonNegative(String text) {
        return requireNonNegative(parseNumber(text));
    }

    public static double requireNonNegative(double value) {
        if (value < 0) {
            throw new IllegalArgumentException("it must be 0 or more, not "
                    + BigDecimal.valueOf(value).stripTrailingZeros().toPlainString());
        }
        return value;
    }

    /** Parses a length such as {@code 45m}, {@code 36 in} or {@code 6'-8"} to metres. A bare number is returned as it is. */
    public static double parseLength(String text) {
        return UnitParser.parseLength(text)
                .orElseThrow(() -> new IllegalArgumentException(
                        quote(text) + " is not a length; write it like 45, 45m, 900mm, 200ft, 36in or 6ft 8in"));
    }

    /** Parses an area such as {@code 10m2} or {@code 100 sq ft} to square metres. A bare number is returned as it is. */
    public static double parseArea(String text) {
        return UnitParser.parseArea(text)
                .orElseThrow(() -> new IllegalArgumentException(
                        quote(text) + " is not an area; write it like 10, 10m2, 100ft2 or 100 sq ft"));
    }

    public static long parseInteger(String text, long min, long max) {
        if (text.strip().matches(NUMBER)) {
            BigDecimal value = new BigDecimal(text.strip());
            if (value.compareTo(BigDecimal.valueOf(min)) >= 0
                    && value.compareTo(BigDecimal.valueOf(max)) <= 0
                    && value.stripTrailingZeros().scale() <= 0) {
                return value.longValue();
            }
        }
        throw new IllegalArgumentException(quote(text) + " is not an integer from " + min + " to " + max);
    }

    public static boolean parseBoolean(String text) {
        return parseChoice(text, "false", "true", "no", "yes", "off", "on", "0", "1") % 2 == 1;
    }

    /** Returns the index of {@code text} in {@code choices}, ignoring case. */
    public static int parseChoice(String text, String... choices) {
        for (int i = 0; i < choices.length; i++) {
            if (choices[i].equals(text.strip().toLowerCase(Locale.ROOT))) {
                return i;
            }
        }
        throw new IllegalArgumentException(quote(text) + " is not one of " + String.join(", ", choices));
    }
}
