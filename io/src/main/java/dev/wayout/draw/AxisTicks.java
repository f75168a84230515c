package dev.wayout.draw;

import dev.wayout.draw.GridRenderer.CellWindow;
import dev.wayout.draw.style.Palette;
import dev.wayout.model.Floor;
import dev.wayout.model.Waypoint;
import dev.wayout.read.CoordinateSystem;
import java.awt.geom.Rectangle2D;
import java.util.function.ObjDoubleConsumer;

/** Tick labels on the top and left edges of a map, whose pixel bounds are {@code box}. */
record AxisTicks(ShapePainter painter, Rectangle2D box, boolean drawsTopAxis) {
    private static final int FONT_SIZE = 13;
    private static final int TICK_LENGTH = 5;
    /** In pixels. */
    private static final int MIN_TICK_SPACING = 70;

    /** Labels the {@code window} of {@code floor} in the coordinates that options use, or in those of its DXF. A rotated world frame is labelled with rows and columns. */
    void draw(Floor floor, CellWindow window, CoordinateSystem coordinates) {
        Waypoint first = new Waypoint(window.top() - 0.5, window.left() - 0.5);
        Waypoint last = new Waypoint(window.top() + window.rows() - 0.501, window.left() + window.cols() - 0.501);
        CoordinateSystem.Point from = coordinates.pointOf(first);
        CoordinateSystem.Point to = coordinates.pointOf(last);
        boolean isAxisAligned = Math.abs(coordinates
                                .pointOf(new Waypoint(first.row(), last.col()))
                                .y()
                        - from.y())
                < 1e-9;
        if ((coordinates.isXy() || coordinates.isModelSpace(floor)) && isAxisAligned) {
            draw(from, to);
        } else {
            draw(toGridPoint(coordinates.position(first)), toGridPoint(coordinates.position(last)));
        }
    }

    /** Labels the top left corner as {@code from}, and the bottom right as {@code to}. */
    void draw(CoordinateSystem.Point from, CoordinateSystem.Point to) {
        forEachTick(from.x(), to.x(), drawsTopAxis ? box.getWidth() : 0, (text, offset) -> {
            double x = box.getX() + offset;
            double y = box.getY() - TICK_LENGTH;
            painter.fill(new Rectangle2D.Double(x - 0.5, y, 1, TICK_LENGTH), Palette.FOREGROUND);
            painter.drawText(text, x - painter.measureText(text, FONT_SIZE) / 2, y - 8, FONT_SIZE);
        });
        forEachTick(from.y(), to.y(), box.getHeight(), (text, offset) -> {
            double x = box.getX() - TICK_LENGTH;
            double y = box.getY() + offset;
            painter.fill(new Rectangle2D.Double(x, y - 0.5, TICK_LENGTH, 1), Palette.FOREGROUND);
            double size = Math.min(FONT_SIZE, FONT_SIZE * (x - 4) / painter.measureText(text, FONT_SIZE));
            painter.drawText(text, x - 3 - painter.measureText(text, size), y, size);
        });
    }

    private static CoordinateSystem.Point toGridPoint(Waypoint position) {
        return new CoordinateSystem.Point(position.col(), position.row());
    }

    private static void forEachTick(double from, double to, double pixels, ObjDoubleConsumer<String> tick) {
        if (pixels < 1) {
            return;
        }
        double step = TextFormats.floorToNiceNumber(Math.abs(to - from) * 2.5 * MIN_TICK_SPACING / pixels);
        // Cell coordinates start at -0.5, and take integer ticks.
        step = from == -0.5 ? Math.max(step, 1) : step;
        for (long i = (long) Math.ceil(Math.min(from, to) / step); i * step <= Math.max(from, to); i++) {
            tick.accept(TextFormats.formatNumber(i * step), (i * step - from) / (to - from) * pixels);
        }
    }
}
