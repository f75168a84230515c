package dev.wayout.mesh;

import dev.wayout.model.Grid;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.collections.IntList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.Triangle;

/**
 * The triangles of a floor, in metres. Triangle t has the edges 3t, 3t + 1 and 3t + 2, and lies to the left of each. The
 * triangles inside walls are numbered too. Immutable.
 */
public final class NavigationMesh {
    /** In metres. A wall has a vertex at least this often, so that a corridor has many cuts. */
    private static final double MAX_WALL_EDGE = 1.2;

    private final Triangulation triangulation;
    private final double cellSize;
    private final Coordinate[] vertices;
    private final BitSet walls = new BitSet();
    private final BitSet floorTriangles = new BitSet();

    /** For each edge across a door, the door's index in the grid. */
    private final Map<Integer, Integer> doorByEdge = new HashMap<>();

    /**
     * Triangulates {@code floor}, whose grid must have a cell size. Each door of that grid that spans a gap becomes an edge.
     *
     * @param pinned cells that must lie wholly in the mesh, even beside a slanted wall
     * @param maxIgnoredObstacle free-standing obstacles of at most this diameter count as floor, unless a door touches them
     */
    public NavigationMesh(CellSet floor, CellSet pinned, double maxIgnoredObstacle) {
        Grid grid = floor.grid();
        cellSize = grid.cellSize().orElseThrow();
        DoorChords doors = new DoorChords(grid);
        VertexTable table = new VertexTable(grid);
        List<int[]> rings = new ArrayList<>();
        for (Contour contour :
                ContourTracer.traceAll(floor, doors.getDoorCells().copy().addAll(pinned))) {
            if (!isSmallObstacle(contour, maxIgnoredObstacle / cellSize, doors.getDoorCells())) {
                IntUnaryOperator vertexAt = point -> table.findVertex(contour.xs[point], contour.ys[point]);
                rings.add(contour.simplify((int) Math.max(MAX_WALL_EDGE / cellSize, 1)).stream()
                        .map(vertexAt)
                        .toArray());
                doors.addContour(contour, vertexAt);
            }
        }
        triangulation = new Triangulation(table.xs.toArray(), table.ys.toArray());
        vertices = new Coordinate[triangulation.xs.length];
        Arrays.setAll(
                vertices,
                vertex -> new Coordinate(triangulation.xs[vertex] * cellSize, triangulation.ys[vertex] * cellSize));
        List<int[]> wallLines = rings.stream()
                .flatMap(ring -> IntStream.range(0, ring.length)
                        .mapToObj(index -> triangulation.insertSegment(ring[index], ring[(index + 1) % ring.length])))
                .toList();
        Map<DoorChords.Chord, int[]> doorLines = new LinkedHashMap<>();
        doors.listChords(triangulation)
                .forEach(chord -> doorLines.put(chord, triangulation.insertSegment(chord.from(), chord.to())));
        // Flips renumber the edges, so they are looked up only now.
        wallLines.forEach(line -> forEachEdge(line, walls::set));
        doorLines.forEach((chord, line) -> forEachEdge(line, edge -> {
            doorByEdge.put(edge, chord.door());
            doorByEdge.put(triangulation.twins[edge], chord.door());
        }));
        fillFloor();
    }

    /** Numbers the distinct corners of cells, after a frame around the grid. */
    private static final class VertexTable {
        final IntList xs = new IntList();
        final IntList ys = new IntList();
        private final Map<Long, Integer> vertices = new HashMap<>();
        private final long stride;

        VertexTable(Grid grid) {
            stride = grid.cols() + 3L;
            findVertex(-1, -1);
            findVertex(grid.cols() + 1, -1);
            findVertex(grid.cols() + 1, grid.rows() + 1);
            findVertex(-1, grid.rows() + 1);
        }

        int findVertex(int x, int y) {
            return vertices.computeIfAbsent(y * stride + x, _ -> {
                xs.add(x);
                ys.add(y);
                return xs.size() - 1;
            });
        }
    }

    private static boolean isSmallObstacle(Contour contour, double maxDiameter, CellSet doorCells) {
        return contour.size() <= 8 * maxDiameter
                && contour.isHole()
                && IntStream.of(contour.cells).noneMatch(doorCells::contains)
                && contour.computeDiameter() <= maxDiameter;
    }

