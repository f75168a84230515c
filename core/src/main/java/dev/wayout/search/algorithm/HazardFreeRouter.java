package dev.wayout.search.algorithm;

import dev.wayout.search.graph.RoutePath;
import org.jspecify.annotations.Nullable;

/** Answers a hazard-free query with the fastest applicable algorithm. */
@FunctionalInterface
public interface HazardFreeRouter {
    @Nullable
    RoutePath findPath(Query query);
}
