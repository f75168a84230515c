package dev.wayout.read.scenario;

import dev.wayout.model.Cell;
import dev.wayout.model.Floor;
import dev.wayout.model.PlaceException;
import dev.wayout.model.Waypoint;
import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.map.CellsPerUnit;
import dev.wayout.read.map.Pose;
import dev.wayout.read.options.PositionSpec;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;

/**
 * How users write positions: by each floor's own rows and columns or, if they ask, as X and Y, which a pose makes metres.
 *
 * @param floors at least one, which has no name on a map of one floor
 * @param poses for each floor
 * @param units for each floor, its own cells in a unit of its file's positions
 */
public record CoordinateTransform(List<Floor> floors, List<Optional<Pose>> poses, List<CellsPerUnit> units) {
    public static final CoordinateTransform IDENTITY = new CoordinateTransform(
            List.of(new Floor("", 0, Integer.MAX_VALUE, Integer.MAX_VALUE, 1)),
            List.of(Optional.empty()),
            List.of(CellsPerUnit.IDENTITY));

    private static final double ROUNDING_TOLERANCE = 1e-9;

    public boolean isWorld() {
        return poses.stream().allMatch(Optional::isPresent);
    }

    boolean hasPage() {
        return units.stream().anyMatch(CellsPerUnit::isPage);
    }

    /** The X and the Y of a cell's centre. */
    public double[] centreOf(Cell cell) {
        return findMetricPose(findFloorIndex(cell))
                .map(world -> world.centreOf(own(cell)))
                .orElseGet(() -> toXy(findFloorIndex(cell), position(cell)));
    }

    /** The X and the Y of a point. */
    public double[] xyOf(Waypoint point) {
        Waypoint own = floorOf(point.cell()).own(point);
        int floorIndex = findFloorIndex(point.cell());
        return findMetricPose(floorIndex)
                .map(world -> world.xyOf(own))
                .orElseGet(() -> toXy(floorIndex, position(point)));
    }

    /** Returns the pose, if the floor's X and Y are its metres. */
    private Optional<Pose> findMetricPose(int floorIndex) {
        return poses.get(floorIndex).filter(_ -> !isModelSpace(floorIndex));
    }

    /** A page with a pose is a model space: its X and Y are in its own units, and its Y is the negated row. */
    public boolean isModelSpace(int floorIndex) {
        return poses.get(floorIndex).isPresent() && units.get(floorIndex).isPage();
    }

    private double[] toXy(int floorIndex, Waypoint position) {
        return new double[] {position.col(), isModelSpace(floorIndex) ? 0 - position.row() : position.row()};
    }

    /** The row and the column by which users know a cell. */
    public Waypoint position(Cell cell) {
        return toFileUnits(
                findFloorIndex(cell), new Waypoint(own(cell).row(), own(cell).col()));
    }

    public Waypoint position(Waypoint point) {
        return toFileUnits(findFloorIndex(point.cell()), floorOf(point.cell()).own(point));
    }

    public boolean isSamePosition(Cell one, Cell other) {
        return findFloorIndex(one) == findFloorIndex(other) && position(one).equals(position(other));
    }

    public List<Waypoint> corners(Floor floor) {
        CellsPerUnit unit = units.get(floors.indexOf(floor));
        double first = unit.isPage() ? 0 : -0.5;
        return List.of(
                new Waypoint(first + unit.top(), first + unit.left()),
                new Waypoint(
                        first + unit.top() + floor.rows() / (floor.scale() * unit.rows()),
                        first + unit.left() + floor.cols() / (floor.scale() * unit.cols())));
    }

    private Waypoint toFileUnits(int floorIndex, Waypoint own) {
        CellsPerUnit unit = units.get(floorIndex);
        return unit.isPage()
                ? new Waypoint(
                        toPageUnits(own.row(), unit.rows(), unit.top()),
                        toPageUnits(own.col(), unit.cols(), unit.left()))
                : new Waypoint(toPixels(own.row(), unit.rows()), toPixels(own.col(), unit.cols()));
    }

    /** The result has just the digits that still name its cell. */
    private static double toPageUnits(double coordinate, double cellsPerUnit, double origin) {
        double digits = Math.pow(10, Math.max(Math.ceil(Math.log10(1.01 * cellsPerUnit)), 0));
        return Math.rint((origin + (coordinate + 0.5) / cellsPerUnit) * digits) / digits + 0;
    }

