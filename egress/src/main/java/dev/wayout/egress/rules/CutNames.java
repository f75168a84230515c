package dev.wayout.egress.rules;

import dev.wayout.egress.Room;
import dev.wayout.egress.Rule;
import dev.wayout.egress.network.Cut;
import dev.wayout.egress.network.Passage;
import dev.wayout.egress.network.Zone;
import dev.wayout.model.PlaceException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Names the cuts of a check's graph. */
record CutNames(CheckContext context) {
    /** Returns the name of the passage at {@code arc}, or else says in which room the floor narrows. */
    String describe(int arc) {
        Passage passage = context.getGraph().getCut(arc).passage();
        return passage != null
                ? passage.describe()
                : "a narrowing"
                        + findRoom(context.getGraph().getTail(arc))
                                .map(" in "::concat)
                                .orElse("");
    }

    /** Returns the names of the rooms that hold {@code nodes}. */
    List<String> listRooms(Collection<Integer> nodes) {
        return nodes.stream()
                .flatMap(node -> findRoom(node).stream())
                .distinct()
                .toList();
    }

    /**
     * Checks that {@code arc}, which occupants need, has a width.
     *
     * @throws PlaceException if it has none
     */
    void requireWidth(int arc, Rule rule) {
        Cut cut = context.getGraph().getCut(arc);
        Passage passage = cut.passage();
        if (passage != null && cut.width() == 0) {
            passage.rejectUnknownWidth(rule.key(), context.getGraph().findOpenCell(arc));
        }
    }

    private Optional<String> findRoom(int node) {
        return context.getOccupancy().findZone(node).flatMap(Zone::room).map(Room::name);
    }
}
