/**
 * A navigation mesh of a set of cells: triangles whose corners all lie on walls, so that each inner edge is a cut of the
 * floor from wall to wall.
 *
 * <pre>
 *   cells → ContourTracer → rings → Contour.simplify → Triangulation → NavigationMesh
 * </pre>
 *
 * <p>Vertices are corners of cells, with x along the columns and y along the rows. The floor lies to the left of each
 * ring, and each triangle to the left of its edges, where left is a positive cross product. Simplification only ever
 * thickens a wall, so no cut is wider than on the grid.
 *
 * <p>See Sloan, "A fast algorithm for generating constrained Delaunay triangulations" (1993), and Lee and Preparata,
 * "Euclidean shortest paths in the presence of rectilinear barriers" (1984).
 */
@NullMarked
package dev.wayout.mesh;

import org.jspecify.annotations.NullMarked;
