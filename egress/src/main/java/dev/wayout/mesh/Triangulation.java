package dev.wayout.mesh;

import dev.wayout.search.collections.IntList;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * A constrained Delaunay triangulation of points with integer coordinates, by incremental insertion and edge flips. Triangle
 * t has the half-edges 3t, 3t + 1 and 3t + 2. Vertices 0 to 3 are a frame around all others.
 */
final class Triangulation {
    static final int FRAME_VERTEX_COUNT = 4;

    final int[] xs;
    final int[] ys;

    /** For each half-edge, its first vertex. */
    final int[] origins;

    /** For each half-edge, the one in the opposite direction; -1 on the frame. */
    final int[] twins;

    private final boolean[] isConstrained;

    /** For each vertex, a half-edge that starts there. */
    private final int[] outgoing;

    private final IntList unchecked = new IntList();
    private int edgeCount;

    /** Triangulates distinct points. It is fastest if consecutive points are near each other. */
    Triangulation(int[] xs, int[] ys) {
        this.xs = xs;
        this.ys = ys;
        origins = new int[3 * (2 * xs.length - 6)];
        twins = new int[origins.length];
        isConstrained = new boolean[origins.length];
        outgoing = new int[xs.length];
        setTriangle(0, 0, 1, 2);
        setTriangle(3, 2, 3, 0);
        edgeCount = 6;
        Arrays.fill(twins, 0, edgeCount, -1);
        join(2, 5, false);
        // Inserting sparse points first keeps the number of flips low.
        int count = xs.length - FRAME_VERTEX_COUNT;
        for (int stride = Integer.highestOneBit(count); stride > 0; stride /= 2) {
            for (int number = stride; number <= count; number += 2 * stride) {
                insertVertex(FRAME_VERTEX_COUNT + number - 1);
            }
        }
    }

    static int next(int edge) {
        return edge % 3 == 2 ? edge - 2 : edge + 1;
    }

    static int previous(int edge) {
        return edge % 3 == 0 ? edge + 2 : edge - 1;
    }

    /** Returns the triangle that holds a point inside the frame, by walking from the triangle {@code start}. */
    int locate(double x, double y, int start) {
        int triangle = start;
        // With constraints, a walk that always tries the edges in one order can cycle.
        for (int random = 1, tried = 0, edge = 3 * start; tried < 3; ) {
            int from = origins[edge];
            int to = origins[next(edge)];
            if ((xs[to] - xs[from]) * (y - ys[from]) < (ys[to] - ys[from]) * (x - xs[from])) {
                triangle = twins[edge] / 3;
                random = random * 1103515245 + 12345;
                edge = 3 * triangle + (random >>> 16) % 3;
                tried = 0;
            } else {
                edge = next(edge);
                tried++;
            }
        }
        return triangle;
    }

    /** Returns the half-edge from {@code from}, which is not on the frame, to {@code to}; -1 if there is none. */
    int findEdge(int from, int to) {
        int edge = outgoing[from];
        do {
            if (origins[next(edge)] == to) {
                return edge;
            }
            edge = twins[previous(edge)];
        } while (edge != outgoing[from]);
        return -1;
    }

    /**
     * Makes the segment between two vertices a permanent edge, or several if other vertices lie on it. It stops before a
     * permanent edge that it would cross.
     *
     * @return the vertices along it, starting with {@code from}
     */
    int[] insertSegment(int from, int to) {
        IntList vertices = new IntList();
        vertices.add(from);
        for (int start = from; start != to; ) {
            Deque<int[]> crossed = new ArrayDeque<>();
            int end = findEdge(start, to) >= 0 ? to : listCrossedEdges(start, to, crossed);
            if (end < 0) {
                break;
            }
            removeCrossedEdges(start, end, crossed);
            vertices.add(end);
            start = end;
        }
        return vertices.toArray();
    }

    /** Returns the first vertex on the segment after {@code from}, or -1 if a constraint comes first. */
    private int listCrossedEdges(int from, int to, Deque<int[]> crossed) {
        int edge = outgoing[from];
        while (cross(from, origins[next(edge)], to) < 0 || cross(from, origins[previous(edge)], to) >= 0) {
            edge = twins[previous(edge)];
        }
        if (cross(from, origins[next(edge)], to) == 0) {
            return origins[next(edge)];
        }
        for (edge = next(edge); !isConstrained[edge]; ) {
            crossed.add(getEnds(edge));
            int apex = origins[previous(twins[edge])];
            long side = cross(from, to, apex);
            if (side == 0) {
                return apex;
            }
            edge = side > 0 ? next(twins[edge]) : previous(twins[edge]);
        }
        return -1;
    }

