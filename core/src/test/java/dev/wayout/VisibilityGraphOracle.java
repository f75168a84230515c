package dev.wayout;

import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.model.Waypoint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** A naive reference for any-angle moves: a visibility graph with integer line-of-sight tests. */
final class VisibilityGraphOracle {
    /** In parts of a cell, from the map's top left corner. */
    record Point(long y, long x) {}

    /** A part of a segment, with the open cells that contain it: one, or two if it runs between them. */
    record SubSegment(List<Cell> cells, double length) {}

    /** A link between two cell centres. */
    record LinkEdge(Cell from, Cell to, double length) {}

    private final Grid grid;
    private final int parts;

    /** @param parts the number of subdivisions of a cell's side; must be even */
    VisibilityGraphOracle(Grid grid, int parts) {
        this.grid = grid;
        this.parts = parts;
    }

    Point centre(Cell cell) {
        return at(new Waypoint(cell.row(), cell.col()));
    }

    Point at(Waypoint point) {
        return new Point(Math.round((point.row() + 0.5) * parts), Math.round((point.col() + 0.5) * parts));
    }

    /** The segment split at every cell border; null if it enters a wall, leaves the map or squeezes. */
    List<SubSegment> subSegments(Point from, Point to) {
        long rowDelta = to.y - from.y;
        long colDelta = to.x - from.x;
        long divisor = 2 * Math.max(Math.abs(rowDelta), 1) * Math.max(Math.abs(colDelta), 1);
        TreeSet<Long> cuts = new TreeSet<>(List.of(0L, divisor));
        for (long y = Math.min(from.y, to.y); y < Math.max(from.y, to.y); y++) {
            cuts.add(y % parts == 0 ? (y - from.y) * divisor / rowDelta : 0);
        }
        for (long x = Math.min(from.x, to.x); x < Math.max(from.x, to.x); x++) {
            cuts.add(x % parts == 0 ? (x - from.x) * divisor / colDelta : 0);
        }
        List<SubSegment> subSegments = new ArrayList<>();
        long before = 0;
        for (long cut : cuts) {
            List<Cell> adjacentCells =
                    openAt(from.y * divisor + cut * rowDelta, from.x * divisor + cut * colDelta, divisor);
            long middle = (before + cut) / 2;
            List<Cell> containingCells =
                    openAt(from.y * divisor + middle * rowDelta, from.x * divisor + middle * colDelta, divisor);
            boolean squeezes = adjacentCells.size() == 2
                    && adjacentCells.get(0).row() != adjacentCells.get(1).row()
                    && adjacentCells.get(0).col() != adjacentCells.get(1).col();
            if (squeezes || containingCells.isEmpty()) {
                return null;
            }
            if (cut > 0) {
                subSegments.add(new SubSegment(
                        containingCells,
                        Math.hypot((double) rowDelta, (double) colDelta) / parts * (cut - before) / divisor));
            }
            before = cut;
        }
        return subSegments;
    }

    double cost(SubSegment subSegment) {
        return subSegment.cells.stream()
                .mapToDouble(cell -> grid.cost(cell.row(), cell.col()))
                .min()
                .orElseThrow();
    }

    /** The exact distance in cells to every open centre, on uniform cost, from sources with individual start times. */
    Map<Cell, Double> distances(Map<Cell, Double> sources, List<LinkEdge> linkEdges) {
        Map<Point, Double> open = new HashMap<>();
        Oracle.openCells(grid).forEach(cell -> open.put(centre(cell), sources.getOrDefault(cell, Oracle.NEVER)));
        Set<Point> turns = new HashSet<>();
        for (long y = 0; y < (long) grid.rows() * parts; y += parts) {
            for (long x = 0; x < (long) grid.cols() * parts; x += parts) {
                if (openAt(y, x, 1).size() == 3) {
                    turns.add(new Point(y, x));
                    open.put(new Point(y, x), Oracle.NEVER);
                }
            }
        }
        sources.keySet().forEach(cell -> turns.add(centre(cell)));
        linkEdges.forEach(jump -> turns.addAll(List.of(centre(jump.from), centre(jump.to))));
        while (!turns.isEmpty()) {
            Point from = Collections.min(turns, Comparator.comparing(open::get));
            double start = open.get(from);
            turns.remove(from);
            open.replaceAll((to, known) -> {
                double length = start + Math.hypot((double) (to.y - from.y), (double) (to.x - from.x)) / parts;
                return length < known && subSegments(from, to) != null ? length : known;
            });
            linkEdges.stream()
                    .filter(jump -> centre(jump.from).equals(from))
                    .forEach(jump -> open.merge(centre(jump.to), start + jump.length, Math::min));
        }
        return Oracle.openCells(grid).stream().collect(Collectors.toMap(cell -> cell, cell -> open.get(centre(cell))));
    }

    /**
     * Approximates the minimum time from a centre to every other, with turns at each subdivision of a cell's border. The paths are feasible, so the result is an upper bound.
     *
     * @param timePerCell the time for a cell's width within a cell
     * @param delay the time to pass from a cell to the one beside it
     */
    Map<Cell, Double> distancesViaAllCells(
            Cell source, ToDoubleFunction<Cell> timePerCell, ToDoubleBiFunction<Cell, Cell> delay) {
        record Vertex(Cell cell, Point point) {}
        record QueueEntry(Vertex vertex, double time) {}
        Map<Vertex, Double> settled = new HashMap<>();
        PriorityQueue<QueueEntry> queue = new PriorityQueue<>(Comparator.comparingDouble(QueueEntry::time));
        for (queue.add(new QueueEntry(new Vertex(source, centre(source)), 0)); !queue.isEmpty(); ) {
            QueueEntry next = queue.remove();
            Cell cell = next.vertex.cell;
            Point from = next.vertex.point;
            if (settled.putIfAbsent(next.vertex, next.time) != null) {
                continue;
            }
            for (int i = 0; i <= parts; i++) {
                for (int j = 0; j <= parts; j++) {
                    Vertex to =
                            new Vertex(cell, new Point((long) cell.row() * parts + i, (long) cell.col() * parts + j));
                    if ((i % parts == 0 || j % parts == 0 || to.point.equals(centre(cell)))
                            && !settled.containsKey(to)) {
                        double length =
                                Math.hypot((double) (to.point.y - from.y), (double) (to.point.x - from.x)) / parts;
                        queue.add(new QueueEntry(to, next.time + length * timePerCell.applyAsDouble(cell)));
                    }
                }
            }
            for (Cell other : openAt(from.y, from.x, 1)) {
                if (other.row() == cell.row() || other.col() == cell.col()) {
                    queue.add(new QueueEntry(new Vertex(other, from), next.time + delay.applyAsDouble(cell, other)));
                }
            }
        }
        return Oracle.openCells(grid).stream()
                .collect(Collectors.toMap(
                        cell -> cell, cell -> settled.getOrDefault(new Vertex(cell, centre(cell)), Oracle.NEVER)));
    }

    /** The open cells whose closed squares contain the point (y, x) / divisor. */
    private List<Cell> openAt(long y, long x, long divisor) {
        long side = divisor * parts;
        List<Cell> cells = new ArrayList<>();
        for (long row = Math.floorDiv(y - 1, side); row <= Math.floorDiv(y, side); row++) {
            for (long col = Math.floorDiv(x - 1, side); col <= Math.floorDiv(x, side); col++) {
                if (grid.isOpen((int) row, (int) col)) {
                    cells.add(new Cell((int) row, (int) col));
                }
            }
        }
        return cells;
    }
}
