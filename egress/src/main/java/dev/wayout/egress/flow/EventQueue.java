package dev.wayout.egress.flow;

import java.util.Arrays;

/** A binary heap of events by time. Of two at one time, the lower id comes first. */
final class EventQueue {
    private double[] times = new double[64];
    private int[] ids = new int[64];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    double getFirstTime() {
        return times[0];
    }

    void add(double time, int id) {
        if (size == times.length) {
            times = Arrays.copyOf(times, 2 * size);
            ids = Arrays.copyOf(ids, 2 * size);
        }
        int index = size++;
        for (; index > 0 && !precedes((index - 1) / 2, time, id); index = (index - 1) / 2) {
            set(index, times[(index - 1) / 2], ids[(index - 1) / 2]);
        }
        set(index, time, id);
    }

    /** Removes the first event, and returns its id. */
    int removeFirst() {
        int first = ids[0];
        size--;
        int index = 0;
        for (int child = 1; child < size; child = 2 * index + 1) {
            int earlier = child + 1 < size && precedes(child + 1, times[child], ids[child]) ? child + 1 : child;
            if (!precedes(earlier, times[size], ids[size])) {
                break;
            }
            set(index, times[earlier], ids[earlier]);
            index = earlier;
        }
        set(index, times[size], ids[size]);
        return first;
    }

    private boolean precedes(int index, double time, int id) {
        return times[index] < time || (times[index] == time && ids[index] <= id);
    }

    private void set(int index, double time, int id) {
        times[index] = time;
        ids[index] = id;
    }
}
