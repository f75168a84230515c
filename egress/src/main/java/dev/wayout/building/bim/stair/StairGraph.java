package dev.wayout.building.bim.stair;

import dev.wayout.building.bim.band.BandStack;
import dev.wayout.building.bim.band.BandStack.Node;
import dev.wayout.geometry.ColumnGrid;
import dev.wayout.geometry.Vector3;
import dev.wayout.search.collections.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The nodes of one stair and of the floor around it, with their neighbours and their distances from the nearest edge. */
final class StairGraph {
    static final int DEGREE = 8;

    /** The row and column offsets of the neighbours; the straight ones come first. */
    private static final int[][] OFFSETS = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}};

    /** The stair's nodes, then the others by their distance from it. */
    final List<Node> nodes;

    /** For each node, the width in metres of the widest disc that is centred on it. */
    final double[] widths;

    /** {@link #DEGREE} indices for each node; -1 where it has no neighbour in the graph. */
    private final IntList neighbours = new IntList();

    private final ColumnGrid columns;

    /** @param reach the metres by which the graph extends over the floor */
    StairGraph(BandStack stack, List<Node> stair, double reach) {
        columns = stack.columns;
        nodes = new ArrayList<>(stair);
        Map<Node, Integer> indices = new HashMap<>();
        stair.forEach(node -> indices.put(node, indices.size()));
        IntList edgeNodes = new IntList();
        for (int index = 0, ring = 0, ringEnd = stair.size(); index < nodes.size(); index++) {
            if (index == ringEnd) {
                ring++;
                ringEnd = nodes.size();
            }
            boolean isEdge = false;
            for (int direction = 0; direction < DEGREE; direction++) {
                Node other = stack.findNeighbour(nodes.get(index), OFFSETS[direction][0], OFFSETS[direction][1]);
                isEdge |= other == null && direction < DEGREE / 2;
                if (other != null
                        && ring * columns.cellSize() < reach
                        && indices.putIfAbsent(other, nodes.size()) == null) {
                    nodes.add(other);
                }
                neighbours.add(indices.getOrDefault(other, -1));
            }
            if (isEdge) {
                edgeNodes.add(index);
            }
        }
        widths = computeWidths(edgeNodes);
    }

    /** Returns -1 if there is none. */
    int getNeighbour(int node, int direction) {
        return neighbours.get(node * DEGREE + direction);
    }

    Vector3 getPoint(int node) {
        return columns.toPoint(nodes.get(node).cell(), nodes.get(node).getHeight());
    }

    /** The distance on the plan, in cells. */
    double computeDistance(int one, int other) {
        int rows = nodes.get(one).cell() / columns.cols() - nodes.get(other).cell() / columns.cols();
        int cols = nodes.get(one).cell() % columns.cols() - nodes.get(other).cell() % columns.cols();
        return Math.sqrt(rows * rows + cols * cols);
    }

    /** Propagates the nearest edge node, which gives Euclidean distances along the surface. */
    private double[] computeWidths(IntList queue) {
        int[] nearestEdge = new int[nodes.size()];
        double[] distances = new double[nodes.size()];
        Arrays.fill(distances, Double.POSITIVE_INFINITY);
        for (int node : queue.toArray()) {
            nearestEdge[node] = node;
            distances[node] = 0;
        }
        for (int head = 0; head < queue.size(); head++) {
            int node = queue.get(head);
            for (int direction = 0; direction < DEGREE; direction++) {
                int next = getNeighbour(node, direction);
                if (next >= 0 && computeDistance(next, nearestEdge[node]) < distances[next]) {
                    distances[next] = computeDistance(next, nearestEdge[node]);
                    nearestEdge[next] = nearestEdge[node];
                    queue.add(next);
                }
            }
        }
        // An even number of cells has no middle one, so half a cell is added to the cell itself.
        return Arrays.stream(distances)
                .map(distance -> (2 * distance + 1.5) * columns.cellSize())
                .toArray();
    }
}
