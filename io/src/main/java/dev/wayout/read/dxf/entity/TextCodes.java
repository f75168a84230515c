package dev.wayout.read.dxf.entity;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decodes the escapes and control codes of DXF strings. */
public final class TextCodes {
    private static final Pattern ESCAPE =
            Pattern.compile("\\\\[Uu]\\+(\\p{XDigit}{4})|\\\\[Mm]\\+([1-5])(\\p{XDigit}{4})");
    private static final Pattern CONTROL_CODE = Pattern.compile("%%(?:\\d{3}|[cdpuok%CDPUOK])|\\^[ IJM]");

    /** A stacked fraction, a code with an argument, any other code, or a brace. */
    private static final Pattern FORMATTING_CODE =
            Pattern.compile("\\\\S([^;]{0,256}+);|\\\\[ACcFfHQTWp][^;\\\\]{0,256}+;?|\\\\([PNX~LlOoKk\\\\{}])|[{}]");

    private static final Pattern JUSTIFICATION_CODE = Pattern.compile("\\\\p[^;\\\\q]{0,256}+q([lcr])");

    /** The charsets of the digits 1 to 5 in a multibyte escape. */
    private static final List<String> MULTIBYTE_CHARSETS = List.of("MS932", "MS950", "MS949", "x-Johab", "GBK");

    private TextCodes() {}

    /** Replaces the Unicode and multibyte escapes, which any string can have. */
    public static String decodeEscapes(String text) {
        return text.indexOf('\\') < 0 ? text : replaceMatches(ESCAPE, text, TextCodes::decodeEscape);
    }

    /** Returns the plain text of a TEXT or an ATTRIB. */
    static String decodeSingleLine(String text) {
        return decodeCharacters(text).replace('\n', ' ');
    }

    /** Returns the plain text of an MTEXT, with a line feed between paragraphs. */
    static String stripFormatting(String text) {
        return decodeCharacters(replaceMatches(FORMATTING_CODE, text, TextCodes::decodeFormattingCode));
    }

    /** Returns the first paragraph justification of an MTEXT: 0 for left, 1 for centre, or 2 for right. */
    static Optional<Integer> findJustification(String text) {
        return JUSTIFICATION_CODE.matcher(text).results().findFirst().map(match -> "lcr".indexOf(match.group(1)));
    }

    private static String decodeCharacters(String text) {
        return decodeEscapes(replaceMatches(CONTROL_CODE, text, TextCodes::decodeControlCode));
    }

    private static String replaceMatches(Pattern pattern, String text, Function<MatchResult, String> decoder) {
        return pattern.matcher(text).replaceAll(match -> Matcher.quoteReplacement(decoder.apply(match)));
    }

    private static String decodeEscape(MatchResult match) {
        if (match.group(1) != null) {
            return Character.toString(HexFormat.fromHexDigits(match.group(1)));
        }
        Charset charset = Charset.forName(MULTIBYTE_CHARSETS.get(Integer.parseInt(match.group(2)) - 1), ISO_8859_1);
        return new String(HexFormat.of().parseHex(match.group(3)), charset);
    }

    private static String decodeControlCode(MatchResult match) {
        String code = match.group().toUpperCase(Locale.ROOT);
        return switch (code) {
            case "%%C" -> "Ø";
            case "%%D" -> "°";
            case "%%P" -> "±";
            case "%%%" -> "%";
            case "%%U", "%%O", "%%K", "^M" -> "";
            case "^ " -> "^";
            case "^I" -> " ";
            case "^J" -> "\n";
            default -> Character.toString(Integer.parseInt(code.substring(2)));
        };
    }

    private static String decodeFormattingCode(MatchResult match) {
        if (match.group(1) != null) {
            // A caret stacks without a bar, as in a superscript.
            return match.group(1)
                    .replace('#', '/')
                    .replace("^ ", "^")
                    .replaceAll("^\\^|\\^$", "")
                    .replace('^', '/');
        }
        return switch (match.group(2)) {
            case "P", "N", "X" -> "\n";
            case "~" -> " ";
            case "\\", "{", "}" -> match.group(2);
            case null, default -> "";
        };
    }
}
