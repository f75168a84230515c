package dev.wayout.search.dijkstra;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.graph.NeighbourMasks;
import dev.wayout.search.graph.SearchStatePool;
import dev.wayout.search.graph.SearchStatePools;
import dev.wayout.search.solver.FieldQuery;
import dev.wayout.search.solver.FieldSolver;
import dev.wayout.search.solver.ScalarField;
import dev.wayout.search.solver.SolvedField;
import dev.wayout.search.solver.StepSearch;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The exact {@link FieldSolver} for movement in grid steps. */
public final class GridFieldSolver implements FieldSolver {
    final DijkstraAlgorithm dijkstra;
    final SearchStatePool<NeighbourMasks> neighbourMasks;
    private final BiFunction<int[], ArrayRecycler, ScalarField> distanceSearch;

    /** @param distanceSearch computes unbounded distances with the fastest algorithm, which may be a BFS */
    public GridFieldSolver(
            DijkstraAlgorithm dijkstra,
            SearchStatePools pools,
            BiFunction<int[], ArrayRecycler, ScalarField> distanceSearch) {
        this.dijkstra = dijkstra;
        this.neighbourMasks = pools.of(NeighbourMasks.class, NeighbourMasks::new);
        this.distanceSearch = distanceSearch;
    }

    @Override
    public SolvedField solveField(FieldQuery query, ArrayRecycler recycler) {
        if (query.safety() != null) {
            TimeField times = dijkstra.reversed().computeField(List.of(query.parameters()), query.maxValue(), recycler);
            return new GridField(this, query, times, times, recycler);
        }
        ScalarField distances = query.maxValue() == POSITIVE_INFINITY
                ? distanceSearch.apply(query.sources(), recycler)
                : dijkstra.computeBoundedDistances(query.sources(), query.maxValue());
        return wrapDistances(query, distances, recycler);
    }

    /** Derives grid paths from {@code distances}, in which each cell's value must exceed that of some neighbour or be 0. */
    public SolvedField wrapDistances(FieldQuery query, ScalarField distances, ArrayRecycler recycler) {
        int cols = dijkstra.graph.cols;
        return new GridField(this, query, distances, cell -> distances.at(cell / cols, cell % cols), recycler);
    }

    @Override
    public @Nullable SolvedField solveExactDistances(int[] sources, IntPredicate cellFilter) {
        return null;
    }

    @Override
    public void runStepSearch(ArrayRecycler recycler, Consumer<StepSearch> action) {
        dijkstra.reversed().withSearch(recycler, search -> {
            action.accept(search);
            return search;
        });
    }
}
