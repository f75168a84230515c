package dev.wayout.egress.rules;

import dev.wayout.egress.network.Cut;
import dev.wayout.egress.network.FloorGraph;
import dev.wayout.egress.network.FlowNetwork;
import dev.wayout.egress.network.Passage;
import dev.wayout.search.collections.UnionFind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.LineSegment;

/** Tries a {@link LoadCase} without each door, link and exit in turn. Not thread-safe. */
final class PassageLosses {
    /** In metres. One fire blocks two openings that are this near. */
    private static final double MAX_LEAF_GAP = 1;

    private final LoadCase load;

    /** For each passage, the indices of its cuts and of those of the passages beside it. */
    private final Map<Passage, Set<Integer>> passages = new LinkedHashMap<>();

    private final Map<Passage, Set<Integer>> cutOffNodes = new LinkedHashMap<>();

    /** The {@code nodes} that have no way out without {@code lost}, which is at {@code arc}. */
    record Isolation(Passage lost, int arc, Set<Integer> nodes) {}

    PassageLosses(LoadCase load) {
        this.load = load;
        List<Cut> cuts = load.graph().getCuts();
        List<Integer> indices = IntStream.range(0, cuts.size())
                .filter(index -> cuts.get(index).passage() != null)
                .boxed()
                .toList();
        UnionFind groups = new UnionFind(indices.size());
        Map<Passage, Integer> firsts = new HashMap<>();
        for (int number = 0; number < indices.size(); number++) {
            Cut cut = cuts.get(indices.get(number));
            int own = number;
            groups.union(number, firsts.computeIfAbsent(Objects.requireNonNull(cut.passage()), _ -> own));
            IntStream.range(0, number)
                    .filter(other -> areSideBySide(cut, cuts.get(indices.get(other))))
                    .forEach(other -> groups.union(own, other));
        }
        for (int number = 0; number < indices.size(); number++) {
            Passage first = Objects.requireNonNull(
                    cuts.get(indices.get(groups.findRoot(number))).passage());
            passages.computeIfAbsent(first, _ -> new LinkedHashSet<>()).add(indices.get(number));
        }
    }

    /** Whether two doors or exits are near each other, and join the same floor on each side, as the leaves of one entrance do. */
    private boolean areSideBySide(Cut cut, Cut other) {
        LineSegment span = cut.span();
        if (Math.abs(span.p0.x - other.span().p0.x) + Math.abs(span.p0.y - other.span().p0.y) > 20 * MAX_LEAF_GAP
                || cut.link() != null
                || other.link() != null
                || span.distance(other.span()) > MAX_LEAF_GAP) {
            return false;
        }
        return Stream.of(cut.from(), cut.to())
                .map(node -> findNearbyNodes(node, span))
                .allMatch(nodes -> nodes.contains(other.from()) || nodes.contains(other.to()));
    }

    private Set<Integer> findNearbyNodes(int start, LineSegment span) {
        FloorGraph graph = load.graph();
        return graph.floodFill(
                List.of(start),
                arc -> graph.getCut(arc).passage() == null
                        && graph.getCut(arc).span().distance(span) <= 2 * MAX_LEAF_GAP);
    }

    /** Returns the overloads of those who are not cut off. The demand must fit without a loss. */
    List<LoadCase.Overload> findOverloads() {
        List<LoadCase.Overload> overloads = new ArrayList<>();
        for (IntPredicate floor : load.floors()) {
            FlowNetwork flow = load.computeFlow(floor, 1);
            passages.forEach((passage, cuts) -> {
                FlowNetwork.Closure closure = flow.tryClosing(cuts);
                closure.bottleneck()
                        .ifPresent(bottleneck ->
                                overloads.add(LoadCase.describe(bottleneck, floor, 1, Optional.of(passage))));
                if (!closure.cutOffNodes().isEmpty()) {
                    cutOffNodes.computeIfAbsent(passage, _ -> new TreeSet<>()).addAll(closure.cutOffNodes());
                }
            });
        }
        return overloads;
    }

    /**
     * Returns the tightest cut after any loss, if its ratio of demand to capacity exceeds {@code ratio}, which is that without a loss. A loss
     * that fits one demand fits every lower one, so none is tried again when the demand is scaled down.
     */
    Optional<LoadCase.Overload> findTightest(double ratio) {
        Optional<LoadCase.Overload> tightest = Optional.empty();
        double scale = 1 / ratio;
        for (IntPredicate floor : load.floors()) {
            FlowNetwork flow = load.computeFlow(floor, scale);
            for (Map.Entry<Passage, Set<Integer>> passage : passages.entrySet()) {
                Optional<FlowNetwork.Bottleneck> found =
                        flow.tryClosing(passage.getValue()).bottleneck();
                while (found.isPresent()) {
                    tightest = Optional.of(LoadCase.describe(found.get(), floor, scale, Optional.of(passage.getKey())));
                    scale = 1 / tightest.get().ratio();
                    flow = load.computeFlow(floor, scale);
                    found = flow.tryClosing(passage.getValue()).bottleneck();
                }
            }
        }
        return tightest;
    }

    /** Returns the losses that cut occupants off, which {@link #findOverloads} finds. */
    List<Isolation> getIsolations() {
        return cutOffNodes.entrySet().stream()
                .map(loss -> new Isolation(
                        loss.getKey(),
                        2
                                * passages.getOrDefault(loss.getKey(), Set.of())
                                        .iterator()
                                        .next(),
                        loss.getValue()))
                .toList();
    }
}
