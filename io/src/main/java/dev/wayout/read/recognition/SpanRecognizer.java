package dev.wayout.read.recognition;

import dev.wayout.building.grid.Morphology;
import dev.wayout.building.grid.Region;
import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.collections.UnionFind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.math.Vector2D;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;

/**
 * Finds where the ink of a door layer spans a gap in a wall, whatever its symbol. A connected piece of that ink touches the walls
 * in some contact areas. Its doors are the edges of their minimum spanning forest that cross open floor, and that the ink covers.
 */
public final class SpanRecognizer {
    // In metres.
    private static final double CONTACT_DISTANCE = 0.1;
    private static final double MIN_WIDTH = 0.45;
    private static final double MAX_WIDTH = 6.5;
    private static final double MAX_CORRIDOR_WIDTH = 3;

    /** Floor must extend this far from the middle of a door, on both sides. */
    private static final double APPROACH_DEPTH = 0.3;

    private static final double MAX_SYMBOL_DEPTH = 1.4;
    private static final int MIN_FREE_DEGREES = 72;
    private static final int WALL_END_DEGREES = 225;
    private static final double MIN_COVERED_FRACTION = 0.85;
    private static final GeometryFactory GEOMETRY = new GeometryFactory();

    private record Span(int firstContact, int secondContact, Vector2D from, Vector2D to) {}

    private final Grid grid;
    private final CellSet walls;
    private final CellSet ink;
    private final double cellsPerMetre;

    private SpanRecognizer(CellSet walls, CellSet ink) {
        this.grid = walls.grid();
        this.walls = walls;
        this.ink = Morphology.dilate(ink, CONTACT_DISTANCE);
        this.cellsPerMetre = 1 / grid.cellSize().orElseThrow();
    }

    /** Returns the two jambs of each door. {@code walls} includes the doors that are already known. */
    public static List<List<Cell>> findDoors(CellSet walls, CellSet doorInk) {
        SpanRecognizer recognizer = new SpanRecognizer(walls, doorInk);
        return recognizer.groupContacts().stream()
                .flatMap(contacts -> recognizer.selectSpans(contacts).stream())
                .map(span -> List.of(toCell(span.from), toCell(span.to)))
                .toList();
    }

    /** Returns the contact areas of each connected piece of ink. */
    private Collection<List<Geometry>> groupContacts() {
        NavigableMap<Integer, Integer> pieceByRunStart = new TreeMap<>();
        List<Region> pieces = Region.findAll(ink, true).toList();
        IntStream.range(0, pieces.size())
                .forEach(piece -> pieces.get(piece)
                        .cells()
                        .forEachRun((row, col, _) -> pieceByRunStart.put(grid.index(row, col), piece)));
        Map<Integer, List<Geometry>> contacts = new LinkedHashMap<>();
        Region.findAll(ink.copy().retainAll(walls), true).forEach(contact -> {
            Cell first = contact.cells().getFirst();
            Coordinate[] points = contact.cells().stream()
                    .map(cell -> new Coordinate(cell.col(), cell.row()))
                    .toArray(Coordinate[]::new);
            contacts.computeIfAbsent(
                            Objects.requireNonNull(pieceByRunStart.floorEntry(grid.index(first.row(), first.col())))
                                    .getValue(),
                            _ -> new ArrayList<>())
                    .add(GEOMETRY.createMultiPointFromCoords(points));
        });
        return contacts.values();
    }

