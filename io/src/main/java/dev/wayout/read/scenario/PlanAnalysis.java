package dev.wayout.read.scenario;

import dev.wayout.Router;
import dev.wayout.building.grid.Coverage;
import dev.wayout.building.grid.Label;
import dev.wayout.building.grid.OutlineClipper;
import dev.wayout.building.grid.PlanMasks;
import dev.wayout.building.grid.Region;
import dev.wayout.building.grid.RoomDetector;
import dev.wayout.egress.Finding;
import dev.wayout.egress.Room;
import dev.wayout.model.Cell;
import dev.wayout.model.Check;
import dev.wayout.model.Exit;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.model.Scenario;
import dev.wayout.model.Threat;
import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.map.SourceImage;
import dev.wayout.read.options.AreaSpec;
import dev.wayout.read.options.LayeredOptions;
import dev.wayout.read.options.OptionValues;
import dev.wayout.read.options.Options;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.collections.Lazy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Applies the outlines and what is ignored, and accounts for the rest of each floor that is a plan. */
public final class PlanAnalysis {
    /** For each threat that ink seals off, its own cell and the cell from which it spreads. */
    public final Map<Cell, Cell> relocatedThreats = new LinkedHashMap<>();

    final Router router;

    /** The exits, the threats and all that is ignored. */
    final Scenario scenario;

    /** By name: those of a model, those that the user named, then those of the drawings. */
    final Map<String, Room> rooms = new LinkedHashMap<>();

    /** A cell in each room that the user named, or that is sealed. */
    final List<Cell> unexcusableRooms;

    /** The cell of each room of a drawing whose name is only its number. */
    final Map<String, Cell> numberedRooms = new HashMap<>();

    private final FloorStack floorStack;

    /** Without a drawing, only patches with excused pockets count. */
    private final boolean countsPatches;

    private final List<Finding> settingFindings = new ArrayList<>();
    private final Optional<Coverage> coverage;

    /**
     * @param unclippedRouter a router on the grid before the outlines clip it
     * @param routerCache returns an earlier router in place of an equal one
     */
    PlanAnalysis(
            FloorStack floorStack,
            LayeredOptions settings,
            Router unclippedRouter,
            ElementResolver elements,
            Scenario exits,
            UnaryOperator<Router> routerCache) {
        this.floorStack = floorStack;
        countsPatches = (settings.getOrDefault(Options.ALLOW_CUT_OFF) && !floorStack.isModel())
                || floorStack.maps.stream().anyMatch(FloorStack.FloorMap::isDrawing);
        List<Cell> occupied = Stream.of(
                        elements.start.stream(),
                        elements.model.spaces().values().stream(),
                        unclippedRouter.grid().links().stream().flatMap(link -> Stream.of(link.from(), link.to())))
                .flatMap(Function.identity())
                .toList();
        Optional<OutlineClipper> clipper = hasOutline(floorStack)
                ? Optional.of(clipOutlines(unclippedRouter, exits.exits(), occupied))
                : Optional.empty();
        router = clipper.map(outlines -> routerCache.apply(unclippedRouter.withGrid(outlines.grid())))
                .orElse(unclippedRouter);
        clipper.map(OutlineClipper::findings).ifPresent(settingFindings::addAll);
        Grid grid = router.grid();
        ModelResolver model = new ModelResolver(floorStack, grid);
        List<Cell> clipped = clipper.map(OutlineClipper::outside).orElse(List.of());
        List<Cell> outside = floorStack.isModel()
                ? model.findExterior(elements.model.wallCells()).addAll(clipped).toCells()
                : clipped;
        List<Room> modelRooms = model.listRooms();
        List<Coverage.PlanFloor> plans = IntStream.range(0, floorStack.maps.size())
                .filter(index -> floorStack.maps.get(index).isPlan())
                .mapToObj(index -> new Coverage.PlanFloor(
                        getFloor(index),
                        floorStack.maps.get(index).isDrawing(),
                        floorStack.isModel() || findOutline(floorStack, index).isPresent()))
                .toList();
        Lazy<CellSet> passable =
                new Lazy<>(() -> CellSet.openOf((router.clearance() == 0 ? router : router.withClearance(0)).usable()));
        List<RoomDetector.Room> foundRooms = findRooms(plans, passable, exits.exits(), elements.model.spaces());
        foundRooms.stream()
                .filter(RoomDetector.Room::isNumbered)
                .forEach(room -> numberedRooms.put(room.name(), room.cell()));
        IgnoreResolver ignored = new IgnoreResolver(floorStack, elements, foundRooms, modelRooms, settings);
        settingFindings.addAll(ignored.findings);
        if (floorStack.isModel()) {
            settingFindings.addAll(model.listFindings(ignored, elements.model.wallCells()));
        }
        modelRooms.forEach(room -> rooms.put(room.name(), room));
        elements.model.spaces().forEach((name, cell) -> rooms.put(name, Room.of(name, cell)));
        List<Cell> sealed = foundRooms.stream()
                .filter(RoomDetector.Room::isSealed)
                .map(RoomDetector.Room::cell)
                .toList();
        unexcusableRooms = Stream.concat(rooms.values().stream().flatMap(room -> room.cell().stream()), sealed.stream())
                .toList();
        if (plans.isEmpty()) {
            coverage = Optional.empty();
            scenario =
                    ignored.applyTo(exits.withThreats(elements.threats), grid).withExterior(outside);
            return;
        }

        PlanMasks masks = new PlanMasks(
                grid,
                passable.get(),
                exits.exits(),
                occupied,
                floorStack.isModel() ? List.of() : ignored.points,
                Region.unite(grid, floorStack.isModel() ? List.of() : ignored.areas),
                new CellSet(grid).addAll(elements.model.wallCells()),
                findShading(grid));
        Coverage covered = new Coverage(
                masks, plans, outside, settings.get(Options.LARGEST_POCKET).orElse(Check.POCKET_SQUARE_METRES));
        coverage = Optional.of(covered);
        Scenario accounted = covered.applyTo(exits.withThreats(elements.threats.stream()
                .map(threat -> relocate(covered, threat))
                .toList()));
        // A model has no ink, so nothing beyond the ignored floor itself is set aside.
        scenario = floorStack.isModel() ? ignored.applyTo(accounted, grid) : accounted;
        CellSet exterior = new CellSet(grid).addAll(scenario.exterior());
        foundRooms.stream()
                .filter(room -> !exterior.contains(room.cell()))
                .forEach(room -> rooms.put(room.name(), Room.of(room.name(), room.cell())));
    }

