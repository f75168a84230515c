package dev.wayout.search.clearance;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.model.Heading;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The grid of top left positions for a runner of {@code size} × {@code size} cells. A position is open if all covered
 * cells are, with no fence between them. It has their maximum cost and the union of their forbidden steps.
 */
record Footprint(Grid grid, int size) {
    Grid computePositions() {
        Grid fitting = Grid.of(grid.rows(), grid.cols(), this::fits);
        Grid all = grid;
        if (grid.hasTerrain()) {
            BitSet allCells = new BitSet();
            allCells.set(0, grid.rows() * grid.cols());
            all = grid.withOpen(allCells).withCosts((row, col) -> fitting.isOpen(row, col) ? cost(row, col) : 1);
        }
        return (grid.hasFences() ? all.withoutSteps(this::forbids) : all)
                .withOpen(UncheckedGridAccess.copyOfOpen(fitting));
    }

    /** Computes the same incrementally, from the positions of the grid that this one is an edited copy of. */
    Grid computePositions(Grid previousGrid, Grid previousPositions) {
        int[] changed = UncheckedGridAccess.findChangedCells(
                previousGrid, grid, grid.rows() * grid.cols() / (64 * size * size) + 8);
        if (changed == null || grid.hasFences() || previousGrid.hasFences() || !hasSameFeatures(previousGrid)) {
            return computePositions();
        }
        List<Cell> opened = new ArrayList<>();
        List<Cell> closed = new ArrayList<>();
        Grid updated = previousPositions;
        for (int cell : changed) {
            for (Cell position : ConfigurationSpace.listPositionsCovering(grid.cell(cell), size)) {
                boolean fits = fits(position.row(), position.col());
                if (fits != updated.isOpen(position.row(), position.col())) {
                    (fits ? opened : closed).add(position);
                }
                updated = updated.withCost(
                        position.row(), position.col(), fits ? cost(position.row(), position.col()) : 1);
            }
        }
        updated = opened.isEmpty() ? updated : updated.withOpen(opened, true);
        return closed.isEmpty() ? updated : updated.withOpen(closed, false);
    }

    private boolean hasSameFeatures(Grid other) {
        return grid.cellSize().equals(other.cellSize())
                && grid.links().equals(other.links())
                && grid.doors().equals(other.doors())
                && grid.floors().equals(other.floors());
    }

    private boolean fits(int top, int left) {
        long mask = -1L >>> (64 - size);
        for (int row = top; row < top + size; row++) {
            if ((UncheckedGridAccess.openBits(grid, row, left) & mask) != mask) {
                return false;
            }
        }
        return !grid.hasFences()
                || !anyCoveredCell(
                        top,
                        left,
                        (row, col) -> (row > top
                                        && grid.forbids(row, col, Heading.NORTH)
                                        && grid.forbids(row - 1, col, Heading.SOUTH))
                                || (col > left
                                        && grid.forbids(row, col, Heading.WEST)
                                        && grid.forbids(row, col - 1, Heading.EAST)));
    }

    private boolean forbids(int top, int left, Heading heading) {
        return anyCoveredCell(top, left, (row, col) -> grid.contains(row, col) && grid.forbids(row, col, heading));
    }

    private double cost(int top, int left) {
        double maxCost = 1;
        for (int offset = 0; offset < size * size; offset++) {
            maxCost = Math.max(maxCost, grid.cost(top + offset / size, left + offset % size));
        }
        return maxCost;
    }

    private boolean anyCoveredCell(int top, int left, Grid.CellTest test) {
        for (int offset = 0; offset < size * size; offset++) {
            if (test.test(top + offset / size, left + offset % size)) {
                return true;
            }
        }
        return false;
    }
}
