package dev.wayout.sheet.figure;

import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.model.Waypoint;
import java.awt.Rectangle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.Area;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** Traces the outline of a set of cells. */
public final class BoundaryTracer {
    /** In cells. It straightens the staircase of a slanted wall. */
    static final double TOLERANCE = 0.7;

    private BoundaryTracer() {}

    /** Returns the corners of the ring that encloses the greatest area, without holes or islands. */
    public static List<Waypoint> traceOutline(List<Cell> cells) {
        return simplifyRing(Collections.max(traceRings(cells), Comparator.comparingDouble(Area::ofRing)), TOLERANCE);
    }

    static List<Coordinate[]> traceRings(List<Cell> cells) {
        RunLengthCellList runs = RunLengthCellList.copyOf(cells);
        Rectangle window = new Rectangle(-1, -1);
        runs.forEachRun((row, col, length) -> window.add(new Rectangle(col, row, length, 1)));
        BitSet members = new BitSet();
        IntBinaryOperator toIndex = (row, col) -> (row - window.y) * window.width + col - window.x;
        runs.forEachRun(
                (row, col, length) -> members.set(toIndex.applyAsInt(row, col), toIndex.applyAsInt(row, col) + length));
        return traceRings(window, (row, col) -> members.get(toIndex.applyAsInt(row, col)));
    }

    /** Returns the closed rings round the cells of {@code window} that pass {@code test}. Their x is the column. */
    static List<Coordinate[]> traceRings(Rectangle window, Grid.CellTest test) {
        // Edges run clockwise round the cells. A corner is named by the cell to its southeast.
        Map<Cell, Deque<Cell>> edges = new LinkedHashMap<>();
        boolean[] above = new boolean[Math.max(window.width, 0) + 1];
        for (int row = window.y; row <= window.y + window.height; row++) {
            boolean left = false;
            for (int col = window.x; col <= window.x + window.width; col++) {
                boolean isMember = window.contains(col, row) && test.test(row, col);
                if (isMember != left) {
                    addEdge(edges, new Cell(row + 1, col), new Cell(row, col), isMember);
                }
                if (isMember != above[col - window.x]) {
                    addEdge(edges, new Cell(row, col), new Cell(row, col + 1), isMember);
                }
                left = isMember;
                above[col - window.x] = isMember;
            }
        }
        List<Coordinate[]> rings = new ArrayList<>();
        while (!edges.isEmpty()) {
            rings.add(extractRing(edges));
        }
        return rings;
    }

    /** Returns the corners of {@code ring}. One that {@code tolerance} would collapse loses only its collinear corners. */
    static List<Waypoint> simplifyRing(Coordinate[] ring, double tolerance) {
        Coordinate[] corners = DouglasPeuckerSimplifier.simplify(
                        new GeometryFactory().createLinearRing(ring), tolerance)
                .getCoordinates();
        return tolerance > 0 && Area.ofRing(corners) < 0.75 * Area.ofRing(ring)
                ? simplifyRing(ring, 0)
                : Stream.of(corners)
                        .skip(1)
                        .map(corner -> new Waypoint(corner.y - 0.5, corner.x - 0.5))
                        .toList();
    }

    private static void addEdge(Map<Cell, Deque<Cell>> edges, Cell first, Cell second, boolean isForward) {
        edges.computeIfAbsent(isForward ? first : second, _ -> new ArrayDeque<>(2))
                .add(isForward ? second : first);
    }

    private static Coordinate[] extractRing(Map<Cell, Deque<Cell>> edges) {
        List<Coordinate> ring = new ArrayList<>();
        Cell corner = edges.keySet().iterator().next();
        for (Deque<Cell> ends = edges.get(corner); ends != null; ends = edges.get(corner)) {
            ring.add(new Coordinate(corner.col(), corner.row()));
            if (ends.size() == 1) {
                edges.remove(corner);
            }
            corner = ends.removeFirst();
        }
        ring.add(ring.getFirst());
        return ring.toArray(Coordinate[]::new);
    }
}
