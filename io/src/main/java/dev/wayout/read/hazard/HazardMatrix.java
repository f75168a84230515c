package dev.wayout.read.hazard;

import dev.wayout.read.input.OpenedInput;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A row-major matrix of hazard arrival times. Infinity means that the hazard never arrives. */
@SuppressWarnings("ArrayRecordComponent") // Matrices are never compared.
public record HazardMatrix(int rows, int cols, double[] times, List<String> warnings) {
    /** The number of rows and columns of a table. */
    public record Shape(int rows, int cols) {}

    static final int MAX_CELLS = 1 << 28;

    /** Reads a table that must have {@code shape}, which is empty if the table has a cell size or origin of its own. */
    public static HazardMatrix read(OpenedInput content, Optional<Shape> shape) throws IOException {
        return NumPyTableReader.supportsInput(content)
                ? NumPyTableReader.read(content)
                : new TextTableReader(content, shape).buildTable();
    }

    /** Positions the matrix with row 0 on top and its lower left corner at ({@code left}, {@code bottom}). */
    public RectilinearTimeGrid toTimeGrid(double left, double bottom, double cellSize) {
        double[] flippedTimes = new double[times.length];
        for (int row = 0; row < rows; row++) {
            System.arraycopy(times, row * cols, flippedTimes, (rows - 1 - row) * cols, cols);
        }
        double[] xs = computeEdges(left, cols, cellSize);
        double[] ys = computeEdges(bottom, rows, cellSize);
        return new RectilinearTimeGrid(xs, ys, flippedTimes, new BitSet(), Double.POSITIVE_INFINITY);
    }

    private static double[] computeEdges(double from, int cellCount, double cellSize) {
        return IntStream.rangeClosed(0, cellCount)
                .mapToDouble(i -> from + i * cellSize)
                .toArray();
    }
}
