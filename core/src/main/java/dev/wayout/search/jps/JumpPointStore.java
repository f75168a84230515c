package dev.wayout.search.jps;

import dev.wayout.search.collections.CellIdMap;
import java.util.Arrays;

/** The jump points that a {@link JumpPointSearch} has generated, numbered from 0. */
final class JumpPointStore {
    final CellIdMap index = new CellIdMap();
    int[] parents = new int[64];
    /** The length of the best route so far, and a lower bound on the rest. */
    long[] costs = new long[64];

    long[] bounds = new long[64];
    /** Sets of headings: by which the best routes enter, and those of them that were expanded. */
    char[] entered = new char[64];

    char[] expanded = new char[64];

    /** The node of a cell. A new one has the highest cost and a bound below 0. */
    int of(int cell) {
        int next = index.count();
        int node = index.add(cell);
        if (node == next) {
            if (node == costs.length) {
                grow(2 * node);
            }
            costs[node] = Long.MAX_VALUE;
            bounds[node] = -1;
        }
        return node;
    }

    private void grow(int capacity) {
        parents = Arrays.copyOf(parents, capacity);
        costs = Arrays.copyOf(costs, capacity);
        bounds = Arrays.copyOf(bounds, capacity);
        entered = Arrays.copyOf(entered, capacity);
        expanded = Arrays.copyOf(expanded, capacity);
    }
}
