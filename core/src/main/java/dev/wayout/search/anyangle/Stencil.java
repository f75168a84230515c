package dev.wayout.search.anyangle;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Grid;
import dev.wayout.search.anyangle.polyline.RasterizedSegment;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.graph.GridGraph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The edge stencil of {@link StencilDijkstra} for cell centres and corners, and its successor pruning. */
final class Stencil {
    /**
     * One segment, in both directions.
     *
     * @param rows the row offset of the target node's cell
     * @param offset the difference of the node numbers
     * @param requiredCells the cells that it enters, as bits of a window around its start
     */
    record Edge(RasterizedSegment out, RasterizedSegment back, int rows, int cols, int offset, long requiredCells) {}

    /**
     * The directions of one octant, in half cells. The 8-way diagonals are added, since the safety rule treats each as
     * one step.
     */
    private static final int[][] OCTANT = {{2, 0}, {5, 1}, {3, 1}, {4, 2}, {5, 3}, {1, 1}};

    /** No edge goes further than this many cells. A window is the square within that reach, a byte for each row. */
    private static final int REACH = 3;

    private final Grid grid;
    private final Edge[][] edges = new Edge[2][];
    private final int directions;
    private final long[] successors;
    private final long eightWay;
    /** The cells that are next to neither a wall nor another cost. */
    private final CellSet regularCells;

    private final CellSet farFromWalls;
    private final CellSet linkStarts;

    Stencil(GridGraph graph) {
        grid = graph.grid;
        List<int[]> vectors = new ArrayList<>();
        for (int turn = 0; turn < 8; turn++) {
            for (int[] vector : OCTANT) {
                int[] turned = {vector[turn / 4] * (turn % 2 * 2 - 1), vector[1 - turn / 4] * (turn / 2 % 2 * 2 - 1)};
                if (vectors.stream().noneMatch(known -> Arrays.equals(known, turned))) {
                    vectors.add(turned);
                }
            }
        }
        vectors.sort(Comparator.comparingDouble(vector -> Math.atan2(vector[0], vector[1])));
        directions = vectors.size();
        vectors.addAll(List.of(new int[] {2, 2}, new int[] {2, -2}, new int[] {-2, 2}, new int[] {-2, -2}));
        successors = new long[vectors.size()];
        long steps = 0;
        for (int i = 0; i < vectors.size(); i++) {
            int[] vector = vectors.get(i);
            steps |= vector[0] % 2 == 0 && Math.max(Math.abs(vector[0]), Math.abs(vector[1])) == 2 ? 1L << i : 0;
            int same = 0;
            while (Math.atan2(vectors.get(same)[0], vectors.get(same)[1]) != Math.atan2(vector[0], vector[1])) {
                same++;
            }
            successors[i] = 1L << same | 1L << ((same + 1) % directions) | 1L << ((same + directions - 1) % directions);
        }
        eightWay = steps;
        for (int kind = 0; kind < 2; kind++) {
            boolean fromCorner = kind == 1;
            edges[kind] = vectors.stream()
                    .map(vector -> createEdge(fromCorner, vector[0], vector[1], graph.cols))
                    .toArray(Edge[]::new);
        }
        farFromWalls = erodeOpenCells(REACH);
        regularCells = erodeOpenCells(1).removeAll(findCostBorders());
        linkStarts = new CellSet(graph.grid);
        graph.linkEdges.all().forEach(linkEdge -> linkStarts.add(linkEdge.from()));
    }

    Edge[] getEdges(int node) {
        return edges[node & 1];
    }

    /** A bit for each edge, given the one that led to the node, which is below 0 if none did. */
    long getCandidateEdges(int node, int row, int col, int parentEdge) {
        long turns =
                parentEdge < 0 || !regularCells.contains(node >> 1) ? (1L << directions) - 1 : successors[parentEdge];
        long candidates = (node & 1) == 0 ? turns | eightWay : turns;
        if (!isNearWalls(node >> 1)) {
            return candidates;
        }
        long walls = ~window(row, col);
        for (long left = candidates; left != 0; left &= left - 1) {
            Edge edge = getEdges(node)[Long.numberOfTrailingZeros(left)];
            int margin = edge.out.toCorner ? 1 : 0;
            boolean inside = grid.contains(row + edge.rows, col + edge.cols)
                    && row + edge.rows >= margin
                    && col + edge.cols >= margin;
            candidates ^= inside && (edge.requiredCells & walls) == 0 ? 0 : Long.lowestOneBit(left);
        }
        return candidates;
    }

    boolean isNearWalls(int cell) {
        return !farFromWalls.contains(cell);
    }

    boolean startsLink(int cell) {
        return linkStarts.contains(cell);
    }

    /** The node from which an edge led to this one. */
    int getParentNode(int node, int parentEdge) {
        return node - edges[(node ^ edges[0][parentEdge].out.rowDelta) & 1][parentEdge].offset;
    }

    private static Edge createEdge(boolean fromCorner, int rowDelta, int colDelta, int mapCols) {
        RasterizedSegment out = new RasterizedSegment(fromCorner, rowDelta, colDelta);
        int rows = (rowDelta + (fromCorner ? 0 : 1)) >> 1;
        int cols = (colDelta + (fromCorner ? 0 : 1)) >> 1;
        int offset = 2 * (rows * mapCols + cols) + (out.toCorner ? 1 : 0) - (fromCorner ? 1 : 0);
        long requiredCells = 0;
        for (int piece = 0; piece < out.pieces && out.besideRow == out.besideCol; piece++) {
            requiredCells |= 1L << (Byte.SIZE * (out.rows[piece] + REACH) + out.cols[piece] + REACH);
        }
        return new Edge(
                out, new RasterizedSegment(out.toCorner, -rowDelta, -colDelta), rows, cols, offset, requiredCells);
    }

    private long window(int row, int col) {
        long open = 0;
        for (int rowDelta = -REACH; rowDelta <= REACH; rowDelta++) {
            open |= (UncheckedGridAccess.openBits(grid, row + rowDelta, col - REACH) & 0xFF)
                    << (Byte.SIZE * (rowDelta + REACH));
        }
        return open;
    }

    /** Returns the cells beyond the Chebyshev distance {@code reach} of every wall and of the grid's border. */
    private CellSet erodeOpenCells(int reach) {
        CellSet cells = CellSet.openOf(grid);
        for (int round = 0; round < reach; round++) {
            cells.retainAll(cells.translate(0, 1).retainAll(cells.translate(0, -1)));
            cells.retainAll(cells.translate(1, 0).retainAll(cells.translate(-1, 0)));
        }
        return cells;
    }

    /** May include extra cells at the ends of rows, which are irregular anyway. */
    private CellSet findCostBorders() {
        CellSet borders = new CellSet(grid);
        int cols = grid.cols();
        for (int offset : grid.hasTerrain() ? new int[] {1, cols - 1, cols, cols + 1} : new int[0]) {
            for (int cell = grid.rows() * cols - offset - 1; cell >= 0; cell--) {
                if (UncheckedGridAccess.costAt(grid, cell) != UncheckedGridAccess.costAt(grid, cell + offset)) {
                    borders.add(cell);
                    borders.add(cell + offset);
                }
            }
        }
        return borders;
    }
}
