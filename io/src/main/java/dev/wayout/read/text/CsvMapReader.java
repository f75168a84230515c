package dev.wayout.read.text;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.wayout.read.input.NumberedLines;
import dev.wayout.read.input.OpenedInput;
import dev.wayout.read.map.Legend;
import dev.wayout.read.map.MapReader;
import dev.wayout.read.map.ParsedMap;
import dev.wayout.read.map.ReadOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a map from CSV with commas, semicolons or tabs as separators. */
public final class CsvMapReader implements MapReader {

    private static final int MAX_COLUMNS = 1 << 24;

    private static final Pattern DECIMAL_COMMA = Pattern.compile("\\d,\\d+[;\\t]|[;\\t]\\d+,\\d");

    /** Accepts text in which most lines have a separator that is not in the legend. Outer tabs do not count. */
    @Override
    public boolean supportsInput(OpenedInput content, Legend legend) {
        String separator = detectSeparator(content.headText(), legend);
        Predicate<String> isSeparated = line ->
                line.strip().contains(separator) || (line.contains(separator) && isOneCell(line.strip(), legend));
        return Set.of("csv", "tsv").contains(content.input.extension())
                || (!legend.has(separator) && holdsForMostLines(content.headText(), isSeparated));
    }

    private static boolean isOneCell(String text, Legend legend) {
        return text.codePointCount(0, text.length()) == 1 || legend.has(text);
    }

    @Override
    public ParsedMap read(OpenedInput content, ReadOptions options) throws IOException {
        Legend legend = options.legend();
        CsvReader<CsvRecord> csv = CsvReader.builder()
                .fieldSeparator(detectSeparator(content.headText(), legend))
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowUnclosedQuote(false)
                .trimWhitespacesAroundQuotes(true)
                .build(CsvRecordHandler.of(handler -> handler.maxFields(MAX_COLUMNS)), content.text());
        SymbolMatrix rows = new SymbolMatrix(content.input);
        try {
            for (CsvRecord row : csv) {
                String first = row.getField(0);
                if (row.getFieldCount() > 1 || !(first.isBlank() || CaptionDetector.isDecoration(first, legend))) {
                    rows.add(row.getStartingLineNumber(), row.getFields());
                }
            }
        } catch (CsvParseException e) {
            throw content.input.error("not valid CSV: "
                    + Objects.requireNonNullElse(e.getCause(), e).getMessage());
        }
        boolean emptyIsCell = SymbolMapper.resolveCellTypes(rows.findSymbols().keySet(), legend)
                .containsKey(Legend.SPACE);
        NumberedLines all = rows.encodedRows;
        int top = countLeadingTitleRows(all, rows.symbols, legend, emptyIsCell);
        int captionCount =
                countLeadingTitleRows(all.subList(top, all.size()).reversed(), rows.symbols, legend, emptyIsCell);
        rows.encodedRows = all.map(top, all.size() - captionCount, row -> row);
        List<String> warnings = TableHeaders.removeHeaders(rows, legend);
        if (!emptyIsCell) {
            // If an empty cell has no type, the map is cropped to the non-empty cells.
            int indent = CaptionDetector.findIndent(rows.encodedRows);
            rows.encodedRows = rows.encodedRows.map(row -> CaptionDetector.unindent(row, indent));
        }
        return SymbolMapper.read(rows, legend).withWarnings(warnings);
    }

    /**
     * Counts the leading titles and empty rows. If {@code emptyIsCell}, a single word could be a marker on open floor,
     * and is a title only if its row is short or it is in the first column before a mostly filled row.
     */
    private static int countLeadingTitleRows(
            List<String> rows, List<String> symbols, Legend legend, boolean emptyIsCell) {
        List<String> titles = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            String row = rows.get(i);
            String filled = row.replace(" ", "");
            if (filled.length() == 1 && CaptionDetector.isProse(symbols.get(filled.charAt(0)), legend)) {
                titles.add(row);
            } else if (!filled.isEmpty()) {
                boolean solid = 2 * filled.length() > row.length();
                boolean outside = titles.stream()
                        .allMatch(title -> title.length() < row.length() || (solid && title.charAt(0) != ' '));
                return !emptyIsCell || (outside && !titles.isEmpty()) ? i : 0;
            }
        }
        return 0;
    }

    /** With decimal commas, prefers a semicolon or tab that most lines have; otherwise the most frequent. */
    private static String detectSeparator(String headText, Legend legend) {
        boolean hasDecimalComma = DECIMAL_COMMA.matcher(headText).find();
        String unquoted = headText.replaceAll("\"[^\"\\n]*+\"", "x");
        return Stream.of(";", "\t")
                .filter(separator -> hasDecimalComma && !legend.has(separator))
                .filter(separator ->
                        holdsForMostLines(unquoted, line -> line.strip().contains(separator)))
                .findFirst()
                .orElseGet(() -> Collections.min(
                        List.of(",", ";", "\t"),
                        Comparator.comparingInt(
                                separator -> headText.replace(separator, "").length())));
    }

    private static boolean holdsForMostLines(String text, Predicate<String> condition) {
        List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
        return 2 * lines.stream().filter(condition).count() > lines.size();
    }
}
