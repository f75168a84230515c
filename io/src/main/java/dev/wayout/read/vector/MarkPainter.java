package dev.wayout.read.vector;

import dev.wayout.read.input.BundledFont;
import dev.wayout.search.collections.Lazy;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;

/** Draws marks without their clips and dashes, and at least one pixel wide. Not thread-safe. */
public final class MarkPainter {
    private final Graphics2D graphics;
    private final double pixel;
    private final Lazy<BundledFont> font = new Lazy<>(BundledFont::new);

    /** @param graphics transforms the units of the marks to pixels */
    public MarkPainter(Graphics2D graphics) {
        this.graphics = graphics;
        this.pixel = 1 / Math.sqrt(Math.abs(graphics.getTransform().getDeterminant()));
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    /** Draws {@code mark} in its own colour. */
    public void paint(Mark mark) {
        graphics.setColor(new Color(mark.rgb()));
        paintShape(mark);
    }

    /** Draws {@code mark} in the current colour. */
    public void paintShape(Mark mark) {
        switch (mark.kind()) {
            case STROKE, ANNOTATION -> drawLine(mark.shape(), mark.size());
            case FILL, IMAGE -> {
                graphics.fill(mark.shape());
                drawLine(mark.shape(), 0);
            }
            case TEXT -> graphics.fill(createTextOutline(mark, font.get()));
            case UNSUPPORTED -> {}
        }
    }

    /** Draws the outline of {@code shape} in the current colour. */
    void drawLine(Shape shape, double width) {
        graphics.setStroke(
                new BasicStroke((float) Math.max(width, pixel), BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 2));
        graphics.draw(shape);
    }

    /** As {@link #drawLine}, but also covers the line's ends. */
    void drawRoundLine(Shape shape, double width) {
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(shape);
    }

    /** Returns the glyphs of a text mark, stretched to fit its baseline. */
    static Shape createTextOutline(Mark mark, BundledFont font) {
        Line2D baseline = (Line2D) mark.shape();
        Shape outline = font.createOutline(mark.text(), mark.size());
        double width = outline.getBounds2D().getMaxX();
        AffineTransform transform = AffineTransform.getTranslateInstance(baseline.getX1(), baseline.getY1());
        transform.rotate(baseline.getX2() - baseline.getX1(), baseline.getY2() - baseline.getY1());
        transform.scale(width > 0 ? baseline.getP1().distance(baseline.getP2()) / width : 0, 1);
        return transform.createTransformedShape(outline);
    }
}
