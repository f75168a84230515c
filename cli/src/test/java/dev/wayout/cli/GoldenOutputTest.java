package dev.wayout.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compares the text and the JSON of each golden file's command, which is its first line, with the rest of that file. The system
 * property {@code wayout.golden.update} rewrites the files instead.
 */
class GoldenOutputTest {
    static List<Path> listGoldenFiles() throws IOException {
        try (var files = Files.list(Path.of("cli/src/test/resources/golden"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("listGoldenFiles")
    void outputMatches(Path file) throws IOException {
        String command = Files.readAllLines(file).getFirst();
        CliResult text = CliResult.runWayout("", command.split(" "));
        CliResult json = CliResult.runWayout("", (command + " --json").split(" "));
        String actual = command + "\nstatus " + text.status() + "\n\n" + text.out() + "\n" + json.out();
        if (Boolean.getBoolean("wayout.golden.update")) {
            Files.writeString(file, actual);
        }
        assertThat(actual).isEqualTo(Files.readString(file));
        assertThat(json.status()).isEqualTo(text.status()).isLessThan(2);
    }
}
