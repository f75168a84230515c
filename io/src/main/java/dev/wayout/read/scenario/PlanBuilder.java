package dev.wayout.read.scenario;

import dev.wayout.Router;
import dev.wayout.building.bim.ModelFloor;
import dev.wayout.building.grid.GridModel;
import dev.wayout.egress.Acceptance;
import dev.wayout.egress.EvacuationSettings;
import dev.wayout.egress.Finding;
import dev.wayout.egress.Requirements;
import dev.wayout.egress.Room;
import dev.wayout.egress.Rule;
import dev.wayout.egress.RuleSet;
import dev.wayout.egress.Widths;
import dev.wayout.model.Cell;
import dev.wayout.model.Check;
import dev.wayout.model.Grid;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.model.Scenario;
import dev.wayout.model.Threat;
import dev.wayout.read.input.NamedInput;
import dev.wayout.read.input.OpenedInput;
import dev.wayout.read.layer.Layer;
import dev.wayout.read.layer.Role;
import dev.wayout.read.map.SourceImage;
import dev.wayout.read.options.ElementSpecs;
import dev.wayout.read.options.EvacuationOptions;
import dev.wayout.read.options.LayeredOptions;
import dev.wayout.read.options.OptionValues;
import dev.wayout.read.options.Options;
import dev.wayout.read.options.RuleOptions;
import dev.wayout.read.options.UnitChecker;
import dev.wayout.read.rules.RoomResolver;
import dev.wayout.read.rules.RuleSetResolver;
import dev.wayout.read.rules.WidthResolver;
import dev.wayout.search.collections.Lazy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;

/** Combines the maps with the options, and holds everything that a {@code Plan} returns. */
public final class PlanBuilder {
    public final Router router;
    public final Scenario scenario;
    public final Optional<Cell> start;

    /** The cells that are an exit only because they are a gap in the border. */
    public final BitSet gaps;

    public final CoordinateTransform coordinates;

    public final boolean isPicture;
    public final List<Path> files;
    public final List<String> warnings;
    public final LayeredOptions settings;
    public final PlanAnalysis analysis;

    public final List<Room> rooms;
    public final RuleSet rules;
    public final Lazy<Widths> widths = new Lazy<>(this::resolveWidths);

    /** What each simulated fire was judged by. */
    public final List<String> criteria;

    /** The text of the scenario file; empty for a bare map. */
    public final Optional<String> text;
    /** The number of doors from the scenario file. They come first in the grid's list. */
    public final int explicitDoorCount;
    /** For each floor, the picture that it was read from. */
    public final List<Optional<SourceImage>> sourceImages;
    /** The findings that bear on every answer, accepted ones included. */
    public final List<Finding> findings;

    public final Optional<Requirements.SimulationEnd> simulationEnd;

    final FloorStack floorStack;

    private final ElementResolver elements;
    private final Lazy<Requirements> requirements;

