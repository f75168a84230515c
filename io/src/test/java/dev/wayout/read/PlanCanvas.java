package dev.wayout.read;

import dev.wayout.report.Answer;
import dev.wayout.report.SurveyAnswer;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws a plan in metres, with the origin at the image's centre, rotated by {@code degrees}. */
final class PlanCanvas {
    static final double WALL = 0.2;

    private final double cellSize;
    private final BufferedImage image;
    private final AffineTransform toPixels;
    private final Graphics2D graphics;

    PlanCanvas(double side, double cellSize, double degrees) {
        this.cellSize = cellSize;
        this.image = new BufferedImage((int) (side / cellSize), (int) (side / cellSize), BufferedImage.TYPE_INT_RGB);
        this.toPixels = AffineTransform.getScaleInstance(1 / cellSize, 1 / cellSize);
        toPixels.translate(side / 2, side / 2);
        toPixels.rotate(Math.toRadians(degrees));
        this.graphics = image.createGraphics();
        graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.transform(toPixels);
    }

    PlanCanvas fill(double left, double top, double right, double bottom, int grey) {
        graphics.setColor(new Color(grey, grey, grey));
        graphics.fill(new Rectangle2D.Double(left, top, right - left, bottom - top));
        return this;
    }

    /** Draws a polyline through x, y pairs. */
    PlanCanvas stroke(double width, double... xy) {
        graphics.setColor(Color.BLACK);
        graphics.setStroke(new BasicStroke((float) width));
        for (int i = 2; i < xy.length; i += 2) {
            graphics.draw(new Line2D.Double(xy[i - 2], xy[i - 1], xy[i], xy[i + 1]));
        }
        return this;
    }

    PlanCanvas strokeBox(double width, double left, double top, double right, double bottom) {
        return stroke(width, left, top, right, top, right, bottom, left, bottom, left, top);
    }

    /** Returns x, y pairs as positions in an option. */
    String format(double... xy) {
        return IntStream.range(0, xy.length / 2)
                .mapToObj(i -> toPixels.transform(new Point2D.Double(xy[2 * i], xy[2 * i + 1]), null))
                .map(pixel -> (int) pixel.getY() + "," + (int) pixel.getX())
                .collect(Collectors.joining(":"));
    }

    byte[] encodePng() {
        return ReaderFixtures.encode(image, "png");
    }

    SurveyAnswer survey(String... options) {
        String[] all = Stream.concat(Stream.of("drawing", "true", "cell-size", "" + cellSize), Stream.of(options))
                .toArray(String[]::new);
        return Answer.survey(ReaderFixtures.read(ReaderFixtures.source(encodePng()), all));
    }
}
