package dev.wayout.read.hazard;

import dev.wayout.read.map.Pose;
import java.util.BitSet;

/** Rasterizes boxes, in plan view, into a bit for each cell of a map whose row 0 has the highest y. */
record BoxRasterizer(Pose pose, int cols) {
    /** Edges within this fraction of a cell are equal, since the file rounds them. */
    static final double EDGE_TOLERANCE = 0.01;

    /** A half-open range of cells along one axis. */
    private record Span(int start, int end) {}

    private interface SpanFinder {
        Span findSpan(double from, double to, int count);
    }

    /** Sets the cells whose centres {@code box} contains. */
    void setCovered(BitSet cells, Box box) {
        fillCells(cells, box, BoxRasterizer::findCovered, true);
    }

    /** Clears the cells that {@code box} overlaps: at least one across, if it has no thickness. */
    void clearOverlapped(BitSet cells, Box box) {
        fillCells(cells, box, BoxRasterizer::findOverlapped, false);
    }

    private static Span findCovered(double from, double to, int count) {
        return new Span(Math.clamp(Math.round(from), 0, count), Math.clamp(Math.round(to), 0, count));
    }

    private static Span findOverlapped(double from, double to, int count) {
        long start = (long) Math.floor(from + EDGE_TOLERANCE);
        if (to - from < 2 * EDGE_TOLERANCE) {
            int cell = Math.clamp(start, 0, count - 1);
            return new Span(cell, cell + 1);
        }
        return new Span(Math.clamp(start, 0, count), Math.clamp((long) Math.ceil(to - EDGE_TOLERANCE), 0, count));
    }

    private void fillCells(BitSet cells, Box box, SpanFinder finder, boolean value) {
        double size = pose.resolution();
        Span columns = finder.findSpan((box.minX() - pose.x()) / size, (box.maxX() - pose.x()) / size, cols);
        Span rowsFromBottom =
                finder.findSpan((box.minY() - pose.y()) / size, (box.maxY() - pose.y()) / size, pose.rows());
        for (int up = rowsFromBottom.start; up < rowsFromBottom.end && columns.start < columns.end; up++) {
            int rowOffset = (pose.rows() - 1 - up) * cols;
            cells.set(rowOffset + columns.start, rowOffset + columns.end, value);
        }
    }
}
