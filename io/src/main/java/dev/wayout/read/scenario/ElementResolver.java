package dev.wayout.read.scenario;

import dev.wayout.Exits;
import dev.wayout.Router;
import dev.wayout.building.grid.GridModel;
import dev.wayout.building.grid.Region;
import dev.wayout.model.Cell;
import dev.wayout.model.Door;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.PlaceException;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.model.Threat;
import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.map.ParsedMap;
import dev.wayout.read.options.AreaSpec;
import dev.wayout.read.options.ElementSpecs;
import dev.wayout.read.options.LayeredOptions;
import dev.wayout.read.options.OptionValues;
import dev.wayout.read.options.Options;
import dev.wayout.read.options.PositionSpec;
import dev.wayout.search.collections.CellSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;

/** Puts the start, the exits and the threats on a map: its own marks first, then those of the file and of the options. */
final class ElementResolver {
    /** In metres a second. A fire does not slow down because the runner is slow. */
    static final double MIN_DEFAULT_THREAT_SPEED = 1;

    final List<Exit> exits = new ArrayList<>();
    final List<ExitMerger.Origin> origins = new ArrayList<>();

    /** The cells that are an exit only because they are a gap in the border. */
    final BitSet gaps = new BitSet();

    /** The clear width that was given for an exit, by its first cell. */
    final Map<Cell, Double> clearWidths = new HashMap<>();

    final List<Threat> threats = new ArrayList<>();

    /** For the index of each exit that walls split, its pieces, largest first. */
    final Map<Integer, List<Region>> splitPieces = new LinkedHashMap<>();

    /** Whether some threat has the default speed of 1 m/s, because the runner is slower. */
    final boolean hasDefaultThreatSpeed;

    final GridModel model;
    final Optional<Cell> start;

    private final FloorStack floorStack;
    private final Router router;
    private final CoordinateTransform coordinates;
    private final Grid grid;
    private final LayeredOptions settings;
    private final Set<String> names = new HashSet<>();
    private final BitSet doors = new BitSet();

    /** The router's grid includes the scenario's walls, which may cover some of the map's markers. */
    ElementResolver(FloorStack floorStack, GridModel model, Router router, LayeredOptions settings) {
        this.model = model;
        this.floorStack = floorStack;
        this.router = router;
        this.coordinates = floorStack.coordinates;
        this.grid = router.grid();
        this.settings = settings;
        this.start = findStart(floorStack);
        double failure = settings.getOrDefault(Options.FAILURE);
        for (List<Cell> cells : filterOpenCells(floorStack.collectCellGroups(
                map -> map.exits().stream().map(Exit::cells).toList()))) {
            add(Exit.of(cells).withFailure(failure), ExitMerger.Origin.MARKER, doors);
        }
        Set<String> givenNames = settings.getAll(Options.EXIT).stream()
                .flatMap(exit -> findName(exit).stream())
                .collect(Collectors.toSet());
        new ModelResolver(floorStack, grid)
                .listExits().stream()
                        .filter(exit -> !givenNames.contains(exit.name()))
                        .forEach(exit -> add(exit.withFailure(failure), ExitMerger.Origin.MARKER, doors));
        for (List<Cell> cells : filterOpenCells(floorStack.collectCellGroups(map -> List.of(map.threats())))) {
            threats.add(threat(cells, Optional.empty(), Optional.empty()));
        }
        for (OptionValues values : settings.layers()) {
            for (ElementSpecs.ExitSpec exit : values.getAll(Options.EXIT)) {
                addExit(exit, values, exit.failure().orElse(failure));
            }
            for (ElementSpecs.ThreatSpec threat : values.getAll(Options.THREAT)) {
                threats.add(threat(resolveThreatCells(threat.area(), values), threat.speed(), threat.delay()));
            }
        }

        gaps.andNot(doors);
        hasDefaultThreatSpeed = isRunnerSlow()
                && settings.get(Options.THREAT_SPEED).isEmpty()
                && (settings.getOrDefault(Options.FIRE_EACH)
                        || threats.stream()
                                .anyMatch(
                                        threat -> threat.speed().equals(OptionalDouble.of(MIN_DEFAULT_THREAT_SPEED))));
    }

