package dev.wayout.web;

import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;

/** Parses JSON into maps, lists and scalars. Every scalar is a string, as in a scenario's tree. */
final class JsonTrees {

    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(24).build())
            .build();

    private JsonTrees() {}

    static Map<String, Object> read(byte[] json) {
        try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), json)) {
            parser.nextToken();
            return asObject(readValue(parser));
        } catch (JacksonException _) {
            throw new HttpException(HTTP_BAD_REQUEST, "That is not JSON.");
        }
    }

    @SuppressWarnings("unchecked") // Every map in a tree has string keys.
    static Map<String, Object> asObject(@Nullable Object value) {
        if (value instanceof Map<?, ?> fields) {
            return (Map<String, Object>) fields;
        }
        throw new HttpException(HTTP_BAD_REQUEST, "An object is needed here.");
    }

    private static Object readValue(JsonParser parser) {
        if (parser.hasToken(JsonToken.START_OBJECT)) {
            Map<String, Object> fields = new LinkedHashMap<>();
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                String key = parser.currentName();
                if (parser.nextToken() != JsonToken.VALUE_NULL) {
                    fields.put(key, readValue(parser));
                }
            }
            return fields;
        }
        if (parser.hasToken(JsonToken.START_ARRAY)) {
            List<Object> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(readValue(parser));
            }
            return items;
        }
        return Objects.requireNonNullElse(parser.getString(), "");
    }
}
