package dev.wayout.read.map;

import dev.wayout.internal.RangeChecks;
import dev.wayout.model.Waypoint;
import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.input.ValueParser;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A map's scale, as a known length or as a ratio such as 1:100.
 *
 * @param factor the metres in a unit of the map or, for a ratio, in a metre of paper
 * @param angle of the known length from the horizontal, in radians from 0 to pi/2; 0 for a ratio
 */
public record Scale(double factor, double angle, boolean isRatio, Optional<KnownLength> knownLength, String location) {

    /** Two positions, and the metres between them. */
    public record KnownLength(Waypoint from, Waypoint to, double metres) {}

    private static final String POSITION =
            "[(\\[]?\\s*+(" + ValueParser.NUMBER + ")\\s*+,\\s*+(" + ValueParser.NUMBER + ")\\s*+[)\\]]?";

    public static Scale parse(String text, String location) {
        Matcher ratio =
                Pattern.compile("1\\s*+[:/]\\s*+(" + ValueParser.NUMBER + ")").matcher(text.strip());
        if (ratio.matches()) {
            return new Scale(
                    RangeChecks.checkRange(1e-3, 1e6, ValueParser.parseNumber(ratio.group(1)), "the ratio"),
                    0,
                    true,
                    Optional.empty(),
                    location);
        }
        Matcher knownLength = Pattern.compile(POSITION + "\\s*+:\\s*+" + POSITION + "\\s*+=\\s*+(.+)")
                .matcher(text.strip());
        if (!knownLength.matches()) {
            throw new IllegalArgumentException(
                    InvalidInputException.quote(text)
                            + " is not a scale; give two positions and the metres between them, like 10,20:10,420=12.5, or 1:100 for a PDF");
        }
        double[] numbers = IntStream.rangeClosed(1, 4)
                .mapToDouble(group -> ValueParser.parseNumber(knownLength.group(group)))
                .toArray();
        double metres = ValueParser.parseLength(knownLength.group(5));
        double rowSpan = Math.abs(numbers[0] - numbers[2]);
        double colSpan = Math.abs(numbers[1] - numbers[3]);
        double length = Math.hypot(rowSpan, colSpan);
        if (length == 0) {
            throw new IllegalArgumentException("its two positions are equal");
        }
        return new Scale(
                RangeChecks.checkCellSize(metres / length),
                Math.atan2(rowSpan, colSpan),
                false,
                Optional.of(new KnownLength(
                        new Waypoint(numbers[0], numbers[1]), new Waypoint(numbers[2], numbers[3]), metres)),
                location);
    }

    /** Ignores {@code knownLength} and {@code location}. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Scale scale
                && factor == scale.factor
                && angle == scale.angle
                && isRatio == scale.isRatio;
    }

    @Override
    public int hashCode() {
        return Double.hashCode(factor);
    }

    double computeCellSize(CellsPerUnit cellsPerPixel) {
        double cellCount = cellsPerPixel.isResampled()
                ? Math.hypot(cellsPerPixel.rows() * Math.sin(angle), cellsPerPixel.cols() * Math.cos(angle))
                : 1;
        return metresPerUnit(OptionalDouble.empty()) / cellCount;
    }

    double metresPerUnit(OptionalDouble paperMetresPerUnit) {
        if (isRatio && paperMetresPerUnit.isEmpty()) {
            throw new InvalidInputException(
                    location, "only a PDF has a size on paper; give a known length instead, like 10,20:10,420=12.5");
        }
        return isRatio ? factor * paperMetresPerUnit.getAsDouble() : factor;
    }
}
