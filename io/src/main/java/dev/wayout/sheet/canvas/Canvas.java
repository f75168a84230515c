package dev.wayout.sheet.canvas;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;

/** A drawing surface whose origin is at the top left, with y downwards. */
public interface Canvas {
    void fill(Shape shape, Color colour);

    void stroke(Shape shape, Color colour, BasicStroke stroke);

    default void stroke(Shape shape, Color colour, double width) {
        stroke(shape, colour, new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 2));
    }

    void drawImage(BufferedImage image, Rectangle2D bounds);

    /** Draws one line of text. {@code transform} maps the start of its baseline from the origin. */
    void drawText(String text, TextStyle style, AffineTransform transform);

    default void drawText(String text, TextStyle style, double x, double baseline) {
        drawText(text, style, AffineTransform.getTranslateInstance(x, baseline));
    }

    /** Runs {@code painter} with all drawing clipped to {@code clip}. */
    void paintClipped(Shape clip, Runnable painter);
}
