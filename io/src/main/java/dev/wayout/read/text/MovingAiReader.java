package dev.wayout.read.text;

import dev.wayout.read.input.NamedInput;
import dev.wayout.read.input.OpenedInput;
import dev.wayout.read.map.CellType;
import dev.wayout.read.map.Legend;
import dev.wayout.read.map.MapReader;
import dev.wayout.read.map.ParsedMap;
import dev.wayout.read.map.ReadOptions;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a Moving AI benchmark map. Water cannot be entered from ground, so it is a wall. */
public final class MovingAiReader implements MapReader {

    private static final Pattern SIGNATURE = Pattern.compile("\\s*type +\\S+\\s+(height|width) ");
    private static final Pattern TYPE = Pattern.compile("\\s*+type +(\\S+)");
    private static final Pattern SIZE = Pattern.compile("\\s+height +(\\d{1,18})\\s+width +(\\d{1,18})\\s+map\\b");

    @Override
    public boolean supportsInput(OpenedInput content, Legend legend) {
        return SIGNATURE.matcher(content.headText()).lookingAt();
    }

    @Override
    public ParsedMap read(OpenedInput content, ReadOptions options) throws IOException {
        Legend legend = options.legend();
        NamedInput input = content.input;
        String headText = content.headText();
        Matcher header = TYPE.matcher(headText);
        if (header.lookingAt() && !header.group(1).equals("octile")) {
            throw input.error(1, "Moving AI maps of type " + header.group(1) + " are not read, only octile ones");
        }
        if (!header.usePattern(SIZE).find()) {
            throw input.error(2, "the header must be the lines \"type octile\", \"height H\", \"width W\" and \"map\"");
        }
        long height = Long.parseLong(header.group(1));
        long width = Long.parseLong(header.group(2));
        input.checkSize(height, width);

        List<String> lines = content.readLines();
        SymbolMatrix rows = new SymbolMatrix(input);
        for (int i = (int) headText.substring(0, header.end()).lines().count(); i < lines.size(); i++) {
            if (!lines.get(i).isBlank()) {
                rows.add(i + 1L, lines.get(i).strip());
            }
        }
        rows.checkWidth((int) width, "the header says " + width);
        if (rows.encodedRows.size() != height) {
            throw input.error(
                    lines.size(), "the map has " + rows.encodedRows.size() + " rows, but the header says " + height);
        }
        Map<String, CellType> cellTypes = new HashMap<>();
        List.of(".", "G", "S").forEach(symbol -> cellTypes.put(symbol, CellType.FLOOR));
        List.of("@", "O", "T", "W").forEach(blocked -> cellTypes.put(blocked, CellType.WALL));
        cellTypes.putAll(legend.entries());
        return SymbolMapper.read(rows, rows.findSymbols(), cellTypes);
    }
}
