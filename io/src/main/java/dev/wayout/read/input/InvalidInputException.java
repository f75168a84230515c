package dev.wayout.read.input;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Invalid input. The public API translates it to an {@code InputException}. */
public final class InvalidInputException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int MAX_QUOTED_LENGTH = 60;

    /** The name of the input that contains the error, if any. */
    final @Nullable String inputName;

    public InvalidInputException(String location, String problem) {
        this(null, location, problem);
    }

    InvalidInputException(@Nullable String inputName, String location, String problem) {
        super(location + ": " + problem);
        this.inputName = inputName;
    }

    /** Runs {@code action}, and rethrows an {@link IllegalArgumentException} with {@code location}. */
    public static <T> T withErrorLocation(String location, Supplier<T> action) {
        try {
            return action.get();
        } catch (IllegalArgumentException e) {
            throw new InvalidInputException(location, String.valueOf(e.getMessage()));
        }
    }

    /** Quotes {@code text} for a message, truncating it if it is long. */
    public static String quote(String text) {
        return '"' + (text.length() > MAX_QUOTED_LENGTH ? text.substring(0, MAX_QUOTED_LENGTH) + "..." : text) + '"';
    }
}
