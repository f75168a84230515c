package dev.wayout.search.collections;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Tracks the large arrays of one survey, so that the next survey can reuse them. */
public final class ArrayRecycler {
    /** Always allocates, and retains nothing. */
    public static final ArrayRecycler NONE = new ArrayRecycler();

    private final List<Object> inUse = new ArrayList<>(0);
    private final List<Object> free = new ArrayList<>(0);

    /** Takes all arrays of {@code previous}, whose owner must not read them again. */
    public synchronized void takeArraysFrom(ArrayRecycler previous) {
        synchronized (previous) {
            previous.releaseAll();
            free.addAll(previous.free);
            previous.free.clear();
        }
    }

    /** Marks all acquired arrays as free. */
    public synchronized void releaseAll() {
        free.addAll(inUse);
        inUse.clear();
    }

    /** Returns an array with undefined contents. */
    public double[] acquireDoubles(int length) {
        return acquire(double[].class, array -> array.length == length, array -> {}, () -> new double[length]);
    }

    /** Returns an array of at least {@code length}, with undefined contents. */
    public char[] acquireChars(int length) {
        return acquire(
                char[].class, array -> array.length >= length, array -> {}, () -> new char[length + length / 64]);
    }

    public long[] acquireLongs(int length) {
        return acquire(
                long[].class, array -> array.length == length, array -> Arrays.fill(array, 0), () -> new long[length]);
    }

    public int[] acquireInts(int length) {
        return acquire(
                int[].class, array -> array.length == length, array -> Arrays.fill(array, 0), () -> new int[length]);
    }

    private <A> A acquire(Class<A> type, Predicate<A> fits, Consumer<A> reset, Supplier<A> factory) {
        if (this.equals(NONE)) {
            return factory.get();
        }
        synchronized (this) {
            A found = null;
            for (int index = 0; index < free.size() && found == null; index++) {
                if (type.isInstance(free.get(index)) && fits.test(type.cast(free.get(index)))) {
                    found = type.cast(free.remove(index));
                    reset.accept(found);
                }
            }
            if (found == null) {
                // The free arrays of this type are sized for another grid.
                free.removeIf(type::isInstance);
                found = factory.get();
            }
            inUse.add(found);
            return found;
        }
    }
}
