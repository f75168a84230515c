package dev.wayout.egress.gate;

import dev.wayout.Survey;
import dev.wayout.egress.network.Cut;
import dev.wayout.egress.network.FloorGraph;
import dev.wayout.egress.network.Passage;
import dev.wayout.model.Cell;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.locationtech.jts.geom.Coordinate;

/** Selects the cuts of a floor that can limit its flow: every door, and the narrowings that no narrower gates nearby imply. */
final class GateSelector {
    /** In square metres. A cut is implied by the gates around this much floor beside it, or around twice the square of its width. */
    private static final double MIN_NEARBY_AREA = 3;

    private final FloorGraph graph;
    private final BitSet selected = new BitSet();

    private final Map<Integer, Double> effectiveWidths = new HashMap<>();

    private GateSelector(FloorGraph graph) {
        this.graph = graph;
    }

    /** Returns the indices of the selected cuts between triangles, other than links. Of equally narrow ones, it prefers the nearest to an exit of {@code survey}. */
    static BitSet selectCuts(FloorGraph graph, Survey survey) {
        GateSelector selector = new GateSelector(graph);
        List<Cut> cuts = graph.getCuts();
        List<Integer> narrowings = new ArrayList<>();
        for (int index = 0; index < cuts.size(); index++) {
            Passage passage = cuts.get(index).passage();
            selector.selected.set(index, passage != null && passage.type() == Passage.Type.DOOR);
            if (passage == null
                    && graph.isTriangle(cuts.get(index).to())
                    && !graph.isInDoorway(2 * index)
                    && !graph.touchesExit(cuts.get(index))) {
                narrowings.add(index);
            }
        }
        double[] distances = new double[cuts.size()];
        narrowings.forEach(index -> {
            Cell cell = graph.findOpenCell(2 * index);
            distances[index] = survey.distance(cell.row(), cell.col());
        });
        narrowings.sort(Comparator.<Integer>comparingLong(
                        index -> Math.round(cuts.get(index).width() * 1e6))
                .thenComparingDouble(index -> distances[index]));
        narrowings.forEach(index ->
                selector.selected.set(index, !selector.isImplied(2 * index) && !selector.isImplied(2 * index + 1)));
        return selector.selected;
    }

    /** Whether the floor beyond {@code arc} is small, and has gates that together pass no more than the arc does. */
    private boolean isImplied(int arc) {
        double width = graph.getCut(arc).width();
        double maxArea = Math.max(2 * width * width, MIN_NEARBY_AREA);
        double maxWidth = Math.max(width - HydraulicModel.BOUNDARY_LAYERS, 0) + 1e-6;
        double impliedWidth = 0;
        Deque<Integer> pending = new ArrayDeque<>(List.of(graph.getHead(arc)));
        Set<Integer> reached = new HashSet<>(pending);
        for (double area = 0; !pending.isEmpty(); ) {
            int triangle = pending.remove();
            area += graph.getMesh().computeArea(triangle);
            for (int next : graph.getArcs(triangle)) {
                int node = graph.getHead(next);
                if (selected.get(next / 2) || graph.getCut(next).link() != null) {
                    impliedWidth += getEffectiveWidth(next / 2);
                } else if (next / 2 != arc / 2 && reached.add(node)) {
                    if (graph.isTriangle(node)) {
                        pending.add(node);
                    } else {
                        impliedWidth += getPassageWidth(graph.getExitCut(node));
                    }
                }
            }
            if (area > maxArea || impliedWidth > maxWidth) {
                return false;
            }
        }
        // Only near the limit does it matter whether the cut is in a corridor, which is slow to find out.
        return impliedWidth <= width - HydraulicModel.CORRIDOR_BOUNDARY_LAYERS
                || impliedWidth <= getEffectiveWidth(arc / 2) + 1e-6;
    }

    private double getEffectiveWidth(int index) {
        Cut cut = graph.getCuts().get(index);
        return cut.passage() != null
                ? getPassageWidth(cut)
                : effectiveWidths.computeIfAbsent(index, _ -> computeEffectiveWidth(graph, index));
    }

    /** Returns the width of the narrowing with this index, less its boundary layers. */
    static double computeEffectiveWidth(FloorGraph graph, int index) {
        return Math.max(
                graph.getCuts().get(index).width()
                        - (isCorridor(graph, index)
                                ? HydraulicModel.CORRIDOR_BOUNDARY_LAYERS
                                : HydraulicModel.BOUNDARY_LAYERS),
                0);
    }

    /** A passage of unknown width implies nothing. */
    private static double getPassageWidth(Cut cut) {
        return cut.width() == 0 ? Double.POSITIVE_INFINITY : Math.max(cut.width() - HydraulicModel.BOUNDARY_LAYERS, 0);
    }

    /** Whether the floor keeps about the width of the cut with this index for more than the length of an opening. */
    private static boolean isCorridor(FloorGraph graph, int index) {
        Cut cut = graph.getCuts().get(index);
        double tolerance =
                0.1 * cut.width() + 1.5 * graph.getArea().grid().cellSize().orElseThrow();
        Deque<Integer> pending = new ArrayDeque<>(List.of(cut.from(), cut.to()));
        Set<Integer> reached = new HashSet<>(pending);
        List<Coordinate> middles = new ArrayList<>(List.of(cut.span().midPoint()));
        while (!pending.isEmpty()) {
            for (int arc : graph.getArcs(pending.remove())) {
                Cut next = graph.getCut(arc);
                if (next.passage() == null
                        && Math.abs(next.width() - cut.width()) <= tolerance
                        && reached.add(graph.getHead(arc))) {
                    Coordinate middle = next.span().midPoint();
                    if (middles.stream()
                            .anyMatch(other -> other.distance(middle) > HydraulicModel.MAX_OPENING_LENGTH + 1e-9)) {
                        return true;
                    }
                    middles.add(middle);
                    pending.add(graph.getHead(arc));
                }
            }
        }
        return false;
    }
}
