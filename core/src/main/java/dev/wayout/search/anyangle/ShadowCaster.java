package dev.wayout.search.anyangle;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Grid;
import dev.wayout.search.collections.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Shadow casting from a root, one band of cells at a time. It assigns to the root the cells that it reaches first.
 *
 * <p>A visibility cone lies in one octant, where {@code u} counts half cells along the axis and {@code v} laterally. It
 * is the rays whose slope {@code v / u} lies in a closed interval of fractions. Each run of open cells in a band passes
 * a narrower cone. A cone that narrows to a single ray is dropped: it either passes between two touching walls, or
 * grazes a convex corner that becomes a root itself.
 *
 * <p>A cone is suspended in the queue after a few bands, so that all cones advance together and can prune each other.
 */
final class ShadowCaster {
    /** An octant has this bit if it looks along a row, and not along a column. */
    static final int ALONG_ROW = 4;

    static final int UP = 2;
    static final int LEFT = 1;

    /** A ray is dominated in an entire cell if it lags by more than the cell's diagonal at the centre. */
    private static final double DIAGONAL = 2 * Math.sqrt(2) + 1e-6;

    private static final int MIN_BANDS = 5;
    private static final int MAX_BANDS = 32;

    /** A suspended cone that has advanced to {@code near}. */
    private record VisibilityCone(
            int root, int octant, int door, long near, long lowV, long lowU, long highV, long highU) {}

    private final ContinuousDijkstra search;
    private final ShortestPathMap field;
    private final RootPoints roots;
    private final Grid grid;
    private final int cols;
    private final List<VisibilityCone> suspended = new ArrayList<>();
    private final IntList freeSlots = new IntList();

    // The current cone.
    private int root;
    private int octant;
    private int door;
    private int rootY;
    private int rootX;
    private int aheadY;
    private int aheadX;
    private int asideY;
    private int asideX;
    /** 1 from a centre and 0 from a corner: the cell at index {@code j} of a band begins at {@code v = 2j - odd}. */
    private int odd;

    private long edgeU;
    private long lastIndex;
    private long pauseU;
    /** The parts into which walls have split it, five numbers each. */
    private long[] stack = new long[40];

    private int top;

    ShadowCaster(ContinuousDijkstra search, ShortestPathMap field, Grid grid) {
        this.search = search;
        this.field = field;
        this.roots = field.roots;
        this.grid = grid;
        this.cols = grid.cols();
    }

    /**
     * Casts a cone between two slopes.
     *
     * @param through the door whose delay has already been applied, or -1
     */
    void cast(int from, int inOctant, int through, long lowV, long lowU, long highV, long highU) {
        if (lowV * highU < highV * lowU) {
            loadCone(from, inOctant, through, roots.y[from] & 1);
            if (odd == 1) {
                search.visitCorner(root, rootY + aheadY + asideY, rootX + aheadX + asideX, cellAt(0, 0));
            }
            push(odd, lowV, lowU, highV, highU);
            drain();
        }
    }

    /**
     * Resumes a cone without its dominated rays. If another root's line reaches a cell earlier than this root's could,
     * it is earlier along its entire length, and dominates every ray that crosses it.
     */
    void resume(int index) {
        VisibilityCone cone = suspended.get(index);
        freeSlots.add(index);
        loadCone(cone.root, cone.octant, cone.door, cone.near);
        long lowV = cone.lowV;
        long lowU = cone.lowU;
        long highV = cone.highV;
        long highU = cone.highU;
        long u = cone.near - 1;
        long last = Math.min(getBandIndex(highV * u / highU) + 1, lastIndex);
        for (long j = Math.max(getBandIndex(lowV * u / lowU) - 1, 0); j <= last; j++) {
            long v = 2 * j + 1 - odd;
            int otherRoot = field.owner(cellAt(u, v));
            if (otherRoot == root || !search.isOfThisPass(otherRoot) || lagAt(u, v, otherRoot) <= 0) {
                continue;
            }
            long rowDelta = (long) roots.y[otherRoot] - rootY;
            long colDelta = (long) roots.x[otherRoot] - rootX;
            long otherU = rowDelta * aheadY + colDelta * aheadX;
            long otherV = rowDelta * asideY + colDelta * asideX;
            long side = otherU > cone.near ? 0 : otherV * u - v * otherU;
            if (side > 0 && otherV * highU >= highV * otherU && v * highU < highV * u) {
                highV = v;
                highU = u;
            } else if (side < 0 && otherV * lowU <= lowV * otherU && v * lowU > lowV * u) {
                lowV = v;
                lowU = u;
            }
        }
        if (lowV * highU < highV * lowU) {
            push(cone.near, lowV, lowU, highV, highU);
            drain();
        }
    }

    void clear() {
        suspended.clear();
        freeSlots.clear();
    }

    private void loadCone(int from, int inOctant, int through, long near) {
        root = from;
        octant = inOctant;
        door = through;
        rootY = roots.y[from];
        rootX = roots.x[from];
        odd = rootY & 1;
        int rowDelta = (octant & UP) == 0 ? 1 : -1;
        int right = (octant & LEFT) == 0 ? 1 : -1;
        long maxY = rowDelta > 0 ? 2L * grid.rows() - rootY : rootY;
        long maxX = right > 0 ? 2L * cols - rootX : rootX;
        boolean alongRow = (octant & ALONG_ROW) != 0;
        aheadY = alongRow ? 0 : rowDelta;
        aheadX = alongRow ? right : 0;
        asideY = rowDelta - aheadY;
        asideX = right - aheadX;
        edgeU = alongRow ? maxX : maxY;
        lastIndex = getBandIndex((alongRow ? maxY : maxX) - 1);
        pauseU = near + 2 * Math.max(MIN_BANDS, Math.min(near / 2, MAX_BANDS));
    }

