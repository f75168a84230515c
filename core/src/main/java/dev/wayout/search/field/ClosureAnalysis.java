package dev.wayout.search.field;

import dev.wayout.model.Exit;
import dev.wayout.search.solver.DecrementalField;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Evaluates a survey with one exit or link closed at a time. Each closure invalidates the previous one. */
public interface ClosureAnalysis {
    /** {@code withoutLinks} computes the fields of the same scenario with the links of a name also closed. */
    static ClosureAnalysis of(SurveyFields fields, CellClassifier before, Function<String, SurveyFields> withoutLinks) {
        DecrementalField distances = fields.distances.solution.createDecremental(null);
        return distances == null
                ? new RecomputingClosureAnalysis(fields, before, withoutLinks)
                : new IncrementalClosureAnalysis(fields, before.limit, distances);
    }

    /**
     * The survey after one closure.
     *
     * @param changedCells the cells that may have changed, unordered
     * @param nearestExit returns the nearest remaining exit of a cell whose distance is finite
     */
    @SuppressWarnings("ArrayRecordComponent") // The array is never modified or compared.
    record Closure(int[] changedCells, CellClassifier classifier, IntFunction<Exit> nearestExit) {}

    /** Closes the exit with the scenario index {@code exit}. */
    Closure closeExit(int exit);

    Closure closeLinks(String name);
}
