package dev.wayout.read.svg;

import static java.util.Map.entry;

import dev.wayout.read.document.UnsupportedContentException;
import java.awt.Color;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Translates one CSS declaration into the SVG 1.1 that Batik reads. A property that affects shapes is translated or
 * refused; any other is dropped.
 */
final class CssProperties {
    // Extension properties, which Batik cascades as numbers with a default of 1, and SvgShapePainter applies.
    static final String FILL_ALPHA = "wayout-fill-alpha";
    static final String STROKE_ALPHA = "wayout-stroke-alpha";
    static final String STROKE_SCALES = "wayout-stroke-scales";
    static final String STROKE_ON_TOP = "wayout-stroke-on-top";
    static final String LUMINANCE_MASK = "wayout-luminance-mask";
    static final List<String> EXTENSIONS =
            List.of(FILL_ALPHA, STROKE_ALPHA, STROKE_SCALES, STROKE_ON_TOP, LUMINANCE_MASK);

    private static final Set<String> SUPPORTED = Set.of("""
            clip-path clip-rule color color-interpolation-filters display fill fill-opacity fill-rule filter flood-color
            flood-opacity lighting-color marker marker-end marker-mid marker-start mask mask-type opacity overflow paint-order
            stop-color stop-opacity stroke stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin stroke-miterlimit
            stroke-opacity stroke-width vector-effect visibility
            """.split("\\s"));

    /** These move, add or recolour shapes unless their value is neutral. */
    private static final Pattern UNSUPPORTED = Pattern.compile(
            "(-webkit-)?(transform(-origin|-box)?|translate|rotate|scale|zoom|all|mix-blend-mode|animation(-name)?|mask(-image)?"
                    + "|offset(-path)?|outline(-style)?|[cr]?[xy]|r|d|width|height)");

    private static final Pattern NEUTRAL = Pattern.compile("none|view-box|normal|initial|auto|0(px)?( 0(px)?)*+");

    private static final String LENGTH = "-?\\d*\\.?\\d+(px|pt|pc|mm|cm|in|em|ex|%)?";
    /** Text is not a wall, so a value that Batik would reject is dropped. */
    private static final Map<String, Pattern> TEXT = Map.ofEntries(
            entry("font-size", Pattern.compile(LENGTH + "|(xx?-)?(small|large)|medium")),
            entry(
                    "font-family",
                    Pattern.compile("(?:\\s*+(?:'[\\w -]++'|\"[\\w -]++\"|[A-Za-z][A-Za-z -]*+)\\s*+(?:,(?!$)|$))++")),
            entry("font-style", Pattern.compile("normal|italic|oblique")),
            entry("font-weight", Pattern.compile("normal|bold|[1-9]00")),
            entry("letter-spacing", Pattern.compile(LENGTH)),
            entry("text-anchor", Pattern.compile("start|middle|end")));

    private static final Pattern FONT_SHORTHAND = Pattern.compile("([\\d.]++(?:p[xt]|[mce]m|%))");
    private static final Pattern URL = Pattern.compile("(?is)url\\(\\s*+['\"]?+([^'\")]*+)['\"]?+\\s*+\\)(.*)");
    private static final Pattern EXPONENT =
            Pattern.compile("(?<![\\w#.])(?:\\d++\\.?+\\d*+|\\.\\d++)e[+-]?\\d\\d?(?!\\d)");
    private static final Pattern PLAIN_VALUE =
            Pattern.compile("[a-z][a-z-]*+|(?:[+-]?+(?:\\d++\\.?+\\d*+|\\.\\d++)[a-z%]*+[\\s,]*+)++");

    private CssProperties() {}

    /** Whether an attribute of this name is a CSS property, and not geometry. */
    static boolean isPresentationAttribute(String name) {
        return SUPPORTED.contains(name) || TEXT.containsKey(name) || name.equals("transform-origin");
    }

    static boolean affectsDrawing(String name) {
        return isPresentationAttribute(name)
                || name.equals("font")
                || UNSUPPORTED.matcher(name).matches();
    }

