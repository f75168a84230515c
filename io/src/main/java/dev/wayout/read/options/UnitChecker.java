package dev.wayout.read.options;

import dev.wayout.model.Grid;
import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.input.UnitSystem;
import dev.wayout.read.input.ValueParser;
import dev.wayout.read.options.Option.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks that lengths and areas carry a unit only on a map with a scale, and finds those that may be mistaken for feet. */
public final class UnitChecker {
    private static final String NO_SCALE = "the map has no scale; add --cell-size or --scale";

    private UnitChecker() {}

    /** Returns the value of {@code length}, which was given under {@code key} at {@code location}. */
    public static double resolveLength(LengthSpec length, String key, String location, Grid grid) {
        if (length.hasUnit() && grid.cellSize().isEmpty()) {
            throw new InvalidInputException(location, "the " + key + " has a unit, but " + NO_SCALE);
        }
        return length.value();
    }

    /** Throws if {@code grid} has no scale, and an option needs one. Otherwise returns the warnings. */
    public static List<String> checkOptions(LayeredOptions settings, Grid grid) {
        boolean isImperial = settings.getOrDefault(Options.UNITS) == UnitSystem.IMPERIAL;
        if (isImperial && grid.cellSize().isEmpty()) {
            throw new InvalidInputException(
                    settings.getLocation(Options.UNITS), "distances cannot be printed in feet, since " + NO_SCALE);
        }
        return Stream.concat(
                        Stream.of(settings),
                        settings.getAll(RuleOptions.USES).stream().map(use -> LayeredOptions.of(use.getValue())))
                .flatMap(values -> checkMeasures(values, grid, isImperial).stream())
                .toList();
    }

    private static List<String> checkMeasures(LayeredOptions settings, Grid grid, boolean isImperial) {
        List<String> warnings = new ArrayList<>();
        for (Option<?> option : Options.all()) {
            findMeasure(settings, option).ifPresent(text -> {
                String location = settings.getLocation(option);
                if (!ValueParser.isNumber(text)) {
                    if (grid.cellSize().isEmpty()) {
                        throw new InvalidInputException(
                                location, "the " + option.name() + " has a unit, but " + NO_SCALE);
                    }
                } else if (isImperial && ValueParser.parseNumber(text) != 0) {
                    warnings.add(location + ": " + formatWarning(option, text));
                }
            });
        }
        return warnings;
    }

    /** Returns the length or area in the value of {@code option}, as it was typed. */
    private static Optional<String> findMeasure(LayeredOptions settings, Option<?> option) {
        return option.equals(Options.SCALE)
                ? settings.getText(option)
                        .filter(text -> text.contains("="))
                        .map(text -> text.substring(text.indexOf('=') + 1).strip())
                : settings.getText(option).filter(_ -> option.dimension() != Dimension.NONE);
    }

    private static String formatWarning(Option<?> option, String number) {
        String template = option.dimension() == Dimension.AREA
                ? "the %1$s of %2$s has no unit, so it is in square metres; write %2$sft2 for square feet, or %2$sm2"
                : "the %1$s of %2$s has no unit, so it is in metres; write %2$sft for feet, or %2$sm";
        return template.formatted(option.name(), number);
    }
}
