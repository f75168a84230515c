package dev.wayout.read.scenario;

import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.read.input.OpenedInput;
import dev.wayout.read.options.AreaSpec;
import dev.wayout.read.options.OptionValues;
import dev.wayout.read.options.Options;
import dev.wayout.read.options.ScenarioFile;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A given door or opening that keeps cells of a given wall open.
 *
 * @param key {@code doors} or {@code openings}
 * @param index its index in the list under {@code key}
 */
public record WallOverlap(String key, int index) {
    /** Finds the overlaps of the entry of {@code walls} at {@code wallIndex}. Returns none if there is no such entry. */
    public static List<WallOverlap> findAll(OpenedInput scenario, int wallIndex, PlanCache cache) throws IOException {
        OptionValues settings = ScenarioFile.settings(scenario.yaml());
        List<AreaSpec> walls = settings.getAll(Options.WALLS);
        if (wallIndex < 0 || wallIndex >= walls.size()) {
            return List.of();
        }
        PlanBuilder builder = PlanBuilder.read(scenario, new OptionValues(), cache);
        Grid grid = builder.router.grid();
        Function<AreaSpec, List<Cell>> cellsOf = area -> builder.floorStack.toCells(area, settings.isXy());
        Set<Cell> openWallCells = Set.copyOf(cellsOf.apply(walls.get(wallIndex)).stream()
                .filter(cell -> grid.isOpen(cell.row(), cell.col()))
                .toList());
        Stream<List<Cell>> doors =
                grid.doors().stream().limit(builder.explicitDoorCount).map(door -> door.cells());
        Stream<List<Cell>> openings = settings.getAll(Options.OPENINGS).stream().map(cellsOf);
        return Stream.concat(
                        findIntersecting(Options.DOORS.key(), doors.toList(), openWallCells),
                        findIntersecting(Options.OPENINGS.key(), openings.toList(), openWallCells))
                .toList();
    }

    private static Stream<WallOverlap> findIntersecting(String key, List<List<Cell>> areas, Set<Cell> cells) {
        return IntStream.range(0, areas.size())
                .filter(index -> !Collections.disjoint(cells, areas.get(index)))
                .mapToObj(index -> new WallOverlap(key, index));
    }
}
