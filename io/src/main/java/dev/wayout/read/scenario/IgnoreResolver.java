package dev.wayout.read.scenario;

import dev.wayout.building.grid.Region;
import dev.wayout.building.grid.RoomDetector;
import dev.wayout.egress.Finding;
import dev.wayout.egress.Room;
import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.model.Scenario;
import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.options.AreaSpec;
import dev.wayout.read.options.ElementSpecs;
import dev.wayout.read.options.LayeredOptions;
import dev.wayout.read.options.OptionValues;
import dev.wayout.read.options.Options;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Resolves the {@code ignore} settings. Each is a room's name, a point or an area. */
final class IgnoreResolver {
    private static final int MAX_LISTED_NAMES = 20;

    final List<Cell> points = new ArrayList<>();
    final List<List<Cell>> areas = new ArrayList<>();

    /** The rooms of a model that were ignored by name. */
    final Set<String> roomNames = new HashSet<>();

    /** The rooms of a drawing that were ignored by their number. */
    final List<Finding> findings = new ArrayList<>();

    private final FloorStack floorStack;
    private final ElementResolver elements;
    private final Map<String, Room> modelRooms = new LinkedHashMap<>();
    private final Map<String, RoomDetector.Room> rooms = new LinkedHashMap<>();

    IgnoreResolver(
            FloorStack floorStack,
            ElementResolver elements,
            List<RoomDetector.Room> foundRooms,
            List<Room> roomsOfModel,
            LayeredOptions settings) {
        this.floorStack = floorStack;
        this.elements = elements;
        roomsOfModel.forEach(room -> modelRooms.put(room.name(), room));
        elements.model
                .spaces()
                .forEach((name, cell) -> rooms.put(name, new RoomDetector.Room(name, cell, false, false)));
        foundRooms.forEach(room -> rooms.put(room.name(), room));
        settings.layers()
                .forEach(values -> values.getAll(Options.IGNORE).forEach(reference -> addReference(reference, values)));
    }

    /** Returns {@code scenario} without the areas, and without the floor around each point that is on floor. */
    Scenario applyTo(Scenario scenario, Grid grid) {
        return scenario.withIgnored(points.stream()
                        .filter(cell -> grid.isOpen(cell.row(), cell.col()))
                        .toList())
                .withExcluded(
                        areas.isEmpty() ? List.of() : Region.unite(grid, areas).toCells());
    }

    private void addReference(ElementSpecs.Reference reference, OptionValues values) {
        RoomDetector.Room room = reference.name().map(rooms::get).orElse(null);
        if (room != null) {
            points.add(room.cell());
            if (room.isNumbered()) {
                findings.add(new Finding.NumberedDoor(room.name(), room.cell(), true));
            }
            return;
        }
        Optional<Room> modelRoom = reference.name().map(modelRooms::get);
        if (modelRoom.isPresent()) {
            roomNames.add(modelRoom.get().name());
            // The ends of links must remain floor.
            Set<Cell> linkEnds = elements.model.grid().links().stream()
                    .flatMap(link -> Stream.of(link.from(), link.to()))
                    .collect(Collectors.toSet());
            areas.add(modelRoom.get().extent().orElseThrow().cells().stream()
                    .filter(cell -> !linkEnds.contains(cell))
                    .toList());
            return;
        }
        if (!reference.couldBeArea()) {
            throw new InvalidInputException(
                    reference.location(),
                    InvalidInputException.quote(reference.name().orElseThrow())
                            + " is not a position such as 3,14, and no room has that name"
                            + (rooms.isEmpty() && modelRooms.isEmpty()
                                    ? ""
                                    : "; the rooms are: "
                                            + Stream.concat(modelRooms.keySet().stream(), rooms.keySet().stream())
                                                    .limit(MAX_LISTED_NAMES)
                                                    .collect(Collectors.joining(", "))));
        }
        AreaSpec area = reference.area().get();
        Cell first = floorStack.coordinates.cellOf(area.points().getFirst(), values.isXy());
        if (!area.isPoint()) {
            areas.add(floorStack.toCells(area, values.isXy()));
        } else {
            // On a plan, a point on ink can set a patch aside.
            points.add(
                    elements.isOnPlan(first)
                            ? first
                            : elements.resolveOpenCell(area.points().getFirst(), values, "the floor to ignore"));
        }
    }
}
