package dev.wayout.building.grid;

import dev.wayout.Census;
import dev.wayout.Router;
import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Moves;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.model.Scenario;
import dev.wayout.search.collections.CellSet;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A connected component of a set of cells, stored as horizontal runs. Immutable. */
public final class Region {
    /** An inclusive bounding box. */
    public record Bounds(int top, int left, int bottom, int right) {
        /** Whether the cell lies inside the box, and not on its edge. */
        boolean surrounds(Cell cell) {
            return cell.row() > top && cell.row() < bottom && cell.col() > left && cell.col() < right;
        }

        boolean surrounds(Bounds other) {
            return surrounds(new Cell(other.top, other.left)) && surrounds(new Cell(other.bottom, other.right));
        }

        public int height() {
            return bottom - top + 1;
        }

        public int width() {
            return right - left + 1;
        }
    }

    private final Grid grid;
    private final RunLengthCellList cells;

    private Region(Grid grid, RunLengthCellList cells) {
        this.grid = grid;
        this.cells = cells;
    }

    /**
     * Lazily labels the connected components of a set, in reading order. The set is not changed.
     *
     * @param eightConnected whether cells that touch only at a corner are connected
     */
    public static Stream<Region> findAll(CellSet set, boolean eightConnected) {
        CellSet remaining = set.copy();
        return Stream.iterate(remaining.next(0), index -> index >= 0, remaining::next)
                .map(index -> new Region(set.grid(), remaining.extractComponent(index, eightConnected)));
    }

    /** Returns the union of the components of a set that pass a test. */
    public static CellSet select(CellSet set, boolean eightConnected, Predicate<Region> test) {
        CellSet selected = new CellSet(set.grid());
        findAll(set, eightConnected).filter(test).forEach(region -> selected.addAll(region.cells));
        return selected;
    }

    /** Returns the union of some areas of a grid. */
    public static CellSet unite(Grid grid, List<List<Cell>> areas) {
        CellSet cells = new CellSet(grid);
        areas.forEach(cells::addAll);
        return cells;
    }

    /** The cells in reading order. */
    public RunLengthCellList cells() {
        return cells;
    }

    public int size() {
        return cells.size();
    }

    /** The area in square metres. */
    public double area() {
        return size() * Math.pow(grid.cellSize().orElseThrow(), 2);
    }

    public Bounds computeBounds() {
        int[] cols = {Integer.MAX_VALUE, 0};
        cells.forEachRun((_, col, length) -> {
            cols[0] = Math.min(cols[0], col);
            cols[1] = Math.max(cols[1], col + length - 1);
        });
        return new Bounds(cells.getFirst().row(), cols[0], cells.getLast().row(), cols[1]);
    }

    /** Counts the cells that are also in {@code set}. */
    public int countShared(CellSet set) {
        return set.countAll(cells);
    }

    /** Searches the cells by bisection. */
    public boolean contains(Cell cell) {
        return Collections.binarySearch(
                        cells, cell, Comparator.comparingInt(Cell::row).thenComparingInt(Cell::col))
                >= 0;
    }

    public boolean intersects(CellSet set) {
        return countShared(set) > 0;
    }

    /** Returns the cells outside the region that are within {@code distance} metres of it, and not behind a barrier. */
    public List<Cell> findNeighbours(double distance, CellSet barriers) {
        Bounds bounds = computeBounds();
        int margin = (int) (distance / grid.cellSize().orElseThrow()) + 2;
        UnaryOperator<Cell> toGrid =
                cell -> new Cell(cell.row() + bounds.top - margin, cell.col() + bounds.left - margin);
        CellSet window = crop(bounds, margin);
        CellSet ring = Morphology.dilate(window, distance).removeAll(window);
        ring.forEach(index -> {
            Cell cell = toGrid.apply(ring.grid().cell(index));
            if (!grid.contains(cell.row(), cell.col()) || barriers.contains(cell)) {
                ring.remove(index);
            }
        });
        return Morphology.reconstruct(window, ring).toCells().stream()
                .map(toGrid)
                .toList();
    }

    /** Returns the length in metres of the longest shortest walk inside a 4-connected region, by a double sweep. */
    public double computeGeodesicDiameter() {
        Grid window = crop(computeBounds(), 0).toGrid();
        Router router = Router.on(window, Moves.ANY);
        Function<Cell, Census.Farthest> findFarthest =
                source -> router.survey(Scenario.of(List.of(Exit.of(List.of(source)))))
                        .census()
                        .farthest()
                        .orElseThrow();
        Cell end = findFarthest
                .apply(window.nearestOpen(new Cell(0, 0)).orElseThrow())
                .cell();
        return findFarthest.apply(end).distance() + grid.cellSize().orElseThrow();
    }

    /** Returns the region on a grid of its own, which is its bounding box plus a margin. */
    private CellSet crop(Bounds bounds, int margin) {
        Grid window = Grid.ofBits(bounds.height() + 2 * margin, bounds.width() + 2 * margin, new BitSet())
                .withCellSize(grid.cellSize().orElseThrow());
        CellSet cropped = new CellSet(window);
        cells.forEachRun((row, col, length) -> {
            int from = window.index(row - bounds.top + margin, col - bounds.left + margin);
            cropped.addRun(from, from + length);
        });
        return cropped;
    }
}
