package dev.wayout.model;

import dev.wayout.internal.RangeChecks;
import java.util.List;
import java.util.OptionalDouble;

/**
 * What a survey must show to pass: a safe route of at most some distance from all floor.
 *
 * @param limit the maximum travel distance, in the grid's units
 * @param excusesPockets whether floor with no way out is excused where it cannot be a room
 * @param largestPocket the largest area that is excused whatever its shape; empty for the default
 * @param undecided areas that are in doubt; the check fails while there are any
 * @param rooms cells that are known to be in rooms, which are never excused
 */
public record Check(
        double limit,
        boolean excusesPockets,
        OptionalDouble largestPocket,
        List<List<Cell>> undecided,
        List<Cell> rooms,
        List<Obstacle> obstacles) {
    /**
     * An area that cannot be judged, but is small enough to be furniture. It is excused only if every adjacent cell would
     * pass with {@code length} added to its route, since the area could also be floor.
     *
     * @param adjacentCells the floor beside it; with none, it fails unless {@code length} is 0
     * @param isColumn whether it is solid and so small that it is excused even if the check excuses no pockets
     */
    public record Obstacle(List<Cell> cells, List<Cell> adjacentCells, double length, boolean isColumn) {}
    /** Unless another area is given, a pocket that is no larger than this cannot be a room. */
    public static final double POCKET_SQUARE_METRES = 0.25;

    /** The same on a grid without a cell size. */
    public static final int POCKET_CELLS = 4;

    public Check {
        limit = RangeChecks.checkRange(0, Double.POSITIVE_INFINITY, limit, "the limit");
        largestPocket.ifPresent(
                area -> RangeChecks.checkRange(0, Double.POSITIVE_INFINITY, area, "the largest pocket"));
        undecided = List.copyOf(undecided);
        rooms = List.copyOf(rooms);
        obstacles = List.copyOf(obstacles);
    }

    /** A check that excuses nothing. */
    public static Check within(double limit) {
        return new Check(limit, false, OptionalDouble.empty(), List.of(), List.of(), List.of());
    }

    public Check withLimit(double newLimit) {
        return new Check(newLimit, excusesPockets, largestPocket, undecided, rooms, obstacles);
    }

    public Check excusingPockets(boolean excuse) {
        return new Check(limit, excuse, largestPocket, undecided, rooms, obstacles);
    }

    public Check withLargestPocket(double area) {
        return new Check(limit, excusesPockets, OptionalDouble.of(area), undecided, rooms, obstacles);
    }

    public Check withUndecided(List<List<Cell>> areas) {
        return new Check(limit, excusesPockets, largestPocket, areas, rooms, obstacles);
    }

    public Check withRooms(List<Cell> cells) {
        return new Check(limit, excusesPockets, largestPocket, undecided, cells, obstacles);
    }

    public Check withObstacles(List<Obstacle> newObstacles) {
        return new Check(limit, excusesPockets, largestPocket, undecided, rooms, newObstacles);
    }
}
