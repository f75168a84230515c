/**
 * The floor as the hydraulic model sees it (Gwynne and Rosenbaum, SFPE Handbook, 5th edition, chapter 59).
 *
 * <pre>
 *   compartment ── gate ── compartment ── gate ── link ── gate ── compartment ── exit gate
 * </pre>
 *
 * <p>A <em>gate</em> is a door, an exit, an end of a link or a narrowing, and passes people at a limited rate. The gates divide the
 * floor into <em>compartments</em>, each of which holds a limited number. A route is a list of legs, each across one compartment to a
 * gate. Routes share their legs from the first link on.
 */
@NullMarked
package dev.wayout.egress.gate;

import org.jspecify.annotations.NullMarked;
