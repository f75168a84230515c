package dev.wayout.search.dijkstra;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.collections.BucketQueue;
import dev.wayout.search.collections.IntList;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.NeighbourMasks;
import dev.wayout.search.graph.SearchStatePool;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The reusable state of {@link BucketDijkstra}. */
final class DijkstraState implements SearchStatePool.SearchState {
    final NeighbourMasks neighbours;
    final BucketQueue queue = new BucketQueue();
    /** The cells that A* wrote, which are too sparse for a {@link DirtyArea}. */
    final IntList touched = new IntList();

    private GridGraph graph;

    /** Null until a search uses terrain. */
    private @Nullable CostPalette costPalette;

    /** Infinite between searches; allocated by the first pooled search. */
    private double[] times = {};

    private @Nullable DirtyArea dirty;

    DijkstraState(GridGraph graph) {
        this.graph = graph;
        this.neighbours = new NeighbourMasks(graph);
    }

    /** Returns a search whose times are reset when this state is released. */
    BucketDijkstra createPooledSearch() {
        if (times.length == 0) {
            times = allocateTimes(ArrayRecycler.NONE);
        }
        dirty = new DirtyArea(graph.grid.rows(), graph.cols);
        return new BucketDijkstra(graph, this, times, dirty);
    }

    /** Returns a search whose times remain valid afterwards. */
    BucketDijkstra createRetainedSearch(ArrayRecycler recycler) {
        return new BucketDijkstra(graph, this, allocateTimes(recycler), new DirtyArea(0, 0));
    }

    /** Returns null if the grid has no terrain. */
    @Nullable
    CostPalette costPalette() {
        if (costPalette == null && graph.grid.hasTerrain()) {
            costPalette = new CostPalette(graph, neighbours.table);
        }
        return graph.grid.hasTerrain() ? costPalette : null;
    }

    @Override
    public void applyGridChanges(GridGraph newGraph, int[] changedCells) {
        graph = newGraph;
        neighbours.applyGridChanges(newGraph, changedCells);
        if (costPalette != null) {
            costPalette.applyGridChanges(newGraph, neighbours.table, changedCells);
        }
    }

    @Override
    public void clear() {
        while (touched.size() > 0) {
            times[touched.removeLast()] = POSITIVE_INFINITY;
        }
        if (dirty != null) {
            dirty.erase(times);
            dirty = null;
        }
    }

    private double[] allocateTimes(ArrayRecycler recycler) {
        double[] all = recycler.acquireDoubles(graph.size());
        Arrays.fill(all, POSITIVE_INFINITY);
        return all;
    }
}
