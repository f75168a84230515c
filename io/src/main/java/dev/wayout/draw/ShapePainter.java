package dev.wayout.draw;

import dev.wayout.draw.style.Palette;
import dev.wayout.read.input.BundledFont;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;

/** Draws shapes, markers and text on an image. Lines and markers get a white halo, for contrast on any background. */
final class ShapePainter {
    /** Marker types differ in shape as well as in colour. */
    enum Marker {
        START(Palette.ROUTE),
        EXIT(Palette.EXIT),
        CLOSED(Palette.CLOSED),
        THREAT(Palette.THREAT),
        LINK(Palette.LINK),
        CLOSED_LINK(Palette.CLOSED),
        FARTHEST(Palette.FARTHEST),
        QUEUE(Palette.OVER_LIMIT),
        CAUGHT(Palette.FOREGROUND),
        CUT_OFF(Palette.LINK);

        final int colour;

        Marker(int colour) {
            this.colour = colour;
        }
    }

    private final BundledFont font = new BundledFont();
    private final Graphics2D graphics;

    ShapePainter(BufferedImage image) {
        graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    void drawImage(BufferedImage image, int x, int y) {
        graphics.drawImage(image, x, y, null);
    }

    void fill(Shape shape, int colour) {
        graphics.setColor(new Color(colour));
        graphics.fill(shape);
    }

    void stroke(Shape shape, int colour, double width) {
        graphics.setColor(new Color(colour));
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(shape);
    }

    void drawLine(Shape shape, int colour, double width) {
        stroke(shape, Palette.BACKGROUND, width + 2);
        stroke(shape, colour, width);
    }

    void drawMarker(Marker marker, double x, double y, double radius) {
        Shape shape = switch (marker) {
            case QUEUE -> createPolygon(-1, -1.1, 1, -1.1, 0.25, 0, 1, 1.1, -1, 1.1, -0.25, 0);
            case CAUGHT ->
                createPolygon(
                        0, -0.3, 0.6, -0.9, 0.9, -0.6, 0.3, 0, 0.9, 0.6, 0.6, 0.9, 0, 0.3, -0.6, 0.9, -0.9, 0.6, -0.3,
                        0, -0.9, -0.6, -0.6, -0.9);
            case CUT_OFF -> new Ellipse2D.Double(-0.6, -0.6, 1.2, 1.2);
            case START -> new Ellipse2D.Double(-1, -1, 2, 2);
            case EXIT, CLOSED -> new Rectangle2D.Double(-0.9, -0.9, 1.8, 1.8);
            case THREAT -> createPolygon(0, -1.2, 1.15, 0.9, -1.15, 0.9);
            case LINK, CLOSED_LINK ->
                createPolygon(-1, 1, -1, 0.3, -0.3, 0.3, -0.3, -0.3, 0.3, -0.3, 0.3, -1, 1, -1, 1, 1);
            case FARTHEST -> createPolygon(0, -1.2, 1.2, 0, 0, 1.2, -1.2, 0);
        };
        AffineTransform transform = new AffineTransform(radius, 0, 0, radius, x, y);
        stroke(transform.createTransformedShape(shape), Palette.BACKGROUND, 3);
        fill(transform.createTransformedShape(shape), marker.colour);
        if (marker == Marker.CLOSED) {
            Shape cross = createPolygon(0, 0, -0.5, -0.5, 0.5, 0.5, 0, 0, -0.5, 0.5, 0.5, -0.5);
            stroke(transform.createTransformedShape(cross), Palette.BACKGROUND, radius / 4);
        }
    }

    /** Draws {@code text} left-aligned at {@code x} and vertically centred on {@code y}. */
    void drawText(String text, double x, double y, double size) {
        Shape outline = createTextOutline(text, size);
        fill(
                AffineTransform.getTranslateInstance(x, y + 0.36 * size).createTransformedShape(outline),
                Palette.FOREGROUND);
    }

    double measureText(String text, double size) {
        return createTextOutline(text, size).getBounds2D().getMaxX();
    }

    private Shape createTextOutline(String text, double size) {
        return font.createOutline(TextFormats.escapeControlCharacters(text), size);
    }

    private static Shape createPolygon(double... vertices) {
        Path2D path = new Path2D.Double();
        path.moveTo(vertices[0], vertices[1]);
        for (int i = 2; i < vertices.length; i += 2) {
            path.lineTo(vertices[i], vertices[i + 1]);
        }
        path.closePath();
        return path;
    }
}
