package dev.wayout.web;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/**
 * Excludes other Wayout processes while a scenario or its draft is compared and replaced. An operating-system lock would not
 * do: it belongs to a file, and both files are replaced by renaming.
 */
record LockFile(Path path) implements AutoCloseable {
    /** A lock that one owner holds for this long was left by a process that died. */
    private static final Duration STALE_TIMEOUT = Duration.ofSeconds(5);

    private static final Duration RETRY_INTERVAL = Duration.ofMillis(5);

    static LockFile acquire(Path openedFile) throws IOException {
        Path path = openedFile.resolveSibling("." + openedFile.getFileName() + ".lock");
        long ownerTimestamp = -1;
        long deadline = 0;
        while (true) {
            try {
                return new LockFile(Files.createFile(path));
            } catch (FileAlreadyExistsException _) {
                long timestamp = path.toFile().lastModified();
                if (timestamp != ownerTimestamp) {
                    ownerTimestamp = timestamp;
                    deadline = System.nanoTime() + STALE_TIMEOUT.toNanos();
                } else if (System.nanoTime() - deadline > 0) {
                    Files.deleteIfExists(path);
                }
                LockSupport.parkNanos(RETRY_INTERVAL.toNanos());
            }
        }
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(path);
    }
}
