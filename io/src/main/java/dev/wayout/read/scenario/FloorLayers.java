package dev.wayout.read.scenario;

import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.input.NamedInput;
import dev.wayout.read.layer.Layer;
import dev.wayout.read.layer.LayerRule;
import dev.wayout.read.options.LayeredOptions;
import dev.wayout.read.options.Options;
import java.util.List;
import java.util.function.Supplier;

/** The layers of one floor, with its settings. {@code layers} is called only if those have rules. */
public record FloorLayers(NamedInput input, LayeredOptions settings, Supplier<List<Layer>> layers) {
    private static final int MAX_LISTED_NAMES = 20;

    /** Throws unless each rule matches a layer of some floor that has that rule. */
    public static void checkRules(List<FloorLayers> floors) {
        for (FloorLayers floor : floors) {
            for (LayerRule rule : floor.settings.getAll(Options.LAYER)) {
                if (floors.stream().noneMatch(other -> other.hasMatch(rule))) {
                    throw floor.input.error("the pattern " + InvalidInputException.quote(rule.pattern())
                            + " matches no layer; " + floor.describeLayers());
                }
            }
        }
    }

    private boolean hasMatch(LayerRule rule) {
        return settings.getAll(Options.LAYER).contains(rule)
                && layers.get().stream().anyMatch(layer -> layer.isSelectedBy(rule));
    }

    private String describeLayers() {
        List<String> names = layers.get().stream().map(Layer::name).toList();
        if (names.isEmpty()) {
            return "this format has none";
        }
        return "wayout inspect lists them" + (names.size() > MAX_LISTED_NAMES ? "" : ": " + String.join(", ", names));
    }
}
