package dev.wayout.search.anyangle;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.search.anyangle.polyline.AnyAngleField;
import dev.wayout.search.collections.BucketQueue;
import dev.wayout.search.solver.PropagationParameters;

/** A search on a bucket queue that can be suspended at a time limit and resumed. */
abstract class ResumableSearch {
    final BucketQueue queue = new BucketQueue();

    /** Starts a pass. It keeps the times of earlier ones, which must have been faster. */
    abstract void begin(PropagationParameters parameters);

    /** Expands the entries of {@code bucket}, which may grow meanwhile. */
    abstract void drainBucket(BucketQueue.Bucket bucket);

    /** Makes all times up to {@code limit} final, and returns whether the queue has entries left. */
    final boolean advanceTo(double limit) {
        for (; queue.next(); queue.dropCurrent()) {
            if (queue.start(0) > limit) {
                return true;
            }
            drainBucket(queue.bucket(0));
        }
        return false;
    }

    abstract AnyAngleField getField();

    /** Runs a pass to its end. */
    AnyAngleField computeField(PropagationParameters parameters) {
        begin(parameters);
        advanceTo(POSITIVE_INFINITY);
        return getField();
    }

    /** Advances from time 0, checking the goals at growing intervals, until the nearest is final. Returns that one. */
    final int advanceToAny(int[] goals, double timePerCell) {
        for (double reached = 8 * timePerCell; ; reached += reached / 8) {
            boolean more = advanceTo(reached);
            int goal = getField().findNearest(goals);
            if (!more || getField().at(goal) <= reached) {
                return goal;
            }
        }
    }
}
