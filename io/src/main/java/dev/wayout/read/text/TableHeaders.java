package dev.wayout.read.text;

import dev.wayout.read.map.CellType;
import dev.wayout.read.map.Legend;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Removes the column header and the row index that pandas and R add to a table. */
final class TableHeaders {
    private static final Pattern LABEL = Pattern.compile("([\\p{L}_ ]*+)(\\d{1,9})");

    private TableHeaders() {}

    /** Removes the header, the index or both, and returns a warning if it did. */
    static List<String> removeHeaders(SymbolMatrix rows, Legend legend) {
        if (rows.encodedRows.size() < 2 || hasHeaderAndIndex(rows, legend)) {
            return removeHeaderAndIndex(rows, legend);
        }
        List<String> firstRow = rows.cells(0);
        boolean header = areLabels(firstRow, 3, legend);
        boolean index = firstRow.size() > 1 && areLabels(firstColumn(rows, header ? 1 : 0), 4, legend);
        return header || index ? removeLabels(rows, header, index) : List.of();
    }

    /** Removes them only if both are present with no map symbol in their corner, as in a printed table. */
    static List<String> removeHeaderAndIndex(SymbolMatrix rows, Legend legend) {
        return hasHeaderAndIndex(rows, legend) ? removeLabels(rows, true, true) : List.of();
    }

    private static boolean hasHeaderAndIndex(SymbolMatrix rows, Legend legend) {
        List<String> firstRow = rows.encodedRows.size() > 2 ? rows.cells(0) : List.of();
        return firstRow.size() > 2
                && (firstRow.get(0).equals(Legend.SPACE) || !isKnown(firstRow.get(0), legend))
                && isIndexSequence(firstRow.subList(1, firstRow.size()))
                && isIndexSequence(firstColumn(rows, 1));
    }

    private static List<String> removeLabels(SymbolMatrix rows, boolean header, boolean index) {

        String location = rows.input.formatLocation(rows.encodedRows.lineNumber(0));
        rows.encodedRows =
                rows.encodedRows.map(header ? 1 : 0, rows.encodedRows.size(), row -> index ? row.substring(1) : row);
        String removed = header && index ? "row and column" : header ? "row" : "column";
        return List.of(location + ": the first " + removed + " is an index sequence, so it is skipped as a header;"
                + " if it is map data, add a header before it");
    }

    /** An index sequence is map data if it contains a marker, or if it is short and its last symbol is known. */
    private static boolean areLabels(List<String> labels, int minCertainLength, Legend legend) {
        return labels.size() >= minCertainLength - 1
                && isIndexSequence(labels)
                && ((labels.size() >= minCertainLength
                                && labels.get(0).equals("0")
                                && labels.stream().noneMatch(label -> isMarker(label, legend)))
                        || (!isKnown(labels.get(labels.size() - 1), legend) && labels.size() > 1));
    }

    /** Whether {@code labels} are consecutive integers from 0 or 1, with an optional common prefix. */
    static boolean isIndexSequence(List<String> labels) {
        Matcher first = LABEL.matcher(labels.isEmpty() ? "" : labels.get(0));
        int from = first.matches() ? Integer.parseInt(first.group(2)) : -1;
        return (from == 0 || from == 1)
                && IntStream.range(0, labels.size()).allMatch(i -> labels.get(i).equals(first.group(1) + (from + i)));
    }

    /** Stops after more rows than there can be distinct symbols, since those are not an index sequence. */
    private static List<String> firstColumn(SymbolMatrix rows, int from) {
        return rows.encodedRows.stream()
                .skip(from)
                .limit(SymbolMatrix.MAX_CODES + 1)
                .map(row -> row.isEmpty() ? "" : rows.symbols.get(row.charAt(0)))
                .toList();
    }

    private static boolean isKnown(String symbol, Legend legend) {
        return SymbolMapper.DEFAULT_TYPES.containsKey(symbol)
                || legend.findCellType(symbol).isPresent();
    }

    private static boolean isMarker(String symbol, Legend legend) {
        return legend.findCellType(symbol)
                .filter(cellType -> cellType.isOpen() && cellType.kind() != CellType.Kind.FLOOR)
                .isPresent();
    }
}
