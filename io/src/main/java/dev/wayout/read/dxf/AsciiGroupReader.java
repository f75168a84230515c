package dev.wayout.read.dxf;

import static dev.wayout.read.input.InvalidInputException.quote;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayout.read.dxf.entity.Entity;
import dev.wayout.read.dxf.entity.Location;
import dev.wayout.read.input.NamedInput;

/** Reads an ASCII DXF file, in which a group is a line with its code and a line with its value. */
final class AsciiGroupReader implements GroupReader {
    /** Any integer of this many digits is exact as a double. */
    private static final int MAX_EXACT_DIGITS = 15;

    private static final int MAX_NUMBER_LENGTH = 400;

    private final NamedInput input;
    private final byte[] bytes;
    private final StringDecoder decoder;
    private int offset;
    private int lineNumber;
    private int lineStart;
    private int lineEnd;

    AsciiGroupReader(NamedInput input, byte[] bytes, StringDecoder decoder) {
        this.input = input;
        this.bytes = bytes;
        this.decoder = decoder;
        if (bytes.length >= 3 && new String(bytes, 0, 3, UTF_8).equals("\uFEFF")) {
            offset = 3;
            decoder.preferUtf8();
        }
    }

    @Override
    public Entity.Group readGroup() {
        do {
            readLine();
            trimLine();
        } while (lineStart == lineEnd);
        double codeValue = parseNumber();
        int code = (int) codeValue;
        if (code != codeValue || code < Short.MIN_VALUE || code > Short.MAX_VALUE) {
            throw getLocation().createError("expected a DXF group code, but found " + quote(decodeLine()));
        }
        readLine();
        return switch (ValueType.ofCode(code)) {
            case STRING -> new Entity.Group(code, lineNumber, Double.NaN, decodeLine());
            case BYTES -> new Entity.Group(code, lineNumber, Double.NaN, "");
            default -> {
                trimLine();
                double number = parseNumber();
                yield new Entity.Group(code, lineNumber, number, Double.isFinite(number) ? "" : decodeLine());
            }
        };
    }

    @Override
    public Location getLocation() {
        return new Location(input, false, Math.max(lineNumber, 1));
    }

    /** A line ends with LF, CR, CR LF, or the CR CR LF that a repeated conversion leaves. */
    private void readLine() {
        if (offset >= bytes.length) {
            throw getLocation().createError(TRUNCATION_MESSAGE);
        }
        lineStart = offset;
        while (offset < bytes.length && bytes[offset] != '\n' && bytes[offset] != '\r') {
            offset++;
        }
        lineEnd = offset;
        offset += hasTerminator("\r\r\n") ? 3 : hasTerminator("\r\n") ? 2 : 1;
        lineNumber++;
    }

    private boolean hasTerminator(String terminator) {
        for (int index = 0; index < terminator.length(); index++) {
            if (offset + index >= bytes.length || bytes[offset + index] != terminator.charAt(index)) {
                return false;
            }
        }
        return true;
    }

    private void trimLine() {
        while (lineStart < lineEnd && (bytes[lineStart] == ' ' || bytes[lineStart] == '\t')) {
            lineStart++;
        }
        while (lineStart < lineEnd && (bytes[lineEnd - 1] == ' ' || bytes[lineEnd - 1] == '\t')) {
            lineEnd--;
        }
    }

    private String decodeLine() {
        return decoder.decodeBytes(bytes, lineStart, lineEnd - lineStart);
    }

    /** Returns NaN if the line is not a decimal number. Short numbers are parsed without allocation. */
    private double parseNumber() {
        boolean isNegative = lineStart < lineEnd && bytes[lineStart] == '-';
        long mantissa = 0;
        long divisor = 1;
        int digitCount = 0;
        boolean isFraction = false;
        for (int index = lineStart + (isNegative ? 1 : 0); index < lineEnd; index++) {
            int digit = bytes[index] - '0';
            if (digit >= 0 && digit <= 9 && digitCount < MAX_EXACT_DIGITS) {
                mantissa = mantissa * 10 + digit;
                divisor *= isFraction ? 10 : 1;
                digitCount++;
            } else if (bytes[index] == '.' && !isFraction) {
                isFraction = true;
            } else {
                return parseLongNumber();
            }
        }
        return digitCount == 0 ? Double.NaN : (double) (isNegative ? -mantissa : mantissa) / divisor;
    }

    private double parseLongNumber() {
        // Java also accepts hexadecimal numbers and type suffixes.
        for (int index = lineStart; index < lineEnd; index++) {
            if (index - lineStart > MAX_NUMBER_LENGTH || "0123456789.+-eE".indexOf(bytes[index]) < 0) {
                return Double.NaN;
            }
        }
        try {
            return Double.parseDouble(new String(bytes, lineStart, lineEnd - lineStart, ISO_8859_1));
        } catch (NumberFormatException _) {
            return Double.NaN;
        }
    }
}
