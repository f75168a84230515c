package dev.wayout.model;

import dev.wayout.internal.GridStorage;
import dev.wayout.internal.LineOfSight;
import dev.wayout.internal.NearestCellSearch;
import dev.wayout.internal.PagedBitSet;
import dev.wayout.internal.PagedDoubleArray;
import dev.wayout.internal.RangeChecks;
import dev.wayout.internal.UncheckedGridAccess;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * A map of open cells and walls, with a cost for each open cell and an optional cell size in metres. Immutable: each
 * {@code with} method returns a modified copy. It takes one bit per cell, and up to eight bytes more where there is
 * terrain or a forbidden step.
 */
@SuppressWarnings("exports") // The superclass has no public member.
public final class Grid extends GridStorage {

    /** The maximum cell count: 2³⁰. */
    public static final int MAX_CELLS = 1 << 30;

    /** The highest cost of a cell. Floor costs 1. */
    public static final int MAX_COST = 1000;

    /** A predicate on cells. */
    @FunctionalInterface
    public interface CellTest {
        boolean test(int row, int col);
    }

    /** Gives each open cell its cost. */
    @FunctionalInterface
    public interface CellCost {
        double cost(int row, int col);
    }

    /** A predicate on orthogonal steps. */
    @FunctionalInterface
    public interface StepTest {
        boolean test(int row, int col, Heading heading);
    }

    private static final List<Heading> STRAIGHT = List.of(Heading.NORTH, Heading.EAST, Heading.SOUTH, Heading.WEST);

    private record Features(List<Floor> floors, List<Link> links, List<Door> doors) {
        static final Features NONE = new Features(List.of(), List.of(), List.of());
    }

    private final OptionalDouble cellSize;
    private final Features features;

    private Grid(
            int rows,
            int cols,
            long[][] open,
            @Nullable PagedDoubleArray costs,
            @Nullable PagedDoubleArray fences,
            OptionalDouble cellSize,
            Features features) {
        super(rows, cols, open, costs, fences);
        this.cellSize = cellSize;
        this.features = features;
    }

