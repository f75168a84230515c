package dev.wayout.read.layer;

import java.awt.Shape;
import java.awt.geom.Rectangle2D;

/**
 * One shape of a vector drawing as it is printed, without clips or dashes.
 *
 * @param lineWidth of a stroke; 0 for a hairline
 * @param rgb the colour of a fill, or black or white for a line; paler if the shape is hidden or is no geometry
 * @param text what its outline spells; empty if it is no text
 */
public record LayerShape(Kind kind, Shape shape, double lineWidth, int rgb, String text) {
    /** How the shape is painted. */
    public enum Kind {
        STROKE,
        FILL,
        /** The outline of an embedded picture. */
        IMAGE
    }

    public static LayerShape of(Kind kind, Shape shape, int rgb) {
        return new LayerShape(kind, shape, 0, rgb, "");
    }

    /** Returns true if the shape's bounds, which may have no area, meet {@code window}. */
    public boolean intersects(Rectangle2D window) {
        Rectangle2D bounds = shape.getBounds2D();
        double margin = lineWidth / 2 + 1e-9;
        return window.intersects(
                bounds.getX() - margin,
                bounds.getY() - margin,
                bounds.getWidth() + 2 * margin,
                bounds.getHeight() + 2 * margin);
    }
}
