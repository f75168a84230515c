package dev.wayout.read.vector;

import dev.wayout.model.Cell;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.locationtech.jts.math.Vector2D;

/**
 * A square of the wall image as it would be without some segments. The pixels of those segments are repainted from the
 * other marks, so erasing a swing never cuts a wall that it touches. No pixel becomes darker.
 */
final class ErasurePreview {
    /** A lighter pixel is floor, or a tint of it. */
    private static final int MAX_INK_LEVEL = 228;

    /** In pixels. It covers the antialiasing of a line. */
    private static final double ERASER_MARGIN = 3;

    private final Viewport page;
    private final int[] walls;
    private final Cell corner;
    private final int side;
    private final int[] erasedMask;
    private final int[] repainted;

    /** Previews the square of half side {@code reach} around {@code centre}. */
    ErasurePreview(WallImage image, Vector2D centre, double reach, Set<Segment> erased) {
        page = image.viewport();
        walls = Viewport.getPixels(image.pixels());
        corner = page.toCell(centre.subtract(new Vector2D(reach, reach)));
        side = (int) (2 * reach * page.pixelsPerUnit()) + 2;
        Viewport window = new Viewport(
                page.left() + corner.col() / page.pixelsPerUnit(),
                page.top() + corner.row() / page.pixelsPerUnit(),
                side,
                side,
                page.pixelsPerUnit());
        BufferedImage maskImage = window.createImage();
        BufferedImage repaintedImage = window.createImage();
        erasedMask = Viewport.getPixels(maskImage);
        repainted = Viewport.getPixels(repaintedImage);
        Graphics2D maskGraphics = window.createGraphics(maskImage);
        maskGraphics.setColor(Color.BLACK);
        MarkPainter eraser = new MarkPainter(maskGraphics);
        Graphics2D graphics = window.createGraphics(repaintedImage);
        MarkPainter painter = new MarkPainter(graphics);
        Stream<Segment> strokes = image.index().findNear(centre, reach).stream()
                .filter(segment -> segment.mark.kind() == Mark.Kind.STROKE);
        for (Segment segment : Stream.concat(strokes, image.index().findFillsNear(centre, reach).stream())
                .filter(segment -> image.isWall().test(segment.mark))
                .sorted(Comparator.comparingInt(segment -> segment.markIndex))
                .toList()) {
            Mark mark = segment.mark;
            double eraserWidth = mark.size() + ERASER_MARGIN / page.pixelsPerUnit();
            if (mark.kind() == Mark.Kind.STROKE && erased.contains(segment)) {
                eraser.drawRoundLine(segment.toLine(), eraserWidth);
            } else if (mark.kind() == Mark.Kind.STROKE) {
                graphics.setColor(new Color(mark.rgb()));
                painter.drawLine(segment.toLine(), mark.size());
            } else if (mark.kind() == Mark.Kind.FILL
                    && !mark.isWhite()
                    && isErased(image.index().getOutline(segment), erased)) {
                eraser.paintShape(mark);
                eraser.drawRoundLine(mark.shape(), eraserWidth);
            } else {
                painter.paint(mark);
                // A white fill over a wall leaves the antialiased edge of that wall.
                image.index().getOutline(segment).stream()
                        .filter(edge -> mark.isWhite() && erased.contains(edge))
                        .forEach(edge -> {
                            eraser.drawRoundLine(edge.toLine(), eraserWidth);
                            painter.drawLine(edge.toLine(), eraserWidth + 1 / page.pixelsPerUnit());
                        });
            }
        }
    }

    /** Whether {@code point} would be ink. */
    boolean isInk(Vector2D point) {
        Cell cell = page.toCell(point);
        return page.contains(cell) && getLevel(computeColour(cell.col(), cell.row())) <= MAX_INK_LEVEL;
    }

    /** Writes the preview to the wall image. */
    void apply() {
        for (int row = Math.max(corner.row(), 0); row < Math.min(corner.row() + side, page.rows()); row++) {
            for (int col = Math.max(corner.col(), 0); col < Math.min(corner.col() + side, page.cols()); col++) {
                walls[row * page.cols() + col] = computeColour(col, row);
            }
        }
    }

    /** A fill goes with its outline. A sector has one more edge, in the doorway. */
    private static boolean isErased(List<Segment> outline, Set<Segment> erased) {
        double total = outline.stream().mapToDouble(Segment::length).sum();
        return outline.stream()
                        .filter(erased::contains)
                        .mapToDouble(Segment::length)
                        .sum()
                >= 0.9 * total;
    }

    private int computeColour(int col, int row) {
        int original = walls[row * page.cols() + col];
        int x = col - corner.col();
        int y = row - corner.row();
        if (Math.min(x, y) < 0 || Math.max(x, y) >= side || getLevel(erasedMask[y * side + x]) == 255) {
            return original;
        }
        return getLevel(repainted[y * side + x]) > getLevel(original) ? repainted[y * side + x] : original;
    }

    private static int getLevel(int rgb) {
        return ((rgb >> 16 & 255) + (rgb >> 8 & 255) + (rgb & 255)) / 3;
    }
}
