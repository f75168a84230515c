package dev.wayout.egress.network;

import dev.wayout.model.Link;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.LineSegment;

/**
 * An edge of a {@link FloorGraph}.
 *
 * @param width the clear width in metres; 0 if it is unknown, and infinite for the step onto an exit
 * @param span from right to left for someone who goes from {@code from} to {@code to}; for a link, from its start to its end
 * @param passage the passage whose width it has; null for a cut between walls
 * @param link the link that it is
 */
public record Cut(
        int from,
        int to,
        double width,
        LineSegment span,
        boolean isOneWay,
        @Nullable Passage passage,
        @Nullable Link link) {
    Cut withWidth(double newWidth) {
        return new Cut(from, to, newWidth, span, isOneWay, passage, link);
    }
}
