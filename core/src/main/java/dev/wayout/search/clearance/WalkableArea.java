package dev.wayout.search.clearance;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Cell;
import dev.wayout.model.Door;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Link;
import dev.wayout.model.PlaceException;
import dev.wayout.model.Scenario;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.collections.IntList;
import dev.wayout.search.collections.Lazy;
import dev.wayout.search.graph.GridPath;
import dev.wayout.search.graph.LinkEdges;
import dev.wayout.search.solver.FieldPathExtractor;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The floor under one scenario: without ignored cells, and with the {@link ExitAccessPaths}. Most scenarios change
 * nothing, and share the router's instance and its algorithms.
 */
public final class WalkableArea {
    public final ConfigurationSpace space;

    /** The map without the ignored floor. */
    public final Grid floor;

    /** The cells that the runner may stand on. */
    public final Grid usable;

    private final Lazy<InflationZone> inflationZone;
    private final Lazy<FieldPathExtractor> pathExtractor;

    /** The area for a scenario that ignores nothing and needs no access paths. */
    public WalkableArea(ConfigurationSpace space) {
        this(space, space.grid, space.usable(), new Lazy<>(() -> new InflationZone(space, space.grid, space.usable())));
    }

    private WalkableArea(ConfigurationSpace space, Grid floor, Grid usable, Lazy<InflationZone> inflationZone) {
        this.space = space;
        this.floor = floor;
        this.usable = usable;

        this.inflationZone = inflationZone;
        this.pathExtractor = new Lazy<>(
                () -> inflationZone.get().createPathExtractor(space.moves, InflationZone.getCornerRule(space), usable));
    }

    /** Applies {@code scenario} to this area, which must be the router's base instance. */
    public WalkableArea applyScenario(Scenario scenario) {
        List<Door> closedDoors = floor.doors().stream()
                .filter(door -> scenario.closedPassages().contains(door.name()))
                .toList();
        WalkableArea walled = closedDoors.isEmpty() ? this : new WalkableArea(space.without(collectCells(closedDoors)));
        WalkableArea kept = scenario.ignoresCells() ? walled.without(walled.ignored(scenario)) : walled;
        Grid opened = space.clearance == 0
                ? kept.usable
                : ExitAccessPaths.openAccessPaths(kept.space, kept.usable, scenario.exits(), kept.inflationZone);

        return opened.equals(kept.usable) ? kept : new WalkableArea(kept.space, kept.floor, opened, kept.inflationZone);
    }

    /** The access path from an unusable {@code cell} to a usable one; null if none is near enough. */
    public @Nullable GridPath findAccessPath(int cell) {
        return space.size == 1 && inflationZone.get().contains(floor.cell(cell))
                ? pathExtractor.get().extractPath(cell)
                : null;
    }

    /** Returns {@code cell} if it is usable, or else the end of its access path. */
    public Optional<Cell> nearestUsable(Cell cell) {
        int index = floor.index(cell.row(), cell.col());
        return UncheckedGridAccess.isOpen(usable, index)
                ? Optional.of(cell)
                : Optional.ofNullable(findAccessPath(index)).map(path -> floor.cell(path.end()));
    }

    /** The open cells of {@code grid} from which no exit, working or not, is reachable by steps and links. */
    public CellSet findCellsWithoutExit(Grid grid, LinkEdges linkEdges, Scenario scenario) {
        CellSet remaining = CellSet.openOf(grid);
        IntList seeds = new IntList();
        CellSet.RunVisitor follow = (from, to) -> {
            if (!linkEdges.isEmpty()) {
                linkEdges.into(from, to).forEach(edge -> seeds.add(edge.from()));
            }
        };
        for (Exit exit : scenario.exits()) {
            for (Cell cell : exit.cells()) {
                for (seeds.add(grid.index(cell.row(), cell.col())); seeds.size() > 0; ) {
                    remaining.removeComponent(seeds.removeLast(), space.isEightConnected(), follow);
                }
            }
        }
        return remaining;
    }

    /** The cells that walls, narrow gaps and closed passages separate from every exit, regardless of clearance. */
    public CellSet findSealedCells(Scenario scenario) {
        return findCellsWithoutExit(
                space.passable(), LinkEdges.ofRunner(space.passable(), scenario.closedPassages()), scenario);
    }

    /** Returns a new set of the floor without doors, narrow gaps and {@code exterior}. Its components are the rooms. */
    public CellSet findRoomFloor(List<Cell> exterior) {
        return CellSet.openOf(space.passable())
                .removeAll(collectCells(floor.doors()).addAll(exterior));
    }

    private CellSet collectCells(List<Door> doors) {
        CellSet cells = new CellSet(floor);
        doors.forEach(door -> cells.addAll(door.cells()));
        return cells;
    }

    private WalkableArea without(CellSet ignored) {
        Grid remainingFloor = CellSet.openOf(floor).removeAll(ignored).toGrid();
        Grid remaining = space.size > 1
                ? space.without(ignored).usable()
                : CellSet.openOf(usable).removeAll(ignored).toGrid();
        return new WalkableArea(
                space,
                remainingFloor,
                remaining,
                new Lazy<>(() -> new InflationZone(space, remainingFloor, remaining)));
    }

    /** Ignored regions include adjacent narrow gaps, but do not propagate through them. */
    private CellSet ignored(Scenario scenario) {
        CellSet bounds = collectCells(floor.doors());
        scenario.exits().forEach(exit -> bounds.addAll(exit.cells()));

        CellSet excluded = new CellSet(floor).addAll(scenario.excluded()).addAll(scenario.exterior());
        CellSet passable = CellSet.openOf(space.passable());
        CellSet narrowGaps =
                CellSet.openOf(floor).removeAll(passable).removeAll(bounds).removeAll(excluded);
        passable.removeAll(bounds).removeAll(excluded);
        CellSet ignored = new CellSet(floor);
        for (Cell cell : scenario.ignored()) {
            int index = PlaceException.requireOpen(floor, cell, "the floor to ignore");
            if (bounds.contains(index)) {
                throw new PlaceException(
                        "the floor to ignore at ", cell, " is an exit or a door; name a cell beside it");
            }
            passable.removeComponent(index, false, ignored::addRun);
            ignored.add(index);
        }
        CellSet joined = narrowGaps.addAll(ignored);
        scenario.ignored()
                .forEach(cell -> joined.removeComponent(floor.index(cell.row(), cell.col()), false, ignored::addRun));
        ignored.addAll(excluded);
        for (Link link : floor.links()) {
            for (Cell end : List.of(link.from(), link.to())) {
                if (ignored.contains(floor.index(end.row(), end.col()))) {
                    throw new PlaceException("the floor to ignore holds the end of a link, at ", end);
                }
            }
        }
        return ignored;
    }
}
