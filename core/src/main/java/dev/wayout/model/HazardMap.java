package dev.wayout.model;

/** The time at which each cell becomes untenable, as from a fire or flood simulation. Must be deterministic. */
@FunctionalInterface
public interface HazardMap {
    /** The time for an open cell; infinite for never. */
    double time(int row, int col);
}
