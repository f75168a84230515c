package dev.wayout.read.text;

import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.PlaceException;
import dev.wayout.read.input.OpenedInput;
import dev.wayout.read.map.Legend;
import dev.wayout.read.map.MapReader;
import dev.wayout.read.map.ParsedMap;
import dev.wayout.read.map.ReadOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads a map from a list literal of rows, each a list of cells or a string. */
public final class ListLiteralReader implements MapReader {

    private static final String FORMAT_MESSAGE = "a map is a list of rows, like [[\"+\", \".\"], [\".\", \".\"]]";

    private static final String POSITION = " *+= *+[\\[(] *+(\\d{1,9}) *+, *+(\\d{1,9}) *+[\\])][\\s,;]*+";

    /** The allowed suffix: the end of a NumPy call, comments, and the arguments in a puzzle site's example. */
    private static final Pattern SUFFIX =
            Pattern.compile("(?:[\\s);,]++|dtype=(?:'[^']*+'|[\\w.]++)|(?:#|//).*+|(?s:/\\*.*?\\*/)){0,99}+"
                    + "(?:(?:entrance|start)" + POSITION + ")?(?:destination" + POSITION + ")?(?s:Output:.*+)?");

    @Override
    public boolean supportsInput(OpenedInput content, Legend legend) {
        String text = ListLiteral.normalizeText(
                LenientJson.stripPrompts(content.headText().lines()));
        int start = ListLiteral.findStart(text);
        return content.input.extension().equals("json")
                || (start >= 0 && !legend.has(text.substring(start, start + 1)));
    }

    @Override
    public ParsedMap read(OpenedInput content, ReadOptions options) throws IOException {
        Legend legend = options.legend();
        String text = ListLiteral.normalizeText(LenientJson.readText(content).replace('\u00A0', ' '));
        int start = ListLiteral.findStart(text);
        ListLiteral list = start < 0 ? new ListLiteral(text, "", false) : ListLiteral.parse(start, text);
        if (list.hasEllipsis()) {
            throw content.input.error(
                    "the list has an ellipsis (...) in place of some cells; save the array with numpy.savetxt");
        }
        SymbolMatrix rows = LenientJson.parse(content.input, list.json(), ListLiteralReader::readRows);
        Matcher suffix = SUFFIX.matcher(list.rest());
        long lastLine = list.json().lines().count();
        if (!suffix.matches()) {
            throw content.input.error(lastLine, LenientJson.TRAILING_CONTENT_MESSAGE);
        }
        // No editor trims inside quotes, so short rows are never padded.
        if (!rows.encodedRows.isEmpty()) {
            rows.requireUniformWidth();
        }
        ParsedMap map = SymbolMapper.read(rows, legend);
        return content.input.withErrorLocation(() -> map.withMarkers(
                parseNamedCell(suffix, 1, map, "the entrance").map(List::of).orElse(map.starts()),
                parseNamedCell(suffix, 3, map, "the destination")
                        .map(cell -> List.of(Exit.of(List.of(cell))))
                        .orElse(map.exits())));
    }

    private static Optional<Cell> parseNamedCell(Matcher suffix, int group, ParsedMap map, String description) {
        return Optional.ofNullable(suffix.group(group))
                .map(row -> new Cell(Integer.parseInt(row), Integer.parseInt(suffix.group(group + 1))))
                .map(cell -> map.grid().cell(PlaceException.requireOpen(map.grid(), cell, description)));
    }

    private static SymbolMatrix readRows(LenientJson json) {
        JsonParser parser = json.parser();
        json.require(parser.nextToken() == JsonToken.START_ARRAY, FORMAT_MESSAGE);
        SymbolMatrix rows = new SymbolMatrix(json.input());
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            if (parser.hasToken(JsonToken.VALUE_STRING)) {
                rows.add(json.getLineNumber(), Legend.normalize(parser.getString()));
            } else {
                rows.add(json.getLineNumber(), readCells(json));
            }
        }
        return rows;
    }

    private static List<String> readCells(LenientJson json) {
        JsonParser parser = json.parser();
        json.require(parser.hasToken(JsonToken.START_ARRAY), FORMAT_MESSAGE);
        List<String> cells = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            json.require(parser.currentToken().isScalarValue(), FORMAT_MESSAGE);
            cells.add(parser.getString());
        }
        return cells;
    }
}