    /** Kruskal's algorithm. Contacts that are too close for a door are joined without one. */
    private List<Span> selectSpans(List<Geometry> contacts) {
        List<Span> candidates = new ArrayList<>();
        for (int first = 1; first < contacts.size(); first++) {
            IndexedFacetDistance distance = new IndexedFacetDistance(contacts.get(first));
            for (int second = 0; second < first; second++) {
                if (contacts.get(first)
                                .getEnvelopeInternal()
                                .distance(contacts.get(second).getEnvelopeInternal())
                        <= MAX_WIDTH * cellsPerMetre) {
                    Coordinate[] ends = distance.nearestPoints(contacts.get(second));
                    candidates.add(new Span(first, second, new Vector2D(ends[0]), new Vector2D(ends[1])));
                }
            }
        }
        candidates.sort(Comparator.comparingDouble(span -> span.from.distance(span.to)));
        UnionFind joined = new UnionFind(contacts.size());
        List<Span> doors = new ArrayList<>();
        for (Span span : candidates) {
            double width = span.from.distance(span.to) / cellsPerMetre;
            if (width < MIN_WIDTH) {
                joined.union(span.firstContact, span.secondContact);
            } else if (width <= MAX_WIDTH
                    && joined.findRoot(span.firstContact) != joined.findRoot(span.secondContact)
                    && isGap(span)
                    && isDoor(span)) {
                joined.union(span.firstContact, span.secondContact);
                doors.add(span);
            }
        }
        return doors;
    }

    /** Whether the span leaves each wall squarely, and one of them ends there, unless it crosses a corridor. */
    private boolean isGap(Span span) {
        Vector2D along = span.to.subtract(span.from).normalize();
        List<Integer> angles = List.of(
                measureFreeAngle(span.from, along, 1),
                measureFreeAngle(span.from, along, -1),
                measureFreeAngle(span.to, along.negate(), 1),
                measureFreeAngle(span.to, along.negate(), -1));
        return Collections.min(angles) >= MIN_FREE_DEGREES
                && (Math.max(angles.get(0) + angles.get(1), angles.get(2) + angles.get(3)) >= WALL_END_DEGREES
                        || span.from.distance(span.to) <= MAX_CORRIDOR_WIDTH * cellsPerMetre);
    }

    /** Returns the degrees by which a ray from {@code jamb} can turn to {@code side} of {@code direction} before its tip meets a wall. */
    private int measureFreeAngle(Vector2D jamb, Vector2D direction, int side) {
        Vector2D ray = direction.multiply(APPROACH_DEPTH * cellsPerMetre);
        return (int) IntStream.range(0, 180)
                .takeWhile(degrees -> !contains(walls, jamb.add(ray.rotate(Math.toRadians(side * degrees)))))
                .count();
    }

    private boolean isDoor(Span span) {
        double length = span.from.distance(span.to);
        Vector2D along = span.to.subtract(span.from).normalize();
        List<Vector2D> normals = List.of(along.rotateByQuarterCircle(1), along.rotateByQuarterCircle(-1));
        List<Vector2D> samples =
                sampleRay(span.from.add(along.multiply(2)), along, length - 4).toList();
        long coveredCount = samples.stream()
                .filter(point -> normals.stream()
                        .anyMatch(normal -> sampleRay(point, normal, Math.min(length, MAX_SYMBOL_DEPTH * cellsPerMetre))
                                .takeWhile(sample -> !contains(walls, sample))
                                .anyMatch(sample -> contains(ink, sample))))
                .count();
        return coveredCount >= MIN_COVERED_FRACTION * samples.size()
                && Stream.concat(
                                samples.stream(),
                                normals.stream()
                                        .flatMap(normal -> sampleRay(
                                                span.from.average(span.to), normal, APPROACH_DEPTH * cellsPerMetre)))
                        .noneMatch(point -> contains(walls, point));
    }

    private static Stream<Vector2D> sampleRay(Vector2D origin, Vector2D direction, double length) {
        return IntStream.rangeClosed(0, (int) (2 * length))
                .mapToObj(index -> origin.add(direction.multiply(index / 2.0)));
    }

    private boolean contains(CellSet cells, Vector2D point) {
        Cell cell = toCell(point);
        return grid.contains(cell.row(), cell.col()) && cells.contains(cell);
    }

    private static Cell toCell(Vector2D point) {
        return new Cell((int) Math.round(point.getY()), (int) Math.round(point.getX()));
    }
}
