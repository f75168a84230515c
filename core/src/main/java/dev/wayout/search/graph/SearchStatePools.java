package dev.wayout.search.graph;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** One {@link SearchStatePool} per type of state. A router shares them with the routers derived from it. */
public final class SearchStatePools {
    private final Map<Class<?>, SearchStatePool<?>> poolsByType = new HashMap<>(8);

    /** {@code factory} must not retain a router. */
    @SuppressWarnings("unchecked") // Each pool is stored under the class of its state.
    public synchronized <B extends SearchStatePool.SearchState> SearchStatePool<B> of(
            Class<B> type, Function<GridGraph, B> factory) {
        return (SearchStatePool<B>) poolsByType.computeIfAbsent(type, unused -> new SearchStatePool<>(factory));
    }
}
