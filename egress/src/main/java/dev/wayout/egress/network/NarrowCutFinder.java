package dev.wayout.egress.network;

import dev.wayout.search.collections.UnionFind;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the cuts that are too narrow to count as a way out, and that nobody needs. */
final class NarrowCutFinder {
    private NarrowCutFinder() {}

    /**
     * Returns the indices of the cuts under {@code minWidth} that Kruskal's algorithm leaves out of a maximum spanning tree. With an exit
     * go the steps onto it.
     */
    static BitSet findSpareCuts(FloorGraph graph, double minWidth) {
        List<Cut> cuts = graph.getCuts();
        // A width of 0 is unknown. The cuts at an exit stand or fall with it.
        double[] widths = cuts.stream()
                .mapToDouble(cut -> cut.width() == 0
                                || (cut.to() != graph.getSink() && cut.link() == null && graph.touchesExit(cut))
                        ? Double.POSITIVE_INFINITY
                        : cut.width())
                .toArray();
        UnionFind joined = new UnionFind(graph.getSink() + 1);
        BitSet spare = new BitSet();
        IntStream.range(0, cuts.size())
                .boxed()
                .sorted(Comparator.comparingDouble(index -> -widths[index]))
                .forEachOrdered(index -> {
                    Cut cut = cuts.get(index);
                    if (widths[index] < minWidth - 1e-9 && joined.findRoot(cut.from()) == joined.findRoot(cut.to())) {
                        spare.set(index);
                        IntStream.of(cut.to() == graph.getSink() ? graph.getArcs(cut.from()) : new int[0])
                                .forEach(arc -> spare.set(arc / 2));
                    } else if (cut.link() == null || !cut.isOneWay()) {
                        joined.union(cut.from(), cut.to());
                    }
                });
        return spare;
    }
}
