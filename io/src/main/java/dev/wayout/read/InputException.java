package dev.wayout.read;

import dev.wayout.read.input.InvalidInputException;
import java.util.function.Supplier;

/** A file or a setting cannot be used. The message says where, why and, if it can, what to do. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private InputException(InvalidInputException cause) {
        super(cause.getMessage());
    }

    static <T> T translateErrors(Supplier<T> action) {
        try {
            return action.get();
        } catch (InvalidInputException cause) {
            throw new InputException(cause);
        }
    }
}
