package dev.wayout.egress.network;

import dev.wayout.search.collections.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A maximum flow from the nodes of a {@link FloorGraph} to its sink. It pushes a preflow in waves, from the farthest node to the
 * nearest, and labels all nodes anew after each wave (Karzanov 1974; Goldberg and Tarjan 1988). Not thread-safe.
 */
public final class FlowNetwork {
    private static final double EPSILON = 1e-11;
    private static final int SOURCE = -1;
    private static final int UNREACHED = -2;

    private final FloorGraph graph;
    private final double[] supplies;

    /** For each arc. */
    private final double[] capacities;

    /** For each arc; the opposite arc has the negative. */
    private final double[] flows;

    private final double[] excesses;

    /** The nodes that the last search reached, in order. */
    private final IntList reached = new IntList();

    /** For each node, the arc by which the last search reached it, {@link #SOURCE} or {@link #UNREACHED}. */
    private final int[] parentArcs;

    /** Some {@code nodes} whose {@code supply} exceeds the {@code capacity} of the {@code arcs} that leave them. */
    public record Bottleneck(List<Integer> nodes, List<Integer> arcs, double supply, double capacity) {}

    /** The effect of closing some cuts: the nodes that are cut off, and a bottleneck for the others. */
    public record Closure(Set<Integer> cutOffNodes, Optional<Bottleneck> bottleneck) {}

    /** Computes the flow of {@code supplies}, which has a value for each node. A capacity may be infinite. */
    public FlowNetwork(FloorGraph graph, ToDoubleFunction<Cut> capacity, double[] supplies) {
        this.graph = graph;
        this.supplies = supplies;
        capacities = new double[2 * graph.getCuts().size()];
        Arrays.setAll(capacities, arc -> graph.isAllowed(arc) ? capacity.applyAsDouble(graph.getCut(arc)) : 0);
        flows = new double[capacities.length];
        excesses = supplies.clone();
        parentArcs = new int[supplies.length];
        Arrays.fill(parentArcs, UNREACHED);
        int[] levels = new int[supplies.length];
        int[] order = new int[supplies.length];
        for (boolean hasPushed = true; hasPushed; ) {
            hasPushed = pushWave(levels, order, labelNodes(levels, order));
        }
    }

    /** Searches back from the sink. Returns the number of nodes that reach it, which {@code order} lists by level. */
    private int labelNodes(int[] levels, int[] order) {
        Arrays.fill(levels, 0);
        order[0] = graph.getSink();
        levels[order[0]] = 1;
        int count = 1;
        for (int index = 0; index < count; index++) {
            for (int arc : graph.getArcs(order[index])) {
                int node = graph.getHead(arc);
                if (levels[node] == 0 && getResidual(arc ^ 1) > EPSILON) {
                    levels[node] = levels[order[index]] + 1;
                    order[count++] = node;
                }
            }
        }
        return count;
    }

    private boolean pushWave(int[] levels, int[] order, int count) {
        boolean hasPushed = false;
        for (int index = count - 1; index > 0; index--) {
            int node = order[index];
            for (int arc : graph.getArcs(node)) {
                double amount = Math.min(excesses[node], getResidual(arc));
                if (amount > EPSILON && levels[graph.getHead(arc)] == levels[node] - 1) {
                    addFlow(arc, amount);
                    excesses[node] -= amount;
                    excesses[graph.getHead(arc)] += amount;
                    hasPushed = true;
                }
            }
        }
        return hasPushed;
    }

    /** Returns the separate parts of the minimum cut that is nearest to the supplies; none if they all reach the sink. */
    public List<Bottleneck> findBottlenecks() {
        List<Integer> overloaded = IntStream.range(0, graph.getSink())
                .filter(node -> excesses[node] > EPSILON)
                .boxed()
                .toList();
        search(overloaded, arc -> getResidual(arc) > EPSILON, _ -> false);
        BitSet remaining = new BitSet();
        streamReached().forEach(remaining::set);
        List<Bottleneck> bottlenecks = new ArrayList<>();
        for (int seed : overloaded) {
            if (remaining.get(seed)) {
                search(List.of(seed), arc -> remaining.get(graph.getHead(arc)), _ -> false);
                streamReached().forEach(remaining::clear);
                describeBottleneck(Set.of()).ifPresent(bottlenecks::add);
            }
        }
        return bottlenecks;
    }

