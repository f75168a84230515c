package dev.wayout.read.text;

import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.input.NamedInput;
import dev.wayout.read.input.OpenedInput;
import dev.wayout.read.map.CellType;
import dev.wayout.read.map.Legend;
import dev.wayout.read.map.ParsedMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Maps the symbols of a {@link SymbolMatrix} to cell types. Ambiguous symbols have no default. */
final class SymbolMapper {

    static final Map<String, CellType> DEFAULT_TYPES = Map.of(
            "#", CellType.WALL,
            "+", CellType.WALL,
            ".", CellType.FLOOR,
            "S", CellType.START,
            "T", CellType.START,
            "E", CellType.EXIT,
            "B", CellType.EXIT,
            "A", CellType.THREAT,
            "*", CellType.THREAT);

    private static final int MAX_LISTED_SYMBOLS = 100;
    private static final int OPEN = 1;
    private static final int SPECIAL = 2;

    private SymbolMapper() {}

    /** Returns the default types for {@code symbols}, overridden by {@code legend}. */
    static Map<String, CellType> resolveCellTypes(Set<String> symbols, Legend legend) {
        Map<String, CellType> cellTypes = new HashMap<>(DEFAULT_TYPES);
        if (isLowerCase(symbols, legend)) {
            DEFAULT_TYPES.forEach((symbol, cellType) -> cellTypes.put(symbol.toLowerCase(Locale.ROOT), cellType));
        }
        if (symbols.contains("#")
                && !legend.entries().getOrDefault("#", CellType.WALL).isOpen()) {
            cellTypes.remove("+");
        }
        cellTypes.putAll(legend.entries());
        symbols.forEach(symbol -> legend.findCellType(symbol).ifPresent(cellType -> cellTypes.put(symbol, cellType)));
        boolean hasFloor = symbols.stream()
                .anyMatch(
                        symbol -> cellTypes.getOrDefault(symbol, CellType.WALL).isUnitCostFloor());
        if (symbols.contains(Legend.SPACE) && !hasFloor) {
            cellTypes.putIfAbsent(Legend.SPACE, CellType.FLOOR);
        }
        return cellTypes;
    }

    static ParsedMap read(SymbolMatrix rows, Legend legend) {
        Map<String, Long> symbols = rows.findSymbols();
        return read(rows, symbols, resolveCellTypes(symbols.keySet(), legend));
    }

    /** Short rows are padded only if a space is floor. */
    static ParsedMap read(SymbolMatrix rows, Map<String, Long> symbols, Map<String, CellType> cellTypes) {
        if (symbols.isEmpty()) {
            throw rows.input.error("there is no map in it");
        }
        checkAllKnown(rows.input, symbols, cellTypes);
        boolean padded = cellTypes.getOrDefault(Legend.SPACE, CellType.WALL).kind() == CellType.Kind.FLOOR;
        int cols = padded ? rows.padRows() : rows.requireUniformWidth();
        rows.input.checkSize(rows.encodedRows.size(), cols);
        CellType[] byCode = new CellType[rows.symbols.size()];
        byte[] flagsByCode = new byte[byCode.length];
        for (int code = 0; code < byCode.length; code++) {
            CellType cellType = cellTypes.getOrDefault(rows.symbols.get(code), CellType.WALL);
            byCode[code] = cellType;
            flagsByCode[code] = (byte) (!cellType.isOpen() ? 0 : cellType.isUnitCostFloor() ? OPEN : OPEN | SPECIAL);
        }
        ParsedMap.Builder builder = new ParsedMap.Builder(rows.encodedRows.size(), cols);
        for (int row = 0; row < rows.encodedRows.size(); row++) {
            String codes = rows.encodedRows.get(row);
            for (int col = 0; col < cols; col += 64) {
                fillWord(builder, row * cols, codes, col, flagsByCode, byCode);
            }
        }
        return rows.input.withErrorLocation(
                () -> builder.build((row, col) -> byCode[rows.encodedRows.charAt(row, col)].cost()));
    }

    /** Reads up to 64 cells without branching. A second pass runs only if they have markers or terrain. */
    private static void fillWord(
            ParsedMap.Builder builder, int rowStart, String row, int from, byte[] flagsByCode, CellType[] byCode) {
        int to = Math.min(from + 64, row.length());
        long open = 0;
        int seen = 0;
        for (int col = to - 1; col >= from; col--) {
            int flags = flagsByCode[row.charAt(col)];
            open = open << 1 | (flags & OPEN);
            seen |= flags;
        }
        builder.open(rowStart + from, open);
        for (int col = from; (seen & SPECIAL) != 0 && col < to; col++) {
            builder.set(rowStart + col, byCode[row.charAt(col)]);
        }
    }

    /** Lower-case markers are accepted only in a map with a lower-case start and no upper-case symbol. */
    private static boolean isLowerCase(Set<String> symbols, Legend legend) {
        boolean start = false;
        for (String symbol : symbols) {
            if (!symbol.equals(symbol.toLowerCase(Locale.ROOT))) {
                return false;
            }
            CellType defaultType = DEFAULT_TYPES.getOrDefault(symbol.toUpperCase(Locale.ROOT), CellType.WALL);
            start |= legend.entries().getOrDefault(symbol, defaultType).kind() == CellType.Kind.START;
        }
        return start;
    }

    private static void checkAllKnown(NamedInput input, Map<String, Long> symbols, Map<String, CellType> cellTypes) {
        symbols.forEach((symbol, line) -> {
            if (symbol.contains(OpenedInput.REPLACEMENT_CHARACTER)) {
                throw input.error(line, OpenedInput.INVALID_UTF8_MESSAGE);
            }
        });
        List<String> unknown = symbols.keySet().stream()
                .filter(symbol -> !cellTypes.containsKey(symbol))
                .limit(MAX_LISTED_SYMBOLS)
                .toList();
        if (unknown.isEmpty()) {
            return;
        }
        List<String> keys = unknown.stream()
                .map(symbol -> symbol.equals(Legend.SPACE) ? "space" : symbol)
                .toList();
        String legendTemplate = unknown.stream()
                .map(symbol -> Legend.formatKey(symbol) + "=?")
                .distinct()
                .collect(Collectors.joining(","));
        throw input.error(
                Objects.requireNonNull(symbols.get(unknown.getFirst())),
                (keys.size() == 1 ? "unknown symbol " : "unknown symbols ")
                        + keys.stream().map(InvalidInputException::quote).collect(Collectors.joining(", "))
                        + (keys.contains("+") ? " (beside #, a + could be a wall or a door)" : "")
                        + (keys.contains("space") ? " (a space or an empty cell)" : "")
                        + "; add --legend \"" + legendTemplate + "\" with each ? one of "
                        + CellType.CHOICES);
    }
}
