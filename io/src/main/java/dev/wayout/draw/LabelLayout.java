package dev.wayout.draw;

import dev.wayout.draw.style.Palette;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Greedy label placement: each label takes the position that overlaps obstacles least, and is dropped if all overlap a label. */
final class LabelLayout {
    private static final int FONT_SIZE = 16;
    private static final int HEIGHT = 26;
    private static final int MAX_LABELS = 60;
    private static final int MAX_OBSTACLES = 100_000;
    /** In order of preference: right, left, above, below, then the diagonals. */
    private static final int[][] CANDIDATE_OFFSETS = {
        {1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}
    };

    /** {@code scale} multiplies the font size. */
    private record Label(String text, double x, double y, double scale) {}

    private final List<Label> labels = new ArrayList<>();
    private final List<Label> smallLabels = new ArrayList<>();
    private final List<Rectangle2D> obstacles = new ArrayList<>();

    void add(String text, double x, double y) {
        if (labels.size() < MAX_LABELS) {
            labels.add(new Label(text, x, y, 1));
        }
    }

    /** Adds a low-priority label, which is positioned after all others. */
    void addSmall(String text, double x, double y) {
        if (smallLabels.size() < 3 * MAX_LABELS) {
            smallLabels.add(new Label(text, x, y, 0.7));
        }
    }

    /** Adds a square that labels should not overlap, such as a marker or a route point. */
    void addObstacle(double x, double y, double radius) {
        if (obstacles.size() < MAX_OBSTACLES) {
            obstacles.add(new Rectangle2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
        }
    }

    void draw(ShapePainter painter, Rectangle2D bounds, double markerGap) {
        List<Rectangle2D> placed = new ArrayList<>();
        for (Label label : Stream.concat(labels.stream(), smallLabels.stream()).toList()) {
            double width = (painter.measureText(label.text, FONT_SIZE) + 14) * label.scale;
            double height = HEIGHT * label.scale;
            double gap = label.scale < 1 ? 6 : markerGap;
            Rectangle2D best = null;
            double minOverlap = Double.POSITIVE_INFINITY;
            for (int[] offset : CANDIDATE_OFFSETS) {
                double x = label.x + offset[0] * (gap + width / 2) - width / 2;
                double y = label.y + offset[1] * (gap + height / 2.0) - height / 2.0;
                x = Math.max(bounds.getMinX(), Math.min(x, bounds.getMaxX() - width));
                y = Math.max(bounds.getMinY(), Math.min(y, bounds.getMaxY() - height));
                Rectangle2D box = new Rectangle2D.Double(x, y, width, height);
                double overlap = obstacles.stream()
                        .filter(box::intersects)
                        .mapToDouble(Rectangle2D::getWidth)
                        .sum();
                if (overlap < minOverlap && placed.stream().noneMatch(box::intersects)) {
                    best = box;
                    minOverlap = overlap;
                }
            }
            if (best != null) {
                placed.add(best);
                RoundRectangle2D background =
                        new RoundRectangle2D.Double(best.getX(), best.getY(), width, height, 8, 8);
                painter.fill(background, Palette.BACKGROUND);
                painter.stroke(background, Palette.CLOSED, 1);
                painter.drawText(label.text, best.getX() + 7 * label.scale, best.getCenterY(), FONT_SIZE * label.scale);
            }
        }
    }
}
