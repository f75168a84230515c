package dev.wayout.read;

import dev.wayout.read.layer.MapInfo;
import dev.wayout.read.scenario.FloorLayers;
import dev.wayout.read.scenario.MapFiles;
import dev.wayout.read.scenario.MapFormats;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a map or a scenario contains: its floors, with their pages, units and layers.
 *
 * @param files the files that were read
 */
public record Inspection(List<FloorInfo> floors, List<Path> files) {
    /** The map in the file {@code fileName}. {@code name} is empty if it is the only floor. */
    public record FloorInfo(String name, String fileName, MapInfo map) {}

    /**
     * Reads any format. Unlike {@link Plan#read}, it needs no scale, and tolerates entities that cannot be drawn.
     *
     * @throws InputException if the file or an option cannot be used
     */
    public static Inspection read(Source source, Settings options) {
        return InputException.translateErrors(() -> source.input.read(content -> {
            List<Path> files =
                    new ArrayList<>(Stream.ofNullable(source.input.file()).toList());
            List<FloorLayers> layers = new ArrayList<>();
            List<FloorInfo> floors = MapFiles.readEach(
                    content, MapFiles.readSettings(content, options.values), (name, map, settings) -> {
                        Stream.ofNullable(map.input.file()).forEach(files::add);
                        MapInfo info = MapFormats.inspect(map, settings.toReadOptions(!name.isEmpty()));
                        layers.add(new FloorLayers(map.input, settings, info::layers));
                        return new FloorInfo(name, map.input.name(), info);
                    });
            FloorLayers.checkRules(layers);
            return new Inspection(floors, List.copyOf(files));
        }));
    }
}
