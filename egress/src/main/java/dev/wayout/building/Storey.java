package dev.wayout.building;

import dev.wayout.model.Grid;
import java.util.List;

/**
 * One floor of a building.
 *
 * @param name empty if the building is a single map
 * @param raster its floor and walls, at its own cell size
 * @param drawnDoors the doors that the map shows
 */
public record Storey(String name, Grid raster, List<Doorway> drawnDoors) {
    /** The side of a cell of the raster. */
    public double cellSize() {
        return raster.cellSize().orElse(1);
    }
}
