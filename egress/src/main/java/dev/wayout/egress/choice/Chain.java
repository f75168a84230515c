package dev.wayout.egress.choice;

/**
 * A path from one junction to the next.
 *
 * @param id the same for the path in the opposite direction
 * @param isNarrow whether it has a cut that two routes may not share
 * @param isAllowed whether all of it may be walked in this direction
 */
@SuppressWarnings("ArrayRecordComponent") // A chain is compared only by its id.
record Chain(int id, int from, int to, int[] arcs, double length, boolean isNarrow, boolean isAllowed) {}
