package dev.wayout.mesh;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;

/** A closed boundary of the floor, with a point at every corner of a cell. Side i leads from point i to the next. */
final class Contour {
    /** In cells, the most by which simplification moves a wall into the floor. */
    private static final double TOLERANCE = 1;

    final int[] xs;
    final int[] ys;

    /** For each side, the index of the floor cell beside it. */
    final int[] cells;

    private final BitSet fixedSides;

    Contour(int[] xs, int[] ys, int[] cells, BitSet fixedSides) {
        this.xs = xs;
        this.ys = ys;
        this.cells = cells;
        this.fixedSides = fixedSides;
    }

    int size() {
        return xs.length;
    }

    /** Whether it surrounds an obstacle, and not the floor. */
    boolean isHole() {
        return IntStream.range(0, size())
                        .mapToLong(point -> cross(0, point, point + 1))
                        .sum()
                < 0;
    }

    /** Returns the greatest distance between two of its points, in cells. */
    double computeDiameter() {
        return Segments.findLongest(IntStream.range(0, size())
                        .mapToObj(point -> new Coordinate(xs[point], ys[point]))
                        .toList())
                .getLength();
    }

    /** Returns the points to keep, so that at most {@code maxSideCount} sides lie between one and the next. */
    BitSet simplify(int maxSideCount) {
        BitSet kept = new BitSet();
        // No ring collapses to fewer than four points.
        IntStream.range(0, 4).forEach(quarter -> kept.set((int) ((long) quarter * size() / 4)));
        fixedSides.stream().forEach(side -> {
            kept.set(side);
            kept.set((side + 1) % size());
        });
        int[] points = kept.stream().toArray();
        for (int index = 0; index < points.length; index++) {
            split(points[index], index + 1 < points.length ? points[index + 1] : size(), maxSideCount, kept);
        }
        return kept;
    }

    /** Douglas and Peucker's method, but a chord never cuts into a wall. */
    private void split(int from, int to, int maxSideCount, BitSet kept) {
        if (to - from < 2) {
            return;
        }
        boolean isTooLong = to - from > maxSideCount;
        int margin = isTooLong ? Math.max((to - from) / 3, 1) : 1;
        int leftmost = (from + to) / 2;
        int rightmost = leftmost;
        long maxOffset = cross(from, to, leftmost);
        long minOffset = maxOffset;
        for (int point = from + margin; point <= to - margin; point++) {
            long offset = cross(from, to, point);
            leftmost = offset > maxOffset ? point : leftmost;
            rightmost = offset < minOffset ? point : rightmost;
            maxOffset = Math.max(maxOffset, offset);
            minOffset = Math.min(minOffset, offset);
        }
        double length = Math.hypot(xs[to % size()] - xs[from], ys[to % size()] - ys[from]);
        // A ring that doubles back is more than twice as long as the chord, as a staircase never is.
        if (isTooLong || maxOffset > 0 || -minOffset > TOLERANCE * length || to - from > 2 * length) {
            int point = isTooLong || maxOffset > 0 ? leftmost : rightmost;
            kept.set(point);
            split(from, point, maxSideCount, kept);
            split(point, to, maxSideCount, kept);
        }
    }

    private long cross(int origin, int first, int second) {
        int a = first % size();
        int b = second % size();
        return (long) (xs[a] - xs[origin]) * (ys[b] - ys[origin]) - (long) (ys[a] - ys[origin]) * (xs[b] - xs[origin]);
    }
}
