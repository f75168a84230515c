package dev.wayout.sheet.canvas;

import dev.wayout.read.input.BundledFont;
import java.text.Bidi;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Measures and wraps text in the bundled fonts. Not thread-safe. */
public final class Typesetter {
    /** Stands for a character that cannot be printed. */
    public static final char PLACEHOLDER = '□';

    private static final String ELLIPSIS = "…";

    private final BundledFont regular = new BundledFont(false);
    private final BundledFont bold = new BundledFont(true);

    BundledFont getFont(boolean isBold) {
        return isBold ? bold : regular;
    }

    public double measureWidth(String text, TextStyle style) {
        return getFont(style.isBold()).measureWidth(toPrintable(text), style.size());
    }

    /** Returns false if {@code text} would be printed with a {@link #PLACEHOLDER}. */
    public boolean isPrintable(String text) {
        return text.codePoints().allMatch(this::isPrintable);
    }

    /** Breaks {@code text} into at least one line of at most {@code width}: at spaces, or within a longer word. */
    public List<String> wrapText(String text, TextStyle style, double width) {
        List<String> lines = new ArrayList<>();
        String rest = text.strip();
        do {
            int end = findFittingLength(rest, style, width);
            int space = end < rest.length() ? rest.lastIndexOf(' ', end) : -1;
            end = space > 0 ? space : end;
            lines.add(rest.substring(0, end));
            rest = rest.substring(end).stripLeading();
        } while (!rest.isEmpty());
        return lines;
    }

    /** As {@link #wrapText}, but ends in an ellipsis if more than {@code maxLines} are needed. */
    public List<String> abbreviateText(String text, TextStyle style, double width, int maxLines) {
        List<String> lines = wrapText(text, style, width);
        if (lines.size() <= maxLines) {
            return lines;
        }
        String last = lines.get(maxLines - 1) + " " + lines.get(maxLines);
        int end = findFittingLength(last, style, width - measureWidth(ELLIPSIS, style));
        return Stream.concat(lines.stream().limit(maxLines - 1L), Stream.of(last.substring(0, end) + ELLIPSIS))
                .toList();
    }

    /** Returns the characters to draw from left to right. */
    String toPrintable(String text) {
        StringBuilder printable = new StringBuilder();
        text.replace('\t', ' ')
                .codePoints()
                .forEach(codePoint -> printable.appendCodePoint(isPrintable(codePoint) ? codePoint : PLACEHOLDER));
        return reorderVisually(printable.toString());
    }

    /** The fonts have Arabic letters, but these are illegible without contextual shaping. */
    private boolean isPrintable(int codePoint) {
        return codePoint == '\t'
                || (regular.hasGlyph(codePoint)
                        && bold.hasGlyph(codePoint)
                        && Character.UnicodeScript.of(codePoint) != Character.UnicodeScript.ARABIC);
    }

    /** Returns the length of the longest prefix that fits in {@code width}; at least one character of a non-empty text. */
    private int findFittingLength(String text, TextStyle style, double width) {
        BreakIterator characters = BreakIterator.getCharacterInstance(Locale.ROOT);
        characters.setText(text);
        int length = 0;
        double used = 0;
        for (int end = characters.next(); end != BreakIterator.DONE; end = characters.next()) {
            used += measureWidth(text.substring(length, end), style);
            if (used > width + 1e-6 && length > 0) {
                break;
            }
            length = end;
        }
        return length;
    }

    private static String reorderVisually(String text) {
        if (!Bidi.requiresBidi(text.toCharArray(), 0, text.length())) {
            return text;
        }
        Bidi bidi = new Bidi(text, Bidi.DIRECTION_LEFT_TO_RIGHT);
        String[] runs = new String[bidi.getRunCount()];
        byte[] levels = new byte[runs.length];
        for (int i = 0; i < runs.length; i++) {
            levels[i] = (byte) bidi.getRunLevel(i);
            StringBuilder run = new StringBuilder(text.substring(bidi.getRunStart(i), bidi.getRunLimit(i)));
            runs[i] = (levels[i] % 2 == 1 ? run.reverse() : run).toString();
        }
        Bidi.reorderVisually(levels, 0, runs, 0, runs.length);
        return String.join("", runs);
    }
}
