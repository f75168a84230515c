package dev.wayout.read.input;

import static dev.wayout.read.input.InvalidInputException.quote;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** A YAML node with its location. Scalars are not resolved to types, so an exit may be named 1e3. */
public final class YamlNode {

    /** The unquoted scalars that mean null. */
    public static final List<String> NULL_WORDS = List.of("", "~", "null", "Null", "NULL");

    private static final int MAX_CHARACTERS = 4 << 20;
    private static final int MAX_DEPTH = 20;
    private static final int MAX_ALIASES = 50;

    public final NamedInput input;
    private final Node node;
    /** The key of this node in its parent, or empty. */
    private final String key;

    /** The text of the file. */
    public final String source;

    private YamlNode(NamedInput input, String source, Node node, String key) {
        this.source = source;
        this.input = input;
        this.node = node;
        this.key = key;
    }

    static YamlNode read(OpenedInput content) throws IOException {
        NamedInput input = content.input;
        String text = content.text(MAX_CHARACTERS).replace('\u00A0', ' ').replaceAll("(?m)^```\\w*+$", "");
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                .setBufferSize(text.length() + 1)
                .setMaxAliasesForCollections(MAX_ALIASES)
                .build();
        try {
            // The composer recurses and the parser does not, so the depth is checked first.
            int depth = 0;
            for (Parser events = parser(settings, text); events.hasNext(); ) {
                Event event = events.next();
                depth += event instanceof CollectionStartEvent ? 1 : event instanceof CollectionEndEvent ? -1 : 0;
                if (depth > MAX_DEPTH) {
                    throw input.error("nested too deeply; the limit is " + MAX_DEPTH + " levels");
                }
            }
            Node root = new Composer(settings, parser(settings, text))
                    .getSingleNode()
                    .orElseThrow(() -> input.error("the file is empty"));
            return new YamlNode(input, text, root, "");
        } catch (MarkedYamlEngineException e) {
            throw input.error(
                    e.getProblemMark().map(Mark::getLine).orElse(0) + 1L, "not valid YAML: " + e.getProblem());
        } catch (YamlEngineException | IllegalArgumentException e) {
            throw input.error("not valid YAML: " + e.getMessage());
        }
    }

    private static Parser parser(LoadSettings settings, String text) {
        return new ParserImpl(settings, new StreamReader(settings, text));
    }

    public boolean isScalar() {
        return node instanceof ScalarNode;
    }

    /** Whether this is a block scalar, introduced by {@code |} or {@code >}. */
    public boolean isBlock() {
        return node instanceof ScalarNode scalar
                && (scalar.getScalarStyle() == ScalarStyle.LITERAL || scalar.getScalarStyle() == ScalarStyle.FOLDED);
    }

    public boolean isFolded() {
        return node instanceof ScalarNode scalar && scalar.getScalarStyle() == ScalarStyle.FOLDED;
    }

    public boolean isList() {
        return node instanceof SequenceNode;
    }

    public boolean isMapping() {
        return node instanceof MappingNode;
    }

    /** Whether this is an empty or explicit null. */
    public boolean isNull() {
        return node instanceof ScalarNode scalar && scalar.isPlain() && NULL_WORDS.contains(scalar.getValue());
    }

    /** Whether this is a null that is written out, as serializers write a missing value. */
    boolean isExplicitNull() {
        return isNull() && !rawText().isEmpty();
    }

    public String text() {
        return ValueParser.normalizeUnicode(requireValidText());
    }

    /** The scalar's value, without Unicode normalization. */
    public String rawText() {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue();
        }
        throw error("expected a single value, not a list or a mapping");
    }

    /** Resolves this scalar as a path, relative to the YAML file. */
    public NamedInput resolveFile() {
        return input.resolveSibling(requireValidText(), location());
    }

    private String requireValidText() {
        if (rawText().contains(OpenedInput.REPLACEMENT_CHARACTER)) {
            throw error(OpenedInput.INVALID_UTF8_MESSAGE);
        }
        return rawText();
    }

    public <T> T parseWith(Function<String, T> parser) {
        return withErrorLocation(() -> parser.apply(text()));
    }

    /** Runs {@code action}, and adds this node's location to its errors. */
    public <T> T withErrorLocation(Supplier<T> action) {
        try {
            return action.get();
        } catch (IllegalArgumentException e) {
            throw error(String.valueOf(e.getMessage()));
        } catch (InvalidInputException e) {
            throw input.name().equals(e.inputName) ? e : error(String.valueOf(e.getMessage()));
        }
    }

    /** The items of a sequence. Null has none, and any other node is a single item. */
    public List<YamlNode> items() {
        if (node instanceof SequenceNode list) {
            return list.getValue().stream()
                    .map(item -> new YamlNode(input, source, item, key))
                    .toList();
        }
        return isNull() ? List.of() : List.of(this);
    }

    public Map<String, YamlNode> fields() {
        if (!(node instanceof MappingNode mapping)) {
            throw error("expected a mapping of keys to values, such as \"map: office.txt\"");
        }
        Map<String, YamlNode> fields = new LinkedHashMap<>();
        for (NodeTuple field : mapping.getValue()) {
            YamlNode name = new YamlNode(input, source, field.getKeyNode(), key);
            if (fields.put(name.text(), new YamlNode(input, source, field.getValueNode(), name.text())) != null) {
                throw name.error("the key " + quote(name.text()) + " is given twice");
            }
        }
        return fields;
    }

    /** Returns the fields except explicit nulls, and rejects any key that is not in {@code known}. */
    public Map<String, YamlNode> fields(Collection<String> known) {
        Map<String, YamlNode> fields = fields();
        for (NodeTuple field : ((MappingNode) node).getValue()) {
            YamlNode name = new YamlNode(input, source, field.getKeyNode(), "");
            if (!known.contains(name.text())) {
                String rawText = name.text().toLowerCase(Locale.ROOT);
                String nearest = known.stream()
                        .min(Comparator.comparingInt(candidate -> computeEditDistance(rawText, candidate)))
                        .orElseThrow();
                throw name.error("unknown key " + quote(name.text()) + "; did you mean " + quote(nearest) + "?");
            }
        }
        fields.values().removeIf(YamlNode::isExplicitNull);
        return fields;
    }

    public boolean has(String name) {
        return isMapping() && fields().containsKey(name) && !get(name).isExplicitNull();
    }

    public YamlNode get(String name) {
        YamlNode value = fields().get(name);
        if (value == null) {
            throw error("the key " + quote(name) + " is missing");
        }
        return value;
    }

    public int line() {
        return node.getStartMark().map(Mark::getLine).orElse(0) + 1;
    }

    public String location() {
        return input.formatLocation(line()) + (key.isEmpty() ? "" : ": " + key);
    }

    public InvalidInputException error(String problem) {
        return new InvalidInputException(input.name(), location(), problem);
    }

    /** Levenshtein distance, over at most 100 characters of {@code rawText}. */
    public static int computeEditDistance(String rawText, String known) {
        int[] row = new int[known.length() + 1];
        Arrays.setAll(row, i -> i);
        for (int i = 0; i < Math.min(rawText.length(), 100); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j < row.length; j++) {
                int changed = diagonal + (rawText.charAt(i) == known.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(changed, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[known.length()];
    }
}
