package dev.wayout.read.vector;

import java.awt.image.BufferedImage;
import java.util.function.Predicate;

/**
 * The rasterised walls of a page, with the segments from which parts of it can be repainted.
 *
 * @param isWall selects the indexed marks that {@code pixels} shows
 */
record WallImage(Viewport viewport, BufferedImage pixels, SegmentIndex index, Predicate<Mark> isWall) {}
