package dev.wayout.read.svg;

import dev.wayout.read.document.UnsupportedContentException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.w3c.dom.Element;

/**
 * Rewrites the CSS of a document as CSS 2, which Batik then matches and cascades. Batik skips what it cannot parse, so
 * whatever has no translation is refused here, unless it applies to no element. The medium is a screen with a light colour scheme.
 */
final class SvgStyles {
    private record Declaration(String name, String value, boolean isImportant) {}

    /** @param unsupportedCondition the prelude of an enclosing at-rule that cannot be evaluated */
    private record Rule(String selector, List<Declaration> declarations, Optional<String> unsupportedCondition) {}

    private static final int MAX_SUBSTITUTIONS = 32;
    private static final int MAX_VALUE_LENGTH = 1 << 16;
    private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?(?:\\*/|\\z)|<!--|-->");
    private static final Pattern IMPORTANT = Pattern.compile("(?i)!\\s*+important$");
    private static final Pattern DYNAMIC_FUNCTION = Pattern.compile("(?i)(var|light-dark)\\(");
    private static final Pattern GROUPING_AT_RULE = Pattern.compile("@(?:media|supports|container|layer)\\b.*");
    /** The style sheets of this service contain only font faces. */
    private static final Pattern FONT_IMPORT =
            Pattern.compile("@import ?(?:url\\( ?)?['\"]?https?://fonts\\.googleapis\\.com/.*");

    private static final Pattern IGNORED_AT_RULE = Pattern.compile(
            "@(?:charset|font-face|page|(?:-\\w+-)?keyframes)\\b.*|@media (?:only )?(?:print|.*\\(prefers-color-scheme: ?dark\\))");
    private static final Pattern APPLIED_AT_RULE = Pattern.compile(
            "@media (?:only )?(?:(?:print ?, ?)?(?:all|screen)(?: ?, ?print)?|\\(prefers-color-scheme: ?light\\))|@supports \\(color: ?light-dark\\([^()]*\\)\\)");

    private final Element root;
    private final SvgSelectors selectors;
    private final boolean hasTransforms;
    /** Empty for a variable whose value depends on the element. */
    private final Map<String, Optional<String>> variables = new HashMap<>();

    private SvgStyles(List<Element> elements) {
        this.root = elements.getFirst();
        this.selectors = new SvgSelectors(elements);
        this.hasTransforms = elements.stream()
                .anyMatch(element -> element.hasAttribute("transform")
                        || element.hasAttribute("patternTransform")
                        || element.getAttribute("style").contains("transform"));
    }

    /** @param elements all elements of a document, the root first */
    static void translateStyles(List<Element> elements) {
        SvgStyles styles = new SvgStyles(elements);
        for (Element element : elements) {
            if (isSheet(element)) {
                styles.listMatchingRules(element)
                        .forEach(rule -> styles.defineVariables(
                                rule.declarations,
                                rule.unsupportedCondition.isEmpty() && styles.isRootSelector(rule.selector)));
            } else if (element.getAttribute("style").contains("--")) {
                styles.defineVariables(parseDeclarations(element.getAttribute("style")), element.equals(styles.root));
            }
        }
        // Attribute selectors are evaluated before any attribute is rewritten.
        elements.stream().filter(SvgStyles::isSheet).forEach(styles::translateSheet);
        elements.stream().filter(element -> !isSheet(element)).forEach(styles::translateElement);
    }

    private boolean isRootSelector(String selector) {
        return List.of(":root", "svg", "*", "#" + root.getAttribute("id")).contains(selector);
    }

    private void defineVariables(List<Declaration> declarations, boolean isOnRoot) {
        for (Declaration declaration : declarations) {
            if (declaration.name.startsWith("--")) {
                variables.merge(
                        declaration.name,
                        isOnRoot ? Optional.of(declaration.value) : Optional.empty(),
                        (first, second) -> first.equals(second) ? first : Optional.empty());
            }
        }
    }

    private static boolean isSheet(Element element) {
        return element.getLocalName().equals("style");
    }

    private List<Rule> listMatchingRules(Element style) {
        return parseSheet(style).stream()
                .filter(rule -> selectors.canMatch(rule.selector))
                .toList();
    }

