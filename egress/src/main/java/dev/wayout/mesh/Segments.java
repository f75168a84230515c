package dev.wayout.mesh;

import dev.wayout.model.Cell;
import java.util.List;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineSegment;

/** Points and segments in metres, with x along the columns of a grid and y along its rows. */
public final class Segments {
    private static final GeometryFactory FACTORY = new GeometryFactory();

    private Segments() {}

    /** Returns the longest segment between two of {@code points}, which must not be empty. */
    public static LineSegment findLongest(List<Coordinate> points) {
        Coordinate[] hull = new ConvexHull(points.toArray(Coordinate[]::new), FACTORY)
                .getConvexHull()
                .getCoordinates();
        LineSegment longest = new LineSegment(hull[0], hull[0]);
        for (int first = 0; first < hull.length; first++) {
            for (int second = 0; second < first; second++) {
                if (hull[first].distance(hull[second]) > longest.getLength()) {
                    longest = new LineSegment(hull[first], hull[second]);
                }
            }
        }
        return longest;
    }

    /** Returns the longest line over {@code cells}, from the outer side of one to that of another. */
    public static LineSegment findExtent(List<Cell> cells, double cellSize) {
        LineSegment centres =
                findLongest(cells.stream().map(cell -> toCentre(cell, cellSize)).toList());
        if (cells.size() == 1) {
            return new LineSegment(
                    centres.p0.x - cellSize / 2, centres.p0.y, centres.p0.x + cellSize / 2, centres.p0.y);
        }
        double margin = cellSize / 2 / centres.getLength();
        return new LineSegment(centres.pointAlong(-margin), centres.pointAlong(1 + margin));
    }

    public static Coordinate toCentre(Cell cell, double cellSize) {
        return new Coordinate((cell.col() + 0.5) * cellSize, (cell.row() + 0.5) * cellSize);
    }

    public static Cell toCell(Coordinate point, double cellSize) {
        return new Cell((int) Math.floor(point.y / cellSize), (int) Math.floor(point.x / cellSize));
    }

    /** Returns a positive number if {@code point} is to the left of the line from {@code from} to {@code to}. */
    public static double cross(Coordinate from, Coordinate to, Coordinate point) {
        return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
    }
}
