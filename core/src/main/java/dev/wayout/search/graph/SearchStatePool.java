package dev.wayout.search.graph;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.search.collections.ObjectPool;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Pool of per-thread search state, shared by routers derived with {@code withGrid}. State built for another grid is
 * updated at the changed cells, or rebuilt if more than 1 cell in 256 changed.
 */
public final class SearchStatePool<B extends SearchStatePool.SearchState> {
    /** Search state and its lookup tables, used by one thread at a time. */
    public interface SearchState {
        /**
         * Updates the tables for {@code graph}, which differs from the previous one in {@code changedCells} and
         * possibly in its links.
         */
        void applyGridChanges(GridGraph graph, int[] changedCells);

        /** Resets the state after a search. */
        default void clear() {}
    }

    /** With a higher density of changes, rebuilding the tables is cheaper. */
    private static final int MIN_CELLS_PER_CHANGE = 256;

    private final class Entry {
        private @Nullable GridGraph last;
        private @Nullable B state;

        @SuppressWarnings("ReferenceEquality") // A graph is made once for each router.
        B getStateFor(GridGraph graph) {
            B current = state;
            if (current != null && last == graph) {
                return current;
            }
            int[] changedCells = last == null
                    ? null
                    : UncheckedGridAccess.findChangedCells(
                            last.grid, graph.grid, graph.size() / MIN_CELLS_PER_CHANGE + 8);
            if (current == null || changedCells == null) {
                current = factory.apply(graph);
            } else {
                current.applyGridChanges(graph, changedCells);
            }
            last = graph;
            state = current;
            return current;
        }
    }

    private final Function<GridGraph, B> factory;
    private final ObjectPool<Entry> entries = new ObjectPool<>(
            Entry::new, entry -> Objects.requireNonNull(entry.state).clear());

    SearchStatePool(Function<GridGraph, B> factory) {
        this.factory = factory;
    }

    public <R> R use(GridGraph graph, Function<B, R> action) {
        return entries.use(entry -> action.apply(entry.getStateFor(graph)));
    }

    /** Creates or updates the state ahead of the next query. */
    public void prepare(GridGraph graph) {
        use(graph, state -> state);
    }
}
