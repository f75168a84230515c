package dev.wayout.output;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** Output files that are written to temporary siblings, and moved atomically to their targets by {@link #commit}. */
public final class OutputFiles implements AutoCloseable {
    @FunctionalInterface
    public interface ContentWriter {
        void writeTo(OutputStream out) throws IOException;

        static byte[] toBytes(ContentWriter writer) throws IOException {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            writer.writeTo(bytes);
            return bytes.toByteArray();
        }
    }

    /** A reserved output. {@code temporaryFile} equals {@code target} for a device or a pipe, which cannot be replaced. */
    public record PendingFile(String name, Path target, Path temporaryFile) {
        public void write(ContentWriter writer) throws IOException {
            try (OutputStream out =
                    new BufferedOutputStream(Files.newOutputStream(temporaryFile, StandardOpenOption.WRITE))) {
                writer.writeTo(out);
            } catch (IOException e) {
                throw createWriteException(name, e);
            }
        }
    }

    private static final List<Path> STANDARD_STREAMS =
            List.of(Path.of("/dev/stdin"), Path.of("/dev/stdout"), Path.of("/dev/stderr"));

    private final List<Path> inputs;
    private final List<PendingFile> files = new ArrayList<>();

    public OutputFiles(List<Path> inputs) {
        this.inputs = inputs;
    }

    /** Checks that {@code name} is writable and is not an input, and creates its temporary file. */
    public PendingFile reserve(String name) throws IOException {
        try {
            Path absolutePath = Path.of(name).toAbsolutePath();
            if (Files.isDirectory(absolutePath)) {
                throw new IOException("it is a directory");
            }
            if (Files.exists(absolutePath) && !Files.isRegularFile(absolutePath)) {
                return new PendingFile(name, absolutePath, absolutePath);
            }
            Path target = Files.exists(absolutePath) ? absolutePath.toRealPath() : resolveInRealDirectory(absolutePath);
            checkReplaceable(target);
            Path temporaryFile = target.resolveSibling(".wayout-" + UUID.randomUUID() + ".tmp");
            temporaryFile.toFile().deleteOnExit(); // Covers SIGINT, which skips close().
            PendingFile file = new PendingFile(name, target, Files.createFile(temporaryFile));
            files.add(file);
            if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(temporaryFile, Files.getPosixFilePermissions(target));
            }
            return file;
        } catch (IOException e) {
            throw createWriteException(name, e);
        }
    }

    public void commit() throws IOException {
        for (PendingFile file : files) {
            try {
                Files.move(file.temporaryFile, file.target, StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException e) {
                throw createWriteException(file.name, e);
            }
        }
    }

    @Override
    public void close() throws IOException {
        for (PendingFile file : files) {
            Files.deleteIfExists(file.temporaryFile);
        }
    }

    private static Path resolveInRealDirectory(Path file) throws IOException {
        Path directory = file.resolveSibling("");
        if (!Files.isDirectory(directory)) {
            throw new IOException("its parent directory does not exist");
        }
        return directory.toRealPath().resolve(file.getFileName());
    }

    private void checkReplaceable(Path target) throws IOException {
        if (files.stream().anyMatch(file -> file.target.equals(target))) {
            throw new IOException("it is named for two outputs");
        }
        if (!Files.exists(target)) {
            return;
        }
        if (containsSameFile(inputs, target)) {
            throw new IOException("it is an input; choose another name");
        }
        if (containsSameFile(STANDARD_STREAMS, target)) {
            throw new IOException("standard input or output is redirected to it; choose another name");
        }
        if (!Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString());
        }
    }

    private static boolean containsSameFile(List<Path> files, Path target) throws IOException {
        for (Path file : files) {
            if (Files.exists(file) && Files.isSameFile(file, target)) {
                return true;
            }
        }
        return false;
    }

    private static IOException createWriteException(String name, IOException cause) {
        String reason = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        reason = cause instanceof AccessDeniedException ? "permission denied" : reason;
        return new IOException(
                "cannot write " + name + ": " + (reason == null ? "the file cannot be created" : reason), cause);
    }
}
