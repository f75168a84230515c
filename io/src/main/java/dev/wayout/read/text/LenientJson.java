package dev.wayout.read.text;

import dev.wayout.read.input.NamedInput;
import dev.wayout.read.input.OpenedInput;
import java.io.IOException;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Parses JSON, or a Python literal pasted from a prompt: {@code >>> maze = [['+', '.'], ...]}. */
record LenientJson(NamedInput input, JsonParser parser) {

    /** Prompts and code fences. NumPy's ellipsis for omitted rows is indented, and does not match. */
    private static final Pattern PROMPT =
            Pattern.compile("^ *+>>>(?: |$)|^ *+\\.\\.\\. (?=.*\\S)|^\\.\\.\\. *+$|^ *+```\\w*+$");

    private static final Pattern ASSIGNMENT = Pattern.compile("(?m)^[ \\t]*+\\w++[ \\t]*+=(?=\\s*+[\\[{])");

    static final String TRAILING_CONTENT_MESSAGE = "unexpected text after the closing bracket; remove it";

    /** Reads the text without prompts and code fences, preserving line numbers. */
    static String readText(OpenedInput content) throws IOException {
        return stripPrompts(content.readLines().stream());
    }

    static String stripPrompts(Stream<String> lines) {
        return lines.map(line -> PROMPT.matcher(line).replaceFirst("")).collect(Collectors.joining("\n"));
    }

    /** Reads an object or a list, optionally preceded by an assignment. */
    static <T> T read(OpenedInput content, Function<LenientJson, T> valueParser) throws IOException {
        String statement = readText(content).replaceFirst(";\\s*+\\z", "");
        return parse(content.input, ASSIGNMENT.matcher(statement).replaceFirst(""), valueParser);
    }

    /** Parses one value. {@code valueParser} starts before its first token. */
    static <T> T parse(NamedInput input, String text, Function<LenientJson, T> valueParser) {

        JsonFactory lenient = JsonFactory.builder()
                .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_TRAILING_COMMA)
                .enable(JsonReadFeature.ALLOW_YAML_COMMENTS, JsonReadFeature.ALLOW_JAVA_COMMENTS)
                .enable(JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES)
                .build();
        try (JsonParser parser = lenient.createParser(ObjectReadContext.empty(), text)) {
            LenientJson json = new LenientJson(input, parser);
            T value = valueParser.apply(json);
            json.require(parser.nextToken() == null, TRAILING_CONTENT_MESSAGE);
            return value;
        } catch (JacksonException e) {
            String problem = e instanceof UnexpectedEndOfInputException
                            || e.getOriginalMessage().contains("end-of-input")
                    ? "unexpected end of text; a closing bracket or quote is missing"
                    : "not valid JSON; check the brackets, commas and straight quotes ("
                            + e.getOriginalMessage().replaceFirst("(?s)(:| \\(for ).*", "") + ")";
            throw input.error(e.getLocation() == null ? 1 : e.getLocation().getLineNr(), problem);
        }
    }

    int getLineNumber() {
        return Math.max(parser.currentTokenLocation().getLineNr(), 1);
    }

    /** Throws {@code problem} at the line of the current token unless {@code condition} holds. */
    void require(boolean condition, String problem) {
        if (!condition) {
            throw input.error(getLineNumber(), problem);
        }
    }
}
