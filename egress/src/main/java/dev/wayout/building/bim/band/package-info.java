/**
 * The walking surfaces of a model, as a stack of height maps.
 *
 * <p>Heights are split into {@code Band}s of at most the headroom of 1.8 m. Two surfaces to stand on can then never share
 * a cell of one band, so each band is a height map. A storey has a band around its level, and other bands fill the rest.
 *
 * <pre>
 *    3.9 ------------------------------------
 *                           _______________     First
 *    2.1 ----------------__|-----------------
 *                   ____|                       a landing, or a mezzanine
 *    0.9 --------__|-------------------------
 *        _______|                               Ground
 *   -0.9 ------------------------------------
 * </pre>
 *
 * Neighbouring surfaces are connected if their heights differ by at most a step of 0.3 m. A stair therefore joins the
 * floors that its treads really reach, however the model divides or labels it. The method is that of Recast's navigation
 * meshes (Mononen, 2009), with bands in place of lists of spans.
 */
@NullMarked
package dev.wayout.building.bim.band;

import org.jspecify.annotations.NullMarked;
