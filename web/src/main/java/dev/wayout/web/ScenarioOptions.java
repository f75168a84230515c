package dev.wayout.web;

import dev.wayout.read.input.ValueParser;
import dev.wayout.read.input.YamlNode;
import dev.wayout.read.layer.LayerRule;
import dev.wayout.read.map.CellType;
import dev.wayout.read.map.Legend;
import dev.wayout.read.options.Options;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Writes command-line options into a scenario's tree, with the effect that they have on {@code survey}. */
final class ScenarioOptions {
    /** An option for either replaces both. */
    private static final Set<String> SCALE_KEYS = Set.of("scale", "cell-size");

    private ScenarioOptions() {}

    static Map<String, Object> apply(Path file, Map<String, Object> tree, Map<String, List<String>> options) {
        Map<String, Object> merged = new LinkedHashMap<>(tree);
        if (!Collections.disjoint(SCALE_KEYS, options.keySet())) {
            merged.keySet().removeAll(SCALE_KEYS);
        }
        options.forEach((name, values) -> {
            switch (name) {
                case "legend" -> merged.put(name, mergeLegend(ScenarioYaml.parse(file, tree), values));
                case "layer" -> merged.put(Options.LAYER.key(), mergeLayers(ScenarioYaml.parse(file, tree), values));
                default -> merged.put(name, values.getLast());
            }
        });
        return merged;
    }

    private static Map<String, Object> mergeLegend(YamlNode scenario, List<String> additions) {
        List<Legend> existing = scenario.has("legend") ? Options.LEGEND.readAll(scenario.get("legend")) : List.of();
        Map<String, Object> fields = new LinkedHashMap<>();
        Stream.concat(
                        existing.stream(),
                        additions.stream().map(ValueParser::normalizeUnicode).map(Legend::parse))
                .reduce(Legend.NONE, Legend::overriddenBy)
                .entries()
                .forEach((symbol, cellType) -> fields.put(
                        ScenarioYaml.encodeKey(symbol.equals(Legend.SPACE) ? "space" : symbol),
                        formatMeaning(cellType)));
        return fields;
    }

    /** A pattern that is given again moves to the end, since the last match wins. */
    private static Map<String, Object> mergeLayers(YamlNode scenario, List<String> additions) {
        String key = Options.LAYER.key();
        Map<String, Object> fields = new LinkedHashMap<>();
        Stream.concat(
                        scenario.has(key) ? Options.LAYER.readAll(scenario.get(key)).stream() : Stream.empty(),
                        additions.stream().map(ValueParser::normalizeUnicode).map(LayerRule::parse))
                .forEach(rule -> {
                    fields.remove(ScenarioYaml.encodeKey(rule.pattern()));
                    fields.put(
                            ScenarioYaml.encodeKey(rule.pattern()), rule.role().key());
                });
        return fields;
    }

    private static String formatMeaning(CellType cellType) {
        return cellType.cost() == 1
                ? cellType.kind().name().toLowerCase(Locale.ROOT)
                : BigDecimal.valueOf(cellType.cost()).stripTrailingZeros().toPlainString();
    }
}
