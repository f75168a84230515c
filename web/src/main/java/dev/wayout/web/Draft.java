package dev.wayout.web;

import dev.wayout.output.JsonObject;
import dev.wayout.output.OutputFiles.ContentWriter;
import dev.wayout.read.input.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * Unsaved changes, stored as JSON in a hidden file beside the opened file. Drafts of every released format must stay readable.
 *
 * @param base the {@link SavedFile#version} that {@code tree} was derived from
 */
record Draft(String base, Map<String, Object> tree) {
    private static final String FORMAT = "3";

    static Path getPath(Path openedFile) {
        return openedFile.resolveSibling("." + openedFile.getFileName() + ".draft");
    }

    static Optional<Draft> read(Path openedFile) throws IOException {
        Path path = getPath(openedFile);
        try {
            Map<String, Object> fields = JsonTrees.read(Files.readAllBytes(path));
            String base = String.valueOf(fields.get("base"));
            String format = fields.getOrDefault("format", "2").toString();
            if (!format.equals(FORMAT) && !format.equals("2")) {
                throw new IOException(path + " was written by a later version of Wayout; use that");
            }
            Map<String, Object> tree = JsonTrees.asObject(fields.get("tree"));
            // Format 2 has the whole text of the file as its base, and does not escape integer keys.
            return Optional.of(
                    format.equals(FORMAT)
                            ? new Draft(base, tree)
                            : new Draft(
                                    SavedFile.computeVersion(base),
                                    ScenarioYaml.toTree(ScenarioYaml.parse(path, tree))));
        } catch (NoSuchFileException _) {
            return Optional.empty();
        } catch (HttpException | InvalidInputException _) {
            throw new IOException(path + " should hold changes that were not saved, but is damaged; move it away");
        }
    }

    void write(Path openedFile) throws IOException {
        JsonObject json = JsonObject.of("format", FORMAT).add("base", base).add("tree", tree);
        ScenarioDirectory.writeAtomically(getPath(openedFile), ContentWriter.toBytes(json));
    }
}
