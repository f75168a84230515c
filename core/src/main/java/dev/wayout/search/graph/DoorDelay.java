package dev.wayout.search.graph;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Cell;
import dev.wayout.model.Door;
import dev.wayout.model.Grid;
import dev.wayout.search.collections.CellSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Delays threats at doors. It needs one bit per cell. */
public final class DoorDelay implements EntryTimeFunction {
    private final Grid grid;
    private final CellSet doorCells;
    private final Map<Integer, Integer> doorAt = new HashMap<>();

    private DoorDelay(Grid grid) {
        this.grid = grid;
        this.doorCells = new CellSet(grid);
        for (int door = 0; door < grid.doors().size(); door++) {
            for (Cell cell : grid.doors().get(door).cells()) {
                if (grid.isOpen(cell.row(), cell.col())) {
                    doorCells.add(grid.index(cell.row(), cell.col()));
                    doorAt.putIfAbsent(grid.index(cell.row(), cell.col()), door);
                }
            }
        }
    }

    public List<Door> getDoors() {
        return grid.doors();
    }

    /** Returns null if no door has a delay. */
    public static @Nullable DoorDelay of(Grid grid) {
        return grid.doors().stream().anyMatch(door -> door.holds() > 0) ? new DoorDelay(grid) : null;
    }

    @Override
    public double getEntryTime(int cell, int heading, double from, double time) {
        int firstSide = cell - HeadingCodes.ROW_STEP[heading] * grid.cols();
        int secondSide = cell - HeadingCodes.COL_STEP[heading];
        int left = getDoorIndex(firstSide - HeadingCodes.COL_STEP[heading]);
        int entered = getDoorIndex(cell);
        int passed =
                HeadingCodes.isDiagonal(heading) ? Math.max(getDoorIndex(firstSide), getDoorIndex(secondSide)) : -1;
        boolean between =
                passed >= 0 && passed != entered && isDoorOrWall(firstSide, passed) && isDoorOrWall(secondSide, passed);
        return time + delay(left, entered) + (between ? delay(left, passed) : 0);
    }

    @Override
    public double getLinkEntryTime(LinkEdges.LinkEdge linkEdge, double from, double time) {
        return time + delay(getDoorIndex(linkEdge.from()), getDoorIndex(linkEdge.to()));
    }

    private double delay(int left, int entered) {
        return entered < 0 || entered == left ? 0 : grid.doors().get(entered).holds();
    }

    private boolean isDoorOrWall(int cell, int door) {
        return getDoorIndex(cell) == door || !UncheckedGridAccess.isOpen(grid, cell);
    }

    /** Returns the index of the door at {@code cell}, or -1. */
    public int getDoorIndex(int cell) {
        return doorCells.contains(cell) ? doorAt.getOrDefault(cell, -1) : -1;
    }
}
