package dev.wayout.building.bim;

import dev.wayout.building.Stair;
import dev.wayout.building.Storey;
import dev.wayout.egress.Finding;
import dev.wayout.egress.Room;
import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.search.collections.CellSet;
import java.util.List;

/**
 * One floor of a model. Cells are those of its own raster.
 *
 * @param z the height of its floor in the model
 * @param stairs those that lead up from this floor
 * @param rooms its own, and those of any storey above it that has no floor to judge
 * @param outerDoors the names of the doors that lead outdoors, but are no exits
 * @param unusedStairs the stairs that start here, but join no two floors
 * @param ground what gives the ground level of the model; empty text if nothing does
 */
public record ModelFloor(
        Storey storey,
        double z,
        List<Exit> exits,
        List<Stair> stairs,
        List<Room> rooms,
        List<String> outerDoors,
        List<UnusedStair> unusedStairs,
        List<Finding> findings,
        String ground,
        Drawing drawing) {

    /** A stair with a cell at its middle. */
    public record UnusedStair(String name, Cell cell) {}

    /** The cells to show besides the floor. The sets must not be changed. */
    public record Drawing(CellSet walls, CellSet furniture, CellSet stairs, CellSet risers, CellSet hidden) {}

    /** Returns the cells that hold neither floor nor an obstacle: the outdoors, voids and stairs. */
    public List<Cell> listExterior() {
        return CellSet.openOf(storey.raster())
                .addAll(drawing.walls)
                .addAll(drawing.furniture)
                .complement()
                .toCells();
    }
}
