package dev.wayout.read.svg;

import dev.wayout.read.document.CpuTimeLimit;
import dev.wayout.read.document.UnsupportedContentException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.batik.css.parser.Parser;
import org.w3c.css.sac.CSSException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/**
 * Rewrites selectors as CSS 2. A newer simple selector is evaluated here and replaced by a marker attribute on the elements
 * that it matches, which has the same specificity.
 */
final class SvgSelectors {
    /** @param index from 1 */
    private record SiblingPosition(int index, int siblingCount) {}

    private static final String NAME = "[\\w\\-\\P{ASCII}]++";
    /** States and pseudo-elements that a static drawing does not have. */
    private static final Pattern INACTIVE =
            Pattern.compile(":(?:hover|focus(?:-visible|-within)?|active|visited|target|checked|disabled"
                    + "|:?before|:?after|:selection)(?![\\w-])");

    private static final Pattern CSS_2 = Pattern.compile(
            "(?:[\\w\\s.#*>+\\-\\P{ASCII}]|\\\\.|\\[[\\w-]++(?:[~|]?=(?:\"[^\"]*+\"|'[^']*+'|[\\w-]++))?])++");
    private static final Pattern SIMPLE =
            Pattern.compile("\\\\.|\\[[^\\]]*+]|:[\\w-]++(?:\\((?:[^()]|\\([^()]*+\\))*+\\))?");
    private static final Pattern ATTRIBUTE =
            Pattern.compile("\\[ ?([\\w-]++) ?(?:([\\^$*]?)= ?(?:\"([^\"\\\\]*+)\"|'([^'\\\\]*+)'|([\\w-]++)) ?)?]");
    private static final Pattern CHILD = Pattern.compile(":(first|last|only)-child");
    private static final Pattern NTH_CHILD =
            Pattern.compile(":nth-(last-)?child\\((?:([+-]?\\d{0,9})n(?=[+)-]))?([+-]?\\d{1,9})?\\)");
    private static final Pattern REQUIRED_NAME = Pattern.compile("(?<![:\\w\\-\\P{ASCII}])" + NAME + "|[.#]" + NAME);

    private final List<Element> elements;
    /** The type, ID and class selectors that match some element. */
    private final Set<String> names = new HashSet<>();

    private final Map<String, String> markerBySelector = new HashMap<>();
    private final IdentityHashMap<Node, SiblingPosition> positions = new IdentityHashMap<>();

    /** @param elements all elements of a document, the root first */
    SvgSelectors(List<Element> elements) {
        this.elements = elements;
        for (Element element : elements) {
            names.add(element.getLocalName());
            names.add("#" + element.getAttribute("id"));
            listClasses(element).forEach(name -> names.add("." + name));
        }
    }

    /** False only if no selector of {@code selectorList} matches an element. */
    boolean canMatch(String selectorList) {
        return splitList(selectorList).stream().anyMatch(this::canMatchOne);
    }

    private boolean canMatchOne(String selector) {
        if (selector.contains("\\")) {
            return true;
        }
        StringBuilder outer = new StringBuilder();
        int start = 0;
        while (start < selector.length()) {
            int open = SvgStyles.findDelimiter(selector, start, "([");
            outer.append(selector, start, open).append(' ');
            start = SvgStyles.findDelimiter(selector, open + 1, ")]") + 1;
        }
        // A namespace prefix is no type, and a sibling may be an element that the parser has skipped.
        boolean hasOtherNames = outer.chars().anyMatch(character -> "|+~".indexOf(character) >= 0);
        return !INACTIVE.matcher(outer).find()
                && (hasOtherNames
                        || REQUIRED_NAME.matcher(outer).results().allMatch(name -> names.contains(name.group())));
    }

    /** @param selectorList one that {@link #canMatch} */
    String translateList(String selectorList) {
        return splitList(selectorList).stream()
                .filter(this::canMatchOne)
                .map(this::translateSelector)
                .collect(Collectors.joining(","));
    }

    private String translateSelector(String selector) {
        String translated = SIMPLE.matcher(selector)
                .replaceAll(simple -> Matcher.quoteReplacement(replaceByMarker(simple.group())));
        try {
            if (CSS_2.matcher(translated).matches()
                    && new Parser().parseSelectors(translated).getLength() > 0) {
                return translated;
            }
        } catch (CSSException | IOException _) {
            // Refused below.
        }
        throw UnsupportedContentException.forFeature("CSS selector", selector);
    }

