package dev.wayout.egress.gate;

/**
 * The floor between some gates, or a link.
 *
 * @param meanWidth the width of a long queue in it
 */
public record Compartment(int index, double area, double meanWidth) {
    /** Even a threshold holds this many, so that it never slows the gates beside it. */
    private static final int MIN_CAPACITY = 3;

    /** Returns the number of people at which nobody more may enter. */
    public int getCapacity() {
        return Math.max((int) (area * HydraulicModel.QUEUE_DENSITY), MIN_CAPACITY);
    }

    /** Returns the number of people in a queue that reaches {@code distance} back from a gate: a half disc, and then a strip. */
    public double countQueued(double distance) {
        return HydraulicModel.QUEUE_DENSITY * distance * Math.min(Math.PI / 2 * distance, meanWidth);
    }
}
