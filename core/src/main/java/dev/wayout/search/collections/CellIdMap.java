package dev.wayout.search.collections;

import java.util.Arrays;

/** A hash map from cell indexes to consecutive ids, in insertion order. Memory is independent of the grid's size. */
public final class CellIdMap {
    private int[] cells = new int[64];
    private int count;
    /** Open addressing with linear probing: id + 1, or 0 for an empty slot. */
    private int[] slots = new int[256];

    public int count() {
        return count;
    }

    public int cell(int id) {
        return cells[id];
    }

    /** The id of {@code cell}, or -1. */
    public int find(int cell) {
        return slots[findSlot(cell)] - 1;
    }

    /** Returns the id of {@code cell}, assigning the next one if it has none. */
    public int add(int cell) {
        int slot = findSlot(cell);
        if (slots[slot] != 0) {
            return slots[slot] - 1;
        }
        if (count == cells.length) {
            grow();
            slot = findSlot(cell);
        }
        cells[count] = cell;
        slots[slot] = ++count;
        return count - 1;
    }

    public void clear() {
        if (count > slots.length / 32) {
            Arrays.fill(slots, 0);
            count = 0;
        }
        // Removal in reverse insertion order keeps the remaining probe sequences intact.
        while (count > 0) {
            slots[findSlot(cells[--count])] = 0;
        }
    }

    private int findSlot(int cell) {
        int mask = slots.length - 1;
        int slot = (cell * 0x9E37_79B9) >>> Integer.numberOfLeadingZeros(mask);
        while (slots[slot] != 0 && cells[slots[slot] - 1] != cell) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        cells = Arrays.copyOf(cells, 2 * count);
        slots = new int[4 * cells.length];
        for (int id = 0; id < count; id++) {
            slots[findSlot(cells[id])] = id + 1;
        }
    }
}
