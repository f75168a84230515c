package dev.wayout.read.vector;

import dev.wayout.model.Cell;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import org.locationtech.jts.math.Vector2D;

/** The part of a page that an image of {@code cols} by {@code rows} pixels shows, from the corner {@code left}, {@code top}. */
public record Viewport(double left, double top, int cols, int rows, double pixelsPerUnit) {
    /** Rounds down, so that no blank strip remains along an edge that the drawing fills. */
    public static Viewport of(Rectangle2D bounds, double pixelsPerUnit) {
        return new Viewport(
                bounds.getX(),
                bounds.getY(),
                (int) Math.max(bounds.getWidth() * pixelsPerUnit + 1e-6, 1),
                (int) Math.max(bounds.getHeight() * pixelsPerUnit + 1e-6, 1),
                pixelsPerUnit);
    }

    /** Returns a white image of this size. */
    public BufferedImage createImage() {
        BufferedImage image = new BufferedImage(cols, rows, BufferedImage.TYPE_INT_RGB);
        Arrays.fill(getPixels(image), 0xFF_FFFF);
        return image;
    }

    /** Returns the RGB values that back an image from {@link #createImage}, in row-major order. */
    public static int[] getPixels(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    /** Returns graphics that draw on {@code image} in the units of the page. */
    public Graphics2D createGraphics(BufferedImage image) {
        Graphics2D graphics = image.createGraphics();
        graphics.scale(pixelsPerUnit, pixelsPerUnit);
        graphics.translate(-left, -top);
        return graphics;
    }

    /** Returns the pixel at a point of the page. It may be outside the image. */
    Cell toCell(Vector2D point) {
        return new Cell((int) Math.floor((point.getY() - top) * pixelsPerUnit), (int)
                Math.floor((point.getX() - left) * pixelsPerUnit));
    }

    Vector2D centreOf(Cell cell) {
        return new Vector2D(left + (cell.col() + 0.5) / pixelsPerUnit, top + (cell.row() + 0.5) / pixelsPerUnit);
    }

    boolean contains(Cell cell) {
        return cell.row() >= 0 && cell.row() < rows && cell.col() >= 0 && cell.col() < cols;
    }
}
