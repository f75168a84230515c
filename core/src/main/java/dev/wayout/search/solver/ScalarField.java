package dev.wayout.search.solver;

import dev.wayout.search.graph.LinkEdges;
import org.jspecify.annotations.Nullable;

/** A time or a distance for each cell of a map: infinite for walls and for cells that the search did not reach. */
@FunctionalInterface
public interface ScalarField {
    /** The value of a cell, which must be on the map. */
    double at(int row, int col);

    /** Writes the rows in [{@code top}, {@code end}) to {@code values} in row-major order, from index 0. */
    default void copyRows(int top, int end, int cols, double[] values) {
        for (int row = top; row < end; row++) {
            for (int col = 0; col < cols; col++) {
                values[(row - top) * cols + col] = at(row, col);
            }
        }
    }

    /** The link by which the search that made the field came to a cell; null if by a step. */
    default LinkEdges.@Nullable LinkEdge getIncomingLink(int cell) {
        return null;
    }
}
