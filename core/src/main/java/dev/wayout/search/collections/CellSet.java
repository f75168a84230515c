package dev.wayout.search.collections;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.model.Heading;
import dev.wayout.model.RunLengthCellList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.LongStream;

/**
 * A mutable bit set of a grid's cells. Unlike {@link BitSet}, its scans are bounded by the row, so removing a connected
 * component takes time proportional to that component.
 */
public final class CellSet {
    /** Receives the index range [{@code from}, {@code to}). */
    @FunctionalInterface
    public interface RunVisitor {
        void visit(int from, int to);
    }

    private static final Heading[] HEADINGS = Heading.values();

    private final Grid grid;
    private final int size;
    private final long[] words;
    private final IntList seeds = new IntList();

    /** An empty set. */
    public CellSet(Grid grid) {
        this.grid = grid;
        this.size = grid.rows() * grid.cols();
        this.words = new long[(size >>> 6) + 2];
    }

    /** The open cells of a grid. */
    public static CellSet openOf(Grid grid) {
        CellSet set = new CellSet(grid);
        for (int row = 0; row < grid.rows(); row++) {
            for (int col = 0; col < grid.cols(); col += 64) {
                int index = row * grid.cols() + col;
                long open = UncheckedGridAccess.openBits(grid, row, col);
                set.words[index >>> 6] |= open << index;
                set.words[(index >>> 6) + 1] |= open >>> 1 >>> ~index;
            }
        }
        return set;
    }

    public CellSet copy() {
        return new CellSet(grid).addAll(this);
    }

    /** A grid with these cells open, and the costs and cell size of the one that the set was made for. */
    public Grid toGrid() {
        return grid.withOpen(BitSet.valueOf(words));
    }

    public boolean contains(int cell) {
        return (words[cell >>> 6] >>> cell & 1) != 0;
    }

    public boolean contains(Cell cell) {
        return contains(grid.index(cell.row(), cell.col()));
    }

    public void add(int cell) {
        words[cell >>> 6] |= 1L << cell;
    }

    public void remove(int cell) {
        words[cell >>> 6] &= ~(1L << cell);
    }

    public void addRun(int from, int to) {
        for (int at = from; at < to; at = (at | 63) + 1) {
            words[at >>> 6] |= mask(at, to);
        }
    }

    private void removeRun(int from, int to) {
        for (int at = from; at < to; at = (at | 63) + 1) {
            words[at >>> 6] &= ~mask(at, to);
        }
    }

    public CellSet addAll(Iterable<Cell> cells) {
        if (cells instanceof RunLengthCellList runs) {
            runs.forEachRun((row, col, length) -> addRun(grid.index(row, col), grid.index(row, col + length - 1) + 1));
        } else {
            cells.forEach(cell -> add(grid.index(cell.row(), cell.col())));
        }
        return this;
    }

    public CellSet addAll(CellSet other) {
        for (int word = 0; word < words.length; word++) {
            words[word] |= other.words[word];
        }
        return this;
    }

    public CellSet removeAll(CellSet other) {
        for (int word = 0; word < words.length; word++) {
            words[word] &= ~other.words[word];
        }
        return this;
    }

    /** Returns a new set of the other cells of the grid. */
    public CellSet complement() {
        CellSet all = new CellSet(grid);
        all.addRun(0, size);
        return all.removeAll(this);
    }

    public CellSet retainAll(CellSet other) {
        for (int word = 0; word < words.length; word++) {
            words[word] &= other.words[word];
        }
        return this;
    }

    /** Returns a copy translated by the deltas. Cells that leave the grid are dropped. */
    public CellSet translate(int rowDelta, int colDelta) {
        CellSet moved = new CellSet(grid);
        int cols = grid.cols();
        if (Math.abs(rowDelta) >= grid.rows() || Math.abs(colDelta) >= cols) {
            return moved;
        }
        int offset = rowDelta * cols + colDelta;
        for (int word = 0; word < words.length; word++) {
            int source = word - (offset >> 6);
            long high = source >= 0 && source < words.length ? words[source] : 0;
            long low = source > 0 && source <= words.length ? words[source - 1] : 0;
            moved.words[word] = high << offset | low >>> 1 >>> ~offset;
        }
        moved.removeRun(size, words.length << 6);
        // Clears the columns that wrapped around from the neighbouring row.
        for (int from = colDelta < 0 ? cols + colDelta : 0; colDelta != 0 && from < size; from += cols) {
            moved.removeRun(from, from + Math.abs(colDelta));
        }
        return moved;
    }

    public Grid grid() {
        return grid;
    }

    public boolean isEmpty() {
        return next(0) < 0;
    }

    /** Counts the cells in the index range [{@code from}, {@code to}). */
    public int countRun(int from, int to) {
        int count = 0;
        for (int at = from; at < to; at = (at | 63) + 1) {
            count += Long.bitCount(words[at >>> 6] & mask(at, to));
        }
        return count;
    }

    /** Counts the elements of {@code cells} that are in this set. */
    public int countAll(List<Cell> cells) {
        int[] count = {0};
        RunLengthCellList.copyOf(cells)
                .forEachRun((row, col, length) ->
                        count[0] += countRun(grid.index(row, col), grid.index(row, col) + length));
        return count[0];
    }

    /** Visits each horizontal run in row-major order. */
    public void forEachRun(RunVisitor visitor) {
        forEachRun(0, size, visitor);
    }

