package dev.wayout.search.dijkstra;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.search.algorithm.Landmarks;
import dev.wayout.search.algorithm.Query;
import dev.wayout.search.algorithm.RoutingAlgorithm;
import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.graph.CellTimes;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.GridPath;
import dev.wayout.search.solver.FieldPathExtractor;
import dev.wayout.search.solver.PropagationParameters;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A* (Hart, Nilsson and Raphael, 1968) for any grid movement rule, with terrain, links and blocked edges. It runs
 * {@link BucketDijkstra} from all goals towards the start. The heuristic is the obstacle-free distance and, after
 * preprocessing, {@link Landmarks}.
 */
public record AStar(
        GridGraph graph,
        DijkstraAlgorithm dijkstra,
        @Nullable Landmarks landmarks) implements RoutingAlgorithm {

    private static final int NEAR_GOAL_STEPS = 64;

    @Override
    public boolean supportsQuery(Query query) {
        return query.hazard() == null;
    }

    /** Without landmarks the heuristic is weak for distant goals, and zero if there are links. */
    @Override
    public boolean isPreferredFor(Query query) {
        return query.goals().length <= Query.MAX_GOALS
                && (landmarks != null || (graph.linkEdges.isEmpty() && query.hasGoalWithin(NEAR_GOAL_STEPS, graph)));
    }

    @Override
    public void prepare() {
        dijkstra.prepare();
    }

    @Override
    public @Nullable GridPath findPath(Query query) {
        int start = query.start();

        CellTimes openDistanceHeuristic = openDistanceHeuristic(start);
        CellTimes heuristic = !graph.linkEdges.isEmpty()
                ? cell -> landmarks == null ? 0 : Math.max(landmarks.getLowerBound(cell, start), 0)
                : landmarks == null
                        ? openDistanceHeuristic
                        : cell -> Math.max(landmarks.getLowerBound(cell, start), openDistanceHeuristic.at(cell));
        return dijkstra.reversed().withSearch(search -> {
            search.runAStar(query.goals(), start, heuristic);
            return search.field.at(start) == POSITIVE_INFINITY
                    ? null
                    : new FieldPathExtractor(graph, search.field, 1, null, null, false).extractSmoothPath(start);
        });
    }

    private CellTimes openDistanceHeuristic(int start) {
        int cols = graph.cols;
        int row = start / cols;
        int col = start % cols;
        return cell -> graph.table.computeOpenDistance(Math.abs(cell / cols - row), Math.abs(cell % cols - col));
    }

    /**
     * Builds landmarks for the component of the cell {@code seed}, in straight steps. Sparse terrain is ignored, so that the
     * bounds are also admissible for jump point search.
     */
    public static Landmarks buildLandmarks(GridGraph graph, int seed) {
        DijkstraAlgorithm dijkstra = DijkstraAlgorithm.on(graph.undirected());
        ArrayRecycler recycler = new ArrayRecycler();
        return new Landmarks(graph.size(), seed, source -> {
            recycler.releaseAll();
            PropagationParameters pass =
                    PropagationParameters.from(new int[] {source}, 1, !graph.isNearlyUniformCost());
            return dijkstra.computeField(List.of(pass), POSITIVE_INFINITY, recycler)::at;
        });
    }
}
