package dev.wayout.read.step;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wayout.read.input.InvalidInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import tools.jackson.core.io.NumberInput;

/** Reads tokens and parameters from an offset in a file. A parameter is a Double, a String, a List or one of the records here. */
final class Lexer {
    private static final int MAX_LIST_DEPTH = 16;
    static final Enumeration UNSET = new Enumeration("");

    record Reference(long number) {}

    /** An enumeration value or a boolean without its dots. {@code name} is empty for an unset or a derived parameter. */
    record Enumeration(String name) {}

    private final StepFile file;
    private final byte[] bytes;
    private int offset;
    private int depth;

    Lexer(StepFile file, byte[] bytes, int offset) {
        this.file = file;
        this.bytes = bytes;
        this.offset = offset;
    }

    /** Skips white space and comments, and returns the offset of the next token. */
    int skipBlanks() {
        while (isBlank(peek()) || skipComment()) {
            offset++;
        }
        return offset;
    }

    /** Advances past the next semicolon that is outside strings and comments. */
    void skipStatement() {
        for (byte symbol = peek(); symbol != ';'; symbol = peek()) {
            if (symbol == '\'') {
                offset = findQuote(offset + 1);
            } else if (symbol == '/') {
                skipComment();
            }
            offset++;
        }
        offset++;
    }

    boolean consume(char symbol) {
        boolean isNext = bytes[skipBlanks()] == symbol;
        offset += isNext ? 1 : 0;
        return isNext;
    }

    void expect(char symbol) {
        if (!consume(symbol)) {
            throw createSyntaxError("\"" + symbol + "\"");
        }
    }

    long readInteger() {
        long value = 0;
        int start = offset;
        for (; peek() >= '0' && peek() <= '9'; offset++) {
            value = 10 * value + peek() - '0';
        }
        if (offset == start) {
            throw createSyntaxError("the number of an instance");
        }
        return value;
    }

    /** Returns the next name in upper case. It is empty if there is none, as in a complex instance. */
    String readKeyword() {
        int start = skipBlanks();
        while (offset < bytes.length
                && (isAlphanumeric(bytes[offset]) || bytes[offset] == '_' || bytes[offset] == '-')) {
            offset++;
        }
        return new String(bytes, start, offset - start, ISO_8859_1).toUpperCase(Locale.ROOT);
    }

    List<Object> readList() {
        expect('(');
        if (++depth > MAX_LIST_DEPTH) {
            throw file.createError(offset, "lists are nested more than " + MAX_LIST_DEPTH + " deep");
        }
        List<Object> items = new ArrayList<>(4);
        if (!consume(')')) {
            do {
                items.add(readParameter());
            } while (consume(','));
            expect(')');
        }
        depth--;
        return items;
    }

    private Object readParameter() {
        int start = skipBlanks();
        if (peek() == '(') {
            return readList();
        }
        return switch (bytes[offset++]) {
            case '#' -> new Reference(readInteger());
            case '$', '*' -> UNSET;
            case '\'' -> readString(start);
            case '.' -> {
                Enumeration value = new Enumeration(readKeyword());
                expect('.');
                yield value;
            }
            case '+', '-', '0', '1', '2', '3', '4', '5', '6', '7', '8', '9' -> readNumber(start);
            default -> {
                offset = start;
                yield readTypedParameter();
            }
        };
    }

    /** Returns the list of the type's name and the value, as in {@code IFCARCINDEX((1,2,3))}. */
    private List<Object> readTypedParameter() {
        String type = readKeyword();
        if (type.isEmpty()) {
            throw createSyntaxError("a parameter");
        }
        List<Object> parameter = readList();
        parameter.addFirst(new Enumeration(type));
        return parameter;
    }

    private String readString(int start) {
        do {
            offset = findQuote(offset) + 1;
        } while (peek() == '\'' && ++offset > 0);
        return StringDecoder.decode(Arrays.copyOfRange(bytes, start + 1, offset - 1));
    }

    /** Text that is no number, such as {@code -1.#IND}, is NaN, which is an error only where it is used. */
    private Double readNumber(int start) {
        while (peek() != ',' && peek() != ')' && peek() != ';' && peek() != '/' && !isBlank(peek())) {
            offset++;
        }
        try {
            return NumberInput.parseDouble(new String(bytes, start, offset - start, ISO_8859_1), true);
        } catch (NumberFormatException _) {
            return Double.NaN;
        }
    }

    /** If a comment starts here, advances to its last byte. */
    private boolean skipComment() {
        if (peek() != '/' || getByte(offset + 1) != '*') {
            return false;
        }
        offset += 3;
        while (peek() != '/' || bytes[offset - 1] != '*') {
            offset++;
        }
        return true;
    }

    /** A doubled apostrophe ends one string and starts the next. One that follows {@code \S\} is an encoded character. */
    private int findQuote(int from) {
        int index = from;
        while (getByte(index) != '\'' || isShifted(index, from)) {
            index++;
        }
        return index;
    }

    private boolean isShifted(int index, int from) {
        return index - 3 >= from
                && bytes[index - 1] == '\\'
                && bytes[index - 2] == 'S'
                && bytes[index - 3] == '\\'
                && bytes[index - 4] != '\\'
                && getByte(index + 1) != '\'';
    }

    private byte peek() {
        return getByte(offset);
    }

    private byte getByte(int index) {
        if (index >= bytes.length) {
            throw file.input.error("the file is truncated: it ends before END-ISO-10303-21; copy or export it again");
        }
        return bytes[index];
    }

    private static boolean isBlank(byte symbol) {
        return symbol >= 0 && symbol <= ' ';
    }

    private static boolean isAlphanumeric(byte symbol) {
        return symbol >= 0 && Character.isLetterOrDigit(symbol);
    }

    private InvalidInputException createSyntaxError(String expected) {
        return file.createError(offset, "the file is damaged: expected " + expected + "; export it again");
    }
}
