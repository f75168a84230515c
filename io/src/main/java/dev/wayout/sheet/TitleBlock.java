package dev.wayout.sheet;

import dev.wayout.sheet.canvas.Canvas;
import dev.wayout.sheet.canvas.TextStyle;
import dev.wayout.sheet.canvas.Typesetter;
import dev.wayout.sheet.figure.Symbol;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.Optional;

/** Paints the title block of a page. */
record TitleBlock(Sheet sheet, PageLayout layout, Typesetter typesetter) {
    static final double HEIGHT = 112;

    private static final double ROW_HEIGHT = 24;
    private static final double TITLE_HEIGHT = HEIGHT - 3 * ROW_HEIGHT;
    private static final double INSET = 5;
    private static final TextStyle TITLE = TextStyle.BODY.withSize(10).toBold();
    private static final TextStyle VALUE = TextStyle.BODY.withSize(8);

    /** Returns true if the title block abbreviates the title. */
    boolean abbreviatesTitle() {
        return typesetter
                        .wrapText(sheet.title(), TITLE, layout.getTitleBox().getWidth() - 2 * INSET)
                        .size()
                > 2;
    }

    /** @param floorName empty on a page without a plan */
    void paint(Canvas canvas, Optional<String> floorName, int pageNumber, int pageCount) {
        Rectangle2D box = layout.getTitleBox();
        paintField(
                canvas,
                new Rectangle2D.Double(box.getX(), box.getY(), box.getWidth(), TITLE_HEIGHT),
                "Egress plan",
                sheet.title(),
                TITLE);
        String floor =
                floorName.map(name -> name.isEmpty() ? "Single floor" : name).orElse("Continuation of the text");
        String scale = floorName.map(_ -> layout.scale().format() + " at ").orElse("")
                + layout.paper().name();
        paintField(canvas, getCell(0, 0, 0.66), "Floor", floor, VALUE.toBold());
        paintField(canvas, getCell(0, 0.66, 1), "Date", sheet.date().toString(), VALUE);
        paintField(canvas, getCell(1, 0, 0.66), floorName.isPresent() ? "Scale" : "Sheet size", scale, VALUE);
        paintField(canvas, getCell(1, 0.66, 1), "Sheet", "Page " + pageNumber + " of " + pageCount, VALUE);
        paintVerdict(canvas, getCell(2, 0, 1));
        canvas.stroke(box, TextStyle.INK, 1);
    }

    /** Returns the box in {@code row} between two fractions of the width. */
    private Rectangle2D getCell(int row, double from, double to) {
        Rectangle2D box = layout.getTitleBox();
        return new Rectangle2D.Double(
                box.getX() + from * box.getWidth(),
                box.getY() + TITLE_HEIGHT + row * ROW_HEIGHT,
                (to - from) * box.getWidth(),
                ROW_HEIGHT);
    }

    private void paintField(Canvas canvas, Rectangle2D box, String caption, String value, TextStyle style) {
        canvas.stroke(box, TextStyle.INK, 0.4);
        canvas.drawText(caption, TextStyle.CAPTION, box.getX() + INSET, box.getY() + 8);
        double baseline = box.getY() + 11 + style.getAscent();
        int maxLines = (int) ((box.getHeight() - 11) / style.getLineHeight());
        for (String line : typesetter.abbreviateText(value, style, box.getWidth() - 2 * INSET, maxLines)) {
            canvas.drawText(line, style, box.getX() + INSET, baseline);
            baseline += style.getLineHeight();
        }
    }

    private void paintVerdict(Canvas canvas, Rectangle2D box) {
        Symbol symbol = switch (sheet.status()) {
            case PASSED -> Symbol.EXIT;
            case FAILED -> Symbol.FAILURE;
            case NOT_CHECKED -> Symbol.CLOSED;
        };
        canvas.fill(box, symbol.getColour());
        String subject = sheet.floors().size() > 1 ? "Verdict for all floors: " : "Verdict: ";
        canvas.drawText(
                subject + sheet.status().name().replace('_', ' '),
                TITLE.withColour(Color.WHITE),
                box.getX() + INSET,
                box.getY() + 15.5);
    }
}
