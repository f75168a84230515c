package dev.wayout.read.document;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.FlatteningPathIterator;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Keeps every stroke, fill, clip and image of a page at least a pixel wide, since antialiasing would fade it to floor. */
public final class MinimumStrokeWidth {
    private static final int WHITE_LEVEL = 250;
    private static final int PALE_LEVEL = 220;
    private static final double FLATNESS = 0.1;

    private MinimumStrokeWidth() {}

    /** The minimum width in pixels. White is not widened, since it would erase walls; pale paint must cover a whole pixel. */
    public static int getMinimumWidth(Paint paint) {
        int level = paint instanceof Color color ? (color.getRed() + color.getGreen() + color.getBlue()) / 3 : 0;
        return level > WHITE_LEVEL ? 0 : level > PALE_LEVEL ? 2 : 1;
    }

    /** The image of the unit square under {@code toPixels}, widened about its centre to a pixel on each axis. */
    public static AffineTransform widenUnitSquare(AffineTransform toPixels) {
        double scaleX = 1 / Math.clamp(Math.hypot(toPixels.getScaleX(), toPixels.getShearY()), 1e-9, 1);
        double scaleY = 1 / Math.clamp(Math.hypot(toPixels.getShearX(), toPixels.getScaleY()), 1e-9, 1);
        return new AffineTransform(scaleX, 0, 0, scaleY, (1 - scaleX) / 2, (1 - scaleY) / 2);
    }

    /** The union of {@code clip} and its widened thin parts. */
    public static Shape widenClip(Shape clip, AffineTransform toPixels, Shape viewport) {
        return widenThinParts(clip, toPixels, viewport, 2, false)
                .<Shape>map(widened -> {
                    Area union = new Area(clip);
                    union.add(new Area(widened));
                    return union;
                })
                .orElse(clip);
    }

    /**
     * A stroke of {@code width} pixels along the parts of the outline of {@code shape} at which its fill is too thin to see.
     * The result, {@code shape} and {@code viewport} are in user space.
     *
     * @param includesDegenerate whether a subpath without area is drawn, as it is in PDF but not in SVG
     */
    public static Optional<Shape> widenThinParts(
            Shape shape, AffineTransform toPixels, Shape viewport, int width, boolean includesDegenerate) {
        List<List<Point2D>> rings = flattenPath(shape.getPathIterator(toPixels));
        rings.removeIf(ring -> !includesDegenerate && !hasArea(ring));
        if (width == 0 || rings.isEmpty() || (rings.size() == 1 && isWideRectangle(rings.getFirst(), width))) {
            return Optional.empty();
        }
        Shape device = toPixels.createTransformedShape(shape);
        Rectangle2D box = device.getBounds2D();
        box.setRect(box.getX() - 1, box.getY() - 1, box.getWidth() + 2, box.getHeight() + 2);
        Rectangle2D visible =
                box.createIntersection(toPixels.createTransformedShape(viewport).getBounds2D());
        if (visible.isEmpty()) {
            return Optional.empty();
        }
        CoverageMask mask = CoverageMask.rasterizeShape(device, visible.getBounds());
        Path2D thin = new Path2D.Double();
        for (List<Point2D> ring : rings) {
            for (int index = 0; index < ring.size(); index++) {
                mask.appendThinRuns(
                        ring.get(index), ring.get((index + 1) % ring.size()), Math.min(128 * width, 255), thin);
            }
        }
        if (thin.getCurrentPoint() == null) {
            return Optional.empty();
        }
        try {
            return Optional.of(
                    toPixels.createInverse().createTransformedShape(new BasicStroke(width).createStrokedShape(thin)));
        } catch (NoninvertibleTransformException _) {
            return Optional.empty();
        }
    }

    private static List<List<Point2D>> flattenPath(PathIterator path) {
        List<List<Point2D>> rings = new ArrayList<>();
        double[] point = new double[6];
        for (PathIterator flat = new FlatteningPathIterator(path, FLATNESS); !flat.isDone(); flat.next()) {
            int type = flat.currentSegment(point);
            if (type == PathIterator.SEG_MOVETO) {
                rings.add(new ArrayList<>());
            }
            rings.getLast()
                    .add(
                            type == PathIterator.SEG_CLOSE
                                    ? rings.getLast().getFirst()
                                    : new Point2D.Double(point[0], point[1]));
        }
        rings.removeIf(ring -> ring.size() < 2);
        return rings;
    }

