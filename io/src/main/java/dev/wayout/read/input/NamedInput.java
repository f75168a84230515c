package dev.wayout.read.input;

import static dev.wayout.read.input.InvalidInputException.quote;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayout.model.Grid;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A file, or a stream that can be read once, with its name for error messages. */
public record NamedInput(
        String name, @Nullable Path file, @Nullable InputStream stream, int lineOffset, PathPolicy pathPolicy) {

    /** Parses an opened input. */
    @FunctionalInterface
    public interface Parser<T> {
        T parse(OpenedInput content) throws IOException;
    }

    /** Restricts the files that an input may reference. */
    @FunctionalInterface
    public interface PathPolicy {
        PathPolicy ALLOW_ALL = _ -> Optional.of(PathPolicy.ALLOW_ALL);

        /** Returns the policy for references in {@code referencedFile}, or empty if access is denied. */
        Optional<PathPolicy> checkAccess(Path referencedFile);
    }

    public static NamedInput of(Path file) {
        return new NamedInput(file.toString(), file, null, 0, PathPolicy.ALLOW_ALL);
    }

    /** The stream is not closed. Paths in it are relative to the working directory. */
    public static NamedInput of(InputStream stream, String name) {
        return new NamedInput(name, null, stream, 0, PathPolicy.ALLOW_ALL);
    }

    /** An input for {@code text}, which is embedded in this one after {@code lineOffset} lines. */
    public NamedInput createEmbedded(String text, int lineOffset) {
        return new NamedInput(name, null, new ByteArrayInputStream(text.getBytes(UTF_8)), lineOffset, pathPolicy);
    }

    /** An input with {@code text} as the content of {@code file}. */
    public static NamedInput ofUnsavedText(Path file, String text, PathPolicy pathPolicy) {
        return new NamedInput(file.toString(), file, new ByteArrayInputStream(text.getBytes(UTF_8)), 0, pathPolicy);
    }

    /** Resolves {@code path} against the directory of this input. */
    public NamedInput resolveSibling(String path, String location) {
        try {
            Path referencedFile = file == null ? Path.of(path) : file.resolveSibling(path);
            PathPolicy next = pathPolicy
                    .checkAccess(referencedFile)
                    .orElseThrow(() ->
                            new InvalidInputException(location, quote(path) + " is not one of this scenario's files"));
            Path found = resolveUnicodeEquivalent(referencedFile);
            return new NamedInput(found.toString(), found, null, 0, next);
        } catch (InvalidPathException e) {
            throw new InvalidInputException(location, quote(path) + " is not a file name");
        }
    }

    /** If {@code path} is missing, finds a name that is equal in NFC, since macOS decomposes accents. */
    private static Path resolveUnicodeEquivalent(Path path) {
        Path name = path.getFileName();
        if (Files.exists(path) || name == null) {
            return path;
        }
        Path directory = resolveUnicodeEquivalent(path.resolveSibling(""));
        String normalizedName = ValueParser.normalizeUnicode(name.toString());
        try (Stream<Path> files = Files.list(directory)) {
            return files.filter(other -> ValueParser.normalizeUnicode(String.valueOf(other.getFileName()))
                            .equals(normalizedName))
                    .findFirst()
                    .orElse(path);
        } catch (IOException unreadable) {
            return path;
        }
    }

    public <T> T read(Parser<T> parser) {
        if (file != null && Files.isDirectory(file)) {
            throw error("this is a directory; specify a file");
        }
        try (InputStream opened = file == null || stream != null ? null : Files.newInputStream(file)) {
            return parser.parse(new OpenedInput(this, Objects.requireNonNull(opened != null ? opened : stream)));
        } catch (IOException e) {
            throw error(describe(e));
        } catch (UncheckedIOException e) {
            throw error(describe(Objects.requireNonNull(e.getCause())));
        }
    }

    private static String describe(IOException failure) {
        return switch (failure) {
            case NoSuchFileException _ -> "no such file";
            case AccessDeniedException _ -> "no permission to read it";
            default -> "cannot be read: " + failure.getMessage();
        };
    }

    /** Validates the size in a header, before anything is allocated for it. */
    public void checkSize(long rows, long cols) {
        if (rows < 1 || cols < 1 || (double) rows * cols > Grid.MAX_CELLS) {
            throw error("the map is " + rows + " x " + cols + " cells; the limit is from 1 to " + Grid.MAX_CELLS
                    + " cells (32768 x 32768)");
        }
    }

    /** The file extension, in lower case and without the dot. */
    public String extension() {
        return file == null ? "" : name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    /** Formats the name and the 1-based {@code line} for a message. */
    public String formatLocation(long line) {
        return name + ", line " + (lineOffset + line);
    }

    /** Runs {@code action}, and rethrows an {@link IllegalArgumentException} with this input's name. */
    public <T> T withErrorLocation(Supplier<T> action) {
        try {
            return action.get();
        } catch (IllegalArgumentException e) {
            throw error(String.valueOf(e.getMessage()));
        }
    }

    public InvalidInputException error(String problem) {
        return new InvalidInputException(name, name, problem);
    }

    public InvalidInputException error(long line, String problem) {
        return new InvalidInputException(name, formatLocation(line), problem);
    }
}
