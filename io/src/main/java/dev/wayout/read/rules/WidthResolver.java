package dev.wayout.read.rules;

import dev.wayout.building.Doorway;
import dev.wayout.building.grid.Region;
import dev.wayout.egress.Widths;
import dev.wayout.egress.Widths.Width;
import dev.wayout.egress.network.OpeningGauge;
import dev.wayout.model.Cell;
import dev.wayout.model.Door;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Link;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.search.collections.CellSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Finds the widths of a plan's doors, exits and links. A given clear width comes first, then the width that a model states, and then
 * the gap between the walls.
 *
 * @param givenDoors the given clear widths, by the door's name
 * @param givenExits the given clear widths, by a cell of the exit
 * @param drawnDoors the doors that the maps show, in the cells of {@code grid}; a door that overlaps one loses {@code allowance}
 */
public record WidthResolver(
        Grid grid,
        Map<String, Double> givenDoors,
        Map<Cell, Double> givenExits,
        Map<Link, Double> links,
        List<Doorway> drawnDoors,
        double allowance) {
    /** In metres. An exit whose middle is this near to that of a door is that door.  */
    private static final double MAX_DOOR_DISTANCE = 0.5;

    /** Returns the widths; none on a map without a scale. */
    public Widths resolveWidths(List<Exit> exits) {
        if (grid.cellSize().isEmpty()) {
            return Widths.NONE;
        }
        CellSet drawnCells =
                Region.unite(grid, drawnDoors.stream().map(Doorway::cells).toList());
        Map<String, Double> stated = new HashMap<>();
        drawnDoors.forEach(
                door -> door.width().ifPresent(width -> stated.put(door.name().orElseThrow(), width)));
        Map<String, Width> doors = new HashMap<>();
        Map<String, Cell> doorMiddles = new LinkedHashMap<>();
        for (Door door : grid.doors()) {
            double loss = drawnCells.countAll(door.cells()) > 0 ? allowance : 0;
            Optional<Width> own = Optional.ofNullable(stated.get(door.name()))
                    .or(() -> OpeningGauge.measureWidth(grid, door.cells()))
                    .map(width -> new Width(width, Math.max(width - loss, 0)));
            override(own, Optional.ofNullable(givenDoors.get(door.name())))
                    .ifPresent(width -> doors.put(door.name(), width));
            doorMiddles.put(door.name(), RunLengthCellList.middleOf(door.cells()));
        }
        Map<String, Width> exitWidths = new HashMap<>();
        Map<String, String> exitsByDoor = new HashMap<>();

        for (Exit exit : exits) {
            Optional<String> door = findDoor(exit, doorMiddles);
            Optional<Width> own = door.map(doors::get)
                    .or(() -> OpeningGauge.measureWidth(grid, exit.cells()).map(width -> new Width(width, width)));
            Optional<Double> given = exit.cells().stream()
                    .flatMap(cell -> Stream.ofNullable(givenExits.get(cell)))
                    .findFirst();
            override(own, given).ifPresent(width -> {
                exitWidths.put(exit.name(), width);
                door.ifPresent(name -> doors.put(name, width));
            });
            door.ifPresent(name -> exitsByDoor.put(name, exit.name()));
        }
        return new Widths(Map.copyOf(doors), Map.copyOf(exitWidths), links, Map.copyOf(exitsByDoor));
    }

    private static Optional<Width> override(Optional<Width> own, Optional<Double> given) {
        return given.map(clearWidth -> new Width(own.map(Width::width).orElse(clearWidth), clearWidth))
                .or(() -> own);
    }

    private Optional<String> findDoor(Exit exit, Map<String, Cell> doorMiddles) {
        Cell middle = RunLengthCellList.middleOf(exit.cells());
        ToDoubleFunction<Cell> distance = cell -> Math.hypot(cell.row() - middle.row(), cell.col() - middle.col())
                * grid.cellSize().orElseThrow();
        return doorMiddles.entrySet().stream()
                .filter(door -> distance.applyAsDouble(door.getValue()) <= MAX_DOOR_DISTANCE
                        && grid.sees(middle, door.getValue()))
                .min(Comparator.comparingDouble(door -> distance.applyAsDouble(door.getValue())))
                .map(Map.Entry::getKey);
    }
}
