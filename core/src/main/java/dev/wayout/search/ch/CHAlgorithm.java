package dev.wayout.search.ch;

import dev.wayout.model.Cell;
import dev.wayout.search.algorithm.HazardFreeRouter;
import dev.wayout.search.algorithm.Query;
import dev.wayout.search.algorithm.RoutingAlgorithm;
import dev.wayout.search.collections.CellIdMap;
import dev.wayout.search.collections.Lazy;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.NeighbourMasks;
import dev.wayout.search.graph.RoutePath;
import org.jspecify.annotations.Nullable;

/**
 * Routing with a {@link ContractionHierarchy}. If costs have increased since it was built, a path that avoids the
 * changed cells is still shortest.
 */
public final class CHAlgorithm implements RoutingAlgorithm {
    /** Within this distance, a search without preprocessing is faster than the upward searches. */
    private static final int NEAR_GOAL_STEPS = 32;

    /** With large search spaces, BFS is faster for more goals than this. */
    private static final int FEW_GOALS = 3;

    private final GridGraph graph;
    private final ContractionHierarchy hierarchy;
    private final int[] changedCells;
    private final Lazy<CellIdMap> affectedCells = new Lazy<>(this::findAffectedCells);
    private final HazardFreeRouter fallback;

    /** @param fallback answers the queries whose path is affected by {@code changedCells} */
    public CHAlgorithm(GridGraph graph, ContractionHierarchy hierarchy, int[] changedCells, HazardFreeRouter fallback) {
        this.graph = graph;
        this.hierarchy = hierarchy;
        this.changedCells = changedCells;
        this.fallback = fallback;
    }

    @Override
    public boolean supportsQuery(Query query) {
        return query.hazard() == null;
    }

    @Override
    public boolean isPreferredFor(Query query) {
        int max = graph.hasEqualSteps() && !hierarchy.hasSmallSearchSpace ? FEW_GOALS : Query.MAX_GOALS;
        return query.goals().length <= max
                && (graph.isAnyAngle() || !graph.linkEdges.isEmpty() || !query.hasGoalWithin(NEAR_GOAL_STEPS, graph));
    }

    @Override
    public @Nullable RoutePath findPath(Query query) {
        RoutePath path = hierarchy.findPath(query.start(), query.goals());
        if (path != null && changedCells.length > 0) {
            CellIdMap near = affectedCells.get();
            for (Cell cell : path.cells()) {
                if (near.find(cell.row() * graph.cols + cell.col()) >= 0) {
                    return fallback.findPath(query);
                }
            }
        }
        return path;
    }

    private CellIdMap findAffectedCells() {
        CellIdMap near = new CellIdMap();
        for (int cell : changedCells) {
            NeighbourMasks.forEachInNeighbourhood(graph.grid, cell, near::add);
        }
        return near;
    }
}
