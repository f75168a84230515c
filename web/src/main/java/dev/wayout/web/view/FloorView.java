package dev.wayout.web.view;

import dev.wayout.Arrival;
import dev.wayout.draw.HeatMap;
import dev.wayout.model.Cell;
import dev.wayout.model.Floor;
import dev.wayout.model.Waypoint;
import dev.wayout.output.JsonObject;
import dev.wayout.read.CoordinateSystem;
import dev.wayout.read.InputException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The geometry and the images of one floor of {@code results}. */
public record FloorView(PlanResults results, Floor floor, LayerPicker layers) {

    public FloorView(PlanResults results, Floor floor) {
        this(
                results,
                floor,
                new LayerPicker(
                        () -> results.plan.listLayers(floor),
                        results.plan.coordinateSystem().getLayerBounds(floor)));
    }

    /** The maximum row and column count of the arrival time table that the timeline animates. */
    private static final int MAX_HAZARD_TABLE_SIDE = 700;

    /** Returns the floor's size, the positions of its corners, and the world coordinates of three of them. */
    public JsonObject describe() {
        CoordinateSystem coordinates = results.plan.coordinateSystem();
        double top = floor.top() - 0.5;
        // Just within the floor, since what lies below it belongs to no floor.
        double bottom = top + floor.rows() - 1e-6;
        Stream<?> worldCorners = Stream.of(
                        new Waypoint(top, -0.5), new Waypoint(bottom, -0.5), new Waypoint(top, floor.cols() - 0.5))
                .map(coordinates::pointOf)
                .map(point -> List.of(point.x(), point.y()));
        return JsonObject.of("name", floor.name())
                .add("corners", coordinates.corners(floor).stream().map(point -> List.of(point.row(), point.col())))
                .add("cells", List.of(floor.rows(), floor.cols()))
                .add("hasScale", results.plan.router().grid().cellSize().isPresent())
                .add("hasPicture", results.plan.hasSourceImage(floor))
                .add("world", coordinates.isWorld() ? worldCorners : null);
    }

    /** Returns the route from a position; an empty object if no route can start there. */
    public JsonObject describeRouteFrom(double row, double col) throws IOException {
        try {
            Cell cell = results.plan.coordinateSystem().cellAt(floor.name(), row, col);
            return JsonObject.of("route", PlanResults.toJson(results.answer.routeFrom(cell)));
        } catch (IllegalArgumentException | InputException _) {
            return new JsonObject();
        }
    }

    public Optional<BufferedImage> findSourceImage() {
        return results.plan.sourceImage(floor);
    }

    public JsonObject describeAreas() {
        return results.marks.describeAreas(floor);
    }

    /** Returns the name of the layer within {@code radius} of a position. */
    public Optional<String> findLayer(double row, double col, double radius) {
        List<Waypoint> corners = results.plan.coordinateSystem().corners(floor);
        double width = corners.getLast().col() - corners.getFirst().col();
        return layers.findLayer(
                (col - corners.getFirst().col()) / width,
                (row - corners.getFirst().row())
                        / (corners.getLast().row() - corners.getFirst().row()),
                radius / width);
    }

    /** Returns the positions of one point or of the two ends of a line, moved off any ink. */
    public List<List<Object>> snapToFloor(List<Waypoint> positions, boolean mayBeOnInk) {
        List<Cell> cells = positions.stream()
                .map(position -> results.plan.coordinateSystem().cellAt(floor.name(), position.row(), position.col()))
                .toList();
        List<Cell> snapped =
                new FloorSnapper(results.plan, results.answer.survey().access(), floor).snapToFloor(cells, mayBeOnInk);
        return snapped.equals(cells)
                ? positions.stream()
                        .map(position -> List.<Object>of(floor.name(), position.row(), position.col()))
                        .toList()
                : snapped.stream().map(results.marks::toPosition).toList();
    }

    public HeatMap.Overlay renderOverlay(boolean withWalls, boolean isPlain) {
        return results.renderOverlay(floor, withWalls, isPlain);
    }

    /** Encodes as little-endian floats: row count, column count, block side in cells, and each block's minimum arrival time. */
    public byte[] encodeArrivalTimes() {
        int side = Math.ceilDiv(Math.max(floor.rows(), floor.cols()), MAX_HAZARD_TABLE_SIDE);
        int rows = Math.ceilDiv(floor.rows(), side);
        int cols = Math.ceilDiv(floor.cols(), side);
        float[] times = new float[rows * cols];
        Arrays.fill(times, Float.POSITIVE_INFINITY);
        Arrival arrival = results.getArrival();
        for (int row = 0; row < floor.rows(); row++) {
            for (int col = 0; col < floor.cols(); col++) {
                int entry = row / side * cols + col / side;
                times[entry] = Math.min(times[entry], (float) arrival.time(floor.top() + row, col));
            }
        }
        ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * (3 + times.length)).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(rows).put(cols).put(side).put(times);
        return bytes.array();
    }
}
