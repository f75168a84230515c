package dev.wayout.output;

import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;

/**
 * A JSON object with its keys in insertion order. A {@code Stream} is an array that is evaluated while it is written, an
 * enum constant is its name in kebab case, and an empty {@code Optional} or a non-finite number is null.
 */
public final class JsonObject extends LinkedHashMap<String, Object> implements OutputFiles.ContentWriter {
    /** Serialized JSON, to be written verbatim. */
    public record Raw(String json) {}

    private static final long serialVersionUID = 1;
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    public static JsonObject of(String key, Object value) {
        return new JsonObject().add(key, value);
    }

    public JsonObject add(String key, @Nullable Object value) {
        put(key, value == null ? Optional.empty() : value);
        return this;
    }

    public JsonObject addIf(boolean condition, String key, Object value) {
        return condition ? add(key, value) : this;
    }

    public JsonObject addIfNotEmpty(String key, Stream<?> values) {
        List<?> list = values.toList();
        return addIf(!list.isEmpty(), key, list);
    }

    public JsonObject addAll(Map<String, Object> properties) {
        putAll(properties);
        return this;
    }

    /** Writes one line of ASCII, and leaves {@code out} open. */
    @Override
    public void writeTo(OutputStream out) throws IOException {
        try (JsonGenerator generator = FACTORY.createGenerator(ObjectWriteContext.empty(), out)) {
            writeValue(generator, this);
            generator.writeRaw('\n');
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
    }

    private static void writeValue(JsonGenerator out, Object value) {
        switch (value) {
            case Number number -> writeNumber(out, number.doubleValue());
            case List<?> items -> writeValue(out, items.stream());
            case Stream<?> items -> {
                out.writeStartArray();
                items.forEachOrdered(item -> writeValue(out, item));
                out.writeEndArray();
            }
            case Map<?, ?> properties -> {
                out.writeStartObject();
                properties.forEach((key, property) -> writeValue(out.writeName(key.toString()), property));
                out.writeEndObject();
            }
            case Optional<?> optional -> optional.ifPresentOrElse(present -> writeValue(out, present), out::writeNull);
            case Enum<?> constant ->
                out.writeString(constant.name().toLowerCase(Locale.ROOT).replace('_', '-'));
            case Boolean flag -> out.writeBoolean(flag);
            case Raw(String json) -> out.writeRawValue(json);
            default -> out.writeString(value.toString());
        }
    }

    private static void writeNumber(JsonGenerator out, double value) {
        if (!Double.isFinite(value)) {
            out.writeNull();
        } else if (value == Math.rint(value) && Math.abs(value) < 1e15) {
            out.writeNumber((long) value);
        } else {
            out.writeNumber(value);
        }
    }
}
