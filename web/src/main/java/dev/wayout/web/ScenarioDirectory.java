package dev.wayout.web;

import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;

import dev.wayout.output.OutputFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** The directory of the open scenario. Uploads get unique names in it, and never overwrite a file. */
final class ScenarioDirectory {
    final Path path;

    private final Set<Path> received = ConcurrentHashMap.newKeySet();

    /** Whether the page created it, so that every file in it counts as an upload. */
    final boolean holdsUploads;

    ScenarioDirectory(Path path, boolean holdsUploads) {
        this.holdsUploads = holdsUploads;
        this.path = path.toAbsolutePath().normalize();
    }

    /** Creates a subdirectory named after {@code file}. */
    ScenarioDirectory createSubdirectoryFor(String file) throws IOException {
        return new ScenarioDirectory(Files.createDirectory(findUnusedPath(stem(checkFileName(file)), "")), true);
    }

    /** Stores an upload, and returns its file name. */
    String receive(String name, byte[] bytes) throws IOException {
        String stem = stem(checkFileName(name));
        Path file =
                Files.write(findUnusedPath(stem, name.substring(stem.length())), bytes, StandardOpenOption.CREATE_NEW);
        received.add(file);
        return String.valueOf(file.getFileName());
    }

    /** Treats the existing {@code file} as an upload. */
    void markReceived(Path file) {
        received.add(file);
    }

    boolean hasReceived(Path file) {
        Path normalized = file.toAbsolutePath().normalize();
        return received.contains(normalized) || (holdsUploads && path.equals(normalized.getParent()));
    }

    /** Returns {@code stem + suffix}, with a number inserted if a file or a draft of that name exists. */
    Path findUnusedPath(String stem, String suffix) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> path.resolve(stem + (number == 1 ? "" : "-" + number) + suffix))
                .filter(file -> !Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !Files.exists(Draft.getPath(file)))
                .findFirst()
                .orElseThrow();
    }

    static String stem(String name) {
        return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
    }

    static void writeAtomically(Path file, byte[] bytes) throws IOException {
        try (OutputFiles files = new OutputFiles(List.of())) {
            files.reserve(file.toString()).write(out -> out.write(bytes));
            files.commit();
        }
    }

    private static String checkFileName(String name) {
        if (!name.matches("[^./\\\\:\\p{Cntrl}][^/\\\\:\\p{Cntrl}]{0,150}")) {
            throw new HttpException(
                    HTTP_BAD_REQUEST,
                    "A file's name here has no : / or \\, no dot first and at most 150 characters; rename it.");
        }
        return name;
    }
}
