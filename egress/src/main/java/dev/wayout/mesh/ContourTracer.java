package dev.wayout.mesh;

import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.collections.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Traces the boundaries of a set of cells. Cells that touch only at a corner are not connected. */
final class ContourTracer {
    /** By heading: east, south, west and north. */
    private static final int[] X_STEP = {1, 0, -1, 0};

    private static final int[] Y_STEP = {0, 1, 0, -1};

    /** By heading, the offset from a corner to the cell on the left of the side that starts there. */
    private static final int[] LEFT_COL = {0, -1, -1, 0};

    private static final int[] LEFT_ROW = {0, 0, -1, -1};
    private static final int NORTH = 3;

    /** In cells. Simplifying both sides of a narrower gap could make them cross. */
    private static final int MIN_SIMPLIFIED_GAP = 3;

    private final CellSet floor;
    private final CellSet pinned;
    private final Grid grid;

    /** The cells whose western side is on a ring that has been traced. */
    private final CellSet visited;

    private ContourTracer(CellSet floor, CellSet pinned) {
        this.floor = floor;
        this.pinned = pinned;
        this.grid = floor.grid();
        this.visited = new CellSet(grid);
    }

    /** Returns every ring of {@code floor}. Simplification keeps the sides of {@code pinned} cells as they are. */
    static List<Contour> traceAll(CellSet floor, CellSet pinned) {
        ContourTracer tracer = new ContourTracer(floor, pinned);
        List<Contour> contours = new ArrayList<>();
        floor.forEachRun((from, _) -> {
            if (!tracer.visited.contains(from)) {
                contours.add(tracer.trace(floor.grid().cell(from)));
            }
        });
        return contours;
    }

    private Contour trace(Cell start) {
        IntList xs = new IntList();
        IntList ys = new IntList();
        IntList cells = new IntList();
        BitSet fixedSides = new BitSet();
        int x = start.col();
        int y = start.row() + 1;
        int heading = NORTH;
        do {
            int cell = (y + LEFT_ROW[heading]) * grid.cols() + x + LEFT_COL[heading];
            if (heading == NORTH) {
                visited.add(cell);
            }
            if (pinned.contains(cell) || isInNarrowGap(x, y, heading)) {
                fixedSides.set(xs.size());
            }
            xs.add(x);
            ys.add(y);
            cells.add(cell);
            x += X_STEP[heading];
            y += Y_STEP[heading];
            heading = (heading + (!isFloorOnLeft(x, y, heading) ? 1 : isFloorOnLeft(x, y, (heading + 3) % 4) ? 3 : 0))
                    % 4;
        } while (x != start.col() || y != start.row() + 1 || heading != NORTH);
        return new Contour(xs.toArray(), ys.toArray(), cells.toArray(), fixedSides);
    }

    private boolean isInNarrowGap(int x, int y, int heading) {
        int inward = (heading + 1) % 4;
        for (int depth = 1; depth < MIN_SIMPLIFIED_GAP; depth++) {
            if (!isFloorOnLeft(x + depth * X_STEP[inward], y + depth * Y_STEP[inward], heading)) {
                return true;
            }
        }
        return false;
    }

    private boolean isFloorOnLeft(int x, int y, int heading) {
        int row = y + LEFT_ROW[heading];
        int col = x + LEFT_COL[heading];
        return grid.contains(row, col) && floor.contains(row * grid.cols() + col);
    }
}
