package dev.wayout.read.svg;

import dev.wayout.read.document.CpuTimeLimit;
import dev.wayout.read.document.MinimumStrokeWidth;
import dev.wayout.read.document.UnsupportedContentException;
import dev.wayout.read.vector.Mark;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.batik.gvt.CompositeShapePainter;
import org.apache.batik.gvt.FillShapePainter;
import org.apache.batik.gvt.ShapePainter;
import org.apache.batik.gvt.StrokeShapePainter;
import org.jspecify.annotations.Nullable;

/** Paints a shape as Batik does, but with {@link MinimumStrokeWidth} widened and the extensions of {@link CssProperties} applied. */
final class SvgShapePainter extends CompositeShapePainter {
    private final double fillAlpha;
    private final double strokeAlpha;
    private final boolean strokeScales;
    private final boolean isStrokeOnTop;
    private final boolean isInAlphaMask;
    private final double viewportUnit;

    /** The indices of the painters that are not shown. */
    private final BitSet hidden = new BitSet();

    /**
     * @param style the computed value of each extension property
     * @param viewportUnit the user units of this shape in a CSS pixel of the viewport
     */
    SvgShapePainter(ShapePainter original, ToDoubleFunction<String> style, double viewportUnit) {
        super(original.getShape());
        fillAlpha = style.applyAsDouble(CssProperties.FILL_ALPHA);
        strokeAlpha = style.applyAsDouble(CssProperties.STROKE_ALPHA);
        strokeScales = style.applyAsDouble(CssProperties.STROKE_SCALES) > 0;
        isStrokeOnTop = style.applyAsDouble(CssProperties.STROKE_ON_TOP) > 0;
        isInAlphaMask = style.applyAsDouble(CssProperties.LUMINANCE_MASK) == 0;
        this.viewportUnit = viewportUnit;
        addPainters(original);
        if (!isStrokeOnTop && count > 1 && painters[1] instanceof StrokeShapePainter stroke) {
            painters[1] = painters[0];
            painters[0] = stroke;
        }
    }

    private void addPainters(ShapePainter painter) {
        if (painter instanceof CompositeShapePainter composite) {
            for (int index = 0; index < composite.getShapePainterCount(); index++) {
                addPainters(composite.getShapePainter(index));
            }
            return;
        }
        if (painter instanceof FillShapePainter fill && fill.getPaint() != null) {
            fill.setPaint(adjustPaint(fill.getPaint(), fillAlpha));
        } else if (painter instanceof StrokeShapePainter stroke && stroke.getPaint() != null) {
            stroke.setPaint(adjustPaint(stroke.getPaint(), strokeAlpha));
            if (!strokeScales && stroke.getStroke() instanceof BasicStroke basicStroke) {
                stroke.setStroke(scaleStroke(basicStroke, viewportUnit, 0));
            }
        }
        addShapePainter(painter);
    }

    private Paint adjustPaint(Paint paint, double alpha) {
        if (paint instanceof Color color) {
            int rgb = isInAlphaMask ? 0xFF_FFFF : color.getRGB() & 0xFF_FFFF;
            return new Color((int) Math.round(color.getAlpha() * alpha) << 24 | rgb, true);
        }
        if (isInAlphaMask) {
            throw UnsupportedContentException.forFeature("gradient or pattern in a mask with", "mask-type: alpha");
        }
        return paint;
    }

    /** Calls {@code visitor} with the mark of each painter, and with the switch that shows it. */
    void listMarks(List<String> groups, AffineTransform toPage, BiConsumer<Mark, Consumer<Boolean>> visitor) {
        Shape outline = toPage.createTransformedShape(shape);
        IntStream.range(0, count).forEach(index -> {
            Mark mark = switch (painters[index]) {
                case FillShapePainter fill ->
                    isPainted(fill.getPaint()) && MinimumStrokeWidth.hasArea(outline)
                            ? Mark.ofFill(groups, outline, fill.getPaint())
                            : null;
                case StrokeShapePainter stroke ->
                    isPainted(stroke.getPaint()) && stroke.getStroke() instanceof BasicStroke basicStroke
                            ? Mark.ofStroke(
                                    groups,
                                    outline,
                                    basicStroke.getLineWidth() * Math.sqrt(Math.abs(toPage.getDeterminant())),
                                    stroke.getPaint())
                            : null;
                case ShapePainter markers ->
                    markers.getPaintedBounds2D() == null
                            ? null
                            : Mark.ofImage(
                                    groups, "marker", toPage.createTransformedShape(markers.getPaintedBounds2D()));
            };
            if (mark != null) {
                visitor.accept(mark, isShown -> hidden.set(index, !isShown));
            }
        });
    }

    private static boolean isPainted(@Nullable Paint paint) {
        return paint != null && !(paint instanceof Color color && color.getAlpha() == 0);
    }

    @Override
    public void paint(Graphics2D graphics) {
        CpuTimeLimit.checkCancelled();
        for (int index = hidden.nextClearBit(0); index < count; index = hidden.nextClearBit(index + 1)) {
            switch (painters[index]) {
                case FillShapePainter fill
                when fill.getPaint() != null -> {
                    fill.paint(graphics);
                    widenFill(graphics, shape, fill.getPaint());
                }
                case StrokeShapePainter stroke
                when stroke.getPaint() != null && stroke.getStroke() instanceof BasicStroke basicStroke ->
                    paintStroke(graphics, basicStroke, stroke.getPaint());
                case ShapePainter other -> other.paint(graphics);
            }
        }
    }

    private static void widenFill(Graphics2D graphics, Shape filled, Paint paint) {
        Shape viewport = graphics.getClip() == null ? filled : graphics.getClip();
        MinimumStrokeWidth.widenThinParts(
                        filled, graphics.getTransform(), viewport, MinimumStrokeWidth.getMinimumWidth(paint), false)
                .ifPresent(graphics::fill);
    }

    private void paintStroke(Graphics2D graphics, BasicStroke basicStroke, Paint paint) {
        AffineTransform toPixels = graphics.getTransform();
        double scale = Math.sqrt(Math.abs(toPixels.getDeterminant()));
        double scaleX = Math.hypot(toPixels.getScaleX(), toPixels.getShearY());
        double scaleY = Math.hypot(toPixels.getShearX(), toPixels.getScaleY());
        graphics.setPaint(paint);
        if (Math.max(scaleX, scaleY) < 1.1 * scale) {
            graphics.setStroke(scaleStroke(basicStroke, 1, MinimumStrokeWidth.getMinimumWidth(paint) / scale));
            graphics.draw(shape);
        } else {
            // Under a non-uniform transform the width depends on the direction.
            Shape outline = basicStroke.createStrokedShape(shape);
            graphics.fill(outline);
            widenFill(graphics, outline, paint);
        }
    }

    private static BasicStroke scaleStroke(BasicStroke basicStroke, double factor, double minimumWidth) {
        float[] dashes = basicStroke.getDashArray();
        for (int index = 0; dashes != null && index < dashes.length; index++) {
            dashes[index] *= (float) factor;
        }
        return new BasicStroke(
                (float) Math.max(basicStroke.getLineWidth() * factor, minimumWidth),
                basicStroke.getEndCap(),
                basicStroke.getLineJoin(),
                basicStroke.getMiterLimit(),
                dashes,
                (float) (basicStroke.getDashPhase() * factor));
    }
}
