/** Computes the cells that a runner may occupy: obstacle inflation, narrow gaps, ignored floor and access paths. */
@NullMarked
package dev.wayout.search.clearance;

import org.jspecify.annotations.NullMarked;