    private void translateSheet(Element style) {
        StringBuilder sheet = new StringBuilder();
        for (Rule rule : listMatchingRules(style)) {
            boolean isOnRoot = isRootSelector(rule.selector);
            List<Declaration> declarations = new ArrayList<>(rule.declarations);
            if (!hasTransforms) {
                declarations.removeIf(declaration -> declaration.name.matches("transform-(origin|box)"));
            } else if ((!isOnRoot || rule.selector.equals("*"))
                    && declarations.stream().anyMatch(declaration -> declaration.name.equals("transform"))) {
                // Even the value none would override a transform attribute.
                throw UnsupportedContentException.forFeature("CSS property", "transform in the rule " + rule.selector);
            }
            String body = translateBlock(declarations, isOnRoot);
            if (rule.unsupportedCondition.isEmpty()) {
                if (!body.isEmpty()) {
                    sheet.append(selectors.translateList(rule.selector))
                            .append('{')
                            .append(body)
                            .append('}');
                }
            } else if (declarations.stream().anyMatch(declaration -> CssProperties.affectsShapes(declaration.name))
                    && !body.isEmpty()) {
                throw UnsupportedContentException.forFeature("CSS rule", rule.unsupportedCondition.get());
            }
        }
        style.setTextContent(sheet.toString());
        style.removeAttribute("media");
        style.setAttributeNS(null, "type", "text/css");
    }

    private void translateElement(Element element) {
        List<Declaration> declarations = parseDeclarations(element.getAttribute("style"));
        if (CssTransforms.isTransformable(element)) {
            Map<String, String> transformStyle = new HashMap<>();
            declarations.stream()
                    .filter(declaration -> CssTransforms.PROPERTIES.contains(declaration.name))
                    .sorted(Comparator.comparing(Declaration::isImportant))
                    .forEach(declaration -> transformStyle.put(declaration.name, resolveFunctions(declaration.value)));
            declarations.removeIf(declaration -> transformStyle.containsKey(declaration.name));
            if (!transformStyle.isEmpty() || element.hasAttribute("transform-origin")) {
                CssTransforms.applyStyle(element, transformStyle);
            }
        }
        List<String> names = new ArrayList<>();
        for (int index = 0; index < element.getAttributes().getLength(); index++) {
            names.add(element.getAttributes().item(index).getNodeName());
        }
        names.removeIf(name -> !CssProperties.isPresentationAttribute(name));
        for (String name : names) {
            String value = resolveFunctions(element.getAttribute(name).strip());
            element.removeAttribute(name);
            CssProperties.translateDeclaration(name, value)
                    .forEach((key, text) -> element.setAttributeNS(null, key, text));
        }
        if (element.hasAttribute("style")) {
            element.setAttributeNS(null, "style", translateBlock(declarations, element.equals(root)));
        }
    }

    private String translateBlock(List<Declaration> declarations, boolean isOnRoot) {
        StringBuilder block = new StringBuilder();
        for (Declaration declaration : declarations) {
            String name = declaration.name;
            String value = declaration.value;
            if (isOnRoot && name.matches("background(-color|-image)?")) {
                checkBackground(resolveFunctions(value));
            } else if (CssProperties.affectsDrawing(name) && !(isOnRoot && name.matches("width|height"))) {
                CssProperties.translateDeclaration(name, resolveFunctions(value))
                        .forEach((key, text) ->
                                block.append(key + ":" + text + (declaration.isImportant ? " !important;" : ";")));
            }
        }
        return block.toString();
    }

    /** The page is drawn on white, where the light walls of a dark drawing would be lost. */
    private static void checkBackground(String value) {
        boolean isLight = CssColors.parseColor(value)
                .map(color -> color.getAlpha() == 0 || color.getRed() + color.getGreen() + color.getBlue() > 3 * 224)
                .orElse(value.matches("(?i)none|white(smoke)?"));
        if (!isLight) {
            throw UnsupportedContentException.forFeature("background", value);
        }
    }

