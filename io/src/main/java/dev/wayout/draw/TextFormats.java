package dev.wayout.draw;

import dev.wayout.Outcome;
import dev.wayout.Outcome.NoEscape;
import dev.wayout.Verdict;
import dev.wayout.egress.RuleSet;
import dev.wayout.read.UnitFormat;
import java.util.HexFormat;

/** Locale-independent formats for numbers, units and names. */
public final class TextFormats {
    private static final int MAX_NAME_LENGTH = 40;

    private TextFormats() {}

    public static String formatPeople(double count) {
        long rounded = Math.round(count);
        return rounded + (rounded == 1 ? " person" : " people");
    }

    /** Truncates {@code name} to {@link #MAX_NAME_LENGTH} code points, including an ellipsis. */
    public static String truncateName(String name) {
        boolean fits = name.codePointCount(0, name.length()) <= MAX_NAME_LENGTH;
        return fits ? name : name.substring(0, name.offsetByCodePoints(0, MAX_NAME_LENGTH - 1)) + "…";
    }

    /** As {@link UnitFormat#formatNumber}. */
    public static String formatNumber(double value) {
        return UnitFormat.formatNumber(value);
    }

    /** Returns the largest number of the form {1, 2, 5} × 10ⁿ that is at most {@code value}. */
    public static double floorToNiceNumber(double value) {
        double power = Math.pow(10, Math.floor(Math.log10(value)));
        return power * (value / power >= 5 ? 5 : value / power >= 2 ? 2 : 1);
    }

    /** Formats {@code probability}; only 0 and 1 print as 0% and 100%. */
    public static String formatPercent(double probability) {
        String rounded = formatNumber(100 * probability);
        return probability > 0 && probability < 1e-4
                ? "<0.01%"
                : probability < 1 && rounded.equals("100") ? ">99.99%" : rounded + "%";
    }

    /** Formats the distance, and also the length if terrain makes them differ. */
    public static String formatRouteDistance(Outcome.Escape escape, UnitFormat units) {
        return escape.distance() == escape.length()
                ? units.formatDistance(escape.distance())
                : formatNumber(units.convertLength(escape.distance())) + " (length "
                        + units.formatDistance(escape.length()) + ")";
    }

    /** Formats what was checked, {@code passed} and the unchecked area. */
    public static String formatVerdict(Verdict verdict, RuleSet rules, boolean passed, UnitFormat units) {
        return (rules.exceedsGeneralLimit()
                        ? "Egress check"
                        : "Limit of " + units.formatDistance(verdict.check().limit()))
                + ": " + (passed ? "passed" : "failed")
                + (verdict.unchecked() == 0 ? "" : ", " + units.formatCellArea(verdict.unchecked()) + " unchecked");
    }

    /** Formats the exit, the distance and the margin, or the reason why there is no escape. */
    public static String formatOutcome(Outcome outcome, UnitFormat units) {
        if (outcome instanceof Outcome.Escape escape) {
            String margin = Double.isInfinite(escape.margin()) ? "" : ", margin " + formatNumber(escape.margin());
            return "Escape by " + TextFormats.truncateName(escape.exit().name()) + ": "
                    + formatRouteDistance(escape, units) + margin;
        }
        return formatNoEscape(((NoEscape) outcome).reason());
    }

    public static String formatNoEscape(NoEscape.Reason reason) {
        return switch (reason) {
            case NO_EXIT -> "No escape: there is no working exit";
            case CUT_OFF -> "No escape: cut off by walls from every exit";
            case CAUGHT -> "No escape: caught by a threat on every route";
        };
    }

    /** Escapes line breaks, bidirectional controls and all control characters except tab. */
    public static String escapeControlCharacters(String text) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean isControl =
                    Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
            if (isControl && c != '\t') {
                escaped.append(c == '\n' ? "\\n" : "\\u" + HexFormat.of().toHexDigits(c));
            } else {
                escaped.append(c);
            }
        }
        return escaped.toString();
    }
}
