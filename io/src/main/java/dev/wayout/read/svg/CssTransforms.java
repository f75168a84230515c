package dev.wayout.read.svg;

import dev.wayout.read.document.UnsupportedContentException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.w3c.dom.Element;

/** Translates the transform properties of one element into its {@code transform} attribute, the only form that Batik reads. */
final class CssTransforms {
    static final Set<String> PROPERTIES = Set.of("transform", "transform-origin", "transform-box");

    private static final String NUMBER = "[+-]?+(?:\\d++(?:\\.\\d++)?+|\\.\\d++)(?:e[+-]?\\d++)?+";
    private static final String LENGTH = "(?:" + NUMBER + "px|0)";
    private static final String ANGLE = "(?:" + NUMBER + "deg|0)";
    private static final Pattern FUNCTIONS = Pattern.compile("(?:(?:translate\\(" + LENGTH + "(?:," + LENGTH + ")?"
            + "|translate[xy]\\(" + LENGTH + "|(?:rotate|skew[xy])\\(" + ANGLE + "|scale[xy]\\(" + NUMBER
            + "|scale\\(" + NUMBER + "(?:," + NUMBER + ")?|matrix\\(" + NUMBER + "(?:," + NUMBER + "){5})\\))++");
    private static final Pattern ORIGIN = Pattern.compile("(" + NUMBER + ")(?:px)? ++(" + NUMBER + ")(?:px)?");
    private static final Pattern TRANSLATIONS = Pattern.compile("(?:[\\s,]*+translate\\s*+\\([^)]*+\\))*+");

    private CssTransforms() {}

    /** Whether the {@code transform} attribute of an element is the same as its CSS property. */
    static boolean isTransformable(Element element) {
        return !Set.of("svg", "pattern", "linearGradient", "radialGradient", "symbol")
                .contains(element.getLocalName());
    }

    /** @param inlineStyle the values of {@link #PROPERTIES} in the element's {@code style} attribute */
    static void applyStyle(Element element, Map<String, String> inlineStyle) {
        String transform = Optional.ofNullable(inlineStyle.get("transform"))
                .map(CssTransforms::translateFunctions)
                .orElse(element.getAttribute("transform"));
        String origin = inlineStyle.getOrDefault("transform-origin", element.getAttribute("transform-origin"));
        String box = inlineStyle.getOrDefault("transform-box", "view-box");
        // A translation is the same about any origin.
        if (!TRANSLATIONS.matcher(transform).matches()) {
            if (!box.equals("view-box")) {
                throw UnsupportedContentException.forFeature("CSS property", "transform-box: " + box);
            }
            Matcher point = ORIGIN.matcher(origin);
            if (point.matches()) {
                double x = Double.parseDouble(point.group(1));
                double y = Double.parseDouble(point.group(2));
                transform = "translate(" + x + " " + y + ") " + transform + " translate(" + -x + " " + -y + ")";
            } else if (!origin.matches("|initial|left top|top left|0% 0%|0(px)? 0(px)? 0(px)?")) {
                throw UnsupportedContentException.forFeature("CSS property", "transform-origin: " + origin);
            }
        }
        element.removeAttribute("transform-origin");
        if (transform.isEmpty()) {
            element.removeAttribute("transform");
        } else {
            element.setAttributeNS(null, "transform", transform);
        }
    }

    private static String translateFunctions(String value) {
        String text = value.toLowerCase(Locale.ROOT).replaceAll("\\s*+([(),])\\s*+", "$1");
        if (text.equals("none") || text.equals("initial")) {
            return "";
        }
        if (!FUNCTIONS.matcher(text).matches()) {
            throw UnsupportedContentException.forFeature("CSS property", "transform: " + value);
        }
        return text.replaceAll("px|deg", "")
                .replace("translatex(", "translate(")
                .replace("translatey(", "translate(0,")
                .replaceAll("scalex\\(([^)]*+)", "scale($1,1")
                .replace("scaley(", "scale(1,")
                .replace("skewx", "skewX")
                .replace("skewy", "skewY");
    }
}
