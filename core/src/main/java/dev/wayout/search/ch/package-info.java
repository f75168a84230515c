/**
 * A contraction hierarchy (Geisberger, Sanders, Schultes and Delling, 2008) over the points at which shortest paths
 * turn.
 *
 * <pre>
 *   Roadmap                the input: a SubgoalGraph for grid steps, or a VisibilityGraph for any angle
 *   NodeContractor         node ordering, witness searches and shortcuts
 *   CHStorage              the contracted graph
 *   CHUpwardSearch         the upward search with stall-on-demand, and A* in the uncontracted core
 *   ContractionHierarchy   the bidirectional query, and the core's landmarks
 * </pre>
 *
 * <p><b>Invariant.</b> Any two connected nodes have a shortest path that ascends, possibly crosses the core, and
 * descends. The forward and backward upward searches meet on it once A* has continued one of them through the core.
 *
 * <p><b>Ties</b> go to a direct path, and then to the node that the forward search reached first. The preprocessing
 * budget counts edge scans instead of time, so every machine builds the same hierarchy.
 */
@NullMarked
package dev.wayout.search.ch;

import org.jspecify.annotations.NullMarked;
