package dev.wayout.search.jps;

import dev.wayout.model.Moves;
import dev.wayout.search.algorithm.Landmarks;
import dev.wayout.search.algorithm.Query;
import dev.wayout.search.algorithm.RoutingAlgorithm;
import dev.wayout.search.dijkstra.AStar;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.GridPath;
import dev.wayout.search.graph.SearchStatePool;
import dev.wayout.search.graph.SearchStatePools;
import org.jspecify.annotations.Nullable;

/**
 * Routing with jump point search, which ignores terrain. Terrain only adds cost, so a path that crosses none is
 * shortest; otherwise A* answers.
 */
public final class JpsAlgorithm implements RoutingAlgorithm {
    /** Narrower maps leave nothing to jump over, and would be mostly padding. */
    private static final int MIN_WIDTH = 8;

    private final GridGraph graph;

    private final @Nullable Landmarks landmarks;
    private final AStar weightedFallback;
    private final SearchStatePool<JumpPointSearch.State> pool;

    public JpsAlgorithm(
            GridGraph graph, SearchStatePools pools, @Nullable Landmarks landmarks, AStar weightedFallback) {
        this.landmarks = landmarks;
        this.graph = graph;

        this.weightedFallback = weightedFallback;
        this.pool = pools.of(JumpPointSearch.State.class, JumpPointSearch.State::new);
    }

    @Override
    public boolean supportsQuery(Query query) {
        return query.hazard() == null && supportsGraph(graph);
    }

    public static boolean supportsGraph(GridGraph graph) {
        return graph.table.moves != Moves.FOUR
                && !graph.isAnyAngle()
                && graph.isNearlyUniformCost()
                && graph.hasOnlyWalls();
    }

    @Override
    public boolean isPreferredFor(Query query) {
        return query.goals().length <= Query.MAX_GOALS && Math.min(graph.grid.rows(), graph.cols) >= MIN_WIDTH;
    }

    @Override
    public void prepare() {
        pool.prepare(graph);
    }

    @Override
    public @Nullable GridPath findPath(Query query) {
        GridPath path = pool.use(
                graph, state -> new JumpPointSearch(graph, landmarks, state).findPath(query.start(), query.goals()));
        return path == null || !graph.grid.hasTerrain() || path.distance() == path.length()
                ? path
                : weightedFallback.findPath(query);
    }
}
