package dev.wayout.read.options;

import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.input.YamlNode;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Some cells as the user gave them: one cell, a rectangle between two, a line along several, or a polygon.
 *
 * @param width that of a line
 */
public record AreaSpec(Shape shape, List<PositionSpec> points, LengthSpec width, String location) {
    public enum Shape {
        RECTANGLE,
        LINE,
        POLYGON
    }

    private static final List<String> KEYS = List.of("at", "to", "along", "width", "polygon");

    /** The keys of an area, with those of the thing that has it. */
    static Map<String, YamlNode> readFields(YamlNode value, String... extraKeys) {
        return value.isMapping()
                ? value.fields(
                        Stream.concat(KEYS.stream(), Stream.of(extraKeys)).toList())
                : Map.of();
    }

    /** Reads {@code R,C}, {@code R,C:R,C}, or three or more corners of a polygon. */
    static AreaSpec parse(String text, String location) {
        return fromCorners(
                Arrays.stream(text.split(":", -1))
                        .map(corner -> PositionSpec.parse(corner, location))
                        .toList(),
                location);
    }

    private static AreaSpec fromCorners(List<PositionSpec> corners, String location) {
        return new AreaSpec(corners.size() > 2 ? Shape.POLYGON : Shape.RECTANGLE, corners, LengthSpec.ZERO, location);
    }

    /** Reads an outline: a list of corners, or an area. Two corners are a rectangle. */
    static AreaSpec readOutline(YamlNode value) {
        return requireOutline(
                value.isList()
                        ? fromCorners(
                                value.items().stream()
                                        .map(ScenarioFile::readPosition)
                                        .toList(),
                                value.location())
                        : read(value, readFields(value)));
    }

    static AreaSpec requireOutline(AreaSpec area) {
        if (area.shape == Shape.LINE || area.points.size() < 2) {
            throw new InvalidInputException(
                    area.location, "an outline needs three or more corners, or two opposite corners of a rectangle");
        }
        return area;
    }

    public boolean isPoint() {
        return points.size() == 1;
    }

    /** Returns the line between the two corners of a rectangle; any other area as it is. */
    public AreaSpec toLine() {
        return shape == Shape.RECTANGLE && !isPoint()
                ? new AreaSpec(Shape.LINE, points, LengthSpec.ZERO, location)
                : this;
    }

    /** Returns this area on the named floor, unless it names its own. */
    public AreaSpec withDefaultFloor(String floor) {
        PositionSpec anchor = new PositionSpec(floor, 0, 0, "", location);
        return new AreaSpec(
                shape,
                points.stream()
                        .map(point -> point.withDefaultFloor(points.getFirst()).withDefaultFloor(anchor))
                        .toList(),
                width,
                location);
    }

    /** Reads a bare position, or the keys of {@link #readFields}. */
    public static AreaSpec read(YamlNode value, Map<String, YamlNode> fields) {
        YamlNode polygon = fields.get("polygon");
        if (polygon != null) {
            if (KEYS.stream().filter(fields::containsKey).count() > 1
                    || polygon.items().size() < 3) {
                throw value.error("a polygon needs three or more corners, and takes no at, to, along or width");
            }
            return fromCorners(
                    polygon.items().stream().map(ScenarioFile::readPosition).toList(), value.location());
        }
        YamlNode along = fields.get("along");
        YamlNode to = fields.get("to");
        if (along != null ? to != null || fields.containsKey("at") : fields.containsKey("width")) {
            throw value.error("give either at, perhaps with to; along, perhaps with width; or polygon");
        }
        if (along != null) {
            List<PositionSpec> points =
                    along.items().stream().map(ScenarioFile::readPosition).toList();
            if (points.size() < 2) {
                throw along.error("a line needs two points or more");
            }
            return new AreaSpec(
                    Shape.LINE,
                    points,
                    ScenarioFile.findField(fields, "width")
                            .map(text -> text.parseWith(LengthSpec::parse))
                            .orElse(LengthSpec.ZERO),
                    value.location());
        }
        YamlNode at = value.isMapping() ? value.get("at") : value;
        return to == null
                ? parse(ScenarioFile.joinItems(at), at.location())
                : fromCorners(List.of(ScenarioFile.readPosition(at), ScenarioFile.readPosition(to)), value.location());
    }
}
