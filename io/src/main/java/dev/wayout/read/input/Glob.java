package dev.wayout.read.input;

import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOCase;

/** Patterns in any letter case, in which {@code *} matches any text and {@code ?} one character. */
public final class Glob {
    private static final Pattern WILDCARD_RUN = Pattern.compile("\\*[*?]*");

    private Glob() {}

    public static boolean matches(String pattern, String name) {
        // wildcardMatch fails on a ? that follows a *, so each run of wildcards gets its * last.
        String reordered =
                WILDCARD_RUN.matcher(pattern).replaceAll(run -> run.group().replace("*", "") + "*");
        return FilenameUtils.wildcardMatch(ValueParser.normalizeUnicode(name).strip(), reordered, IOCase.INSENSITIVE);
    }
}