    /** Whether filling {@code shape} paints anything in an SVG. */
    public static boolean hasArea(Shape shape) {
        return flattenPath(shape.getPathIterator(null)).stream().anyMatch(MinimumStrokeWidth::hasArea);
    }

    private static boolean hasArea(List<Point2D> ring) {
        Point2D origin = ring.getFirst();
        for (int index = 2; index < ring.size(); index++) {
            Point2D from = ring.get(index - 1);
            Point2D to = ring.get(index);
            double cross = (from.getX() - origin.getX()) * (to.getY() - origin.getY())
                    - (from.getY() - origin.getY()) * (to.getX() - origin.getX());
            if (Math.abs(cross) > 1e-6) {
                return true;
            }
        }
        return false;
    }

    /** The commonest large fill needs no mask. */
    private static boolean isWideRectangle(List<Point2D> ring, int width) {
        List<Point2D> corners = ring.stream().distinct().limit(5).toList();
        return ring.size() <= 6
                && corners.size() == 4
                && Math.abs(corners.get(0).distance(corners.get(2))
                                - corners.get(1).distance(corners.get(3)))
                        < 1e-3
                && corners.get(0).distance(corners.get(2))
                        > Math.max(
                                        corners.get(0).distance(corners.get(1)),
                                        corners.get(0).distance(corners.get(3)))
                                + 1e-3
                && corners.get(0).distance(corners.get(1)) >= width
                && corners.get(0).distance(corners.get(3)) >= width;
    }

    /** The antialiased coverage of a fill, from 0 to 255 for each pixel of {@code bounds}. */
    private static final class CoverageMask {
        private final Rectangle bounds;
        private final byte[] coverage;

        private CoverageMask(Rectangle bounds, byte[] coverage) {
            this.bounds = bounds;
            this.coverage = coverage;
        }

        static CoverageMask rasterizeShape(Shape device, Rectangle bounds) {
            BufferedImage image = new BufferedImage(bounds.width, bounds.height, BufferedImage.TYPE_BYTE_GRAY);
            Graphics2D graphics = image.createGraphics();
            graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            graphics.translate(-bounds.x, -bounds.y);
            graphics.setColor(Color.WHITE);
            graphics.fill(device);
            graphics.dispose();
            return new CoverageMask(bounds, ((DataBufferByte) image.getRaster().getDataBuffer()).getData());
        }

        /** Appends the runs of an edge that have no adjacent pixel with a coverage of {@code threshold}. */
        void appendThinRuns(Point2D from, Point2D to, int threshold, Path2D thin) {
            double deltaX = to.getX() - from.getX();
            double deltaY = to.getY() - from.getY();
            double stepCount = Math.ceil(from.distance(to));
            // Only the steps that can lie within the bounds are sampled.
            double nearest =
                    ((bounds.getCenterX() - from.getX()) * deltaX + (bounds.getCenterY() - from.getY()) * deltaY)
                            / from.distance(to);
            double radius = Math.hypot(bounds.width, bounds.height);
            double firstStep = Math.max(Math.floor(nearest - radius), 0);
            double sampleCount = Math.min(stepCount - firstStep, 2 * radius);
            boolean isInRun = false;
            for (int sample = 0; sample < sampleCount; sample++) {
                double x = from.getX() + deltaX * (firstStep + sample) / stepCount;
                double y = from.getY() + deltaY * (firstStep + sample) / stepCount;
                boolean isThin = isThinAt(x + deltaX / stepCount / 2, y + deltaY / stepCount / 2, threshold);
                if (isThin && !isInRun) {
                    thin.moveTo(x, y);
                }
                if (isInRun && !isThin) {
                    thin.lineTo(x, y);
                } else if (isThin && sample + 1 >= sampleCount) {
                    thin.lineTo(x + deltaX / stepCount, y + deltaY / stepCount);
                }
                isInRun = isThin;
            }
        }

        private boolean isThinAt(double x, double y, int threshold) {
            if (!bounds.contains(x, y)) {
                return false;
            }
            int centreCol = (int) (x - bounds.x);
            int centreRow = (int) (y - bounds.y);
            for (int row = Math.max(centreRow - 1, 0); row <= Math.min(centreRow + 1, bounds.height - 1); row++) {
                for (int col = Math.max(centreCol - 1, 0); col <= Math.min(centreCol + 1, bounds.width - 1); col++) {
                    if (Byte.toUnsignedInt(coverage[row * bounds.width + col]) >= threshold) {
                        return false;
                    }
                }
            }
            return true;
        }
    }
}
