package dev.wayout.sheet;

import dev.wayout.sheet.TextLine.Span;
import dev.wayout.sheet.canvas.TextStyle;
import dev.wayout.sheet.canvas.Typesetter;
import dev.wayout.sheet.figure.Symbol;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Breaks headings, paragraphs and tables into the lines of a column of {@code width}. */
record BlockSetter(Typesetter typesetter, double width) {
    private static final TextStyle HEADING = TextStyle.BODY.withSize(8.5).toBold();
    private static final TextStyle CELL = TextStyle.BODY.withSize(6.5);
    private static final double CELL_GAP = 6;
    private static final double NUMBER_WIDTH = 18;
    /** A longer paragraph or row may be split between columns. */
    private static final int MAX_UNSPLIT_LINES = 5;

    List<TextLine> setBlocks(List<Sheet.Block> blocks) {
        return blocks.stream()
                .flatMap(block -> (switch (block) {
                            case Sheet.Heading heading -> setHeading(heading.text());
                            case Sheet.Paragraph paragraph -> setParagraph(paragraph);
                            case Sheet.Table table -> setTable(table);
                        })
                        .stream())
                .toList();
    }

    private List<TextLine> setHeading(String text) {
        List<TextLine> lines = setRow(List.of(text), List.of(HEADING), new double[] {width}, List.of());
        lines.getFirst().spaceAbove = 8;
        lines.getLast().keepsWithNext = true;
        return lines;
    }

    private List<TextLine> setParagraph(Sheet.Paragraph paragraph) {
        double indent = paragraph.number().isEmpty() ? 0 : NUMBER_WIDTH + CELL_GAP;
        return setRow(
                List.of(paragraph.number(), paragraph.text()),
                List.of(highlight(TextStyle.BODY.toBold(), paragraph.isFailure()), TextStyle.BODY),
                new double[] {indent - CELL_GAP, width - indent},
                List.of());
    }

    private List<TextLine> setTable(Sheet.Table table) {
        double[] widths = computeColumnWidths(table);
        List<TextLine> headings =
                setRow(table.headings(), Collections.nCopies(widths.length, CELL.toBold()), widths, List.of());
        headings.getLast().hasRuleBelow = true;
        headings.getLast().keepsWithNext = true;
        List<TextLine> lines = new ArrayList<>(setHeading(table.title()));
        lines.addAll(headings);
        String shortTitle = typesetter
                .abbreviateText(table.title(), HEADING, 0.7 * width, 1)
                .getFirst();
        List<TextLine> header = Stream.concat(setHeading(shortTitle + " (continued)").stream(), headings.stream())
                .toList();
        for (Sheet.Row row : table.rows()) {
            lines.addAll(setRow(
                    row.cells(), Collections.nCopies(widths.length, highlight(CELL, row.isFailure())), widths, header));
            lines.getLast().hasRuleBelow = true;
        }
        return lines;
    }

    /** Gives each column its natural width up to a common cap, which is the highest that fits. */
    private double[] computeColumnWidths(Sheet.Table table) {
        int count = table.headings().size();
        double[] natural = IntStream.range(0, count)
                .mapToDouble(column -> table.rows().stream()
                        .mapToDouble(row ->
                                typesetter.measureWidth(row.cells().get(column), highlight(CELL, row.isFailure())))
                        .reduce(typesetter.measureWidth(table.headings().get(column), CELL.toBold()), Math::max))
                .toArray();
        double remaining = width - (count - 1) * CELL_GAP;
        double[] sorted = DoubleStream.of(natural).sorted().toArray();
        int uncapped = 0;
        while (uncapped < count && sorted[uncapped] <= remaining / (count - uncapped)) {
            remaining -= sorted[uncapped++];
        }
        double share = remaining / (uncapped == count ? count : count - uncapped);
        boolean fits = uncapped == count;
        return DoubleStream.of(natural)
                .map(column -> fits ? column + share : Math.min(column, share))
                .toArray();
    }

    /** Returns at least one line. */
    private List<TextLine> setRow(List<String> cells, List<TextStyle> styles, double[] widths, List<TextLine> header) {
        List<TextLine> lines = new ArrayList<>();
        double x = 0;
        for (int column = 0; column < widths.length; column++) {
            List<String> texts = typesetter.wrapText(cells.get(column), styles.get(column), widths[column]);
            for (int i = 0; i < texts.size(); i++) {
                if (i == lines.size()) {
                    lines.add(new TextLine(new ArrayList<>(), header));
                }
                lines.get(i).spans.add(new Span(texts.get(i), styles.get(column), x));
            }
            x += widths[column] + CELL_GAP;
        }
        lines.getFirst().spaceAbove = 2;
        lines.subList(0, lines.size() - 1).forEach(line -> line.keepsWithNext = lines.size() <= MAX_UNSPLIT_LINES);
        return lines;
    }

    private static TextStyle highlight(TextStyle style, boolean isFailure) {
        return isFailure ? style.withColour(Symbol.FAILURE.getColour()) : style;
    }
}
