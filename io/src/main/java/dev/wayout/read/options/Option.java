package dev.wayout.read.options;

import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.input.ValueParser;
import dev.wayout.read.input.YamlNode;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;

/**
 * The definition of one of the {@link Options}: its name, its help, its default and its parser. A value is checked at once,
 * so that an error is reported where it was typed.
 */
public final class Option<T> {
    /** The queries to which an option applies. */
    public enum QueryType {
        ROUTE,
        SURVEY,
        RISK,
        EVACUATE
    }

    /** The physical dimension of a value, which decides the units that it may carry. */
    public enum Dimension {
        NONE,
        LENGTH,
        AREA
    }

    private final String name;
    private final String label;
    private final String help;

    /** Parses the text; its second argument is the location for error messages. */
    private final BiFunction<String, String, T> parser;

    private String key;
    private Function<YamlNode, List<T>> fileReader = value -> List.of(read(value));
    private Set<QueryType> queryTypes = EnumSet.allOf(QueryType.class);
    private List<String> choices = List.of();
    private String defaultValue = "";
    private Dimension dimension = Dimension.NONE;
    private boolean repeats;

    private Option(String name, String label, String help, BiFunction<String, String, T> parser) {
        this.name = name;
        this.label = label;
        this.help = help;
        this.parser = parser;
        this.key = name;
    }

    /** The name without its dashes. */
    public String name() {
        return name;
    }

    /** What stands for its value in the help; empty for a flag. */
    public String label() {
        return label;
    }

    /** A sentence or two, with the default. */
    public String help() {
        return defaultValue.isEmpty() || label.isEmpty()
                ? help
                : help.substring(0, help.length() - 1) + " (" + defaultValue + ").";
    }

    /** Its values, if they are few. */
    public List<String> choices() {
        return choices;
    }

    /** Whether each use adds to those before. */
    public boolean repeats() {
        return repeats;
    }

    public boolean appliesTo(QueryType queryType) {
        return queryTypes.contains(queryType);
    }

    /** Its name in a scenario file. */
    public String key() {
        return key;
    }

    public Dimension dimension() {
        return dimension;
    }

    T parse(String text, String location) {
        return InvalidInputException.withErrorLocation(location, () -> parser.apply(text, location));
    }

    /** One value in a file. */
    T read(YamlNode value) {
        return parse(value.text(), value.location());
    }

    /** Reads every value under the option's key. */
    public List<T> readAll(YamlNode value) {
        return fileReader.apply(value);
    }

    /** Returns the default value; the option must have one. */
    T defaultValue() {
        return parse(defaultValue, name);
    }

    static <T> Option<T> createWithLocation(
            String name, String label, String help, BiFunction<String, String, T> parser) {
        return new Option<>(name, label, help, parser);
    }

    static <T> Option<T> of(String name, String label, String help, Function<String, T> parser) {
        return createWithLocation(name, label, help, (text, location) -> parser.apply(text));
    }

    static <T> Option<T> createFileOnly(String key, Function<YamlNode, List<T>> reader) {
        Function<String, T> refuse = text -> {
            throw new IllegalArgumentException("only a scenario file can give " + key);
        };
        return of(key, "", "", refuse).withFileKey(key, reader).restrictTo();
    }

    static Option<Double> number(String name, String label, String help, DoubleUnaryOperator bounds) {
        return of(name, label, help, text -> bounds.applyAsDouble(ValueParser.parseNumber(text)));
    }

    /** Creates an option for a length of 0 or more, in metres or with a unit. */
    static Option<Double> length(String name, String label, String help) {
        return length(name, label, help, ValueParser::requireNonNegative);
    }

    static Option<Double> length(String name, String label, String help, DoubleUnaryOperator bounds) {
        return of(name, label, help, text -> bounds.applyAsDouble(ValueParser.parseLength(text)))
                .withDimension(Dimension.LENGTH);
    }

    /** Creates an option for an area of 0 or more, in square metres or with a unit. */
    static Option<Double> area(String name, String label, String help) {
        return area(name, label, help, ValueParser::requireNonNegative);
    }

    static Option<Double> area(String name, String label, String help, DoubleUnaryOperator bounds) {
        return of(name, label, help, text -> bounds.applyAsDouble(ValueParser.parseArea(text)))
                .withDimension(Dimension.AREA);
    }

    static Option<Boolean> flag(String name, String help) {
        return of(name, "", help, ValueParser::parseBoolean).withDefault("false");
    }

    static <T> Option<T> choice(String name, String help, T[] values, String... words) {
        Option<T> option =
                of(name, String.join("|", words), help, text -> values[ValueParser.parseChoice(text, words)]);
        option.choices = List.of(words);
        return option;
    }

    Option<T> withDimension(Dimension valueDimension) {
        dimension = valueDimension;
        return this;
    }

    Option<T> withDefault(String value) {
        defaultValue = value;
        return this;
    }

    Option<T> restrictTo(QueryType... some) {
        queryTypes = Set.of(some);
        return this;
    }

    Option<T> repeated() {
        repeats = true;
        return this;
    }

    Option<T> withFileKey(String fileKey, Function<YamlNode, List<T>> reader) {
        key = fileKey;
        fileReader = reader;
        return this;
    }
}
