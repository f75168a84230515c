package dev.wayout.search.ch;

import dev.wayout.search.collections.IntList;
import java.util.Arrays;

/**
 * The contracted graph in compressed sparse row form. Nodes are numbered by rank: in contraction order, followed by the
 * core. A node stores its upward edges or, in the core, all its core edges.
 */
final class CHStorage {
    /** The rank by roadmap node; {@link #nodes} is the inverse. */
    final int[] ranks;

    private final int[] nodes;

    /** The lowest rank of the core. */
    final int core;

    /** Where the edges of each rank begin, and last where they end. */
    final int[] firstEdge;

    final int[] edgeTargets;
    final double[] lengths;
    private final int[] skipped;

    CHStorage(CHPreparationGraph graph, int[] order) {
        int size = graph.size();
        core = order.length;
        nodes = Arrays.copyOf(order, size);
        ranks = new int[size];
        Arrays.fill(ranks, -1);
        for (int rank = 0; rank < core; rank++) {
            ranks[nodes[rank]] = rank;
        }
        for (int node = 0, rank = core; node < size; node++) {
            if (ranks[node] < 0) {
                nodes[rank] = node;
                ranks[node] = rank++;
            }
        }
        firstEdge = new int[size + 1];
        for (int rank = 0; rank < size; rank++) {
            firstEdge[rank + 1] = firstEdge[rank] + CHPreparationGraph.count(graph.edgesOf(nodes[rank]));
        }
        edgeTargets = new int[firstEdge[size]];
        lengths = new double[edgeTargets.length];
        skipped = new int[edgeTargets.length];
        for (int rank = 0; rank < size; rank++) {
            long[] own = graph.edgesOf(nodes[rank]);
            for (int i = 0, edge = firstEdge[rank]; i < CHPreparationGraph.count(own); i++, edge++) {
                edgeTargets[edge] = ranks[CHPreparationGraph.end(own, i)];
                lengths[edge] = CHPreparationGraph.length(own, i);
                skipped[edge] = CHPreparationGraph.skipped(own, i) == CHPreparationGraph.DIRECT
                        ? CHPreparationGraph.DIRECT
                        : ranks[CHPreparationGraph.skipped(own, i)];
            }
        }
    }

    int size() {
        return ranks.length;
    }

    int getDegree(int rank) {
        return firstEdge[rank + 1] - firstEdge[rank];
    }

    /** Returns the roadmap nodes along {@code rankPath}, with all shortcuts unpacked. */
    int[] unpackShortcuts(int[] rankPath) {
        IntList all = new IntList();
        IntList stack = new IntList();
        for (int index = rankPath.length - 1; index >= 0; index--) {
            stack.add(rankPath[index]);
        }
        for (int at = -1; stack.size() > 0; ) {
            int next = stack.get(stack.size() - 1);
            int middle = at < 0 ? CHPreparationGraph.DIRECT : skipped[edge(Math.min(at, next), Math.max(at, next))];
            if (middle == CHPreparationGraph.DIRECT) {
                at = stack.removeLast();
                all.add(nodes[at]);
            } else {
                stack.add(middle);
            }
        }
        return all.toArray();
    }

    private int edge(int from, int to) {
        int edge = firstEdge[from];
        while (edgeTargets[edge] != to) {
            edge++;
        }
        return edge;
    }
}
