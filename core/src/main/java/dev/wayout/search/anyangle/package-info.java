/**
 * Any-angle shortest paths.
 *
 * <p><b>Layout.</b> Coordinates are in half cells: the centre of the cell (r, c) is (2r + 1, 2c + 1), and its corners
 * are even. All line-of-sight tests are exact, in integers.
 *
 * <p><b>On uniform cost</b> a shortest path turns only at {@code ConvexCorners}. {@code ContinuousDijkstra} (Mitchell,
 * Mount and Papadimitriou, 1987) makes each reached corner a root, from which the {@code ShadowCaster} scans the wedge
 * of taut paths. A cell stores only the root that reaches it first.
 *
 * <pre>
 *   A a a a a a a      A is a source, and sees the cells a.
 *   a a a a a a a      The corner B is a root at A's time plus the length of A-B.
 *   a a a B-----+      Its wedge lies between the extension of that line and the wall.
 *   a a a |#####|
 * </pre>
 *
 * <p><b>Invariant.</b> Every time is that of a feasible path. A ray is pruned only by a wall or by a strictly earlier
 * path, so every shortest path survives.
 *
 * <p><b>A query</b> with few goals is ordered by the {@code EuclideanHeuristic}. A prepared router searches a
 * contraction hierarchy over the {@code VisibilityGraph} instead.
 *
 * <p><b>Terrain and hazards</b> can make a path turn anywhere. {@code StencilDijkstra} then searches short segments
 * between centres and corners, including the 8-way steps, and {@code PolylineSmoother} straightens the result.
 *
 * <p><b>Ties</b> go to the earlier root, which depends only on the grid and the query.
 */
@NullMarked
package dev.wayout.search.anyangle;

import org.jspecify.annotations.NullMarked;
