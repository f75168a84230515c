package dev.wayout.read.hazard;

import static dev.wayout.read.input.InvalidInputException.quote;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import dev.wayout.read.input.NamedInput;
import dev.wayout.read.input.NumberedLines;
import dev.wayout.read.input.OpenedInput;
import dev.wayout.read.map.Legend;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a table of times from CSV, or from what NumPy's {@code savetxt} writes. A blank cell means never, so blank margins
 * are ambiguous; they are removed only where that cannot shift the table.
 */
final class TextTableReader {
    private static final int SAMPLE_LINE_COUNT = 100;
    private static final Pattern SEPARATOR_HINT = Pattern.compile("(?i)\"?sep=([^\"])\"?[,;\\s]*");
    private static final Pattern COMMENT = Pattern.compile("#(?: .*)?|```\\w*");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("-?\\d+,\\d+");
    private static final Pattern THOUSANDS_POINT = Pattern.compile("-?[1-9]\\d{0,2}\\.\\d{3}");
    private static final Pattern NUMERIC_LINE = Pattern.compile("(?i)[-+.,;\"\\s\\dinfae]*+");

    /** What spreadsheets and programs write in place of a number. Such a cell never starts a title. */
    private static final Pattern MISSING_VALUE = Pattern.compile(
            "#[^\\p{Ll}]*|[-+<>~.]?\\d.*|\\P{L}*|(?i:#?n[./]?[adv]\\.?|<na>|nil|null|none|never|missing|unknown|true|false|err(?:or|:\\d+))");

    /** @param times those up to the last cell that is not blank */
    @SuppressWarnings("ArrayRecordComponent") // Rows are never compared.
    private record Row(long line, int cellCount, int leadingBlankCount, double[] times) {
        boolean isBlank() {
            return times.length == 0;
        }
    }

    /** A half-open range of rows or columns. */
    private record Range(int start, int end) {
        int length() {
            return end - start;
        }
    }

    private final NamedInput input;
    private final Optional<HazardMatrix.Shape> shape;
    private final List<Row> rows = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private boolean hasTitle;
    private boolean hasDecimalComma;

    /** The first number whose point could separate thousands. */
    private @Nullable String ambiguousNumber;

    /** @param shape the shape that the table must have; empty if it has a cell size or origin of its own */
    TextTableReader(OpenedInput content, Optional<HazardMatrix.Shape> shape) throws IOException {
        this.input = content.input;
        this.shape = shape;
        NumberedLines lines = content.readLines();
        Matcher hint = SEPARATOR_HINT.matcher(lines.isEmpty() ? "" : lines.getFirst());
        boolean hasHint = hint.matches();
        String separator = hasHint ? hint.group(1) : detectSeparator(lines);
        boolean isInHeader = true;
        boolean hasIndex = false;
        long timeCount = 0;
        for (int i = hasHint ? 1 : 0; i < lines.size(); i++) {
            String text = lines.get(i);
            if (COMMENT.matcher(text).matches() || (text.isBlank() && !text.contains("\t"))) {
                continue;
            }
            long line = i + 1L;
            List<String> cells = splitCells(line, text, separator);
            if (isInHeader && isTitle(cells, separator)) {
                warnings.add(
                        input.formatLocation(line) + ": " + quote(cells.getFirst()) + " is a title, and is skipped");
                hasTitle = true;
                rows.clear();
                continue;
            }
            if (isInHeader && !cells.stream().allMatch(String::isEmpty)) {
                isInHeader = false;
                // pandas writes a blank corner, the numbers of the columns, and the number of each row before it.
                hasIndex = cells.size() > 2
                        && cells.getFirst().isEmpty()
                        && isIndexSequence(cells.subList(1, cells.size()));
                if (hasIndex) {
                    warnings.add(input.name()
                            + ": the first row and column are index sequences, so they are skipped as headers");
                    hasTitle = false;
                    rows.clear();
                    continue;
                }
                if (cells.size() > 2 && isIndexSequence(cells)) {
                    warnings.add(input.name() + ": the first row is an index sequence from 0, but is read as times");
                }
            }
            requireOneDecimalMark(cells);
            timeCount += cells.size();
            if (timeCount > HazardMatrix.MAX_CELLS) {
                throw input.error(line, "too large; the limit is " + HazardMatrix.MAX_CELLS + " times");
            }
            rows.add(parseRow(line, cells.subList(hasIndex ? 1 : 0, cells.size())));
        }
    }

    private void requireOneDecimalMark(List<String> cells) {
        for (String cell : cells) {
            hasDecimalComma |= DECIMAL_COMMA.matcher(cell).matches();
            if (ambiguousNumber == null && THOUSANDS_POINT.matcher(cell).matches()) {
                ambiguousNumber = cell;
            }
        }
        if (hasDecimalComma && ambiguousNumber != null) {
            throw input.error(quote(ambiguousNumber)
                    + " is ambiguous among decimal commas; save the times without thousands separators");
        }
    }

