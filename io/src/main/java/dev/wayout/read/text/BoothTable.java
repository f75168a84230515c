package dev.wayout.read.text;

import static dev.wayout.read.input.InvalidInputException.quote;
import static dev.wayout.read.input.OpenedInput.INVALID_UTF8_MESSAGE;
import static dev.wayout.read.input.OpenedInput.REPLACEMENT_CHARACTER;

import dev.wayout.read.input.OpenedInput;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Parses a JSON object or a Python dictionary from booth names to directions. */
public final class BoothTable {
    private static final String FORMAT_MESSAGE =
            "a booth table gives each name its directions, like {\"B1\": \"Turn left.\"}";

    private BoothTable() {}

    public static Map<String, String> read(OpenedInput content) throws IOException {
        return LenientJson.read(content, BoothTable::readEntries);
    }

    private static Map<String, String> readEntries(LenientJson json) {
        JsonParser parser = json.parser();
        json.require(parser.nextToken() == JsonToken.START_OBJECT, FORMAT_MESSAGE);
        Map<String, String> booths = new LinkedHashMap<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String name = parser.currentName().strip();
            json.require(parser.nextToken() == JsonToken.VALUE_STRING, FORMAT_MESSAGE);
            String directions = parser.getString();
            json.require(!(name + directions).contains(REPLACEMENT_CHARACTER), INVALID_UTF8_MESSAGE);
            json.require(booths.put(name, directions) == null, "two booths are named " + quote(name));
        }
        return booths;
    }
}