    /** As {@link #affectsDrawing}, without the properties of text. */
    static boolean affectsShapes(String name) {
        return SUPPORTED.contains(name) || UNSUPPORTED.matcher(name).matches();
    }

    /** The properties and values that Batik is given for a declaration without variables. */
    static Map<String, String> translateDeclaration(String name, String value) {
        // Browsers ignore the placeholders that some editors write.
        if (value.isEmpty() || value.equals("null") || value.equals("undefined")) {
            return Map.of();
        }
        if (name.equals("paint-order")) {
            return Map.of(STROKE_ON_TOP, value.replace("markers", "").strip().startsWith("stroke") ? "0" : "1");
        }
        if (SUPPORTED.contains(name)) {
            return translateSupported(name, value);
        }
        if (name.equals("font")) {
            Matcher font = FONT_SHORTHAND.matcher(value);
            return font.find() ? translateDeclaration("font-size", font.group(1)) : Map.of();
        }
        if (UNSUPPORTED.matcher(name).matches() && !NEUTRAL.matcher(value).matches()) {
            throw UnsupportedContentException.forFeature("CSS property", name + ": " + value);
        }
        Pattern accepted = TEXT.get(name);
        return accepted != null && accepted.matcher(value).matches() ? Map.of(name, value) : Map.of();
    }

    private static Map<String, String> translateSupported(String name, String value) {
        Matcher url = URL.matcher(value);
        if (url.matches()) {
            if (!url.group(1).startsWith("#")) {
                throw UnsupportedContentException.forExternalReference(url.group(1));
            }
            String fallback = translateDeclaration(name, url.group(2).strip()).getOrDefault(name, "");
            return withAlpha(name, "url(\"" + url.group(1).strip().replace("\\", "") + "\") " + fallback, 1);
        }
        String text = EXPONENT.matcher(value.toLowerCase(Locale.ROOT).replaceFirst("\\s++icc-color\\(.*", ""))
                .replaceAll(number -> new BigDecimal(number.group()).toPlainString());
        Optional<Color> color = CssColors.parseColor(text);
        if (color.isPresent()) {
            return withAlpha(
                    name,
                    "#%06x".formatted(color.get().getRGB() & 0xFF_FFFF),
                    color.get().getAlpha() / 255f);
        }
        if (!PLAIN_VALUE.matcher(text).matches()) {
            throw UnsupportedContentException.forFeature("CSS value", name + ": " + value);
        }
        return switch (name) {
            case "vector-effect" -> Map.of(STROKE_SCALES, text.equals("non-scaling-stroke") ? "0" : "1");
            case "mask-type" -> Map.of(LUMINANCE_MASK, text.equals("alpha") ? "0" : "1");
            case "display" -> Map.of(name, text.equals("none") ? "none" : "inline");
            case "overflow" -> Map.of(name, text.equals("clip") ? "hidden" : text);
            // An arrowhead is ink, whichever colour its line has.
            case "fill", "stroke" ->
                text.equals("inherit")
                        ? Map.of(name, text, getAlphaProperty(name), text)
                        : withAlpha(name, text.startsWith("context-") ? "black" : text, 1);
            default ->
                Map.of(
                        name,
                        name.endsWith("opacity") && text.endsWith("%")
                                ? new BigDecimal(text.replace("%", ""))
                                        .movePointLeft(2)
                                        .toPlainString()
                                : text);
        };
    }

    /** Batik has no alpha in colours, so it is cascaded in a second property. */
    private static Map<String, String> withAlpha(String name, String paint, float alpha) {
        if (name.equals("fill") || name.equals("stroke")) {
            return Map.of(name, alpha == 0 ? "none" : paint, getAlphaProperty(name), Float.toString(alpha));
        }
        if (alpha == 1) {
            return Map.of(name, paint);
        }
        if (name.equals("stop-color") || name.equals("flood-color")) {
            return Map.of(name, paint, name.replace("color", "opacity"), Float.toString(alpha));
        }
        throw UnsupportedContentException.forFeature("translucent CSS property", name);
    }

    private static String getAlphaProperty(String name) {
        return name.equals("fill") ? FILL_ALPHA : STROKE_ALPHA;
    }
}
