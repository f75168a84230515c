package dev.wayout.read.input;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * File metadata that changes whenever the content does, even if the modification time is preserved.
 *
 * @param attributes empty if the file is missing or unreadable
 */
public record FileStamp(Map<String, Object> attributes) {
    public static FileStamp read(Path file) {
        boolean isUnix = file.getFileSystem().supportedFileAttributeViews().contains("unix");
        try {
            return new FileStamp(Files.readAttributes(
                    file, isUnix ? "unix:lastModifiedTime,size,ino,ctime" : "lastModifiedTime,size,creationTime"));
        } catch (IOException _) {
            return new FileStamp(Map.of());
        }
    }
}
