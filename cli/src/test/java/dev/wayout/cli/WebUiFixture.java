package dev.wayout.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayout.web.WebServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A browser and a server for each test, with the steps that tests share. A script error fails the test. */
abstract class WebUiFixture {
    @TempDir
    Path directory;

    Browser page;
    WebServer server;

    /** The scenario of {@link #openScenario}. */
    Path file;

    @BeforeEach
    void startBrowser() {
        page = new Browser(directory);
    }

    @AfterEach
    void stopBrowserAndServer() {
        try (Browser browser = page;
                WebServer _ = server) {
            assertThat(browser == null ? List.of() : browser.listScriptErrors()).isEmpty();
        }
    }

    Path open(Optional<Path> opened) throws IOException {
        server = WebServer.start(directory, opened, Map.of());
        page.driver.get(server.address().toString());
        return opened.orElse(directory);
    }

    void openScenario(String text) throws IOException {
        file = open(Optional.of(Files.writeString(directory.resolve("a.yaml"), text)));
        page.waitForText("#saved", "Saved");
    }

    /** Drops {@code files} on the start screen of a new server. */
    void dropOnStartScreen(Path... files) throws IOException {
        open(Optional.empty());
        page.waitForText("#welcome", "Drop a plan");
        page.dropFiles(files);
    }

    Path copyExample(String example) throws IOException {
        return Files.copy(Path.of("examples", example), directory.resolve(example));
    }

    /** Writes a file that is in no scenario's directory. */
    Path writeUpload(String name, String text) throws IOException {
        return Files.writeString(
                Files.createDirectories(directory.resolve("uploads")).resolve(name), text);
    }

    void addFloor(String name, String map) throws IOException {
        page.find("#add-floor").sendKeys(writeUpload("floor.txt", map).toString());
        page.enterText("dialog input", name);
        page.waitForText("#floors [aria-pressed=true]", name);
    }

    /** Chooses a tool by {@code keys}, and clicks each row and column of {@code coordinates}. */
    void draw(String keys, double... coordinates) {
        page.pressKeys(keys);
        page.clickAt(coordinates);
        page.waitUntil(() -> page.getText("#tools [aria-pressed=true]").contains("Select"), "the end of the shape");
    }

    void save() {
        page.waitForText("#saved", "Not saved");
        page.clickButton("Save");
        page.waitForText("#saved", "Saved");
    }

    /** Saves, and returns the report. The page's farthest point must be that of the command line for the saved scenario. */
    String writeReport(String stem) throws IOException {
        page.clickButton("Report");
        page.enterText("dialog input", "Title");
        Path report = directory.resolve(stem + ".html");
        page.waitUntil(() -> Files.exists(report), "the report");
        String farthest = findFirstGroup(
                "The farthest is \\(.*\\), (.*)\\.",
                CliResult.runWayout(
                                "",
                                "survey",
                                directory.resolve(stem).resolve(stem + ".yaml").toString())
                        .out());
        assertThat(page.getText("#verdict")).contains(farthest);
        assertThat(report).content().contains(farthest);
        return Files.readString(report);
    }

    static String findFirstGroup(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow(() -> new AssertionError(text))
                .group(1);
    }
}
