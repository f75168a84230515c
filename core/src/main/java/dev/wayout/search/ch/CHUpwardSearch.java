package dev.wayout.search.ch;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.search.collections.BucketQueue;
import dev.wayout.search.collections.IntList;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/**
 * One direction of a contraction hierarchy query: the upward search with stall-on-demand, optionally continued through
 * the core.
 */
final class CHUpwardSearch {

    /** Indexed by rank; infinite if not reached. */
    final double[] distances;

    /** The ranks that have a distance. */
    final IntList reached = new IntList();

    /** For each rank the one before or, at the start of a path, the complement of its cell. */
    private final int[] parents;

    /** A bit for each rank whose edges are yet to be followed. */
    private final long[] pending;

    private final CHStorage graph;
    private final BucketQueue queue = new BucketQueue();

    CHUpwardSearch(CHStorage graph) {
        this.graph = graph;
        distances = new double[graph.size()];
        Arrays.fill(distances, POSITIVE_INFINITY);
        parents = new int[graph.size()];
        pending = new long[graph.size() / 64 + 1];
    }

    /** Adds {@code rank} as a source at the distance {@code length} from {@code cell}. */
    void addSource(int cell, int rank, double length) {
        if (length < distances[rank]) {
            relax(rank, length, ~cell);
        }
    }

    /** Edges lead only upwards, so the order of the ranks serves as the queue. */
    void searchUpward() {
        int[] edgeTargets = graph.edgeTargets;
        double[] lengths = graph.lengths;
        for (int word = 0; word <= graph.core >> 6; word++) {
            while (pending[word] != 0) {
                int rank = 64 * word + Long.numberOfTrailingZeros(pending[word]);
                if (rank >= graph.core) {
                    return;
                }
                pending[word] &= pending[word] - 1;
                double distance = distances[rank];
                int last = graph.firstEdge[rank + 1];
                if (isStalled(rank, distance)) {
                    continue;
                }
                for (int edge = graph.firstEdge[rank]; edge < last; edge++) {
                    if (distance + lengths[edge] < distances[edgeTargets[edge]]) {
                        relax(edgeTargets[edge], distance + lengths[edge], rank);
                    }
                }
            }
        }
    }

    /**
     * Stall-on-demand: returns true if a higher-ranked neighbour reaches {@code rank} in less than {@code distance}.
     */
    private boolean isStalled(int rank, double distance) {
        for (int edge = graph.firstEdge[rank], last = graph.firstEdge[rank + 1]; edge < last; edge++) {
            if (distances[graph.edgeTargets[edge]] + graph.lengths[edge] < distance) {
                return true;
            }
        }
        return false;
    }

    /**
     * Continues through the core with A* until it meets {@code other}.
     *
     * @param heuristic a lower bound on the distance from each core rank to the source of {@code other}
     * @param upperBound the length of the best known path
     * @param width the bucket width of the queue
     */
    void searchCore(CHUpwardSearch other, IntToDoubleFunction heuristic, double upperBound, double width) {
        int[] edgeTargets = graph.edgeTargets;
        double[] lengths = graph.lengths;
        double best = upperBound;
        int[] entrances = getCoreEntries();
        double[] bounds = new double[entrances.length];
        Arrays.setAll(bounds, i -> distances[entrances[i]] + heuristic.applyAsDouble(entrances[i]));
        queue.reset(width);
        queue.startAt(Arrays.stream(bounds).min().orElse(0));
        for (int i = 0; i < entrances.length; i++) {
            queue.add(bounds[i], entrances[i]);
        }

        for (; queue.next() && queue.start(0) < best; queue.dropCurrent()) {
            BucketQueue.Bucket now = queue.bucket(0);
            for (int i = 0; i < now.size; i++) {
                int rank = (int) now.entries[i];
                if ((pending[rank >> 6] >>> rank & 1) == 0) {
                    continue;
                }
                pending[rank >> 6] ^= 1L << rank;
                double distance = distances[rank];
                best = Math.min(best, distance + other.distances[rank]);
                for (int edge = graph.firstEdge[rank], last = graph.firstEdge[rank + 1]; edge < last; edge++) {
                    double newDistance = distance + lengths[edge];
                    if (newDistance * NodeContractor.TIE_FACTOR < distances[edgeTargets[edge]]) {
                        relax(edgeTargets[edge], newDistance, rank);
                        queue.add(newDistance + heuristic.applyAsDouble(edgeTargets[edge]), edgeTargets[edge]);
                    }
                }
            }
        }
    }

    /** The ranks of the core that have a distance. */
    int[] getCoreEntries() {
        IntList ranks = new IntList();
        for (int i = 0; i < reached.size(); i++) {
            if (reached.get(i) >= graph.core) {
                ranks.add(reached.get(i));
            }
        }
        return ranks.toArray();
    }

    /** Appends the ranks from {@code from} back to its source, and returns the source's cell. */
    int traceToSource(int from, IntList ranks) {
        int rank = from;
        for (; rank >= 0; rank = parents[rank]) {
            ranks.add(rank);
        }
        return ~rank;
    }

    void clear() {
        while (reached.size() > 0) {
            int rank = reached.removeLast();
            distances[rank] = POSITIVE_INFINITY;
            pending[rank >> 6] = 0;
        }
    }

    private void relax(int rank, double distance, int parent) {
        if (distances[rank] == POSITIVE_INFINITY) {
            reached.add(rank);
        }
        distances[rank] = distance;
        parents[rank] = parent;
        pending[rank >> 6] |= 1L << rank;
    }
}