    /** The centre of a cell maps to the index of the pixel that contains it; any other point keeps three decimals. */
    private static double toPixels(double coordinate, double cellsPerPixel) {
        if (cellsPerPixel == 1) {
            return coordinate;
        }
        return coordinate == Math.rint(coordinate)
                ? findPixel(coordinate, cellsPerPixel)
                : Math.round(((coordinate + 0.5) / cellsPerPixel - 0.5) * 1000) / 1000.0;
    }

    /** The tolerance puts a cell's centre on a pixel boundary in the later pixel, as the resampling does. */
    private static double findPixel(double cellIndex, double cellsPerPixel) {
        return Math.floor((cellIndex + 0.5) / cellsPerPixel + ROUNDING_TOLERANCE);
    }

    /** The inverse of {@link #findPixel}: the lowest cell index in a pixel. */
    private static int findFirstCell(double pixelIndex, double cellsPerPixel) {
        return (int) Math.ceil((pixelIndex - ROUNDING_TOLERANCE) * cellsPerPixel - 0.5);
    }

    /** Returns two opposite corners of a rectangle on one floor, extended to whole pixels of its file. */
    List<Cell> extendToPixels(Cell one, Cell other) {
        Floor floor = floorOf(one);
        CellsPerUnit unit = units.get(findFloorIndex(one));
        if (!unit.isResampled()) {
            return List.of(one, other);
        }
        Waypoint from = position(one);
        Waypoint to = position(other);
        Cell first = new Cell(
                findFirstCell(Math.min(from.row(), to.row()), unit.rows()),
                findFirstCell(Math.min(from.col(), to.col()), unit.cols()));
        Cell last = new Cell(
                findFirstCell(Math.max(from.row(), to.row()) + 1, unit.rows()) - 1,
                findFirstCell(Math.max(from.col(), to.col()) + 1, unit.cols()) - 1);
        return List.of(floor.inGrid(first), floor.inGrid(last));
    }

    private static String formatNumber(double number) {
        return number == (int) number
                ? Integer.toString((int) number)
                : BigDecimal.valueOf(number).toPlainString();
    }

    /** A cell for a message, with its X and Y if the user thinks in those. */
    public String describe(Cell cell, boolean xy) {
        String name = floorOf(cell).name();
        double[] centre = centreOf(cell);
        if (isModelSpace(findFloorIndex(cell))) {
            return "(" + (name.isEmpty() ? "" : name + ", ") + "x " + formatNumber(centre[0]) + ", y "
                    + formatNumber(centre[1]) + ")";
        }
        String position = "(" + (name.isEmpty() ? "" : name + ", ")
                + formatNumber(position(cell).row()) + ", "
                + formatNumber(position(cell).col()) + ")";
        boolean world = poses.get(findFloorIndex(cell)).isPresent();
        return !xy && !world
                ? position
                : String.format(
                        Locale.ROOT,
                        world ? "%s [x %.3f, y %.3f]" : "%s [x %.0f, y %.0f]",
                        position,
                        centre[0],
                        centre[1]);
    }

    /** A cell as an option takes it. */
    public String formatArgument(Cell cell, boolean xy) {
        double[] centre = centreOf(cell);
        String name = floorOf(cell).name();
        String pair = !xy
                ? formatNumber(position(cell).row()) + ","
                        + formatNumber(position(cell).col())
                : findMetricPose(findFloorIndex(cell)).isPresent()
                        ? String.format(Locale.ROOT, "%.3f,%.3f", centre[0], centre[1])
                        : formatNumber(centre[0]) + "," + formatNumber(centre[1]);
        return name.isEmpty() ? pair : name.contains(" ") ? '"' + name + "," + pair + '"' : name + "," + pair;
    }

