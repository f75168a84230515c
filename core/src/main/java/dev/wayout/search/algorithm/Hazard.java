package dev.wayout.search.algorithm;

import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.graph.CellTimes;
import org.jspecify.annotations.Nullable;

/** The hazard time of each cell: when it becomes untenable, from any cause. Thread-safe. */
public interface Hazard {
    /** Reads pooled hazard times, and returns null to request a later horizon. */
    @FunctionalInterface
    interface HorizonCallback<R> {
        /** Times up to {@code validUntil} are final. Later ones may be overestimated, unless it is infinite. */
        @Nullable
        R apply(CellTimes hazardTimes, double validUntil);
    }

    /** Returns the times of all cells. The caller may keep them. */
    CellTimes computeAllTimes(ArrayRecycler recycler);

    /** Computes the times up to {@code horizon}, and extends it until {@code callback} returns a result. */
    <R> R probe(double horizon, HorizonCallback<R> probe);

    /** Returns the hazard time of {@code cell}. The first search extends to {@code horizon}. */
    default double computeArrivalTime(int cell, double horizon) {
        return probe(
                horizon, (hazardTimes, validUntil) -> hazardTimes.at(cell) <= validUntil ? hazardTimes.at(cell) : null);
    }

    /** Returns whether the safety margin never increases along a path, so that checking the exit suffices. */
    default boolean isMarginNonIncreasing() {
        return false;
    }

    /** Returns the threats if they are the entire hazard and have the runner's speed and graph, else null. */
    default @Nullable EqualSpeedThreats getEqualSpeedThreats() {
        return null;
    }

    /** Returns this hazard with {@code time} subtracted from all its times. */
    Hazard shiftTime(double time);
}
