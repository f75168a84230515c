package dev.wayout.bench.baseline;

import dev.wayout.model.Grid;
import dev.wayout.model.Heading;

/** Enumerates a grid's legal steps as edges between cell indexes, for the graph libraries. */
final class GridEdges {

    @FunctionalInterface
    interface Visitor {
        void visitEdge(int from, int to, boolean diagonal);
    }

    private GridEdges() {}

    static void forEachEdge(Grid grid, boolean diagonals, Visitor visitor) {
        for (int cell = 0; cell < grid.rows() * grid.cols(); cell++) {
            int row = cell / grid.cols();
            int col = cell % grid.cols();
            for (Heading heading : Heading.values()) {
                int toRow = row + heading.rowStep();
                int toCol = col + heading.colStep();
                boolean diagonal = toRow != row && toCol != col;
                boolean clear = grid.isOpen(row, col)
                        && grid.isOpen(toRow, toCol)
                        && grid.isOpen(row, toCol)
                        && grid.isOpen(toRow, col);
                if (clear && (diagonals || !diagonal)) {
                    visitor.visitEdge(cell, grid.index(toRow, toCol), diagonal);
                }
            }
        }
    }
}
