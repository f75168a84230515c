package dev.wayout.search.selector;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Grid;
import dev.wayout.search.algorithm.Landmarks;
import dev.wayout.search.anyangle.VisibilityGraph;
import dev.wayout.search.ch.ContractionHierarchy;
import dev.wayout.search.ch.Roadmap;
import dev.wayout.search.dijkstra.AStar;
import dev.wayout.search.graph.ConnectedComponents;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.jps.JpsAlgorithm;
import dev.wayout.search.jps.SubgoalGraph;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The result of {@code prepare()}: a contraction hierarchy or, where none can be built, ALT landmarks. They stay valid
 * on an edited grid as long as no cost decreases.
 *
 * @param base the graph for which they were built
 */
public record PreprocessedData(
        GridGraph base,
        @Nullable ContractionHierarchy hierarchy,
        @Nullable Landmarks landmarks) {
    /** Preprocessing is skipped above 2²² cells, which caps it at about 256 MiB (64 bytes per cell). */
    private static final int MAX_CELLS = 1 << 22;

    /** Per million cells: the roadmap edges that fit in 64 bytes per cell, and the edge scans that take about 1.5 s. */
    private static final int MAX_EDGES = 1_100_000;

    private static final int MAX_EDGE_SCANS = 400_000_000;

    /** Above this density the map is so open that jump point search is faster than a contraction hierarchy. */
    private static final int MAX_EDGES_PER_NODE = 6;

    /** With more changed cells, few paths would avoid them all. */
    private static final int MAX_CHANGED_CELLS = 256;

    /** An any-angle query tests the line of sight to each link endpoint. */
    private static final int MAX_LINK_EDGES = 512;

    static PreprocessedData of(GridGraph graph, ConnectedComponents components) {
        if (graph.size() > MAX_CELLS || components.count() == 0) {
            return new PreprocessedData(graph, null, null);
        }
        ContractionHierarchy hierarchy = buildHierarchy(graph);

        boolean needsLandmarks = hierarchy == null && !graph.isAnyAngle() && !graph.hasEqualSteps();
        return new PreprocessedData(
                graph, hierarchy, needsLandmarks ? AStar.buildLandmarks(graph, components.firstCellOfLargest()) : null);
    }

    private static @Nullable ContractionHierarchy buildHierarchy(GridGraph graph) {
        Roadmap roadmap = buildRoadmap(graph);
        if (roadmap == null) {
            return null;
        }
        double millions = Math.max(graph.size() / (double) (1 << 20), 1);
        double edges = JpsAlgorithm.supportsGraph(graph) && !graph.hasEqualSteps()
                ? Math.min(MAX_EDGES * millions, MAX_EDGES_PER_NODE * roadmap.size())
                : MAX_EDGES * millions;
        return ContractionHierarchy.of(graph, roadmap, (long) edges, (long) (MAX_EDGE_SCANS * millions));
    }

    private static @Nullable Roadmap buildRoadmap(GridGraph graph) {
        if (graph.grid.hasFences()
                || graph.linkEdges.all().stream()
                        .anyMatch(linkEdge -> linkEdge.link().isOneWay())) {
            return null;
        }
        if (!graph.isAnyAngle()) {
            return new SubgoalGraph(graph);
        }
        return graph.grid.hasTerrain() || graph.linkEdges.all().size() > MAX_LINK_EDGES
                ? null
                : new VisibilityGraph(graph);
    }

    /**
     * Returns the cells whose cost is higher in {@code current} than in {@code base}. Returns null if any cost
     * decreased, the rules differ or too many cells changed.
     */
    int @Nullable [] findChangedCells(GridGraph current) {
        Grid before = base.grid;
        boolean sameRules = current.table.equals(base.table)
                && current.cellSize == base.cellSize
                && (base.isNearlyUniformCost() || !current.isNearlyUniformCost())
                && current.linkEdges.all().equals(base.linkEdges.all());
        int[] changedCells =
                sameRules ? UncheckedGridAccess.findChangedCells(before, current.grid, MAX_CHANGED_CELLS) : null;
        IntPredicate isCostDecreased = cell -> (UncheckedGridAccess.isOpen(current.grid, cell)
                        && (!UncheckedGridAccess.isOpen(before, cell)
                                || UncheckedGridAccess.costAt(current.grid, cell)
                                        < UncheckedGridAccess.costAt(before, cell)))
                || (UncheckedGridAccess.fencesAt(before, cell) & ~UncheckedGridAccess.fencesAt(current.grid, cell))
                        != 0;
        return changedCells == null || Arrays.stream(changedCells).anyMatch(isCostDecreased) ? null : changedCells;
    }
}
