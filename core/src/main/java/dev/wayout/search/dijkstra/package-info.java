/**
 * Dijkstra's algorithm (1959) and A* on a bucket queue, for grid steps with any costs, start times and hazard.
 *
 * <pre>
 *   DijkstraAlgorithm, AStar --> BucketDijkstra --> TimeField    DijkstraState is pooled; DirtyArea resets it
 *   GridFieldSolver --> GridField --> DecrementalDijkstra        recomputes the subtree of a closed exit
 * </pre>
 *
 * <p><b>Invariant.</b> Once a bucket is drained, every time before its end is final. Successors are pruned by the
 * canonical ordering of Sturtevant and Rabin (2016).
 *
 * <p><b>Ties</b> are broken by {@code FieldPathExtractor}, which derives paths from the times.
 */
@NullMarked
package dev.wayout.search.dijkstra;

import org.jspecify.annotations.NullMarked;