    /** The grid's cell at a position. In a building it is on its floor; on a single map it may be off it. */
    public Cell cellOf(PositionSpec position, boolean xy) {
        int floorIndex = findFloorIndex(position);
        Floor floor = floors.get(floorIndex);
        boolean world = poses.get(floorIndex).isPresent();
        CellsPerUnit unit = units.get(floorIndex);
        double first = position.first();
        double second = position.second();
        if (!(xy && world) && !unit.isPage() && (first != Math.rint(first) || second != Math.rint(second))) {
            throw new InvalidInputException(
                    position.location(),
                    InvalidInputException.quote(position.text()) + " must be whole numbers"
                            + (world ? "; for metres, add --xy" : ""));
        }
        Cell own = xy ? ownAt(floorIndex, first, second) : findLocalCell(floorIndex, first, second);
        Cell last = getLastLocalCell(floor);
        if (floor.name().isEmpty() && unit.equals(CellsPerUnit.IDENTITY)) {
            return own;
        }
        boolean isOff = own.row() < 0 || own.col() < 0 || own.row() > last.row() || own.col() > last.col();
        if (isOff && isModelSpace(floorIndex)) {
            throw new InvalidInputException(
                    position.location(),
                    InvalidInputException.quote(position.text()) + " is outside the walls, which lie between "
                            + describe(floor.inGrid(new Cell(last.row(), 0)), true) + " and "
                            + describe(floor.inGrid(new Cell(0, last.col())), true)
                            + (xy ? "" : "; for X,Y, add --xy"));
        }
        if (isOff) {
            throw new InvalidInputException(
                    position.location(),
                    InvalidInputException.quote(position.text()) + " is off "
                            + (floor.name().isEmpty() ? (unit.isPage() ? "the page" : "the picture") : floor.name())
                            + ", which has rows 0 to "
                            + formatNumber(position(floor.inGrid(last)).row()) + " and columns 0 to "
                            + formatNumber(position(floor.inGrid(last)).col()));
        }
        return floor.inGrid(own);
    }

    Floor floorOf(Cell cell) {
        return floors.get(findFloorIndex(cell));
    }

    /** Runs {@code action}, and adds {@code location} to any error about a position. */
    <T> T withErrorLocation(String location, boolean xy, Supplier<T> action) {
        return InvalidInputException.withErrorLocation(location, () -> {
            try {
                return action.get();
            } catch (PlaceException e) {
                throw new InvalidInputException(location, e.describe(cell -> describe(cell, xy)));
            }
        });
    }

    private Cell own(Cell cell) {
        return floorOf(cell).name().isEmpty() ? cell : floorOf(cell).own(cell);
    }

    /** A point on the far edge of a world, as a door in its outer wall is, belongs to the last cell. */
    private Cell ownAt(int floorIndex, double x, double y) {
        Cell last = getLastLocalCell(floors.get(floorIndex));
        return findMetricPose(floorIndex)
                .map(world -> world.cellAt(x, y, last.col() + 1))
                .orElseGet(() -> findLocalCell(floorIndex, isModelSpace(floorIndex) ? -y : y, x));
    }

    /** A point on the far edge of a page belongs to the last cell too. A resampled pixel maps to its middle cell. */
    private Cell findLocalCell(int floorIndex, double row, double col) {
        CellsPerUnit unit = units.get(floorIndex);
        if (unit.isResampled()) {
            return new Cell((int) Math.floor((Math.floor(row) + 0.5) * unit.rows()), (int)
                    Math.floor((Math.floor(col) + 0.5) * unit.cols()));
        }
        Cell last = getLastLocalCell(floors.get(floorIndex));
        int over = unit.isPage() ? 1 : 0;
        IntBinaryOperator clampEdge = (count, max) -> count == max + over ? max : count;
        return new Cell(
                clampEdge.applyAsInt((int) Math.floor((row - unit.top()) * unit.rows()), last.row()),
                clampEdge.applyAsInt((int) Math.floor((col - unit.left()) * unit.cols()), last.col()));
    }

    private static Cell getLastLocalCell(Floor floor) {
        return floor.own(new Cell(floor.top() + floor.rows() - 1, floor.cols() - 1));
    }

    private int findFloorIndex(Cell cell) {
        int floorIndex = floors.size() - 1;
        while (floorIndex > 0 && floors.get(floorIndex).top() > cell.row()) {
            floorIndex--;
        }
        return floorIndex;
    }

    private int findFloorIndex(PositionSpec position) {
        List<String> names = floors.stream().map(Floor::name).toList();
        int floorIndex = position.floor().isEmpty() && names.size() == 1 ? 0 : names.indexOf(position.floor());
        if (floorIndex < 0) {
            throw new InvalidInputException(
                    position.location(),
                    InvalidInputException.quote(position.text())
                            + (names.get(0).isEmpty()
                                    ? " is not a position on this map, which has no floors; write it like 3,14"
                                    : " must start with the name of a floor: " + String.join(", ", names)));
        }
        return floorIndex;
    }
}
