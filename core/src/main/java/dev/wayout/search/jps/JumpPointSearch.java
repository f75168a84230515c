package dev.wayout.search.jps;

import static dev.wayout.search.graph.HeadingCodes.COL_STEP;
import static dev.wayout.search.graph.HeadingCodes.ROW_STEP;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Corners;
import dev.wayout.search.algorithm.Landmarks;
import dev.wayout.search.collections.BucketQueue;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.GridPath;
import dev.wayout.search.graph.HeadingCodes;
import dev.wayout.search.graph.MoveTable;
import dev.wayout.search.graph.NeighbourMasks;
import dev.wayout.search.graph.SearchStatePool;
import org.jspecify.annotations.Nullable;

/**
 * Jump point search (Harabor and Grastien, 2011 and 2014) for diagonal movement on uniform cost: A* over the cells at
 * which a shortest path may turn. A jump is a diagonal followed by a straight run in a {@link BlockJumpScanner}.
 *
 * <p>It searches from all goals towards the start, so the heuristic has one target. Costs are fixed-point, so ties are
 * exact, and a node expands the successors of every tied heading.
 */
public final class JumpPointSearch {

    /**
     * The reusable state. The search object is not pooled, to avoid false sharing: the garbage collector could move its
     * frequently written fields next to tables that other threads read.
     */
    static final class State implements SearchStatePool.SearchState {
        private final BlockJumpScanner rows;
        private final BlockJumpScanner columns;
        private final JumpPointStore nodes = new JumpPointStore();
        private final BucketQueue queue = new BucketQueue();

        State(GridGraph graph) {
            rows = BlockJumpScanner.ofRows(graph.grid, graph.table.corners);
            columns = BlockJumpScanner.ofColumns(graph.grid, graph.table.corners);
        }

        @Override
        public void applyGridChanges(GridGraph now, int[] changedCells) {
            for (int cell : changedCells) {
                rows.set(cell / now.cols, cell % now.cols, UncheckedGridAccess.isOpen(now.grid, cell));
                columns.set(cell % now.cols, cell / now.cols, UncheckedGridAccess.isOpen(now.grid, cell));
            }
        }

        @Override
        public void clear() {
            nodes.index.clear();
        }
    }

    /** The cost of a straight step. The longest route on the largest map still fits a long. */
    static final long STRAIGHT = 1L << 31;

    private static final double BUCKET_WIDTH = STRAIGHT * 0.5;

    /** A diagonal jump creates a node after this many steps, which bounds the work on useless diagonals. */
    private static final int MAX_DIAGONAL_STEPS = 16;

    private final GridGraph graph;

    private final MoveTable turns;

    private final long diagonal;
    private final BlockJumpScanner rows;
    private final BlockJumpScanner columns;
    private final @Nullable Landmarks landmarks;
    private final JumpPointStore nodes;
    private final BucketQueue queue;

    private int targetRow;
    private int targetCol;
    private int target;
    private int parent;
    /** No straight run from the parent is longer, so that a short search on a huge open map stays short. */
    private int maxJumpSteps;

    JumpPointSearch(GridGraph graph, @Nullable Landmarks landmarks, State state) {
        this.graph = graph;
        this.turns = graph.table.getJumpTable();
        this.diagonal = Math.round(graph.table.length(HeadingCodes.STRAIGHT) * STRAIGHT);
        this.rows = state.rows;
        this.columns = state.columns;
        this.landmarks = landmarks;
        this.nodes = state.nodes;
        this.queue = state.queue;
    }

    /** A shortest route from the start to the nearest goal, or null if there is none. */
    @Nullable
    GridPath findPath(int start, int[] goals) {
        targetRow = start / graph.cols;
        targetCol = start % graph.cols;
        target = nodes.of(start);
        parent = -1;
        queue.reset(BUCKET_WIDTH);
        for (int goal : goals) {
            relax(goal / graph.cols, goal % graph.cols, 0, HeadingCodes.NONE);
        }
        for (; queue.next() && queue.start(-1) <= nodes.costs[target]; queue.dropCurrent()) {
            // LIFO order breaks ties in favour of the deepest node.
            for (BucketQueue.Bucket now = queue.bucket(0); now.size > 0; ) {
                expand((int) now.entries[--now.size]);
            }
        }
        return nodes.costs[target] == Long.MAX_VALUE ? null : extractPath(start);
    }

    private void expand(int node) {
        int pending = nodes.entered[node] & ~nodes.expanded[node];
        if (pending == 0 || node == target || nodes.costs[node] + nodes.bounds[node] >= nodes.costs[target]) {
            return;
        }
        nodes.expanded[node] = nodes.entered[node];
        int row = nodes.index.cell(node) / graph.cols;
        int col = nodes.index.cell(node) - row * graph.cols;
        int neighbourMask = NeighbourMasks.of(graph.grid, row, col);
        int steps = 0;
        for (; pending != 0; pending &= pending - 1) {
            steps |= turns.successors(Integer.numberOfTrailingZeros(pending), neighbourMask);
        }
        long cost = nodes.costs[node];
        parent = node;
        maxJumpSteps = (int) Math.min((cost + computeOpenCost(row, col)) / STRAIGHT + 8, 1 << 30);
        for (; steps != 0; steps &= steps - 1) {
            int heading = Integer.numberOfTrailingZeros(steps);
            if (HeadingCodes.isDiagonal(heading)) {
                jumpDiagonally(row, col, heading, cost);
            } else if (ROW_STEP[heading] == 0) {
                jumpAlongRow(row, col, COL_STEP[heading], cost);
            } else {
                jumpAlongColumn(row, col, ROW_STEP[heading], cost);
            }
        }
    }

