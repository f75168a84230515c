package dev.wayout.egress.choice;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Proposes routes from one node of the core, among which two may be a choice. All nodes of one chain get the same routes. */
final class RouteGenerator {
    /** In a hall with many exits, the widest angle may be between two that are not the nearest. */
    private static final int NEAREST_EXIT_COUNT = 8;

    /** Alternatives are sought to this many routes. */
    private static final int AVOIDED_ROUTE_COUNT = 4;

    /** A sequence of chains to {@code exit}. Its start may lie part of the way along the first. */
    record Route(List<Chain> chains, String exit) {}

    /** A junction that was reached by {@code chain}, after {@code previous}. */
    private record Label(Chain chain, @Nullable Label previous, double distance) {}

    private final JunctionGraph junctions;
    private final IntFunction<String> exitNames;
    private final int start;
    private final List<Chain> firstChains;

    /** @param exitNames names the node of an exit; those with one name count as one exit */
    RouteGenerator(JunctionGraph junctions, IntFunction<String> exitNames, int start) {
        this.junctions = junctions;
        this.exitNames = exitNames;
        this.start = start;
        firstChains = junctions.getChains(start).stream()
                .filter(chain -> chain.isAllowed() || !junctions.isJunction(start))
                .toList();
    }

    /** Returns the shortest route, and the shortest that keeps away from it. */
    List<Route> listLikeliestRoutes() {
        return search(firstChains, _ -> true, Set.of(), 1).stream()
                .flatMap(shortest -> Stream.concat(Stream.of(shortest), findAlternative(shortest)))
                .toList();
    }

    /** Returns the shortest routes in each direction and to the nearest exits, and alternatives to them. */
    List<Route> listRoutes(int exitCount) {
        List<Route> routes = Stream.concat(
                        firstChains.stream().flatMap(first -> search(List.of(first), _ -> true, Set.of(), 1).stream()),
                        search(firstChains, _ -> true, Set.of(), Math.min(exitCount, NEAREST_EXIT_COUNT)).stream())
                .distinct()
                .toList();
        return Stream.of(
                        routes.stream(),
                        routes.stream().limit(AVOIDED_ROUTE_COUNT).flatMap(this::findAlternative),
                        routes.stream().limit(1).flatMap(this::findDisjointPair))
                .flatMap(Function.identity())
                .distinct()
                .toList();
    }

    /**
     * Suurballe's method, for a shortest route that is in the way of every other. The second route may run back along it, and the two then
     * exchange their ends.
     */
    private Stream<Route> findDisjointPair(Route route) {
        Set<Chain> used = Set.copyOf(route.chains);
        return search(
                        listOtherFirsts(route),
                        chain -> !(chain.isNarrow() && used.contains(chain)),
                        Set.of(route.exit),
                        1)
                .stream()
                .flatMap(second -> {
                    List<Chain> remaining = new ArrayList<>(route.chains.subList(1, route.chains.size()));
                    for (Chain chain : second.chains.subList(1, second.chains.size())) {
                        if (!remaining.removeIf(other -> other.id() == chain.id() && other.from() == chain.to())) {
                            remaining.add(chain);
                        }
                    }
                    return Stream.of(route, second).map(each -> followChains(each.chains.getFirst(), remaining));
                });
    }

    /** Returns the route that starts with {@code first}, and removes its other chains from {@code remaining}. */
    private Route followChains(Chain first, List<Chain> remaining) {
        List<Chain> chains = new ArrayList<>(List.of(first));
        while (junctions.graph.isTriangle(chains.getLast().to())) {
            chains.add(remaining.stream()
                    .filter(chain -> chain.from() == chains.getLast().to())
                    .findFirst()
                    .orElseThrow());
            remaining.remove(chains.getLast());
        }
        return new Route(chains, exitNames.apply(chains.getLast().to()));
    }

    private List<Chain> listOtherFirsts(Route route) {
        return firstChains.stream()
                .filter(chain -> !chain.equals(route.chains.getFirst()))
                .toList();
    }

    private Stream<Route> findAlternative(Route route) {

        Set<Integer> usedChains = route.chains.stream()
                .skip(1)
                .filter(Chain::isNarrow)
                .map(Chain::id)
                .collect(Collectors.toSet());
        Set<Integer> nearJunctions = findNearJunctions(route);
        return search(
                listOtherFirsts(route),
                chain -> !usedChains.contains(chain.id()) && !nearJunctions.contains(chain.to()),
                Set.of(route.exit),
                1)
                .stream();
    }

    /** Estimates, by the lengths of chains, the junctions at which another route would be too near to {@code route}. */
    private Set<Integer> findNearJunctions(Route route) {
        Map<Integer, Double> radii = new HashMap<>();
        double walked = 0;
        Deque<Integer> pending = new ArrayDeque<>();
        for (Chain chain : route.chains) {
            walked += chain.length();
            radii.put(chain.to(), TautRoute.computeSeparation(walked));
            pending.add(chain.to());
        }
        while (!pending.isEmpty()) {
            int node = pending.remove();
            for (Chain chain : junctions.getChains(node)) {
                double radius = radii.getOrDefault(node, 0.0) - chain.length();
                if (radius > radii.getOrDefault(chain.to(), 0.0)) {
                    radii.put(chain.to(), radius);
                    pending.add(chain.to());
                }
            }
        }
        return radii.keySet();
    }

    /** Dijkstra's algorithm, to the {@code count} nearest exits that are not excluded. No route comes back through the start. */
    private List<Route> search(List<Chain> firsts, Predicate<Chain> isUsable, Set<String> excludedExits, int count) {
        PriorityQueue<Label> queue = new PriorityQueue<>(Comparator.comparingDouble(Label::distance));
        firsts.forEach(chain -> queue.add(new Label(chain, null, junctions.isJunction(start) ? chain.length() : 0)));
        Set<Integer> settled = new HashSet<>(Set.of(start));
        Set<String> foundExits = new HashSet<>(excludedExits);
        List<Route> routes = new ArrayList<>();
        while (!queue.isEmpty() && routes.size() < count) {
            Label label = queue.remove();
            int node = label.chain.to();
            if (!settled.add(node)) {
                continue;
            }
            if (!junctions.graph.isTriangle(node) && foundExits.add(exitNames.apply(node))) {
                List<Chain> chains = Stream.iterate(label, Objects::nonNull, Label::previous)
                        .map(Label::chain)
                        .toList();
                routes.add(new Route(chains.reversed(), exitNames.apply(node)));
            }
            for (Chain chain : junctions.getChains(node)) {
                if (chain.isAllowed()
                        && !settled.contains(chain.to())
                        && isUsable.test(chain)
                        && (junctions.isJunction(start)
                                || chain.id() != firstChains.getFirst().id())) {
                    queue.add(new Label(chain, label, label.distance + chain.length()));
                }
            }
        }
        return routes;
    }
}
