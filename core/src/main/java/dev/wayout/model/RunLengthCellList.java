package dev.wayout.model;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** An immutable, run-length encoded list of cells: memory is proportional to the number of horizontal runs. */
public final class RunLengthCellList extends AbstractList<Cell> implements RandomAccess {
    /** Up to this size, a plain list is faster to copy. */
    private static final int MAX_PLAIN_LIST_SIZE = 64;

    private static final int FIELDS = 3;
    private static final int ROW = 0;
    private static final int COL = 1;
    private static final int END = 2;

    /** For each run: its row, its first column, and the number of cells up to its end. */
    private final int[] runs;

    private RunLengthCellList(int[] runs) {
        this.runs = runs;
    }

    /** These cells, in their order. */
    public static RunLengthCellList copyOf(Collection<Cell> cells) {
        if (cells instanceof RunLengthCellList same) {
            return same;
        }
        Builder builder = new Builder();
        for (Cell cell : cells) {
            builder.add(cell.row(), cell.col(), 1);
        }
        return builder.build();
    }

    /** Returns an immutable copy of {@code cells}, which must not be empty. */
    static List<Cell> copyNonEmpty(Collection<Cell> cells, String subject) {
        if (cells.isEmpty()) {
            throw new IllegalArgumentException(subject + " needs at least one cell");
        }
        return cells.size() <= MAX_PLAIN_LIST_SIZE ? List.copyOf(cells) : copyOf(cells);
    }

    /** The cells whose {@link Grid#index} is set, in row-major order. */
    public static RunLengthCellList of(Grid grid, BitSet indexes) {
        Builder builder = new Builder();
        indexes.stream().forEach(index -> builder.add(index / grid.cols(), index % grid.cols(), 1));
        return builder.build();
    }

    @Override
    public int size() {
        return runs.length == 0 ? 0 : runs[runs.length - FIELDS + END];
    }

    @Override
    public Cell get(int index) {
        Objects.checkIndex(index, size());
        int low = 0;
        for (int high = runs.length / FIELDS - 1; low < high; ) {
            int middle = (low + high) >>> 1;
            if (runs[middle * FIELDS + END] > index) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return getCellInRun(low * FIELDS, index);
    }

    @Override
    public Iterator<Cell> iterator() {
        return new Iterator<>() {
            private int run;
            private int index;

            @Override
            public boolean hasNext() {
                return run < runs.length;
            }

            @Override
            public Cell next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                Cell cell = getCellInRun(run, index++);
                run += index == runs[run + END] ? FIELDS : 0;
                return cell;
            }
        };
    }

    /** Receives one horizontal run of cells. */
    @FunctionalInterface
    public interface RunConsumer {
        void accept(int row, int col, int length);
    }

    /** Visits the cells run by run, which is much faster than iterating over a large area. */
    public void forEachRun(RunConsumer consumer) {
        for (int run = 0, start = 0; run < runs.length; start = runs[run + END], run += FIELDS) {
            consumer.accept(runs[run + ROW], runs[run + COL], runs[run + END] - start);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RunLengthCellList cells ? Arrays.equals(runs, cells.runs) : super.equals(other);
    }

    @Override
    public int hashCode() {
        return super.hashCode();
    }

    private Cell getCellInRun(int run, int index) {
        int before = run == 0 ? 0 : runs[run - FIELDS + END];
        return new Cell(runs[run + ROW], runs[run + COL] + index - before);
    }

    /** Returns the element of {@code cells} that is nearest to their centroid. */
    public static Cell middleOf(List<Cell> cells) {
        RunLengthCellList list = copyOf(cells);

        double[] sums = new double[2];
        list.forEachRun((row, col, length) -> {
            sums[0] += (double) row * length;
            sums[1] += (col + (length - 1) / 2.0) * length;
        });
        double meanRow = sums[0] / cells.size();
        double meanCol = sums[1] / cells.size();
        List<Cell> nearestInRuns = new ArrayList<>();
        list.forEachRun((row, col, length) -> nearestInRuns.add(new Cell(row, (int)
                Math.max(col, Math.min(Math.ceil(meanCol - 0.5), col + length - 1)))));
        return Collections.min(
                nearestInRuns,
                Comparator.comparingDouble(cell -> Math.hypot(cell.row() - meanRow, cell.col() - meanCol)));
    }

    /** Not thread-safe. */
    public static final class Builder {
        private int[] runs = new int[FIELDS];
        private int used;
        private int size;
        private int nextCol;

        /** Creates an empty builder. */
        public Builder() {}

        /** Appends {@code count} cells of {@code row}, starting at {@code col}. */
        public Builder add(int row, int col, int count) {
            if (count <= 0) {
                return this;
            }
            if (used == 0 || runs[used - FIELDS + ROW] != row || nextCol != col) {
                runs = used < runs.length ? runs : Arrays.copyOf(runs, 2 * used);
                runs[used + ROW] = row;
                runs[used + COL] = col;
                used += FIELDS;
            }
            size = Math.addExact(size, count);
            nextCol = col + count;
            runs[used - FIELDS + END] = size;
            return this;
        }

        public RunLengthCellList build() {
            return new RunLengthCellList(Arrays.copyOf(runs, used));
        }
    }
}
