package dev.wayout.read.text;

import dev.wayout.read.input.NamedInput;
import dev.wayout.read.input.NumberedLines;
import dev.wayout.read.map.Legend;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The symbols of a text map in any format. Each row is a string with one character per cell: an ASCII symbol is its own
 * code, and any other symbol is interned.
 */
final class SymbolMatrix {

    static final int MAX_CODES = 1 << 12;

    private static final int ASCII_SIZE = 0x80;

    final NamedInput input;
    NumberedLines encodedRows = new NumberedLines();
    /** The symbol of each code. */
    final List<String> symbols = new ArrayList<>();

    private final Map<String, Character> codes = new HashMap<>();

    SymbolMatrix(NamedInput input) {
        this.input = input;
        for (char c = 0; c < ASCII_SIZE; c++) {
            symbols.add(String.valueOf(c));
        }
    }

    /** Adds a row in which each character is a cell. */
    void add(long line, String characters) {
        if (Legend.isAscii(characters)) {
            encodedRows.append(line, characters);
        } else {
            add(line, characters.codePoints().mapToObj(Character::toString).toList());
        }
    }

    /** Adds a row of cells. An empty cell becomes a space. */
    void add(long line, List<String> cells) {
        StringBuilder encoded = new StringBuilder(cells.size());
        for (String cell : cells) {
            encoded.append(encodeSymbol(Legend.normalize(cell).strip(), line));
        }
        encodedRows.append(line, encoded.toString());
    }

    /** Returns the symbols of {@code row}. */
    List<String> cells(int row) {
        return encodedRows.get(row).chars().mapToObj(symbols::get).toList();
    }

    /** Maps each symbol to the line of its first occurrence, in order of occurrence. */
    Map<String, Long> findSymbols() {
        Map<String, Long> firstLines = new LinkedHashMap<>();
        boolean[] seen = new boolean[MAX_CODES];
        for (int row = 0; row < encodedRows.size(); row++) {
            String cells = encodedRows.get(row);
            for (int i = 0; i < cells.length(); i++) {
                if (!seen[cells.charAt(i)]) {
                    seen[cells.charAt(i)] = true;
                    firstLines.put(symbols.get(cells.charAt(i)), encodedRows.lineNumber(row));
                }
            }
        }
        return firstLines;
    }

    /** Returns the common row width, or throws. The expected width is the majority of the first three rows. */
    int requireUniformWidth() {
        boolean isFirstOutlier = encodedRows.size() > 2
                && encodedRows.get(1).length() == encodedRows.get(2).length();
        int width = encodedRows.get(isFirstOutlier ? 1 : 0).length();
        checkWidth(width, "others have " + width + "; make all rows the same length");
        return width;
    }

    void checkWidth(int width, String expectation) {
        for (int row = 0; row < encodedRows.size(); row++) {
            if (encodedRows.get(row).length() != width) {
                throw input.error(
                        encodedRows.lineNumber(row),
                        "this row has " + encodedRows.get(row).length() + " cells, but " + expectation);
            }
        }
    }

    /** Pads short rows with spaces, and returns the width. */
    int padRows() {
        int width = encodedRows.stream().mapToInt(String::length).max().orElse(0);
        input.checkSize(encodedRows.size(), width);
        encodedRows = encodedRows.map(row -> row.length() == width ? row : row + " ".repeat(width - row.length()));

        return width;
    }

    private char encodeSymbol(String symbol, long line) {
        if (symbol.length() <= 1 && Legend.isAscii(symbol)) {
            return symbol.isEmpty() ? ' ' : symbol.charAt(0);
        }
        return codes.computeIfAbsent(symbol, _ -> {
            if (symbols.size() == MAX_CODES) {
                throw input.error(line, "over " + (MAX_CODES - ASCII_SIZE) + " different symbols; this is not a map");
            }
            symbols.add(symbol);
            return (char) (symbols.size() - 1);
        });
    }
}