    private PlanBuilder(
            NamedInput input, Optional<String> text, FloorStack floorStack, LayeredOptions settings, PlanCache cache) {
        this.text = text;

        this.settings = settings;
        coordinates = floorStack.coordinates;

        isPicture = floorStack.maps.stream().anyMatch(storey -> storey.map().isImage());
        this.floorStack = floorStack;
        List<String> unitWarnings = floorStack.maps.stream()
                .flatMap(floor -> UnitChecker.checkOptions(floor.settings(), floorStack.layout.grid()).stream())
                .toList();
        GridModel model = new BuildingReader(floorStack, settings).readGridModel();
        Grid grid = model.grid();
        Router created = RouterFactory.createRouter(grid, settings, isPicture);
        Router unclippedRouter = PlanAnalysis.hasOutline(floorStack) ? created : cache.router(created);
        elements = new ElementResolver(floorStack, model, unclippedRouter, settings);
        Scenario numbered = input.withErrorLocation(() -> Scenario.of(elements.exits));
        ExitMerger merger = new ExitMerger(grid, numbered.exits(), elements.origins);
        analysis = new PlanAnalysis(
                floorStack, settings, unclippedRouter, elements, numbered.withExits(merger.merged), cache::router);
        router = analysis.router;
        explicitDoorCount = (int) grid.doors().stream()
                .limit(settings.file().getAll(Options.DOORS).size())
                .filter(door ->
                        door.cells().stream().anyMatch(cell -> router.grid().isOpen(cell.row(), cell.col())))
                .count();
        HazardResampler hazards = new HazardResampler(floorStack, router.grid());
        sourceImages = floorStack.maps.stream()
                .map(storey -> storey.map().metadata().sourceImage())
                .toList();
        ClosureResolver closures = new ClosureResolver(floorStack, router.grid(), settings, merger.renamed);
        Scenario scenarioWithoutHazard = closures.applyTo(analysis.scenario.withSpeed(
                        settings.getOrDefault(Options.SPEED).low()))
                .withStartDelay(settings.getOrDefault(Options.START_DELAY).high());
        scenario = hazards.map().map(scenarioWithoutHazard::withHazard).orElse(scenarioWithoutHazard);
        start = elements.start;
        gaps = elements.gaps;
        rooms = RoomResolver.applySpecs(analysis.rooms, settings.file().getAll(Options.ROOMS));
        rules = RuleSetResolver.resolveRules(settings, grid);
        RoomResolver.checkUses(settings.file().getAll(Options.ROOMS), rules);
        criteria = List.copyOf(hazards.summaries);

        Set<Path> read = new LinkedHashSet<>(Stream.ofNullable(input.file()).toList());
        List<String> mapWarnings = new ArrayList<>();
        for (FloorStack.FloorMap storey : floorStack.maps) {
            Stream.ofNullable(storey.input().file()).forEach(read::add);
            read.addAll(storey.map().metadata().files());
            mapWarnings.addAll(storey.map().metadata().warnings());
        }
        read.addAll(hazards.files);
        settings.getAll(RuleOptions.RULES)
                .forEach(file -> Stream.ofNullable(file.file()).forEach(read::add));
        files = List.copyOf(read);
        List<String> unusedWarnings = OptionValidator.checkUnusedSettings(this);
        warnings = Stream.of(mapWarnings, unitWarnings, hazards.warnings, unusedWarnings)
                .flatMap(List::stream)
                .distinct()
                .toList();

        findings = Stream.of(
                        analysis.findings(), closures.findings, findNumberedRooms(), findSplitExits(numbered, merger))
                .flatMap(List::stream)
                .toList();
        simulationEnd = hazards.mapWithoutSimulationEnd()
                .map(map -> new Requirements.SimulationEnd(
                        hazards.simulationEndTime().orElseThrow(), map));
        requirements = new Lazy<>(this::createRequirements);
        OptionValidator.checkOptions(this);
    }

    /** Reads a map or a scenario file. */
    public static PlanBuilder read(OpenedInput content, OptionValues options, PlanCache cache) throws IOException {
        LayeredOptions settings = MapFiles.readSettings(content, options);
        Optional<String> text = MapFormats.isScenario(content) ? Optional.of(content.yaml().source) : Optional.empty();
        return new PlanBuilder(content.input, text, FloorStack.read(content, settings, cache), settings, cache);
    }

    /** Whether a survey has a verdict. */
    public boolean isCheck() {
        return rules.has(Rule.LIMIT) || rules.exceedsGeneralLimit();
    }

    /** Returns the settings of an evacuation, and rejects a room that is told to use an exit that does not exist. */
    public EvacuationSettings resolveEvacuation() {
        RoomResolver.checkExits(settings.file().getAll(Options.ROOMS), scenario.exits());
        return EvacuationOptions.resolveSettings(settings, losesEach(), elements.model.linkFlows());
    }

    public boolean losesEach() {
        return settings.getOrDefault(Options.LOSE_EACH)
                || settings.get(Options.LOSE_EACH_LIMIT).isPresent();
    }

    public boolean hasDefaultThreatSpeed() {
        return elements.hasDefaultThreatSpeed;
    }

    public List<Cell> listGivenWalls() {
        return elements.model.wallCells();
    }

    public List<ModelFloor> listModelFloors() {
        return floorStack.collectFromModel((model, _) -> Stream.of(model));
    }

    public boolean hasLayerRules() {
        return floorStack.maps.stream().anyMatch(FloorStack.FloorMap::hasLayerRules);
    }

    /** Returns the layers of every floor. */
    public List<Layer> listLayers() {
        return floorStack.maps.stream()
                .flatMap(floor -> floor.map().listLayers().stream())
                .toList();
    }

