package dev.wayout;

import dev.wayout.model.Cell;
import dev.wayout.model.Waypoint;
import java.util.List;

/**
 * The safely reachable cell that threats reach last, and the path to it.
 *
 * @param path every cell from the start on; just the start if staying is best
 * @param waypoints the points at which it starts, turns and ends
 * @param until when the threats reach the refuge, counted from when the runner sets off; infinite if never, and 0 or less if the
 *     start is lost already
 */
public record Refuge(List<Cell> path, List<Waypoint> waypoints, double distance, double until) {
    /** The last cell of {@link #path}. */
    public Cell cell() {
        return path.get(path.size() - 1);
    }
}