    /** A threat with the speed and the delay of the settings, where it has none of its own. */
    Threat threat(List<Cell> cells, Optional<Double> speed, Optional<Double> delay) {
        Threat threat = Threat.of(cells).withDelay(delay.orElseGet(() -> settings.getOrDefault(Options.THREAT_DELAY)));
        return speed.or(() -> settings.get(Options.THREAT_SPEED))
                .or(() -> isRunnerSlow() ? Optional.of(MIN_DEFAULT_THREAT_SPEED) : Optional.empty())
                .map(threat::withSpeed)
                .orElse(threat);
    }

    private boolean isRunnerSlow() {
        return grid.cellSize().isPresent()
                && settings.getOrDefault(Options.SPEED).low() < MIN_DEFAULT_THREAT_SPEED;
    }

    /** On a plan a threat may lie wholly on ink, as on a shaded bed. */
    private List<Cell> resolveThreatCells(AreaSpec area, OptionValues values) {
        Cell first = coordinates.cellOf(area.points().getFirst(), values.isXy());
        List<Cell> open = listOpenCells(area, values);
        if (open.isEmpty() && isOnPlan(first)) {
            return floorStack.toCells(area, values.isXy());
        }
        return open.isEmpty() ? List.of(resolveOpenCell(area.points().getFirst(), values, "a threat")) : open;
    }

    /** Returns no cells if the area starts off the map. */
    private List<Cell> listOpenCells(AreaSpec area, OptionValues values) {
        Cell first = coordinates.cellOf(area.points().getFirst(), values.isXy());
        RunLengthCellList.Builder open = new RunLengthCellList.Builder();
        for (Cell cell :
                grid.contains(first.row(), first.col()) ? floorStack.toCells(area, values.isXy()) : List.<Cell>of()) {
            open.add(cell.row(), cell.col(), grid.isOpen(cell.row(), cell.col()) ? 1 : 0);
        }
        return open.build();
    }

    boolean isOnPlan(Cell cell) {
        return grid.contains(cell.row(), cell.col()) && floorStack.findMap(cell).isPlan();
    }

    Cell resolveOpenCell(PositionSpec position, OptionValues values, String description) {
        Cell cell = coordinates.cellOf(position, values.isXy());
        return grid.cell(coordinates.withErrorLocation(
                position.location(), values.isXy(), () -> PlaceException.requireOpen(grid, cell, description)));
    }

    private List<List<Cell>> filterOpenCells(List<List<Cell>> markers) {
        boolean walled = !settings.file().getAll(Options.WALLS).isEmpty();
        List<List<Cell>> open = new ArrayList<>();
        for (List<Cell> cells : markers) {
            open.add(
                    walled
                            ? cells.stream()
                                    .filter(cell -> grid.isOpen(cell.row(), cell.col()))
                                    .toList()
                            : cells);
        }
        open.removeAll(List.of(List.of()));
        return open;
    }

    private Optional<Cell> findStart(FloorStack floorStack) {
        for (OptionValues values : List.of(settings.options(), settings.file())) {
            Optional<PositionSpec> from = values.get(Options.FROM);
            if (from.isPresent()) {
                return Optional.of(resolveOpenCell(from.get(), values, "the start"));
            }
        }
        List<Cell> markers = floorStack.collectPoints(ParsedMap::starts, (cell, floor) -> floor.inGrid(cell));
        if (markers.size() > 1) {
            throw floorStack
                    .maps
                    .get(0)
                    .input()
                    .error("the map has more than one start, at " + coordinates.describe(markers.get(0), false)
                            + " and " + coordinates.describe(markers.get(1), false)
                            + "; keep one, or choose with --from");
        }
        return markers.stream().findFirst();
    }

