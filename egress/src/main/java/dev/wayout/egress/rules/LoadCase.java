package dev.wayout.egress.rules;

import dev.wayout.egress.Rule;
import dev.wayout.egress.network.Cut;
import dev.wayout.egress.network.FloorGraph;
import dev.wayout.egress.network.FlowNetwork;
import dev.wayout.egress.network.Passage;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;

/**
 * Occupants with the width that they need, and the width that each cut gives them.
 *
 * @param demands for each node, the metres of width that its occupants need
 * @param floors the nodes of each group of occupants that is tried by itself
 */
record LoadCase(
        Rule rule,
        FloorGraph graph,
        ToDoubleFunction<Cut> capacity,
        IntToDoubleFunction demands,
        List<IntPredicate> floors) {
    /** The search for the tightest cut starts with the demand multiplied by this. */
    private static final double MAX_HEADROOM = 1e4;

    /** A bottleneck for the occupants on {@code floor}, whose demand exceeds its capacity {@code ratio} times. */
    record Overload(FlowNetwork.Bottleneck bottleneck, IntPredicate floor, double ratio, Optional<Passage> lost) {}

    /** Returns the flow of the occupants on {@code floor}, with their demand multiplied by {@code scale}. */
    FlowNetwork computeFlow(IntPredicate floor, double scale) {
        double[] supplies = new double[graph.getSink() + 1];
        Arrays.setAll(supplies, node -> floor.test(node) ? scale * demands.applyAsDouble(node) : 0);
        return new FlowNetwork(graph, capacity, supplies);
    }

    /** Returns the overloads with the demand multiplied by {@code scale}. */
    List<Overload> findOverloads(double scale) {
        return floors.stream()
                .flatMap(floor -> computeFlow(floor, scale).findBottlenecks().stream()
                        .map(bottleneck -> describe(bottleneck, floor, scale, Optional.empty())))
                .toList();
    }

    static Overload describe(
            FlowNetwork.Bottleneck bottleneck, IntPredicate floor, double scale, Optional<Passage> lost) {
        return new Overload(bottleneck, floor, bottleneck.supply() / scale / bottleneck.capacity(), lost);
    }

    /**
     * Returns the cut with the greatest ratio of demand to capacity; empty if nothing limits the flow. This is Dinkelbach's method: each round
     * scales the demand down until it just fits the tightest cut so far.
     */
    Optional<Overload> findTightest() {
        Optional<Overload> tightest = Optional.empty();
        while (true) {
            List<Overload> overloads =
                    findOverloads(tightest.map(overload -> 1 / overload.ratio).orElse(MAX_HEADROOM));
            if (overloads.isEmpty()) {
                return tightest;
            }
            tightest = overloads.stream().max(Comparator.comparingDouble(Overload::ratio));
        }
    }
}
