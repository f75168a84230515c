/**
 * The immutable model of a building, in metres. Readers produce it, and {@code building.grid} turns it into a grid. On a map
 * without a scale, the unit is one cell.
 */
@NullMarked
package dev.wayout.building;

import org.jspecify.annotations.NullMarked;
