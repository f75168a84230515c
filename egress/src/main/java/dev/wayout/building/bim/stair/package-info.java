/** Classifies walking surfaces as floor or stair, and measures the flights that join pieces of floor. */
@NullMarked
package dev.wayout.building.bim.stair;

import org.jspecify.annotations.NullMarked;
