package dev.wayout.cli;

import static dev.wayout.cli.CliResult.runWayout;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.wayout.output.OutputFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputFilesTest {

    @TempDir
    Path directory;

    @Test
    void neverOverwritesInputFile() throws IOException {
        Path map = Files.writeString(directory.resolve("map.csv"), "S,.,E");
        Path scenario = Files.writeString(directory.resolve("s.yaml"), "map: map.csv");
        for (Path name : List.of(map, scenario, Files.createSymbolicLink(directory.resolve("link"), map))) {
            runWayout("", "survey", scenario.toString(), "--csv", name.toString())
                    .assertRejected("is an input");
        }
        assertThat(map).hasContent("S,.,E");
        assertThat(scenario).hasContent("map: map.csv");
    }

    @Test
    void writesAllFilesOrNone() {
        String picture = directory.resolve("p.png").toString();
        runWayout("S.E", "survey", "-", "--picture", picture, "--csv", directory + "/none/t.csv")
                .assertRejected("does not exist");
        runWayout("S.E", "survey", "-", "--picture", picture, "--csv", picture).assertRejected("two outputs");
        runWayout("..E", "route", "-", "--picture", picture).assertRejected("no start");
        assertThat(directory).isEmptyDirectory();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void preservesPosixPermissions() throws IOException {
        Path table = Files.writeString(directory.resolve("t.csv"), "old");
        Files.setPosixFilePermissions(table, PosixFilePermissions.fromString("rw-------"));
        runWayout("E", "survey", "-", "--csv", table.toString());
        assertThat(table).hasContent("row,col,distance,exit,leave_by\n0,0,0,E1,");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(table)))
                .isEqualTo("rw-------");
    }

    @Test
    void failedWritePreservesExistingFile() throws IOException {
        Path old = Files.writeString(directory.resolve("t.csv"), "old");
        try (OutputFiles files = new OutputFiles(List.of())) {
            OutputFiles.PendingFile file = files.reserve(old.toString());
            assertThatIOException()
                    .isThrownBy(() -> file.write(out -> {
                        out.write(new byte[100_000]);
                        throw new IOException("No space left on device");
                    }))
                    .withMessageContaining("t.csv: No space left");
        }
        assertThat(old).hasContent("old");
        assertThat(directory.toFile().list()).containsExactly("t.csv");
    }

    @ParameterizedTest
    @CsvSource({
        "Broken pipe, 0, ''",
        "No space left on device, 2, 'wayout: cannot write the answer: No space left on device'"
    })
    void ignoresBrokenPipeButReportsFullDisk(String reason, int status, String message) {
        OutputStream failing = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException(reason);
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), failing, err, "", Map.of());
        assertThat(Main.run(terminal, "route", "examples/maze.txt")).isEqualTo(status);
        assertThat(err.toString(UTF_8).strip()).isEqualTo(message);
    }
}
