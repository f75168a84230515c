package dev.wayout;

import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Link;
import dev.wayout.model.PlaceException;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.model.Scenario;
import dev.wayout.model.Threat;
import dev.wayout.search.clearance.ConfigurationSpace;
import dev.wayout.search.clearance.WalkableArea;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.collections.Lazy;
import dev.wayout.search.graph.GridGraph;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The walkable area and connectivity of a grid for one router and scenario. Thread-safe. */
public final class Access {
    private final Scenario scenario;
    private final WalkableArea walkableArea;
    private final Supplier<GridGraph> threatGraph;
    private final Lazy<CellSet> allRoomFloor;
    private final Lazy<CellSet> interiorRoomFloor;

    Access(Scenario scenario, WalkableArea walkableArea, Supplier<GridGraph> threatGraph) {
        this.scenario = scenario;
        this.walkableArea = walkableArea;
        this.threatGraph = threatGraph;
        this.allRoomFloor = new Lazy<>(() -> walkableArea.findRoomFloor(List.of()));
        this.interiorRoomFloor = new Lazy<>(() -> walkableArea.findRoomFloor(scenario.exterior()));
    }

    /**
     * The cells that the runner may occupy: floor that is neither ignored nor within the clearance, plus exit access
     * paths.
     */
    public Grid usable() {
        return walkableArea.usable;
    }

    public Scenario scenario() {
        return scenario;
    }

    public boolean isIgnored(int row, int col) {
        return walkableArea.space.grid.isOpen(row, col) && !walkableArea.floor.isOpen(row, col);
    }

    /** The number of cells inside the building that are ignored. */
    public int ignored() {
        if (!scenario.ignoresCells()) {
            return 0;
        }
        return CellSet.openOf(walkableArea.space.grid)
                .removeAll(CellSet.openOf(walkableArea.floor))
                .addAll(scenario.excluded())
                .removeAll(new CellSet(walkableArea.floor).addAll(scenario.exterior()))
                .count();
    }

    /** Whether the clearance, the minimum gap or the runner's size closes any floor that is not ignored. */
    public boolean hasUnusableFloor() {
        return walkableArea.usable.openCount() < walkableArea.floor.openCount();
    }

    /** The exits that have no usable cell. */
    public List<Exit> tooNarrow() {
        return scenario.exits().stream()
                .filter(exit -> exit.cells().stream()
                        .flatMap(cell ->
                                ConfigurationSpace.listPositionsCovering(cell, walkableArea.space.size).stream())
                        .noneMatch(cell -> walkableArea.usable.isOpen(cell.row(), cell.col())))
                .toList();
    }

    /** The links with an end that is not usable. */
    public List<Link> tooNarrowLinks() {
        return walkableArea.usable.links().stream()
                .filter(link -> Stream.of(link.from(), link.to())
                        .anyMatch(end -> !walkableArea.usable.isOpen(end.row(), end.col())))
                .toList();
    }

    /** The floor that can be reached from a cell without crossing a door or leaving the building, in row-major order. */
    public List<Cell> room(Cell cell) {
        int index = PlaceException.requireOpen(walkableArea.space.grid, cell, "a room");
        CellSet floor = (isIgnored(cell.row(), cell.col()) ? allRoomFloor : interiorRoomFloor).get();
        List<Cell> cells;
        // The set is restored and not copied, so that the time depends only on the size of the room.
        synchronized (floor) {
            cells = floor.extractComponent(index, false);
            floor.addAll(cells);
        }
        if (cells.isEmpty()) {
            throw new PlaceException("a room at ", cell, " is in a door or a crack; name a cell in the open");
        }
        return cells;
    }

    /** Returns {@code cell} if it is usable, or else the end of its access path; empty if there is none. */
    public Optional<Cell> nearestUsable(Cell cell) {
        return walkableArea.nearestUsable(cell);
    }

    /** One threat cell from each connected component that has no exit. Costs one pass. */
    public List<Cell> sealedThreats() {
        if (scenario.threats().isEmpty() || scenario.exits().isEmpty()) {
            return List.of();
        }
        boolean eightConnected = walkableArea.space.isEightConnected();
        Grid threatGrid = threatGraph.get().grid;
        CellSet sealed = walkableArea.findCellsWithoutExit(threatGrid, threatGraph.get().linkEdges, scenario);
        RunLengthCellList.Builder found = new RunLengthCellList.Builder();
        for (Threat threat : scenario.threats()) {
            for (Cell cell : threat.cells()) {
                if (sealed.removeComponent(threatGrid.index(cell.row(), cell.col()), eightConnected) > 0) {
                    found.add(cell.row(), cell.col(), 1);
                }
            }
        }
        return found.build();
    }
}
