package dev.wayout.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayout.read.input.NamedInput;
import dev.wayout.read.scenario.MapFormats;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;

/**
 * The content of the file that the page opened.
 *
 * @param text empty for a bare map
 * @param tree for a bare map, a scenario that only names it
 */
record SavedFile(String text, Map<String, Object> tree) {
    static SavedFile read(Path file) {
        return NamedInput.of(file)
                .read(content -> MapFormats.isScenario(content)
                        ? new SavedFile(content.yaml().source, ScenarioYaml.toTree(content.yaml()))
                        : new SavedFile("", Map.of("map", String.valueOf(file.getFileName()))));
    }

    /** A digest that identifies {@code text}. */
    static String computeVersion(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString();
    }

    boolean isScenario() {
        return !text.isEmpty();
    }

    String version() {
        return computeVersion(text);
    }
}
