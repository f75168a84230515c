package dev.wayout.search.clearance;

import dev.wayout.model.Cell;
import dev.wayout.model.Corners;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Link;
import dev.wayout.model.Moves;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.collections.Lazy;
import dev.wayout.search.graph.Tolerance;
import dev.wayout.search.solver.FieldPathExtractor;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;

/**
 * Opens paths to exits that lie entirely within the clearance, such as one drawn against a wall. Such an exit works if
 * it is as wide as the runner and its path from usable floor passes no narrower gap. The end of a link needs only the
 * path.
 */
final class ExitAccessPaths {
    private ExitAccessPaths() {}

    /** Returns {@code usable} with the access paths opened, or the same instance if there are none. */
    static Grid openAccessPaths(
            ConfigurationSpace space, Grid usable, List<Exit> exits, Lazy<InflationZone> inflationZone) {
        double minWidth = 2 * space.clearance / usable.cellSize().orElse(1);
        Lazy<CellSet> scratch = new Lazy<>(() -> new CellSet(usable));
        List<RunLengthCellList> doors = new ArrayList<>();
        for (Exit exit : exits) {
            boolean couldBeWideEnough = 1.5 * exit.cells().size() >= minWidth;
            if (couldBeWideEnough && !exit.cells().stream().allMatch(cell -> isOpen(usable, cell))) {
                for (RunLengthCellList component : components(exit, space, scratch.get())) {
                    if (component.stream().noneMatch(cell -> isOpen(usable, cell))
                            && !Tolerance.below(measureWidth(component), minWidth)) {
                        doors.add(component);
                    }
                }
            }
        }
        for (Link link : usable.links()) {
            Stream.of(link.from(), link.to())
                    .filter(end -> !isOpen(usable, end))
                    .forEach(end -> doors.add(RunLengthCellList.copyOf(List.of(end))));
        }
        if (doors.isEmpty()) {
            return usable;
        }
        CellSet opened = CellSet.openOf(usable);
        FieldPathExtractor extractor = inflationZone.get().createPathExtractor(Moves.FOUR, Corners.AVOID, usable);
        doors.stream()
                .flatMap(List::stream)
                .filter(inflationZone.get()::contains)
                .forEach(cell -> {
                    List<Cell> path = extractor
                            .extractPath(usable.index(cell.row(), cell.col()))
                            .cells();
                    if (path.subList(0, path.size() - 1).stream().allMatch(step -> isOpen(space.wideEnough(), step))) {
                        opened.addAll(path);
                    }
                });
        return opened.toGrid();
    }

    /** The connected components of {@code exit}, without the cells in gaps that are too narrow for the runner. */
    private static List<RunLengthCellList> components(Exit exit, ConfigurationSpace space, CellSet scratch) {
        Grid grid = space.grid;
        for (Cell cell : exit.cells()) {
            if (isOpen(space.usable(), cell) || isOpen(space.wideEnough(), cell)) {
                scratch.add(grid.index(cell.row(), cell.col()));
            }
        }
        List<RunLengthCellList> components = new ArrayList<>();
        for (Cell cell : exit.cells()) {
            if (isOpen(grid, cell) && scratch.contains(grid.index(cell.row(), cell.col()))) {
                components.add(scratch.extractComponent(grid.index(cell.row(), cell.col()), true));
            }
        }
        return components;
    }

    /** The longer side of the bounding box or, for a diagonal line, the box's diagonal minus the line's thickness. */
    private static double measureWidth(RunLengthCellList component) {
        int rows = component.get(component.size() - 1).row() - component.get(0).row() + 1;
        IntSummaryStatistics columns = component.stream().mapToInt(Cell::col).summaryStatistics();
        int cols = columns.getMax() - columns.getMin() + 1;
        int side = Math.max(rows, cols);
        return Math.max(side, Math.hypot(rows, cols) - (double) component.size() / side);
    }

    private static boolean isOpen(Grid grid, Cell cell) {
        return grid.isOpen(cell.row(), cell.col());
    }
}
