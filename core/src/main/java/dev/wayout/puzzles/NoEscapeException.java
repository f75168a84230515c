package dev.wayout.puzzles;

/** The alley has no booth, or no safe one. The message is the puzzle's own. */
public final class NoEscapeException extends RuntimeException {

    private static final long serialVersionUID = 1;

    NoEscapeException(String message) {
        super(message);
    }
}
