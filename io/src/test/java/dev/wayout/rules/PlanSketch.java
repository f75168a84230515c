package dev.wayout.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayout.egress.Measurement;
import dev.wayout.egress.Rule;
import dev.wayout.egress.result.SurveyResult;
import dev.wayout.model.Cell;
import dev.wayout.model.Waypoint;
import dev.wayout.read.Plan;
import dev.wayout.read.Settings;
import dev.wayout.read.Source;
import dev.wayout.report.Answer;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rectangles in metres, which it writes as a scenario with a text map, at any angle and cell size. */
final class PlanSketch {
    private final double cellSize;
    private final AffineTransform rotation;
    private final List<Rectangle2D> floors = new ArrayList<>();
    private final List<Rectangle2D> walls = new ArrayList<>();
    private final Map<String, List<Supplier<String>>> entries = new LinkedHashMap<>();
    private final Rectangle2D bounds = new Rectangle2D.Double();
    private List<String> floorNames = List.of();

    PlanSketch(double degrees, double cellSize) {
        this.cellSize = cellSize;
        this.rotation = AffineTransform.getRotateInstance(Math.toRadians(degrees));
    }

    PlanSketch() {
        this(0, 0.1);
    }

    PlanSketch addFloor(double x, double y, double width, double height) {
        floors.add(new Rectangle2D.Double(x, y, width, height));
        bounds.add(rotation.createTransformedShape(floors.getLast()).getBounds2D());
        return this;
    }

    /** Adds a wall, which overrides the floor. */
    PlanSketch addWall(double x, double y, double width, double height) {
        walls.add(new Rectangle2D.Double(x, y, width, height));
        return this;
    }

    /** Uses the same map for each of these floors. A name of an element then starts with its floor and a colon. */
    PlanSketch repeatFloors(String... names) {
        floorNames = List.of(names);
        return this;
    }

    /** Adds a rectangle of floor that is an exit. */
    PlanSketch addExit(String name, double x, double y, double width, double height, String... fields) {
        return addOpening("exits", name, new Rectangle2D.Double(x, y, width, height), fields);
    }

    /** Adds a rectangle of floor that is a door. */
    PlanSketch addDoor(String name, double x, double y, double width, double height, String... fields) {
        return addOpening("doors", name, new Rectangle2D.Double(x, y, width, height), fields);
    }

    PlanSketch addRoom(String name, double x, double y, String... fields) {
        return addEntry(
                "rooms",
                () -> "  %s: {at: %s%s}".formatted(getOwnName(name), formatPosition(name, x, y), join(fields)));
    }

    PlanSketch addLink(String name, String fromFloor, String toFloor, double x, double y, String... fields) {
        return addEntry(
                "links",
                () -> "  - {name: %s, from: %s, to: %s, length: 8%s}"
                        .formatted(
                                name,
                                formatPosition(fromFloor + ":", x, y),
                                formatPosition(toFloor + ":", x, y + 1),
                                join(fields)));
    }

    /** Adds a link of {@code length} metres between positions on two floors. */
    PlanSketch addLink(
            String name, String fromFloor, Point2D from, String toFloor, Point2D to, double length, String... fields) {
        return addEntry(
                "links",
                () -> "  - {name: %s, from: %s, to: %s, length: %s%s}"
                        .formatted(
                                name,
                                formatPosition(fromFloor + ":", from.getX(), from.getY()),
                                formatPosition(toFloor + ":", to.getX(), to.getY()),
                                length,
                                join(fields)));
    }

    /** The mark is a line along the middle of the longer side. */
    private PlanSketch addOpening(String key, String name, Rectangle2D box, String... fields) {
        addFloor(box.getX(), box.getY(), box.getWidth(), box.getHeight());
        double margin = rotation.isIdentity() ? cellSize / 2 : -cellSize;
        double dx = box.getWidth() > box.getHeight() ? box.getWidth() / 2 - margin : 0;
        double dy = box.getWidth() > box.getHeight() ? 0 : box.getHeight() / 2 - margin;
        return addEntry(
                key,
                () -> "  - {name: %s, along: [%s, %s]%s}"
                        .formatted(
                                getOwnName(name),
                                formatPosition(name, box.getCenterX() - dx, box.getCenterY() - dy),
                                formatPosition(name, box.getCenterX() + dx, box.getCenterY() + dy),
                                join(fields)));
    }

