/**
 * Door recognition and text detection in a raster floor plan. {@code RidgeDetector} finds the centres of thin lines,
 * {@code ArcFinder} fits arcs to them, {@code DoorSwing} matches an arc with a leaf, and {@code DoorOpening} measures
 * the gap in the wall that it closes. {@code DoorRecognizer} runs these stages, and {@code TextDetector} then finds the
 * labels. Coordinates are in pixels, with x to the right, y down and pixel centres at integers.
 *
 * <p>A missed door makes a check fail visibly, but a false door could make it pass. Every stage therefore favours
 * precision over recall.
 */
@NullMarked
package dev.wayout.read.recognition;

import org.jspecify.annotations.NullMarked;
