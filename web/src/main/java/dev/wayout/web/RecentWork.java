package dev.wayout.web;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The plans that can be opened again: those of this run, and those that any run copied to a subdirectory. Each such
 * subdirectory has a hidden file with the name of the file that was open last. Not thread-safe.
 */
final class RecentWork {
    private static final String MARKER = ".wayout";
    private static final int MAX_ENTRIES = 12;

    private final Path baseDirectory;

    /** The plans of this run, oldest first. */
    private final List<ScenarioDocument> documents = new ArrayList<>();

    RecentWork(Path baseDirectory) {
        this.baseDirectory = baseDirectory;
    }

    void add(ScenarioDocument document) throws IOException {
        documents.remove(document);
        documents.add(document);
        if (document.directory.holdsUploads) {
            Files.writeString(
                    document.directory.path.resolve(MARKER),
                    String.valueOf(document.getFile().getFileName()));
        }
    }

    /** Returns the files that still exist, the latest first. */
    List<Path> listFiles() throws IOException {
        Map<Path, FileTime> times = new HashMap<>();
        try (Stream<Path> entries = Files.list(baseDirectory)) {
            for (Path marker : entries.map(entry -> entry.resolve(MARKER))
                    .filter(Files::isRegularFile)
                    .filter(Files::isReadable)
                    .toList()) {
                Path file =
                        marker.resolveSibling(Files.readString(marker).strip()).normalize();
                if (Objects.equals(file.getParent(), marker.getParent())) {
                    times.put(file, Files.getLastModifiedTime(marker));
                }
            }
        }
        Stream<Path> earlier = times.entrySet().stream()
                .sorted(Map.Entry.<Path, FileTime>comparingByValue().reversed())
                .map(Map.Entry::getKey);
        return Stream.concat(documents.reversed().stream().map(ScenarioDocument::getFile), earlier)
                .distinct()
                .filter(Files::isRegularFile)
                .limit(MAX_ENTRIES)
                .toList();
    }

    /** Opens {@code file}, which must be one of {@link #listFiles}. */
    ScenarioDocument reopen(String file) throws IOException {
        Path path = listFiles().stream()
                .filter(listed -> listed.toString().equals(file))
                .findFirst()
                .orElseThrow(() -> HttpException.notFound("plan"));
        Optional<ScenarioDocument> known = documents.stream()
                .filter(document -> document.getFile().equals(path))
                .findFirst();
        return known.isPresent()
                ? known.get()
                : new ScenarioDocument(new ScenarioDirectory(path.resolveSibling(""), true), path, Map.of());
    }
}
