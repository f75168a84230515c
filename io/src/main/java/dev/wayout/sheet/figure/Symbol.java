package dev.wayout.sheet.figure;

import dev.wayout.sheet.canvas.Canvas;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/** An entry of the legend, in painting order. Each has its own form or pattern, so that it survives a monochrome print. */
public enum Symbol {
    UNCHECKED_AREA("Floor not checked", 0x8A8F98),
    FAILING_AREA("Too far, cut off or caught", 0xC8102E),
    ADDED_WALL("Wall added to the drawing", 0x1B1F24),
    DOOR("Door", 0xA67F35),
    EXIT_OPENING("", 0x007A58),
    TRAVEL_ROUTE("Longest travel route", 0x0060A8),
    COMMON_PATH("Longest common path", 0xC25400),
    STAIR("Stair or other link", 0x7B52AB),
    THREAT("Fire or other threat", 0xC25400),
    CLOSED("Closed or too narrow", 0x555C66),
    EXIT("Exit", 0x007A58),
    ROUTE_START("Most remote point", 0x0060A8),
    COMMON_PATH_START("", 0xC25400),
    CHOICE("Point of choice", 0xC25400),
    ACCEPTED("Accepted finding", 0x555C66),
    FAILURE("Failure, numbered as listed", 0xC8102E);

    /** The half width of a point symbol, in canvas units. */
    static final double RADIUS = 4;

    private static final double HATCH_SPACING = 5;

    /** Empty if the legend does not list the symbol. */
    public final String caption;

    private final int rgb;

    Symbol(String caption, int rgb) {
        this.caption = caption;
        this.rgb = rgb;
    }

    public Color getColour() {
        return new Color(rgb);
    }

    /** Returns true if only the centre of the symbol's shape is used. */
    boolean isPoint() {
        return compareTo(STAIR) >= 0;
    }

    boolean isLine() {
        return this == TRAVEL_ROUTE || this == COMMON_PATH;
    }

    /** Paints the sample for a legend in {@code box}. */
    public void paintSample(Canvas canvas, Rectangle2D box) {
        paint(
                canvas,
                isLine() ? new Line2D.Double(box.getX(), box.getCenterY(), box.getMaxX(), box.getCenterY()) : box);
    }

    void paint(Canvas canvas, Shape shape) {
        Color colour = getColour();
        Rectangle2D bounds = shape.getBounds2D();
        switch (this) {
            case UNCHECKED_AREA -> paintHatch(canvas, shape, -1);
            case FAILING_AREA -> paintHatch(canvas, shape, 1);
            case ADDED_WALL, DOOR, EXIT_OPENING -> {
                canvas.fill(shape, colour);
                canvas.stroke(shape, colour, this == EXIT_OPENING ? 1.5 : 0.3);
            }
            case TRAVEL_ROUTE ->
                canvas.stroke(shape, colour, new BasicStroke(1.3f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            case COMMON_PATH ->
                canvas.stroke(
                        shape,
                        colour,
                        new BasicStroke(2.4f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {4, 3}, 0));
            case STAIR ->
                paintMarker(
                        canvas,
                        createPolygon(
                                bounds, -1, 1, -1, 0.33, -0.33, 0.33, -0.33, -0.33, 0.33, -0.33, 0.33, -1, 1, -1, 1,
                                1));
            case THREAT -> paintMarker(canvas, createPolygon(bounds, -1, 0.9, 0, -1, 1, 0.9));
            case CLOSED -> paintMarker(canvas, createPolygon(bounds, -1, -0.4, 1, -0.4, 1, 0.4, -1, 0.4));
            case EXIT -> paintMarker(canvas, createPolygon(bounds, -0.85, -0.85, 0.85, -0.85, 0.85, 0.85, -0.85, 0.85));
            case CHOICE -> paintMarker(canvas, createPolygon(bounds, -1.1, 0, 0, -1.1, 1.1, 0, 0, 1.1));
            case ROUTE_START -> paintMarker(canvas, createCircle(bounds, 0.75));
            case COMMON_PATH_START -> paintMarker(canvas, createCircle(bounds, 0.45));
            case ACCEPTED -> canvas.stroke(createCircle(bounds, 1.1), colour, 1);
            case FAILURE -> {
                canvas.stroke(createCircle(bounds, 1.1), colour, 1);
                canvas.stroke(createPolygon(bounds, -0.75, -0.75, 0.75, 0.75), colour, 1);
                canvas.stroke(createPolygon(bounds, -0.75, 0.75, 0.75, -0.75), colour, 1);
            }
        }
    }

    private void paintMarker(Canvas canvas, Shape marker) {
        canvas.stroke(marker, Color.WHITE, 1.2);
        canvas.fill(marker, getColour());
    }

    /** Tints {@code shape}, and hatches it with lines that rise if {@code slope} is 1, and fall if it is -1. */
    private void paintHatch(Canvas canvas, Shape shape, int slope) {
        Rectangle2D bounds = shape.getBounds2D();
        Path2D lines = new Path2D.Double();
        for (double x = bounds.getX() - bounds.getHeight(); x < bounds.getMaxX(); x += HATCH_SPACING) {
            lines.moveTo(x, slope > 0 ? bounds.getMaxY() : bounds.getY());
            lines.lineTo(x + bounds.getHeight(), slope > 0 ? bounds.getY() : bounds.getMaxY());
        }
        canvas.fill(shape, new Color(0x20 << 24 | rgb, true));
        canvas.paintClipped(shape, () -> canvas.stroke(lines, getColour(), 0.25));
    }

    /** {@code coordinates} are pairs of x and y, in units of {@link #RADIUS} from the centre of {@code bounds}. */
    private static Shape createPolygon(Rectangle2D bounds, double... coordinates) {
        Path2D polygon = new Path2D.Double();
        polygon.moveTo(coordinates[0], coordinates[1]);
        for (int i = 2; i < coordinates.length; i += 2) {
            polygon.lineTo(coordinates[i], coordinates[i + 1]);
        }
        polygon.closePath();
        return scaleMarker(polygon, bounds);
    }

    private static Shape createCircle(Rectangle2D bounds, double radius) {
        return scaleMarker(new Ellipse2D.Double(-radius, -radius, 2 * radius, 2 * radius), bounds);
    }

    private static Shape scaleMarker(Shape marker, Rectangle2D bounds) {
        return new AffineTransform(RADIUS, 0, 0, RADIUS, bounds.getCenterX(), bounds.getCenterY())
                .createTransformedShape(marker);
    }
}
