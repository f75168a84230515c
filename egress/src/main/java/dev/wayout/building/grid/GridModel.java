package dev.wayout.building.grid;

import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.model.Link;
import java.util.List;
import java.util.Map;

/**
 * A {@link dev.wayout.building.Building} as the search sees it.
 *
 * @param grid its doors start with those of {@code Building.doors}, in order, and go on with the drawn ones
 * @param wallCells the cells of {@code Building.walls}
 * @param spaces a cell in each named space, in the building's order
 * @param linkWidths the clear width of each link whose stair has one
 * @param linkFlows the same for the flow
 */
public record GridModel(
        Grid grid,
        List<Cell> wallCells,
        Map<String, Cell> spaces,
        Map<Link, Double> linkWidths,
        Map<Link, Double> linkFlows) {}
