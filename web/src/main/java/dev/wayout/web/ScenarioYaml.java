package dev.wayout.web;

import dev.wayout.output.JsonObject;
import dev.wayout.read.input.NamedInput;
import dev.wayout.read.input.OpenedInput;
import dev.wayout.read.input.YamlNode;
import dev.wayout.read.map.Scale;
import dev.wayout.read.options.Options;
import dev.wayout.read.options.ScenarioEntry;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.StreamDataWriter;
import org.snakeyaml.engine.v2.comments.CommentType;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.events.CommentEvent;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/**
 * A scenario file as a tree whose scalars are all text, and back. The round trip keeps everything that the scenario parser
 * distinguishes, so the tree gets the same answer, or the same error, as the file.
 *
 * <p>A string that starts with {@link #ESCAPE} encodes what JSON would lose: after the escape comes an unquoted null or empty
 * value, an integer key (which JavaScript would reorder), {@code >} and a folded map, or a string that itself starts with the
 * escape.
 */
final class ScenarioYaml {
    private static final String ESCAPE = "\0";
    private static final String FOLDED = ESCAPE + ">";
    private static final Set<String> MAP_KEYS = Set.of("map", "floors");

    /** Aliases can make a tree cyclic, or exponentially larger than its file. */
    private static final int MAX_DEPTH = 20;

    private static final int MAX_NODES = 1 << 21;

    private ScenarioYaml() {}

    static Map<String, Object> toTree(YamlNode scenario) {
        Map<String, Object> tree = new LinkedHashMap<>();
        AtomicInteger nodeCount = new AtomicInteger();
        scenario.fields()
                .forEach((key, value) -> tree.put(encodeKey(key), encode(value, MAP_KEYS.contains(key), 1, nodeCount)));
        return tree;
    }

    /** Lists the entries of {@code scenario} with their positions parsed, so that the client needs no parser. */
    static List<JsonObject> describeEntries(YamlNode scenario) {
        List<JsonObject> entries = new ArrayList<>();
        scenario.fields().forEach((key, value) -> entries.addAll(describeEntries(key, value, null)));
        if (scenario.has("floors") && scenario.get("floors").isMapping()) {
            scenario.get("floors").fields().forEach((name, floor) -> {
                if (floor.has("outline")) {
                    entries.addAll(describeEntries("outline", floor.get("outline"), name.strip()));
                }
            });
        }
        return entries;
    }

    private static List<JsonObject> describeEntries(String key, YamlNode value, @Nullable String ownerFloor) {
        return ScenarioEntry.readAll(key, value).stream()
                .map(entry -> JsonObject.of("key", key)
                        .add("ownerFloor", ownerFloor)
                        .add("name", entry.name())
                        .add("value", encode(entry.value(), false, 1, new AtomicInteger()))
                        .add(
                                "positions",
                                entry.positions().stream().map(at -> List.of(at.floor(), at.first(), at.second()))))
                .toList();
    }

    /** Lists the known lengths that give the scale, each with the floor that has it. The name is empty for the whole building. */
    static List<JsonObject> describeScales(YamlNode scenario) {
        Map<String, YamlNode> owners = new LinkedHashMap<>(Map.of("", scenario));
        if (scenario.has("floors") && scenario.get("floors").isMapping()) {
            scenario.get("floors").fields().forEach((name, floor) -> owners.put(name.strip(), floor));
        }
        List<JsonObject> scales = new ArrayList<>();
        owners.forEach((name, owner) -> (owner.has("scale")
                        ? Options.SCALE.readAll(owner.get("scale"))
                        : List.<Scale>of())
                .forEach(scale -> scale.knownLength()
                        .ifPresent(length -> scales.add(JsonObject.of("floor", name)
                                .add(
                                        "ends",
                                        Stream.of(length.from(), length.to()).map(end -> List.of(end.row(), end.col())))
                                .add("metres", length.metres())))));
        return scales;
    }

    static String encodeKey(String key) {
        return key.matches("\\d+") || key.startsWith(ESCAPE) ? ESCAPE + key : key;
    }

    /** Parses {@code tree} as if it had been saved to {@code file}. */
    static YamlNode parse(Path file, Map<String, Object> tree) {
        return NamedInput.ofUnsavedText(file, toYaml(tree), NamedInput.PathPolicy.ALLOW_ALL)
                .read(OpenedInput::yaml);
    }

