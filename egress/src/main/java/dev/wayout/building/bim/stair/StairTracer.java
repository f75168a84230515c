package dev.wayout.building.bim.stair;

import dev.wayout.building.bim.band.Band;
import dev.wayout.building.bim.band.BandStack;
import dev.wayout.building.bim.band.BandStack.Node;
import dev.wayout.building.bim.band.FloorPiece;
import dev.wayout.geometry.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the pieces of floor that a stair joins, and measures the way between each and the next above it. */
public final class StairTracer {
    /** The metres from a stair within which its ends lie, besides the runner's radius. */
    private static final double REACH = 0.6;

    /** The length of a path is the mean over chords of this many metres, which smooths its treads into the pitch line. */
    private static final double CHORD_LENGTH = 0.45;

    /**
     * The way between two pieces of floor.
     *
     * @param length along the pitch line, in the middle of the stair
     * @param clearWidth at its narrowest
     */
    public record Flight(
            Node from,
            FloorPiece fromPiece,
            Node to,
            FloorPiece toPiece,
            double length,
            double clearWidth,
            Vector3 middle) {}

    private record Label(int node, double cost) {}

    /** The cost of a path after one more step. */
    @FunctionalInterface
    private interface CostFunction {
        double extendPath(double cost, int from, int to);
    }

    private final StairGraph graph;
    private final int stairNodeCount;
    private final double cellSize;
    private final double minWidth;

    /** For each node, the piece of floor on which the runner can stand there; null on the stair and beside walls. */
    private final @Nullable FloorPiece[] pieces;

    private final Map<FloorPiece, List<Integer>> nodesByPiece = new LinkedHashMap<>();

    public StairTracer(
            BandStack stack, List<Node> stair, double bodyWidth, Function<Node, Optional<FloorPiece>> findPiece) {
        graph = new StairGraph(stack, stair, REACH + bodyWidth / 2);
        stairNodeCount = stair.size();
        cellSize = stack.columns.cellSize();
        minWidth = bodyWidth;
        pieces = new FloorPiece[graph.nodes.size()];
        for (int node = stairNodeCount; node < pieces.length; node++) {
            pieces[node] = findPiece.apply(graph.nodes.get(node)).orElse(null);
            if (pieces[node] != null) {
                nodesByPiece
                        .computeIfAbsent(pieces[node], _ -> new ArrayList<>())
                        .add(node);
            }
        }
    }

    /** Pieces at one height are joined once, from the first of them. */
    public List<Flight> traceFlights() {
        List<Flight> flights = new ArrayList<>();
        Set<FloorPiece> done = new HashSet<>();
        for (FloorPiece piece : nodesByPiece.size() > 1 ? nodesByPiece.keySet() : Set.<FloorPiece>of()) {
            // A step costs less where the stair is wider, so the path keeps to the middle.
            Map<FloorPiece, List<Integer>> paths = searchPaths(
                    piece,
                    (cost, from, to) -> cost + graph.computeDistance(from, to) / (graph.widths[to] * graph.widths[to]));
            Map<FloorPiece, List<Integer>> widest =
                    searchPaths(piece, (cost, _, to) -> Math.max(cost, 1 / getStairWidth(to)));
            paths.forEach((target, path) -> {
                Node from = graph.nodes.get(path.getFirst());
                Node to = graph.nodes.get(path.getLast());
                double width = widest.getOrDefault(target, path).stream()
                        .mapToDouble(this::getStairWidth)
                        .min()
                        .orElseThrow();
                if (Double.isFinite(width)
                        && (!done.contains(target) || to.getHeight() > from.getHeight() + Band.MAX_STEP)) {
                    flights.add(new Flight(
                            from,
                            piece,
                            to,
                            target,
                            measurePath(path),
                            width,
                            graph.getPoint(path.get(path.size() / 2))));
                }
            });
            done.add(piece);
        }
        return flights;
    }

    private double getStairWidth(int node) {
        return node < stairNodeCount ? graph.widths[node] : Double.POSITIVE_INFINITY;
    }

    /** Dijkstra's algorithm from all of {@code source}. It goes no lower, and no higher than the first piece above. */
    private Map<FloorPiece, List<Integer>> searchPaths(FloorPiece source, CostFunction costFunction) {
        double[] costs = new double[pieces.length];
        int[] parents = new int[pieces.length];
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        PriorityQueue<Label> queue = new PriorityQueue<>(Comparator.comparingDouble(Label::cost));
        List<Integer> starts = nodesByPiece.getOrDefault(source, List.of());
        for (int node : starts) {
            costs[node] = 0;
            parents[node] = -1;
            queue.add(new Label(node, 0));
        }
        int startHeight = graph.nodes.get(starts.getFirst()).getHeight();
        int maxHeight = Integer.MAX_VALUE;
        Map<FloorPiece, List<Integer>> paths = new LinkedHashMap<>();
        while (!queue.isEmpty()) {
            Label label = queue.poll();
            int height = graph.nodes.get(label.node).getHeight();
            FloorPiece piece = pieces[label.node];
            if (label.cost > costs[label.node] || height < startHeight - Band.MAX_STEP || height > maxHeight) {
                continue;
            }
            if (piece != null && !piece.equals(source)) {
                paths.computeIfAbsent(
                        piece,
                        _ -> Stream.iterate(label.node, node -> node >= 0, node -> parents[node])
                                .toList()
                                .reversed());
                maxHeight =
                        height > startHeight + Band.MAX_STEP ? Math.min(maxHeight, height + Band.MAX_STEP) : maxHeight;
                continue;
            }
            for (int direction = 0; direction < StairGraph.DEGREE; direction++) {
                int next = graph.getNeighbour(label.node, direction);
                double cost = next < 0 || graph.widths[next] < minWidth
                        ? Double.POSITIVE_INFINITY
                        : costFunction.extendPath(label.cost, label.node, next);
                if (next >= 0 && cost < costs[next]) {
                    costs[next] = cost;
                    parents[next] = label.node;
                    queue.add(new Label(next, cost));
                }
            }
        }
        return paths;
    }

    private double measurePath(List<Integer> path) {
        int span = (int) Math.ceil(CHORD_LENGTH / cellSize);
        return IntStream.range(1 - span, path.size() - 1)
                        .mapToDouble(start -> graph.getPoint(path.get(Math.max(start, 0)))
                                .distanceTo(graph.getPoint(path.get(Math.min(start + span, path.size() - 1)))))
                        .sum()
                / span;
    }
}
