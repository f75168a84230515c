package dev.wayout.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plans on which a check could report a false pass. */
class FalseVerdictsTest {
    /** In the arguments, D stands for the options of a drawing and X for its west exit. */
    private static CliResult run(String command, String arguments) {
        String expanded =
                arguments.replace(" D ", " --drawing --cell-size 0.01 ").replace(" X ", " --exit Out=250,190:340,190 ");
        return CliResult.runWayout("", (command + " cli/src/test/resources/cases/verdicts/" + expanded).split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            seats.svg D X --limit 14                                          | over-limit    | 22.8
            tiles.svg D X --limit 15 --allow-cut-off                          | unjudged-area | 10.4
            stairs.svg D X --limit 15 --allow-cut-off                         | unjudged-area | 10.
            dark.svg D X --limit 15                                           | unjudged-area | 10.4
            bay.svg D X --limit 12                                            | pockets       | 10.4
            bay.svg D X --limit 12 --min-gap 0.2                              | leak          | 10.4
            outer-gap.svg D X --limit 22                                      | leak          | 26.
            part-control.svg D X --limit 12                                   | over-limit    | 15.0
            part-slot.svg D X --limit 12                                      | over-limit    | 15.0
            part-dashed.svg D X --limit 12                                    | over-limit    | 14.9
            part-white.svg D X --limit 12                                     | over-limit    | 15.0
            faint240.jpg --drawing --cell-size 0.025 --exit 100,76:135,76 --limit 12 | over-limit | 15.0
            narrow-exit.svg D --exit Out=250,190:275,190 --limit 12           | no-exit       |
            slant2.svg D --exit Out=414,286:286,414 --limit 12                | pockets       | 5.8
            cooker.svg D X --limit 30 --ignore 700,345 --threat 700,345       | caught        | 23.2
            control.svg --drawing --cell-size 0.0071 X --limit 18             | scale         | 16.
            renumber-b.svg D X --limit 22 --closed D2                         | numbered-door | 21.2
            renumber-b.svg D X --limit 22 --closed 446,1009                   | over-limit    | 23.2
            renumber-a.svg D X --limit 22 --closed 446,1009                   | over-limit    | 23.2
            lose.svg D X --exit East=250,2210:340,2210 --limit 15 --lose-each | lose-each     | 12.1
            fire-each.yaml --fire-each                                        | fire-each     | 11.1
            """)
    void failsWithATypedFinding(String arguments, String kind, String farthest) {
        CliResult run = run("survey", arguments + " --json");
        assertThat(run.status()).as(run.toString()).isEqualTo(1);
        assertThat(run.out()).contains("\"passed\":false", "{\"kind\":\"" + kind + "\"", "\"fixes\":[{\"action\":");
        assertThat(run.out())
                .containsPattern(
                        farthest == null
                                ? "\"farthest\":null"
                                : "\"farthest\":\\{\"cell\":[^}]*\"distance\":" + Pattern.quote(farthest));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            control.svg D X --limit 24                                                              | passed. That holds
            control.svg --drawing --cell-size 0.0071 X --limit 18 --accept scale                    | Accepted: The doors
            lose.svg D X --exit East=250,2210:340,2210 --limit 15 --lose-each --lose-each-limit 24  | any one exit
            lose.svg D X --exit East=250,2210:340,2210 --limit 15 --lose-each --accept lose-each:*t | Accepted: Without East
            fire-each.yaml --fire-each --accept fire-each:K?tchen                                   | Accepted: A fire
            fire-each.yaml --ignore Bedroom                                                         | 15 m² unchecked
            """)
    void passesWhenFindingsAreResolvedOrAccepted(String arguments, String expected) {
        CliResult run = run("survey", arguments);
        assertThat(run.status()).as(run.toString()).isZero();
        assertThat(run.out()).contains(expected);
    }

    @Test
    void acceptsOnlyNamedFindingsOfAcceptableKinds() {
        assertThat(run("survey", "fire-each.yaml --fire-each --accept fire-each:Bedroom")
                        .status())
                .isEqualTo(1);
        run("survey", "fire-each.yaml --accept pockets").assertRejected("scale, lose-each, fire-each");
        run("survey", "fire-each.yaml --ignore Bedrom").assertRejected("the rooms are: Kitchen, Bedroom");
        run("survey", "fire-each.yaml --closed 0,3").assertRejected("no door or exit at (0, 3)");
    }

    @Test
    void defaultThreatSpeedIsIndependentOfSlowRunner() {
        assertThat(run("route", "slow.txt --cell-size 1 --speed 0.4").out()).contains("No escape", "spread at 1 m/s");
        assertThat(run("route", "slow.txt --cell-size 1 --speed 1.2").out())
                .contains("margin 9.17")
                .doesNotContain("1 m/s");
    }

    @Test
    void recognizesDoorWithTwoThresholdLines() {
        assertThat(run("route", "door-two-lines.svg --drawing --cell-size 0.02 --from 125,225 --exit 142.5,615")
                        .out())
                .contains("Distance 8.9");
    }
}
