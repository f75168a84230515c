package dev.wayout.search.bfs;

import dev.wayout.search.algorithm.Query;
import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.NeighbourMasks;
import dev.wayout.search.graph.SearchStatePool;
import dev.wayout.search.graph.SearchStatePools;
import dev.wayout.search.solver.ScalarField;

/** Breadth-first search by {@link ScalarFrontier}, a cell at a time, for mazes. */
public final class ScalarBfs extends AbstractBfs {
    private final SearchStatePool<NeighbourMasks> tables;
    private final boolean isMaze;

    public ScalarBfs(GridGraph graph, SearchStatePools pools) {
        super(graph, pools.of(ScalarTwoColourBfs.class, ScalarTwoColourBfs::new));
        this.tables = pools.of(NeighbourMasks.class, NeighbourMasks::new);
        this.isMaze = graph.hasEqualSteps() && ScalarFrontier.isMazeLike(graph.grid);
    }

    @Override
    public boolean supportsQuery(Query query) {
        return ScalarFrontier.supportsSize(graph) && super.supportsQuery(query);
    }

    @Override
    public boolean isPreferredFor(Query query) {
        return isMaze;
    }

    @Override
    public ScalarField computeDistances(int[] goals, ArrayRecycler recycler) {
        return tables.use(
                graph, neighbours -> ScalarFrontier.computeDistances(graph, neighbours.table, goals, recycler));
    }
}
