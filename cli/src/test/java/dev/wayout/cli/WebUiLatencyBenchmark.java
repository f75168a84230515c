package dev.wayout.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayout.web.WebServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Measures the web UI's latency on the scenario {@code -Dwayout.plan}. It runs only when selected with {@code -Dtest}. */
class WebUiLatencyBenchmark {
    /** Measures from a key press until the verdict and the heat map are painted. */
    private static final String EDIT = """
            const [key, done] = arguments, startTime = performance.now();
            const observer = new MutationObserver(() => {
              observer.disconnect();
              requestAnimationFrame(() => done(performance.now() - startTime));
            });
            observer.observe(document.querySelector(".leaflet-ground-pane"), { childList: true });
            document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
            """;
    /** Measures from a pointer move until its route is painted. */
    private static final String POINT = """
            const [shift, done] = arguments, startTime = performance.now(), plan = document.getElementById("plan");
            const observer = new MutationObserver(() => {
              observer.disconnect();
              requestAnimationFrame(() => done(performance.now() - startTime));
            });
            observer.observe(document.getElementById("pointer"), { childList: true });
            const box = plan.getBoundingClientRect();
            plan.dispatchEvent(new MouseEvent("mousemove", { clientX: box.x + box.width * 0.44, clientY: box.y + box.height / 3 + shift, bubbles: true }));
            """;

    @Test
    void measureEditAndHoverLatency(@TempDir Path directory) throws IOException {
        Path plan = Files.copy(Path.of(System.getProperty("wayout.plan")), directory.resolve("plan.yaml"));
        try (WebServer server = WebServer.start(directory, Optional.of(plan), Map.of());
                Browser page = new Browser(directory)) {
            page.driver.get(server.address().toString());
            page.waitForText("#verdict", "farthest");
            page.waitUntil(() -> page.find("#plan img").isDisplayed(), "the plan");
            for (String title : System.getProperty("wayout.markers").split(",", -1)) {
                page.driver.executeScript("arguments[0].click()", page.find("[title='" + title + "']"));
                print(
                        "move " + title,
                        IntStream.range(0, 13)
                                .mapToObj(i ->
                                        page.driver.executeAsyncScript(EDIT, i % 2 == 0 ? "ArrowLeft" : "ArrowRight")));
            }
            print("point", IntStream.range(0, 31).mapToObj(i -> page.driver.executeAsyncScript(POINT, 3 * i)));
            page.saveScreenshot("timed");
            assertThat(page.getText("#verdict")).contains("farthest");
        }
    }

    private static void print(String label, Stream<Object> millis) {
        List<Long> all = millis.map(value -> ((Number) value).longValue()).toList();
        System.out.println(label + ": median " + all.stream().sorted().toList().get(all.size() / 2) + " ms of " + all);
    }
}
