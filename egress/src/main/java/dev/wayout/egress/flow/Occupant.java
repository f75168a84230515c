package dev.wayout.egress.flow;

import dev.wayout.egress.network.Zone;
import dev.wayout.model.Cell;
import java.util.Optional;

/** One person, who sets off from {@code cell} at {@code startDelay} with the free {@code speed}. */
record Occupant(Zone zone, Cell cell, double speed, double startDelay) {
    /** Returns the name of the exit that this person's room is told to use. */
    Optional<String> findAssignedExit() {
        return zone.room().flatMap(room -> room.attributes().behaviour().exit());
    }
}
