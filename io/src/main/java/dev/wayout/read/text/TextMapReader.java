package dev.wayout.read.text;

import dev.wayout.read.input.OpenedInput;
import dev.wayout.read.map.Legend;
import dev.wayout.read.map.MapReader;
import dev.wayout.read.map.ParsedMap;
import dev.wayout.read.map.ReadOptions;
import java.io.IOException;
import java.util.List;

/** Reads a plain text map. It is the fallback reader, and supports any input. */
public final class TextMapReader implements MapReader {
    @Override
    public boolean supportsInput(OpenedInput content, Legend legend) {
        return true;
    }

    @Override
    public ParsedMap read(OpenedInput content, ReadOptions options) throws IOException {
        SymbolMatrix rows = TextMapExtractor.extractRows(content, options.legend());
        List<String> warnings = TableHeaders.removeHeaderAndIndex(rows, options.legend());
        return SymbolMapper.read(rows, options.legend()).withWarnings(warnings);
    }
}
