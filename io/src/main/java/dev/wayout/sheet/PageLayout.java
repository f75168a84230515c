package dev.wayout.sheet;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The orientation, the scale and the regions that all pages of a sheet share, in canvas units.
 *
 * <pre>
 * +--------------+-------+      +----------------------+
 * |              | text  |      |         plan         |
 * |     plan     |       |  or  +-------+------+-------+
 * |              +-------+      | text  | text | text  |
 * |              | title |      |       |      | title |
 * +--------------+-------+      +-------+------+-------+
 * </pre>
 *
 * @param border the printed frame
 * @param plan holds the figure, and the key below it
 * @param panel holds the text, and the title block in its bottom right corner
 */
record PageLayout(
        Paper paper,
        double width,
        double height,
        Rectangle2D border,
        Rectangle2D plan,
        Rectangle2D panel,
        DrawingScale scale) {
    static final double PADDING = 8;

    private static final double MARGIN_MILLIMETRES = 10;
    private static final double MIN_COLUMN_WIDTH = 265;
    private static final double PREFERRED_COLUMN_WIDTH = 330;
    private static final double MIN_PANEL_HEIGHT = 190;
    /** The least space round the building. */
    private static final double MIN_PLAN_MARGIN = 12;
    /** The space above and below the building that is kept for labels before the panel may grow. */
    private static final double LABEL_MARGIN = 55;

    /** Returns the layout with the largest scale for a building of {@code size} in metres. */
    static PageLayout select(Paper paper, Rectangle2D size, PlanKey key) {
        return Stream.of(true, false)
                .flatMap(isLandscape -> Stream.of(
                        create(paper, isLandscape, isLandscape, size, key),
                        create(paper, isLandscape, !isLandscape, size, key)))
                .min(Comparator.comparingLong(layout -> layout.scale.denominator()))
                .orElseThrow();
    }

    private static PageLayout create(
            Paper paper, boolean isLandscape, boolean hasSidePanel, Rectangle2D size, PlanKey key) {
        double width = paper.toUnits(isLandscape ? paper.longSide() : paper.shortSide());
        double height = paper.toUnits(isLandscape ? paper.shortSide() : paper.longSide());
        double margin = paper.toUnits(MARGIN_MILLIMETRES);
        Rectangle2D border = new Rectangle2D.Double(margin, margin, width - 2 * margin, height - 2 * margin);
        double planWidth = border.getWidth() - (hasSidePanel ? MIN_COLUMN_WIDTH : 0);
        double planHeight = border.getHeight() - (hasSidePanel ? 0 : MIN_PANEL_HEIGHT);
        double keyHeight = key.measureHeight(planWidth);
        double unitsPerMetre = Math.min(
                (planWidth - 2 * MIN_PLAN_MARGIN) / size.getWidth(),
                (planHeight - keyHeight - 2 * MIN_PLAN_MARGIN) / size.getHeight());
        DrawingScale scale = DrawingScale.select(
                paper.toUnits(1000) / unitsPerMetre, key.units().isImperial());
        unitsPerMetre = paper.toUnits(1000) / scale.denominator();

        // The panel takes the space that the plan does not need at this scale.
        if (hasSidePanel) {
            double needed = Math.max(
                    size.getWidth() * unitsPerMetre + 2 * LABEL_MARGIN, border.getWidth() - PREFERRED_COLUMN_WIDTH);
            planWidth = needed < planWidth && key.measureHeight(needed) == keyHeight ? needed : planWidth;
        } else {
            planHeight = Math.min(
                    planHeight,
                    Math.max(size.getHeight() * unitsPerMetre + 2 * LABEL_MARGIN + keyHeight, border.getHeight() / 2));
        }
        Rectangle2D panel = new Rectangle2D.Double();
        panel.setFrameFromDiagonal(
                margin + (hasSidePanel ? planWidth : 0),
                margin + (hasSidePanel ? 0 : planHeight),
                border.getMaxX(),
                border.getMaxY());
        return new PageLayout(
                paper,
                width,
                height,
                border,
                new Rectangle2D.Double(margin, margin, planWidth, planHeight),
                panel,
                scale);
    }

    double getUnitsPerMetre() {
        return paper.toUnits(1000) / scale.denominator();
    }

    Rectangle2D getTitleBox() {
        return new Rectangle2D.Double(
                border.getMaxX() - getColumnWidth(),
                border.getMaxY() - TitleBlock.HEIGHT,
                getColumnWidth(),
                TitleBlock.HEIGHT);
    }

    /** Returns the width of the text in a column. */
    double getTextWidth() {
        return getColumnWidth() - 2 * PADDING;
    }

    /** Divides {@code region}, which is the panel or the border, into boxes for text that avoid the title block. */
    List<Rectangle2D> listColumns(Rectangle2D region) {
        int count = (int) (region.getWidth() / getColumnWidth() + 1e-6);
        List<Rectangle2D> columns = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            double left = region.getX() + i * region.getWidth() / count;
            boolean meetsTitle = left + getColumnWidth() > getTitleBox().getX() + 1e-6;
            columns.add(new Rectangle2D.Double(
                    left + PADDING,
                    region.getY() + PADDING,
                    getTextWidth(),
                    region.getHeight() - 2 * PADDING - (meetsTitle ? TitleBlock.HEIGHT : 0)));
        }
        return columns;
    }

    private double getColumnWidth() {
        return panel.getWidth() / Math.max(1, Math.round(panel.getWidth() / PREFERRED_COLUMN_WIDTH));
    }
}
