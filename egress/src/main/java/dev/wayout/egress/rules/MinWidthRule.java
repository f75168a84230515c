package dev.wayout.egress.rules;

import dev.wayout.egress.Finding;
import dev.wayout.egress.Measurement;
import dev.wayout.egress.Rule;
import dev.wayout.egress.network.FloorGraph;
import dev.wayout.egress.network.Zone;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.BinaryOperator;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * All floor must have a way out that is nowhere narrower than a given width. The widest ways out form a maximum spanning tree, so
 * the floor behind an edge of that tree has no wider way than that edge.
 */
final class MinWidthRule implements EgressRule {
    /** In square metres. A smaller part of a room is a nook, such as a corner, the gap beside a bed or a toilet cubicle. */
    private static final double MAX_NOOK_AREA = 3;

    /** In square metres. Less floor behind a door, a link or an exit is its threshold. */
    private static final double MAX_THRESHOLD_AREA = 0.3;

    @Override
    public List<Finding.Measured> evaluate(CheckContext context) {
        return context.getRules().has(Rule.MIN_WIDTH) ? new WidestPathTree(context).listLines() : List.of();
    }

    private static final class WidestPathTree {
        private final CheckContext context;
        private final FloorGraph graph;
        private final CutNames names;

        /** The nodes other than the sink, each after its parent. */
        private final List<Integer> order = new ArrayList<>();

        /** For each node, the arc to its parent. */
        private final int[] arcs;

        /** For each node, the occupied area of its subtree, and the zone in it that needs the greatest width. */
        private final double[] areas;

        private final @Nullable Zone[] strictestZones;

        WidestPathTree(CheckContext context) {
            this.context = context;
            graph = context.getGraph();
            names = new CutNames(context);
            arcs = new int[graph.getSink() + 1];
            areas = new double[arcs.length];
            strictestZones = new Zone[arcs.length];
            growTree();
            for (int node : order.reversed()) {
                context.getOccupancy()
                        .findZone(node)
                        .filter(zone -> getRequiredWidth(zone) > 0)
                        .ifPresent(zone -> addFloor(node, graph.getMesh().computeArea(node), zone));
                addFloor(graph.getHead(arcs[node]), areas[node], strictestZones[node]);
            }
        }

        /** Prim's algorithm, from the sink. */
        private void growTree() {
            PriorityQueue<Integer> queue = new PriorityQueue<>(Comparator.comparingDouble(arc -> -getWidth(arc)));
            BitSet reached = new BitSet();
            IntConsumer reach = node -> {
                reached.set(node);
                for (int arc : graph.getArcs(node)) {
                    if (graph.isAllowed(arc ^ 1) && !reached.get(graph.getHead(arc))) {
                        queue.add(arc ^ 1);
                    }
                }
            };
            for (reach.accept(graph.getSink()); !queue.isEmpty(); ) {
                int arc = queue.remove();
                int node = graph.getTail(arc);
                if (!reached.get(node)) {
                    arcs[node] = arc;
                    order.add(node);
                    reach.accept(node);
                }
            }
        }

        private void addFloor(int node, double area, @Nullable Zone zone) {
            areas[node] += area;
            if (!Objects.equals(zone, strictestZones[node])
                    && getRequiredWidth(zone) > getRequiredWidth(strictestZones[node])) {
                strictestZones[node] = zone;
            }
        }

        /** Returns a line for each opening that is too narrow or, if none is, for the narrowest. */
        List<Finding.Measured> listLines() {
            // For each node whose edge is too narrow, the node at which that run of narrow edges starts, and for that
            // the narrowest.
            Map<Integer, Integer> runStarts = new HashMap<>();
            Map<Integer, Integer> narrowest = new LinkedHashMap<>();
            Comparator<Integer> byMargin =
                    Comparator.comparingDouble(node -> getWidth(arcs[node]) / getRequiredWidth(strictestZones[node]));
            List<Integer> needed = order.stream().filter(this::isNeeded).toList();
            for (int node : needed) {
                if (getWidth(arcs[node]) < getRequiredWidth(strictestZones[node]) - 1e-9) {
                    names.requireWidth(arcs[node], Rule.MIN_WIDTH);
                    int parent = graph.getHead(arcs[node]);
                    int start = isPassage(node) || isPassage(parent) ? node : runStarts.getOrDefault(parent, node);
                    runStarts.put(node, start);
                    narrowest.merge(start, node, BinaryOperator.minBy(byMargin));
                }
            }
            if (narrowest.isEmpty()) {
                return needed.stream().min(byMargin).map(node -> measure(node, true, List.of())).stream()
                        .toList();
            }
            Map<Integer, List<Integer>> nodesByRun = new HashMap<>();
            for (int node : order) {
                Integer start = runStarts.computeIfAbsent(node, _ -> runStarts.get(graph.getHead(arcs[node])));
                if (start != null) {
                    nodesByRun.computeIfAbsent(start, _ -> new ArrayList<>()).add(node);
                }
            }
            return narrowest.entrySet().stream()
                    .map(run -> measure(
                            run.getValue(), false, names.listRooms(nodesByRun.getOrDefault(run.getKey(), List.of()))))
                    .toList();
        }

        private boolean isNeeded(int node) {
            Zone zone = strictestZones[node];
            boolean shutsRoom = isPassage(node) && zone != null && zone.area() < 2 * areas[node];
            return !graph.isInDoorway(arcs[node]) && areas[node] > (shutsRoom ? MAX_THRESHOLD_AREA : MAX_NOOK_AREA);
        }

        private boolean isPassage(int node) {
            return graph.getCut(arcs[node]).passage() != null;
        }

        private Finding.Measured measure(int node, boolean passed, List<String> rooms) {
            Zone zone = Objects.requireNonNull(strictestZones[node]);
            return Finding.Measured.of(new Measurement(
                    Rule.MIN_WIDTH,
                    names.describe(arcs[node]),
                    getRequiredWidth(zone),
                    getWidth(arcs[node]),
                    passed,
                    context.getRules().findClause(Rule.MIN_WIDTH, zone.use()),
                    graph.findOpenCell(arcs[node]),
                    rooms,
                    new Measurement.Opening()));
        }

        private double getWidth(int arc) {
            return graph.getCut(arc).width();
        }

        /** A room that is given no occupants needs no width. */
        private double getRequiredWidth(@Nullable Zone zone) {
            return zone == null
                            || zone.room()
                                    .flatMap(room -> room.attributes().occupants())
                                    .equals(Optional.of(0))
                    ? 0
                    : context.getRules().findValue(Rule.MIN_WIDTH, zone.use()).orElse(0.0);
        }
    }
}
