package dev.wayout.bench.baseline;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import dev.wayout.bench.solver.BenchmarkQuery;
import dev.wayout.bench.solver.Solver.Result;
import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import java.util.Arrays;

/** The indexed A* of gdx-ai, with the octile heuristic and all connections built beforehand. */
public final class GdxAiAdapter implements IndexedGraph<GdxAiAdapter.Node> {

    private static final float DIAGONAL = (float) Math.sqrt(2);

    static final class Node {
        final int index;
        final int row;
        final int col;
        final Array<Connection<Node>> steps = new Array<>(8);

        Node(int index, int cols) {
            this.index = index;
            this.row = index / cols;
            this.col = index % cols;
        }
    }

    private record Step(Node getFromNode, Node getToNode, float getCost) implements Connection<Node> {}

    private final Grid grid;
    private final Node[] nodes;
    private final IndexedAStarPathFinder<Node> finder;
    private final DefaultGraphPath<Connection<Node>> path = new DefaultGraphPath<>();

    public GdxAiAdapter(Grid grid) {
        this.grid = grid;
        nodes = new Node[grid.rows() * grid.cols()];
        Arrays.setAll(nodes, index -> new Node(index, grid.cols()));
        GridEdges.forEachEdge(
                grid,
                true,
                (from, to, diagonal) ->
                        nodes[from].steps.add(new Step(nodes[from], nodes[to], diagonal ? DIAGONAL : 1)));
        finder = new IndexedAStarPathFinder<>(this);
    }

    public Result route(BenchmarkQuery query) {
        path.clear();
        finder.searchConnectionPath(node(query.start()), node(query.exits().get(0)), GdxAiAdapter::octile, path);
        double length = 0;
        for (int i = 0; i < path.getCount(); i++) {
            length += path.get(i).getCost();
        }
        return Result.of(length);
    }

    @Override
    public int getIndex(Node node) {
        return node.index;
    }

    @Override
    public int getNodeCount() {
        return nodes.length;
    }

    @Override
    public Array<Connection<Node>> getConnections(Node node) {
        return node.steps;
    }

    private Node node(Cell cell) {
        return nodes[grid.index(cell.row(), cell.col())];
    }

    private static float octile(Node from, Node to) {
        int rowDelta = Math.abs(from.row - to.row);
        int colDelta = Math.abs(from.col - to.col);
        return Math.max(rowDelta, colDelta) + (DIAGONAL - 1) * Math.min(rowDelta, colDelta);
    }
}
