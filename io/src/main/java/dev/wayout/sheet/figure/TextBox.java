package dev.wayout.sheet.figure;

import dev.wayout.draw.TextFormats;
import dev.wayout.sheet.canvas.Canvas;
import dev.wayout.sheet.canvas.TextStyle;
import dev.wayout.sheet.canvas.Typesetter;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * The centred lines of a label.
 *
 * @param isVertical whether it reads from the bottom upwards
 */
record TextBox(List<Line> lines, boolean isVertical) {
    private static final double PADDING = 1.6;
    private static final int MAX_LINES_PER_TEXT = 3;

    record Line(String text, TextStyle style, double width) {}

    /** Sets {@code name} in bold above {@code details}, each wrapped to {@code maxWidth}. */
    static TextBox layOut(String name, List<String> details, TextStyle style, double maxWidth, Typesetter typesetter) {
        List<Line> lines = new ArrayList<>();
        BiConsumer<String, TextStyle> addText = (text, font) -> typesetter
                .abbreviateText(TextFormats.escapeControlCharacters(text), font, maxWidth, MAX_LINES_PER_TEXT)
                .forEach(line -> lines.add(new Line(line, font, typesetter.measureWidth(line, font))));
        addText.accept(name, style.toBold());
        details.forEach(detail -> addText.accept(detail, style));
        return new TextBox(lines, false);
    }

    TextBox toVertical() {
        return new TextBox(lines, true);
    }

    double getWidth() {
        return 2 * PADDING + (isVertical ? sumLineHeights() : findLongestLine());
    }

    double getHeight() {
        return 2 * PADDING + (isVertical ? findLongestLine() : sumLineHeights());
    }

    void paint(Canvas canvas, Rectangle2D box) {
        double top = -sumLineHeights() / 2;
        for (Line line : lines) {
            AffineTransform transform = AffineTransform.getTranslateInstance(box.getCenterX(), box.getCenterY());
            transform.quadrantRotate(isVertical ? -1 : 0);
            transform.translate(-line.width / 2, top + line.style.getAscent());
            canvas.drawText(line.text, line.style, transform);
            top += line.style.getLineHeight();
        }
    }

    private double findLongestLine() {
        return lines.stream().mapToDouble(Line::width).max().orElse(0);
    }

    private double sumLineHeights() {
        return lines.stream().mapToDouble(line -> line.style.getLineHeight()).sum();
    }
}
