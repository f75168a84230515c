package dev.wayout.egress.gate;

import dev.wayout.Survey;
import dev.wayout.egress.network.Cut;
import dev.wayout.egress.network.FloorGraph;
import dev.wayout.mesh.NavigationMesh;
import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Link;
import dev.wayout.search.collections.UnionFind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.index.strtree.STRtree;

/** The gates and compartments of a {@link FloorGraph}. */
public final class GateNetwork {
    /** In metres. Narrowings between the same two compartments are one gate if they are this near, as on both sides of a column. */
    private static final double MAX_POOLED_DISTANCE = 4;

    public final FloorGraph graph;
    public final List<Gate> gates = new ArrayList<>();
    public final List<Compartment> compartments = new ArrayList<>();

    private final @Nullable Compartment[] compartmentByTriangle;
    private final STRtree spanIndex = new STRtree();
    private final Map<Link, Flight> flights = new HashMap<>();
    private final Map<String, List<Span>> exitSpans = new HashMap<>();
    private int lastTriangle;

    /** A line of {@code gate}, with the compartments on its left and its right. */
    record Span(Gate gate, LineSegment line, Compartment left, Compartment right) {}

    /** A link with the gates at its {@code from} and its {@code to}. Each metre of it counts as {@code cost}. */
    record Flight(Gate start, Compartment compartment, Gate end, double cost) {}

    /** Finds the gates. {@code linkFlows} has the persons a second of each link that is no stair. */
    public GateNetwork(FloorGraph graph, Survey survey, Map<Link, Double> linkFlows) {
        this.graph = graph;
        BitSet selected = GateSelector.selectCuts(graph, survey);
        compartmentByTriangle = new Compartment[graph.getMesh().getTriangleCount()];
        addCompartments(selected);
        poolCuts(selected).forEach(this::addGate);
        List<Cut> exitCuts = graph.getCuts().stream()
                .filter(cut -> cut.to() == graph.getSink())
                .toList();
        for (int index = 0; index < graph.getCuts().size(); index++) {
            Cut cut = graph.getCuts().get(index);
            Link link = cut.link();
            if (link != null) {
                addFlight(cut, link, Optional.ofNullable(linkFlows.get(link)));
            } else if (cut.to() == graph.getSink()) {
                addExit(index, exitCuts);
            }
        }
    }

    private void addCompartments(BitSet selected) {
        NavigationMesh mesh = graph.getMesh();
        UnionFind sets = new UnionFind(mesh.getTriangleCount());
        for (int index = 0; index < graph.getCuts().size(); index++) {
            Cut cut = graph.getCuts().get(index);
            if (!selected.get(index) && cut.link() == null && graph.isTriangle(cut.to())) {
                sets.union(cut.from(), cut.to());
            }
        }
        for (List<Integer> triangles : mesh.streamFloorTriangles()
                .boxed()
                .collect(Collectors.groupingBy(sets::findRoot, TreeMap::new, Collectors.toList()))
                .values()) {
            Envelope bounds = new Envelope();
            triangles.forEach(triangle -> IntStream.range(3 * triangle, 3 * triangle + 3)
                    .mapToObj(mesh::getStart)
                    .forEach(bounds::expandToInclude));
            double area = triangles.stream().mapToDouble(mesh::computeArea).sum();
            Compartment compartment = addCompartment(area, area / bounds.getDiameter());
            triangles.forEach(triangle -> compartmentByTriangle[triangle] = compartment);
        }
    }

    private Compartment addCompartment(double area, double meanWidth) {
        compartments.add(new Compartment(compartments.size(), area, meanWidth));
        return compartments.getLast();
    }

    /** Groups the cuts of each gate. A narrowing with one compartment on both sides is no gate, since people walk round it. */
    private List<List<Integer>> poolCuts(BitSet selected) {
        Map<Object, List<List<Integer>>> pools = new LinkedHashMap<>();
        selected.stream().forEach(index -> {
            Cut cut = graph.getCuts().get(index);
            Set<Compartment> sides = Set.copyOf(List.of(getCompartment(cut.from()), getCompartment(cut.to())));
            if (cut.passage() != null || sides.size() == 2) {
                List<List<Integer>> alike =
                        pools.computeIfAbsent(Objects.requireNonNullElse(cut.passage(), sides), _ -> new ArrayList<>());
                alike.stream()
                        .filter(pool -> pool.stream()
                                .anyMatch(other ->
                                        graph.getCuts().get(other).span().distance(cut.span()) <= MAX_POOLED_DISTANCE))
                        .findFirst()
                        .ifPresentOrElse(pool -> pool.add(index), () -> alike.add(new ArrayList<>(List.of(index))));
            }
        });
        return pools.values().stream().flatMap(List::stream).toList();
    }