    private void push(long near, long lowV, long lowU, long highV, long highU) {
        if (top == stack.length) {
            stack = Arrays.copyOf(stack, 2 * top);
        }
        stack[top++] = near;
        stack[top++] = lowV;
        stack[top++] = lowU;
        stack[top++] = highV;
        stack[top++] = highU;
    }

    private void drain() {
        while (top > 0) {
            long highU = stack[--top];
            long highV = stack[--top];
            long lowU = stack[--top];
            long lowV = stack[--top];
            long near = stack[--top];
            if (near < Math.min(pauseU, edgeU)) {
                crossBand(near, lowV, lowU, highV, highU);
            } else if (near < edgeU) {
                suspend(new VisibilityCone(root, octant, door, near, lowV, lowU, highV, highU));
            }
        }
    }

    /** Takes a cone across the cells from {@code near} to two half cells further. */
    private void crossBand(long near, long lowV, long lowU, long highV, long highU) {
        long u = near + 1;
        long first = lowV == 0 ? 0 : getBandIndex(lowV * near / lowU);
        // Rays that only touch the next cell, at the far end of the band, do not enter it.
        long last = Math.min(getBandIndex((highV * (near + 2) - 1) / highU), lastIndex);
        int stride = asideY * cols + asideX;
        int cell = cellAt(u, 2 * first + 1 - odd);
        long runStart = first;
        for (long j = first; j <= last; j++, cell += stride) {
            long v = 2 * j + 1 - odd;
            boolean passes = UncheckedGridAccess.isOpen(grid, cell) && !search.isBlockedByDoor(cell, door);
            if (passes) {
                int otherRoot = field.owner(cell);
                double lag = otherRoot < 0 ? -1 : otherRoot == root ? 0 : lagAt(u, v, otherRoot);
                passes = lag <= DIAGONAL;
                // The one ray that comes in past the corner of a wall is left to that corner.
                if (lag <= 0
                        && v * lowU >= lowV * u
                        && v * highU <= highV * u
                        && (j > runStart || (v - 1) * highU < highV * near || near == 0)) {
                    search.visitCell(root, cell, lag < 0);
                }
            }
            if (!passes) {
                continueThroughRun(near, runStart, j, lowV, lowU, highV, highU);
                runStart = j + 1;
            }
        }
        continueThroughRun(near, runStart, last + 1, lowV, lowU, highV, highU);
    }

    /** Continues the part of a cone that stays within the band's cells in [{@code from}, {@code to}). */
    private void continueThroughRun(long near, long from, long to, long lowV, long lowU, long highV, long highU) {
        long far = near + 2;
        long left = 2 * from - odd;
        long right = 2 * to - odd;
        if (from == to || (left > 0 && left * highU >= highV * near)) {
            return;
        }
        boolean cutLow = left * lowU > lowV * near;
        boolean cutHigh = right * highU < highV * far;
        long newLowV = cutLow ? left : lowV;
        long newLowU = cutLow ? near : lowU;
        long newHighV = cutHigh ? right : highV;
        long newHighU = cutHigh ? far : highU;
        for (long v = Math.max(left, odd); v <= right; v += 2) {
            long y = rootY + far * aheadY + v * asideY;
            long x = rootX + far * aheadX + v * asideX;
            if (search.isTurningPoint(y, x) && v * newLowU >= newLowV * far && v * newHighU <= newHighV * far) {
                search.visitCorner(root, y, x, cellAt(near + 1, v == 0 ? 1 : v - 1));
            }
        }
        if (newLowV * newHighU < newHighV * newLowU) {
            push(far, newLowV, newLowU, newHighV, newHighU);
        }
    }

    private void suspend(VisibilityCone cone) {
        int index = freeSlots.size() > 0 ? freeSlots.removeLast() : suspended.size();
        if (index == suspended.size()) {
            suspended.add(cone);
        } else {
            suspended.set(index, cone);
        }
        double slope = (double) cone.lowV / cone.lowU;
        EuclideanHeuristic heuristic = search.heuristic;
        double min = heuristic == null
                ? cone.near * Math.sqrt(1 + slope * slope)
                : heuristic.estimateThroughCone(
                        rootY,
                        rootX,
                        octant,
                        (double) cone.near,
                        cone.near * slope,
                        (double) cone.near * cone.highV / cone.highU);
        search.enqueueCone(roots.time(roots.clock[root], roots.length[root] + min), index);
    }

    private long getBandIndex(long v) {
        return (v + odd) >> 1;
    }

    private int cellAt(long u, long v) {
        return (int) ((rootY + u * aheadY + v * asideY) >> 1) * cols + (int) ((rootX + u * aheadX + v * asideX) >> 1);
    }

    private double lagAt(long u, long v, int otherRoot) {
        long y = rootY + u * aheadY + v * asideY;
        long x = rootX + u * aheadX + v * asideX;
        return roots.lag(roots.clock[root], roots.lengthTo(root, y, x), otherRoot, y, x);
    }
}
