package dev.wayout.read.options;

import dev.wayout.read.input.ValueParser;

/**
 * A non-negative length of an element, such as a link.
 *
 * @param value in metres if {@code hasUnit}; otherwise in the map's distance unit
 */
public record LengthSpec(double value, boolean hasUnit) {
    static final LengthSpec ZERO = new LengthSpec(0, false);

    static LengthSpec parse(String text) {
        return new LengthSpec(
                ValueParser.requireNonNegative(ValueParser.parseLength(text)), !ValueParser.isNumber(text));
    }
}
