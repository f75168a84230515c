package dev.wayout.sheet;

import dev.wayout.read.UnitFormat;
import dev.wayout.sheet.canvas.Canvas;
import dev.wayout.sheet.canvas.ImageCanvas;
import dev.wayout.sheet.canvas.TextStyle;
import dev.wayout.sheet.canvas.Typesetter;
import dev.wayout.sheet.figure.FigurePainter;
import dev.wayout.sheet.figure.FloorFigure;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** A floor's figure above its key, as the PDF and the HTML report show it. */
public final class PlanView {
    /** In canvas units. */
    private static final double IMAGE_SIDE = 720;

    private static final double IMAGE_MARGIN = 40;
    private static final double PIXELS_PER_UNIT = 2.5;

    private final FloorFigure figure;
    private final PlanKey key;
    private final Rectangle2D region;
    private final double unitsPerMetre;

    PlanView(FloorFigure figure, PlanKey key, Rectangle2D region, double unitsPerMetre) {
        this.figure = figure;
        this.key = key;
        this.region = region;
        this.unitsPerMetre = unitsPerMetre;
    }

    /** Draws {@code figure} as an image of a fixed width. */
    public static BufferedImage renderImage(FloorFigure figure, UnitFormat units) {
        PlanKey key = new PlanKey(FloorFigure.listLegend(List.of(figure)), units, new Typesetter());
        Rectangle2D bounds = figure.bounds();
        double unitsPerMetre = (IMAGE_SIDE - 2 * IMAGE_MARGIN) / Math.max(bounds.getWidth(), bounds.getHeight());
        Rectangle2D region = new Rectangle2D.Double(
                0,
                0,
                IMAGE_SIDE,
                bounds.getHeight() * unitsPerMetre + 2 * IMAGE_MARGIN + key.measureHeight(IMAGE_SIDE));
        ImageCanvas canvas = new ImageCanvas(region, PIXELS_PER_UNIT, key.typesetter());
        new PlanView(figure, key, region, unitsPerMetre).paint(canvas);
        return canvas.image;
    }

    void paint(Canvas canvas) {
        Rectangle2D frame = key.getFigureFrame(region);
        FigurePainter painter = new FigurePainter(figure, frame, unitsPerMetre, key.typesetter());
        painter.paint(canvas);
        key.paint(canvas, region, unitsPerMetre);
        if (painter.countOmittedLabels() > 0) {
            String warning = "Labels without space at this scale: " + painter.countOmittedLabels();
            canvas.drawText(warning, TextStyle.CAPTION, region.getX() + PageLayout.PADDING, region.getMaxY() - 4);
        }
    }
}