    private List<RoomDetector.Room> findRooms(
            List<Coverage.PlanFloor> plans, Lazy<CellSet> passable, List<Exit> exits, Map<String, Cell> givenRooms) {
        Grid grid = router.grid();
        Optional<CellSet> drawings = plans.stream()
                .filter(Coverage.PlanFloor::isDrawing)
                .map(plan -> PlanMasks.fillFloor(grid, plan.floor()))
                .reduce(CellSet::addAll);
        return drawings.map(cells -> RoomDetector.findRooms(
                        grid,
                        cells.retainAll(passable.get()),
                        exits,
                        givenRooms,
                        floorStack.collectPoints(
                                map -> map.metadata()
                                        .sourceImage()
                                        .map(image -> image.content().labels())
                                        .orElse(List.of()),
                                (label, floor) ->
                                        new Label(label.text(), floor.inGrid(label.cell()), label.priority()))))
                .orElse(List.of());
    }

    static boolean hasOutline(FloorStack floorStack) {
        return IntStream.range(0, floorStack.maps.size())
                .anyMatch(index -> findOutline(floorStack, index).isPresent());
    }

    /** Returns the leaks, and the floors whose doors have an implausible width. */
    List<Finding> findings() {
        List<Finding> findings = new ArrayList<>(settingFindings);
        coverage.map(Coverage::leaks).ifPresent(findings::addAll);
        for (int index = 0; index < floorStack.maps.size(); index++) {
            Optional<SourceImage.Content> content =
                    floorStack.maps.get(index).map().metadata().sourceImage().map(SourceImage::content);
            List<SourceImage.Leaf> leaves =
                    content.map(SourceImage.Content::leaves).orElse(List.of());
            List<Double> widths =
                    leaves.stream().map(SourceImage.Leaf::width).sorted().toList();

            Floor floor = getFloor(index);
            if (content.filter(SourceImage.Content::isUnitInDoubt).isPresent()
                    && scenario.exits().stream().noneMatch(exit -> isAsWideAsDoor(exit, floor))) {
                findings.add(new Finding.UnconfirmedUnit(
                        floor.name(), new Cell(floor.top() + floor.rows() / 2, floor.cols() / 2)));
            }
            if (widths.isEmpty()) {
                continue;
            }
            double median = (widths.get(widths.size() / 2) + widths.get((widths.size() - 1) / 2)) / 2;
            // A coarse picture overstates a leaf by its line width. Too large a scale errs against the runner.
            double pixel = floorStack.maps.get(index).map().grid().cellSize().orElseThrow();
            if (median < Finding.Scale.MIN_LEAF_WIDTH || median - pixel * 1.5 > Finding.Scale.MAX_LEAF_WIDTH) {
                findings.add(new Finding.Scale(
                        getFloor(index).name(),
                        median,
                        getFloor(index).inGrid(leaves.getLast().cell())));
            }
        }
        return findings;
    }

