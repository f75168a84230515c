package dev.wayout.read.scenario;

import dev.wayout.read.input.NamedInput;
import dev.wayout.read.input.OpenedInput;
import dev.wayout.read.input.YamlNode;
import dev.wayout.read.options.LayeredOptions;
import dev.wayout.read.options.OptionValues;
import dev.wayout.read.options.ScenarioFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Opens the map of each floor of a scenario, or a bare map, with the settings that apply to it. */
public final class MapFiles {
    /** Reads one map. {@code floorName} is empty if it is the only one. */
    @FunctionalInterface
    public interface FloorReader<T> {
        T read(String floorName, OpenedInput map, LayeredOptions settings) throws IOException;
    }

    private MapFiles() {}

    /** Returns {@code options} over the settings of {@code content}, if that is a scenario. */
    public static LayeredOptions readSettings(OpenedInput content, OptionValues options) throws IOException {
        return new LayeredOptions(
                MapFormats.isScenario(content)
                        ? ScenarioFile.includeRules(ScenarioFile.settings(content.yaml()))
                        : new OptionValues(),
                ScenarioFile.includeRules(options));
    }

    /** Returns what {@code reader} makes of each map, in the order of the floors. */
    public static <T> List<T> readEach(OpenedInput content, LayeredOptions settings, FloorReader<T> reader)
            throws IOException {
        if (!MapFormats.isScenario(content)) {
            return List.of(reader.read("", content, settings));
        }
        YamlNode file = content.yaml();
        if (!file.has("floors")) {
            return List.of(readMap("", file.get("map"), settings, reader));
        }
        if (file.has("map") || file.get("floors").fields().isEmpty()) {
            throw file.get("floors").error("give either one map, or floors with a name and a map each");
        }
        List<T> maps = new ArrayList<>();
        file.get("floors").fields().forEach((name, floor) -> {
            if (name.isBlank() || name.matches("(?s).*[:=].*|[(\\[].*")) {
                throw floor.error("a floor's name must not be blank, hold : or =, or start with a bracket");
            }
            maps.add(readMap(
                    name.strip(),
                    floor.isMapping() ? floor.get("map") : floor,
                    settings.forFloor(ScenarioFile.readFloorSettings(floor)),
                    reader));
        });
        return List.copyOf(maps);
    }

    private static <T> T readMap(String name, YamlNode map, LayeredOptions settings, FloorReader<T> reader) {
        NamedInput input = ScenarioFile.map(map);
        return map.withErrorLocation(() -> input.read(content -> reader.read(name, content, settings)));
    }
}
