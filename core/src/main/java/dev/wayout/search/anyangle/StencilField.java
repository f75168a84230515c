package dev.wayout.search.anyangle;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.model.Link;
import dev.wayout.search.anyangle.polyline.AnyAngleField;
import dev.wayout.search.anyangle.polyline.PolylineBuilder;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.LinkEdges;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;

/**
 * The times and polylines that a {@link StencilDijkstra} found, as a view of its arrays.
 *
 * @param stride the distance in {@code times} between the centres of two cells: 2 if it holds the corners too, else 1
 */
@SuppressWarnings("ArrayRecordComponent") // The arrays belong to the search, and are never compared.
record StencilField(
        GridGraph graph,
        Stencil stencil,
        double[] times,
        int stride,
        byte[] parentEdges,
        Map<Integer, LinkEdges.LinkEdge> incomingLinks)
        implements AnyAngleField {
    /** The value in {@code parentEdges} of a source, and of a node that was not reached. */
    static final byte NO_PARENT = -1;

    static final byte BY_LINK = -2;

    /** The same field in half the memory, for a search that has ended: only the search needs the times of corners. */
    StencilField dropCornerTimes() {
        double[] centreTimes = new double[graph.size()];
        Arrays.setAll(centreTimes, this::at);
        return new StencilField(graph, stencil, centreTimes, 1, parentEdges, incomingLinks);
    }

    @Override
    public double at(int row, int col) {
        return at(row * graph.cols + col);
    }

    @Override
    public double at(int cell) {
        return times[stride * cell];
    }

    @Override
    public PolylineBuilder traceToSource(int cell) {
        PolylineBuilder builder = new PolylineBuilder(graph);
        Link link = null;
        for (int node = 2 * cell; node >= 0; node = getParentNode(node)) {
            int centre = 1 - node % 2;
            builder.add(node / 2 / graph.cols * 2 + centre, node / 2 % graph.cols * 2 + centre, link);
            link = parentEdges[node] == BY_LINK ? getArrivalLink(node).link() : null;
        }
        return builder;
    }

    @Override
    public IntUnaryOperator sources() {
        int[] roots = AnyAngleField.roots(parentEdges.length, this::getParentNode);
        return cell -> at(cell) == POSITIVE_INFINITY ? -1 : roots[2 * cell] / 2;
    }

    private int getParentNode(int node) {
        return switch (parentEdges[node]) {
            case NO_PARENT -> -1;
            case BY_LINK -> 2 * getArrivalLink(node).from();
            default -> stencil.getParentNode(node, parentEdges[node]);
        };
    }

    private LinkEdges.LinkEdge getArrivalLink(int node) {
        return Objects.requireNonNull(incomingLinks.get(node / 2));
    }
}
