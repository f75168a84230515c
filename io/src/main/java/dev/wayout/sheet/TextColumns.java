package dev.wayout.sheet;

import dev.wayout.sheet.canvas.Canvas;
import dev.wayout.sheet.canvas.TextStyle;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The lines that fit in the columns of one page. */
final class TextColumns {
    private static final String CONTINUATION = "Continued on page ";

    private record PlacedLine(TextLine line, Rectangle2D box) {}

    /** The lines that do not fit. */
    final List<TextLine> overflow;

    private final List<PlacedLine> placedLines = new ArrayList<>();
    private final Rectangle2D lastColumn;

    TextColumns(List<TextLine> lines, List<Rectangle2D> columns) {
        lastColumn = columns.getLast();
        int next = 0;
        for (Rectangle2D column : columns) {
            next = fillColumn(lines, next, column);
        }
        overflow = lines.subList(next, lines.size());
    }

    boolean contains(TextLine line) {
        return placedLines.stream().anyMatch(placed -> placed.line.equals(line));
    }

    /** @param nextPageNumber the page on which {@link #overflow} starts */
    void paint(Canvas canvas, int nextPageNumber) {
        placedLines.forEach(placed -> placed.line.paint(canvas, placed.box));
        if (!overflow.isEmpty()) {
            canvas.drawText(
                    CONTINUATION + nextPageNumber,
                    TextStyle.BODY.toBold(),
                    lastColumn.getX(),
                    lastColumn.getMaxY() + 2);
        }
    }

    /** Places lines from index {@code start}, and returns the index of the first that does not fit. */
    private int fillColumn(List<TextLine> lines, int start, Rectangle2D column) {
        if (start == lines.size()) {
            return start;
        }
        List<TextLine> header = lines.get(start).header;
        double top = column.getY() - (header.isEmpty() ? lines.get(start) : header.getFirst()).spaceAbove;
        double bottom = top + header.stream().mapToDouble(TextLine::getHeight).sum();
        int end = start;
        for (int i = start; i < lines.size(); i++) {
            bottom += lines.get(i).getHeight();
            if (bottom > column.getMaxY() - TextStyle.BODY.getLineHeight()) {
                break;
            }
            end = lines.get(i).keepsWithNext && i + 1 < lines.size() ? end : i + 1;
        }
        for (TextLine line : end == start
                ? List.<TextLine>of()
                : Stream.concat(header.stream(), lines.subList(start, end).stream())
                        .toList()) {
            placedLines.add(new PlacedLine(
                    line, new Rectangle2D.Double(column.getX(), top, column.getWidth(), line.getHeight())));
            top += line.getHeight();
        }
        return end;
    }
}
