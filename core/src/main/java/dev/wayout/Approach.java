package dev.wayout;

import dev.wayout.model.Cell;
import dev.wayout.model.Waypoint;
import java.util.List;

/**
 * The shortest path to the reachable cell nearest to a target.
 *
 * @param path every cell from the start on; just the start if none is nearer
 * @param waypoints the points at which it starts, turns and ends
 */
public record Approach(List<Cell> path, List<Waypoint> waypoints, double distance) {
    /** The last cell of {@link #path}. */
    public Cell cell() {
        return path.get(path.size() - 1);
    }
}
