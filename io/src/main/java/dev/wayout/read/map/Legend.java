package dev.wayout.read.map;

import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.input.ValueParser;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The user's mapping from symbols or colours to cell types. {@link #SPACE} is also the key of an empty cell. */
public record Legend(Map<String, CellType> entries) {

    public static final Legend NONE = new Legend(Map.of());
    public static final String SPACE = " ";

    /** A key has at least one character, which lets it be a comma or an equals sign. */
    private static final Pattern ENTRY = Pattern.compile("(.[^=]*+)=([^,=]*+)(,|$)");

    private static final Pattern CODE_POINT = Pattern.compile("U\\+\\p{XDigit}{4,5}");

    /** A decimal comma, unless it could be a thousands separator. */
    private static final Pattern DECIMAL_COMMA =
            Pattern.compile("(?![1-9]\\d{0,2},\\d{3}$)-?\\d+,\\d+(?:[eE][-+]?\\d+)?");

    private static final Pattern INVISIBLE = Pattern.compile("[\\uFE0E\\uFE0F\\uFEFF\\u200B]");

    /** Reads {@code KEY=MEANING,KEY=MEANING}. */
    public static Legend parse(String argument) {
        // cmd.exe does not remove single quotes. No valid legend ends in one.
        String text = argument.matches("'.+'") ? argument.substring(1, argument.length() - 1) : argument;
        Legend legend = NONE;
        Matcher entry = ENTRY.matcher(text);
        for (int offset = 0; offset < text.length() || offset == 0; offset = entry.end()) {
            if (!entry.region(offset, text.length()).lookingAt()) {
                throw new IllegalArgumentException(InvalidInputException.quote(text.substring(offset))
                        + " is not KEY=MEANING, as in 0=floor,1=wall");
            }
            legend = legend.with(entry.group(1), entry.group(2));
        }
        return legend;
    }

    /** Returns a copy with {@code key} added. Throws if it already has another type. */
    public Legend with(String key, String typeName) {
        String symbol = normalize(key).strip();
        symbol = CODE_POINT.matcher(symbol).matches()
                ? Character.toString(Integer.parseInt(symbol.substring(2), 16))
                : symbol;
        symbol = symbol.isEmpty() || symbol.equalsIgnoreCase("space") ? SPACE : symbol;
        CellType parsed = CellType.parse(typeName);
        if (!entries.getOrDefault(symbol, parsed).equals(parsed)) {
            throw new IllegalArgumentException(InvalidInputException.quote(key) + " is given two cell types");
        }
        return overriddenBy(new Legend(Map.of(symbol, parsed)));
    }

    public Legend overriddenBy(Legend other) {
        Map<String, CellType> all = new LinkedHashMap<>(entries);
        all.putAll(other.entries);
        return new Legend(all);
    }

    public boolean has(String symbol) {
        return entries.containsKey(symbol);
    }

    /** Looks up {@code symbol}, or else a key of equal numeric value: 1, 1.0 and True are equal. */
    public Optional<CellType> findCellType(String symbol) {
        if (has(symbol)) {
            return Optional.ofNullable(entries.get(symbol));
        }
        Optional<String> value = canonicalizeNumber(symbol);
        List<CellType> matches = entries.entrySet().stream()
                .filter(entry ->
                        value.isPresent() && canonicalizeNumber(entry.getKey()).equals(value))
                .map(Map.Entry::getValue)
                .distinct()
                .toList();
        return matches.size() == 1 ? Optional.of(matches.get(0)) : Optional.empty();
    }

    /** Returns the canonical form of a number or a boolean, or empty for any other symbol. */
    public static Optional<String> canonicalizeNumber(String symbol) {
        if (symbol.equalsIgnoreCase("true") || symbol.equalsIgnoreCase("false")) {
            return Optional.of(symbol.equalsIgnoreCase("true") ? "1" : "0");
        }
        String number = DECIMAL_COMMA.matcher(symbol).matches() ? symbol.replace(',', '.') : symbol;
        double value = ValueParser.DECIMAL.matcher(number).matches() ? Double.parseDouble(number) : Double.NaN;
        return Double.isFinite(value)
                ? Optional.of(BigDecimal.valueOf(value).stripTrailingZeros().toPlainString())
                : Optional.empty();
    }

    /** Formats {@code symbol} as a key that is safe in double quotes in sh, PowerShell and cmd.exe. */
    public static String formatKey(String symbol) {
        if (symbol.length() == 1 && "\"$`\\!%".contains(symbol)) {
            return "U+00" + Integer.toHexString(symbol.charAt(0)).toUpperCase(Locale.ROOT);
        }
        return symbol.equals(SPACE) ? "space" : canonicalizeNumber(symbol).orElse(symbol);
    }

    /** Normalizes {@code text} to NFC, and removes variation selectors and zero-width spaces. */
    public static String normalize(String text) {
        return isAscii(text)
                ? text
                : INVISIBLE.matcher(ValueParser.normalizeUnicode(text)).replaceAll("");
    }

    public static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 0x80) {
                return false;
            }
        }
        return true;
    }
}
