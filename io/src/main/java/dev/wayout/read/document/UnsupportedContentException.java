package dev.wayout.read.document;

import dev.wayout.read.input.InvalidInputException;

/** A named part of a document cannot be drawn. It could be a wall, so the document is refused. */
public final class UnsupportedContentException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** @param problem a predicate whose subject is the document, such as "has over 200 levels of elements" */
    public UnsupportedContentException(String problem) {
        super(problem);
    }

    public static UnsupportedContentException forFeature(String kind, String name) {
        return new UnsupportedContentException("cannot be rendered completely: the " + kind + " "
                + InvalidInputException.quote(name) + " is not supported; export it again without that, or as a PNG");
    }

    public static UnsupportedContentException forDamage(String detail) {
        return new UnsupportedContentException(
                "is damaged, or cannot be rendered completely: " + detail + "; export it again, or as a PNG");
    }

    public static UnsupportedContentException forExternalReference(String target) {
        return new UnsupportedContentException(
                "draws " + InvalidInputException.quote(target) + " from outside the file, which is not read; embed it");
    }

    String describeProblem(String format) {
        return "this " + format + " " + getMessage();
    }
}
