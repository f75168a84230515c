package dev.wayout.search.algorithm;

import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.RoutePath;
import org.jspecify.annotations.Nullable;

/** A shortest-path algorithm on one {@link GridGraph}. It owns its tables and search state, and is thread-safe. */
public interface RoutingAlgorithm {

    /** Returns whether the algorithm answers {@code query} exactly. It is never given other queries. */
    boolean supportsQuery(Query query);

    /** Returns whether it is likely to answer {@code query} faster than the algorithms listed after it. */
    default boolean isPreferredFor(Query query) {
        return true;
    }

    /** Eagerly builds the tables that queries would otherwise build on first use. */
    default void prepare() {}

    /** Returns a shortest safe path to the nearest goal, or null if there is none. */
    @Nullable
    RoutePath findPath(Query query);
}
