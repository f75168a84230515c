package dev.wayout.read;

import dev.wayout.model.Cell;
import dev.wayout.model.Floor;
import dev.wayout.model.Waypoint;
import dev.wayout.read.options.PositionSpec;
import dev.wayout.read.scenario.CoordinateTransform;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** The X and Y of a map's own tools: metres in the world for a ROS map, drawing units for a DXF, and column and row for any other. */
public final class CoordinateSystem {
    /** A point in this coordinate system. */
    public record Point(double x, double y) {}

    private final CoordinateTransform coordinates;
    private final boolean xy;

    /** With {@code xy}, the user's options give positions as X and Y. */
    CoordinateSystem(CoordinateTransform coordinates, boolean xy) {
        this.coordinates = coordinates;
        this.xy = xy;
    }

    /** Whether X and Y are those of a world, with Y upwards. */
    public boolean isWorld() {
        return coordinates.isWorld();
    }

    public Point centreOf(Cell cell) {
        return toPoint(coordinates.centreOf(cell));
    }

    /** The row and the column by which users know a cell: those of its floor's file, and on a PDF or an SVG those of the page. */
    public Waypoint position(Cell cell) {
        return coordinates.position(cell);
    }

    public Waypoint position(Waypoint point) {
        return coordinates.position(point);
    }

    /** Whether two cells lie on one floor and have the same {@link #position(Cell)}, as those of a resampled pixel do. */
    public boolean isSamePosition(Cell one, Cell other) {
        return coordinates.isSamePosition(one, other);
    }

    /** The positions of a floor's top left and bottom right corners, with no rounding. */
    public List<Waypoint> corners(Floor floor) {
        return coordinates.corners(floor);
    }

    /** The extent of a floor in the units in which its layers are painted: those of its page, or else its own cells. */
    public Rectangle2D getLayerBounds(Floor floor) {
        List<Waypoint> corners = corners(floor);
        return coordinates.units().get(coordinates.floors().indexOf(floor)).isPage()
                ? new Rectangle2D.Double(
                        corners.getFirst().col(),
                        corners.getFirst().row(),
                        corners.getLast().col() - corners.getFirst().col(),
                        corners.getLast().row() - corners.getFirst().row())
                : new Rectangle2D.Double(0, 0, floor.cols() / floor.scale(), floor.rows() / floor.scale());
    }

    /** The cell at a position, which is on the one floor unless it names another. */
    public Cell cellAt(String floor, double row, double col) {
        return InputException.translateErrors(
                () -> coordinates.cellOf(new PositionSpec(floor, row, col, row + "," + col, "a position"), false));
    }

    /** Whether {@code floor} is from a DXF, whose positions messages give as X and Y. */
    public boolean isModelSpace(Floor floor) {
        return coordinates.isModelSpace(coordinates.floors().indexOf(floor));
    }

    /** Whether options give positions as X and Y. */
    public boolean isXy() {
        return xy;
    }

    public Point pointOf(Waypoint waypoint) {
        return toPoint(coordinates.xyOf(waypoint));
    }

    /** A cell for a message, with its X and Y if the user thinks in those. */
    public String describe(Cell cell) {
        return coordinates.describe(cell, xy);
    }

    /** A cell as one more option would take it. */
    public String formatArgument(Cell cell) {
        return coordinates.formatArgument(cell, xy);
    }

    private static Point toPoint(double[] xy) {
        return new Point(xy[0], xy[1]);
    }
}