    private static Object encode(YamlNode value, boolean isMap, int depth, AtomicInteger nodeCount) {
        if (depth > MAX_DEPTH || nodeCount.incrementAndGet() > MAX_NODES) {
            throw value.error("its aliases expand to over " + MAX_DEPTH + " levels or " + MAX_NODES + " values");
        }
        if (value.isMapping()) {
            Map<String, Object> fields = new LinkedHashMap<>();
            value.fields()
                    .forEach((key, field) -> fields.put(
                            encodeKey(key),
                            encode(field, isMap && (depth == 1 || key.equals("map")), depth + 1, nodeCount)));
            return fields;
        }
        if (value.isList()) {
            return value.items().stream()
                    .map(item -> encode(item, false, depth + 1, nodeCount))
                    .toList();
        }
        // A newline distinguishes an inline map from a file name.
        String text =
                isMap && value.isBlock() && !value.rawText().contains("\n") ? value.rawText() + "\n" : value.rawText();
        if (isMap && value.isFolded()) {
            return FOLDED + text;
        }
        return value.isNull() || text.startsWith(ESCAPE) ? ESCAPE + text : text;
    }

    /** Serializes {@code tree} with one line for each setting and each list item. */
    static String toYaml(Map<String, Object> tree) {
        DumpSettings settings = DumpSettings.builder()
                .setSchema(new FailsafeSchema())
                .setSplitLines(false)
                .setIndicatorIndent(2)
                .setIndentWithIndicator(true)
                .build();
        class Output extends StringWriter implements StreamDataWriter {}
        Output output = new Output();
        new Dump(settings).dumpNode(toNode(tree, 0), output);
        return output.toString();
    }

    /** Also returns true if {@code text} cannot be parsed. */
    static boolean hasComments(String text) {
        LoadSettings settings = LoadSettings.builder()
                .setParseComments(true)
                .setCodePointLimit(Integer.MAX_VALUE)
                .build();
        try {
            Parser parser = new ParserImpl(settings, new StreamReader(settings, text));
            while (parser.hasNext()) {
                if (parser.next() instanceof CommentEvent comment
                        && comment.getCommentType() != CommentType.BLANK_LINE) {
                    return true;
                }
            }
            return false;
        } catch (YamlEngineException _) {
            return true;
        }
    }

    private static Node toNode(Object value, int depth) {
        FlowStyle style = depth < 2 || needsBlockStyle(value) ? FlowStyle.BLOCK : FlowStyle.FLOW;
        return switch (value) {
            case Map<?, ?> fields -> {
                List<NodeTuple> tuples = new ArrayList<>();
                fields.forEach((key, field) -> tuples.add(new NodeTuple(toNode(key, depth), toNode(field, depth + 1))));
                yield new MappingNode(Tag.MAP, tuples, style);
            }
            case List<?> items -> {
                List<Node> nodes =
                        items.stream().map(item -> toNode(item, depth + 1)).toList();
                boolean isShort = items.size() <= 3 && items.stream().allMatch(String.class::isInstance);
                yield new SequenceNode(Tag.SEQ, nodes, isShort && !needsBlockStyle(items) ? FlowStyle.FLOW : style);
            }
            default -> toScalar(value.toString());
        };
    }

    private static ScalarNode toScalar(String encoded) {
        if (encoded.startsWith(FOLDED)) {
            return new ScalarNode(Tag.STR, encoded.substring(FOLDED.length()), ScalarStyle.FOLDED);
        }
        if (encoded.startsWith(ESCAPE)) {
            return new ScalarNode(
                    encoded.equals(ESCAPE) ? Tag.NULL : Tag.STR, encoded.substring(ESCAPE.length()), ScalarStyle.PLAIN);
        }
        ScalarStyle style = YamlNode.NULL_WORDS.contains(encoded) ? ScalarStyle.DOUBLE_QUOTED : ScalarStyle.PLAIN;
        return new ScalarNode(Tag.STR, encoded, encoded.contains("\n") ? ScalarStyle.LITERAL : style);
    }

    /** Flow style can hold neither a block of lines nor an empty value. */
    private static boolean needsBlockStyle(Object value) {
        return switch (value) {
            case Map<?, ?> fields -> fields.values().stream().anyMatch(ScenarioYaml::needsBlockStyle);
            case List<?> items -> items.stream().anyMatch(ScenarioYaml::needsBlockStyle);
            default -> value.equals(ESCAPE) || value.toString().contains("\n");
        };
    }
}
