/** The immutable inputs of a query: the grid, the moves, the exits and the threats. */
@NullMarked
package dev.wayout.model;

import org.jspecify.annotations.NullMarked;
