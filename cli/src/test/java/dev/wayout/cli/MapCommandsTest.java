package dev.wayout.cli;

import static dev.wayout.cli.CliResult.runWayout;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MapCommandsTest {

    @ParameterizedTest
    @CsvSource({"S.., no-exit, --exit R", "S#E, cut-off, walls", "S.E.A, caught, threat"})
    void reportsNoEscapeReason(String map, String status, String expectedText) {
        String refuge = status.equals("caught") ? "\"refuge\":{\"cell\":[0,0],\"until\":4}," : "";
        assertThat(runWayout(map, "route", "-", "--json"))
                .isEqualTo(new CliResult(1, "{\"status\":\"" + status + "\"," + refuge + "\"moves\":\"4\"}\n", ""));
        assertThat(runWayout(map, "route", "-").out()).startsWith("No escape").contains(expectedText);
        assertThat(runWayout(map, "risk", "-", "--json").out())
                .startsWith("{\"escapeProbability\":0,\"expectedDistance\":null");
        assertThat(runWayout(map, "risk", "-").status()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "E...#.  | --limit 3                              | 1",
                "E...#.  | --limit 3 --allow-cut-off              | 0",
                "E...#.  | --limit 2.9 --allow-cut-off            | 1",
                "E...    | --limit 0.3 --cell-size 0.1            | 0",
                "E..A    | --limit 9                              | 0",
                "E.A.    | --limit 9                              | 1",
                "E..A    | --lose-each                            | 0",
                "E.#.E   | --limit 9 --allow-cut-off --closed E2  | 1",
                "E.#.E   | --limit 9 --allow-cut-off --seed 42    | 1",
                "....    | --limit 9 --allow-cut-off              | 1",
                "E..#.../......./...#... | --limit 99 --allow-cut-off --clearance 1 | 1"
            })
    void allowCutOffExcusesOnlySmallPockets(String map, String options, int status) {
        assertThat(runWayout(map.replace('/', '\n'), ("survey - " + options).split(" "))
                        .status())
                .isEqualTo(status);
    }

    @Test
    void outlineWorksWithoutCellSize() {
        CliResult result = runWayout(
                ".....\n.....\n.....\n", "survey", "-", "--outline", "0,0:1,2", "--exit", "0,3", "--limit", "9");
        assertThat(result.out()).contains("Surveyed 8 cells", "passed");
    }

    @Test
    void reportsExitTooNarrowForClearance() {
        String map = "#E#\n...\n.S.";
        assertThat(runWayout(map, "route", "-", "--clearance", "1").out())
                .contains("E1 is too narrow", "nearest usable cell is (2, 1)");
        assertThat(runWayout(map, "route", "-", "--clearance", "1", "--json").out())
                .contains("no-exit", "\"tooNarrow\":[{\"name\":\"E1\",\"nearestUsable\":[2,1]}]");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--speed -2 | -2",
                "--speed NaN | NaN",
                "--threat-speed -1 | -1",
                "--failure 1.5 | 1.5",
                "--closed Back | Back",
                "--exit A=0,0 --exit A=0,1 | named A",
                "--exit 0,3 | nearest open cell is (0, 2)",
                "--threat 4,4 | off the map",
                "--from 0.5,1 | whole",
                "--xy --from 3,0 | open cell is (0, 2) [x 2, y 0]",
                "--moves 6 | 4, 8, king",
                "--clearance 0.3 | --cell-size",
                "--picture plan.jpg | .png",
                "--frobnicate | --help"
            })
    void rejectsInvalidOptionAndNamesIt(String options, String message) {
        runWayout("S.E#", ("route - " + options).split(" ")).assertRejected(message);
    }

    @Test
    void routeOnRosMapIncludesWorldCoordinates(@TempDir Path directory) throws IOException {
        Files.writeString(directory.resolve("m.pgm"), "P2 2 2 255\n255 0\n255 255\n");
        Path map = Files.writeString(
                directory.resolve("m.yaml"),
                "image: m.pgm\nresolution: 0.5\norigin: [10, 20, 0]\nnegate: 0\noccupied_thresh: 0.6\nfree_thresh: 0.2\n");
        assertThat(runWayout(
                                "",
                                "route",
                                map.toString(),
                                "--xy",
                                "--from",
                                "10.1,20.9",
                                "--exit",
                                "10.9,20.1",
                                "--json")
                        .out())
                .contains(
                        "\"path\":[[0,0],[1,1]],\"pathXy\":[[10.25,20.75],[10.75,20.25]]",
                        "\"waypointsXy\":[{\"x\":10.25,\"y\":20.75,\"yaw\":" + -Math.PI / 4);
    }

    @Test
    void directionsMergeShortLegsAtCorner() {
        String map = "S" + ".".repeat(39) + "\n" + (".".repeat(40) + "\n").repeat(19) + "#".repeat(20) + ".".repeat(20)
                + "\n" + (".".repeat(40) + "\n").repeat(19) + "E" + ".".repeat(39);
        assertThat(runWayout(map, "route", "-", "--cell-size", "0.05", "--clearance", "0.15")
                        .out())
                .containsPattern("From \\(0, 0\\): southeast [^,]+, south 0.25 m, southwest [^,]+\\.\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"route", "survey", "risk"})
    void reportIsSelfContainedAndIncludesFloorsAndCommand(String command, @TempDir Path directory) throws IOException {
        Path report = directory.resolve("a b.html");
        runWayout(
                "",
                command,
                "examples/school.yaml",
                "--report",
                report.toString(),
                "--title",
                "<script>&",
                "--exit",
                "<i>=Ground,6,1");
        String html = Files.readString(report);
        assertThat(html)
                .contains(
                        "<h1>&lt;script&gt;&amp;</h1>",
                        "<td>&lt;i&gt;</td>",
                        "Stair A",
                        "start-delay: 10",
                        "wayout " + command + " examples/school.yaml --report '")
                .doesNotContain("<script", "<i>", "http:", "https:");
        assertThat(html.split("src=\"data:image/png", -1)).hasSize(4);
    }

    @Test
    void writesPdfSheetOnlyForSurveyWithScale(@TempDir Path outputDirectory) throws IOException {
        Path pdf = outputDirectory.resolve("plan.PDF");
        String report = "--report=" + pdf;
        assertThat(runWayout("S.E", "survey", "-", report).err()).contains("no scale");
        assertThat(runWayout("S.E", "route", "-", "--cell-size=1", report).err())
                .contains("only a survey");
        assertThat(runWayout("S.E", "survey", "-", "--sheet=A3").err()).contains("--sheet is for a PDF report");
        assertThat(runWayout("S.E", "survey", "-", report, "--sheet=B5").err()).contains("not a sheet size");
        assertThat(pdf).doesNotExist();

        assertThat(runWayout("S.E", "survey", "-", "--cell-size=1", report, "--sheet=letter")
                        .err())
                .isEmpty();
        assertThat(Files.readAllBytes(pdf)).startsWith('%', 'P', 'D', 'F');
    }

    @Test
    void escapesControlCharactersInNames() {
        String[] exits = {"--exit==1+1=0,0", "--exit=a\"b,\nc\033[31m=0,2"};
        assertThat(runWayout("...", "survey", "-", "--csv=-", exits[0], exits[1])
                        .out())
                .contains("0,0,0,'=1+1,\n", "0,2,0,\"a\"\"b,\nc\033[31m\",\n");
        assertThat(runWayout("...", "survey", "-", "--json", exits[1]).out()).contains("\"a\\\"b,\\nc\\u001B[31m\"");
        assertThat(runWayout("S..", "route", "-", exits[1]).out())
                .contains("a\"b,\\nc\\u001b[31m")
                .doesNotContain("\033");
        assertThat(runWayout("S..", "route", "-", exits[1], exits[1]).err())
                .hasLineCount(1)
                .doesNotContain("\033");
    }

    @Test
    void usesColourOnlyOnCapableTerminal() {
        assertThat(CliResult.runOnTerminal("out", Map.of(), "S.E", "route", "-").out())
                .contains("\033[");
        assertThat(CliResult.runOnTerminal("out", Map.of("NO_COLOR", "1"), "S.E", "route", "-")
                        .out())
                .doesNotContain("\033");
        assertThat(CliResult.runOnTerminal("err", Map.of(), "S.E", "route", "-").out())
                .doesNotContain("\033");
    }

    @Test
    void progressIndicatorErasesStatusLineOnClose() {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        try (ProgressIndicator progress =
                new ProgressIndicator(new Terminal(InputStream.nullInputStream(), err, err, "err", Map.of()))) {
            progress.setStage("reading");
            progress.show();
        }
        assertThat(err.toString(StandardCharsets.UTF_8)).matches("\r\rwayout: reading... \\d+ s\r +\r");
    }

    @ParameterizedTest
    @ValueSource(strings = {"de-DE", "tr-TR", "ar-EG"})
    void outputIsLocaleIndependent(String tag) {
        String[] args = "survey examples/office.yaml --moves KING --limit 12.5 --xy --lose-each".split(" ");
        CliResult defaultOutput = runWayout("", args);
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(tag));
        try {
            assertThat(runWayout("", args)).isEqualTo(defaultOutput);
        } finally {
            Locale.setDefault(before);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"route", "survey", "risk", "maze", "alley", "booth"})
    void helpEndsWithRunnableExample(String command) {
        String[] lines = runWayout("", command, "--help").out().split("\n", 0);
        String example = lines[lines.length - 1].strip();
        assertThat(example).startsWith("wayout " + command);
        assertThat(runWayout("", example.substring("wayout ".length()).split(" "))
                        .err())
                .isEmpty();
        assertThat(runWayout("", "completion").out()).contains("_picocli_wayout_" + command, "--threat-speed");
    }

    @ParameterizedTest
    @CsvSource({
        "route, --help --json --picture --report --title",
        "risk, --help --json --picture --report --title",
        "survey, --help --show --json --picture --report --title --sheet --csv"
    })
    void helpListsEverySettingUnderItsSubject(String command, String expectedOutputOptions) {
        String[] sections = runWayout("", command, "--help").out().split("\\R\\R(?=Output:|Example:)", -1);
        assertThat(sections[0]).containsSubsequence("Map:", "--scale=", "Runner:", "--speed=", "Exits:", "--exit=");
        assertThat(Pattern.compile("--[a-z-]+").matcher(sections[1]).results().map(MatchResult::group))
                .containsExactly(expectedOutputOptions.split(" "));
    }
}
