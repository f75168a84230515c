package dev.wayout.egress.network;

import dev.wayout.mesh.CellGroups;
import dev.wayout.mesh.Segments;
import dev.wayout.model.Cell;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;

/** Measures a door or an exit between its jambs. */
public final class OpeningGauge {
    /** In metres, as are the other constants. A shorter mark is a point, which says nothing of a width. */
    private static final double MIN_LINE_LENGTH = 0.45;

    /** A jamb may be this far from a line. */
    private static final double LINE_REACH = 0.3;

    /** A jamb may be this far from a point. */
    private static final double POINT_REACH = 1.5;

    /** This far in front of a doorway or behind it, the floor is wider than the doorway. */
    private static final double DOORWAY_DEPTH = 1;

    /** A longer mark is no door, and has no jambs to look for. */
    private static final double MAX_DOOR_WIDTH = 12;

    /** Only this many wall cells, the nearest, are tried as jambs. */
    private static final int MAX_FACE_COUNT = 1500;

    private final Grid grid;
    private final double cellSize;
    private final LineSegment extent;
    private final Floor floor;

    /** A line between two walls. */
    private record Gap(Coordinate first, Coordinate second, double width) {
        Coordinate getMiddle() {
            return LineSegment.midPoint(first, second);
        }
    }

    private OpeningGauge(Grid grid, List<Cell> piece) {
        this.grid = grid;
        this.cellSize = grid.cellSize().orElseThrow();
        this.extent = Segments.findExtent(piece, cellSize);
        this.floor = grid.floorAt(piece.getFirst().row());
    }

    /**
     * Returns the narrowest cut between the walls at {@code cells} or, if there is none, their length. It is empty for a point that
     * is in no doorway.
     */
    public static Optional<Double> measureWidth(Grid grid, List<Cell> cells) {
        return CellGroups.split(cells).stream()
                .flatMap(piece -> new OpeningGauge(grid, piece).measurePiece(piece.size()).stream())
                .reduce(Double::sum);
    }

    private Optional<Double> measurePiece(int cellCount) {
        double length = extent.getLength();
        if (length > MAX_DOOR_WIDTH) {
            return Optional.of(length);
        }
        double halfThickness = cellCount * cellSize * cellSize / length / 2;
        Optional<Double> width = findGap(listFaces(LINE_REACH + halfThickness)).map(Gap::width);
        if (length >= MIN_LINE_LENGTH) {
            return width.or(() -> Optional.of(length));
        }
        List<Coordinate> faces = listFaces(POINT_REACH + DOORWAY_DEPTH);
        return width.or(() -> findGap(faces)
                .filter(gap -> gap.width <= 2 * POINT_REACH && (widens(gap, 1, faces) || widens(gap, -1, faces)))
                .map(Gap::width));
    }

    /** Returns the centres of the wall cells that border floor, up to {@code reach} from the mark. */
    private List<Coordinate> listFaces(double reach) {
        Cell first = Segments.toCell(new Coordinate(extent.minX() - reach, extent.minY() - reach), cellSize);
        Cell last = Segments.toCell(new Coordinate(extent.maxX() + reach, extent.maxY() + reach), cellSize);
        List<Coordinate> faces = new ArrayList<>();
        for (int row = first.row(); row <= last.row(); row++) {
            for (int col = first.col(); col <= last.col(); col++) {
                if (floor.contains(row, col)
                        && !grid.isOpen(row, col)
                        && (grid.isOpen(row - 1, col)
                                || grid.isOpen(row + 1, col)
                                || grid.isOpen(row, col - 1)
                                || grid.isOpen(row, col + 1))) {
                    faces.add(Segments.toCentre(new Cell(row, col), cellSize));
                }
            }
        }
        return faces.stream()
                .filter(face -> extent.distance(face) <= reach + cellSize / 2)
                .sorted(Comparator.comparingDouble(extent::distance))
                .limit(MAX_FACE_COUNT)
                .toList();
    }

    /** Returns the shortest line between walls on opposite sides of the mark that has no other wall beside it. */
    private Optional<Gap> findGap(List<Coordinate> faces) {
        Coordinate middle = extent.midPoint();
        double minWidth = Math.min(extent.getLength(), MIN_LINE_LENGTH) - cellSize * 1.5;
        Gap best = null;
        for (Coordinate first : faces) {
            for (Coordinate second : faces) {
                if ((first.x - middle.x) * (second.x - middle.x) + (first.y - middle.y) * (second.y - middle.y) >= 0) {
                    continue;
                }
                double dx = Math.max(Math.abs(first.x - second.x) - cellSize, 0);
                double dy = Math.max(Math.abs(first.y - second.y) - cellSize, 0);
                Gap gap = new Gap(first, second, Math.sqrt(dx * dx + dy * dy));
                if (gap.width > Math.max(minWidth, cellSize / 2)
                        && (best == null || gap.width < best.width)
                        && isClear(gap.getMiddle(), 0.45 * first.distance(second), faces)) {
                    best = gap;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private boolean widens(Gap gap, int side, List<Coordinate> faces) {
        Coordinate point = new LineSegment(gap.first, gap.second).pointAlongOffset(0.5, side * DOORWAY_DEPTH);
        Cell cell = Segments.toCell(point, cellSize);
        return !floor.contains(cell.row(), cell.col()) || isClear(point, gap.width / 2 + cellSize + 0.05, faces);
    }

    private boolean isClear(Coordinate point, double radius, List<Coordinate> faces) {
        Cell cell = Segments.toCell(point, cellSize);
        return grid.isOpen(cell.row(), cell.col()) && faces.stream().allMatch(face -> face.distance(point) >= radius);
    }
}
