/** Raster analysis of a plan, which accounts for every cell: it is exterior, judged, set aside, or part of an unjudged patch. */
@NullMarked
package dev.wayout.building.grid;

import org.jspecify.annotations.NullMarked;
