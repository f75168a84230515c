package dev.wayout.building.grid;

import dev.wayout.building.Building;
import dev.wayout.building.Doorway;
import dev.wayout.building.Footprint;
import dev.wayout.building.Location;
import dev.wayout.building.Opening;
import dev.wayout.building.Space;
import dev.wayout.building.Stair;
import dev.wayout.building.Storey;
import dev.wayout.model.Cell;
import dev.wayout.model.Door;
import dev.wayout.model.Grid;
import dev.wayout.model.Link;
import dev.wayout.model.PlaceException;
import dev.wayout.search.collections.CellSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;

/** Turns a building into a grid. Walls override the storeys' rasters, and gaps and then doors override the walls. */
public final class Rasterizer {
    /** An element of a building cannot be where it is. The cause says why. */
    public static final class InvalidElementException extends RuntimeException {
        private static final long serialVersionUID = 1;

        /** Where the element was defined. */
        public final String source;

        public final IllegalArgumentException reason;

        InvalidElementException(String source, IllegalArgumentException reason) {
            super(source, reason);
            this.source = source;
            this.reason = reason;
        }
    }

    private final Building building;
    private final StoreyLayout layout;

    /** @param layout that of the building's storeys */
    public Rasterizer(Building building, StoreyLayout layout) {
        this.building = building;
        this.layout = layout;
    }

    /**
     * Returns the grid with all the elements of the building.
     *
     * @throws InvalidElementException if a stair or a space is invalid, or lies in a wall
     */
    public GridModel rasterize() {
        Grid base = layout.grid();
        List<Cell> wallCells =
                unite(building.walls().stream().map(layout::toCells).toList());
        Grid walled = setCells(
                setCells(base, wallCells, false),
                unite(building.gaps().stream().map(layout::toCells).toList()),
                true);
        List<List<Cell>> doorCells = building.doors().stream()
                .map(door ->
                        DoorCutter.cutWall(walled, layout.toCells(door.footprint()), computeNormals(door.footprint())))
                .toList();
        Grid grid = setCells(walled, unite(doorCells), true);
        List<Door> doors = createDoors(grid, doorCells);
        List<Link> links =
                building.stairs().stream().map(stair -> createLink(grid, stair)).toList();

        Map<String, Cell> spaces = new LinkedHashMap<>();
        for (Space space : building.spaces()) {
            spaces.put(
                    space.name(),
                    validate(space.source(), () -> requireOpen(grid, space.location(), "the room " + space.name())));
        }
        return new GridModel(
                doors.isEmpty() && links.isEmpty()
                        ? grid
                        : grid.withDoors(doors).withLinks(links),
                wallCells,
                Collections.unmodifiableMap(spaces),
                mapByLink(links, Stair::clearWidth),
                mapByLink(links, Stair::flow));
    }

    /** {@code links} are those of the building's stairs, in order. */
    private Map<Link, Double> mapByLink(List<Link> links, Function<Stair, OptionalDouble> property) {
        Map<Link, Double> values = new HashMap<>();
        IntStream.range(0, links.size())
                .forEach(index -> property.apply(building.stairs().get(index))
                        .ifPresent(value -> values.merge(links.get(index), value, Math::min)));
        return Map.copyOf(values);
    }

    /** Numbers the drawn doors first, so that a given door never renumbers them. */
    private List<Door> createDoors(Grid grid, List<List<Cell>> doorCells) {
        Set<String> usedNames =
                building.doors().stream().flatMap(door -> door.name().stream()).collect(Collectors.toSet());
        Iterator<String> names = IntStream.iterate(1, i -> i + 1)
                .mapToObj(i -> "D" + i)
                .filter(name -> !usedNames.contains(name))
                .iterator();
        List<Door> drawn = new ArrayList<>();
        for (Storey storey : building.storeys()) {
            for (Doorway doorway : storey.drawnDoors()) {
                String name = doorway.name().orElseGet(names::next);
                List<Cell> open = layout.toCells(storey.name(), doorway.cells()).stream()
                        .filter(cell -> grid.isOpen(cell.row(), cell.col()))
                        .toList();
                drawn.addAll(open.isEmpty() ? List.of() : List.of(new Door(name, open, building.drawnDoorDelay())));
            }
        }
        List<Door> doors = new ArrayList<>();
        for (Opening door : building.doors()) {
            CellSet cells = new CellSet(grid).addAll(doorCells.get(doors.size()));
            List<Door> overlapping = drawn.stream()
                    .filter(other -> other.cells().stream().anyMatch(cells::contains))
                    .toList();
            drawn.removeAll(overlapping);
            overlapping.forEach(other -> cells.addAll(other.cells()));
            doors.add(new Door(door.name().orElseGet(names::next), cells.toCells(), door.delay()));
        }
        doors.addAll(drawn);
        return doors;
    }

    /** Returns the directions, in radians from the x axis, in which a door can cross a wall. */
    private static List<Double> computeNormals(Footprint footprint) {
        Coordinate[] vertices = footprint.geometry().getCoordinates();
        Coordinate first = vertices[0];
        Coordinate last = vertices[vertices.length - 1];
        return first.equals2D(last)
                ? List.of(0.0, Math.PI / 2)
                : List.of(Math.atan2(last.y - first.y, last.x - first.x) + Math.PI / 2);
    }

    private Link createLink(Grid grid, Stair stair) {
        return validate(
                stair.source(),
                () -> new Link(
                        requireOpen(grid, stair.from(), "a link's end"),
                        requireOpen(grid, stair.to(), "a link's end"),
                        stair.length(),
                        stair.cost(),
                        stair.isOneWay(),
                        stair.isRunnerOnly(),
                        stair.name()));
    }

    private Cell requireOpen(Grid grid, Location location, String description) {
        return grid.cell(PlaceException.requireOpen(grid, layout.toCell(location), description));
    }

    private static <T> T validate(String source, Supplier<T> action) {
        try {
            return action.get();
        } catch (IllegalArgumentException e) {
            throw new InvalidElementException(source, e);
        }
    }

    private List<Cell> unite(List<List<Cell>> areas) {
        return areas.isEmpty() ? List.of() : Region.unite(layout.grid(), areas).toCells();
    }

    private static Grid setCells(Grid grid, List<Cell> cells, boolean isOpen) {
        if (cells.isEmpty()) {
            return grid;
        }
        CellSet open = CellSet.openOf(grid);
        return (isOpen ? open.addAll(cells) : open.removeAll(new CellSet(grid).addAll(cells))).toGrid();
    }
}
