package dev.wayout.building.bim;

import dev.wayout.building.bim.band.Band;
import dev.wayout.building.bim.band.BandStack;
import dev.wayout.building.bim.band.BandStack.Node;
import dev.wayout.building.bim.band.DoorFrame;
import dev.wayout.building.bim.model.BuildingModel;
import dev.wayout.building.bim.model.BuildingModel.Element;
import dev.wayout.building.bim.model.BuildingModel.Kind;
import dev.wayout.building.bim.stair.StairClassifier;
import dev.wayout.building.bim.stair.StairTracer;
import dev.wayout.building.bim.stair.StairTracer.Flight;
import dev.wayout.geometry.Box3;
import dev.wayout.geometry.ColumnGrid;
import dev.wayout.geometry.Solid;
import dev.wayout.geometry.Vector3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Derives the floors of a model. */
public final class FloorExtractor {
    /** The width of a body, in metres. No narrower gap is a way through. */
    public static final double BODY_WIDTH = 0.45;

    /** The cell size in metres. It is doubled if all storeys would have more than {@link #MAX_FINE_CELLS}. */
    private static final double CELL_SIZE = 0.05;

    private static final double MAX_FINE_CELLS = 24e6;
    private static final double MAX_CELLS = 150e6;

    /** The metres around the building. The fraction keeps round coordinates off the edges and the centres of cells. */
    private static final double MARGIN = 1.5123;

    private final BuildingModel model;
    private final BandStack stack;
    private final double bodyWidth;
    private final Map<Band, List<SpaceFootprint>> spaces = new HashMap<>();
    private final Map<Band, FloorSelector> selectors = new LinkedHashMap<>();

    /** @param bodyWidth the width that the runner needs on a stair */
    public FloorExtractor(BuildingModel model, ColumnGrid columns, double bodyWidth) {
        this.model = model;
        this.stack = new BandStack(columns, model.levels());
        this.bodyWidth = Math.max(bodyWidth, columns.cellSize());
    }