    /**
     * A grid whose open cells are those that pass {@code isOpen}, which is called once per cell, in row-major order.
     */
    public static Grid of(int rows, int cols, CellTest isOpen) {
        long[] open = new long[wordCount(rows, cols)];
        int index = 0;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; ) {
                int end = col + Math.min(cols - col, 64 - (index & 63));
                int word = index >>> 6;
                long bits = 0;
                for (; col < end; col++, index++) {
                    bits |= (isOpen.test(row, col) ? 1L : 0L) << index;
                }
                open[word] |= bits;
            }
        }
        return new Grid(rows, cols, PagedBitSet.of(open), null, null, OptionalDouble.empty(), Features.NONE);
    }

    /** A grid in which a cell is open if bit {@code row * cols + col} is set. The bits are copied. */
    public static Grid ofBits(int rows, int cols, BitSet open) {
        int wordCount = wordCount(rows, cols);
        if (open.length() > rows * cols) {
            throw new IllegalArgumentException(
                    "bit " + (open.length() - 1) + " is off a " + rows + " x " + cols + " map");
        }
        // Converts through bytes, because TeaVM's toLongArray is faulty.
        long[] bits = new long[wordCount];
        ByteBuffer.wrap(Arrays.copyOf(open.toByteArray(), wordCount * Long.BYTES))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asLongBuffer()
                .get(bits);
        return new Grid(rows, cols, PagedBitSet.of(bits), null, null, OptionalDouble.empty(), Features.NONE);
    }

    private static int wordCount(int rows, int cols) {
        if (rows < 1 || cols < 1 || (long) rows * cols > MAX_CELLS) {
            throw new IllegalArgumentException(
                    "a map has from 1 to " + MAX_CELLS + " cells, not " + rows + " x " + cols);
        }
        return ((rows * cols) >>> 6) + 2;
    }

    /** A copy with one cell opened or shut, as a door is. A cell keeps its cost while it is shut. */
    public Grid withOpen(int row, int col, boolean isOpen) {
        return withOpen(List.of(new Cell(row, col)), isOpen);
    }

    /** A copy with these cells opened or shut. It shares the rest of its memory with this grid. */
    public Grid withOpen(Collection<Cell> cells, boolean isOpen) {
        int[] indices =
                cells.stream().mapToInt(cell -> index(cell.row(), cell.col())).toArray();
        long[][] changed = PagedBitSet.with(open, indices, isOpen);

        return new Grid(rows, cols, changed, costs, fences, cellSize, features);
    }

    /** A copy with the open cells of {@link #ofBits} in place of its own. Costs and cell size stay. */
    public Grid withOpen(BitSet newOpen) {
        return new Grid(rows, cols, ofBits(rows, cols, newOpen).open, costs, fences, cellSize, features);
    }

    /**
     * A copy with the costs of {@code terrain}, each from 1 to {@link #MAX_COST}. It is not called for walls, which
     * keep theirs.
     */
    public Grid withCosts(CellCost terrain) {
        PagedDoubleArray changed = PagedDoubleArray.of(
                rows * cols,
                1,
                index -> UncheckedGridAccess.isOpen(this, index)
                        ? checkCost(index, terrain.cost(index / cols, index % cols))
                        : UncheckedGridAccess.costAt(this, index));
        return new Grid(rows, cols, open, changed, fences, cellSize, features);
    }

    /** A copy in which one cell has this cost. It shares nearly all its memory with this grid. */
    public Grid withCost(int row, int col, double cost) {
        int index = index(row, col);
        PagedDoubleArray changed = PagedDoubleArray.with(costs, rows * cols, 1, index, checkCost(index, cost));
        return new Grid(rows, cols, open, changed, fences, cellSize, features);
    }

    private double checkCost(int index, double cost) {
        return cost >= 1 && cost <= MAX_COST
                ? cost
                : RangeChecks.checkRange(1, MAX_COST, cost, "the cost of " + cell(index));
    }

    /**
     * A copy in which neither runner nor threats may take one straight step: a ledge or, with the step back too, a fence. A
     * diagonal needs both ways round it under {@link Corners#AVOID}, and otherwise one. Such a grid does not take {@link Moves#ANY}.
     */
    public Grid withoutStep(Cell from, Heading heading) {
        if (!STRAIGHT.contains(heading)) {
            throw new IllegalArgumentException("only a straight step can be forbidden, not " + heading);
        }
        int index = index(from.row(), from.col());
        PagedDoubleArray changed = PagedDoubleArray.with(
                fences, rows * cols, 0, index, UncheckedGridAccess.fencesAt(this, index) | getHeadingBit(heading));
        return new Grid(rows, cols, open, costs, changed, cellSize, features);
    }

    /**
     * A copy whose forbidden steps are replaced by {@code isForbidden}, which is called for each orthogonal step of
     * each cell.
     */
    public Grid withoutSteps(StepTest isForbidden) {
        PagedDoubleArray changed = PagedDoubleArray.of(rows * cols, 0, index -> {
            int steps = 0;
            for (Heading heading : STRAIGHT) {
                steps |= isForbidden.test(index / cols, index % cols, heading) ? getHeadingBit(heading) : 0;
            }
            return steps;
        });
        return new Grid(rows, cols, open, costs, changed, cellSize, features);
    }

    /** A copy whose cells are this many metres wide. Distances on it are in metres. */
    public Grid withCellSize(double metres) {
        return new Grid(
                rows, cols, open, costs, fences, OptionalDouble.of(RangeChecks.checkCellSize(metres)), features);
    }

    /** A copy with these links in place of its own. Their ends must be open; one that is shut later stops its link. */
    public Grid withLinks(Collection<Link> links) {
        for (Link link : links) {
            List.of(link.from(), link.to()).forEach(end -> PlaceException.requireOpen(this, end, "a link's end"));
        }
        return with(new Features(floors(), List.copyOf(links), doors()));
    }

    /** A copy with these doors in place of its own. Their cells must be open. A cell that two have is the first one's. */
    public Grid withDoors(Collection<Door> doors) {
        doors.forEach(door -> door.cells().forEach(cell -> PlaceException.requireOpen(this, cell, "a door")));
        return with(new Features(floors(), links(), List.copyOf(doors)));
    }

    /** A copy that is these floors, from the top down. No cell between or beside them may be open. */
    public Grid withFloors(List<Floor> floors) {
        int firstFreeRow = 0;
        for (Floor floor : floors) {
            if (floor.top() < firstFreeRow || !contains(floor.top() + floor.rows() - 1, floor.cols() - 1)) {
                throw new IllegalArgumentException(
                        "the floor " + floor.name() + " is off the map, or touches the one before");
            }
            firstFreeRow = floor.top() + floor.rows() + 1;
        }
        return with(new Features(List.copyOf(floors), links(), doors()));
    }

    private Grid with(Features other) {
        return new Grid(rows, cols, open, costs, fences, cellSize, other);
    }

    public List<Link> links() {
        return features.links;
    }

    public List<Door> doors() {
        return features.doors;
    }

    /** Empty for a map that is not divided into floors. */
    public List<Floor> floors() {
        return features.floors;
    }

    /** The floors or, on a map that has none, one without a name that is all of it. */
    public List<Floor> floorsOrWhole() {
        return floors().isEmpty() ? List.of(new Floor("", 0, rows, cols, 1)) : floors();
    }

    /** The floor that a row is on, or that is nearest above it. */
    public Floor floorAt(int row) {
        List<Floor> floors = floorsOrWhole();
        int floorIndex = floors.size() - 1;
        while (floorIndex > 0 && floors.get(floorIndex).top() > row) {
            floorIndex--;
        }
        return floors.get(floorIndex);
    }

    public int rows() {
        return rows;
    }

    public int cols() {
        return cols;
    }

    /** The width of a cell in metres; empty if distances are in cells. */
    public OptionalDouble cellSize() {
        return cellSize;
    }

    /** Whether the cell is on the map. */
    public boolean contains(int row, int col) {
        return row >= 0 && row < rows && col >= 0 && col < cols;
    }

    /** Whether the cell is on the map and no wall. */
    public boolean isOpen(int row, int col) {
        return contains(row, col) && PagedBitSet.isSet(open, row * cols + col);
    }

    /** The number of open cells. */
    public int openCount() {
        return PagedBitSet.count(open);
    }

    /** The open cells of the first and last row and column of each floor, in row-major order, as a new list; but not those that are fenced off from the outside. */
    public List<Cell> openBorder() {
        List<Cell> border = new ArrayList<>();
        for (Floor floor : floorsOrWhole()) {
            int last = floor.top() + floor.rows() - 1;
            for (int row = floor.top(); row <= last; row++) {
                int stride = row == floor.top() || row == last ? 1 : Math.max(floor.cols() - 1, 1);
                for (int col = 0; col < floor.cols(); col += stride) {
                    if (isOpen(row, col) && (fences == null || canStepOffFloor(floor, row, col))) {
                        border.add(new Cell(row, col));
                    }
                }
            }
        }
        return border;
    }

    private boolean canStepOffFloor(Floor floor, int row, int col) {
        return STRAIGHT.stream()
                .anyMatch(heading -> !floor.contains(row + heading.rowStep(), col + heading.colStep())
                        && !forbids(row, col, heading));
    }

    /** Whether any cell was given a cost above 1. */
    public boolean hasTerrain() {
        return costs != null;
    }

    /** Whether any step is forbidden. */
    public boolean hasFences() {
        return fences != null;
    }

    /** Whether this straight step from a cell is forbidden. */
    public boolean forbids(int row, int col, Heading heading) {
        return (UncheckedGridAccess.fencesAt(this, index(row, col)) & getHeadingBit(heading)) != 0;
    }

    private static int getHeadingBit(Heading heading) {
        return STRAIGHT.contains(heading) ? 1 << STRAIGHT.indexOf(heading) : 0;
    }

    /** The cost of a cell: 1 unless it is terrain. */
    public double cost(int row, int col) {
        return UncheckedGridAccess.costAt(this, index(row, col));
    }

    /** The open cell nearest to a cell of the map in a straight line; empty if all is wall. */
    public Optional<Cell> nearestOpen(Cell cell) {
        index(cell.row(), cell.col());
        int[] nearest = NearestCellSearch.findNearestOpen(this, cell.row(), cell.col(), any -> true);
        return nearest.length == 0 ? Optional.empty() : Optional.of(cell(nearest[0]));
    }

    /** Whether the line between two centres is clear of walls. It may touch them, but not pass between two that meet. Fences hide nothing. */
    public boolean sees(Cell one, Cell other) {
        return LineOfSight.isClear(this, index(one.row(), one.col()), index(other.row(), other.col()));
    }

    /** The cell that has this {@link #index}. */
    public Cell cell(int index) {
        return new Cell(index / cols, index % cols);
    }

    /**
     * The row-major index of a cell: {@code row * cols + col}.
     *
     * @throws IllegalArgumentException if the cell is off the map
     */
    public int index(int row, int col) {
        if (!contains(row, col)) {
            throw new IllegalArgumentException(new Cell(row, col) + " is off the " + rows + " x " + cols + " map");
        }
        return row * cols + col;
    }

    /** Grids are equal if their walls, costs, forbidden steps, cell sizes, floors, links and doors are. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grid grid
                && UncheckedGridAccess.findChangedCells(this, grid, 0) != null
                && cellSize.equals(grid.cellSize)
                && features.equals(grid.features);
    }

    @Override
    public int hashCode() {
        return 31 * (31 * Arrays.deepHashCode(open) + cols) + cellSize.hashCode();
    }

    @Override
    public String toString() {
        return "Grid[" + rows + " x " + cols + ", " + openCount() + " open" + (hasTerrain() ? ", terrain" : "")
                + (cellSize.isPresent() ? ", " + cellSize.getAsDouble() + " m a cell]" : "]");
    }
}
