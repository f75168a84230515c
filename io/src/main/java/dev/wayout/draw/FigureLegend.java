package dev.wayout.draw;

import dev.wayout.draw.style.Hatch;
import dev.wayout.draw.style.Palette;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntBinaryOperator;

/** The legend below a map: a sample and a caption for each entry, in a flow layout. */
final class FigureLegend {
    private static final int ROW_HEIGHT = 34;
    private static final int FONT_SIZE = 17;
    private static final int SAMPLE_WIDTH = 28;
    private static final int COLOUR_BAR_WIDTH = 220;

    /** Draws a sample left-aligned at {@code x} and vertically centred on {@code y}. */
    @FunctionalInterface
    private interface Sample {
        void draw(ShapePainter painter, int x, int y);
    }

    private record Entry(String prefix, int width, Sample sample) {}

    /** Keyed by caption, which removes duplicates. */
    private final Map<String, Entry> entries = new LinkedHashMap<>();

    void addMarker(String caption, ShapePainter.Marker marker) {
        entries.put(caption, new Entry("", 18, (painter, x, y) -> painter.drawMarker(marker, x + 9, y, 8)));
    }

    void addLine(String caption, int colour) {
        Sample sample = (painter, x, y) -> painter.drawLine(new Line2D.Double(x, y, x + SAMPLE_WIDTH, y), colour, 4);
        entries.put(caption, new Entry("", SAMPLE_WIDTH, sample));
    }

    void addArea(String caption, int colour, Hatch hatch) {
        addSwatch("", caption, SAMPLE_WIDTH, (x, y) -> hatch.applyTo(colour, x, y));
    }

    /** Adds a gradient between the captions {@code low} and {@code high}. */
    void addColourBar(String low, String high, int[] stops) {
        addSwatch(low, high, COLOUR_BAR_WIDTH, (x, _) -> Palette.sampleGradient(stops, x, COLOUR_BAR_WIDTH - 1));
    }

    /** Adds a scale bar that is {@code pixels} long. */
    void addScaleBar(String caption, int pixels) {
        entries.put(caption, new Entry("", pixels, (painter, x, y) -> {
            painter.fill(new Rectangle2D.Double(x, y - 1, pixels, 2), Palette.FOREGROUND);
            painter.fill(new Rectangle2D.Double(x, y - 6, 2, 12), Palette.FOREGROUND);
            painter.fill(new Rectangle2D.Double(x + pixels - 2, y - 6, 2, 12), Palette.FOREGROUND);
        }));
    }

    /** Draws the legend with its top left corner at ({@code left}, {@code top}), and returns its height. */
    int draw(ShapePainter painter, int left, int top, int width) {
        int x = 0;
        int y = 0;
        for (Map.Entry<String, Entry> mapping : entries.entrySet()) {
            Entry entry = mapping.getValue();
            int prefixWidth = entry.prefix.isEmpty() ? 0 : (int) painter.measureText(entry.prefix, FONT_SIZE) + 8;
            int length = prefixWidth + entry.width + 8 + (int) painter.measureText(mapping.getKey(), FONT_SIZE);
            if (x > 0 && x + length > width) {
                x = 0;
                y += ROW_HEIGHT;
            }
            int middle = top + y + ROW_HEIGHT / 2;
            painter.drawText(entry.prefix, left + x, middle, FONT_SIZE);
            entry.sample.draw(painter, left + x + prefixWidth, middle);
            painter.drawText(mapping.getKey(), left + x + prefixWidth + entry.width + 8, middle, FONT_SIZE);
            x += length + 26;
        }
        return y + ROW_HEIGHT;
    }

    private void addSwatch(String prefix, String caption, int width, IntBinaryOperator colours) {
        BufferedImage swatch = new BufferedImage(width, 18, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < width * 18; i++) {
            swatch.setRGB(i % width, i / width, colours.applyAsInt(i % width, i / width));
        }
        entries.put(caption, new Entry(prefix, width, (painter, x, y) -> {
            painter.drawImage(swatch, x, y - 9);
            painter.stroke(new Rectangle2D.Double(x, y - 9, width, 18), Palette.CLOSED, 1);
        }));
    }
}