    /**
     * Returns the grid that covers the building, without its site and furniture.
     *
     * @throws IllegalArgumentException if it would be empty or too large
     */
    public static ColumnGrid createGrid(BuildingModel model, Optional<Double> cellSize) {
        Box3 bounds = Stream.of(
                        model.elements().stream()
                                .filter(element -> !Set.of(Kind.FURNITURE, Kind.TERRAIN, Kind.HIDDEN)
                                        .contains(element.kind()))
                                .map(Element::solid),
                        model.spaces().stream().map(BuildingModel.SpaceElement::solid),
                        model.doors().stream().map(BuildingModel.DoorElement::body))
                .flatMap(solids -> solids.map(Solid::bounds))
                .reduce(Box3.EMPTY, Box3::unite)
                .expand(MARGIN);
        if (bounds.isEmpty()) {
            throw new IllegalArgumentException(
                    "it has no walls, slabs or spaces with a shape, or all of them are hidden");
        }
        Vector3 size = bounds.getSize();
        double area = size.x() * size.y() * model.levels().size();
        double side = cellSize.orElse(area / (CELL_SIZE * CELL_SIZE) <= MAX_FINE_CELLS ? CELL_SIZE : 2 * CELL_SIZE);
        if (!(area / (side * side) <= MAX_CELLS)) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "its %d storeys of %.0f by %.0f m pass the limit of %.0f cells of %s m; check its length unit, and remove any stray element",
                    model.levels().size(),
                    size.x(),
                    size.y(),
                    MAX_CELLS,
                    side));
        }
        return new ColumnGrid(
                new Vector3(
                        bounds.min().x(),
                        bounds.max().y(),
                        model.levels().getFirst().z()),
                side,
                (int) Math.ceil(size.y() / side),
                (int) Math.ceil(size.x() / side));
    }

    /** Returns the floors from the lowest; none if the model has no floor to judge. */
    public List<ModelFloor> extractFloors() {
        buildBands();
        StairClassifier classifier = new StairClassifier(stack);
        classifier.classifySurfaces();
        List<List<Node>> stairs = classifier.findStairs();
        GroundLevel ground = selectFloor(stairs);
        List<Flight> flights = stairs.parallelStream()
                .flatMap(stair -> new StairTracer(
                                stack,
                                stair,
                                bodyWidth,
                                node -> getSelector(node.band()).findPiece(node.cell()))
                        .traceFlights().stream())
                .toList();
        List<Flight> serving = selectServedFloor(flights);
        return new FloorAssembler(model, stack, List.copyOf(selectors.values()), ground.describeSource())
                .assembleFloors(serving);
    }

    private void buildBands() {
        SurfaceBuilder surfaces = new SurfaceBuilder(stack);
        surfaces.addElements(model.elements());
        model.spaces().parallelStream()
                .map(space -> SpaceFootprint.project(space, stack))
                .forEachOrdered(space -> spaces.computeIfAbsent(space.band(), _ -> new ArrayList<>())
                        .add(space));
        spaces.forEach(surfaces::addMissingSlabs);
        List<Element> obstacles = new ArrayList<>(model.elements());
        List<Optional<DoorFrame>> frames = model.doors().parallelStream()
                .map(door -> DoorFrame.fit(door, stack.columns))
                .toList();
        for (int index = 0; index < frames.size(); index++) {
            if (frames.get(index).filter(surfaces::addDoor).isEmpty()) {
                BuildingModel.DoorElement door = model.doors().get(index);
                obstacles.add(new Element(door.id(), door.id(), Kind.STRUCTURE, door.body(), Optional.empty()));
            }
        }
        surfaces.closeSurfaces();
        new ObstacleMarker(stack).markElements(obstacles);
    }

    private GroundLevel selectFloor(List<List<Node>> stairs) {
        double minGap = Math.min(bodyWidth, BODY_WIDTH);

        List<Band> bands = stack.listBands();
        List<Outdoors> outdoors = bands.parallelStream()
                .map(band -> new Outdoors(stack, band, spaces.getOrDefault(band, List.of()), minGap))
                .toList();
        List<DoorFrame> outerDoors = IntStream.range(0, bands.size())
                .boxed()
                .flatMap(index -> bands.get(index).doors.stream()
                        .filter(frame ->
                                outdoors.get(index).findOuterSide(frame).isPresent()))
                .toList();
        GroundLevel ground =
                new GroundLevel(stack.columns, model.elements(), findGroundBand(bands, outerDoors), outerDoors);
        List<ExitDetector> exits = IntStream.range(0, bands.size())
                .mapToObj(index -> new ExitDetector(bands.get(index), outdoors.get(index), ground))
                .toList();
        exits.forEach(detector -> stairs.forEach(stair -> detector.addAprons(stair, stack.columns)));
        IntStream.range(0, bands.size())
                .parallel()
                .mapToObj(index -> new FloorSelector(
                        stack,
                        bands.get(index),
                        outdoors.get(index),
                        exits.get(index),
                        spaces.getOrDefault(bands.get(index), List.of()),
                        minGap,
                        bodyWidth))
                .forEachOrdered(selector -> selectors.put(selector.band, selector));
        return ground;
    }

    /** If no storey is at elevation 0, the ground is at the lowest door to the outdoors, unless a storey below that has windows. */
    private Optional<Band> findGroundBand(List<Band> bands, List<DoorFrame> outerDoors) {
        Stream<Band> stated = bands.stream().filter(band -> band.isStorey && band.storey.isGround());
        Stream<Band> lowest = IntStream.range(0, bands.size())
                .takeWhile(index -> bands.subList(0, index).stream()
                        .noneMatch(lower -> lower.isStorey && lower.storey.hasWindows()))
                .filter(index -> !Collections.disjoint(bands.get(index).doors, outerDoors))
                .mapToObj(bands::get);
        return Stream.concat(stated, lowest).findFirst();
    }

    /** Judges all floor that stairs join to judged floor, and returns those stairs. */
    private List<Flight> selectServedFloor(List<Flight> flights) {
        for (boolean isGrowing = true; isGrowing; ) {
            isGrowing = false;
            for (Flight flight : flights.stream().filter(this::isServing).toList()) {
                isGrowing |= getSelector(flight.from().band()).judged.add(flight.fromPiece());
                isGrowing |= getSelector(flight.to().band()).judged.add(flight.toPiece());
            }
        }
        return flights.stream().filter(this::isServing).toList();
    }

    private boolean isServing(Flight flight) {
        return Stream.of(flight.fromPiece(), flight.toPiece())
                .anyMatch(piece -> getSelector(piece.band()).judged.contains(piece));
    }

    private FloorSelector getSelector(Band band) {
        return Objects.requireNonNull(selectors.get(band));
    }
}
