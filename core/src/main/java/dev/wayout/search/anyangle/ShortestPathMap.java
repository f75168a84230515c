package dev.wayout.search.anyangle;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.search.anyangle.polyline.AnyAngleField;
import dev.wayout.search.anyangle.polyline.PolylineBuilder;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.LinkEdges;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A shortest path map: for each cell, the root that reaches it first. It needs 4 bytes per cell and a square root per
 * read.
 */
final class ShortestPathMap implements AnyAngleField {
    final RootPoints roots = new RootPoints();
    /** For each root at the end of a link, that link. */
    final Map<Integer, LinkEdges.LinkEdge> incomingLinks = new HashMap<>();

    private final GridGraph graph;
    private final int cols;
    /** Each root plus {@link #base}. What an earlier search wrote is below that, so nothing need be erased. */
    private final int[] owners;

    private int base = 1;

    ShortestPathMap(GridGraph graph) {
        this.graph = graph;
        this.cols = graph.cols;
        this.owners = new int[graph.size()];
    }

    /** Below 0 if no root has seen the cell. */
    int owner(int cell) {
        return owners[cell] - base;
    }

    void setOwner(int cell, int root) {
        owners[cell] = root + base;
    }

    @Override
    public double at(int row, int col) {
        int root = owner(row * cols + col);
        return root < 0
                ? POSITIVE_INFINITY
                : roots.time(roots.clock[root], roots.lengthTo(root, 2L * row + 1, 2L * col + 1));
    }

    @Override
    public double at(int cell) {
        return at(cell / cols, cell % cols);
    }

    @Override
    public LinkEdges.@Nullable LinkEdge getIncomingLink(int cell) {
        LinkEdges.LinkEdge linkEdge = incomingLinks.isEmpty() ? null : incomingLinks.get(owner(cell));
        return linkEdge != null && linkEdge.to() == cell ? linkEdge : null;
    }

    @Override
    public PolylineBuilder traceToSource(int cell) {
        PolylineBuilder builder = new PolylineBuilder(graph);
        builder.addCentre(cell, null);
        for (int root = owner(cell); root != RootPoints.NONE; root = roots.parent[root]) {
            builder.add(roots.y[root], roots.x[root], null);
            LinkEdges.LinkEdge linkEdge = incomingLinks.get(root);
            if (linkEdge != null) {
                builder.addCentre(linkEdge.from(), linkEdge.link());
            }
        }
        return builder;
    }

    @Override
    public IntUnaryOperator sources() {
        int[] forestRoots = AnyAngleField.roots(roots.count, root -> roots.parent[root]);
        return cell -> owner(cell) < 0
                ? -1
                : roots.y[forestRoots[owner(cell)]] / 2 * cols + roots.x[forestRoots[owner(cell)]] / 2;
    }

    void clear() {
        base += roots.count;
        if (base > 1 << 28) {
            Arrays.fill(owners, 0);
            base = 1;
        }
        roots.clear();
        incomingLinks.clear();
    }
}
