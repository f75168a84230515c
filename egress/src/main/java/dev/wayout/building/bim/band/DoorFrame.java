package dev.wayout.building.bim.band;

import dev.wayout.building.bim.model.BuildingModel;
import dev.wayout.building.bim.model.Outlines;
import dev.wayout.geometry.ColumnGrid;
import dev.wayout.geometry.Solid;
import dev.wayout.geometry.Vector3;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.DoublePredicate;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.MinimumAreaRectangle;
import org.locationtech.jts.geom.Coordinate;

/** The rectangle that a door takes up on the plan, as cells. */
public final class DoorFrame {
    /** In metres. A deeper shape reaches out of its wall, as an oversized opening or an open leaf does. */
    private static final double MAX_DEPTH = 0.7;

    /** A door passes through a wall that it overlaps for this many metres from its middle. */
    private static final double MAX_WALL_REACH = 0.6;

    /** In metres. */
    private static final double HANDLE_REACH = 0.1;

    public final BuildingModel.DoorElement door;

    /** That of the door if it is stated, or else that of its shape. */
    public final double width;

    public final int sillHeight;
    public final List<Integer> cells;

    /** The line of {@link #cells} from jamb to jamb. */
    public final List<Integer> middle;

    /** The line of cells just outside each face. */
    public final List<List<Integer>> sides;

    /** {@link #cells}, extended through any wall. */
    public final Set<Integer> passage;

    private final ColumnGrid columns;
    private final Rectangle rectangle;

    /** {@code along} is the unit vector from jamb to jamb. */
    private record Rectangle(Vector3 centre, Vector3 along, double length, double depth) {

        /** The length is the side nearest to {@code width}, or else the longer one. */
        static Optional<Rectangle> fit(Solid solid, OptionalDouble width) {
            Coordinate[] corners = MinimumAreaRectangle.getMinimumRectangle(Outlines.computeHull(solid))
                    .getCoordinates();
            if (corners.length < 2) {
                return Optional.empty();
            }
            Vector3 origin = new Vector3(corners[0].x, corners[0].y, 0);
            Vector3 first = new Vector3(corners[1].x, corners[1].y, 0).subtract(origin);
            Vector3 second =
                    corners.length > 2 ? new Vector3(corners[3].x, corners[3].y, 0).subtract(origin) : Vector3.ZERO;
            double target = Math.min(first.length(), second.length()) > MAX_DEPTH
                    ? width.orElse(Double.MAX_VALUE)
                    : Double.MAX_VALUE;
            double longer = Math.min(target, Math.max(first.length(), second.length()));
            boolean isFirst = Math.abs(first.length() - longer) <= Math.abs(second.length() - longer);
            Vector3 along = isFirst ? first : second;
            return Optional.of(new Rectangle(
                    origin.addScaled(first.add(second), 0.5),
                    along.normalize(),
                    along.length(),
                    (isFirst ? second : first).length()));
        }

        /** Returns the part of this rectangle that lies between the faces of {@code wall}; all of it if none does. */
        Rectangle clipTo(Solid wall) {
            Vector3 normal = along.rotateLeft();
            DoubleSummaryStatistics offsets = Stream.of(
                            Outlines.computeHull(wall).getCoordinates())
                    .mapToDouble(point ->
                            new Vector3(point.x, point.y, 0).subtract(centre).dot(normal))
                    .summaryStatistics();
            double from = Math.max(offsets.getMin(), -depth / 2);
            double to = Math.min(offsets.getMax(), depth / 2);
            return from < to
                    ? new Rectangle(centre.addScaled(normal, (from + to) / 2), along, length, to - from)
                    : this;
        }
    }

    /** Returns empty if the door has no extent. The opening gives the jambs, and the body decides where a deep one meets the wall. */
    public static Optional<DoorFrame> fit(BuildingModel.DoorElement door, ColumnGrid columns) {
        Optional<Rectangle> opening =
                Rectangle.fit(door.opening(), door.width()).map(found -> found.clipTo(door.host()));
        Optional<Rectangle> body =
                opening.filter(found -> found.depth <= MAX_DEPTH).or(() -> Rectangle.fit(door.body(), door.width()));
        return opening.or(() -> body).map(outer -> {
            Rectangle inner = body.filter(found -> found.depth <= MAX_DEPTH)
                    .orElse(new Rectangle(outer.centre, outer.along, outer.length, 0));
            Vector3 centre = inner.centre.addScaled(
                    outer.along, outer.centre.subtract(inner.centre).dot(outer.along));
            double sill = (opening.isPresent() ? door.opening() : door.body())
                    .bounds()
                    .min()
                    .z();
            return new DoorFrame(
                    door,
                    columns,
                    new Rectangle(centre, outer.along, outer.length, inner.depth),
                    columns.toHeight(sill));
        });
    }

    private DoorFrame(BuildingModel.DoorElement door, ColumnGrid columns, Rectangle rectangle, int sillHeight) {
        this.door = door;
        this.columns = columns;
        this.rectangle = rectangle;
        this.sillHeight = sillHeight;
        this.width = door.width().orElse(rectangle.length);
        // A slanted line of cells is 4-connected if it is this thick.
        double thickness = columns.cellSize() * (Math.abs(rectangle.along.x()) + Math.abs(rectangle.along.y()));
        double face = rectangle.depth / 2 + thickness;
        cells = selectCells(columns.cellSize(), offset -> Math.abs(offset) <= face);
        middle = selectCells(0, offset -> offset > -thickness / 2 && offset <= thickness / 2);
        sides = Stream.of(-1, 1)
                .map(sign -> selectCells(0, offset -> sign * offset > face && sign * offset <= face + thickness))
                .toList();
        passage = Set.copyOf(selectCells(0, offset -> Math.abs(offset) <= MAX_WALL_REACH));
    }

    public Vector3 getCentre() {
        return rectangle.centre;
    }

    /** Whether {@code point} lies over or under the frame, or just beside one of its faces. */
    public boolean covers(Vector3 point) {
        Vector3 offset = point.subtract(rectangle.centre);
        return Math.abs(offset.dot(rectangle.along)) <= rectangle.length / 2
                && Math.abs(offset.dot(rectangle.along.rotateLeft())) <= rectangle.depth / 2 + HANDLE_REACH;
    }

    /** Returns the cells within {@code margin} of the jambs whose signed distance from the middle passes {@code isAtDepth}. */
    private List<Integer> selectCells(double margin, DoublePredicate isAtDepth) {
        Vector3 reach = new Vector3(1, -1, 0).scale(rectangle.length / 2 + MAX_DEPTH + 2 * columns.cellSize());
        int first = columns.findCell(rectangle.centre.subtract(reach));
        int last = columns.findCell(rectangle.centre.add(reach));
        List<Integer> selected = new ArrayList<>();
        for (int row = first / columns.cols(); row <= last / columns.cols(); row++) {
            for (int col = first % columns.cols(); col <= last % columns.cols(); col++) {
                Vector3 offset = columns.toPoint(row * columns.cols() + col, 0).subtract(rectangle.centre);
                if (Math.abs(offset.dot(rectangle.along)) <= rectangle.length / 2 + margin
                        && isAtDepth.test(offset.dot(rectangle.along.rotateLeft()))) {
                    selected.add(row * columns.cols() + col);
                }
            }
        }
        return selected;
    }
}
