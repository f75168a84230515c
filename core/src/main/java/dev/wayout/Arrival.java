package dev.wayout;

import dev.wayout.model.Grid;
import dev.wayout.search.graph.CellTimes;

/** When the first threat reaches each cell. Immutable. */
public final class Arrival {

    private final Grid grid;
    private final CellTimes times;

    Arrival(Grid grid, CellTimes times) {
        this.grid = grid;
        this.times = times;
    }

    /** The time at a cell of the map; infinite if no threat ever gets there. */
    public double time(int row, int col) {
        return times.at(grid.index(row, col));
    }
}
