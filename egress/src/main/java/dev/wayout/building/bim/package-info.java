/**
 * Derives floors, doors, exits and stairs from the solids of a building information model. {@link
 * dev.wayout.building.bim.FloorExtractor} runs the steps in order.
 */
@NullMarked
package dev.wayout.building.bim;

import org.jspecify.annotations.NullMarked;
