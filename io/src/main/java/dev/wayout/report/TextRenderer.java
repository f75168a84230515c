package dev.wayout.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayout.draw.TextPicture;
import dev.wayout.egress.result.Result;
import dev.wayout.egress.result.RouteResult;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.read.Plan;
import dev.wayout.report.format.ResultFormatter;
import dev.wayout.report.format.TextDocument;
import dev.wayout.report.format.TextDocument.Paragraph;
import dev.wayout.report.format.TextDocument.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Renders a result as UTF-8 text for a terminal. With {@code colour}, the map of a route has ANSI colours. */
public record TextRenderer(boolean colour) implements Renderer {
    private static final int SCREEN_COLS = 80;
    private static final int SCREEN_ROWS = 50;
    private static final int PROSE_WIDTH = 100;

    @Override
    public void render(Plan plan, Result result, OutputStream out) throws IOException {
        out.write((String.join("\n", renderLines(plan, result)) + "\n").getBytes(UTF_8));
    }

    List<String> renderLines(Plan plan, Result result) {
        List<String> lines = layOutDocument(ResultFormatter.format(plan, result));
        if (result instanceof RouteResult route && fitsScreen(plan.router().grid())) {
            lines.add("");
            lines.addAll(TextPicture.route(route.journey(), colour));
        }
        return List.copyOf(lines);
    }

    static List<String> layOutDocument(TextDocument document) {
        List<String> lines = new ArrayList<>();
        for (TextDocument.Block block : document.blocks) {
            switch (block) {
                case Paragraph paragraph -> lines.addAll(layOutParagraph(paragraph));
                case Table<?> table -> lines.addAll(layOutTable(table));
            }
        }
        return lines;
    }

    private static boolean fitsScreen(Grid grid) {
        List<Floor> floors = grid.floorsOrWhole();
        return (grid.hasFences() ? 4 * grid.cols() + 1 : grid.cols()) <= SCREEN_COLS
                && floors.stream().mapToInt(Floor::rows).sum() <= SCREEN_ROWS * Math.min(floors.size(), 2);
    }

    private static List<String> layOutParagraph(Paragraph paragraph) {
        return switch (paragraph.style()) {
            case LINE -> List.of(paragraph.toPlainText());
            case SECTION -> List.of("", paragraph.toPlainText());
            case ITEM -> List.of("  " + paragraph.toPlainText());
            case PROSE -> wrapText(paragraph.text(), PROSE_WIDTH);
            case REASON -> wrapText(TextDocument.preventBreaks("- ") + paragraph.text(), PROSE_WIDTH);
            case DIRECTIONS -> wrapText(paragraph.text(), SCREEN_COLS);
        };
    }

    /** Wraps greedily at spaces, with a hanging indent. */
    private static List<String> wrapText(String text, int width) {
        List<String> lines = new ArrayList<>();
        for (String word : text.split(" ", -1)) {
            if (lines.isEmpty() || lines.getLast().length() + word.length() >= width) {
                lines.add(lines.isEmpty() ? word : "  " + word);
            } else {
                lines.add(lines.removeLast() + " " + word);
            }
        }
        lines.replaceAll(TextDocument::allowBreaks);
        return lines;
    }

    /** Aligns the first column left and the others right, after a blank line. */
    private static List<String> layOutTable(Table<?> table) {
        List<List<String>> rows = new ArrayList<>(table.rows());
        rows.addFirst(table.headings());
        int[] widths = new int[table.headings().size()];
        rows.forEach(row -> Arrays.setAll(
                widths, column -> Math.max(widths[column], row.get(column).length())));
        List<String> lines = new ArrayList<>(List.of(""));
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                String padding = " ".repeat(widths[column] - row.get(column).length());
                line.append(column == 0 ? row.get(0) + padding : "  " + padding + row.get(column));
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }
}
