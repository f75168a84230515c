package dev.wayout.report.format;

import dev.wayout.egress.Finding;
import dev.wayout.egress.result.SurveyResult;
import dev.wayout.read.Plan;
import dev.wayout.read.layer.Layer;
import dev.wayout.read.layer.Role;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Suggests the layers to keep. It is only advice: no layer is hidden without a rule. */
public final class LayerAdvice {
    private LayerAdvice() {}

    /** Returns the next step if clutter may have failed the check, and every layer that is shown is read as wall. */
    public static Optional<String> format(Plan plan, SurveyResult result) {
        if (result.isSuccess()
                || !plan.isPicture()
                || plan.model().isPresent()
                || plan.hasLayerRules()
                || result.assessment().findings().stream().noneMatch(LayerAdvice::suggestsClutter)) {
            return Optional.empty();
        }
        return suggestWalls(plan.layers())
                .map(advice -> "Every layer is read as walls. If some are furniture or notes, see them with "
                        + TextDocument.preventBreaks("wayout inspect FILE --picture layers.png") + ". " + advice);
    }

    /** Returns the options that keep only the layers that look like walls. Empty if there is no choice. */
    public static Optional<String> suggestWalls(List<Layer> layers) {
        List<Layer> kept = layers.stream()
                .filter(layer -> layer.suggestedRole() != Role.HIDE)
                .toList();
        if (kept.isEmpty()
                || layers.stream().allMatch(layer -> layer.count() == 0 || layer.suggestedRole() == Role.WALL)) {
            return Optional.empty();
        }
        // Shells expand these characters within double quotes.
        String options = Stream.concat(
                        Stream.of("*=hide"),
                        kept.stream()
                                .map(layer -> layer.name().replaceAll("[\"$`\\\\!%]", "?") + "="
                                        + layer.suggestedRole().key()))
                .distinct()
                .map(rule -> TextDocument.preventBreaks("--layer \"" + rule + "\""))
                .collect(Collectors.joining(" "));
        return Optional.of("To keep only what looks like walls"
                + (kept.stream().anyMatch(layer -> layer.suggestedRole() == Role.DOOR) ? " and doors" : "") + ", add "
                + options + ".");
    }

    private static boolean suggestsClutter(Finding finding) {
        return switch (finding) {
            case Finding.Pockets pockets -> !pockets.example().excusable();
            case Finding.Leak _, Finding.UnjudgedArea _, Finding.Shading _, Finding.SplitExit _ -> true;
            default -> false;
        };
    }
}
