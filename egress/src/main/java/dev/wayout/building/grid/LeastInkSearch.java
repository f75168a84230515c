package dev.wayout.building.grid;

import dev.wayout.model.Cell;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.model.Heading;
import dev.wayout.search.collections.CellSet;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** A 0-1 breadth-first search in which entering a wall costs 1 and entering an open cell costs nothing. */
public final class LeastInkSearch {
    private static final List<Heading> HEADINGS = List.of(Heading.NORTH, Heading.EAST, Heading.SOUTH, Heading.WEST);

    private LeastInkSearch() {}

    /** Returns the target on the sources' floor that is reached through the fewest wall cells, and of those in the fewest steps. */
    public static Optional<Cell> findNearest(Grid grid, List<Cell> sources, CellSet targets) {
        Floor floor = grid.floorAt(sources.getFirst().row());
        CellSet visited = new CellSet(grid).addAll(sources);
        for (Deque<Cell> level = new ArrayDeque<>(sources); !level.isEmpty(); ) {
            Deque<Cell> nextLevel = new ArrayDeque<>();
            for (Cell cell = level.poll(); cell != null; cell = level.poll()) {
                if (targets.contains(cell)) {
                    return Optional.of(cell);
                }
                for (Heading heading : HEADINGS) {
                    int row = cell.row() + heading.rowStep();
                    int col = cell.col() + heading.colStep();
                    if (floor.contains(row, col) && !visited.contains(grid.index(row, col))) {
                        visited.add(grid.index(row, col));
                        (grid.isOpen(row, col) ? level : nextLevel).add(new Cell(row, col));
                    }
                }
            }
            level = nextLevel;
        }
        return Optional.empty();
    }
}
