package dev.wayout.read.scenario;

import dev.wayout.building.Building;
import dev.wayout.building.Footprint;
import dev.wayout.building.Location;
import dev.wayout.building.Opening;
import dev.wayout.building.Space;
import dev.wayout.building.Stair;
import dev.wayout.building.grid.GridModel;
import dev.wayout.building.grid.Rasterizer;
import dev.wayout.building.grid.Region;
import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.options.AreaSpec;
import dev.wayout.read.options.ElementSpecs;
import dev.wayout.read.options.LayeredOptions;
import dev.wayout.read.options.OptionValues;
import dev.wayout.read.options.Options;
import dev.wayout.read.options.PositionSpec;
import dev.wayout.read.options.UnitChecker;
import dev.wayout.search.collections.CellSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Builds the {@link Building} that a scenario's floors, walls, openings, doors, links and rooms describe. */
final class BuildingReader {
    /** In metres. A thicker door on a plan is a mistake of units, and would erase the walls around it. */
    private static final int MAX_DOOR_THICKNESS = 3;

    private final FloorStack floorStack;
    private final LayeredOptions settings;
    private final OptionValues file;

    BuildingReader(FloorStack floorStack, LayeredOptions settings) {
        this.floorStack = floorStack;
        this.settings = settings;
        this.file = settings.file();
    }

    GridModel readGridModel() {
        try {
            return new Rasterizer(readBuilding(), floorStack.layout).rasterize();
        } catch (Rasterizer.InvalidElementException e) {
            return floorStack.coordinates.withErrorLocation(e.source, file.isXy(), () -> {
                throw e.reason;
            });
        }
    }

    private Building readBuilding() {
        return new Building(
                floorStack.maps.stream().map(FloorStack.FloorMap::toStorey).toList(),
                file.getAll(Options.WALLS).stream().map(this::toFootprint).toList(),
                file.getAll(Options.OPENINGS).stream().map(this::toFootprint).toList(),
                file.getAll(Options.DOORS).stream().map(this::toOpening).toList(),
                Stream.concat(
                                listModelStairs().stream(),
                                file.getAll(Options.LINKS).stream().map(this::toStair))
                        .toList(),
                file.getAll(Options.ROOMS).stream()
                        .flatMap(room ->
                                room.at().map(at -> new Space(room.name(), toLocation(at), at.location())).stream())
                        .toList(),
                settings.getOrDefault(Options.DOOR_HOLDS));
    }

    /** A given wall on an end of a stair shuts that stair. */
    private List<Stair> listModelStairs() {
        if (!floorStack.isModel()) {
            return List.of();
        }
        CellSet walls = Region.unite(
                floorStack.layout.grid(),
                file.getAll(Options.WALLS).stream()
                        .map(area -> floorStack.toCells(area, file.isXy()))
                        .toList());
        return floorStack.collectFromModel((model, _) -> model.stairs().stream()
                .filter(stair -> Stream.of(stair.from(), stair.to())
                        .map(floorStack.layout::toCell)
                        .noneMatch(walls::contains)));
    }

    private Stair toStair(ElementSpecs.LinkSpec link) {
        return new Stair(
                link.name(),
                toLocation(link.from()),
                toLocation(link.to()),
                UnitChecker.resolveLength(link.length(), "length", link.location(), floorStack.layout.grid()),
                link.clearWidth().map(OptionalDouble::of).orElseGet(OptionalDouble::empty),
                link.flow().map(OptionalDouble::of).orElseGet(OptionalDouble::empty),
                link.cost(),
                link.oneWay(),
                link.runnerOnly(),
                link.location());
    }

    private Opening toOpening(ElementSpecs.DoorSpec door) {
        if (door.area().width().value() > MAX_DOOR_THICKNESS
                && floorStack.maps.stream().anyMatch(FloorStack.FloorMap::isPlan)) {
            throw new InvalidInputException(
                    door.area().location(),
                    "a door's width is its thickness in metres, and must be at most " + MAX_DOOR_THICKNESS + ", but is "
                            + door.area().width().value());
        }
        return new Opening(
                door.name(),
                toFootprint(door.area()),
                door.holds().orElseGet(() -> settings.getOrDefault(Options.DOOR_HOLDS)));
    }

    private Footprint toFootprint(AreaSpec area) {
        return floorStack.toFootprint(area, file.isXy());
    }

    private Location toLocation(PositionSpec position) {
        return floorStack.layout.toLocation(floorStack.coordinates.cellOf(position, file.isXy()));
    }
}
