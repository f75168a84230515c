package dev.wayout.building.grid;

import dev.wayout.Router;
import dev.wayout.egress.Finding;
import dev.wayout.model.Cell;
import dev.wayout.model.Door;
import dev.wayout.model.Exit;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.search.collections.CellSet;
import java.util.ArrayList;
import java.util.List;

/** Turns everything outside a floor's outline into wall. */
public final class OutlineClipper {
    /** An exit that lies outside the outline is joined to it across at most this many metres. */
    private static final double EXIT_REACH = 0.5;

    /** A cut-off part of a room is in doubt if a disc of this diameter in metres fits in it. */
    private static final double MIN_CUT_WIDTH = 0.5;

    private final List<Finding> findings = new ArrayList<>();
    private final CellSet outside;
    private final List<Exit> exits;
    private final double minGap;
    private Grid grid;

    public OutlineClipper(Grid grid, List<Exit> exits, double minGap) {
        this.grid = grid;
        this.exits = exits;
        this.minGap = minGap;
        this.outside = new CellSet(grid);
    }

    /** Clips one floor to the cells of its outline. */
    public void clip(Floor floor, List<Cell> outline) {
        CellSet floorCells = PlanMasks.fillFloor(grid, floor);
        CellSet inside = new CellSet(grid).addAll(outline);
        CellSet exitCells = new CellSet(grid);
        CellSet distantExits = new CellSet(grid);
        for (Exit exit : exits) {
            exitCells.addAll(exit.cells());
            distantExits.addAll(exit.cells().stream().anyMatch(inside::contains) ? List.of() : exit.cells());
        }
        CellSet removed = floorCells.copy().removeAll(inside).removeAll(exitCells);
        if (!distantExits.isEmpty()) {
            removed.removeAll(
                    Morphology.dilate(distantExits, EXIT_REACH).retainAll(Morphology.dilate(inside, EXIT_REACH)));
        }
        findCutRooms(inside, removed, exitCells);
        CellSet removedFloor = removed.copy().retainAll(CellSet.openOf(grid));
        grid = CellSet.openOf(grid).removeAll(removed).toGrid();
        // An outline that was traced just outside a wall leaves a sliver of paper.
        removed.addAll(Morphology.reconstruct(
                removedFloor, CellSet.openOf(grid).removeAll(findPassable()).removeAll(exitCells)));
        CellSet open = CellSet.openOf(grid).removeAll(removed);
        grid = open.toGrid()
                .withDoors(grid.doors().stream()
                        .filter(door -> door.cells().stream().anyMatch(open::contains))
                        .map(door -> new Door(
                                door.name(),
                                door.cells().stream().filter(open::contains).toList(),
                                door.holds()))
                        .toList())
                .withLinks(grid.links());
        outside.addAll(removed);
    }

    public Grid grid() {
        return grid;
    }

    /** The cells that were turned into wall. */
    public List<Cell> outside() {
        return outside.toCells();
    }

    public List<Finding> findings() {
        return List.copyOf(findings);
    }

    private CellSet findPassable() {
        return CellSet.openOf(Router.on(grid).withMinGap(minGap).usable());
    }

    /** Reports floor outside the outline that continues floor inside it, and that walls separate from the paper. */
    private void findCutRooms(CellSet inside, CellSet removed, CellSet exitCells) {
        CellSet space = findPassable().removeAll(exitCells);
        grid.doors().forEach(door -> door.cells().forEach(cell -> space.remove(grid.index(cell.row(), cell.col()))));
        CellSet border = new CellSet(grid).addAll(grid.openBorder());
        Region.Bounds bounds =
                Region.findAll(inside, true).findFirst().orElseThrow().computeBounds();
        CellSet rooms = Region.select(
                space,
                false,
                region -> !region.intersects(border) && !region.computeBounds().surrounds(bounds));
        CellSet beyond = Morphology.reconstruct(
                rooms.copy().retainAll(inside), rooms.copy().retainAll(removed));
        CellSet centres = Morphology.erode(beyond, MIN_CUT_WIDTH);
        Region.findAll(beyond, false)
                .filter(region -> region.intersects(centres))
                .forEach(region -> findings.add(
                        new Finding.Leak(Finding.Leak.Cause.CUT_ROOM, RunLengthCellList.middleOf(region.cells()))));
    }
}
