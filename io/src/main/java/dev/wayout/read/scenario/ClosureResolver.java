package dev.wayout.read.scenario;

import dev.wayout.egress.Finding;
import dev.wayout.model.Cell;
import dev.wayout.model.Door;
import dev.wayout.model.Exit;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.model.Link;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.model.Scenario;
import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.options.AreaSpec;
import dev.wayout.read.options.ElementSpecs;
import dev.wayout.read.options.LayeredOptions;
import dev.wayout.read.options.OptionValues;
import dev.wayout.read.options.Options;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Resolves the {@code closed} settings. Each is the name of an exit, a door or a link, or a position on an exit or a door. */
final class ClosureResolver {
    /** A position closes the nearest exit or door within this many metres, or on the cell itself. */
    private static final double MAX_DISTANCE = 0.5;

    private static final int MAX_LISTED_NAMES = 20;

    /** The doors of a drawing that were closed by their number. */
    final List<Finding> findings = new ArrayList<>();

    private final FloorStack floorStack;
    private final Grid grid;
    private final LayeredOptions settings;
    private final Map<String, String> mergedNames;

    /** @param mergedNames for each exit that was merged into another, the name of that one */
    ClosureResolver(FloorStack floorStack, Grid grid, LayeredOptions settings, Map<String, String> mergedNames) {
        this.floorStack = floorStack;
        this.grid = grid;
        this.settings = settings;
        this.mergedNames = mergedNames;
    }

    Scenario applyTo(Scenario scenario) {
        if (settings.get(Options.CLOSED).isEmpty()) {
            return scenario;
        }
        Set<String> passages = Stream.concat(
                        grid.links().stream().map(Link::name),
                        grid.doors().stream().map(Door::name))
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toCollection(TreeSet::new));
        Set<String> exits = scenario.exits().stream().map(Exit::name).collect(Collectors.toSet());
        List<String> closed = new ArrayList<>();
        for (OptionValues values : settings.layers()) {
            for (ElementSpecs.Reference reference : values.getAll(Options.CLOSED)) {
                Optional<String> name = reference.name().map(text -> mergedNames.getOrDefault(text, text));
                if (name.isPresent() && (exits.contains(name.get()) || passages.contains(name.get()))) {
                    closed.add(name.get());
                    checkDoorName(name.get());
                } else if (reference.couldBeArea()) {
                    closed.addAll(findNames(scenario, reference.area().get(), values.isXy()));
                } else {
                    throw new InvalidInputException(
                            reference.location(),
                            "no exit is named " + name.orElseThrow() + "; the exits are: "
                                    + (exits.isEmpty()
                                            ? "none"
                                            : joinNames(scenario.exits().stream()
                                                    .map(Exit::name)
                                                    .toList()))
                                    + (passages.isEmpty() ? "" : "; the doors and links are: " + joinNames(passages)));
                }
            }
        }
        return scenario.withClosed(closed.stream().filter(exits::contains).toList())
                .withClosedPassages(closed.stream().filter(passages::contains).toList());
    }

    private void checkDoorName(String name) {
        boolean isNumber = settings.file().getAll(Options.DOORS).stream()
                .noneMatch(door -> door.name().equals(Optional.of(name)));
        if (isNumber && floorStack.maps.stream().anyMatch(FloorStack.FloorMap::isDrawing)) {
            grid.doors().stream()
                    .filter(door -> door.name().equals(name))
                    .forEach(door -> findings.add(
                            new Finding.NumberedDoor(name, RunLengthCellList.middleOf(door.cells()), false)));
        }
    }

    /** Returns the names of the nearest exit and the nearest door. An outer door is often both. */
    private List<String> findNames(Scenario scenario, AreaSpec area, boolean xy) {
        Cell position = RunLengthCellList.middleOf(floorStack.toCells(area, xy));
        Floor floor = grid.floorAt(position.row());
        double maxCells =
                grid.cellSize().isPresent() ? MAX_DISTANCE / grid.cellSize().getAsDouble() - 1e-9 : 0;
        ToDoubleFunction<List<Cell>> distance = cells -> cells.stream()
                .filter(cell -> floor.contains(cell.row(), cell.col()))
                .mapToDouble(cell -> Math.hypot(cell.row() - position.row(), cell.col() - position.col()))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
        List<String> names = Stream.of(
                        scenario.exits().stream()
                                .map(exit -> Map.entry(exit.name(), distance.applyAsDouble(exit.cells()))),
                        grid.doors().stream().map(door -> Map.entry(door.name(), distance.applyAsDouble(door.cells()))))
                .flatMap(candidates ->
                        candidates
                                .filter(entry -> entry.getValue() <= maxCells)
                                .min(Map.Entry.comparingByValue())
                                .stream())
                .map(Map.Entry::getKey)
                .toList();
        if (names.isEmpty()) {
            throw new InvalidInputException(
                    area.location(), "there is no door or exit at " + floorStack.coordinates.describe(position, xy));
        }
        return names;
    }

    private static String joinNames(Collection<String> names) {
        return names.stream().limit(MAX_LISTED_NAMES).collect(Collectors.joining(", "))
                + (names.size() > MAX_LISTED_NAMES ? ", ..." : "");
    }
}
