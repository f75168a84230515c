package dev.wayout.search.anyangle.polyline;

import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Grid;
import dev.wayout.search.graph.CellTimes;
import dev.wayout.search.graph.HeadingCodes;
import dev.wayout.search.graph.SafetyConstraint;
import dev.wayout.search.graph.Tolerance;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates the cost, legality and safety of a {@link RasterizedSegment} at a position on the grid. Reusable, and not
 * thread-safe.
 */
public final class SegmentEvaluator {
    private final Grid grid;
    private final @Nullable CellTimes priority;
    private RasterizedSegment segment = new RasterizedSegment(false, 2, 0);
    private int startRow;
    private int startCol;
    private int[] cells = new int[8];
    /** The cost at which each piece begins, and last that of the whole. */
    private double[] costs = new double[9];

    /**
     * A segment between two cells of equal cost uses the one with the higher {@code priority}, such as the hazard time.
     */
    public SegmentEvaluator(Grid grid, @Nullable CellTimes priority) {
        this.grid = grid;
        this.priority = priority;
    }

    /**
     * Evaluates a segment that stays off the map's border, from a cell's centre or top left corner. Between two cells it goes in the cheaper.
     *
     * @return its length in cells, each part at the cost of its cell
     */
    public double evaluate(RasterizedSegment newSegment, int row, int col) {
        segment = newSegment;
        startRow = row;
        startCol = col;
        if (cells.length < segment.pieces) {
            cells = new int[segment.pieces];
            costs = new double[segment.pieces + 1];
        }
        boolean between = segment.besideRow != segment.besideCol;
        boolean isUniformCost = true;
        for (int piece = 0; piece < segment.pieces; piece++) {
            int atRow = row + segment.rows[piece];
            int atCol = col + segment.cols[piece];
            if (between && prefersBeside(atRow, atCol)) {
                atRow += segment.besideRow;
                atCol += segment.besideCol;
            }
            cells[piece] = atRow * grid.cols() + atCol;
            double cost = UncheckedGridAccess.costAt(grid, cells[piece]);
            costs[piece + 1] = costs[piece] + (segment.starts[piece + 1] - segment.starts[piece]) * cost;
            isUniformCost &= cost == 1;
        }
        // So that at cost 1 the cost is the length to the last digit.
        return isUniformCost ? segment.length : costs[segment.pieces];
    }

    /** Whether walls allow it. */
    public boolean isLegal() {
        for (int piece = 0; piece < segment.pieces; piece++) {
            if (!UncheckedGridAccess.isOpen(grid, cells[piece])
                    || (piece > 0
                            && segment.mayTurnDiagonally(piece)
                            && passesBetweenWalls(cells[piece - 1], cells[piece]))) {
                return false;
            }
        }
        return !(segment.toCorner && isPinch(endRow(), endCol()))
                && !(segment.fromCorner && isPinch(startRow, startCol));
    }

    public int cell(int piece) {
        return cells[piece];
    }

    /** The cost as far as the point at which the runner counts as being on a piece's cell. */
    double getCostTo(int piece) {
        int holder = segment.projectionPieces[piece];
        return costs[holder]
                + (segment.projections[piece] - segment.starts[holder])
                        * UncheckedGridAccess.costAt(grid, cells[holder]);
    }

    /**
     * The time before which a runner must begin it. At a corner where it ends, no two cells that are walls or unsafe may meet, so that
     * whatever comes next obeys the rule for diagonals.
     */
    public double computeLatestStart(SafetyConstraint safety, double timePerCell) {
        double latest = POSITIVE_INFINITY;
        double before = 0;
        for (int piece = 0; piece < segment.pieces; piece++) {
            double time = getCostTo(piece) * timePerCell;
            double latestForPiece = safety.getHazardTime(cells[piece]) - time;
            if (piece > 0 && segment.mayTurnDiagonally(piece)) {
                latestForPiece = Math.min(
                        latestForPiece,
                        safety.getDiagonalHazardTime(cells[piece], heading(grid, cells[piece - 1], cells[piece]))
                                - before);
            }
            latest = latestForPiece < latest ? latestForPiece : latest;
            before = time;
        }
        return segment.toCorner
                ? Math.min(
                        latest,
                        getCornerHazardTime(safety, endRow() * grid.cols() + endCol())
                                - costs[segment.pieces] * timePerCell)
                : latest;
    }

    /** When the top left corner of a cell becomes a gap between two cells that are each a wall or unsafe. */
    public double getCornerHazardTime(SafetyConstraint safety, int cell) {
        int above = cell - grid.cols();
        return Math.min(
                Math.max(getHazardTime(safety, cell), getHazardTime(safety, above - 1)),
                Math.max(getHazardTime(safety, above), getHazardTime(safety, cell - 1)));
    }

    private double getHazardTime(SafetyConstraint safety, int cell) {
        return UncheckedGridAccess.isOpen(grid, cell) ? safety.getHazardTime(cell) : NEGATIVE_INFINITY;
    }

    /** Whether a runner who begins it at this time is safe. */
    public boolean isSafe(SafetyConstraint safety, double timePerCell, double time) {
        double duration = costs[segment.pieces] * timePerCell;
        return Tolerance.below(time + duration, computeLatestStart(safety, timePerCell) + duration);
    }

    /** The step from a cell to its neighbour. */
    static int heading(Grid grid, int from, int to) {
        int rowDelta = to / grid.cols() - from / grid.cols();
        return HeadingCodes.of(rowDelta, to - from - rowDelta * grid.cols());
    }

    private int endRow() {
        return startRow + ((segment.rowDelta + (segment.fromCorner ? 0 : 1)) >> 1);
    }

    private int endCol() {
        return startCol + ((segment.colDelta + (segment.fromCorner ? 0 : 1)) >> 1);
    }

    /** Whether two walls meet at a cell's top left corner, and leave no way between them. */
    private boolean isPinch(int row, int col) {
        int below = row * grid.cols() + col;
        int above = below - grid.cols();
        return areWalls(below, above - 1) || areWalls(above, below - 1);
    }

    private boolean passesBetweenWalls(int from, int to) {
        int colDelta = to % grid.cols() - from % grid.cols();
        return areWalls(from + colDelta, to - colDelta);
    }

    private boolean areWalls(int one, int other) {
        return !UncheckedGridAccess.isOpen(grid, one) && !UncheckedGridAccess.isOpen(grid, other);
    }

    private boolean prefersBeside(int row, int col) {
        double here = getCostOrInfinity(row, col);
        double beside = getCostOrInfinity(row + segment.besideRow, col + segment.besideCol);
        int cell = row * grid.cols() + col;
        return beside < here
                || (beside == here
                        && priority != null
                        && priority.at(cell + segment.besideRow * grid.cols() + segment.besideCol) > priority.at(cell));
    }

    private double getCostOrInfinity(int row, int col) {
        return grid.isOpen(row, col) ? UncheckedGridAccess.costAt(grid, row * grid.cols() + col) : POSITIVE_INFINITY;
    }
}
