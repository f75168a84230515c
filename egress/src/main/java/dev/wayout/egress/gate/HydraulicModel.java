package dev.wayout.egress.gate;

/** The constants of the model, in metres, seconds and persons. */
public final class HydraulicModel {
    /** The greatest flow through a metre of effective width, on level floor. */
    public static final double LEVEL_FLOW = 1.316;

    /** The same on a stair. */
    public static final double STAIR_FLOW = 1.015;

    /** What an opening or a stair loses of its clear width. */
    public static final double BOUNDARY_LAYERS = 0.3;

    /** What a corridor loses. */
    public static final double CORRIDOR_BOUNDARY_LAYERS = 0.4;

    /** A longer narrowing is a corridor. */
    public static final double MAX_OPENING_LENGTH = 2;

    /** The density of a queue. */
    public static final double QUEUE_DENSITY = 1.88;

    /** The greatest density at the start. */
    public static final double MAX_START_DENSITY = 3.5;

    /** A stair takes at least this many times as long as level floor. */
    public static final double STAIR_COST = 1.4 / 1.08;

    private HydraulicModel() {}

    /** Returns the fraction of the free speed at which people walk at {@code density}. */
    public static double computeSpeedFactor(double density) {
        return Math.min(1, (1 - 0.266 * Math.min(density, QUEUE_DENSITY)) / 0.85);
    }
}
