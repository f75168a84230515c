package dev.wayout.search.collections;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Dial's (1969) priority queue: a ring of buckets of equal time span. Sources, and entries beyond the ring, go to an
 * overflow heap. An empty ring advances directly to the heap's minimum, so long delays cost nothing.
 */
public final class BucketQueue {

    /** Entries in no order. It may grow while it is read. */
    public static final class Bucket {
        public long[] entries = new long[2];
        public int size;

        public void add(long entry) {
            if (size == entries.length) {
                entries = Arrays.copyOf(entries, 2 * size);
            }
            entries[size++] = entry;
        }
    }

    private record OverflowEntry(double time, Bucket entries) {}

    private static final Comparator<OverflowEntry> BY_TIME = (a, b) -> Double.compare(a.time(), b.time());
    private static final int RING_SIZE = 2048;

    private final @Nullable Bucket[] ring = new Bucket[RING_SIZE];
    private final PriorityQueue<OverflowEntry> overflow = new PriorityQueue<>(BY_TIME);
    /** Drained buckets, so that memory follows the buckets in use and not the size of the ring. */
    private final ArrayDeque<Bucket> freeBuckets = new ArrayDeque<>();

    /** The latest entry of the heap, while it is there. Entries with the same time are appended to it. */
    private @Nullable OverflowEntry lastOverflow;

    private double origin;
    private double width = 1;
    private double inverseWidth = 1;
    private long current;
    private int ringBucketCount;

    /** Empties the queue and sets the span of a bucket. */
    public void reset(double newWidth) {
        while (ringBucketCount > 0) {
            dropCurrent();
        }
        overflow.clear();
        lastOverflow = null;
        width = newWidth;
        inverseWidth = 1 / newWidth;
    }

    /** Sets the empty ring's origin to {@code time}, so that sources shortly after it bypass the heap. */
    public void startAt(double time) {
        origin = time;
        current = 0;
    }

    public void addSource(double time, long entry) {
        if (lastOverflow == null || lastOverflow.time() != time) {
            lastOverflow = new OverflowEntry(time, new Bucket());
            overflow.add(lastOverflow);
        }
        lastOverflow.entries().add(entry);
    }

    public void add(double time, long entry) {
        long offset = Math.max(getBucketNumber(time) - current, 0);
        if (offset < RING_SIZE) {
            bucket((int) offset).add(entry);
        } else {
            addSource(time, entry);
        }
    }

    /** Advances to the earliest non-empty bucket; returns false if the queue is empty. */
    public boolean next() {
        while (ringBucketCount > 0 || advanceToOverflow()) {
            while (isDue(overflow.peek())) {
                Bucket due = overflow.remove().entries();
                lastOverflow = null;
                for (int i = 0; i < due.size; i++) {
                    bucket(0).add(due.entries[i]);
                }
            }
            Bucket bucket = ring[(int) current & (RING_SIZE - 1)];
            if (bucket != null && bucket.size > 0) {
                return true;
            }
            dropCurrent();
        }
        return false;
    }

    /** The bucket {@code offset} positions after the current one. */
    public Bucket bucket(int offset) {
        int slot = ((int) current + offset) & (RING_SIZE - 1);
        Bucket bucket = ring[slot];
        if (bucket == null) {
            bucket = freeBuckets.isEmpty() ? new Bucket() : freeBuckets.pop();
            ring[slot] = bucket;
            ringBucketCount++;
        }
        return bucket;
    }

    public void dropCurrent() {
        int slot = (int) current++ & (RING_SIZE - 1);
        Bucket bucket = ring[slot];
        if (bucket != null) {
            bucket.size = 0;
            freeBuckets.push(bucket);
            ring[slot] = null;
            ringBucketCount--;
        }
    }

    /** The start time of the bucket {@code offset} positions after the current one. */
    public double start(int offset) {
        return origin + (current + offset) * width;
    }

    private boolean advanceToOverflow() {
        OverflowEntry first = overflow.peek();
        if (first != null) {
            origin = first.time();
            current = 0;
        }
        return first != null;
    }

    private boolean isDue(@Nullable OverflowEntry first) {
        return first != null && getBucketNumber(first.time()) <= current;
    }

    private long getBucketNumber(double time) {
        return (long) ((time - origin) * inverseWidth);
    }
}
