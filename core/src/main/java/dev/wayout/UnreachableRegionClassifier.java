package dev.wayout;

import dev.wayout.model.Cell;
import dev.wayout.model.Check;
import dev.wayout.model.Exit;
import dev.wayout.model.Scenario;
import dev.wayout.search.clearance.NarrowGapFilter;
import dev.wayout.search.clearance.WalkableArea;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.collections.RankedComponents;
import dev.wayout.search.graph.Tolerance;
import java.util.List;
import java.util.OptionalDouble;

/** Classifies the floor that cannot reach an exit as excused or failing. */
final class UnreachableRegionClassifier {
    /** A region that is narrower than this everywhere cannot be a room. */
    private static final double MIN_ROOM_WIDTH_METRES = 0.5;

    /** The cells that are not excused. */
    final CellSet failing;

    final int excused;

    private final WalkableArea walkableArea;
    private final boolean eightConnected;
    final CellSet inexcusable;
    private final CellSet narrowGaps;
    private final CellSet sealed;
    private final CellSet behindClosedExits;

    /**
     * @param all the floor with no way out
     * @param uncounted cells that add to the size of a pocket, but are not counted
     */
    UnreachableRegionClassifier(
            CellSet all,
            CellSet uncounted,
            Verdict.ObstacleClassifier obstacles,
            WalkableArea walkableArea,
            Scenario scenario,
            Check check) {
        this.walkableArea = walkableArea;
        this.eightConnected = walkableArea.space.isEightConnected();
        // Rooms joined only by a narrow gap are separate pockets, as they are for routing and for "ignore".
        this.narrowGaps = all.copy().removeAll(CellSet.openOf(walkableArea.space.passable()));
        CellSet rooms = all.copy().removeAll(narrowGaps);
        this.sealed = walkableArea.findSealedCells(scenario).retainAll(rooms);
        this.behindClosedExits = new CellSet(walkableArea.floor);
        for (Exit exit : scenario.exits()) {
            for (Cell cell : scenario.isClosed(exit) ? exit.cells() : List.<Cell>of()) {
                rooms.removeComponent(
                        walkableArea.floor.index(cell.row(), cell.col()), eightConnected, behindClosedExits::addRun);
            }
        }
        CellSet named = new CellSet(walkableArea.floor);
        check.rooms()
                .forEach(cell -> rooms.removeComponent(
                        walkableArea.floor.index(cell.row(), cell.col()), eightConnected, named::addRun));
        this.inexcusable = findPossibleRooms(rooms, check)
                .removeAll(obstacles.harmlessCells)
                .addAll(behindClosedExits)
                .addAll(named);
        this.failing = check.excusesPockets() ? inexcusable : all;
        failing.removeAll(uncounted);
        this.excused = all.copy()
                .removeAll(uncounted)
                .removeAll(failing)
                .removeAll(obstacles.excusedCells)
                .count();
    }

    List<Verdict.Pocket> listLargestFirst() {
        CellSet rooms = failing.copy().removeAll(narrowGaps);
        return new RankedComponents<>(
                rooms.isEmpty() ? failing : rooms,
                eightConnected,
                (cell, size) -> new Verdict.Pocket(cell, size, getCause(cell), !inexcusable.contains(cell)));
    }

    private Verdict.Cause getCause(Cell cell) {
        int index = walkableArea.floor.index(cell.row(), cell.col());
        if (behindClosedExits.contains(index)) {
            return Verdict.Cause.CLOSED_EXIT;
        }
        // Without a clearance, only cracks are too narrow. Other floor is sealed by walls or by what is ignored.
        boolean isWideEnough =
                walkableArea.space.size == 1 && walkableArea.space.clearance == 0 && !narrowGaps.contains(index);
        return sealed.contains(index) || isWideEnough ? Verdict.Cause.WALLS : Verdict.Cause.TOO_NARROW;
    }

    private CellSet findPossibleRooms(CellSet pockets, Check check) {
        OptionalDouble cellSize = walkableArea.floor.cellSize();
        double cellArea = cellSize.orElse(1) * cellSize.orElse(1);
        double maxPocketCells =
                check.largestPocket().orElse(cellSize.isPresent() ? Check.POCKET_SQUARE_METRES : Check.POCKET_CELLS)
                        / cellArea;
        CellSet large = new CellSet(walkableArea.floor);
        CellSet unvisited = pockets.copy();
        unvisited.forEach(first -> {
            if (Tolerance.below(maxPocketCells, unvisited.removeComponent(first, eightConnected))) {
                pockets.removeComponent(first, eightConnected, large::addRun);
            }
        });
        if (cellSize.isEmpty() || large.next(0) < 0) {
            return large;
        }
        CellSet narrow = large.copy().retainAll(sealed);
        NarrowGapFilter.findWideCells(narrow.toGrid(), MIN_ROOM_WIDTH_METRES)
                .forEach(cell -> narrow.removeComponent(cell, eightConnected));
        return large.removeAll(narrow);
    }
}
