package dev.wayout.read.options;

import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.map.Legend;
import dev.wayout.read.map.ReadOptions;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;

/** A scenario file's settings, with the options over them. */
public record LayeredOptions(OptionValues file, OptionValues options) {
    public static LayeredOptions of(OptionValues options) {
        return new LayeredOptions(new OptionValues(), options);
    }

    /** The settings of one floor, whose own come first. */
    public LayeredOptions forFloor(OptionValues floorValues) {
        return new LayeredOptions(file.overriddenBy(options), floorValues);
    }

    /** The options for any map, without those that would make a cache read it again in vain. */
    public ReadOptions toReadOptions(boolean isMultiFloor) {
        return toReadOptions(isMultiFloor, Optional.empty(), false);
    }

    public ReadOptions toReadOptions(boolean isMultiFloor, Optional<Rectangle2D> outlineBounds, boolean isModel) {
        Legend legend = getAll(Options.LEGEND).stream().reduce(Legend.NONE, Legend::overriddenBy);
        OptionValues scaleLayer = options.hasSize() ? options : file;
        if (scaleLayer.get(Options.CELL_SIZE).isPresent()
                && scaleLayer.get(Options.SCALE).isPresent()) {
            throw new InvalidInputException(getLocation(Options.SCALE), "give a scale or a cell-size, not both");
        }
        return new ReadOptions(
                legend,
                get(Options.THRESHOLD),
                scaleLayer.get(Options.CELL_SIZE),
                scaleLayer.get(Options.SCALE),
                get(Options.ELEVATION),
                get(Options.PAGE),
                getOrDefault(Options.DRAWING),
                isMultiFloor,
                getAll(Options.LAYER),
                get(Options.WALL_THICKNESS),
                outlineBounds,
                isModel
                        ? Optional.of(Math.max(getOrDefault(Options.MIN_GAP), 2 * getOrDefault(Options.CLEARANCE)))
                        : Optional.empty());
    }

    /** The values of a repeated option: the file's, then those over it. */
    public <T> List<T> getAll(Option<T> option) {
        return layers().stream()
                .flatMap(values -> values.getAll(option).stream())
                .toList();
    }

    public <T> Optional<T> get(Option<T> option) {
        return options.get(option).or(() -> file.get(option));
    }

    public <T> T getOrDefault(Option<T> option) {
        return get(option).orElseGet(option::defaultValue);
    }

    /** Returns the effective value as it was typed. */
    public Optional<String> getText(Option<?> option) {
        return options.getText(option).or(() -> file.getText(option)).map(String::strip);
    }

    public String getLocation(Option<?> option) {
        return options.location(option).or(() -> file.location(option)).orElse(option.name());
    }

    public List<OptionValues> layers() {
        return List.of(file, options);
    }
}
