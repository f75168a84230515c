package dev.wayout.sheet.figure;

import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.BitSet;
import java.util.Optional;

/**
 * Places boxes greedily so that they do not overlap. Each goes where the sum of its distance from its anchor and the ink
 * that it covers is least.
 */
final class LabelPlacer {
    /** The distance, in canvas units, that is as bad as covering solid black. */
    private static final double INK_COST = 1000;

    private static final int MAX_STEPS = 40;

    private final Rectangle2D frame;
    private final int width;
    /** A summed-area table of darkness from 0 to 255, with an extra first row and column. Differences survive overflow. */
    private final int[] inkSums;

    private final BitSet occupied = new BitSet();

    /** @param background what is already drawn in {@code frame}, at a pixel for each unit */
    LabelPlacer(Rectangle2D frame, BufferedImage background) {
        this.frame = frame;
        width = background.getWidth() + 1;
        inkSums = new int[width * (background.getHeight() + 1)];
        for (int y = 0; y < background.getHeight(); y++) {
            int rowSum = 0;
            for (int x = 0; x < background.getWidth(); x++) {
                rowSum += 255 - (background.getRGB(x, y) >> 8 & 255);
                inkSums[(y + 1) * width + x + 1] = inkSums[y * width + x + 1] + rowSum;
            }
        }
    }

    /** Keeps later boxes off {@code box}. */
    void reserve(Rectangle2D box) {
        Rectangle pixels = toPixels(box.createIntersection(frame));
        for (int y = pixels.y; y < pixels.y + pixels.height; y++) {
            occupied.set(y * width + pixels.x, y * width + pixels.x + pixels.width);
        }
    }

    /** Returns the best free box that {@code region} contains, and whose centre is within {@code range} of {@code anchor} on each axis. */
    Optional<Rectangle2D> findBox(double boxWidth, double boxHeight, Point2D anchor, double range, Shape region) {
        Rectangle2D bounds = region.getBounds2D();
        if (boxWidth > bounds.getWidth() || boxHeight > bounds.getHeight()) {
            return Optional.empty();
        }
        double stepX = Math.max(1, Math.min(range, bounds.getWidth()) / MAX_STEPS);
        double stepY = Math.max(1, Math.min(range, bounds.getHeight()) / MAX_STEPS);
        Rectangle2D best = null;
        double bestCost = Double.POSITIVE_INFINITY;
        for (int row = -MAX_STEPS; row <= MAX_STEPS; row++) {
            for (int col = -MAX_STEPS; col <= MAX_STEPS; col++) {
                Rectangle2D box = new Rectangle2D.Double(
                        anchor.getX() + col * stepX - boxWidth / 2,
                        anchor.getY() + row * stepY - boxHeight / 2,
                        boxWidth,
                        boxHeight);
                if (frame.contains(box) && bounds.contains(box)) {
                    Rectangle pixels = toPixels(box);
                    double cost = findNearestPoint(box, anchor).distance(anchor)
                            + 0.3 * anchor.distance(box.getCenterX(), box.getCenterY())
                            + INK_COST * computeDarkness(pixels);
                    if (cost < bestCost && isFree(pixels) && region.contains(box)) {
                        best = box;
                        bestCost = cost;
                    }
                }
            }
        }
        return Optional.ofNullable(best);
    }

    static Point2D findNearestPoint(Rectangle2D box, Point2D point) {
        return new Point2D.Double(
                Math.clamp(point.getX(), box.getX(), box.getMaxX()),
                Math.clamp(point.getY(), box.getY(), box.getMaxY()));
    }

    /** Returns the mean darkness of {@code pixels}, from 0 to 1. */
    private double computeDarkness(Rectangle pixels) {
        int top = pixels.y * width + pixels.x;
        int bottom = top + pixels.height * width;
        int sum = inkSums[bottom + pixels.width] - inkSums[bottom] - inkSums[top + pixels.width] + inkSums[top];
        return sum / 255.0 / pixels.width / pixels.height;
    }

    private boolean isFree(Rectangle pixels) {
        for (int y = pixels.y; y < pixels.y + pixels.height; y++) {
            if (!occupied.get(y * width + pixels.x, y * width + pixels.x + pixels.width)
                    .isEmpty()) {
                return false;
            }
        }
        return true;
    }

    private Rectangle toPixels(Rectangle2D box) {
        return new Rectangle2D.Double(
                        box.getX() - frame.getX(), box.getY() - frame.getY(), box.getWidth(), box.getHeight())
                .getBounds()
                .intersection(new Rectangle(width - 1, inkSums.length / width - 1));
    }
}
