package dev.wayout.egress.choice;

import dev.wayout.egress.network.FloorGraph;
import dev.wayout.model.Link;
import dev.wayout.search.collections.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;

/**
 * A {@link FloorGraph} without its dead ends, whose paths without a branch are {@link Chain}s. Its junctions are the branches, the
 * exits and the ends of links. The nodes that remain are the core.
 */
final class JunctionGraph {
    /** In metres. Two routes may share a cut between walls from this width. */
    private static final double MIN_SHARED_WIDTH = 4;

    final FloorGraph graph;

    /** For each node in a dead end, the arc towards the core; otherwise -1. */
    private final int[] coreArcs;

    private final BitSet behindNarrowCut = new BitSet();

    /** For each node of the core, the chains that start there or pass through it. */
    private final Map<Integer, List<Chain>> chains = new HashMap<>();

    private final BitSet junctions = new BitSet();

    JunctionGraph(FloorGraph graph) {
        this.graph = graph;
        coreArcs = new int[graph.getSink()];
        Arrays.fill(coreArcs, -1);
        pruneDeadEnds();
        IntStream.range(0, graph.getSink())
                .filter(node -> coreArcs[node] < 0)
                .filter(node -> !graph.isTriangle(node)
                        || streamCoreArcs(node).count() > 2
                        || streamCoreArcs(node)
                                .anyMatch(arc -> graph.getCut(arc).link() != null))
                .forEach(junctions::set);
        junctions.stream().flatMap(this::streamCoreArcs).forEach(this::addChain);
    }

    private void pruneDeadEnds() {
        int[] degrees = new int[coreArcs.length];
        Arrays.setAll(degrees, node -> graph.getArcs(node).length);
        IntList pruned = new IntList();
        for (int first = 0; first < coreArcs.length; first++) {
            for (int node = first; graph.isTriangle(node) && degrees[node] == 1; node = graph.getHead(coreArcs[node])) {
                coreArcs[node] = streamCoreArcs(node).findFirst().orElseThrow();
                degrees[node] = 0;
                degrees[graph.getHead(coreArcs[node])]--;
                pruned.add(node);
            }
        }
        while (pruned.size() > 0) {
            int node = pruned.removeLast();
            behindNarrowCut.set(node, isNarrow(coreArcs[node]) || behindNarrowCut.get(graph.getHead(coreArcs[node])));
        }
    }

    private IntStream streamCoreArcs(int node) {
        return IntStream.of(graph.getArcs(node))
                .filter(arc -> graph.getHead(arc) != graph.getSink() && coreArcs[graph.getHead(arc)] < 0);
    }

    private void addChain(int firstArc) {
        IntList path = new IntList();
        int from = graph.getTail(firstArc);
        Coordinate position = getPosition(from);
        double length = 0;
        for (int arc = firstArc; ; ) {
            path.add(arc);
            Link link = graph.getCut(arc).link();
            length += position.distance(graph.findCrossing(arc)) + (link == null ? 0 : link.length());
            position = graph.findCrossing(arc ^ 1);
            if (junctions.get(graph.getHead(arc))) {
                break;
            }
            int back = arc ^ 1;
            arc = streamCoreArcs(graph.getHead(arc))
                    .filter(next -> next != back)
                    .findFirst()
                    .orElseThrow();
        }
        int[] arcs = path.toArray();
        int to = graph.getHead(arcs[arcs.length - 1]);
        Chain chain = new Chain(
                Math.min(firstArc, arcs[arcs.length - 1]) / 2,
                from,
                to,
                arcs,
                length + position.distance(getPosition(to)),
                IntStream.of(arcs).anyMatch(this::isNarrow),
                IntStream.of(arcs).allMatch(graph::isAllowed));
        IntStream.of(arcs)
                .forEach(arc -> chains.computeIfAbsent(graph.getTail(arc), _ -> new ArrayList<>())
                        .add(chain));
    }

    private Coordinate getPosition(int node) {
        return graph.isTriangle(node)
                ? graph.getMesh().computeCentroid(node)
                : graph.getExitCut(node).span().midPoint();
    }

    /** Whether two routes may not both take {@code arc}. */
    boolean isNarrow(int arc) {
        return graph.getCut(arc).passage() != null || graph.getCut(arc).width() < MIN_SHARED_WIDTH - 1e-9;
    }

    /** Whether every route from {@code node} takes the same narrow cut to reach the core. */
    boolean isBehindNarrowCut(int node) {
        return behindNarrowCut.get(node);
    }

    /** Returns the arc from {@code node} towards the core; -1 in the core. */
    int getCoreArc(int node) {
        return coreArcs[node];
    }

    boolean isJunction(int node) {
        return junctions.get(node);
    }

    /** Returns the chains that leave a junction, or the two directions of the one through another node of the core. */
    List<Chain> getChains(int node) {
        return chains.getOrDefault(node, List.of());
    }
}
