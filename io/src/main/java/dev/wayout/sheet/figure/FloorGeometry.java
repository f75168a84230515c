package dev.wayout.sheet.figure;

import dev.wayout.model.Cell;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.model.Waypoint;
import java.awt.Rectangle;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.locationtech.jts.algorithm.Area;
import org.locationtech.jts.geom.Coordinate;

/** Converts the cells of one floor to shapes in metres from its top left corner. */
record FloorGeometry(Floor floor, double cellSize) {
    /** In metres. Above it, the steps of an outline are the map's own geometry, and are not smoothed. */
    private static final double MAX_SMOOTHED_CELL_SIZE = 0.15;

    boolean contains(Cell cell) {
        return floor.contains(cell.row(), cell.col());
    }

    Rectangle2D getExtent() {
        return new Rectangle2D.Double(0, 0, floor.cols() * cellSize, floor.rows() * cellSize);
    }

    Point2D toPoint(Cell cell) {
        return toPoint(new Waypoint(cell.row(), cell.col()));
    }

    Point2D toPoint(Waypoint point) {
        return new Point2D.Double((point.col() + 0.5) * cellSize, (point.row() - floor.top() + 0.5) * cellSize);
    }

    /** Returns the outline of the floor's cells that pass {@code test}. */
    Path2D traceArea(Grid.CellTest test) {
        return toPath(BoundaryTracer.traceRings(new Rectangle(0, floor.top(), floor.cols(), floor.rows()), test), 0);
    }

    /** Returns the outline of those {@code cells} that are on the floor. */
    Path2D traceArea(List<Cell> cells) {
        return traceArea(cells, 0);
    }

    /** As {@link #traceArea(List)}, without holes and islands under {@code minArea} square metres. */
    Path2D traceArea(List<Cell> cells, double minArea) {
        return toPath(
                BoundaryTracer.traceRings(cells.stream().filter(this::contains).toList()), minArea);
    }

    private Path2D toPath(List<Coordinate[]> rings, double minArea) {
        double largest = rings.stream().mapToDouble(Area::ofRing).max().orElse(0);
        Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        for (Coordinate[] ring : rings) {
            if (Area.ofRing(ring) >= Math.min(largest, minArea / cellSize / cellSize)) {
                List<Waypoint> corners = BoundaryTracer.simplifyRing(
                        ring, cellSize > MAX_SMOOTHED_CELL_SIZE ? 0 : BoundaryTracer.TOLERANCE);
                Point2D last = toPoint(corners.getLast());
                path.moveTo(last.getX(), last.getY());
                corners.stream().map(this::toPoint).forEach(corner -> path.lineTo(corner.getX(), corner.getY()));
                path.closePath();
            }
        }
        return path;
    }
}
