package dev.wayout.search.jps;

import static dev.wayout.search.graph.HeadingCodes.COL_STEP;
import static dev.wayout.search.graph.HeadingCodes.ROW_STEP;
import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Grid;
import dev.wayout.model.Moves;
import dev.wayout.search.ch.Roadmap;
import dev.wayout.search.collections.IntList;
import dev.wayout.search.dijkstra.CostPalette;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.GridPath;
import dev.wayout.search.graph.HeadingCodes;
import dev.wayout.search.graph.LinkEdges;
import dev.wayout.search.graph.MoveTable;
import dev.wayout.search.graph.NeighbourMasks;
import dev.wayout.search.graph.RoutePath;

/**
 * The {@link Roadmap} for moves in steps: a subgoal graph (Uras, Koenig and Hernández, 2013), under any rule. Its nodes are the
 * cells at which {@link MoveTable} has a turn that an open area has not, those beside another cost, and the ends of links.
 * Between them, a shortest route can be put in order: steps of a leading heading, which is a diagonal or, with four moves, up or
 * down, and then a straight run to one side.
 *
 * <pre>
 *   S - - - - N        From S, each row ends at a wall or a node.
 *     \ - - - -        No row need be longer than one before it that ended at a node,
 *       \ - N          since the path through that node is as short.
 *         \ -
 * </pre>
 *
 * <p>The graph must have no blocked edge and no one-way link.
 */
public final class SubgoalGraph implements Roadmap {
    private final GridGraph graph;

    private final MoveTable turns;

    private final int[] cells;

    /** For each cell its node plus 1, or 0. */
    private final int[] nodes;

    /** Open where a cell is open and no node; and the same with rows for columns. */
    private final Grid plain;

    private final Grid plainColumns;

    public SubgoalGraph(GridGraph graph) {
        Grid grid = graph.grid;
        this.graph = graph;
        turns = graph.table.getJumpTable();
        nodes = new int[graph.size()];
        graph.linkEdges.all().forEach(linkEdge -> nodes[linkEdge.from()] = 1);

        boolean[] forcesTurn = new boolean[256];
        for (int neighbourMask = 0; neighbourMask < 256; neighbourMask++) {
            for (int back = turns.legal(neighbourMask); back != 0; back &= back - 1) {
                int entered = HeadingCodes.opposite(Integer.numberOfTrailingZeros(back));
                forcesTurn[neighbourMask] |=
                        (turns.successors(entered, neighbourMask) & ~turns.successors(entered, 0xFF)) != 0;
            }
        }
        byte[] neighbours = new NeighbourMasks(graph).table;
        CostPalette terrain = new CostPalette(graph, neighbours);
        IntList found = new IntList();
        for (int cell = 0; cell < nodes.length; cell++) {
            if (nodes[cell] != 0
                    || terrain.isCostBoundary(cell)
                    || (forcesTurn[neighbours[cell] & 0xFF] && UncheckedGridAccess.isOpen(grid, cell))) {
                found.add(cell);
                nodes[cell] = found.size();
            }
        }
        cells = found.toArray();
        plain = Grid.of(
                grid.rows(), grid.cols(), (row, col) -> grid.isOpen(row, col) && nodes[row * grid.cols() + col] == 0);
        plainColumns = Grid.of(grid.cols(), grid.rows(), (col, row) -> plain.isOpen(row, col));
    }

    @Override
    public int size() {
        return cells.length;
    }

    @Override
    public void visitEdges(int node, Visitor visitor) {
        scan(cells[node], visitor);
        for (LinkEdges.LinkEdge linkEdge : graph.linkEdges.from(cells[node])) {
            visitor.visit(nodes[linkEdge.to()] - 1, linkEdge.steps());
        }
    }

    @Override
    public void visitAccessNodes(int cell, Visitor visitor) {
        if (nodes[cell] != 0) {
            visitor.visit(nodes[cell] - 1, 0);
        } else {
            scan(cell, visitor);
        }
    }

    @Override
    public double computeDirectDistance(int from, int to) {
        CanonicalPath canonicalPath = canonicalPath(from, to);
        int row = from / graph.cols;
        int col = from % graph.cols;
        for (int step = 0; step < canonicalPath.leading; step++) {
            if ((step > 0 && !plain.isOpen(row, col)) || !graph.allows(row, col, canonicalPath.lead)) {
                return POSITIVE_INFINITY;
            }
            row += ROW_STEP[canonicalPath.lead];
            col += COL_STEP[canonicalPath.lead];
        }
        boolean clear = canonicalPath.straight == 0
                || ((canonicalPath.leading == 0 || plain.isOpen(row, col))
                        && run(row, col, canonicalPath.side, canonicalPath.straight - 1) == canonicalPath.straight - 1);
        return clear
                ? (canonicalPath.leading * graph.table.length(canonicalPath.lead) + canonicalPath.straight)
                        * graph.meanCost(from, to)
                : POSITIVE_INFINITY;
    }

