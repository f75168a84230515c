package dev.wayout.search.ch;

import static dev.wayout.search.ch.CHPreparationGraph.count;
import static dev.wayout.search.ch.CHPreparationGraph.end;
import static dev.wayout.search.ch.CHPreparationGraph.length;
import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.search.collections.BucketQueue;
import dev.wayout.search.collections.IntList;
import java.util.Arrays;

/**
 * The preprocessing of a contraction hierarchy: contracts nodes in order of priority, and adds a shortcut between two
 * neighbours unless a witness search finds a path that avoids the node. Nodes that are too expensive to contract remain
 * as the core.
 */
final class NodeContractor {
    /** Above this degree, searching a node in the core is as fast as contracting it. */
    private static final int MAX_DEGREE = 32;

    /** The weight of the shortcut-to-edge quotient in the priority, in which degree and level have weight 1. */
    private static final int SHORTCUT_WEIGHT = 8;

    /** Lazy-update tolerance: a node is contracted if its recomputed priority exceeds its bucket's by at most 20%. */
    private static final double LAZY_UPDATE_TOLERANCE = 0.2;

    /** A node above {@link #MAX_DEGREE} may still lose edges, so it is requeued up to this priority. */
    private static final int MAX_PRIORITY = 256;

    /** The cost of loading an adjacency list, in edge scans. */
    private static final int FETCH_COST = 12;

    /** Sums of the same edges in another order differ by less than this factor. */
    static final double TIE_FACTOR = 1 + 1e-13;

    private final CHPreparationGraph graph;
    private final IntList order = new IntList();

    /** By node: the longest chain of contracted nodes below it. */
    private final int[] levels;

    /** The distances of the current witness search; infinite elsewhere. */
    private final double[] witnessDistances;

    private final IntList marked = new IntList();

    /** Pairs of indexes into the edges of the most recently simulated node. */
    private final IntList shortcuts = new IntList();

    /** A deterministic substitute for elapsed time. */
    private long edgeScans;

    private NodeContractor(CHPreparationGraph graph) {
        this.graph = graph;
        levels = new int[graph.size()];
        witnessDistances = new double[graph.size()];
        Arrays.fill(witnessDistances, POSITIVE_INFINITY);
    }

    /**
     * Contracts nodes until about {@code maxEdgeScans} edges were scanned, and returns them in that order. Each keeps
     * its upward edges.
     */
    static int[] contract(CHPreparationGraph graph, long maxEdgeScans) {
        NodeContractor contraction = new NodeContractor(graph);
        contraction.run(maxEdgeScans);

        return contraction.order.toArray();
    }

    /**
     * Lazy updates: a node's priority is recomputed when it is dequeued, and the node is requeued if that has
     * increased.
     */
    private void run(long maxEdgeScans) {
        BucketQueue queue = new BucketQueue();
        queue.reset(1);
        queue.startAt(0);
        for (int node = 0; node < graph.size(); node++) {
            queue.add(count(graph.edgesOf(node)), node);
        }
        for (; edgeScans < maxEdgeScans && queue.next() && queue.start(0) < MAX_PRIORITY; queue.dropCurrent()) {
            BucketQueue.Bucket bucket = queue.bucket(0);
            double threshold = queue.start(1) + queue.start(0) * LAZY_UPDATE_TOLERANCE;
            Arrays.sort(bucket.entries, 0, bucket.size);
            for (int i = 0; i < bucket.size && edgeScans < maxEdgeScans; i++) {
                int node = (int) bucket.entries[i];
                double priority = calculatePriority(node, threshold);
                if (priority < threshold) {
                    contractNode(node);
                } else {
                    queue.add(priority, node);
                }
            }
        }
    }

    /**
     * Returns the priority of {@code node}. If it is below {@code threshold}, {@link #shortcuts} holds the node's
     * shortcuts.
     */
    private double calculatePriority(int node, double threshold) {
        int degree = count(graph.edgesOf(node));
        if (degree > MAX_DEGREE || degree + levels[node] >= threshold) {
            return Math.max(degree + levels[node], threshold);
        }
        findShortcuts(node);
        return degree + levels[node] + SHORTCUT_WEIGHT * 0.5 * shortcuts.size() / Math.max(degree, 1);
    }

    private void contractNode(int node) {
        long[] own = graph.edgesOf(node);
        order.add(node);
        graph.disconnect(node);
        for (int i = 0; i < count(own); i++) {
            levels[end(own, i)] = Math.max(levels[end(own, i)], levels[node] + 1);
        }
        for (int i = 0; i < shortcuts.size(); i += 2) {
            int one = shortcuts.get(i);
            int other = shortcuts.get(i + 1);
            graph.addEdge(end(own, one), end(own, other), length(own, one) + length(own, other), node);
        }
        edgeScans += (long) (count(own) + shortcuts.size()) * (count(own) + FETCH_COST);
    }

    /** The witness search, limited to three hops. A missed witness path only adds a redundant shortcut. */
    private void findShortcuts(int node) {
        long[] own = graph.edgesOf(node);
        shortcuts.clear();
        for (int one = 0; one + 1 < count(own); one++) {
            long[] first = graph.edgesOf(end(own, one));
            relaxWitnessEdges(first, 0, node);
            double markedTo = 0;
            for (int other = one + 1; other < count(own); other++) {
                double through = (length(own, one) + length(own, other)) * TIE_FACTOR;
                if (hasWitnessPath(end(own, other), through)) {
                    continue;
                }
                boolean more = false;
                for (int i = 0; i < count(first) && through > markedTo; i++) {
                    if (length(first, i) >= markedTo && length(first, i) < through && end(first, i) != node) {
                        relaxWitnessEdges(graph.edgesOf(end(first, i)), length(first, i), node);
                        more = true;
                    }
                }
                markedTo = Math.max(markedTo, through);
                if (!more || !hasWitnessPath(end(own, other), through)) {
                    shortcuts.add(one);
                    shortcuts.add(other);
                }
            }
            while (marked.size() > 0) {
                witnessDistances[marked.removeLast()] = POSITIVE_INFINITY;
            }
        }
    }

    private void relaxWitnessEdges(long[] edges, double before, int avoided) {
        edgeScans += 2L * count(edges) + FETCH_COST;
        for (int i = 0; i < count(edges); i++) {
            int end = end(edges, i);
            if (before + length(edges, i) < witnessDistances[end] && end != avoided) {
                marked.add(end);
                witnessDistances[end] = before + length(edges, i);
            }
        }
    }

    private boolean hasWitnessPath(int node, double maxLength) {
        if (witnessDistances[node] <= maxLength) {
            return true;
        }
        long[] last = graph.edgesOf(node);
        edgeScans += count(last) / 2 + FETCH_COST;
        for (int i = 0; i < count(last); i++) {
            if (witnessDistances[end(last, i)] + length(last, i) <= maxLength) {
                return true;
            }
        }
        return false;
    }
}
