package dev.wayout.read;

import dev.wayout.read.input.NamedInput;
import java.io.InputStream;
import java.nio.file.Path;

/** An input with its name for error messages: a file, or a stream that can be read once. */
public final class Source {
    final NamedInput input;

    private Source(NamedInput input) {
        this.input = input;
    }

    public static Source of(Path file) {
        return new Source(NamedInput.of(file));
    }

    /** The stream is not closed. Paths in it are relative to the working directory. */
    public static Source of(InputStream stream, String name) {
        return new Source(NamedInput.of(stream, name));
    }
}
