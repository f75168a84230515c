package dev.wayout.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayout.egress.Measurement;
import dev.wayout.egress.flow.Evacuation;
import dev.wayout.egress.result.EvacuationResult;
import dev.wayout.read.InputException;
import dev.wayout.read.Plan;
import dev.wayout.read.Settings;
import dev.wayout.read.Source;
import dev.wayout.report.Answer;
import dev.wayout.report.SurveyAnswer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs every rule and the evacuation on noisy plans with random marks, which must give an answer or a message about the input. */
class RandomPlanTest {
    private static final String RULES = """
            common-path: 5
            area-per-person: 2
            width-per-person: 20mm
            stair-width-per-person: 30mm
            discount-exit: true
            min-width: 0.7
            single-exit-occupants: 20
            exit-separation: 0.3
            """;

    private static IntStream listSeeds() {
        return IntStream.range(0, 150 * Integer.getInteger("wayout.seeds", 1));
    }

    private static String generateScenario(int seed) {
        Random random = new Random(seed);
        int rows = random.nextInt(6, 40);
        int cols = random.nextInt(6, 40);
        double density = 0.3 * Math.pow(random.nextDouble(), 2);
        int wall = random.nextInt(4, 14);
        char[][] map = new char[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                boolean isPartition = row % wall == wall - 1 || col % wall == wall - 1;
                map[row][col] = isPartition
                        ? "###+.".charAt(random.nextInt(5))
                        : random.nextDouble() < density ? '#' : random.nextInt(40) == 0 && seed % 5 == 0 ? '~' : '.';
            }
        }
        Supplier<String> position = () -> {
            int row = random.nextInt(rows);
            int col = random.nextInt(cols);
            map[row][col] = '.';
            return "[" + (random.nextBoolean() ? "A" : "B") + ", " + row + ", " + col + "]";
        };
        IntFunction<String> width = _ -> "clear-width: " + random.nextInt(2, 20) / 10.0;
        String marks = Stream.of(
                        "exits: ["
                                + join(
                                        random.nextInt(1, 5),
                                        index -> "{at: " + position.get() + ", " + width.apply(index) + "}")
                                + "]",
                        "links: ["
                                + join(
                                        random.nextInt(4),
                                        index -> "{name: L" + index % 2 + ", from: " + position.get() + ", to: "
                                                + position.get() + ", length: " + random.nextInt(6) + ", one-way: "
                                                + (random.nextInt(4) == 0) + ", " + width.apply(index) + "}")
                                + "]",
                        "rooms: {"
                                + join(
                                        random.nextInt(3),
                                        index -> "R" + index + ": {at: " + position.get()
                                                + ", use: corridor, protected: " + random.nextBoolean() + "}")
                                + "}",
                        "threats: [" + join(random.nextInt(2), _ -> "{at: " + position.get() + ", speed: 0.2}") + "]",
                        "cell-size: " + List.of(0.2, 0.5, 1).get(random.nextInt(3)),
                        "moves: " + List.of("any", "any", "8", "4").get(random.nextInt(4)),
                        "exit-choice: " + (random.nextBoolean() ? "quickest" : "nearest"),
                        "lose-each: " + (random.nextInt(8) == 0),
                        "legend: {'+': door, '~': 3}")
                .collect(Collectors.joining("\n", "", "\n"));
        String text = Stream.of(map).map(row -> "    " + new String(row) + "\n").collect(Collectors.joining());
        return marks + RULES + (marks.contains("corridor") ? "dead-end: 3\n" : "") + "floors:\n  A: |\n" + text
                + "  B: |\n" + text;
    }

    private static String join(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(", "));
    }

    @ParameterizedTest
    @MethodSource("listSeeds")
    void everyoneIsAccountedForAndEveryFailureIsFinding(int seed) throws IOException {
        try {
            Plan plan = Plan.read(
                    Source.of(new ByteArrayInputStream(generateScenario(seed).getBytes(UTF_8)), "random.yaml"),
                    new Settings());
            Answer evacuation = Answer.evacuate(plan);
            evacuation.writeJson(OutputStream.nullOutputStream());
            Evacuation run = ((EvacuationResult) evacuation.result()).worst();
            assertThat(run.listExits().stream()
                                    .mapToInt(exit -> exit.times().size())
                                    .sum()
                            + run.listCaught().size()
                            + run.listCutOff().size())
                    .isEqualTo(run.countOccupants());
            assertThat(evacuation.isYes() && run.countEvacuated() < run.countOccupants())
                    .isFalse();
            SurveyAnswer survey = Answer.survey(plan);
            assertThat(survey.lines(false)).anyMatch(line -> line.startsWith("Egress check: "));
            assertThat(survey.isYes() && !survey.assessment().checks().stream().allMatch(Measurement::passed))
                    .isFalse();
        } catch (InputException | IllegalArgumentException e) {
            assertThat(e)
                    .hasMessageFindingMatch(
                            "share the floor|is in a door or a crack|both its ends|no door separates|cannot hold|in one opening|but there are 0");
        }
    }
}
