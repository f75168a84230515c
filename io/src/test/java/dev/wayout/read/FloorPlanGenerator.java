package dev.wayout.read;

import dev.wayout.model.Cell;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Draws two rooms in one of several styles, in metres. The wall between them runs along y = 0, with an opening from x =
 * -0.45 to 0.45. Doors swing towards positive y.
 */
record FloorPlanGenerator(WallStyle wallStyle, double cellSize, double degrees) {
    enum WallStyle {
        SOLID,
        GREY,
        HOLLOW,
        HATCHED
    }

    private static final double IMAGE_SIDE = 11;
    private static final double WALL_THICKNESS = 0.16;

    /** @param halfOpening half the width of the opening; 0 for none */
    Plan read(double halfOpening, Consumer<Graphics2D> drawExtras, String... options) {
        int side = (int) (IMAGE_SIDE / cellSize);
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.fillRect(0, 0, side, side);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.transform(toPixels());
        java.awt.geom.Area wallArea =
                createBox(-3 - WALL_THICKNESS, -3 - WALL_THICKNESS, 3 + WALL_THICKNESS, 3 + WALL_THICKNESS);
        wallArea.subtract(createBox(-3, -3, 3, -WALL_THICKNESS));
        wallArea.subtract(createBox(-3, 0, 3, 3));
        wallArea.subtract(createBox(-halfOpening, -1, halfOpening, 1));
        graphics.setStroke(new BasicStroke(lineWidth()));
        graphics.setColor(wallStyle == WallStyle.GREY ? new Color(0xA0A0A0) : Color.BLACK);
        if (wallStyle == WallStyle.SOLID || wallStyle == WallStyle.GREY) {
            graphics.fill(wallArea);
        } else {
            graphics.draw(wallArea);
            graphics.setClip(wallArea);
            for (double x = -10; x < 4 && wallStyle == WallStyle.HATCHED; x += 0.15) {
                graphics.draw(new Line2D.Double(x, -4, x + 8, 4));
            }
            graphics.setClip(null);
        }
        graphics.setColor(Color.BLACK);
        drawExtras.accept(graphics);
        Cell exit = cellAt(2, -2);
        return ReaderFixtures.read(
                ReaderFixtures.source(ReaderFixtures.encode(image, "png")),
                Stream.concat(
                                Stream.of("cell-size", "" + cellSize, "exit", exit.row() + "," + exit.col()),
                                Stream.of(options))
                        .toArray(String[]::new));
    }

    float lineWidth() {
        return (float) Math.max(0.02, 0.8 * cellSize);
    }

    Cell cellAt(double x, double y) {
        Point2D pixel = toPixels().transform(new Point2D.Double(x, y), null);
        return new Cell((int) pixel.getY(), (int) pixel.getX());
    }

    /** An arc around a hinge on the wall face. {@code width} is negative if the door closes towards lower x. */
    static Shape createArc(double hinge, double width, double degrees) {
        double radius = Math.abs(width);
        return new Arc2D.Double(
                hinge - radius,
                -radius,
                2 * radius,
                2 * radius,
                width > 0 ? 0 : 180,
                width > 0 ? -degrees : degrees,
                Arc2D.OPEN);
    }

    static void drawDoorSwing(Graphics2D graphics, double hinge, double width, double degrees) {
        graphics.draw(createArc(hinge, width, degrees));
        graphics.draw(new Line2D.Double(
                hinge,
                0,
                hinge + width * Math.cos(Math.toRadians(degrees)),
                Math.abs(width) * Math.sin(Math.toRadians(degrees))));
    }

    static void drawCircle(Graphics2D graphics, double x, double y, double radius) {
        graphics.draw(new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
    }

    private AffineTransform toPixels() {
        AffineTransform transform = AffineTransform.getScaleInstance(1 / cellSize, 1 / cellSize);
        transform.translate(IMAGE_SIDE / 2, IMAGE_SIDE / 2);
        transform.rotate(Math.toRadians(degrees));
        return transform;
    }

    private static java.awt.geom.Area createBox(double left, double top, double right, double bottom) {
        return new java.awt.geom.Area(new Rectangle2D.Double(left, top, right - left, bottom - top));
    }
}
