/**
 * Breadth-first search (BFS; Moore, 1959), for grids of uniform cost with only cardinal steps.
 *
 * <pre>
 *   BitParallelBfs   paths: BitParallelTwoColourBfs with a DetourBound    fields: BitPlaneDistanceField
 *   ScalarBfs        paths: ScalarTwoColourBfs                            fields: ScalarFrontier
 * </pre>
 *
 * <p><b>Invariant.</b> Each level is completed before the next, so a cell's first level is its distance. Threats of the
 * runner's speed are a second frontier in the same {@code TwoColourBfs}. They step first, so a tie is unsafe.
 *
 * <p><b>Ties.</b> Path extraction continues straight while it can, and then turns right before left.
 */
@NullMarked
package dev.wayout.search.bfs;

import org.jspecify.annotations.NullMarked;
