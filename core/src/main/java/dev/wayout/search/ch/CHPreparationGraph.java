package dev.wayout.search.ch;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The mutable undirected graph on which contraction runs. Each node's edges are in one array, to minimize cache misses.
 */
final class CHPreparationGraph {
    /** The skipped node of an edge that is not a shortcut. */
    static final int DIRECT = -1;

    /** By node: the edge count, then two longs per edge: {@code skipped << 32 | target}, and the bits of the length. */
    private final long[][] edges;

    /** Counts each undirected edge twice. */
    private long directedEdgeCount;

    private CHPreparationGraph(int size) {
        edges = new long[size][];
        Arrays.fill(edges, new long[1]);
    }

    /** Returns the graph of {@code roadmap}, or null if it has more than {@code maxEdges} edges. */
    static @Nullable CHPreparationGraph of(Roadmap roadmap, long maxEdges) {
        CHPreparationGraph graph = new CHPreparationGraph(roadmap.size());

        for (int node = 0; node < roadmap.size() && graph.directedEdgeCount <= 2 * maxEdges; node++) {
            int from = node;
            roadmap.visitEdges(from, (to, length) -> {
                if (to != from) {
                    graph.addEdge(from, to, length, DIRECT);
                }
            });
        }
        return graph.directedEdgeCount <= 2 * maxEdges ? graph : null;
    }

    int size() {
        return edges.length;
    }

    /**
     * Returns the adjacency array of {@code node} for the static accessors. It is valid until the node's edges change.
     */
    long[] edgesOf(int node) {
        return edges[node];
    }

    static int count(long[] edges) {
        return (int) edges[0];
    }

    static int end(long[] edges, int index) {
        return (int) edges[2 * index + 1];
    }

    static int skipped(long[] edges, int index) {
        return (int) (edges[2 * index + 1] >> 32);
    }

    static double length(long[] edges, int index) {
        return Double.longBitsToDouble(edges[2 * index + 2]);
    }

    /** Of two edges between the same nodes, the shorter stays. */
    void addEdge(int one, int other, double length, int skipped) {
        if (addDirectedEdge(one, other, length, skipped)) {
            addDirectedEdge(other, one, length, skipped);
        }
    }

    /** Removes the edges into {@code node}, and keeps its outgoing edges. */
    void disconnect(int node) {
        for (int i = 0; i < count(edges[node]); i++) {
            long[] neighbourEdges = edges[end(edges[node], i)];
            System.arraycopy(
                    neighbourEdges,
                    2 * count(neighbourEdges) - 1,
                    neighbourEdges,
                    2 * find(neighbourEdges, node) + 1,
                    2);
            neighbourEdges[0]--;
        }
    }

    private boolean addDirectedEdge(int from, int to, double length, int skipped) {
        long[] own = edges[from];
        int index = find(own, to);
        if (index == count(own)) {
            if (2 * index + 1 == own.length) {
                own = Arrays.copyOf(own, 2 * (index + index / 2 + 6) + 1);
                edges[from] = own;
            }
            own[0]++;
            directedEdgeCount++;
        } else if (length >= length(own, index)) {
            return false;
        }
        own[2 * index + 1] = (long) skipped << 32 | to;
        own[2 * index + 2] = Double.doubleToRawLongBits(length);
        return true;
    }

    private static int find(long[] edges, int end) {
        int index = 0;
        while (index < count(edges) && end(edges, index) != end) {
            index++;
        }
        return index;
    }
}
