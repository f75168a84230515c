package dev.wayout.sheet;

import dev.wayout.sheet.canvas.Canvas;
import dev.wayout.sheet.canvas.TextStyle;
import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** A strip of a text column, between which and the next a column may break. Instances are compared by identity. */
final class TextLine {
    /** Text that starts {@code x} from the left of the column. */
    record Span(String text, TextStyle style, double x) {}

    private static final Color RULE = new Color(0xB8BDC4);

    final List<Span> spans;
    /** The lines to repeat before this one at the top of a column. */
    final List<TextLine> header;

    double spaceAbove;
    boolean hasRuleBelow;
    boolean keepsWithNext;

    TextLine(List<Span> spans, List<TextLine> header) {
        this.spans = spans;
        this.header = header;
    }

    double getHeight() {
        return spaceAbove
                + spans.stream()
                        .mapToDouble(span -> span.style.getLineHeight())
                        .max()
                        .orElse(0)
                + (hasRuleBelow ? 1.5 : 0);
    }

    void paint(Canvas canvas, Rectangle2D box) {
        spans.forEach(span -> canvas.drawText(
                span.text, span.style, box.getX() + span.x, box.getY() + spaceAbove + span.style.getAscent()));
        if (hasRuleBelow) {
            canvas.stroke(new Line2D.Double(box.getX(), box.getMaxY(), box.getMaxX(), box.getMaxY()), RULE, 0.3);
        }
    }
}
