package dev.wayout.search.solver;

import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.SafetyConstraint;
import org.jspecify.annotations.Nullable;

/**
 * The input of a {@link FieldSolver}: a distance field or, under a hazard, a field of negated latest departure times.
 *
 * @param parameters the sources and their start times
 * @param maxValue values above this bound may read as infinite
 * @param safety the hazard that paths must stay ahead of; null for a distance field
 * @param distances the distance field of the same sources, whose zeros end the paths; null for a distance field
 */
public record FieldQuery(
        PropagationParameters parameters,
        double maxValue,
        @Nullable SafetyConstraint safety,
        @Nullable ScalarField distances) {

    /** Queries the distances to {@code sources} up to {@code maxDistance}, in map units. */
    public static FieldQuery ofDistances(GridGraph graph, int[] sources, double maxDistance) {
        return new FieldQuery(PropagationParameters.from(sources, graph.cellSize, true), maxDistance, null, null);
    }

    public int[] sources() {
        return parameters.sources();
    }

    public FieldQuery withDistances(@Nullable ScalarField newDistances) {
        return new FieldQuery(parameters, maxValue, safety, newDistances);
    }
}
