package dev.wayout.cli;

import static dev.wayout.cli.CliResult.runWayout;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleCommandsTest {

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"++.+ ...+ +++. | 1,2 | 1", "+++ ... +++ | (1, 0) | 2", ".+ | [0,0] | -1"})
    void solvesMazeFromTextAndPythonLiteral(String rows, String entrance, int steps) {
        CliResult expected = new CliResult(steps < 0 ? 1 : 0, steps + "\n", "");
        String python = ">>> maze = [[" + rows.replaceAll("[+.]", "\"$0\",").replace(" ", "], [") + "]]";
        assertThat(runWayout(rows.replace(' ', '\n'), "maze", "-", "--entrance", entrance))
                .isEqualTo(expected);
        assertThat(runWayout(python, "maze", "-", "--entrance", entrance)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        ".B.A...B..T..A, 3, 0",
        ".B.B.T.B.B., 2, 0",
        "..A..T..A.., 404 booth not found!, 1",
        "AB..T...B...AAAAA, No possible escape..., 1"
    })
    void solvesAlleyFromArgumentAndStdin(String alley, String answer, int status) {
        assertThat(runWayout("", "alley", alley)).isEqualTo(new CliResult(status, answer + "\n", ""));
        assertThat(runWayout("TB\r\n\r\n" + alley, "alley", "-"))
                .isEqualTo(new CliResult(status, "1\n" + answer + "\n", ""));
    }

    @ParameterizedTest
    @CsvSource({"42, B1 B5 B6 B7 B9", "-42, B1 B5 B6 B7 B9", "123, B3 B5 B7 B8 B9"})
    void seededBoothFailuresMatchPython(String seed, String left) throws IOException {
        for (String name : "B1 B2 B3 B4 B5 B6 B7 B8 B9 B1O".split(" ", -1)) {
            CliResult run = runWayout("", "booth", "examples/booths.json", name, "--seed", seed);
            if (List.of(left.split(" ")).contains(name)) {
                assertThat(run.status()).isZero();
                assertThat(Files.readString(Path.of("examples/booths.json")))
                        .contains("\"" + name + "\": \"" + run.out().strip() + "\"");
            } else {
                assertThat(run).isEqualTo(new CliResult(1, "Compromised booth! Aborting connection.\n", ""));
            }
        }
    }

    @Test
    void rejectsInvalidPuzzleInput() {
        runWayout("TB\n\nTT", "alley", "-").assertRejected("line 3", "exactly one T");
        runWayout("+.\n..", "maze", "-", "--entrance", "0,0").assertRejected("in a wall");
        runWayout("S.E", "maze", "-", "--entrance", "0,0").assertRejected("use route");
        runWayout("", "booth", "examples/booths.json", "B10", "--seed", "1").assertRejected("B10", "B9, B1O");
    }
}
