/**
 * Jump point search (JPS; Harabor and Grastien, 2011 and 2014) and subgoal graphs, for grids of uniform cost.
 *
 * <pre>
 *   G . . . . . .      A jump is a diagonal followed by a straight run. It ends only at a cell with a
 *   . \ . . # # .      forced neighbour, such as n, since a shortest path turns nowhere else.
 *   . . \ - - - n      These jump points are the nodes of an A*, optionally with landmarks.
 * </pre>
 *
 * <p><b>Invariant.</b> A node's cost is final once the queue has passed it.
 *
 * <p><b>Ties</b> go to the most recently queued node. {@code GridPathSmoother} then merges legs where walls allow.
 */
@NullMarked
package dev.wayout.search.jps;

import org.jspecify.annotations.NullMarked;
