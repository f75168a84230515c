package dev.wayout.search.graph;

import dev.wayout.model.Cell;
import dev.wayout.model.Link;
import dev.wayout.model.Waypoint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A path of legs, each a straight segment or a link. Distances are in map units and weighted by terrain; lengths are
 * unweighted.
 */
public interface RoutePath {
    /**
     * A straight segment or a link.
     *
     * @param link null for a straight segment
     * @param steps the number of {@link #cells} that the leg adds
     */
    record Leg(@Nullable Link link, int steps, double distance, double length, Cell end) {}

    /** Returns the leg between the waypoints {@code index} and {@code index + 1}. */
    Leg getLeg(int index);

    /** The start of each leg and the end of the last, as a view. */
    List<Waypoint> waypoints();

    /** The index of the last cell. */
    int end();

    double distance();

    double length();

    /** Returns the travel time at {@code timePerCell}. */
    double time(double timePerCell);

    /** Every cell, as a view. */
    List<Cell> cells();

    /** Returns the minimum safety margin along the path at {@code timePerCell}, or 0 if it is unsafe. */
    double computeMinMargin(SafetyConstraint safety, double timePerCell);

    /** Returns {@code walk} followed by this path, which must start where {@code walk} ends. */
    RoutePath prepend(GridPath walk);

    /** Returns the path in 8-way grid steps through the same cells. */
    RoutePath toSteps();
}
