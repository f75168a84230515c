package dev.wayout.read.svg;

import java.awt.Color;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses the numeric colours of CSS Color 4. Batik knows only the names, and the forms without alpha. */
final class CssColors {
    private static final Pattern HEX = Pattern.compile("#(\\p{XDigit}{3,4}|\\p{XDigit}{6}|\\p{XDigit}{8})");
    private static final String COMPONENT = "([+-]?+(?:\\d++\\.?+\\d*+|\\.\\d++)%?+)";
    private static final Pattern FUNCTION = Pattern.compile("(rgb|hsl)a?\\(\\s*+" + COMPONENT + "(?:deg)?[\\s,]++"
            + COMPONENT + "[\\s,]++" + COMPONENT + "(?:\\s*+[,/]\\s*+" + COMPONENT + ")?\\s*+\\)");

    private CssColors() {}

    static Optional<Color> parseColor(String value) {
        String text = value.toLowerCase(Locale.ROOT);
        if (text.equals("transparent")) {
            return Optional.of(new Color(0, true));
        }
        if (HEX.matcher(text).matches()) {
            String digits = text.length() <= 5 ? text.substring(1).replaceAll("\\w", "$0$0") : text.substring(1);
            int rgba = HexFormat.fromHexDigits(digits + "ff", 0, 8);
            return Optional.of(new Color(Integer.rotateRight(rgba, Byte.SIZE), true));
        }
        Matcher function = FUNCTION.matcher(text);
        if (!function.matches()) {
            return Optional.empty();
        }
        float alpha = function.group(5) == null ? 1 : parseFraction(function.group(5), 1);
        if (function.group(1).equals("rgb")) {
            return Optional.of(new Color(
                    parseFraction(function.group(2), 255),
                    parseFraction(function.group(3), 255),
                    parseFraction(function.group(4), 255),
                    alpha));
        }
        float lightness = parseFraction(function.group(4), 100);
        float brightness = lightness + parseFraction(function.group(3), 100) * Math.min(lightness, 1 - lightness);
        int rgb = Color.HSBtoRGB(
                Float.parseFloat(function.group(2).replace("%", "")) / 360,
                brightness == 0 ? 0 : 2 * (1 - lightness / brightness),
                brightness);
        return Optional.of(new Color(Math.round(255 * alpha) << 24 | (rgb & 0xFF_FFFF), true));
    }

    private static float parseFraction(String component, int maximum) {
        return Math.clamp(
                Float.parseFloat(component.replace("%", "")) / (component.endsWith("%") ? 100 : maximum), 0, 1);
    }
}
