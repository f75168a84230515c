package dev.wayout.building.grid;

import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.search.collections.CellSet;
import java.util.List;

/**
 * What is known of a plan before it is analysed. The sets are shared, so callers copy before they change one.
 *
 * @param passable the open cells without the gaps that are narrower than the minimum gap
 * @param occupied positions that are known to be inside the building: the start, rooms and the ends of links
 * @param ignoredPoints the points from which the user ignores floor
 * @param ignoredAreas the cells of the areas that the user ignores
 * @param declaredWalls the cells that the user gave as walls
 * @param shading the cells that are walls only because they are light grey
 */
public record PlanMasks(
        Grid grid,
        CellSet passable,
        List<Exit> exits,
        List<Cell> occupied,
        List<Cell> ignoredPoints,
        CellSet ignoredAreas,
        CellSet declaredWalls,
        CellSet shading) {
    CellSet createSet() {
        return new CellSet(grid);
    }

    /** Returns every cell of a floor. */
    public static CellSet fillFloor(Grid grid, Floor floor) {
        CellSet cells = new CellSet(grid);
        for (int row = floor.top(); row < floor.top() + floor.rows(); row++) {
            cells.addRun(row * grid.cols(), row * grid.cols() + floor.cols());
        }
        return cells;
    }

    CellSet findExitCells() {
        CellSet cells = createSet();
        exits.forEach(exit -> cells.addAll(exit.cells()));
        return cells;
    }

    /** Returns the cells of all exits and doors, which bound the paper and ignored floor. */
    CellSet findOpeningCells() {
        CellSet cells = findExitCells();
        grid.doors().forEach(door -> cells.addAll(door.cells()));
        return cells;
    }

    /** Returns the open cells that are too narrow to pass. */
    CellSet findCracks() {
        return CellSet.openOf(grid).removeAll(passable);
    }
}
