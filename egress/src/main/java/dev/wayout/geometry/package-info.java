/**
 * Points, transforms and solids in three dimensions, and the sampling of solids on a grid.
 *
 * <p>A {@link dev.wayout.geometry.Solid} is a tree of meshes and Boolean operations. It is never converted to one mesh.
 * {@link dev.wayout.geometry.SolidRasterizer} samples each leaf as vertical {@link dev.wayout.geometry.Spans}, on which
 * the operations are exact and need no consistent orientation of faces. This is the dexel representation of Van Hook,
 * "Real-time shaded NC milling display", SIGGRAPH 1986.
 *
 * <pre>
 *   a wall with a doorway      its spans
 *   ##############             | | | | | | |
 *   ####      ####             | |       | |
 * </pre>
 */
@NullMarked
package dev.wayout.geometry;

import org.jspecify.annotations.NullMarked;
