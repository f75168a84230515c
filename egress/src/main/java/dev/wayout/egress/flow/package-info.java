/**
 * The evacuation of individual occupants through the gates of the hydraulic model. {@code Simulation} moves people from event to
 * event, and reports each completed leg to an observer. It is deterministic, so an observer that is needed later gets a second run,
 * and no trajectories are stored.
 */
@NullMarked
package dev.wayout.egress.flow;

import org.jspecify.annotations.NullMarked;