    private void addExit(ElementSpecs.ExitSpec exit, OptionValues values, double failure) {
        Optional<String> name = findName(exit);
        if (name.isPresent() && !names.add(name.get())) {
            throw new InvalidInputException(exit.location(), "two exits are named " + name.get());
        }
        boolean edge = exit.target().isEmpty();
        ExitMerger.Origin origin =
                name.isPresent() ? ExitMerger.Origin.NAMED : edge ? ExitMerger.Origin.GAP : ExitMerger.Origin.EXPLICIT;
        for (Exit found : InvalidInputException.withErrorLocation(exit.location(), () -> resolveExits(exit, values))) {
            Exit named = InvalidInputException.withErrorLocation(
                    exit.location(), () -> name.map(found::named).orElse(found));
            exit.clearWidth().ifPresent(width -> clearWidths.put(found.cells().getFirst(), width));
            add(
                    exit.directions().map(named::withDirections).orElse(named).withFailure(failure),
                    origin,
                    edge ? gaps : doors);
        }
    }

    /** An exit at a door has that door's name, unless it has its own. */
    private Optional<String> findName(ElementSpecs.ExitSpec exit) {
        return exit.name().or(() -> findDoor(exit).map(Door::name));
    }

    private Optional<Door> findDoor(ElementSpecs.ExitSpec exit) {
        return exit.target()
                .flatMap(ElementSpecs.Reference::name)
                .flatMap(name -> floorStack.isModel()
                        ? grid.doors().stream()
                                .filter(door -> door.name().equals(name))
                                .findFirst()
                        : Optional.empty());
    }

    private void add(Exit exit, ExitMerger.Origin origin, BitSet cells) {
        exits.add(exit);
        origins.add(origin);
        exit.cells().forEach(cell -> cells.set(grid.index(cell.row(), cell.col())));
    }

    /** An exit that reaches across a wall would let people through it. Pieces in gaps too narrow to enter are harmless. */
    private List<Cell> keepLargestPiece(List<Cell> cells) {
        List<Region> pieces =
                Region.findAll(new CellSet(grid).addAll(cells), false).toList();
        if (pieces.size() == 1) {
            return cells;
        }
        CellSet passable = CellSet.openOf(router.withClearance(0).usable());
        List<Region> usable = pieces.stream()
                .filter(piece -> piece.intersects(passable))
                .sorted(Comparator.comparingInt(Region::size).reversed())
                .toList();
        if (usable.size() > 1) {
            splitPieces.put(exits.size(), usable);
        }
        return usable.isEmpty() ? cells : usable.getFirst().cells();
    }

    private List<Exit> resolveExits(ElementSpecs.ExitSpec exit, OptionValues values) {
        Optional<Door> door = findDoor(exit);
        if (door.isPresent()) {
            return List.of(Exit.of(door.get().cells()));
        }
        if (exit.target().isPresent()) {
            ElementSpecs.Reference target = exit.target().get();
            if (floorStack.isModel() && !target.couldBeArea()) {
                throw new InvalidInputException(
                        exit.location(),
                        InvalidInputException.quote(target.name().orElseThrow())
                                + " is neither a position nor the GlobalId of a door on a judged floor; --json lists the doors");
            }
            AreaSpec area = target.area().get();
            Cell first = coordinates.cellOf(area.points().getFirst(), values.isXy());
            boolean isLine = values.equals(settings.options())
                    && isOnPlan(first)
                    && floorStack.findMap(first).isDrawing();
            List<Cell> cells = listOpenCells(isLine ? area.toLine() : area, values);
            if (cells.isEmpty() && isOnPlan(first)) {
                throw new InvalidInputException(
                        exit.location(),
                        "an exit at " + coordinates.describe(first, values.isXy())
                                + " is in a wall; move it onto the floor just inside the door, or add a door there under doors in a scenario file, or hide the layer that covers it (wayout inspect lists them)");
            }
            if (cells.isEmpty()) {
                return List.of(Exit.of(List.of(resolveOpenCell(area.points().getFirst(), values, "an exit"))));
            }
            return List.of(Exit.of(isOnPlan(first) ? keepLargestPiece(cells) : cells));
        }
        if (exit.name().isPresent()) {
            List<Cell> border = grid.openBorder();
            return border.isEmpty() ? List.of() : List.of(Exit.of(border));
        }
        return gaps.isEmpty() ? Exits.onEdge(grid) : List.of();
    }
}