    /** Substitutes {@code var()} and {@code light-dark()}. */
    private String resolveFunctions(String value) {
        String text = value;
        for (int count = 0; count < MAX_SUBSTITUTIONS && text.length() < MAX_VALUE_LENGTH; count++) {
            Matcher call = DYNAMIC_FUNCTION.matcher(text);
            if (!call.find()) {
                return text;
            }
            int end = findDelimiter(text, call.end(), ")");
            int comma = findDelimiter(text, call.end(), ",)");
            String first = text.substring(call.end(), comma).strip();
            Optional<String> fallback =
                    comma < end ? Optional.of(text.substring(comma + 1, end).strip()) : Optional.empty();
            String result = call.group(1).equalsIgnoreCase("var")
                    ? variables
                            .getOrDefault(first, fallback)
                            .orElseThrow(() ->
                                    UnsupportedContentException.forFeature("undefined or local CSS variable", first))
                    : first;
            text = text.substring(0, call.start()) + result + text.substring(Math.min(end + 1, text.length()));
        }
        throw UnsupportedContentException.forFeature("CSS value", value);
    }

    private static List<Rule> parseSheet(Element style) {
        String sheet = COMMENT.matcher(style.getTextContent()).replaceAll("");
        return parseRules(
                style.hasAttribute("media") ? "@media " + style.getAttribute("media") + "{" + sheet + "}" : sheet);
    }

    private static List<Rule> parseRules(String sheet) {
        List<Rule> rules = new ArrayList<>();
        int start = 0;
        while (start < sheet.length()) {
            int open = findDelimiter(sheet, start, "{;");
            boolean hasBlock = sheet.startsWith("{", open);
            int close = hasBlock ? findDelimiter(sheet, open + 1, "}") : open;
            String prelude = sheet.substring(start, open).strip().replaceAll("\\s+", " ");
            String body = hasBlock ? sheet.substring(open + 1, close) : "";
            if (prelude.startsWith("@import")) {
                if (!FONT_IMPORT.matcher(prelude).matches()) {
                    throw UnsupportedContentException.forExternalReference(prelude);
                }
            } else if (APPLIED_AT_RULE.matcher(prelude).matches()) {
                rules.addAll(parseRules(body));
            } else if (GROUPING_AT_RULE.matcher(prelude).matches()
                    && !IGNORED_AT_RULE.matcher(prelude).matches()) {
                parseRules(body)
                        .forEach(rule -> rules.add(new Rule(rule.selector, rule.declarations, Optional.of(prelude))));
            } else if (prelude.startsWith("@")) {
                if (!IGNORED_AT_RULE.matcher(prelude).matches()) {
                    throw UnsupportedContentException.forFeature("CSS rule", prelude);
                }
            } else if (hasBlock) {
                rules.add(new Rule(prelude, parseDeclarations(body), Optional.empty()));
            }
            start = close + 1;
        }
        return rules;
    }

    private static List<Declaration> parseDeclarations(String block) {
        String text = COMMENT.matcher(block).replaceAll("");
        List<Declaration> declarations = new ArrayList<>();
        int start = 0;
        while (start < text.length()) {
            int end = findDelimiter(text, start, ";{");
            String[] parts = text.substring(start, end).split(":", 2);
            String name = parts[0].strip();
            if (text.startsWith("{", end) || name.contains("\\")) {
                throw UnsupportedContentException.forFeature(
                        "nested or escaped CSS", text.substring(start, end).strip());
            }
            if (parts.length == 2) {
                Matcher important = IMPORTANT.matcher(parts[1].strip());
                boolean isImportant = important.find();
                declarations.add(new Declaration(
                        name.startsWith("--") ? name : name.toLowerCase(Locale.ROOT),
                        important.replaceFirst("").strip(),
                        isImportant));
            }
            start = end + 1;
        }
        return declarations;
    }

    /** The index of the first of {@code delimiters} outside strings and brackets, or the length of {@code text}. */
    static int findDelimiter(String text, int start, String delimiters) {
        int depth = 0;
        for (int index = start; index < text.length(); index++) {
            char character = text.charAt(index);
            if (depth == 0 && delimiters.indexOf(character) >= 0) {
                return index;
            }
            switch (character) {
                case '"', '\'' -> index = Math.max(text.indexOf(character, index + 1), index);
                case '(', '{', '[' -> depth++;
                case ')', '}', ']' -> depth = Math.max(depth - 1, 0);
                default -> {}
            }
        }
        return text.length();
    }
}
