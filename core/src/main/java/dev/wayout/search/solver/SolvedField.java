package dev.wayout.search.solver;

import dev.wayout.search.graph.CellTimes;
import dev.wayout.search.graph.RoutePath;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The result of a {@link FieldQuery}, independent of the representation that the algorithm used. */
public interface SolvedField {

    /** Returns the values by row and column. */
    ScalarField values();

    /** Returns the same values by cell index. */
    CellTimes times();

    /**
     * Returns the path from {@code cell}, whose value must be finite, to its source. Under a hazard, the path is safe for
     * a runner who leaves at {@code startTime}, which must precede the latest departure.
     */
    RoutePath extractPath(int cell, double startTime);

    /** Returns whether the near-zero latest departure of {@code cell} is a tie with the hazard. */
    boolean isTie(int cell);

    /** Returns the grid steps that lead to the sources, which also exist where paths are any-angle. */
    FieldPathExtractor getSteps();

    /** Writes the heading of each cell's step into {@code steps}, and returns that array. */
    byte[] copySteps(byte[] steps);

    /** Copies the non-zero label of each source to the cells whose paths end there. Other labels must be 0. */
    void propagateLabels(int[] labels);

    /** Returns a function from a cell to the one of {@code sources} at which its path ends, or to -1. */
    default IntUnaryOperator findSources(int[] sources, int cellCount) {
        int[] labels = new int[cellCount];
        for (int source : sources) {
            labels[source] = source + 1;
        }
        propagateLabels(labels);
        return cell -> labels[cell] - 1;
    }

    /**
     * Returns a copy from which sources can be removed, or null if the field cannot be updated locally.
     *
     * @param distances replaces {@link FieldQuery#distances} in the copy
     */
    @Nullable
    DecrementalField createDecremental(@Nullable ScalarField distances);
}
