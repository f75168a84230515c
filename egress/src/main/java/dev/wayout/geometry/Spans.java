package dev.wayout.geometry;

import java.util.Arrays;

/**
 * Disjoint vertical intervals in the cells of a grid, with heights in millimetres. Immutable.
 *
 * <p>A cell and a height are packed into one key, so the intervals of all cells lie on one number line, and each Boolean
 * operation is one merge. {@code keys} alternates between the start and the exclusive end of an interval.
 */
public final class Spans {
    static final Spans EMPTY = new Spans(new long[0]);

    private static final int HEIGHT_BITS = 23;
    private static final int HEIGHT_OFFSET = 1 << (HEIGHT_BITS - 1);

    /** Heights are clamped to this many millimetres on either side of 0. */
    public static final int MAX_HEIGHT = HEIGHT_OFFSET - 2;

    private final long[] keys;

    private Spans(long[] keys) {
        this.keys = keys;
    }

    /** Receives one interval. */
    @FunctionalInterface
    public interface Visitor {
        void visit(int cell, int bottom, int top);
    }

    /** Visits the intervals by cell, and then from the lowest. */
    public void forEach(Visitor visitor) {
        for (int index = 0; index < keys.length; index += 2) {
            visitor.visit(getCell(keys[index]), getHeight(keys[index]), getHeight(keys[index + 1]));
        }
    }

    public boolean contains(int cell, int height) {
        int index = Arrays.binarySearch(keys, toKey(cell, height));
        return (index >= 0 ? index : -index) % 2 == 0;
    }

    Spans subtract(Spans other) {
        return other.keys.length == 0 ? this : combine(other, 0b0010);
    }

    Spans intersect(Spans other) {
        return combine(other, 0b1000);
    }

    Spans unite(Spans other) {
        return keys.length == 0 ? other : other.keys.length == 0 ? this : combine(other, 0b1110);
    }

    /** The bits of {@code truthTable} select, from the lowest: what is in neither set, only in this, only in the other, and in both. */
    private Spans combine(Spans other, int truthTable) {
        long[] result = new long[keys.length + other.keys.length];
        int count = 0;
        for (int own = 0, others = 0; own < keys.length || others < other.keys.length; ) {
            long ownKey = own < keys.length ? keys[own] : Long.MAX_VALUE;
            long otherKey = others < other.keys.length ? other.keys[others] : Long.MAX_VALUE;
            own += ownKey <= otherKey ? 1 : 0;
            others += otherKey <= ownKey ? 1 : 0;
            if (((truthTable >> ((own & 1) + 2 * (others & 1))) & 1) != (count & 1)) {
                result[count++] = Math.min(ownKey, otherKey);
            }
        }
        return new Spans(Arrays.copyOf(result, count));
    }

    static long toKey(int cell, double height) {
        return (long) cell << HEIGHT_BITS
                | Math.max(
                        Math.min((int) (height + (HEIGHT_OFFSET + 0.5)), HEIGHT_OFFSET + MAX_HEIGHT),
                        HEIGHT_OFFSET - MAX_HEIGHT);
    }

    static int getCell(long key) {
        return (int) (key >>> HEIGHT_BITS);
    }

    static int getHeight(long key) {
        return (int) (key & (2 * HEIGHT_OFFSET - 1)) - HEIGHT_OFFSET;
    }

    /** Collects intervals in any order, which may overlap. */
    static final class Builder {
        private long[] starts = new long[16];
        private long[] ends = new long[16];
        private int count;
        private boolean isSorted = true;

        /** Adds an interval of at least 1 mm. */
        void add(int cell, double bottom, double top) {
            long start = toKey(cell, bottom);
            add(start, Math.max(toKey(cell, top), start + 1));
        }

        /** Consecutive intervals often overlap, since they come from neighbouring faces. */
        void add(long start, long end) {
            if (count > 0 && start <= ends[count - 1] && end >= starts[count - 1]) {
                isSorted &= start >= starts[count - 1];
                starts[count - 1] = Math.min(start, starts[count - 1]);
                ends[count - 1] = Math.max(end, ends[count - 1]);
                return;
            }
            isSorted &= count == 0 || start > ends[count - 1];
            reserve(1);
            starts[count] = start;
            ends[count++] = end;
        }

        void addAll(Spans spans) {
            reserve(spans.keys.length / 2);
            for (int index = 0; index < spans.keys.length; index += 2) {
                add(spans.keys[index], spans.keys[index + 1]);
            }
        }

        /** Makes room for {@code extraCount} more intervals. */
        void reserve(int extraCount) {
            if (count + extraCount > starts.length) {
                starts = Arrays.copyOf(starts, Math.max(2 * count, count + extraCount));
                ends = Arrays.copyOf(ends, starts.length);
            }
        }

        /** Returns the union. Once starts and ends are sorted apart, a gap is where a start follows the preceding end. */
        Spans build() {
            if (!isSorted) {
                Arrays.sort(starts, 0, count);
                Arrays.sort(ends, 0, count);
            }
            long[] keys = new long[2 * count];
            int length = 0;
            for (int index = 0; index < count; index++) {
                if (index == 0 || starts[index] > ends[index - 1]) {
                    keys[length] = starts[index];
                    length += 2;
                }
                keys[length - 1] = ends[index];
            }
            return new Spans(length == keys.length ? keys : Arrays.copyOf(keys, length));
        }
    }
}
