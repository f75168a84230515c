package dev.wayout.model;

import dev.wayout.internal.RangeChecks;
import java.util.List;

/**
 * Cells that delay threats and bound a room. A threat takes {@code holds} longer to enter them from outside, once,
 * however thick the door is. The delay also applies to a diagonal step between two cells that are each the door's or a
 * wall.
 */
public record Door(String name, List<Cell> cells, double holds) {
    public Door {
        cells = RunLengthCellList.copyNonEmpty(cells, "a door");
        holds = RangeChecks.time(holds, "the time that a door holds");
    }
}