    private void removeCrossedEdges(int from, int to, Deque<int[]> crossed) {
        while (!crossed.isEmpty()) {
            int[] ends = crossed.remove();
            int edge = findEdge(ends[0], ends[1]);
            int apex = origins[previous(edge)];
            int opposite = origins[previous(twins[edge])];
            if (!areSeparated(ends[0], ends[1], apex, opposite)) {
                crossed.add(ends);
                continue;
            }
            flip(edge);
            if (areSeparated(apex, opposite, from, to)) {
                crossed.add(getEnds(previous(edge)));
            }
        }
        int edge = findEdge(from, to);
        join(edge, twins[edge], true);
        restoreDelaunay();
    }

    /** Returns the vertices of an edge, the one that is not on the frame first. */
    private int[] getEnds(int edge) {
        return new int[] {Math.max(origins[edge], origins[next(edge)]), Math.min(origins[edge], origins[next(edge)])};
    }

    /** A vertex on an edge leaves a triangle without area, which the first flip removes. */
    private void insertVertex(int vertex) {
        int edge = 3 * locate(xs[vertex], ys[vertex], edgeCount / 3 - 1);
        int[] corners = {origins[edge], origins[edge + 1], origins[edge + 2]};
        int[] outer = {twins[edge], twins[edge + 1], twins[edge + 2]};
        int[] bases = {edge, edgeCount, edgeCount + 3};
        edgeCount += 6;
        int flatSide = -1;
        for (int side = 0; side < 3; side++) {
            setTriangle(bases[side], corners[side], corners[(side + 1) % 3], vertex);
            join(bases[side], outer[side], false);
            join(bases[side] + 1, bases[(side + 1) % 3] + 2, false);
            unchecked.add(bases[side]);
            flatSide = cross(corners[side], corners[(side + 1) % 3], vertex) == 0 ? side : flatSide;
        }
        if (flatSide >= 0) {
            flip(bases[flatSide]);
        }
        restoreDelaunay();
    }

    private void restoreDelaunay() {
        while (unchecked.size() > 0) {
            int edge = unchecked.removeLast();
            if (twins[edge] >= 0 && !isConstrained[edge] && isOppositeInCircumcircle(edge)) {
                flip(edge);
            }
        }
    }

    /** Replaces the diagonal of the two triangles at {@code edge}. The new diagonal is {@code previous(edge)}. */
    private void flip(int edge) {
        int twin = twins[edge];
        int before = previous(edge);
        int twinBefore = previous(twin);
        origins[edge] = origins[twinBefore];
        origins[twin] = origins[before];
        join(edge, twins[twinBefore], isConstrained[twinBefore]);
        join(twin, twins[before], isConstrained[before]);
        join(before, twinBefore, false);
        for (int side : new int[] {edge, next(edge), twin, next(twin)}) {
            outgoing[origins[side]] = side;
            unchecked.add(side);
        }
        unchecked.add(before);
    }

    private void setTriangle(int edge, int... corners) {
        for (int side = 0; side < 3; side++) {
            origins[edge + side] = corners[side];
            outgoing[corners[side]] = edge + side;
        }
    }

    private void join(int edge, int twin, boolean isPermanent) {
        twins[edge] = twin;
        isConstrained[edge] = isPermanent;
        if (twin >= 0) {
            twins[twin] = edge;
            isConstrained[twin] = isPermanent;
        }
    }

    /** A determinant within rounding error of 0 counts as outside, so that flips never cycle. */
    private boolean isOppositeInCircumcircle(int edge) {
        int opposite = origins[previous(twins[edge])];
        double sum = 0;
        double magnitude = 0;
        for (int side = edge, count = 0; count < 3; side = next(side), count++) {
            double x = xs[origins[side]] - xs[opposite];
            double y = ys[origins[side]] - ys[opposite];
            double term = (x * x + y * y) * cross(opposite, origins[next(side)], origins[previous(side)]);
            sum += term;
            magnitude += Math.abs(term);
        }
        return sum > 1e-14 * magnitude;
    }

    /** Whether the line from {@code from} to {@code to} passes strictly between two vertices. */
    private boolean areSeparated(int first, int second, int from, int to) {
        return Long.signum(cross(from, to, first)) * Long.signum(cross(from, to, second)) < 0;
    }

    private long cross(int from, int to, int point) {
        return (long) (xs[to] - xs[from]) * (ys[point] - ys[from])
                - (long) (ys[to] - ys[from]) * (xs[point] - xs[from]);
    }
}
