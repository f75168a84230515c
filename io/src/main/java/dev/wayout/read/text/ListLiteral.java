package dev.wayout.read.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A nested list in Python, NumPy, Java or C syntax, translated to JSON with the same line numbers: all brackets become
 * square, bare words become strings, and missing commas are inserted.
 *
 * @param rest the text after the closing bracket
 * @param hasEllipsis whether elements were omitted when the list was printed
 */
record ListLiteral(String json, String rest, boolean hasEllipsis) {
    private static final String DECLARATION = "(?:Input: *+|Out\\[\\d+]: *+)?(?:[\\w\\[\\]<>,.: ]{1,80}+=\\s*+)?";
    private static final String CALL = "(?:new \\w++ *+(?:\\[])++\\s*+|[\\w.]++\\(\\s*+)?";
    private static final String OPENING = "\\[\\s*+[\\[(\"'\\]]"
            + "|[({]\\s*+[\\[({]\\s*+(?:[-\\d\"']|[Tt]rue|[Ff]alse)"
            + "|[({]\\s*+[\"'][^\"'\\n]*+[\"']\\s*+,";
    private static final Pattern NUMPY_SCALAR =
            Pattern.compile("np\\.(?:(?:u?int|float)\\d++|str_)\\(([^()]*+)\\)|np\\.(True|False)_");
    private static final Pattern ROW =
            Pattern.compile("\\s*+\\[(?=[^\\[\\]]*[\\d'\"e])[^\\[\\]]*[, ][^\\[\\]]*+],?\\s*+");
    private static final Pattern START = Pattern.compile("(?m)^[ \\t]*+" + DECLARATION + CALL + "(?=" + OPENING + ")");

    /** Unwraps NumPy scalars, and wraps rows that were printed one per line in an outer list. */
    static String normalizeText(String text) {
        String unwrapped = text.contains("np.") ? NUMPY_SCALAR.matcher(text).replaceAll("$1$2") : text;
        Stream<String> firstLines =
                unwrapped.lines().filter(line -> !line.isBlank()).limit(2);
        boolean rowByRow = firstLines.filter(ROW.asMatchPredicate()).count() == 2;
        return rowByRow ? "[" + unwrapped.stripTrailing() + "]" : unwrapped;
    }

    /** Returns the offset of the first list of lists or of strings, or -1. */
    static int findStart(String text) {
        Matcher start = START.matcher(text);
        return start.find() ? start.end() : -1;
    }

    static ListLiteral parse(int start, String text) {
        StringBuilder json = new StringBuilder("\n"
                .repeat((int) text.chars().limit(start).filter(c -> c == '\n').count()));
        boolean afterItem = false;
        boolean hasEllipsis = false;
        int offset = start;
        for (int depth = 0; offset < text.length() && (depth > 0 || offset == start); ) {
            char first = text.charAt(offset);
            int end = findTokenEnd(text, offset);
            if (Character.isWhitespace(first) || isComment(text, offset)) {
                json.append(text, offset, end);
            } else if (first == ',') {
                json.append(',');
                afterItem = false;
            } else if ("])}".indexOf(first) >= 0) {
                json.append(']');
                afterItem = true;
                depth--;
            } else {
                json.append(afterItem ? "," : "");
                afterItem = "[({".indexOf(first) < 0;
                depth += afterItem ? 0 : 1;
                hasEllipsis |= text.startsWith("...", offset);
                String quote = first == '"' || first == '\'' ? "" : "\"";
                json.append(afterItem ? quote + text.substring(offset, end) + quote : "[");
            }
            offset = end;
        }
        return new ListLiteral(json.toString(), text.substring(offset), hasEllipsis);
    }

    private static int findTokenEnd(String text, int offset) {
        char first = text.charAt(offset);
        int end = offset + 1;
        if (isComment(text, offset)) {
            String terminator = text.startsWith("/*", offset) ? "*/" : "\n";
            int found = text.indexOf(terminator, end);
            return found < 0 ? text.length() : found + terminator.length();
        }
        if (first == '"' || first == '\'') {
            while (end < text.length() && text.charAt(end) != first) {
                end += text.charAt(end) == '\\' ? 2 : 1;
            }
            return Math.min(end + 1, text.length());
        }
        while (isWordCharacter(first) && end < text.length() && isWordCharacter(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private static boolean isComment(String text, int offset) {
        return text.charAt(offset) == '#' || text.startsWith("//", offset) || text.startsWith("/*", offset);
    }

    private static boolean isWordCharacter(char character) {
        return !Character.isWhitespace(character) && "[](){},\"'#".indexOf(character) < 0;
    }
}
