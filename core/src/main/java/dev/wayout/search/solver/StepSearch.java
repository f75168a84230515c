package dev.wayout.search.solver;

import dev.wayout.search.graph.CellTimes;
import dev.wayout.search.graph.EntryTimeFunction;
import org.jspecify.annotations.Nullable;

/** A search in grid steps that the caller runs pass by pass. Each pass keeps the times of the earlier ones. */
public interface StepSearch {

    /** Returns a view of the earliest time found so far for each cell. */
    CellTimes getTimes();

    /** Starts a pass without sources. No source may start before {@code earliest}. */
    void begin(double timePerCell, boolean usesTerrain, @Nullable EntryTimeFunction entryFunction, double earliest);

    /** Adds a source to a pass that has not advanced yet. */
    void addSource(int cell, double time);

    /** Settles all times up to {@code limit}. Returns whether the queue has entries left. */
    boolean advanceTo(double limit);
}