    private String replaceByMarker(String simple) {
        String known = markerBySelector.get(simple);
        if (known != null) {
            return known;
        }
        CpuTimeLimit.checkCancelled();
        Optional<Predicate<Element>> predicate = parseSimpleSelector(simple);
        if (predicate.isEmpty()) {
            return simple;
        }
        String marker = "wayout-selector-" + markerBySelector.size();
        elements.stream().filter(predicate.get()).forEach(element -> element.setAttributeNS(null, marker, "true"));
        markerBySelector.put(simple, "[" + marker + "]");
        return "[" + marker + "]";
    }

    /** Empty unless {@code simple} is supported and has the specificity of a class. */
    private Optional<Predicate<Element>> parseSimpleSelector(String simple) {
        if (simple.equals(":root")) {
            return Optional.of(elements.getFirst()::equals);
        }
        if (simple.startsWith(":not(") && simple.endsWith(")")) {
            return parseSimpleSelector(simple.substring(":not(".length(), simple.length() - 1)
                            .strip())
                    .map(Predicate::negate);
        }
        if (INACTIVE.matcher(simple).matches()) {
            return Optional.of(_ -> false);
        }
        if (simple.matches("\\." + NAME)) {
            return Optional.of(element -> listClasses(element).contains(simple.substring(1)));
        }
        Matcher attribute = ATTRIBUTE.matcher(simple);
        if (attribute.matches()) {
            return Optional.of(createAttributePredicate(attribute));
        }
        Matcher child = CHILD.matcher(simple);
        if (child.matches()) {
            return Optional.of(element -> {
                SiblingPosition position = findPosition(element);
                return (child.group(1).equals("last") || position.index == 1)
                        && (child.group(1).equals("first") || position.index == position.siblingCount);
            });
        }
        Matcher nth =
                NTH_CHILD.matcher(simple.replace(" ", "").replace("odd", "2n+1").replace("even", "2n"));
        return nth.matches() ? Optional.of(createNthChildPredicate(nth)) : Optional.empty();
    }

    private static Predicate<Element> createAttributePredicate(Matcher attribute) {
        String name = attribute.group(1);
        String operator = attribute.group(2);
        if (operator == null) {
            return element -> element.hasAttribute(name);
        }
        String expected = attribute.group(attribute.group(3) != null ? 3 : attribute.group(4) != null ? 4 : 5);
        return element -> {
            String value = element.getAttribute(name);
            return switch (operator) {
                case "^" -> !expected.isEmpty() && value.startsWith(expected);
                case "$" -> !expected.isEmpty() && value.endsWith(expected);
                case "*" -> !expected.isEmpty() && value.contains(expected);
                default -> element.hasAttribute(name) && value.equals(expected);
            };
        };
    }

    /** Matches the indices {@code step * n + offset} for any n from 0. */
    private Predicate<Element> createNthChildPredicate(Matcher nth) {
        String factor = nth.group(2);
        int step = factor == null ? 0 : Integer.parseInt(factor.matches("[+-]?") ? factor + "1" : factor);
        int offset = nth.group(3) == null ? 0 : Integer.parseInt(nth.group(3));
        boolean isFromEnd = nth.group(1) != null;
        return element -> {
            SiblingPosition position = findPosition(element);
            int distance = (isFromEnd ? position.siblingCount + 1 - position.index : position.index) - offset;
            return step == 0 ? distance == 0 : distance % step == 0 && distance / step >= 0;
        };
    }

    private SiblingPosition findPosition(Element element) {
        if (!positions.containsKey(element)) {
            List<Node> siblings = new ArrayList<>();
            for (Node node = element.getParentNode().getFirstChild(); node != null; node = node.getNextSibling()) {
                if (node instanceof Element) {
                    siblings.add(node);
                }
            }
            for (int index = 0; index < siblings.size(); index++) {
                positions.put(siblings.get(index), new SiblingPosition(index + 1, siblings.size()));
            }
        }
        return Objects.requireNonNull(positions.get(element));
    }

    private static List<String> listClasses(Element element) {
        return List.of(element.getAttribute("class").split(" ", -1));
    }

    private static List<String> splitList(String selectorList) {
        List<String> selectors = new ArrayList<>();
        int start = 0;
        while (start <= selectorList.length()) {
            int end = SvgStyles.findDelimiter(selectorList, start, ",");
            selectors.add(selectorList.substring(start, end).strip());
            start = end + 1;
        }
        return selectors;
    }
}
