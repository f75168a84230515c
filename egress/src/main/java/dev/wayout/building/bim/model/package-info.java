/** The solids of a building information model, independent of its file format. */
@NullMarked
package dev.wayout.building.bim.model;

import org.jspecify.annotations.NullMarked;