    /** An exit is drawn from jamb to jamb, so too small a unit would make it narrower than any door. */
    private boolean isAsWideAsDoor(Exit exit, Floor floor) {
        Cell first = exit.cells().getFirst();
        Cell last = exit.cells().getLast();
        double cellCount = Math.hypot(last.row() - first.row(), last.col() - first.col());
        return floor.contains(first.row(), first.col())
                && cellCount * router.grid().cellSize().orElseThrow() >= Finding.Scale.MIN_LEAF_WIDTH;
    }

    /** Returns the shading that may be floor, and the patches that are too large to be furniture. */
    List<Finding> findAreaFindings() {
        List<Finding> patches = coverage.filter(_ -> countsPatches)
                .map(Coverage::findUnjudgedAreas)
                .orElse(List.of());
        CellSet settled = Region.unite(router.grid(), List.of(scenario.excluded(), scenario.exterior()));
        CellSet unjudged =
                Region.unite(router.grid(), patches.stream().map(Finding::cells).toList());
        // On a drawing, shading that lies in no such patch is furniture, or has been settled. Tinted paper is open.
        Stream<Finding.Shading> shading = floorStack
                .collectPoints(
                        map -> map.metadata()
                                .sourceImage()
                                .map(SourceImage::shadedRegions)
                                .orElse(List.of()),
                        (shade, floor) -> new Finding.Shading(floor.inGrid(shade.cell()), shade.colour()))
                .stream()
                .filter(shade -> floorStack
                                .layout
                                .grid()
                                .isOpen(shade.cell().row(), shade.cell().col())
                        || (floorStack.findMap(shade.cell()).isDrawing()
                                ? unjudged.contains(shade.cell())
                                : !settled.contains(shade.cell())));
        return Stream.concat(shading, patches.stream()).toList();
    }

    List<Check.Obstacle> findObstacles() {
        return coverage.filter(_ -> countsPatches).map(Coverage::findObstacles).orElse(List.of());
    }

    private CellSet findShading(Grid grid) {
        return Region.unite(
                grid,
                floorStack.collectCellGroups(map -> map.metadata().sourceImage().map(SourceImage::shadedCells).stream()
                        .toList()));
    }

    private Threat relocate(Coverage covered, Threat threat) {
        boolean spreads = threat.speed().orElse(1) > 0;
        return (spreads ? covered.findIgnitionCell(threat.cells()) : Optional.<Cell>empty())
                .map(cell -> {
                    relocatedThreats.put(RunLengthCellList.middleOf(threat.cells()), cell);
                    return new Threat(
                            Stream.concat(Stream.of(cell), threat.cells().stream())
                                    .toList(),
                            threat.speed(),
                            threat.delay());
                })
                .orElse(threat);
    }

    private OutlineClipper clipOutlines(Router unclippedRouter, List<Exit> exits, List<Cell> occupied) {
        OutlineClipper clipper = new OutlineClipper(unclippedRouter.grid(), exits, unclippedRouter.minGap());
        for (int index = 0; index < floorStack.maps.size(); index++) {
            Optional<AreaSpec> outline = findOutline(floorStack, index);
            if (outline.isEmpty()) {
                continue;
            }
            LayeredOptions settings = floorStack.maps.get(index).settings();
            boolean xy = settings.layers().stream().anyMatch(OptionValues::isXy);
            Floor floor = getFloor(index);
            List<Cell> cells = floorStack.toCells(outline.get(), xy);
            CellSet inside = Region.unite(unclippedRouter.grid(), List.of(cells));
            for (Cell cell : occupied) {
                if (floor.contains(cell.row(), cell.col()) && !inside.contains(cell)) {
                    throw new InvalidInputException(
                            outline.get().location(),
                            "the start, room or end of a link at " + floorStack.coordinates.describe(cell, xy)
                                    + " lies outside the outline");
                }
            }
            clipper.clip(floor, cells);
        }
        return clipper;
    }

    /** An outline that names no floor applies to each floor that has none of its own. */
    private static Optional<AreaSpec> findOutline(FloorStack floorStack, int index) {
        FloorStack.FloorMap storey = floorStack.maps.get(index);
        Optional<AreaSpec> outline =
                storey.settings().get(Options.OUTLINE).map(area -> area.withDefaultFloor(storey.name()));
        // An unknown floor name is kept, so that resolving it reports the error.
        return outline.filter(area -> area.points().getFirst().floor().equals(storey.name())
                || floorStack.maps.stream()
                        .noneMatch(other ->
                                other.name().equals(area.points().getFirst().floor())));
    }

    private Floor getFloor(int index) {
        return floorStack.coordinates.floors().get(index);
    }
}
