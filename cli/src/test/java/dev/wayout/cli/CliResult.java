package dev.wayout.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Map;

/** One run of the command line, in this JVM. */
record CliResult(int status, String out, String err) {

    static CliResult runWayout(String input, String... args) {
        return runOnTerminal("", Map.of(), input, args);
    }

    static CliResult runOnTerminal(String ttyStreams, Map<String, String> environment, String input, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal =
                new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, ttyStreams, environment);
        int status = Main.run(terminal, args);
        return new CliResult(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    void assertRejected(String... messageParts) {
        assertThat(status).as(toString()).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err).hasLineCount(1).contains(messageParts).doesNotContain("Exception");
    }
}
