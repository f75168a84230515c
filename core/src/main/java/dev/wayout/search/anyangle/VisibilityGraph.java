package dev.wayout.search.anyangle;

import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.internal.LineOfSight;
import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Grid;
import dev.wayout.search.anyangle.polyline.Polyline;
import dev.wayout.search.anyangle.polyline.PolylineBuilder;
import dev.wayout.search.ch.Roadmap;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.LinkEdges;
import dev.wayout.search.graph.RoutePath;
import java.util.Arrays;

/**
 * The reduced visibility graph: the {@link Roadmap} for any-angle movement on uniform cost. Its nodes are the
 * {@link ConvexCorners} and the link endpoints. Its edges are the unobstructed segments that are tangent to the
 * obstacle at each corner.
 *
 * <p>The graph must have no terrain and no one-way link.
 */
public final class VisibilityGraph implements Roadmap {
    private final GridGraph graph;
    private final Grid grid;
    private final ConvexCorners corners;

    /** Where each node is, in half cells. The ends of links come last. */
    private final int[] ys;

    private final int[] xs;

    /** For each convex corner, whether its wall is to the northwest or southeast, so that lines graze it from northeast to southwest. */
    private final boolean[] rising;

    private final int[] linkEnds;

    public VisibilityGraph(GridGraph graph) {
        this.graph = graph;
        grid = graph.grid;
        corners = new ConvexCorners(grid);
        linkEnds = graph.linkEdges.all().stream()
                .mapToInt(LinkEdges.LinkEdge::from)
                .distinct()
                .sorted()
                .toArray();
        ys = new int[corners.count() + linkEnds.length];
        xs = new int[ys.length];
        rising = new boolean[corners.count()];
        for (int row = 1, node = 0; row < grid.rows(); row++) {
            for (int col = corners.next(row, 1, grid.cols());
                    col < grid.cols();
                    col = corners.next(row, col + 1, grid.cols())) {
                ys[node] = 2 * row;
                xs[node] = 2 * col;
                rising[node++] = !grid.isOpen(row, col) || !grid.isOpen(row - 1, col - 1);
            }
        }
        for (int end = 0; end < linkEnds.length; end++) {
            ys[rising.length + end] = linkEnds[end] / grid.cols() * 2 + 1;
            xs[rising.length + end] = linkEnds[end] % grid.cols() * 2 + 1;
        }
    }

    @Override
    public int size() {
        return ys.length;
    }

    /** From a corner it scans only downward and to the right; the other endpoint reports the remaining edges. */
    @Override
    public void visitEdges(int node, Visitor visitor) {
        if (node >= rising.length) {
            visitAccessNodes(linkEnds[node - rising.length], visitor);
            for (LinkEdges.LinkEdge linkEdge : graph.linkEdges.from(linkEnds[node - rising.length])) {
                visitor.visit(rising.length + Arrays.binarySearch(linkEnds, linkEdge.to()), linkEdge.steps());
            }
            return;
        }
        int row = ys[node] / 2;
        int col = xs[node] / 2;
        int next = corners.next(row, col + 1, grid.cols());
        int span = next - col;
        if (next < grid.cols()
                && (UncheckedGridAccess.countOpenRun(grid, row, col, 1, span) == span
                        || UncheckedGridAccess.countOpenRun(grid, row - 1, col, 1, span) == span)) {
            visitor.visit(node + 1, span);
        }
        double all = POSITIVE_INFINITY;
        new Sweep(ys[node], xs[node], 1, visitor).sweep(rising[node] ? -all : 0, rising[node] ? 0 : all);
    }

    @Override
    public void visitAccessNodes(int cell, Visitor visitor) {
        for (int rowDelta = -1; rowDelta <= 1; rowDelta += 2) {
            new Sweep(cell / grid.cols() * 2 + 1, cell % grid.cols() * 2 + 1, rowDelta, visitor)
                    .sweep(NEGATIVE_INFINITY, POSITIVE_INFINITY);
        }
        for (int end = 0; end < linkEnds.length; end++) {
            double length = computeDirectDistance(cell, linkEnds[end]);
            if (length < POSITIVE_INFINITY) {
                visitor.visit(rising.length + end, length);
            }
        }
    }

