package dev.wayout.search.anyangle.polyline;

import dev.wayout.search.collections.IntList;
import dev.wayout.search.graph.CellTimes;
import dev.wayout.search.solver.ScalarField;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** A field in which each cell knows the line that gave it its value. */
public interface AnyAngleField extends ScalarField, CellTimes {
    /** The line from a cell that has a value back to its source. */
    PolylineBuilder traceToSource(int cell);

    /** For each cell, the source at which its line ends, or -1. Making it costs up to a pass over the map. */
    IntUnaryOperator sources();

    /** For each node of a forest its root, whose parent is below 0. */
    static int[] roots(int count, IntUnaryOperator parentOf) {
        int[] roots = new int[count];
        Arrays.fill(roots, -1);
        IntList chain = new IntList();
        for (int node = 0; node < count; node++) {
            int at = node;
            while (at >= 0 && roots[at] < 0) {
                chain.add(at);
                at = parentOf.applyAsInt(at);
            }
            int root = at < 0 ? chain.get(chain.size() - 1) : roots[at];
            while (chain.size() > 0) {
                roots[chain.removeLast()] = root;
            }
        }
        return roots;
    }
}
