package dev.wayout.search.ch;

import dev.wayout.search.graph.RoutePath;

/**
 * An undirected graph of the points at which a shortest path may have to turn. Every shortest path is as long as a
 * direct path, or as a direct path to a node, followed by edges and another direct path. Lengths are in straight steps
 * at cost 1.
 */
public interface Roadmap {
    /** Receives a node and the length of the direct path to it. */
    @FunctionalInterface
    interface Visitor {
        void visit(int node, double length);
    }

    /** The number of nodes. */
    int size();

    /** Visits edges of a node. Each edge is reported for one of its ends at least. */
    void visitEdges(int node, Visitor visitor);

    /** Visits the nodes by which a shortest route from an open cell may begin. */
    void visitAccessNodes(int cell, Visitor visitor);

    /** The length of the path between two open cells that needs no node, or infinity. */
    double computeDirectDistance(int from, int to);

    /** The route from a cell, by some nodes, to a cell. */
    RoutePath buildPath(int start, int[] nodes, int end);
}
