package dev.wayout.read.options;

import dev.wayout.read.input.NamedInput;
import dev.wayout.read.input.ValueParser;
import dev.wayout.read.input.YamlNode;
import dev.wayout.read.layer.LayerRule;
import dev.wayout.read.map.Legend;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A scenario in YAML: a map, and the settings that go with it. */
public final class ScenarioFile {
    private ScenarioFile() {}

    public static OptionValues settings(YamlNode file) {
        return readSettings(file, Options.all(), "map", "floors");
    }

    /** Returns {@code values} over those of the rules file that they name, if any. */
    public static OptionValues includeRules(OptionValues values) {
        return values.get(RuleOptions.RULES)
                .map(file -> file.read(content -> readSettings(content.yaml(), RuleOptions.IN_RULES_FILE))
                        .overriddenBy(values))
                .orElse(values);
    }

    /** Reads a floor's own options, other than its map. */
    public static OptionValues readFloorSettings(YamlNode floor) {
        return floor.isMapping() ? readSettings(floor, Options.FLOOR_OPTIONS, "map") : new OptionValues();
    }

    /** Reads {@code options}, and rejects any key besides those and {@code ownKeys}. */
    static OptionValues readSettings(YamlNode file, List<Option<?>> options, String... ownKeys) {
        Map<String, Option<?>> byKey = new LinkedHashMap<>();
        options.forEach(option -> byKey.put(option.key(), option));
        if (options.contains(Options.FROM)) {
            byKey.put(Options.FROM.name(), Options.FROM);
        }
        OptionValues settings = new OptionValues();
        file.fields(Stream.concat(Stream.of(ownKeys), byKey.keySet().stream()).toList())
                .forEach((key, value) -> {
                    Option<?> option = byKey.get(key);
                    if (option != null && settings.get(option).isPresent()) {
                        throw value.error("give " + option.key() + " or " + option.name() + ", not both");
                    }
                    if (option != null) {
                        settings.read(option, value);
                    }
                });
        return settings;
    }

    /** The file that it names, or the map that is drawn in it. */
    public static NamedInput map(YamlNode map) {
        if (map.isFolded() || map.isNull()) {
            throw map.error("give a file name, or write \"map: |\" and draw the map, indented, on the lines below");
        }
        if (map.isList()) {
            for (YamlNode row : map.items()) {
                if (row.isNull()) {
                    throw row.error("this row is empty; put each row in quotes, since # starts a comment");
                }
            }
            String rows = map.items().stream().map(YamlNode::text).collect(Collectors.joining("\n"));
            return map.input.createEmbedded(rows, map.line() - 1);
        }
        if (map.isBlock() || map.rawText().contains("\n")) {
            return map.input.createEmbedded(map.rawText(), map.line());
        }
        return map.resolveFile();
    }

    public static Legend legend(YamlNode value) {
        if (value.isNull()) {
            throw value.error("it is empty; a key such as \"#\" or \"#00ff00\" needs its quotes");
        }
        if (value.isScalar()) {
            return value.parseWith(Legend::parse);
        }
        Legend legend = Legend.NONE;
        for (Map.Entry<String, YamlNode> entry : value.fields().entrySet()) {
            Legend before = legend;
            legend = entry.getValue().parseWith(meaning -> before.with(entry.getKey(), meaning));
        }
        return legend;
    }

    /** Reads a map from patterns to roles, or a list of {@code PATTERN=ROLE}. */
    static List<LayerRule> readLayerRules(YamlNode value) {
        if (value.isMapping()) {
            return value.fields().entrySet().stream()
                    .map(rule -> rule.getValue().parseWith(role -> LayerRule.parse(rule.getKey(), role)))
                    .toList();
        }
        return value.items().stream()
                .filter(item -> !item.isNull())
                .flatMap(item -> item.isMapping()
                        ? readLayerRules(item).stream()
                        : Stream.of(item.<LayerRule>parseWith(LayerRule::parse)))
                .toList();
    }

    /** Reads a list of positions; but a list that ends in two numbers is one position. */
    static <T> List<T> readList(YamlNode value, Function<YamlNode, T> reader) {
        boolean isSinglePosition = value.isList()
                && List.of(2, 3).contains(value.items().size())
                && value.items().stream().allMatch(YamlNode::isScalar)
                && value.items().stream()
                        .skip(value.items().size() - 2L)
                        .allMatch(item -> ValueParser.isNumber(item.text()));
        return (isSinglePosition ? List.of(value) : value.items())
                .stream().map(reader).toList();
    }

    static Optional<YamlNode> findField(Map<String, YamlNode> fields, String key) {
        return Optional.ofNullable(fields.get(key)).filter(value -> !value.isNull());
    }

    static PositionSpec readPosition(YamlNode value) {
        return PositionSpec.parse(joinItems(value), value.location());
    }

    static String joinItems(YamlNode value) {
        return value.items().stream().map(YamlNode::text).collect(Collectors.joining(", "));
    }

    /** Keys with values as an option would have them: {@code a=1,b=2} if the separator is {@code =}. */
    static String formatPairs(YamlNode value, String separator) {
        return value.isMapping()
                ? value.fields().entrySet().stream()
                        .map(pair -> pair.getKey() + separator + pair.getValue().text())
                        .collect(Collectors.joining(","))
                : value.text();
    }
}