    private void jumpDiagonally(int fromRow, int fromCol, int heading, long fromCost) {
        int rowDelta = ROW_STEP[heading];
        int colDelta = COL_STEP[heading];
        for (int steps = 1; ; steps++) {
            int row = fromRow + steps * rowDelta;
            int col = fromCol + steps * colDelta;
            long cost = fromCost + steps * diagonal;
            boolean cutsACorner = turns.corners != Corners.AVOID
                    && !(rows.isOpen(row - rowDelta, col) && rows.isOpen(row, col - colDelta));
            if (steps == MAX_DIAGONAL_STEPS || (row == targetRow && col == targetCol) || cutsACorner) {
                relax(row, col, cost, heading);
                return;
            }
            boolean besideOpen = jumpAlongRow(row, col, colDelta, cost);
            boolean belowOpen = jumpAlongColumn(row, col, rowDelta, cost);
            if (!turns.allowsDiagonal(besideOpen, belowOpen) || !rows.isOpen(row + rowDelta, col + colDelta)) {
                return;
            }
        }
    }

    /** Jumps to the next jump point or the target. Returns whether the first step was open. */
    private boolean jumpAlongRow(int row, int col, int colDelta, long cost) {
        int steps = rows.scan(row, col, colDelta, limit(row == targetRow, (targetCol - col) * colDelta));
        if (steps > 0) {
            relax(row, col + steps * colDelta, cost + steps * STRAIGHT, HeadingCodes.of(0, colDelta));
        }
        return steps != -1;
    }

    private boolean jumpAlongColumn(int row, int col, int rowDelta, long cost) {
        int steps = columns.scan(col, row, rowDelta, limit(col == targetCol, (targetRow - row) * rowDelta));
        if (steps > 0) {
            relax(row + steps * rowDelta, col, cost + steps * STRAIGHT, HeadingCodes.of(rowDelta, 0));
        }
        return steps != -1;
    }

    private int limit(boolean inLineWithTarget, int stepsToTarget) {

        return inLineWithTarget && stepsToTarget > 0 ? stepsToTarget : maxJumpSteps;
    }

    private void relax(int row, int col, long cost, int heading) {
        int cell = row * graph.cols + col;
        int node = nodes.of(cell);
        if (cost > nodes.costs[node]) {
            return;
        }
        if (cost < nodes.costs[node]) {
            nodes.costs[node] = cost;
            nodes.parents[node] = parent;
            nodes.entered[node] = 0;
            nodes.expanded[node] = 0;
        }
        if ((nodes.entered[node] >> heading & 1) == 0) {
            nodes.entered[node] |= (char) (1 << heading);
            if (nodes.bounds[node] < 0) {
                long byLandmarks = landmarks == null
                        ? 0
                        : (long) (landmarks.getLowerBound(cell, nodes.index.cell(target)) * STRAIGHT);
                nodes.bounds[node] = Math.max(computeOpenCost(row, col), byLandmarks);
            }
            if (parent < 0) {
                queue.addSource((double) nodes.bounds[node], node);
            } else {
                queue.add((double) (cost + nodes.bounds[node]), node);
            }
        }
    }

    /** The cost from a cell to the target if there were no walls. */
    private long computeOpenCost(int row, int col) {
        int rowDelta = Math.abs(row - targetRow);
        int colDelta = Math.abs(col - targetCol);
        return Math.max(rowDelta, colDelta) * STRAIGHT + Math.min(rowDelta, colDelta) * (diagonal - STRAIGHT);
    }

    /** Walked from the target, each jump is its straight run and then its diagonal. */
    private GridPath extractPath(int start) {
        GridPath.Builder path = new GridPath.Builder(graph, start);
        for (int node = target; nodes.parents[node] >= 0; node = nodes.parents[node]) {
            int from = nodes.index.cell(node);
            int to = nodes.index.cell(nodes.parents[node]);
            int rowDelta = to / graph.cols - from / graph.cols;
            int colDelta = to % graph.cols - from % graph.cols;
            int diagonalSteps = Math.min(Math.abs(rowDelta), Math.abs(colDelta));
            int remainingRows = rowDelta - diagonalSteps * Integer.signum(rowDelta);
            int remainingCols = colDelta - diagonalSteps * Integer.signum(colDelta);
            path.add(
                    HeadingCodes.of(Integer.signum(remainingRows), Integer.signum(remainingCols)),
                    Math.abs(remainingRows + remainingCols));
            path.add(HeadingCodes.of(Integer.signum(rowDelta), Integer.signum(colDelta)), diagonalSteps);
        }
        return GridPathSmoother.smooth(path.build(), graph);
    }
}
