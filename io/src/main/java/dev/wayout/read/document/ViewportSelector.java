package dev.wayout.read.document;

import dev.wayout.read.vector.Mark;
import dev.wayout.read.vector.MarkLayers;
import dev.wayout.read.vector.Viewport;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;

/** Chooses the part of a page that is rasterised, and its resolution. */
final class ViewportSelector {
    private static final double MAX_PIXELS = 25e6;

    /** In metres. Cells are larger than preferred only if the page would exceed {@link #MAX_PIXELS}. */
    private static final double PREFERRED_CELL_SIZE = 0.025;

    private static final double MAX_CELL_SIZE = 0.1;

    /** The longer side of a page without a scale, and its minimum with one. */
    private static final double DEFAULT_SIDE_PIXELS = 2400;

    private static final double MIN_SIDE_PIXELS = 800;

    /** The paper around a model, as a fraction of its longer side. */
    private static final double MARGIN = 0.05;

    /** In metres. No building is smaller, so its unit is wrong. */
    private static final double MIN_MODEL_SIDE = 0.4;

    private ViewportSelector() {}

    /** @throws IllegalArgumentException if the page is too large or too small at {@code metresPerUnit} */
    static Viewport selectViewport(
            VectorPage page, MarkLayers layers, Optional<Rectangle2D> outline, Optional<Double> metresPerUnit) {
        Rectangle2D bounds = page.paper().orElseGet(() -> findModelBounds(layers, outline));
        double longerSide = Math.max(bounds.getWidth(), bounds.getHeight());
        if (!(Math.min(bounds.getWidth(), bounds.getHeight()) > longerSide / 1000)) {
            throw new IllegalArgumentException("the page has no size, or is over 1000 times as long as it is wide");
        }
        double preferred = metresPerUnit
                .map(unit -> Math.max(unit / PREFERRED_CELL_SIZE, MIN_SIDE_PIXELS / longerSide))
                .orElse(DEFAULT_SIDE_PIXELS / longerSide);
        double pixelsPerUnit = Math.min(preferred, Math.sqrt(MAX_PIXELS / bounds.getWidth() / bounds.getHeight()));
        metresPerUnit.ifPresent(unit -> {
            if (unit / pixelsPerUnit > MAX_CELL_SIZE) {
                throw new IllegalArgumentException(
                        "at this scale the " + (page.paper().isPresent() ? "page" : "drawing") + " is "
                                + Math.round(bounds.getWidth() * unit) + " by "
                                + Math.round(bounds.getHeight() * unit) + " m, and the limit is "
                                + Math.round(MAX_PIXELS * MAX_CELL_SIZE * MAX_CELL_SIZE)
                                + " m²; check the scale, or "
                                + (page.paper().isPresent()
                                        ? "crop the page"
                                        : "give an --outline, or hide the layers that lie far from the building"));
            }
            if (page.paper().isEmpty() && longerSide * unit < MIN_MODEL_SIDE) {
                throw new IllegalArgumentException("at this scale the drawing is only " + (float) (longerSide * unit)
                        + " m across; give the metres in a unit with --cell-size");
            }
        });
        return Viewport.of(bounds, pixelsPerUnit);
    }

    /** Returns the walls and doors with a margin or, with an outline, those of them that are connected to it. */
    private static Rectangle2D findModelBounds(MarkLayers layers, Optional<Rectangle2D> outline) {
        List<Mark> built = layers.select(mark -> layers.isWall(mark) || layers.isDoor(mark));
        return addMargin(outline.map(box -> growByMarks(box, built))
                .orElseGet(() -> MarkLayers.computeBounds(built.isEmpty() ? layers.select(layers::isShown) : built)));
    }

    /** A room that the outline cuts must be seen whole to be reported. A frame around everything is no such room. */
    private static Rectangle2D growByMarks(Rectangle2D outline, List<Mark> marks) {
        List<Rectangle2D> boxes =
                marks.stream().map(mark -> mark.shape().getBounds2D()).toList();
        Rectangle2D bounds = outline.getBounds2D();
        for (int round = 0; round < 2; round++) {
            Rectangle2D reach = addMargin(bounds);
            boxes.stream()
                    .filter(box -> !box.contains(outline)
                            && Math.max(box.getWidth(), box.getHeight())
                                    <= 2 * Math.max(outline.getWidth(), outline.getHeight())
                            && box.getMaxX() >= reach.getMinX()
                            && box.getMinX() <= reach.getMaxX()
                            && box.getMaxY() >= reach.getMinY()
                            && box.getMinY() <= reach.getMaxY())
                    .forEach(bounds::add);
        }
        return bounds;
    }

    private static Rectangle2D addMargin(Rectangle2D box) {
        double margin = MARGIN * Math.max(box.getWidth(), box.getHeight());
        return new Rectangle2D.Double(
                box.getX() - margin, box.getY() - margin, box.getWidth() + 2 * margin, box.getHeight() + 2 * margin);
    }
}
