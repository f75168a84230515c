package dev.wayout.search.bfs;

import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.SearchStatePool;
import dev.wayout.search.graph.SearchStatePools;
import dev.wayout.search.solver.ScalarField;

/** Breadth-first search by {@link BitParallelFrontier}, 64 cells at a time. */
public final class BitParallelBfs extends AbstractBfs {
    private final SearchStatePool<BitPlaneDistanceField.State> fieldStates;

    public BitParallelBfs(GridGraph graph, SearchStatePools pools) {
        super(graph, pools.of(BitParallelTwoColourBfs.class, BitParallelTwoColourBfs::new));
        this.fieldStates = pools.of(BitPlaneDistanceField.State.class, BitPlaneDistanceField.State::new);
    }

    @Override
    public ScalarField computeDistances(int[] goals, ArrayRecycler recycler) {
        return fieldStates.use(graph, state -> new BitPlaneDistanceField(state, goals, graph.cellSize, recycler));
    }
}
