package dev.wayout.egress;

import dev.wayout.model.Link;
import java.util.Map;
import java.util.Optional;

/**
 * The parameters of an evacuation. A room's own speed and start delay replace those here.
 *
 * @param occupants a number to spread evenly, in place of the rooms' loads
 * @param speed the free walking speed in metres a second
 * @param countsQueues whether people choose the quickest exit, and not the nearest
 * @param linkFlows the persons a second of each link that is no stair
 */
public record EvacuationSettings(
        Optional<Integer> occupants,
        Distribution speed,
        Distribution startDelay,
        boolean countsQueues,
        long seed,
        int runCount,
        Optional<Double> timeLimit,
        boolean losesEach,
        Map<Link, Double> linkFlows) {
    /** In metres a second, the free speed unless another is given. */
    public static final double DEFAULT_SPEED = 1.19;
}
