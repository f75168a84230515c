package dev.wayout.search.anyangle;

import dev.wayout.model.Cell;
import dev.wayout.model.Door;
import dev.wayout.model.Grid;
import dev.wayout.search.graph.DoorDelay;
import dev.wayout.search.graph.HeadingCodes;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Applies door delays to a {@link ContinuousDijkstra} of threats. A door blocks visibility cones like a wall. Each
 * vertex on its outline has one root per adjacent cell, and the search passes between these with the door's delay. The
 * path through the nearest vertex may be slightly longer than the true one, so the delay is reduced by that bound:
 * threats are never late.
 */
final class DoorCrossings {
    /** In cells. The detour is longest from a centre to the next, where it is √2 for 1. */
    private static final double DETOUR = 0.5;

    final DoorDelay doors;

    private final ContinuousDijkstra search;
    private final RootPoints roots;
    private final Grid grid;
    private final ConvexCorners corners;
    private final long[] outline;
    /** By a corner's index times four, plus the quadrant in which the cell lies. */
    private final Map<Long, Integer> rootAt = new HashMap<>();

    private final Map<Integer, Integer> quadrantOf = new HashMap<>();
    private double timePerCell;

    DoorCrossings(ContinuousDijkstra search, RootPoints roots, ConvexCorners corners, DoorDelay doors) {
        this.search = search;
        this.roots = roots;
        this.grid = corners.grid;
        this.corners = corners;
        this.doors = doors;
        this.outline = new long[ConvexCorners.wordsFor(grid)];
        for (Door door : doors.getDoors()) {
            for (Cell cell : door.cells()) {
                for (int corner = 0; corner < 4; corner++) {
                    mark(2 * (cell.row() + corner / 2), 2 * (cell.col() + corner % 2));
                }
            }
        }
    }

    void begin(double newTimePerCell) {
        timePerCell = newTimePerCell;
        rootAt.clear();
        quadrantOf.clear();
    }

    boolean has(long point) {
        return (outline[(int) (point >>> 6)] >>> point & 1) != 0;
    }

    boolean isBlockedByDoor(int cell, int enteredDoor) {
        int door = doors.getDoorIndex(cell);
        return door >= 0 && door != enteredDoor && doors.getDoors().get(door).holds() > DETOUR * timePerCell;
    }

    /** A line has come to a corner of the outline, within one of its cells. */
    void visitCorner(int parent, int y, int x, int cell, int clock, double length) {
        int quadrant = (cell / grid.cols() < y / 2 ? ShadowCaster.UP : 0)
                | (cell % grid.cols() < x / 2 ? ShadowCaster.LEFT : 0);
        long key = 4 * corners.point(y, x) + quadrant;
        int root = search.relaxCorner(rootAt.getOrDefault(key, RootPoints.NONE), parent, y, x, clock, length);
        rootAt.put(key, root);
        quadrantOf.put(root, quadrant);
    }

    void castFrom(int root) {
        int y = roots.y[root];
        int x = roots.x[root];
        int quadrant = Objects.requireNonNull(quadrantOf.get(root));
        int cell = cellAt(y, x, quadrant);
        search.castQuadrant(root, quadrant, doors.getDoorIndex(cell));
        for (int turn = 1; turn < 4; turn++) {
            int next = cellAt(y, x, quadrant ^ turn);
            if (next < 0
                    || (cellAt(y, x, quadrant ^ ShadowCaster.UP) < 0
                            && cellAt(y, x, quadrant ^ ShadowCaster.LEFT) < 0)) {
                continue;
            }
            int heading =
                    HeadingCodes.of(next / grid.cols() - cell / grid.cols(), next % grid.cols() - cell % grid.cols());
            double delay = doors.getEntryTime(next, heading, 0, 0) - DETOUR * timePerCell;
            int clock = roots.clock[root];
            double length = roots.length[root];
            if (delay > 0) {
                visitCorner(root, y, x, next, roots.clock(roots.time(clock, length) + delay, timePerCell), 0);
            } else {
                visitCorner(root, y, x, next, clock, length);
            }
        }
    }

    private void mark(int y, int x) {
        boolean inside = IntStream.range(0, 4)
                        .map(quadrant -> cellAt(y, x, quadrant))
                        .map(cell -> cell < 0 ? -1 : doors.getDoorIndex(cell))
                        .distinct()
                        .count()
                == 1;
        long point = corners.point(y, x);
        outline[(int) (point >>> 6)] |= inside ? 0 : 1L << point;
    }

    /** The cell in a quadrant of a corner; -1 if it is not open. */
    private int cellAt(int y, int x, int quadrant) {
        int row = y / 2 - ((quadrant & ShadowCaster.UP) == 0 ? 0 : 1);
        int col = x / 2 - ((quadrant & ShadowCaster.LEFT) == 0 ? 0 : 1);
        return grid.isOpen(row, col) ? row * grid.cols() + col : -1;
    }
}
