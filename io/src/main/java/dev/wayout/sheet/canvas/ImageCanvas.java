package dev.wayout.sheet.canvas;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;

/** A canvas that paints on a white image. */
public final class ImageCanvas implements Canvas {
    public final BufferedImage image;

    private final Graphics2D graphics;
    private final Typesetter typesetter;

    public ImageCanvas(Rectangle2D bounds, double pixelsPerUnit, Typesetter typesetter) {
        this.typesetter = typesetter;
        image = new BufferedImage(
                (int) Math.ceil(bounds.getWidth() * pixelsPerUnit),
                (int) Math.ceil(bounds.getHeight() * pixelsPerUnit),
                BufferedImage.TYPE_INT_RGB);
        graphics = image.createGraphics();
        graphics.setColor(Color.WHITE);
        graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
        graphics.scale(pixelsPerUnit, pixelsPerUnit);
        graphics.translate(-bounds.getX(), -bounds.getY());
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    }

    @Override
    public void fill(Shape shape, Color colour) {
        graphics.setColor(colour);
        graphics.fill(shape);
    }

    @Override
    public void stroke(Shape shape, Color colour, BasicStroke stroke) {
        graphics.setColor(colour);
        graphics.setStroke(stroke);
        graphics.draw(shape);
    }

    @Override
    public void drawImage(BufferedImage source, Rectangle2D bounds) {
        // Bilinear interpolation skips pixels, and so thin lines, in a reduction by more than half.
        BufferedImage reduced = source;
        while (reduced.getWidth()
                > 2 * Math.max(1, bounds.getWidth() * graphics.getTransform().getScaleX())) {
            reduced = halveImage(reduced);
        }
        AffineTransform transform = AffineTransform.getTranslateInstance(bounds.getX(), bounds.getY());
        transform.scale(bounds.getWidth() / reduced.getWidth(), bounds.getHeight() / reduced.getHeight());
        graphics.drawImage(reduced, transform, null);
    }

    @Override
    public void drawText(String text, TextStyle style, AffineTransform transform) {
        Shape outline = typesetter.getFont(style.isBold()).createOutline(typesetter.toPrintable(text), style.size());
        fill(transform.createTransformedShape(outline), style.colour());
    }

    @Override
    public void paintClipped(Shape clip, Runnable painter) {
        Shape previous = graphics.getClip();
        graphics.clip(clip);
        painter.run();
        graphics.setClip(previous);
    }

    private static BufferedImage halveImage(BufferedImage source) {
        BufferedImage half = new BufferedImage(
                Math.ceilDiv(source.getWidth(), 2), Math.ceilDiv(source.getHeight(), 2), BufferedImage.TYPE_INT_RGB);
        Graphics2D target = half.createGraphics();
        target.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        target.drawImage(source, 0, 0, half.getWidth(), half.getHeight(), null);
        return half;
    }
}
