package dev.wayout.cli;

import static dev.wayout.cli.CliResult.runWayout;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Inputs that could cause a false "safe" result or be misread. A row has a map with {@code /} as its row separator, the command, the exit status and the expected substrings. {@code @} expands to the resource directory. */
class RegressionCasesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            E.#..........  | survey - --limit 2 --allow-cut-off               | 1 | Is a door missing? & --ignore 0,3
            E.#..........  | survey - --limit 2 --allow-cut-off --ignore 0,3  | 0 | passed, 10 cells unchecked
            E.#..........  | survey - --limit 2 --allow-cut-off --largest-pocket 10 | 0 | all exits working
            E.#....        | survey - --limit 2                               | 1 | --allow-cut-off excuses
            S.E#..         | route - --ignore 0,1                             | 2 | holds the start
            #####/#.E../#####| survey - --limit 9 --ignore 1,1 --ignore 1,4   | 1 | No floor that is checked leads to E1
            E*......E | survey - --threat-speed 0 --threat-delay 0.1 --limit 4 --json | 1 | "overLimit":2
            E*......E | survey - --threat-speed 0 --threat-delay 0.1 --limit 6        | 0 | passed
            E.......E | survey - --limit 4 --lose-each --json                         | 1 | "newlyCaught":0,"overLimit":4
            `#########/#.......E/#########` | survey - --clearance 1 --limit 2 | 1 | No exit works
            `###`                           | survey - --limit 2               | 1 | No exit works
            `##############/#...##########/#.E..........#/#...##########/##############` | survey - --limit 3 --clearance 1 | 1 | too narrow for the clearance
            `#######/#.....#/#.....#/#..E..#/#.....#/#.....#/#######` | survey - --limit 2 --clearance 1 | 1 | walk out from the wall
            `#######/#.....#/#.....#/#..E..#/#.....#/#.....#/#######` | survey - --limit 4 --clearance 1 | 0 | passed
            `` | survey @floor240.png --legend green=exit --cell-size 0.5 --limit 300 | 1 | The shading #f0f0f0
            `` | survey @floor240.png --legend green=exit,#f0f0f0=floor --cell-size 0.5 --limit 300 | 0 | passed
            `` | survey @floor240.png --legend green=exit --threshold 200 --cell-size 0.5 --limit 300 | 0 | passed
            S..E | risk - --exit Main=0,3                | 0 | : 70%
            S..E | risk - --exit 0,3                     | 0 | : 70%
            S..E | route - --exit Main=0,3 --closed Main | 1 | no working exit
            S..E | route - --exit Main=0,3 --closed E1   | 1 | no working exit
            E.S..E | route - --exit Main=0,0 --closed Main | 0 | Escape by E2
            S... | risk - --exit A=0,3 --exit B=0,3      | 0 | : 70%
            S... | route - --exit A=0,3 --exit B=0,3 --closed A | 1 | no working exit
            S.EEE | risk - --exit Main=0,2 --exit 0,4    | 0 | : 70%
            `#####/#S..E/#####` | survey - --exit edge --lose-each --json | 0 | "loseEach":[{"name":"E1","farthest":null,"newlyCutOff":4,"newlyCaught":0}]
            S...E/...E#/..E##/.E### | risk - | 0 | : 70%
            S..*/..*./.*../*..E | route - --cell-size 0.5 --threat-speed 0              | 1 | caught
            S..*/..*./.*../*..E | route - --cell-size 0.5 --threat-speed 0 --moves king | 1 | caught
            S..*/..*./.*../*..E | route - --cell-size 0.5 --threat-speed 0 --corners cut | 1 | caught
            `######/....../S....E/....../######` | route - --cell-size 0.25 --clearance 0.45  | 1 | No escape
            `######/....../S....E/....../######` | route - --cell-size 0.25 --clearance 0.375 | 0 | 1.25 m
            S~~E   | route - --legend ~=3 --cell-size 1        | 0 | Distance 7 (length 3 m) & east 3 m
            S~~E   | route - --legend ~=3 --cell-size 1 --json | 0 | "distance":7,"length":3
            S.E#*  | route -                                   | 0 | Walls seal the threat at (0, 4)
            S.E#*  | risk - --json                             | 0 | "sealedThreats":[[0,4]]
            `` | route @slack.yaml | 1 | caught
            """)
    void reportsNoFalseSafeResult(String map, String command, int status, String expected) {
        check(map, command, status, expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            route @humble.yaml --from 2,1 --exit 2,5 | 1 | cut off
            route @yellow.yaml --from 1,0 --exit 1,4 | 1 | cut off
            route @humble.yaml --threshold 250       | 2 | --threshold & free_thresh
            route @decomma.csv --threshold 250 --legend 1.5=1.5 | 2 | --threshold & no picture
            route @room.png --from 31,20 --exit 27,93:35,93 --cell-size 0.1 --clearance 0.3      | 0 | 7.3 m
            route @room-q75.jpg --from 31,20 --exit 27,93:35,93 --cell-size 0.1 --clearance 0.3  | 0 | 7.3 m
            route @room-q85.webp --from 31,20 --exit 27,93:35,93 --cell-size 0.1 --clearance 0.3 | 0 | 7.3 m
            route @maze1.png --from 1,1 --exit 20,19     | 0 | Distance 93
            route @maze1-q90.jpg --from 1,1 --exit 20,19 | 0 | Distance 93
            route @maze1.tif --from 1,1 --exit 20,19     | 0 | Distance 93
            route @maze1-fax.tif --from 1,1 --exit 20,19 | 0 | Distance 93
            route @maze1.webp --from 1,1 --exit 20,19    | 0 | Distance 93
            route @cmyk-grey234.jpg --from 0,0 --exit 0,23 | 1 | cut off
            route @cmyk-grey234.jpg --from 0,0 --exit 0,23 --threshold 230 | 0 | Distance 23
            route @exif6.jpg --from 99,99 | 2 | rows 0 to 52 and columns 0 to 36
            route @pd-costs.csv --legend 0=wall,1=floor,2=2,3=3 --from 2,3 --exit 0,3 | 0 | Distance 2 & line 1: the first row
            route @null.yaml --json | 0 | "exit":"E1" & "directions":null
            route @np-default.txt --legend 0=floor,1=wall --from 0,0 --exit 2,0 | 0 | Distance 8
            route @np-print.txt --legend 0=floor,1=wall --from 0,0 --exit 2,0   | 0 | Distance 8
            route @py-bool.txt --legend 0=floor,1=wall --from 0,0 --exit 2,0    | 0 | Distance 8
            route @pd-default.csv --legend 0=floor,1=wall --from 0,0 --exit 2,0 | 0 | Distance 8
            route @np-default.txt | 2 | --legend "0=?,1=?"
            route @decomma.csv --legend 1.5=1.5 | 0 | Distance 8.5
            route @cp1252.csv | 0 | Distance 3
            maze @np-print.txt --legend 0=floor,1=wall --entrance 1,3 | 0 | 1
            """)
    void parsesAmbiguousFilesCorrectly(String command, int status, String expected) {
        check("", command, status, expected);
    }

    @Test
    void tintedAndWhiteFloorsHaveSameSurvey() {
        String options = " --legend green=exit --cell-size 0.5 --limit 30 --json";
        String white = run("", "survey @floor255.png" + options).out();
        assertThat(run("", "survey @floor240.png" + options).out())
                .startsWith(white.substring(0, white.indexOf("\"reasons\"")))
                .contains("\"passed\":false");
    }

    @Test
    void readsEntranceFromPuzzleStatement() {
        String example =
                "Input: maze = [[\"+\",\"+\",\".\",\"+\"],[\".\",\".\",\".\",\"+\"],[\"+\",\"+\",\"+\",\".\"]], entrance = [1,2]\nOutput: 1\n";
        assertThat(runWayout(example, "maze", "-")).isEqualTo(new CliResult(0, "1\n", ""));
        assertThat(runWayout(example, "maze", "-", "--entrance", "1,0")).isEqualTo(new CliResult(0, "3\n", ""));
        runWayout("+.+", "maze", "-").assertRejected("--entrance");
    }

    @Test
    @EnabledIfSystemProperty(named = "wayout.data", matches = ".+")
    void hotelFailsOnSealedRoomsAndClosesDraftingGap() {
        String plans = Path.of(System.getProperty("wayout.data"), "plans") + "/";
        check(
                "",
                "survey " + plans + "hotel_L2.png --cell-size 0.0555 --exit 510,520:512,578 --limit 41 --allow-cut-off",
                1,
                "Is a door missing? & --ignore 0,0");
        String route = "route " + plans + "hotel_L1.png --cell-size 0.0557 --exit 715,320:718,410 --from 340,132";
        check("", route, 1, "cut off & --min-gap");
        check("", route + " --min-gap 0", 0, "Escape");
    }

    private static void check(String map, String command, int status, String expected) {
        CliResult run = run(map, command);
        assertThat((run.out() + run.err()).replace("\n  ", " ")).contains(expected.split(" & "));
        assertThat(run.status()).isEqualTo(status);
    }

    private static CliResult run(String map, String command) {
        return runWayout(
                map.replace('/', '\n'),
                command.replace("@", "cli/src/test/resources/cases/").split(" "));
    }
}
