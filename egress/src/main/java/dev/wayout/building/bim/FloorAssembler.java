package dev.wayout.building.bim;

import dev.wayout.building.Doorway;
import dev.wayout.building.Location;
import dev.wayout.building.Stair;
import dev.wayout.building.Storey;
import dev.wayout.building.UniqueNames;
import dev.wayout.building.bim.band.Band;
import dev.wayout.building.bim.band.BandStack;
import dev.wayout.building.bim.band.BandStack.Node;
import dev.wayout.building.bim.model.BuildingModel;
import dev.wayout.building.bim.model.BuildingModel.Element;
import dev.wayout.building.bim.model.Outlines;
import dev.wayout.building.bim.stair.StairTracer.Flight;
import dev.wayout.egress.Room;
import dev.wayout.geometry.Vector3;
import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.search.collections.CellSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Turns each band with judged floor into a {@link ModelFloor}, and names the floors and the stairs. */
final class FloorAssembler {

    private final BuildingModel model;
    private final BandStack stack;
    private final List<FloorSelector> selectors;

    /** For each band that becomes a floor, its name. */
    private final NavigableMap<Band, String> floorNames = new TreeMap<>(Comparator.comparingInt(band -> band.bottom));

    private final String ground;
    private final UniqueNames stairNames = new UniqueNames();

    FloorAssembler(BuildingModel model, BandStack stack, List<FloorSelector> selectors, String ground) {
        this.ground = ground;
        this.model = model;
        this.stack = stack;
        this.selectors = selectors;
        UniqueNames names = new UniqueNames();
        selectors.stream()
                .filter(selector -> !selector.judged.isEmpty())
                .forEach(selector -> floorNames.put(selector.band, names.claimName(describeBand(selector))));
    }

    List<ModelFloor> assembleFloors(List<Flight> flights) {
        return selectors.stream()
                .filter(selector -> floorNames.containsKey(selector.band))
                .map(selector -> assembleFloor(selector, flights))
                .toList();
    }

    private ModelFloor assembleFloor(FloorSelector selector, List<Flight> flights) {
        Band band = selector.band;
        CellSet open = selector.getJudgedCells();
        List<Doorway> doors = band.doors.stream()
                .map(frame -> new Doorway(
                        Optional.of(frame.door.id()), selectCells(frame.cells, open), OptionalDouble.of(frame.width)))
                .filter(door -> !door.cells().isEmpty())
                .toList();
        List<Stair> stairs = flights.stream()
                .filter(flight -> flight.from().band() == band)
                .map(this::createStair)
                .toList();
        List<Room> rooms = new ArrayList<>();
        List<FloorSelector> owned = selectors.stream()
                .filter(candidate -> findFloor(candidate.band) == band)
                .toList();
        owned.forEach(other -> other.spaces.forEach(space -> rooms.add(createRoom(space, other.getJudgedCells()))));
        OmissionDetector omissions = new OmissionDetector(
                model, stack, selectors, height -> findFloor(stack.findStoreyBand(height)) == band);
        return new ModelFloor(
                new Storey(getName(band), open.toGrid(), doors),
                stack.columns
                        .toPoint(0, band.computeMedianHeight(open.toCells()))
                        .z(),
                listExits(selector.exits, open),
                stairs,
                rooms,
                selector.exits.outerDoors.stream()
                        .map(frame -> frame.door.id())
                        .filter(id ->
                                doors.stream().anyMatch(door -> door.name().equals(Optional.of(id))))
                        .toList(),
                omissions.listUnusedStairs(flights),
                omissions.listFindings(owned, getName(band)),
                ground,
                createDrawing(band));
    }

    private List<Exit> listExits(ExitDetector detector, CellSet open) {
        List<Exit> exits = new ArrayList<>();
        BiConsumer<List<Cell>, Supplier<String>> addExit = (cells, name) -> exits.addAll(
                cells.isEmpty() ? List.of() : List.of(Exit.of(cells).named(name.get())));
        detector.exitDoors.forEach(frame -> addExit.accept(selectCells(frame.middle, open), frame.door::id));
        detector.aprons.forEach(apron -> addExit.accept(
                apron.cells().copy().retainAll(open).toCells(),
                () -> stairNames.claimName("End of " + findStairName(apron.stairPoint()))));
        return exits;
    }

    private Stair createStair(Flight flight) {
        String name = stairNames.claimName(findStairName(flight.middle()));
        return new Stair(
                name,
                toLocation(flight.from()),
                toLocation(flight.to()),
                flight.length(),
                OptionalDouble.of(flight.clearWidth()),
                OptionalDouble.empty(),
                1,
                false,
                false,
                name);
    }

    private String findStairName(Vector3 point) {
        return model.elements().stream()
                .filter(element -> element.kind() == BuildingModel.Kind.STAIR
                        && element.solid()
                                .bounds()
                                .expand(FloorExtractor.BODY_WIDTH)
                                .contains(point))
                .min(Comparator.comparingDouble(
                        element -> element.solid().bounds().getCentre().distanceTo(point)))
                .map(Element::name)
                .orElse("Slope");
    }

    private Room createRoom(SpaceFootprint footprint, CellSet judged) {
        BuildingModel.SpaceElement space = footprint.space();
        List<Cell> cells = footprint
                .band()
                .createSet()
                .addAll(footprint.cells())
                .retainAll(judged)
                .toCells();
        String floor = floorNames.getOrDefault(
                footprint.band(), footprint.band().storey.name());
        return Room.of(space.name(), new Room.Extent(space.label(), floor, Outlines.computeArea(space.solid()), cells));
    }

    private ModelFloor.Drawing createDrawing(Band band) {
        CellSet risers = band.createSet();
        int cols = band.grid.cols();
        band.stairs.forEach(cell -> {
            if (cell > cols
                    && IntStream.of(cell - 1, cell - cols)
                            .anyMatch(other ->
                                    4 * Math.abs(band.getHeight(other) - band.getHeight(cell)) > Band.MAX_STEP)) {
                risers.add(cell);
            }
        });
        return new ModelFloor.Drawing(
                band.walls,
                band.furniture,
                stack.findStairCells(band.top, band.top + 1)
                        .retainAll(band.walls)
                        .addAll(band.stairs),
                risers,
                band.hidden);
    }

    /** Returns the floor at or below {@code band}, or else the lowest. */
    private Band findFloor(Band band) {
        return Objects.requireNonNullElse(floorNames.floorKey(band), floorNames.firstKey());
    }

    private String getName(Band band) {
        return Objects.requireNonNull(floorNames.get(band));
    }

    private String describeBand(FloorSelector selector) {
        Band band = selector.band;
        double z = stack.columns
                .toPoint(
                        0,
                        band.computeMedianHeight(
                                selector.judged.iterator().next().region().cells()))
                .z();
        return band.storey.name() + (band.isStorey ? "" : String.format(Locale.ROOT, " %+.1f m", z - band.storey.z()));
    }

    private Location toLocation(Node node) {
        Cell cell = node.band().grid.cell(node.cell());
        return new Location(
                getName(node.band()),
                (cell.col() + 0.5) * stack.columns.cellSize(),
                (cell.row() + 0.5) * stack.columns.cellSize());
    }

    private static List<Cell> selectCells(List<Integer> indices, CellSet open) {
        return indices.stream().filter(open::contains).map(open.grid()::cell).toList();
    }
}
