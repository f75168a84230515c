package dev.wayout.read;

import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.read.input.NamedInput;
import dev.wayout.read.map.ParsedMap;
import dev.wayout.read.options.LayeredOptions;
import dev.wayout.read.options.PositionSpec;
import dev.wayout.read.scenario.CoordinateTransform;
import dev.wayout.read.scenario.MapFormats;
import dev.wayout.read.text.BoothTable;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The inputs of the three puzzles. Whatever cannot be read is an {@link InputException}. */
public final class PuzzleFiles {
    /**
     * A hedge maze as it was read.
     *
     * @param entrance the one that the file names or marks, if any
     * @param warnings what the user should know of how it was read
     */
    public record Maze(Grid grid, Optional<Cell> entrance, List<String> warnings) {}

    private PuzzleFiles() {}

    /** A hedge maze, in any format of a map. The legend of the settings names its symbols or colours. */
    public static Maze maze(Source source, Settings settings) {
        return read(source, content -> {
            ParsedMap map =
                    MapFormats.read(content, LayeredOptions.of(settings.values).toReadOptions(false));
            if (map.starts().size() > 1
                    || !map.exits().isEmpty()
                    || !map.threats().isEmpty()) {
                throw content.input.error(
                        "a maze has only walls, floor and an entrance; for a map with exits or threats use route");
            }
            return new Maze(
                    map.grid(),
                    map.starts().stream().findFirst(),
                    map.metadata().warnings());
        });
    }

    /** The entrance of a maze, written as {@code 1,2} or {@code (1, 2)}. */
    public static Cell entrance(String text) {
        return InputException.translateErrors(
                () -> CoordinateTransform.IDENTITY.cellOf(PositionSpec.parse(text, "--entrance"), false));
    }

    /** The alley on each line, without the space round it; empty for a blank line. */
    public static List<String> alleys(Source source) {
        return read(source, content -> {
            List<String> alleys =
                    content.readLines().stream().map(String::strip).toList();
            if (alleys.stream().allMatch(String::isEmpty)) {
                throw content.input.error("there is no alley in it");
            }
            return alleys;
        });
    }

    /** A JSON object or a Python dictionary from each booth's name to its directions. */
    public static Map<String, String> booths(Source source) {
        return read(source, BoothTable::read);
    }

    private static <T> T read(Source source, NamedInput.Parser<T> parser) {
        return InputException.translateErrors(() -> source.input.read(parser));
    }
}
