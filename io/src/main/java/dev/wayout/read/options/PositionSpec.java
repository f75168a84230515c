package dev.wayout.read.options;

import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.input.ValueParser;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A position as the user gave it, before it is known whether its numbers are a row and a column or an X and a Y.
 *
 * @param floor empty if none was named
 */
public record PositionSpec(String floor, double first, double second, String text, String location) {
    private static final Pattern PATTERN = Pattern.compile("[(\\[]?\\s*+(?:(.{1,200}?)\\s*+,\\s*+)??("
            + ValueParser.NUMBER + ")(?:\\s*+,\\s*+|\\s++)(" + ValueParser.NUMBER + ")\\s*+[)\\]]?");

    public static PositionSpec parse(String text, String location) {
        Matcher matcher = PATTERN.matcher(text.strip());
        if (!matcher.matches()) {
            throw new InvalidInputException(
                    location,
                    InvalidInputException.quote(text)
                            + " is not a position; write it like 3,14, or First,3,14 in a building");
        }
        return new PositionSpec(
                Objects.requireNonNullElse(matcher.group(1), ""),
                Double.parseDouble(matcher.group(2)),
                Double.parseDouble(matcher.group(3)),
                text,
                location);
    }

    /** On the floor of another position, unless it names its own. */
    public PositionSpec withDefaultFloor(PositionSpec other) {
        return floor.isEmpty() ? new PositionSpec(other.floor, first, second, text, location) : this;
    }
}
