package dev.wayout.read.text;

import dev.wayout.read.input.OpenedInput;
import dev.wayout.read.map.CellType;
import dev.wayout.read.map.Legend;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Extracts the rows of a text map from titles, blank lines, indentation and spacing. */
final class TextMapExtractor {

    private static final Pattern SPACE_SEPARATED = Pattern.compile("(?:. )*+.?");
    private static final Pattern THREE_EQUAL_SYMBOLS = Pattern.compile("(\\S) \\1 \\1");

    private static final int MAX_SIZE_LINE_LENGTH = 30;

    private final Legend legend;
    private final List<String> lines;
    /** The rows of the map are the lines in [first, end). */
    private int first;

    private int end;
    /** Computed lazily, since it takes a pass over the map. */
    private @Nullable Boolean spaceIsCell;

    private TextMapExtractor(List<String> lines, Legend legend) {
        this.legend = legend;
        this.lines = lines;
    }

    static SymbolMatrix extractRows(OpenedInput content, Legend legend) throws IOException {
        List<String> lines = content.readLines().map(Legend::normalize);
        TextMapExtractor map = new TextMapExtractor(lines, legend);
        map.skipTitles();
        map.skipSizeLine();
        SymbolMatrix rows = new SymbolMatrix(content.input);
        if (map.isSpaceSeparated()) {
            for (int i = map.first; i < map.end; i++) {
                List<String> cells = splitWords(lines.get(i));
                // The header of a printed table has no cell above the index.
                if (i == map.first
                        && i + 1 < map.end
                        && splitWords(lines.get(i + 1)).size() == cells.size() + 1
                        && TableHeaders.isIndexSequence(cells)) {
                    cells.add(0, Legend.SPACE);
                }
                rows.add(i + 1L, cells);
            }
            return rows;
        }

        UnaryOperator<String> toCells = selectLineMapper(lines.subList(map.first, map.end), legend);
        for (int i = map.first; i < map.end; i++) {
            rows.add(i + 1L, toCells.apply(lines.get(i)));
        }
        return rows;
    }

    /** Skips a first line with the row and column counts, as programming contests write it. */
    private void skipSizeLine() {
        if (end - first < 2 || lines.get(first).length() > MAX_SIZE_LINE_LENGTH) {
            return;
        }
        List<String> cells = splitWords(lines.get(first + 1));
        int cols = cells.size() == 1 ? countCodePoints(cells.get(0)) : cells.size();
        String size = (end - first - 1) + " " + cols;
        boolean couldBeRow = cells.size() == 2 || countCodePoints(lines.get(first + 1)) == size.length();
        first += !couldBeRow && String.join(" ", splitWords(lines.get(first))).equals(size) ? 1 : 0;
    }

    private void skipTitles() {
        trimLines(this::isNonMapLine);
        if (first == end) {
            // Every line is prose: keep them, so that the error can list their symbols.
            trimLines(String::isBlank);
        }
        while (first < end && first > 0 && couldBeRow(first - 1, first)) {
            first--;
        }
        while (first < end && end < lines.size() && couldBeRow(end, end - 1)) {
            end++;
        }
    }

    /** Sets [first, end) to all lines but the leading and trailing ones that match {@code isSkipped}. */
    private void trimLines(Predicate<String> isSkipped) {
        first = (int) lines.stream().takeWhile(isSkipped).count();
        end = lines.size();
        while (first < end && isSkipped.test(lines.get(end - 1))) {
            end--;
        }
    }

    private boolean isNonMapLine(String line) {
        return line.isBlank() || CaptionDetector.isProse(line, legend) || CaptionDetector.isDecoration(line, legend);
    }

    /** A line adjacent to the map is a row if it has the width and spacing of its neighbour. */
    private boolean couldBeRow(int index, int neighbour) {
        String line = lines.get(index);
        String row = lines.get(neighbour);
        if (line.isBlank()) {
            return line.length() == row.length() && isSpaceACell();
        }
        boolean sameWidth = line.strip().length() == row.strip().length();
        return sameWidth && !line.contains("```") && classifySpacing(line) == classifySpacing(row);
    }

    private boolean isSpaceACell() {
        if (spaceIsCell == null) {
            Set<String> present = new HashSet<>();
            lines.stream()
                    .filter(line -> !isNonMapLine(line))
                    .flatMapToInt(String::codePoints)
                    .distinct()
                    .forEach(symbol -> present.add(Character.toString(symbol)));
            spaceIsCell = SymbolMapper.resolveCellTypes(present, legend).containsKey(Legend.SPACE);
        }
        return spaceIsCell;
    }

    /** 0 for no gaps, 2 for a gap after every symbol, and 1 for anything between. */
    private static int classifySpacing(String line) {
        int words = splitWords(line).size();
        return words == 1 ? 0 : 2 * words - 1 == line.strip().length() ? 2 : 1;
    }

    /** Whether spaces are separators. They are not if they could be floor. */
    private boolean isSpaceSeparated() {
        boolean hasFloor = false;

        Set<String> values = new HashSet<>();
        for (int i = first; i < end && !legend.has(Legend.SPACE); i++) {
            List<String> words = splitWords(lines.get(i));

            for (String word : words) {
                if (countCodePoints(word) > 1 && !legend.has(word) && !values.contains(word)) {
                    if (Legend.canonicalizeNumber(word).isEmpty()) {
                        return false;
                    }
                    if (values.size() < SymbolMatrix.MAX_CODES) {
                        values.add(word);
                    }
                }
                CellType cellType = legend.entries()
                        .getOrDefault(word, SymbolMapper.DEFAULT_TYPES.getOrDefault(word, CellType.FLOOR));
                hasFloor |= cellType.kind() == CellType.Kind.FLOOR;
            }
            if (words.size() == 1) {
                return false;
            }
        }
        return hasFloor;
    }

    /** Returns the function that converts each line of {@code map} to one character per cell. */
    private static UnaryOperator<String> selectLineMapper(List<String> map, Legend legend) {
        int indent = CaptionDetector.findIndent(map);
        UnaryOperator<String> unindent = line -> CaptionDetector.unindent(line, indent);
        // Spaces separate cells, some of them blank. Otherwise every second column would be open.
        if (map.size() >= 3
                && map.stream().map(unindent).allMatch(SPACE_SEPARATED.asMatchPredicate())
                && map.stream().anyMatch(THREE_EQUAL_SYMBOLS.asPredicate())) {
            return line -> unindent.apply(line).replaceAll("(.) ", "$1");
        }
        if (!legend.has(Legend.SPACE)) {
            return unindent;
        }
        boolean hasUniformWidth = map.stream().allMatch(line -> countCodePoints(line) == countCodePoints(map.get(0)));
        return hasUniformWidth ? line -> line : String::stripTrailing;
    }

    private static int countCodePoints(String line) {
        return line.codePointCount(0, line.length());
    }

    private static List<String> splitWords(String line) {
        List<String> words = new ArrayList<>();
        for (StringTokenizer tokens = new StringTokenizer(line); tokens.hasMoreTokens(); ) {
            words.add(tokens.nextToken());
        }
        return words;
    }
}
