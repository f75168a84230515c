package dev.wayout.read.text;

import static dev.wayout.read.input.OpenedInput.REPLACEMENT_CHARACTER;

import dev.wayout.read.map.Legend;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Detects titles and captions around a text map. An ambiguous line is a row, so its symbols are reported. */
final class CaptionDetector {

    private static final int MAX_LENGTH = 300;
    /** Fewer letters could be symbols that are missing from the legend. */
    private static final Pattern THREE_LETTERS = Pattern.compile("\\p{L}{3}|\\p{Lo}{2}");

    private static final Pattern BOOLEANS = Pattern.compile("(?i)(?:(?:true|false) *+)++");

    private CaptionDetector() {}

    /** Whether {@code line} has a word that is not made of map symbols, and few wall or floor symbols. */
    static boolean isProse(String line, Legend legend) {
        // Undecodable characters are most likely letters.
        String text =
                line.strip().replace(REPLACEMENT_CHARACTER.repeat(2), "xy").replace(REPLACEMENT_CHARACTER, "x");
        if (text.length() > MAX_LENGTH
                || legend.has(text)
                || BOOLEANS.matcher(text).matches()) {
            return false;
        }
        boolean hasWord = false;
        int mapSymbolCount = 0;
        for (int i = 0; i < text.length(); i++) {
            String symbol = text.substring(i, i + 1);
            mapSymbolCount += legend.has(symbol) || "#+.".contains(symbol) ? (symbol.isBlank() ? 0 : 1) : 0;
            hasWord |= i > 0 && isWord(text.substring(i - 1, i), symbol, legend);
        }
        return hasWord
                && THREE_LETTERS.matcher(text).find()
                && mapSymbolCount * 2 < text.replace(" ", "").length();
    }

    /** Whether {@code line} is a title underline or a code fence. */
    static boolean isDecoration(String line, Legend legend) {
        String text = line.strip();
        return !text.isEmpty() && !legend.has(text.substring(0, 1)) && text.matches("={3,}|-{3,}|```\\w*");
    }

    /** Returns the smallest indentation of the non-blank {@code lines}. */
    static int findIndent(List<String> lines) {
        int indent = Integer.MAX_VALUE;
        for (String line : lines) {
            int margin = line.length() - line.stripLeading().length();
            indent = margin < line.length() ? Math.min(indent, margin) : indent;
        }
        return indent;
    }

    /** Removes {@code indent} leading characters and all trailing whitespace. */
    static String unindent(String line, int indent) {
        return line.substring(Math.min(indent, line.length())).stripTrailing();
    }

    private static boolean isWord(String first, String second, Legend legend) {
        boolean areLetters = Character.isLetter(first.charAt(0)) && Character.isLetter(second.charAt(0));
        String pair = first + second;
        boolean isSameCase = pair.equals(pair.toUpperCase(Locale.ROOT)) || pair.equals(pair.toLowerCase(Locale.ROOT));
        boolean areMapSymbols = isMapSymbol(first, legend)
                && isMapSymbol(second, legend)
                && (isSameCase || legend.has(first) || legend.has(second));
        return areLetters && !first.equals(second) && !areMapSymbols;
    }

    private static boolean isMapSymbol(String symbol, Legend legend) {
        return legend.has(symbol) || SymbolMapper.DEFAULT_TYPES.containsKey(symbol.toUpperCase(Locale.ROOT));
    }
}
