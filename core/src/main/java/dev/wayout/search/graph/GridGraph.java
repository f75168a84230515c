package dev.wayout.search.graph;

import static dev.wayout.search.graph.HeadingCodes.COL_STEP;
import static dev.wayout.search.graph.HeadingCodes.ROW_STEP;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Corners;
import dev.wayout.model.Grid;
import dev.wayout.model.Heading;
import dev.wayout.model.Moves;
import java.util.Arrays;
import java.util.Objects;

/**
 * The implicit graph of a grid under a movement rule: the legal steps and their weights. It holds no per-cell table.
 */
public final class GridGraph {
    private static final int MIN_CELLS_PER_WEIGHTED_CELL = 512;

    public final Grid grid;
    public final int cols;
    public final MoveTable table;
    public final LinkEdges linkEdges;

    /** The length of a straight step at cost 1, in the map's units. */
    public final double cellSize;

    private final boolean equalSteps;
    private final boolean backwards;

    /** A graph without links, whatever the grid has. */
    public GridGraph(Grid grid, Moves moves, Corners corners) {
        this(grid, moves, corners, LinkEdges.NONE);
    }

    public GridGraph(Grid grid, Moves moves, Corners corners, LinkEdges linkEdges) {
        this(grid, moves, corners, linkEdges, false);
    }

    private GridGraph(Grid grid, Moves moves, Corners corners, LinkEdges linkEdges, boolean backwards) {
        this.backwards = backwards;
        this.linkEdges = linkEdges;
        this.grid = grid;
        this.cols = grid.cols();
        this.table = MoveTable.of(moves, corners);
        this.cellSize = grid.cellSize().orElse(1);
        this.equalSteps = !grid.hasTerrain()
                && hasOnlyWalls()
                && moves != Moves.ANY
                && (moves == Moves.FOUR || (corners == Corners.AVOID && !hasOpenSquare(grid)));
    }

    /** Returns the transposed graph, for searches from the exits. */
    public GridGraph reversed() {
        return new GridGraph(grid, table.moves, table.corners, linkEdges.reversed(), !backwards);
    }

    /** Returns the graph in which one-way links and one-way steps are bidirectional. */
    public GridGraph undirected() {
        Grid symmetric = grid.hasFences() ? grid.withoutSteps(this::isForbiddenBothWays) : grid;
        return new GridGraph(symmetric, table.moves, table.corners, linkEdges.undirected());
    }

    private boolean isForbiddenBothWays(int row, int col, Heading heading) {
        int toRow = row + heading.rowStep();
        int toCol = col + heading.colStep();
        int back = HeadingCodes.of(-heading.rowStep(), -heading.colStep());
        Heading opposite = Objects.requireNonNull(HeadingCodes.heading(back));
        return grid.forbids(row, col, heading) && grid.contains(toRow, toCol) && grid.forbids(toRow, toCol, opposite);
    }

    /** Whether terrain is so sparse that most routes meet none. */
    public boolean isNearlyUniformCost() {
        return UncheckedGridAccess.weightedCellCount(grid) <= size() / MIN_CELLS_PER_WEIGHTED_CELL;
    }

    /**
     * Returns whether there are no links and no blocked edges, so that the graph is undirected and adjacent cells are
     * connected.
     */
    public boolean hasOnlyWalls() {
        return linkEdges.isEmpty() && !grid.hasFences();
    }

    /** Returns whether paths are any-angle. The steps are then 8-way, for agents that move from cell to cell. */
    public boolean isAnyAngle() {
        return table.moves == Moves.ANY;
    }

    public int size() {
        return grid.rows() * cols;
    }

    /** Whether every step is one of four and of the same length, as a breadth-first search needs. */
    public boolean hasEqualSteps() {
        return equalSteps;
    }

    /** The legal steps from a cell, with a bit for each heading. */
    public int stepsFrom(int row, int col) {
        return steps(row, col, NeighbourMasks.of(grid, row, col), false);
    }

    /**
     * Returns the legal steps out of a cell with {@code neighbourMask} or, if {@code into} is set, the reverses of
     * those into it.
     */
    public int steps(int row, int col, int neighbourMask, boolean into) {
        int legal = table.legal(neighbourMask);
        return grid.hasFences() ? BlockedEdges.filterSteps(this, row, col, legal, backwards != into) : legal;
    }

    /** Whether walls allow one of the rule's steps. It reads only the cells that decide that. */
    public boolean allows(int row, int col, int heading) {
        int toRow = row + ROW_STEP[heading];
        int toCol = col + COL_STEP[heading];
        return grid.isOpen(toRow, toCol)
                && (!HeadingCodes.isDiagonal(heading)
                        || table.allowsDiagonal(grid.isOpen(toRow, col), grid.isOpen(row, toCol)));
    }

    /** What a step adds to a cell's index. */
    public int offset(int heading) {
        return ROW_STEP[heading] * cols + COL_STEP[heading];
    }

    /** {@link #offset} by heading, for hot loops. */
    public int[] offsets() {
        int[] offsets = new int[HeadingCodes.COUNT];
        Arrays.setAll(offsets, this::offset);
        return offsets;
    }

    /** The length of a step, terrain included, in cells. */
    public double step(int cell, int heading) {
        return table.length(heading) * meanCost(cell, cell + offset(heading));
    }

    public double meanCost(int cell, int other) {
        return (UncheckedGridAccess.costAt(grid, cell) + UncheckedGridAccess.costAt(grid, other)) / 2;
    }

    /** A diagonal step that avoids corners needs 2 × 2 open cells, which many mazes have nowhere. */
    private static boolean hasOpenSquare(Grid grid) {
        for (int row = 1; row < grid.rows(); row++) {
            for (int col = 0; col < grid.cols(); col += 63) {
                long both =
                        UncheckedGridAccess.openBits(grid, row - 1, col) & UncheckedGridAccess.openBits(grid, row, col);
                if ((both & both >>> 1) != 0) {
                    return true;
                }
            }
        }
        return false;
    }
}
