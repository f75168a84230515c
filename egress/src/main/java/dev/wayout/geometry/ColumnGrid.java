package dev.wayout.geometry;

/**
 * A grid of vertical columns, in metres. Its rows go from the highest Y to the lowest, and a cell's index is
 * {@code row * cols + col}.
 *
 * @param origin the top left corner, at the Z from which heights are measured
 */
public record ColumnGrid(Vector3 origin, double cellSize, int rows, int cols) {
    /** The unit of heights in a metre. */
    public static final int MILLIMETRES = 1000;

    /** Returns the transform to fractional columns and rows, and to heights in millimetres. */
    public Transform3 getTransform() {
        return Transform3.IDENTITY
                .scale(1 / cellSize, -1 / cellSize, MILLIMETRES)
                .translate(origin.scale(-1));
    }

    public int toHeight(double z) {
        return Math.clamp(Math.round((z - origin.z()) * MILLIMETRES), -Spans.MAX_HEIGHT, Spans.MAX_HEIGHT);
    }

    /** Returns the point at {@code height} over the centre of {@code cell}. */
    public Vector3 toPoint(int cell, int height) {
        int row = cell / cols;
        return origin.add(
                new Vector3((cell % cols + 0.5) * cellSize, -(row + 0.5) * cellSize, (double) height / MILLIMETRES));
    }

    /** Returns the index of the cell that is nearest to {@code point}. */
    public int findCell(Vector3 point) {
        Vector3 position = getTransform().transformPoint(point);
        return Math.clamp((long) position.y(), 0, rows - 1) * cols + Math.clamp((long) position.x(), 0, cols - 1);
    }
}
