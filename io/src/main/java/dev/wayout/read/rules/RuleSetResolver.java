package dev.wayout.read.rules;

import dev.wayout.egress.Rule;
import dev.wayout.egress.RuleSet;
import dev.wayout.model.Grid;
import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.options.LayeredOptions;
import dev.wayout.read.options.Option;
import dev.wayout.read.options.OptionValues;
import dev.wayout.read.options.RuleOptions;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Collects the rules from the options of a plan. */
public final class RuleSetResolver {
    private RuleSetResolver() {}

    /**
     * Returns the rules. A use that is given twice has the values of both, and the later wins.
     *
     * @throws InvalidInputException if a rule needs the scale that {@code grid} lacks
     */
    public static RuleSet resolveRules(LayeredOptions settings, Grid grid) {
        Map<String, List<OptionValues>> layersByUse = settings.getAll(RuleOptions.USES).stream()
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
        Map<String, RuleSet.Scope> uses = new TreeMap<>();
        layersByUse.forEach((use, layers) -> uses.put(use, createScope(layers, grid)));
        return new RuleSet(createScope(settings.layers(), grid), uses, settings.getOrDefault(RuleOptions.STAIR_LOAD));
    }

    private static RuleSet.Scope createScope(List<OptionValues> layers, Grid grid) {
        Map<Rule, Double> values = new EnumMap<>(Rule.class);
        Map<Rule, String> clauses = new EnumMap<>(Rule.class);
        for (OptionValues layer : layers) {
            for (Option<? extends Number> option : RuleOptions.VALUES) {
                Rule rule = Stream.of(Rule.values())
                        .filter(candidate -> candidate.key().equals(option.name()))
                        .findFirst()
                        .orElseThrow();
                layer.get(option).ifPresent(value -> values.put(rule, value.doubleValue()));
                values.remove(rule, Double.POSITIVE_INFINITY);
                if (rule != Rule.LIMIT && grid.cellSize().isEmpty() && values.containsKey(rule)) {
                    throw new InvalidInputException(
                            layer.location(option).orElseThrow(),
                            "this rule needs a scale; add --cell-size or --scale");
                }
            }
            layer.get(RuleOptions.DISCOUNT_EXIT)
                    .ifPresent(isOn -> values.compute(Rule.DISCOUNT_EXIT, (_, _) -> isOn ? 1.0 : null));
            layer.getAll(RuleOptions.CLAUSES).forEach(clause -> clauses.put(clause.getKey(), clause.getValue()));
        }
        return new RuleSet.Scope(values, clauses);
    }
}
