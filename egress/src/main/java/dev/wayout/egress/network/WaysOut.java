package dev.wayout.egress.network;

import dev.wayout.mesh.Segments;
import dev.wayout.search.collections.UnionFind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;

/**
 * The ways out of a room or a floor that reach an exit without coming back through it.
 *
 * @param count the most that reach different exits, counted to at least two
 * @param separation the greatest distance between the nearest edges of two that do; 0 if no two do
 * @param diagonal the longest distance in the space
 */
public record WaysOut(int count, double separation, double diagonal) {
    /** In metres. Openings that are nearer than this to each other are one. */
    private static final double MIN_SEPARATION = 0.02;

    /** In metres. So are two cuts of one passage that are nearer than this, such as a door and the exit behind it. */
    private static final double MIN_PASSAGE_SEPARATION = 1;

    /** A cut that leads to {@code node}. A stair reaches {@code radius} beyond the end of its link. */
    private record Way(
            LineSegment span, double radius, @Nullable Passage passage, int node) {
        double computeDistance(Way other) {
            return Math.max(span.distance(other.span) - radius - other.radius, 0);
        }

        boolean isSameOpening(Way other) {
            if (passage == null || !passage.equals(other.passage)) {
                return span.distance(other.span) < MIN_SEPARATION;
            }
            return passage.type() == Passage.Type.LINK || span.distance(other.span) < MIN_PASSAGE_SEPARATION;
        }
    }

    /** Analyses the space that consists of {@code triangles}. */
    public static WaysOut of(FloorGraph graph, Set<Integer> triangles) {
        List<Way> ways = triangles.stream()
                .flatMap(triangle -> IntStream.of(graph.getArcs(triangle)).boxed())
                .filter(arc -> graph.isAllowed(arc) && !triangles.contains(graph.getHead(arc)))
                .map(arc -> createWay(graph, arc))
                .distinct()
                .toList();
        UnionFind openings = new UnionFind(ways.size());
        for (int index = 0; index < ways.size(); index++) {
            for (int other = 0; other < index; other++) {
                if (ways.get(index).isSameOpening(ways.get(other))) {
                    openings.union(index, other);
                }
            }
        }
        Map<List<Way>, Set<String>> exitsByOpening = new LinkedHashMap<>();
        IntStream.range(0, ways.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        openings::findRoot, TreeMap::new, Collectors.mapping(ways::get, Collectors.toList())))
                .values()
                .forEach(opening -> exitsByOpening.put(opening, findExits(graph, opening, triangles)));
        exitsByOpening.values().removeIf(Set::isEmpty);
        long exitCount =
                exitsByOpening.values().stream().flatMap(Set::stream).distinct().count();
        List<Coordinate> corners = triangles.stream()
                .flatMap(triangle ->
                        IntStream.range(3 * triangle, 3 * triangle + 3).mapToObj(graph.getMesh()::getStart))
                .toList();
        return new WaysOut(
                (int) Math.min(exitsByOpening.size(), exitCount),
                computeSeparation(exitsByOpening),
                Segments.findLongest(corners).getLength());
    }

    /** Returns the nodes outside the space of {@code triangles} from which every way out passes through it. */
    public static Set<Integer> findDependentNodes(FloorGraph graph, Set<Integer> triangles) {
        List<Integer> arcs = triangles.stream()
                .flatMap(triangle -> IntStream.of(graph.getArcs(triangle)).boxed())
                .filter(arc -> !triangles.contains(graph.getHead(arc)))
                .toList();
        Set<Integer> dependent = new HashSet<>();
        for (int arc : arcs.size() > 1 ? arcs : List.<Integer>of()) {
            boolean[] hasExit = {!graph.isTriangle(graph.getHead(arc))};
            Set<Integer> reached = graph.floodFill(List.of(graph.getHead(arc)), next -> {
                hasExit[0] |= !graph.isTriangle(graph.getHead(next));
                return !hasExit[0] && graph.isAllowed(next) && !triangles.contains(graph.getHead(next));
            });
            dependent.addAll(hasExit[0] ? Set.of() : reached);
        }
        return dependent;
    }

    private static Way createWay(FloorGraph graph, int arc) {
        int node = graph.getHead(arc);
        Cut cut = graph.isTriangle(node) ? graph.getCut(arc) : graph.getExitCut(node);
        Coordinate crossing = graph.findCrossing(arc);
        return cut.link() == null
                ? new Way(cut.span(), 0, cut.passage(), node)
                : new Way(new LineSegment(crossing, crossing), cut.width() / 2, cut.passage(), node);
    }

    /** Searches breadth first, until it has found two exits. Nobody walks on through a door that is an exit. */
    private static Set<String> findExits(FloorGraph graph, List<Way> opening, Set<Integer> space) {
        Set<String> exits = opening.stream()
                .flatMap(way -> Stream.ofNullable(way.passage))
                .filter(passage -> passage.type() == Passage.Type.EXIT)
                .map(Passage::name)
                .collect(Collectors.toCollection(HashSet::new));
        Deque<Integer> pending = new ArrayDeque<>(
                exits.isEmpty() ? opening.stream().map(Way::node).toList() : List.of());
        Set<Integer> reached = new HashSet<>(pending);
        while (!pending.isEmpty() && exits.size() < 2) {
            for (int arc : graph.getArcs(pending.remove())) {
                int node = graph.getHead(arc);
                if (!graph.isTriangle(node)) {
                    exits.add(graph.getExitName(node));
                } else if (graph.isAllowed(arc) && !space.contains(node) && reached.add(node)) {
                    pending.add(node);
                }
            }
        }
        return exits;
    }

    private static double computeSeparation(Map<List<Way>, Set<String>> exitsByOpening) {
        double separation = 0;
        for (Map.Entry<List<Way>, Set<String>> first : exitsByOpening.entrySet()) {
            for (Map.Entry<List<Way>, Set<String>> second : exitsByOpening.entrySet()) {
                if (first.getValue().size() > 1 || !first.getValue().equals(second.getValue())) {
                    separation = Math.max(
                            separation,
                            first.getKey().stream()
                                    .flatMapToDouble(
                                            way -> second.getKey().stream().mapToDouble(way::computeDistance))
                                    .min()
                                    .orElse(0));
                }
            }
        }
        return separation;
    }
}
