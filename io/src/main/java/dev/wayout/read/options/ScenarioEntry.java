package dev.wayout.read.options;

import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.input.YamlNode;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * One element of a scenario file, such as an exit, with the positions that the scenario parser reads in it. An editor uses
 * these instead of parsing positions itself.
 *
 * @param name the entry's key under {@code rooms}; otherwise empty
 * @param positions empty if {@code value} has none, or is invalid
 */
public record ScenarioEntry(String name, YamlNode value, List<PositionSpec> positions) {
    /** Splits the {@code value} of the scenario key {@code key} into entries. Returns none for a key without positions. */
    public static List<ScenarioEntry> readAll(String key, YamlNode value) {
        if (value.isNull()) {
            return List.of();
        }
        return switch (key) {
            case "start", "from" -> List.of(read("", value, ScenarioEntry::readPoint));
            case "outline" ->
                List.of(read("", value, outline -> AreaSpec.readOutline(outline).points()));
            case "links" -> readEach(value.items(), link -> readPoints(List.of(link.get("from"), link.get("to"))));
            case "closed" -> readEach(value.items(), ScenarioEntry::readPoint);
            case "exits", "threats", "doors", "walls", "openings", "ignore" ->
                readEach(splitList(value), ScenarioEntry::readArea);
            case "rooms" ->
                (value.isMapping() ? value.fields() : Map.<String, YamlNode>of())
                        .entrySet().stream()
                                .map(room -> read(
                                        room.getKey(),
                                        room.getValue(),
                                        entry -> readPoint(entry.has("at") ? entry.get("at") : entry)))
                                .toList();
            default -> List.of();
        };
    }

    private static List<YamlNode> splitList(YamlNode value) {
        try {
            return ScenarioFile.readList(value, Function.identity());
        } catch (InvalidInputException _) {
            return value.items();
        }
    }

    private static List<ScenarioEntry> readEach(List<YamlNode> values, Function<YamlNode, List<PositionSpec>> parser) {
        return values.stream().map(value -> read("", value, parser)).toList();
    }

    private static ScenarioEntry read(String name, YamlNode value, Function<YamlNode, List<PositionSpec>> parser) {
        try {
            List<PositionSpec> positions = parser.apply(value);
            boolean isFinite = positions.stream().allMatch(point -> Double.isFinite(point.first() + point.second()));
            return new ScenarioEntry(name, value, isFinite ? positions : List.of());
        } catch (InvalidInputException _) {
            return new ScenarioEntry(name, value, List.of());
        }
    }

    private static List<PositionSpec> readPoint(YamlNode value) {
        return List.of(ScenarioFile.readPosition(value));
    }

    private static List<PositionSpec> readPoints(List<YamlNode> values) {
        return values.stream().map(ScenarioFile::readPosition).toList();
    }

    private static List<PositionSpec> readArea(YamlNode value) {
        Map<String, YamlNode> fields =
                value.isMapping() ? value.fields(value.fields().keySet()) : Map.of();
        List<PositionSpec> points = AreaSpec.read(value, fields).points();
        return points.stream()
                .map(point -> point.withDefaultFloor(points.getFirst()))
                .toList();
    }
}
