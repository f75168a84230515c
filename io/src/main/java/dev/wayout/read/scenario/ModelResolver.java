package dev.wayout.read.scenario;

import dev.wayout.building.grid.Region;
import dev.wayout.egress.Finding;
import dev.wayout.egress.Room;
import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.search.collections.CellSet;
import java.util.List;
import java.util.stream.Stream;

/** Moves what the floors of a building model hold into the grid, as the scenario's own elements leave it. Without a model it has nothing. */
record ModelResolver(FloorStack floorStack, Grid grid) {

    /** The cells of a room are those that are still open. */
    List<Room> listRooms() {
        return floorStack.collectFromModel((model, floor) ->
                model.rooms().stream().map(room -> room.mapCells(cells -> selectOpenCells(floor, cells))));
    }

    List<Exit> listExits() {
        return floorStack.collectFromModel((model, floor) -> model.exits().stream()
                .flatMap(exit -> Stream.of(selectOpenCells(floor, exit.cells()))
                        .filter(cells -> !cells.isEmpty())
                        .map(exit::withCells)));
    }

    /** Returns the cells without floor or obstacles, but for those that the scenario opens or walls up. */
    CellSet findExterior(List<Cell> givenWalls) {
        return Region.unite(
                        grid,
                        floorStack.collectFromModel((model, floor) ->
                                Stream.of(floorStack.layout.toCells(floor.name(), model.listExterior()))))
                .removeAll(CellSet.openOf(grid))
                .removeAll(new CellSet(grid).addAll(givenWalls));
    }

    /** An area is settled if {@code ignored} names it or has a point in it, or if the scenario's areas cover most of it. */
    List<Finding> listFindings(IgnoreResolver ignored, List<Cell> givenWalls) {
        CellSet covered = Region.unite(grid, ignored.areas)
                .addAll(givenWalls)
                .addAll(CellSet.openOf(grid).removeAll(CellSet.openOf(floorStack.layout.grid())));
        CellSet points = new CellSet(grid).addAll(ignored.points);
        return floorStack
                .<Finding>collectFromModel(
                        (model, floor) -> model.findings().stream().map(finding -> moveFinding(finding, floor)))
                .stream()
                .filter(finding -> finding.kind() != Finding.Kind.UNJUDGED_AREA
                        || !(ignored.roomNames.contains(finding.name())
                                || points.countAll(finding.cells()) > 0
                                || 2 * covered.countAll(finding.cells())
                                        > finding.cells().size()))
                .toList();
    }

    private Finding moveFinding(Finding finding, Floor floor) {
        List<Cell> cells = floorStack.layout.toCells(floor.name(), finding.cells());
        return switch (finding) {
            case Finding.RoomWithoutFloor room -> new Finding.RoomWithoutFloor(room.name(), cells);
            case Finding.RaisedSurface _ -> new Finding.RaisedSurface(cells);
            case Finding.UnsupportedGeometry element ->
                new Finding.UnsupportedGeometry(
                        element.name(), element.description(), element.problem(), cells.getFirst());
            case Finding.AssumedFloor assumed -> new Finding.AssumedFloor(assumed.name(), cells.getFirst());
            case Finding.DoorsWithoutFloor doors ->
                new Finding.DoorsWithoutFloor(doors.name(), doors.count(), cells.getFirst());
            default -> throw new IllegalStateException("a model has no finding of the kind " + finding.kind());
        };
    }

    private List<Cell> selectOpenCells(Floor floor, List<Cell> ownCells) {
        RunLengthCellList.Builder open = new RunLengthCellList.Builder();
        floorStack
                .layout
                .toCells(floor.name(), ownCells)
                .forEach(cell -> open.add(cell.row(), cell.col(), grid.isOpen(cell.row(), cell.col()) ? 1 : 0));
        return open.build();
    }
}
