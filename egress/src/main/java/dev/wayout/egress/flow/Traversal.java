package dev.wayout.egress.flow;

import dev.wayout.egress.gate.Leg;

/**
 * One person's passage along a leg.
 *
 * @param entry the time at which they set off along it
 * @param arrival the time at which they would have reached its gate without a queue
 * @param departure the time at which they passed the gate
 * @param rank their position in the queue on arrival, from 1
 */
record Traversal(int person, Leg leg, double entry, double arrival, double departure, int rank) {
    /** Returns the last time at which they are {@code remaining} metres before the gate: they walk to the queue, and advance with it. */
    double computeLastTime(double remaining) {
        double walkTime = leg.length == 0 ? 0 : (arrival - entry) * remaining / leg.length;
        double queueTime = (departure - arrival) * leg.compartment.countQueued(remaining) / rank;
        return Math.max(arrival - walkTime, departure - Math.max(walkTime, queueTime));
    }

    /** Returns the metres that remain at {@code time}, by bisection. */
    double computeRemaining(double time) {
        double near = 0;
        double far = leg.length;
        for (int step = 0; step < 16; step++) {
            double middle = (near + far) / 2;
            if (computeLastTime(middle) >= time) {
                near = middle;
            } else {
                far = middle;
            }
        }
        return near;
    }
}
