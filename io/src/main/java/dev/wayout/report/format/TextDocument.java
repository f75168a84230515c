package dev.wayout.report.format;

import dev.wayout.draw.TextFormats;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Paragraphs and tables, which the text and HTML renderers lay out. Control characters in them are escaped. */
public final class TextDocument {
    /** Marks a space at which no line may break. It is a Unicode noncharacter, since names may contain U+00A0. */
    private static final char NO_BREAK_SPACE = '\uFDD0';

    public sealed interface Block {}

    /** The role of a paragraph. Its name in lower case is the CSS class. */
    public enum Style {
        /** A statement that is never wrapped. */
        LINE,
        /** A line that starts a section. */
        SECTION,
        /** An item that belongs to the preceding paragraph. */
        ITEM,
        PROSE,
        /** A finding that fails the check. */
        REASON,
        DIRECTIONS
    }

    public record Paragraph(Style style, String text) implements Block {
        public String toPlainText() {
            return allowBreaks(text);
        }

        public String getCssClass() {
            return style.name().toLowerCase(Locale.ROOT);
        }
    }

    /** One row for each of {@code items}. {@code title} may be empty. */
    public record Table<T>(String title, List<T> items, List<String> headings, List<List<String>> rows)
            implements Block {
        public Table<T> addColumn(String heading, Function<T, String> format) {
            headings.add(heading);
            for (int row = 0; row < rows.size(); row++) {
                rows.get(row).add(TextFormats.escapeControlCharacters(format.apply(items.get(row))));
            }
            return this;
        }

        public Table<T> addColumnIf(boolean condition, String heading, Function<T, String> format) {
            return condition ? addColumn(heading, format) : this;
        }
    }

    public final List<Block> blocks = new ArrayList<>();

    /** Returns {@code text} marked so that a {@link Paragraph} is not wrapped within it. */
    public static String preventBreaks(String text) {
        return text.replace(' ', NO_BREAK_SPACE);
    }

    /** Reverses {@link #preventBreaks}. */
    public static String allowBreaks(String text) {
        return text.replace(NO_BREAK_SPACE, ' ');
    }

    public void addLine(String text) {
        addParagraph(Style.LINE, text);
    }

    public void addParagraph(Style style, String text) {
        blocks.add(new Paragraph(style, TextFormats.escapeControlCharacters(text)));
    }

    /** Returns a table to which the caller adds the columns. It is omitted if {@code items} is empty. */
    public <T> Table<T> addTable(String title, List<T> items) {
        Table<T> table = new Table<>(title, items, new ArrayList<>(), new ArrayList<>());
        items.forEach(_ -> table.rows.add(new ArrayList<>()));
        if (!items.isEmpty()) {
            blocks.add(table);
        }
        return table;
    }
}
