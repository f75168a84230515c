package dev.wayout.search.collections;

import java.util.Arrays;

/** A growing list of ints, which also serves as a stack. */
public final class IntList {
    private int[] values = new int[16];
    private int size;

    public void add(int value) {
        values = size < values.length ? values : Arrays.copyOf(values, size + size / 2);
        values[size++] = value;
    }

    public int get(int index) {
        return values[index];
    }

    public int removeLast() {
        return values[--size];
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    public int[] toArray() {
        return Arrays.copyOf(values, size);
    }

    public void reverse() {
        for (int low = 0, high = size - 1; low < high; low++, high--) {
            int swapped = values[low];
            values[low] = values[high];
            values[high] = swapped;
        }
    }
}
