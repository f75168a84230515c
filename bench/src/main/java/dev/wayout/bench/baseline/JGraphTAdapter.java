package dev.wayout.bench.baseline;

import dev.wayout.bench.solver.BenchmarkQuery;
import dev.wayout.bench.solver.Solver.Result;
import dev.wayout.model.Grid;
import java.util.Arrays;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.jgrapht.traverse.BreadthFirstIterator;

/** JGraphT's breadth-first iterator, from one more vertex that is joined to the exits. */
public final class JGraphTAdapter {

    private static final int OUTSIDE = -1;

    private final Grid grid;
    private final Graph<Integer, DefaultEdge> graph = new SimpleGraph<>(DefaultEdge.class);
    private final double[] distances;

    public JGraphTAdapter(Grid grid) {
        this.grid = grid;
        distances = new double[grid.rows() * grid.cols()];
        GridEdges.forEachEdge(grid, false, (from, to, diagonal) -> {
            graph.addVertex(from);
            graph.addVertex(to);
            graph.addEdge(from, to);
        });
    }

    public Result survey(BenchmarkQuery query) {
        graph.removeVertex(OUTSIDE);
        graph.addVertex(OUTSIDE);
        query.exits().forEach(exit -> graph.addEdge(OUTSIDE, grid.index(exit.row(), exit.col())));
        Arrays.fill(distances, Double.POSITIVE_INFINITY);
        BreadthFirstIterator<Integer, DefaultEdge> search = new BreadthFirstIterator<>(graph, OUTSIDE);
        search.next();
        search.forEachRemaining(cell -> distances[cell] = search.getDepth(cell) - 1);
        return (row, col) -> distances[row * grid.cols() + col];
    }
}