    /** Visits the runs in the index range [{@code start}, {@code end}), which consists of whole rows. */
    public void forEachRun(int start, int end, RunVisitor visitor) {
        for (int from = scan(start, end, true); from < end; ) {
            int to = scan(from, from - from % grid.cols() + grid.cols(), false);
            visitor.visit(from, to);
            from = scan(to, end, true);
        }
    }

    /** Returns the cells in row-major order. */
    public RunLengthCellList toCells() {
        RunLengthCellList.Builder cells = new RunLengthCellList.Builder();
        forEachRun((from, to) -> cells.add(from / grid.cols(), from % grid.cols(), to - from));
        return cells.build();
    }

    public int count() {
        return Arrays.stream(words).mapToInt(Long::bitCount).sum();
    }

    /** The first cell from this index on, or -1. */
    public int next(int from) {
        int found = scan(from, size, true);
        return found < size ? found : -1;
    }

    /** Visits the cells in row-major order, skipping those that {@code visitor} removes. */
    public void forEach(IntConsumer visitor) {
        for (int cell = next(0); cell >= 0; cell = next(cell + 1)) {
            visitor.accept(cell);
        }
    }

    /**
     * Removes the connected component of {@code cell} by scanline flood fill. Returns its size, or 0 if {@code cell} is
     * absent.
     *
     * @param eightConnected whether cells that touch only at a corner are connected
     */
    public int removeComponent(int cell, boolean eightConnected, RunVisitor visitor) {
        if (grid.hasFences()) {
            return removeFencedComponent(cell, eightConnected, visitor);
        }
        int cols = grid.cols();
        int overhang = eightConnected ? 1 : 0;
        int count = 0;
        for (seeds.add(cell); seeds.size() > 0; ) {
            int seed = seeds.removeLast();
            if (!contains(seed)) {
                continue;
            }
            int rowStart = seed - seed % cols;
            int from = seed;
            while (from > rowStart && contains(from - 1)) {
                from--;
            }
            int to = scan(seed, rowStart + cols, false);
            removeRun(from, to);
            visitor.visit(from, to);
            count += to - from;
            int left = Math.max(from - overhang, rowStart);
            int right = Math.min(to + overhang, rowStart + cols);
            if (rowStart > 0) {
                seedRuns(left - cols, right - cols);
            }
            if (rowStart + cols < size) {
                seedRuns(left + cols, right + cols);
            }
        }
        return count;
    }

    /** {@link #removeComponent} for a caller that needs only the count. */
    public int removeComponent(int cell, boolean eightConnected) {
        return removeComponent(cell, eightConnected, (from, to) -> {});
    }

    /** {@link #removeComponent} as a list in row-major order. */
    public RunLengthCellList extractComponent(int cell, boolean eightConnected) {
        LongStream.Builder runs = LongStream.builder();
        removeComponent(cell, eightConnected, (from, to) -> runs.add((long) from << 32 | (to - from)));
        RunLengthCellList.Builder cells = new RunLengthCellList.Builder();
        runs.build().sorted().forEach(run -> {
            Cell first = grid.cell((int) (run >>> 32));
            cells.add(first.row(), first.col(), (int) run);
        });
        return cells.build();
    }

    /** Flood fill by single cells. A step that is forbidden in both directions disconnects two cells. */
    private int removeFencedComponent(int cell, boolean eightConnected, RunVisitor visitor) {
        int count = 0;
        for (seeds.add(cell); seeds.size() > 0; ) {
            int seed = seeds.removeLast();
            if (contains(seed)) {
                remove(seed);
                visitor.visit(seed, seed + 1);
                count++;
                for (Heading heading : HEADINGS) {
                    if (isConnected(
                            seed / grid.cols(),
                            seed % grid.cols(),
                            heading.rowStep(),
                            heading.colStep(),
                            eightConnected)) {
                        seeds.add(seed + heading.rowStep() * grid.cols() + heading.colStep());
                    }
                }
            }
        }
        return count;
    }

    private boolean isConnected(int row, int col, int rowDelta, int colDelta, boolean eightConnected) {
        if (!grid.contains(row + rowDelta, col + colDelta)) {
            return false;
        }
        if (rowDelta != 0 && colDelta != 0) {
            return eightConnected
                    && ((isConnected(row, col, rowDelta, 0, true)
                                    && isConnected(row + rowDelta, col, 0, colDelta, true))
                            || (isConnected(row, col, 0, colDelta, true)
                                    && isConnected(row, col + colDelta, rowDelta, 0, true)));
        }
        int heading = rowDelta != 0 ? 1 + rowDelta : 2 - colDelta;
        return !grid.forbids(row, col, HEADINGS[heading])
                || !grid.forbids(row + rowDelta, col + colDelta, HEADINGS[heading ^ 2]);
    }

    private void seedRuns(int from, int to) {
        for (int at = scan(from, to, true); at < to; at = scan(scan(at, to, false), to, true)) {
            seeds.add(at);
        }
    }

    /** The first index in [{@code from}, {@code end}) whose membership equals {@code inSet}, or else {@code end}. */
    private int scan(int from, int end, boolean inSet) {
        for (int at = from; at < end; at = (at | 63) + 1) {
            long matches = (inSet ? words[at >>> 6] : ~words[at >>> 6]) >>> at;
            if (matches != 0) {
                return Math.min(at + Long.numberOfTrailingZeros(matches), end);
            }
        }
        return end;
    }

    /** The bits from an index to the end of its word, or to the end of the run if that is sooner. */
    private static long mask(int from, int to) {
        return -1L >>> Math.max(64 - (to - from), 0) << from;
    }
}