    private PlanSketch addEntry(String key, Supplier<String> line) {
        entries.computeIfAbsent(key, _ -> new ArrayList<>()).add(line);
        return this;
    }

    Cell toCell(double x, double y) {
        Point2D point = rotation.transform(new Point2D.Double(x, y), null);
        return new Cell((int) Math.floor((point.getY() - getTop()) / cellSize + 1e-6), (int)
                Math.floor((point.getX() - getLeft()) / cellSize + 1e-6));
    }

    /** Returns the position of the centre of a cell, before the rotation. */
    Point2D toPoint(double row, double col) {
        double x = getLeft() + (col + 0.5) * cellSize;
        double y = getTop() + (row + 0.5) * cellSize;
        return new Point2D.Double(
                x * rotation.getScaleX() + y * rotation.getShearY(),
                y * rotation.getScaleX() - x * rotation.getShearY());
    }

    /** Returns the position of {@code waypoint} in a sketch without floors, before the rotation. */
    Point2D toPoint(Waypoint waypoint) {
        return toPoint(waypoint.row(), waypoint.col());
    }

    String toYaml() {
        StringBuilder map = new StringBuilder();
        for (int row = 0; getTop() + row * cellSize < bounds.getMaxY() + 1; row++) {
            map.append("    ");
            for (int col = 0; getLeft() + col * cellSize < bounds.getMaxX() + 1; col++) {
                Point2D point = toPoint(row, col);
                map.append(contains(floors, point) && !contains(walls, point) ? '.' : '#');
            }
            map.append('\n');
        }
        StringBuilder yaml = new StringBuilder("cell-size: " + cellSize + "\n")
                .append(floorNames.isEmpty() ? "map: |\n" + map : "floors:\n");
        floorNames.forEach(
                name -> yaml.append("  ").append(name).append(": |\n").append(map));
        entries.forEach((key, lines) -> yaml.append(key)
                .append(":\n")
                .append(lines.stream().map(Supplier::get).collect(Collectors.joining("\n", "", "\n"))));
        return yaml.toString();
    }

    /** Reads the sketch with {@code settings}, which are lines of a scenario. */
    Plan read(String... settings) {
        return Plan.read(
                Source.of(
                        new ByteArrayInputStream((toYaml() + String.join("\n", settings)).getBytes(UTF_8)),
                        "sketch.yaml"),
                new Settings());
    }

    SurveyResult survey(String... settings) {
        return Answer.survey(read(settings)).result();
    }

    /** Returns the lines of {@code rule} in a survey with {@code settings}. */
    List<Measurement> check(Rule rule, String... settings) {
        return survey(settings).assessment().checks().stream()
                .filter(line -> line.rule() == rule)
                .toList();
    }

    private static boolean contains(List<Rectangle2D> boxes, Point2D point) {
        for (Rectangle2D box : boxes) {
            if (box.contains(point)) {
                return true;
            }
        }
        return false;
    }

    private double getLeft() {
        return Math.floor(bounds.getMinX()) - 1;
    }

    private double getTop() {
        return Math.floor(bounds.getMinY()) - 1;
    }

    private String formatPosition(String name, double x, double y) {
        Cell cell = toCell(x, y);
        return "[" + (name.contains(":") ? name.substring(0, name.indexOf(':')) + ", " : "") + cell.row() + ", "
                + cell.col() + "]";
    }

    private static String getOwnName(String name) {
        return name.substring(name.indexOf(':') + 1);
    }

    private static String join(String... fields) {
        return Stream.of(fields).map(", "::concat).collect(Collectors.joining());
    }
}
