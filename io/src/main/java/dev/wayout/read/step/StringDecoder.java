package dev.wayout.read.step;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_32BE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayout.read.input.OpenedInput;
import dev.wayout.read.input.ValueParser;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decodes the content of a string parameter. */
final class StringDecoder {
    private static final Pattern ESCAPE = Pattern.compile(
            "''|\\\\\\\\|\\\\X\\\\(?<byte>\\p{XDigit}{2})|\\\\X(?<width>[24])\\\\(?<units>(?:\\p{XDigit}{4})*+)\\\\X0\\\\"
                    + "|\\\\S\\\\(?<shifted>''|.)|\\\\P(?<page>[A-I])\\\\|[\\r\\n]");

    private StringDecoder() {}

    /** The third edition of the standard allows UTF-8. Older exporters wrote ISO 8859-1 without escapes. */
    static String decode(byte[] bytes) {
        String utf8 = new String(bytes, UTF_8);
        if (isPlain(bytes)) {
            return utf8;
        }
        String text = utf8.contains(OpenedInput.REPLACEMENT_CHARACTER) ? new String(bytes, ISO_8859_1) : utf8;
        StringBuilder decoded = new StringBuilder();
        Charset page = ISO_8859_1;
        Matcher escape = ESCAPE.matcher(text);
        while (escape.find()) {
            if (escape.group("page") != null) {
                page = Charset.forName("ISO-8859-" + (escape.group("page").charAt(0) - 'A' + 1), ISO_8859_1);
            }
            escape.appendReplacement(decoded, Matcher.quoteReplacement(decodeEscape(escape, page)));
        }
        return ValueParser.normalizeUnicode(escape.appendTail(decoded).toString());
    }

    private static boolean isPlain(byte[] bytes) {
        for (byte symbol : bytes) {
            if (symbol < ' ' || symbol == '\\' || symbol == '\'') {
                return false;
            }
        }
        return true;
    }

    private static String decodeEscape(Matcher escape, Charset page) {
        if (escape.group("byte") != null) {
            return new String(HexFormat.of().parseHex(escape.group("byte")), ISO_8859_1);
        }
        if (escape.group("width") != null) {
            return new String(
                    HexFormat.of().parseHex(escape.group("units")),
                    escape.group("width").equals("2") ? UTF_16BE : UTF_32BE);
        }
        if (escape.group("shifted") != null) {
            return new String(new byte[] {(byte) (escape.group("shifted").charAt(0) + 128)}, page);
        }
        // What remains is a doubled character, or a code page or a line break, which are no text.
        return escape.group().length() == 2 ? escape.group().substring(1) : "";
    }
}
