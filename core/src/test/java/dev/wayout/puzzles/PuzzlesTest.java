package dev.wayout.puzzles;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayout.Failures;
import dev.wayout.model.Cell;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzlesTest {

    private static final List<String> NAMES = List.of("B1", "B2", "B3", "B4", "B5", "B6", "B7", "B8", "B9", "B1O");
    private static final Map<String, String> BOOTHS =
            NAMES.stream().collect(Collectors.toUnmodifiableMap(name -> name, name -> "to " + name));

    @ParameterizedTest
    @CsvSource({"++.+ ...+ +++., 1, 2, 1", "+++ ... +++, 1, 0, 2", ".+, 0, 0, -1", "+++ +.+ ++., 1, 1, -1"})
    void solvesTheHedgeMazeInEachOfItsForms(String rows, int row, int col, int steps) {
        char[][] chars = Arrays.stream(rows.split(" ")).map(String::toCharArray).toArray(char[][]::new);
        String[][] strings =
                Arrays.stream(rows.split(" ")).map(r -> r.split("")).toArray(String[][]::new);
        List<List<String>> lists = Arrays.stream(strings).map(List::of).toList();
        assertThat(Puzzles.hedgeMaze(chars, new Cell(row, col))).isEqualTo(steps);
        assertThat(Puzzles.hedgeMaze(strings, new Cell(row, col))).isEqualTo(steps);
        assertThat(Puzzles.hedgeMaze(lists, new Cell(row, col))).isEqualTo(steps);
        assertThat(Arrays.stream(chars).map(String::new)).containsExactly(rows.split(" "));
    }

    @ParameterizedTest
    @CsvSource({".. ., row 1 has 1", ".x, is \"x\"", "+., in a wall"})
    void rejectsInvalidMaze(String rows, String message) {
        char[][] maze = Arrays.stream(rows.split(" ")).map(String::toCharArray).toArray(char[][]::new);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Puzzles.hedgeMaze(maze, new Cell(0, 0)))
                .withMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({".B.A...B..T..A, 3", ".B.B.T.B.B., 2"})
    void findsTheNearestSafeBooth(String alley, int distance) {
        assertThat(Puzzles.findExit(alley)).isEqualTo(distance);
    }

    @ParameterizedTest
    @CsvSource({
        "..A..T..A.., 404 booth not found!",
        "AB..T...B...AAAAA, No possible escape...",
        "T.B.A, No possible escape..."
    })
    void throwsThePuzzlesOwnMessages(String alley, String message) {
        assertThatThrownBy(() -> Puzzles.findExit(alley))
                .isInstanceOf(NoEscapeException.class)
                .hasMessage(message);
    }

    @ParameterizedTest
    @CsvSource({"'', none", "B.., none", "T.T, position 0 and one at 2", "T.b, \"b\""})
    void rejectsInvalidAlley(String alley, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Puzzles.findExit(alley))
                .withMessageContaining(message);
    }

    @Test
    void theAlleyAgreesWithItsDefinition() {
        SplittableRandom random = new SplittableRandom(3);
        for (int round = 0; round < 5000; round++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(70), 0, 14).forEach(i -> text.append("ABB...........".charAt(i)));
            int trinity = random.nextInt(text.length() + 1);
            String alley = text.insert(trinity, 'T').toString();
            int expected = findPositions(alley, 'B')
                    .filter(b -> findPositions(alley, 'A').allMatch(a -> Math.abs(b - trinity) < Math.abs(b - a)))
                    .map(b -> Math.abs(b - trinity))
                    .min()
                    .orElse(-1);
            if (expected < 0) {
                assertThatThrownBy(() -> Puzzles.findExit(alley), alley).isInstanceOf(NoEscapeException.class);
            } else {
                assertThat(Puzzles.findExit(alley)).as(alley).isEqualTo(expected);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"42, B1 B5 B6 B7 B9", "-42, B1 B5 B6 B7 B9", "123, B3 B5 B7 B8 B9"})
    void drawIsIndependentOfMapImplementation(long seed, String left) {
        Map<String, String> backwards = new TreeMap<>(Comparator.reverseOrder());
        backwards.putAll(BOOTHS);
        for (Map<String, String> booths : List.of(BOOTHS, new HashMap<>(BOOTHS), backwards)) {
            for (String name : NAMES) {
                boolean isLeft = List.of(left.split(" ")).contains(name);
                assertThat(Puzzles.findExit(booths, name, seed))
                        .isEqualTo(isLeft ? "to " + name : "Compromised booth! Aborting connection.");
            }
        }
    }

    @Test
    void drawMatchesPythonRandomBitForBit() throws IOException {
        List<String> lines;
        try (InputStream in = getClass().getResourceAsStream("python-draws.txt")) {
            lines = new String(in.readAllBytes(), UTF_8).lines().skip(2).toList();
        }
        assertThat(lines).hasSizeGreaterThan(2001);
        for (String line : lines) {
            String[] parts = line.split(" ", -1);
            long seed = Long.parseLong(parts[0]);
            double first = Double.parseDouble(parts[1]);
            assertThat(Failures.draw(Map.of("a", first), seed)).as(line).isEmpty();
            assertThat(Failures.draw(Map.of("a", Math.nextUp(first)), seed))
                    .as(line)
                    .containsExactly("a");
            assertThat(NAMES.stream()
                            .map(name -> Puzzles.findExit(BOOTHS, name, seed).startsWith("to") ? "1" : "0")
                            .collect(Collectors.joining()))
                    .as(line)
                    .isEqualTo(parts[2]);
        }
    }

    @Test
    void listsTheKnownBoothsForAnUnknownOne() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Puzzles.findExit(BOOTHS, "B10", 1))
                .withMessage("no booth is named B10; the booths are: B1, B2, B3, B4, B5, B6, B7, B8, B9, B1O");
    }

    private static IntStream findPositions(String alley, char mark) {
        return IntStream.range(0, alley.length()).filter(i -> alley.charAt(i) == mark);
    }
}