    @Override
    public double computeDirectDistance(int from, int to) {
        return LineOfSight.isClear(grid, from, to)
                ? EuclideanHeuristic.length(
                        to / grid.cols() - from / grid.cols(), to % grid.cols() - from % grid.cols())
                : POSITIVE_INFINITY;
    }

    @Override
    public RoutePath buildPath(int start, int[] route, int end) {
        PolylineBuilder builder = new PolylineBuilder(graph);
        builder.addCentre(start, null);
        for (int index = 0; index < route.length; index++) {
            LinkEdges.LinkEdge linkEdge = null;
            if (index > 0 && Math.min(route[index - 1], route[index]) >= rising.length) {
                int from = linkEnds[route[index - 1] - rising.length];
                int to = linkEnds[route[index] - rising.length];
                linkEdge = graph.linkEdges.findShortest(from, to, computeDirectDistance(from, to));
            }
            builder.add(ys[route[index]], xs[route[index]], linkEdge == null ? null : linkEdge.link());
        }
        builder.addCentre(end, null);
        return Polyline.of(null, builder);
    }

    /**
     * What a point sees above or below it, a row at a time. A wedge is the rays between two slopes, both included, and each run
     * of open cells lets a narrower one through. Slopes are quotients of small integers, so they compare exactly.
     */
    private final class Sweep {
        private final int y;
        private final int x;
        private final int rowDelta;
        private final Visitor visitor;

        /** The pending wedges, each as its two slopes and its distance in half cells. */
        private double[] wedges = new double[24];

        private int top;

        Sweep(int y, int x, int rowDelta, Visitor visitor) {
            this.y = y;
            this.x = x;
            this.rowDelta = rowDelta;
            this.visitor = visitor;
        }

        void sweep(double low, double high) {
            int row = y / 2;
            int col = high > 0 ? x / 2 : x / 2 - 1;
            int far = 2 - y % 2;
            int left = col + 1 - UncheckedGridAccess.countOpenRun(grid, row, col, -1, grid.cols());
            int right = col + UncheckedGridAccess.countOpenRun(grid, row, col, 1, grid.cols());
            visitWedge(Math.max(low, (2.0 * left - x) / far), Math.min(high, (2.0 * right - x) / far), far);
            while (top > 0) {
                top -= 3;
                crossRow(wedges[top], wedges[top + 1], (int) wedges[top + 2]);
            }
        }

        private void crossRow(double low, double high, int near) {
            int row = (y + rowDelta * (near + 1)) >> 1;
            int far = near + 2;
            // The range has a margin of one cell on each side; the slope test is exact.
            int col = (int) Math.max((x + Math.min(low * near, low * far)) / 2 - 1, 0);
            int end = (int) Math.min((x + Math.max(high * near, high * far)) / 2 + 2, grid.cols());
            while (col < end) {
                int run = UncheckedGridAccess.countOpenRun(grid, row, col, 1, end - col);
                if (run > 0) {
                    double left = 2.0 * col - x;
                    double right = left + 2 * run;
                    visitWedge(
                            Math.max(low, left / (left > 0 ? near : far)),
                            Math.min(high, right / (right > 0 ? far : near)),
                            far);
                }
                col += run;
                col += Long.numberOfTrailingZeros(UncheckedGridAccess.openBits(grid, row, col));
            }
        }

        /** Takes a wedge that has crossed a row. One of no width has either squeezed or grazed a convex corner, which takes over. */
        private void visitWedge(double low, double high, int far) {
            int line = (y + rowDelta * far) / 2;
            if (low >= high || line == 0 || line == grid.rows()) {
                return;
            }
            int end = (int) Math.min((x + high * far) / 2 + 2, grid.cols());
            for (int col = corners.next(line, (int) Math.max((x + low * far) / 2, 1), end);
                    col < end;
                    col = corners.next(line, col + 1, end)) {
                double colDelta = 2.0 * col - x;
                int node = corners.getCornerIndex(corners.point(2L * line, 2L * col));
                if (colDelta / far >= low
                        && colDelta / far <= high
                        && (colDelta == 0 || rising[node] == (colDelta * rowDelta < 0))) {
                    visitor.visit(node, EuclideanHeuristic.length(far, colDelta) / 2);
                }
            }
            wedges = top < wedges.length ? wedges : Arrays.copyOf(wedges, 2 * top);
            wedges[top++] = low;
            wedges[top++] = high;
            wedges[top++] = far;
        }
    }
}
