package dev.wayout.platforms;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class JavaScriptTest {
    @Test
    void nodeOutputMatchesJvm() throws IOException, InterruptedException {
        Process node;
        try {
            node = new ProcessBuilder("node", "-e", "require('./target/answers.js').main([])")
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException e) {
            node = abort("no Node.js on the path");
        }
        List<String> printed =
                new String(node.getInputStream().readAllBytes(), UTF_8).lines().toList();
        assertThat(printed).hasSizeGreaterThan(1000).isEqualTo(ConformanceRunner.computeResults());
        assertThat(node.waitFor()).isZero();
    }
}