    @Override
    public RoutePath buildPath(int start, int[] route, int end) {
        GridPath.Builder path = new GridPath.Builder(graph, start);
        for (int index = 0, from = start; index <= route.length; index++) {
            int to = index < route.length ? cells[route[index]] : end;
            // Like the other algorithms, it takes the straight part first if it can.
            double backwards = computeDirectDistance(to, from);
            boolean straightFirst = backwards < POSITIVE_INFINITY;
            LinkEdges.LinkEdge linkEdge =
                    graph.linkEdges.findShortest(from, to, straightFirst ? backwards : computeDirectDistance(from, to));
            CanonicalPath canonicalPath = canonicalPath(from, to);
            if (linkEdge != null) {
                path.addLink(linkEdge.link(), to);
            } else if (straightFirst) {
                path.add(canonicalPath.side, canonicalPath.straight);
                path.add(canonicalPath.lead, canonicalPath.leading);
            } else {
                path.add(canonicalPath.lead, canonicalPath.leading);
                path.add(canonicalPath.side, canonicalPath.straight);
            }

            from = to;
        }
        return GridPathSmoother.smooth(path.build(), graph);
    }

    /**
     * A canonical path: {@code leading} steps of the heading {@code lead}, then {@code straight} steps of {@code side}.
     */
    private record CanonicalPath(int lead, int leading, int side, int straight) {}

    private CanonicalPath canonicalPath(int from, int to) {
        int rowDelta = to / graph.cols - from / graph.cols;
        int colDelta = to % graph.cols - from % graph.cols;
        boolean hasDiagonals = turns.moves != Moves.FOUR;
        int leading = hasDiagonals ? Math.min(Math.abs(rowDelta), Math.abs(colDelta)) : Math.abs(rowDelta);
        int leadColDelta = hasDiagonals ? Integer.signum(colDelta) : 0;
        int remainingRows = rowDelta - leading * Integer.signum(rowDelta);
        int remainingCols = colDelta - leading * leadColDelta;
        return new CanonicalPath(
                HeadingCodes.of(Integer.signum(rowDelta), leadColDelta),
                leading,
                HeadingCodes.of(Integer.signum(remainingRows), Integer.signum(remainingCols)),
                Math.abs(remainingRows + remainingCols));
    }

    private void scan(int cell, Visitor visitor) {
        int row = cell / graph.cols;
        int col = cell % graph.cols;
        int legal = graph.stepsFrom(row, col);
        int[] limits = new int[HeadingCodes.STRAIGHT];
        for (int heading = 0; heading < HeadingCodes.STRAIGHT; heading++) {
            if (sides(heading) == 0) {
                limits[heading] = scanToNode(cell, row, col, heading, Integer.MAX_VALUE / 2, 0, visitor);
            }
        }
        for (; legal != 0; legal &= legal - 1) {
            int lead = Integer.numberOfTrailingZeros(legal);
            if (sides(lead) != 0) {
                scanQuadrant(cell, lead, limits, visitor);
            }
        }
    }

    private void scanQuadrant(int cell, int lead, int[] limits, Visitor visitor) {
        int one = Integer.numberOfTrailingZeros(sides(lead));
        int other = 31 - Integer.numberOfLeadingZeros(sides(lead));
        int oneLimit = limits[one];
        int otherLimit = limits[other];
        int row = cell / graph.cols;
        int col = cell % graph.cols;
        for (int steps = 1; ; steps++) {
            row += ROW_STEP[lead];
            col += COL_STEP[lead];
            double length = steps * graph.table.length(lead);
            if (!plain.isOpen(row, col)) {
                visitNode(cell, row * graph.cols + col, length, visitor);
                return;
            }
            oneLimit = scanToNode(cell, row, col, one, oneLimit, length, visitor);
            otherLimit = scanToNode(cell, row, col, other, otherLimit, length, visitor);
            if (!graph.allows(row, col, lead)) {
                return;
            }
        }
    }

    /** Visits the node that ends a run within {@code limit} steps, if any. Returns the limit for the next run. */
    private int scanToNode(int source, int row, int col, int heading, int limit, double before, Visitor visitor) {
        int steps = run(row, col, heading, limit) + 1;
        int endRow = row + steps * ROW_STEP[heading];
        int endCol = col + steps * COL_STEP[heading];
        if (steps > limit || !graph.grid.isOpen(endRow, endCol)) {
            return limit;
        }
        visitNode(source, endRow * graph.cols + endCol, before + steps, visitor);
        return steps - 1;
    }

    /** The two cells are neighbours, or else they and all between cost the same. */
    private void visitNode(int source, int cell, double length, Visitor visitor) {
        visitor.visit(nodes[cell] - 1, length * graph.meanCost(source, cell));
    }

    /** Counts the open non-node cells straight ahead, up to {@code limit}. */
    private int run(int row, int col, int heading, int limit) {
        return ROW_STEP[heading] == 0
                ? UncheckedGridAccess.countOpenRun(plain, row, col + COL_STEP[heading], COL_STEP[heading], limit)
                : UncheckedGridAccess.countOpenRun(
                        plainColumns, col, row + ROW_STEP[heading], ROW_STEP[heading], limit);
    }

    /** The two straight headings into which a leading one may turn; none for the others. */
    private int sides(int heading) {
        return turns.successors(heading, 0xFF) & ~(1 << heading);
    }
}
