package dev.wayout.search.graph;

/** Delays the time at which a search enters a cell. An infinite result blocks the step. */
@FunctionalInterface
public interface EntryTimeFunction {
    /**
     * Returns the arrival time of a step into {@code cell} that starts at {@code from} and would end at {@code time}
     * without delay.
     */
    double getEntryTime(int cell, int heading, double from, double time);

    /** The same for a link. */
    default double getLinkEntryTime(LinkEdges.LinkEdge linkEdge, double from, double time) {
        return getEntryTime(linkEdge.to(), HeadingCodes.LINK, from, time);
    }
}