    HazardMatrix buildTable() {
        if (rows.isEmpty()) {
            throw input.error("there are no times in it");
        }
        Row narrowest = Collections.min(rows, Comparator.comparingInt(Row::cellCount));
        Row widest = Collections.max(rows, Comparator.comparingInt(row -> row.times.length));
        if (widest.times.length > narrowest.cellCount) {
            throw input.error(
                    narrowest.line,
                    "this row has " + narrowest.cellCount + " times, but line " + widest.line + " has "
                            + widest.times.length);
        }
        int[] filled = IntStream.range(0, rows.size())
                .filter(index -> !rows.get(index).isBlank())
                .toArray();
        Range filledRows = filled.length == 0 ? new Range(0, 0) : new Range(filled[0], filled[filled.length - 1] + 1);
        int firstCol = Arrays.stream(filled)
                .map(index -> rows.get(index).leadingBlankCount)
                .min()
                .orElse(0);
        Range filledCols = new Range(firstCol, widest.times.length);
        if (shape.isPresent()) {
            return cropTable(
                    trimMargins(filledRows, rows.size(), shape.get().rows()),
                    trimMargins(filledCols, narrowest.cellCount, shape.get().cols()));
        }
        boolean endsBlank = rows.getLast().isBlank();
        if (endsBlank || (hasTitle && rows.getFirst().isBlank())) {
            throw input.error(
                    (endsBlank ? rows.getLast() : rows.getFirst()).line,
                    "this blank row may be a margin or a row of the table; remove it, or write inf for never");
        }
        // Trailing separators must not extend the area that the table covers.
        return cropTable(new Range(0, rows.size()), new Range(0, filledCols.end));
    }

    /** The {@code expected} indices that contain {@code filled} if they are unique, or else all {@code count}. */
    private static Range trimMargins(Range filled, int count, int expected) {
        int earliestStart = Math.max(0, filled.end - expected);
        int latestStart = Math.min(filled.start, count - expected);
        return earliestStart == latestStart ? new Range(earliestStart, earliestStart + expected) : new Range(0, count);
    }

    private HazardMatrix cropTable(Range rowRange, Range colRange) {
        if (colRange.length() == 0) {
            throw input.error("there are no times in it");
        }
        double[] times = new double[rowRange.length() * colRange.length()];
        Arrays.setAll(times, index -> {
            double[] row = rows.get(rowRange.start + index / colRange.length()).times;
            int col = colRange.start + index % colRange.length();
            return col < row.length ? row[col] : Double.POSITIVE_INFINITY;
        });
        return new HazardMatrix(rowRange.length(), colRange.length(), times, List.copyOf(warnings));
    }

    /** Prefers numeric lines, since a title may have any punctuation. An empty result means whitespace. */
    private static String detectSeparator(NumberedLines lines) {
        List<String> sample = lines.stream()
                .limit(SAMPLE_LINE_COUNT)
                .filter(line -> !COMMENT.matcher(line).matches())
                .toList();
        List<String> numeric = sample.stream()
                .filter(line -> !line.isBlank() && NUMERIC_LINE.matcher(line).matches())
                .toList();
        String text = String.join("\n", numeric.isEmpty() ? sample : numeric);
        return Stream.of(";", "\t", ",").filter(text::contains).findFirst().orElse("");
    }

    private List<String> splitCells(long line, String text, String separator) {
        if (separator.isEmpty()) {
            return List.of(text.strip().split("\\s+", -1));
        }
        try {
            return CsvReader.builder().fieldSeparator(separator).ofSingleCsvRecord(text).getFields().stream()
                    .map(cell -> Legend.normalize(cell).strip())
                    .toList();
        } catch (CsvParseException | IllegalArgumentException _) {
            throw input.error(line, "not valid CSV");
        }
    }

    /**
     * A title starts with text and has no time. A single word in a multi-cell row is one only if {@code shape} is set.
     */
    private boolean isTitle(List<String> cells, String separator) {
        List<String> filled = cells.stream().filter(cell -> !cell.isEmpty()).toList();
        String first = cells.getFirst();
        return !MISSING_VALUE.matcher(first).matches()
                && filled.stream().allMatch(cell -> parseTime(cell).isEmpty())
                && (separator.isEmpty()
                        || first.contains(" ")
                        || cells.size() == 1
                        || (filled.size() == 1 && shape.isPresent()));
    }

    private static boolean isIndexSequence(List<String> cells) {
        return IntStream.range(0, cells.size()).allMatch(i -> cells.get(i).equals(Integer.toString(i)));
    }

    private Row parseRow(long line, List<String> cells) {
        int end = cells.size();
        while (end > 0 && cells.get(end - 1).isEmpty()) {
            end--;
        }
        double[] times = new double[end];
        Arrays.setAll(
                times,
                col -> parseTime(cells.get(col))
                        .orElseThrow(() -> input.error(
                                line,
                                quote(cells.get(col))
                                        + " is not a time; write a number, or nothing or inf for never")));
        int leadingBlankCount = (int) cells.stream().takeWhile(String::isEmpty).count();
        return new Row(line, cells.size(), leadingBlankCount, times);
    }

    private static Optional<Double> parseTime(String cell) {
        String word = cell.toLowerCase(Locale.ROOT);
        return switch (word) {
            case "", "inf", "+inf", "infinity" -> Optional.of(Double.POSITIVE_INFINITY);
            case "-inf", "-infinity" -> Optional.of(Double.NEGATIVE_INFINITY);
            case "nan" -> Optional.of(Double.NaN);
            case "true", "false" -> Optional.empty();
            default -> Legend.canonicalizeNumber(word).map(Double::parseDouble);
        };
    }
}
