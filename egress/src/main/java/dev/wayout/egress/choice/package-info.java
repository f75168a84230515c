/**
 * Finds the positions that have a choice of two routes, and the common path of travel to them.
 *
 * <p>{@code JunctionGraph} prunes the dead ends of a floor and contracts its corridors, as in Demyen and Buro, "Efficient
 * triangulation-based pathfinding" (2006). {@code RouteGenerator} proposes a few routes from each corridor or junction.
 * {@code ChoiceFinder} pulls them taut from each position of a lattice, and tests each pair against the definition.
 *
 * <p>A position counts as a choice only with a pair of routes that passes that test. A pair that is never proposed can therefore
 * make the common path too long, but nothing makes it too short.
 */
@NullMarked
package dev.wayout.egress.choice;

import org.jspecify.annotations.NullMarked;