    private void forEachEdge(int[] line, IntConsumer visitor) {
        for (int index = 1; index < line.length; index++) {
            visitor.accept(triangulation.findEdge(line[index - 1], line[index]));
        }
    }

    private void fillFloor() {
        IntList pending = new IntList();
        walls.stream().forEach(edge -> pending.add(edge / 3));
        while (pending.size() > 0) {
            int triangle = pending.removeLast();
            if (!floorTriangles.get(triangle)) {
                floorTriangles.set(triangle);
                for (int edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
                    pending.add(walls.get(edge) ? triangle : triangulation.twins[edge] / 3);
                }
            }
        }
    }

    public int getTriangleCount() {
        return triangulation.origins.length / 3;
    }

    public IntStream streamFloorTriangles() {
        return floorTriangles.stream();
    }

    public boolean isFloor(int triangle) {
        return floorTriangles.get(triangle);
    }

    /** Returns the triangle that holds {@code point}, which is on the grid. A {@code hint} near it shortens the search. */
    public int locate(Coordinate point, int hint) {
        return triangulation.locate(point.x / cellSize, point.y / cellSize, hint);
    }

    /** Returns the same edge as the neighbouring triangle has it; -1 for a wall. */
    public int getTwin(int edge) {
        return walls.get(edge) ? -1 : triangulation.twins[edge];
    }

    /** Returns the index in the grid of the door that {@code edge} spans, or -1. */
    public int getDoor(int edge) {
        return doorByEdge.getOrDefault(edge, -1);
    }

    /** Returns the first vertex of {@code edge}, which is on the right of someone who leaves the triangle by it. */
    public Coordinate getStart(int edge) {
        return vertices[triangulation.origins[edge]];
    }

    public Coordinate getEnd(int edge) {
        return getStart(Triangulation.next(edge));
    }

    public double computeArea(int triangle) {
        return Segments.cross(getStart(3 * triangle), getStart(3 * triangle + 1), getStart(3 * triangle + 2)) / 2;
    }

    public Coordinate computeCentroid(int triangle) {
        return Triangle.centroid(getStart(3 * triangle), getStart(3 * triangle + 1), getStart(3 * triangle + 2));
    }

    /** Returns the width of the way through an inner edge: its length, or less where its triangles are narrower. */
    public double computeWidth(int edge) {
        return Math.min(computeWidthInside(edge), computeWidthInside(getTwin(edge)));
    }

    /** Whoever crosses a triangle along a wall passes between that wall and the opposite vertex. */
    private double computeWidthInside(int edge) {
        int next = Triangulation.next(edge);
        int previous = Triangulation.previous(edge);
        if (walls.get(next) == walls.get(previous)) {
            return getStart(edge).distance(getEnd(edge));
        }
        int wall = walls.get(next) ? next : previous;
        Coordinate apex = getStart(Triangulation.previous(wall));
        LineSegment side = new LineSegment(getStart(wall), getEnd(wall));
        double fraction = side.projectionFactor(apex);
        return fraction > 0 && fraction < 1
                ? side.distance(apex)
                : getStart(edge).distance(getEnd(edge));
    }

    /**
     * Returns false only if every walk on the floor from {@code point} to {@code target} is at least {@code distance} long. A walk
     * through an edge is no shorter than the distance to that edge plus the distance from it.
     *
     * @param triangle the one that holds {@code point}
     */
    public boolean mayReach(Coordinate point, int triangle, LineSegment target, double distance) {
        Set<Integer> reached = new HashSet<>(List.of(triangle));
        Deque<Integer> pending = new ArrayDeque<>(reached);
        while (!pending.isEmpty()) {
            int current = pending.remove();
            boolean holdsTarget = true;
            for (int edge = 3 * current; edge < 3 * current + 3; edge++) {
                holdsTarget &= Segments.cross(getStart(edge), getEnd(edge), target.p0) >= 0;
                if (!walls.get(edge)) {
                    double onward = Distance.segmentToSegment(getStart(edge), getEnd(edge), target.p0, target.p1);
                    if (onward == 0) {
                        return true;
                    }
                    int neighbour = getTwin(edge) / 3;
                    if (Distance.pointToSegment(point, getStart(edge), getEnd(edge)) + onward < distance
                            && reached.add(neighbour)) {
                        pending.add(neighbour);
                    }
                }
            }
            if (holdsTarget) {
                return true;
            }
        }
        return false;
    }
}