    /** Returns the names of the layers that some floor hides. A picture without rules has none, so its layers are not computed. */
    public List<String> listHiddenLayers() {
        return floorStack.maps.stream()
                .filter(floor -> floor.map().metadata().pose().isPresent() || floor.hasLayerRules())
                .flatMap(floor -> floor.map().listLayers().stream())
                .filter(layer -> layer.role() == Role.HIDE)
                .map(Layer::name)
                .distinct()
                .toList();
    }

    /** A threat with the settings' speed and delay. */
    public Threat threatAt(Cell cell) {
        return elements.threat(List.of(cell), Optional.empty(), Optional.empty());
    }

    /** The first call searches a plan for unjudged areas, which only a check needs. */
    public Requirements requirements() {
        return requirements.get();
    }

    public boolean isUnsettled(Finding finding) {
        return acceptances().stream().noneMatch(acceptance -> acceptance.matches(finding));
    }

    private List<Acceptance> acceptances() {
        return settings.getAll(Options.ACCEPT);
    }

    /** Counts the doors that reading the pictures as drawings would find. */
    private int countDoorSwings() {
        return sourceImages.stream()
                .flatMap(Optional::stream)
                .mapToInt(sourceImage -> sourceImage.doorCounter().getAsInt())
                .sum();
    }

    private Requirements createRequirements() {
        Optional<Double> limit = settings.get(RuleOptions.LIMIT);

        List<Finding> all = Stream.concat(findings.stream(), analysis.findAreaFindings().stream())
                .toList();
        Check strict = Check.within(
                        rules.streamValues(Rule.LIMIT).reduce(limit.orElse(Double.POSITIVE_INFINITY), Math::max))
                .excusingPockets(settings.getOrDefault(Options.ALLOW_CUT_OFF))
                .withRooms(analysis.unexcusableRooms)
                .withObstacles(analysis.findObstacles())
                .withUndecided(all.stream()
                        .filter(this::isUnsettled)
                        .map(Finding::cells)
                        .toList());
        Map<Room, Threat> fires = new LinkedHashMap<>();
        if (settings.getOrDefault(Options.FIRE_EACH)) {
            rooms.forEach(room -> room.cell().ifPresent(cell -> fires.put(room, threatAt(cell))));
        }
        return new Requirements(
                settings.get(Options.LARGEST_POCKET)
                        .map(strict::withLargestPocket)
                        .orElse(strict),
                rules,
                rooms,
                widths::get,
                all,
                losesEach()
                        ? OptionalDouble.of(settings.get(Options.LOSE_EACH_LIMIT)
                                .filter(_ -> isCheck())
                                .or(() -> limit)
                                .orElse(Double.POSITIVE_INFINITY))
                        : OptionalDouble.empty(),
                fires,
                simulationEnd,
                acceptances(),
                this::countDoorSwings);
    }

    private Widths resolveWidths() {
        Map<String, Double> givenDoors = new HashMap<>();
        List<ElementSpecs.DoorSpec> doors = settings.file().getAll(Options.DOORS);
        for (int index = 0; index < doors.size(); index++) {
            String name = elements.model.grid().doors().get(index).name();
            doors.get(index).clearWidth().ifPresent(width -> givenDoors.put(name, width));
        }
        return new WidthResolver(
                        router.grid(),
                        givenDoors,
                        elements.clearWidths,
                        elements.model.linkWidths(),
                        floorStack.listDrawnDoors(),
                        settings.getOrDefault(RuleOptions.DOOR_ALLOWANCE))
                .resolveWidths(scenario.exits());
    }

    private List<Finding> findNumberedRooms() {
        return settings.file().getAll(Options.ROOMS).stream()
                .flatMap(room -> Stream.ofNullable(analysis.numberedRooms.get(room.name()))
                        .<Finding>map(cell -> new Finding.NumberedDoor(room.name(), cell, true)))
                .toList();
    }

    private List<Finding> findSplitExits(Scenario numbered, ExitMerger merger) {
        List<Finding> split = new ArrayList<>();
        elements.splitPieces.forEach((index, pieces) -> {
            String name = numbered.exits().get(index).name();
            split.add(new Finding.SplitExit(
                    merger.renamed.getOrDefault(name, name),
                    pieces.size(),
                    RunLengthCellList.middleOf(pieces.get(1).cells())));
        });
        return split;
    }
}