    /**
     * Tries the flow, which must have no bottleneck, without the cuts with these indices, and then restores it. Only their own flow is
     * routed again, so the time depends on the part of the building that is affected.
     */
    public Closure tryClosing(Set<Integer> cuts) {
        Map<Integer, Double> savedFlows = new HashMap<>();
        Map<Integer, Double> surpluses = new TreeMap<>();
        BitSet closedArcs = new BitSet();
        for (int cut : cuts) {
            surpluses.merge(graph.getTail(2 * cut), flows[2 * cut], Double::sum);
            surpluses.merge(graph.getHead(2 * cut), -flows[2 * cut], Double::sum);
            closedArcs.set(2 * cut, 2 * cut + 2);
        }
        IntPredicate hasResidual = arc -> getResidual(arc) > EPSILON && !closedArcs.get(arc);
        Set<Integer> cutOff = new HashSet<>();
        Optional<Bottleneck> bottleneck = Optional.empty();
        for (int source : List.copyOf(surpluses.keySet())) {
            if (surpluses.getOrDefault(source, 0.0) > EPSILON
                    && !cutOff.contains(source)
                    && !drainSurplus(source, hasResidual, surpluses, savedFlows)) {
                Optional<Bottleneck> found = describeBottleneck(cuts);
                if (search(
                        List.of(source),
                        hasResidual.or(arc -> graph.isAllowed(arc) && !closedArcs.get(arc)),
                        arc -> graph.getHead(arc) == graph.getSink())) {
                    bottleneck = bottleneck.or(() -> found);
                } else {
                    streamReached().forEach(cutOff::add);
                }
            }
        }
        savedFlows.forEach((cut, flow) -> addFlow(2 * cut, flow - flows[2 * cut]));
        return new Closure(cutOff, bottleneck);
    }

    /** Sends the surplus of {@code source} to the sink, or to nodes with a deficit. Returns false if some of it remains. */
    private boolean drainSurplus(
            int source, IntPredicate hasResidual, Map<Integer, Double> surpluses, Map<Integer, Double> savedFlows) {
        BitSet goals = new BitSet();
        surpluses.forEach((node, surplus) -> goals.set(node, surplus < -EPSILON));
        goals.set(graph.getSink());
        // One search serves all the goals that it meets, since a lost exit may spill over into every other.
        IntPredicate drain =
                arc -> goals.get(graph.getHead(arc)) && augmentPath(source, arc, surpluses, savedFlows) <= EPSILON;
        for (double before = Double.POSITIVE_INFINITY; surpluses.getOrDefault(source, 0.0) < before; ) {
            before = surpluses.getOrDefault(source, 0.0);
            if (search(List.of(source), hasResidual, drain)) {
                return true;
            }
        }
        return false;
    }

    /** Sends what fits along the search tree and then {@code lastArc}. Returns the surplus that remains at {@code source}. */
    private double augmentPath(
            int source, int lastArc, Map<Integer, Double> surpluses, Map<Integer, Double> savedFlows) {
        int goal = graph.getHead(lastArc);
        int[] path = IntStream.iterate(lastArc, arc -> arc != SOURCE, arc -> parentArcs[graph.getTail(arc)])
                .toArray();
        double surplus = surpluses.getOrDefault(source, 0.0);
        double deficit = goal == graph.getSink() ? surplus : -surpluses.getOrDefault(goal, 0.0);
        double amount = IntStream.of(path).mapToDouble(this::getResidual).reduce(Math.min(surplus, deficit), Math::min);
        if (amount <= EPSILON) {
            return surplus;
        }
        for (int arc : path) {
            savedFlows.putIfAbsent(arc / 2, flows[arc & ~1]);
            addFlow(arc, amount);
        }
        surpluses.merge(goal, goal == graph.getSink() ? 0 : amount, Double::sum);
        surpluses.put(source, surplus - amount);
        return surplus - amount;
    }

    /** Searches breadth first, never beyond the sink. Returns true if it stopped at an arc that passes {@code isLast}. */
    private boolean search(List<Integer> sources, IntPredicate isUsable, IntPredicate isLast) {
        while (reached.size() > 0) {
            parentArcs[reached.removeLast()] = UNREACHED;
        }
        for (int source : sources) {
            parentArcs[source] = SOURCE;
            reached.add(source);
        }
        for (int index = 0; index < reached.size(); index++) {
            for (int arc : graph.getArcs(reached.get(index))) {
                int node = graph.getHead(arc);
                if (parentArcs[node] != UNREACHED || !isUsable.test(arc)) {
                    continue;
                }
                if (isLast.test(arc)) {
                    return true;
                }
                if (node != graph.getSink()) {
                    parentArcs[node] = arc;
                    reached.add(node);
                }
            }
        }
        return false;
    }

    private IntStream streamReached() {
        return IntStream.range(0, reached.size()).map(reached::get);
    }

    /** Returns the nodes of the last search, unless their excess is only a rounding error. */
    private Optional<Bottleneck> describeBottleneck(Set<Integer> closedCuts) {
        List<Integer> arcs = new ArrayList<>();
        for (int index = 0; index < reached.size(); index++) {
            for (int arc : graph.getArcs(reached.get(index))) {
                if (parentArcs[graph.getHead(arc)] == UNREACHED
                        && graph.isAllowed(arc)
                        && !closedCuts.contains(arc / 2)) {
                    arcs.add(arc);
                }
            }
        }
        double supply = streamReached().mapToDouble(node -> supplies[node]).sum();
        double capacity = arcs.stream().mapToDouble(arc -> capacities[arc]).sum();
        return supply > capacity * (1 + 1e-8)
                ? Optional.of(new Bottleneck(
                        streamReached().boxed().toList(), arcs.stream().sorted().toList(), supply, capacity))
                : Optional.empty();
    }

    private double getResidual(int arc) {
        return capacities[arc] - flows[arc];
    }

    private void addFlow(int arc, double amount) {
        flows[arc] += amount;
        flows[arc ^ 1] -= amount;
    }
}
