package dev.wayout.read.map;

import dev.wayout.model.Cell;
import dev.wayout.model.Waypoint;

/** The world position and yaw of a map's lower left corner, and its resolution in metres per cell. */
public record Pose(int rows, double resolution, double x, double y, double yaw) {
    /** Puts a point on a cell boundary in the same cell, whatever its rounding error. */
    private static final double ROUNDING_TOLERANCE = 1e-9;

    Pose withResolution(double metres) {
        return new Pose(rows, metres, x, y, yaw);
    }

    /** The x and the y of a cell's centre. */
    public double[] centreOf(Cell cell) {
        return xyOf(new Waypoint(cell.row(), cell.col()));
    }

    public double[] xyOf(Waypoint point) {
        double right = (point.col() + 0.5) * resolution;
        double up = (rows - point.row() - 0.5) * resolution;
        return new double[] {
            x + right * Math.cos(yaw) - up * Math.sin(yaw), y + right * Math.sin(yaw) + up * Math.cos(yaw)
        };
    }

    /** Returns the cell at a point, which may be outside the map. A point on the map's edge is inside. */
    public Cell cellAt(double pointX, double pointY, int cols) {
        double right = (pointX - x) * Math.cos(yaw) + (pointY - y) * Math.sin(yaw);
        double up = (pointY - y) * Math.cos(yaw) - (pointX - x) * Math.sin(yaw);
        return new Cell((int) (rows - 1 - toCellIndex(up, rows)), (int) toCellIndex(right, cols));
    }

    private double toCellIndex(double metres, int cellCount) {
        double cells = metres / resolution;
        return Math.abs(cells - cellCount) <= ROUNDING_TOLERANCE * cellCount
                ? cellCount - 1
                : Math.floor(cells + ROUNDING_TOLERANCE);
    }
}
