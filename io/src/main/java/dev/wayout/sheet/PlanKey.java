package dev.wayout.sheet;

import dev.wayout.draw.TextFormats;
import dev.wayout.read.UnitFormat;
import dev.wayout.sheet.canvas.Canvas;
import dev.wayout.sheet.canvas.TextStyle;
import dev.wayout.sheet.canvas.Typesetter;
import dev.wayout.sheet.figure.Symbol;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;

/** The strip below a plan: the scale bar, then the legend. */
record PlanKey(List<Symbol> symbols, UnitFormat units, Typesetter typesetter) {
    private static final double ROW_HEIGHT = 13;
    private static final double BAR_SPACE = 195;
    private static final double MAX_BAR_LENGTH = 150;
    private static final double SAMPLE_WIDTH = 16;

    double measureHeight(double width) {
        return Math.max(
                        2 * ROW_HEIGHT,
                        layOutEntries(width).stream()
                                        .mapToDouble(Point2D::getY)
                                        .max()
                                        .orElse(0)
                                + ROW_HEIGHT)
                + PageLayout.PADDING;
    }

    /** Paints the key along the bottom of {@code region}. */
    void paint(Canvas canvas, Rectangle2D region, double unitsPerMetre) {
        double top = region.getMaxY() - measureHeight(region.getWidth());
        paintScaleBar(canvas, region.getX() + 2 * PageLayout.PADDING, top + 4, unitsPerMetre);
        List<Point2D> offsets = layOutEntries(region.getWidth());
        for (int i = 0; i < symbols.size(); i++) {
            double x = region.getX() + offsets.get(i).getX();
            double y = top + offsets.get(i).getY();
            symbols.get(i).paintSample(canvas, new Rectangle2D.Double(x, y + 3, SAMPLE_WIDTH, 7));
            canvas.drawText(symbols.get(i).caption, TextStyle.BODY, x + SAMPLE_WIDTH + 4, y + 9);
        }
    }

    /** Returns the part of {@code region} above the key. */
    Rectangle2D getFigureFrame(Rectangle2D region) {
        return new Rectangle2D.Double(
                region.getX() + 2,
                region.getY() + 2,
                region.getWidth() - 4,
                region.getHeight() - measureHeight(region.getWidth()) - 4);
    }

    /** Returns the top left corner of each symbol's entry. */
    private List<Point2D> layOutEntries(double width) {
        List<Point2D> offsets = new ArrayList<>();
        double x = BAR_SPACE;
        double y = 0;
        for (Symbol symbol : symbols) {
            double entryWidth = SAMPLE_WIDTH + 14 + typesetter.measureWidth(symbol.caption, TextStyle.BODY);
            if (x + entryWidth > width && x > BAR_SPACE) {
                x = BAR_SPACE;
                y += ROW_HEIGHT;
            }
            offsets.add(new Point2D.Double(x, y));
            x += entryWidth;
        }
        return offsets;
    }

    private void paintScaleBar(Canvas canvas, double left, double top, double unitsPerMetre) {
        double unitsPerLength = unitsPerMetre / units.convertLength(1);
        double length = TextFormats.floorToNiceNumber(MAX_BAR_LENGTH / unitsPerLength);
        int segmentCount = BigDecimal.valueOf(length)
                                .round(new MathContext(1))
                                .unscaledValue()
                                .intValue()
                        == 2
                ? 4
                : 5;
        double segment = length * unitsPerLength / segmentCount;
        for (int i = 0; i < segmentCount; i += 2) {
            canvas.fill(new Rectangle2D.Double(left + i * segment, top, segment, 4), TextStyle.INK);
        }
        canvas.stroke(new Rectangle2D.Double(left, top, segmentCount * segment, 4), TextStyle.INK, 0.4);
        for (int i : new int[] {0, 1, segmentCount}) {
            String number = UnitFormat.formatNumber(length * i / segmentCount);
            double x = left + i * segment - typesetter.measureWidth(number, TextStyle.CAPTION) / 2;
            canvas.drawText(number + (i == segmentCount ? " " + units.getUnit() : ""), TextStyle.CAPTION, x, top + 12);
        }
    }
}