    private void addGate(List<Integer> pool) {
        Cut first = graph.getCuts().get(pool.getFirst());
        double clearWidth = pool.stream()
                .mapToDouble(index -> graph.getCuts().get(index).width())
                .sum();
        double effectiveWidth = first.passage() != null
                ? clearWidth - HydraulicModel.BOUNDARY_LAYERS
                : pool.stream()
                        .mapToDouble(index -> GateSelector.computeEffectiveWidth(graph, index))
                        .sum();
        Gate gate = createLevelGate(2 * pool.getFirst(), clearWidth, effectiveWidth, getCompartment(first.from()));
        for (int index : pool) {
            Cut cut = graph.getCuts().get(index);
            // A taut route touches the end of the cut, so that is extended a little into the wall.
            double overlap = 0.1
                    * graph.getArea().grid().cellSize().orElseThrow()
                    / cut.span().getLength();
            LineSegment line =
                    new LineSegment(cut.span().pointAlong(-overlap), cut.span().pointAlong(1 + overlap));
            spanIndex.insert(
                    new Envelope(line.p0, line.p1),
                    new Span(gate, line, getCompartment(cut.from()), getCompartment(cut.to())));
        }
    }

    private void addExit(int index, List<Cut> exitCuts) {
        Cut cut = graph.getCuts().get(index);
        Compartment side = findCompartment(cut.span().midPoint()).orElse(compartments.getFirst());
        // Exits that adjoin, as two leaves do, have boundary layers only at the ends of their opening.
        double openingWidth = exitCuts.stream()
                .filter(other -> other.span().distance(cut.span())
                        < graph.getArea().grid().cellSize().orElseThrow() / 2)
                .mapToDouble(Cut::width)
                .sum();
        double share = cut.width() == 0 ? 1 : cut.width() / openingWidth;
        Gate gate = createLevelGate(2 * index, cut.width(), cut.width() - share * HydraulicModel.BOUNDARY_LAYERS, side);
        exitSpans.computeIfAbsent(gate.name(), _ -> new ArrayList<>()).add(new Span(gate, cut.span(), side, side));
    }

    private Gate createLevelGate(int arc, double clearWidth, double effectiveWidth, Compartment side) {
        double flow = HydraulicModel.LEVEL_FLOW * Math.max(effectiveWidth, 0);
        gates.add(new Gate(
                gates.size(),
                graph.findOpenCell(arc),
                clearWidth,
                flow,
                HydraulicModel.LEVEL_FLOW,
                side,
                graph.getCut(arc).passage()));
        return gates.getLast();
    }

    /** A link with a flow of its own but no width holds as many as a stair of that flow. */
    private void addFlight(Cut cut, Link link, Optional<Double> ownFlow) {
        double flow =
                ownFlow.orElse(HydraulicModel.STAIR_FLOW * Math.max(cut.width() - HydraulicModel.BOUNDARY_LAYERS, 0));
        double cost = ownFlow.isPresent() ? link.cost() : Math.max(link.cost(), HydraulicModel.STAIR_COST);
        double width = ownFlow.isPresent()
                ? Math.max(cut.width(), cost * flow / HydraulicModel.STAIR_FLOW + HydraulicModel.BOUNDARY_LAYERS)
                : cut.width();
        Compartment compartment = addCompartment(width * link.length(), width);
        for (Cell end : List.of(link.from(), link.to())) {
            gates.add(new Gate(
                    gates.size(),
                    end,
                    cut.width(),
                    flow,
                    ownFlow.isPresent() ? 0 : HydraulicModel.STAIR_FLOW,
                    compartment,
                    cut.passage()));
        }
        flights.put(link, new Flight(gates.get(gates.size() - 2), compartment, gates.getLast(), cost));
    }

    private Compartment getCompartment(int triangle) {
        return Objects.requireNonNull(compartmentByTriangle[triangle]);
    }

    /** Returns the compartment at {@code point}; empty in a wall. Not thread-safe. */
    public Optional<Compartment> findCompartment(Coordinate point) {
        lastTriangle = graph.getMesh().locate(point, lastTriangle);
        return Optional.ofNullable(compartmentByTriangle[lastTriangle]);
    }

    /** Returns the spans of doors and narrowings that {@code line} may cross. */
    List<Span> findSpansNear(LineSegment line) {
        List<Span> spans = new ArrayList<>();
        spanIndex.query(new Envelope(line.p0, line.p1), span -> spans.add((Span) span));
        return spans;
    }

    Flight getFlight(Link link) {
        return Objects.requireNonNull(flights.get(link));
    }

    /** Returns the gate of the piece of {@code exit} that is nearest to {@code point}. */
    Gate findExitGate(Exit exit, Coordinate point) {
        return Collections.min(
                        exitSpans.getOrDefault(exit.name(), List.of()),
                        Comparator.comparingDouble(span -> span.line.distance(point)))
                .gate;
    }
}
