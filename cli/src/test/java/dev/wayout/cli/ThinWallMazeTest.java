package dev.wayout.cli;

import static dev.wayout.cli.CliResult.runWayout;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayout.model.Cell;
import dev.wayout.model.Heading;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThinWallMazeTest {
    /** Compares random mazes in each drawing style with a naive BFS over their walls. */
    @ParameterizedTest
    @CsvSource({"+, 2, 1, ''", "o, 3, 1, ''", "+, 1, 1, ''", "+, 5, 2, '    '"})
    void distancesMatchNaiveBfs(String post, int width, int height, String indent) {
        for (int seed = 0; seed < 40; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            int rows = 2 + random.nextInt(6);
            int cols = 2 + random.nextInt(6);
            Map<Set<Cell>, Boolean> walls = new HashMap<>();
            Predicate<Set<Cell>> isWall = between -> walls.computeIfAbsent(between, _ -> random.nextInt(3) == 0);
            StringBuilder text = new StringBuilder(seed % 2 == 0 ? "Round one\n\n" : "");
            for (int row = 0; row <= rows; row++) {
                text.append(indent).append(post);
                for (int col = 0; col < cols; col++) {
                    text.append((row % rows == 0 || isWall.test(Set.of(new Cell(row - 1, col), new Cell(row, col)))
                                            ? "-"
                                            : " ")
                                    .repeat(width))
                            .append(post);
                }
                for (int line = 0; line < height && row < rows; line++) {
                    text.append('\n').append(indent).append('|');
                    for (int col = 0; col < cols; col++) {
                        String mark =
                                line > 0 ? " " : row + col == 0 ? "S" : row == rows - 1 && col == cols - 1 ? "G" : " ";
                        text.append(mark)
                                .append(" ".repeat(width - 1))
                                .append(
                                        col == cols - 1
                                                        || isWall.test(
                                                                Set.of(new Cell(row, col), new Cell(row, col + 1)))
                                                ? '|'
                                                : ' ');
                    }
                }
                text.append('\n');
            }
            Map<Cell, Integer> steps = new HashMap<>(Map.of(new Cell(0, 0), 0));
            for (Queue<Cell> queue = new ArrayDeque<>(steps.keySet()); !queue.isEmpty(); ) {
                Cell cell = queue.remove();
                for (Heading heading : List.of(Heading.NORTH, Heading.EAST, Heading.SOUTH, Heading.WEST)) {
                    Cell next = new Cell(cell.row() + heading.rowStep(), cell.col() + heading.colStep());
                    if (next.row() >= 0
                            && next.row() < rows
                            && next.col() >= 0
                            && next.col() < cols
                            && !isWall.test(Set.of(cell, next))
                            && steps.putIfAbsent(next, steps.get(cell) + 1) == null) {
                        queue.add(next);
                    }
                }
            }
            Integer expected = steps.get(new Cell(rows - 1, cols - 1));
            assertThat(runWayout(
                                    seed % 3 == 0 ? text.toString().replace("\n", "\r\n") : text.toString(),
                                    "route",
                                    "-",
                                    "--json")
                            .out())
                    .as("%s", text)
                    .contains(expected == null ? "cut-off" : "\"distance\":" + expected + ",");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "' S/+  +--+/|     |/+  +  +/    G', 1",
        "'  +--+--+/S       |/  +  +--+/  |       G/  +--+--+', 2",
        "'+  +  +/|S  G |/+--+--+', 1"
    })
    void acceptsMarkerOutsideBorderGap(String maze, int rooms) {
        assertThat(runWayout(maze.replace('/', '\n'), "route", "-", "--json").out())
                .contains("\"distance\":" + rooms + ",");
    }

    @Test
    void rejectsMarkerOutsideBorderWall() {
        assertThat(runWayout("+--+--+\n|S    |\n+  +--+\n    G\n", "route", "-").err())
                .contains("the G is outside the maze");
    }

    @Test
    void onlyBorderGapsAreExits() {
        String maze = "+  +--+--+\n|     |  |\n+--+  +  +\n|         \n+--+--+--+\n";
        assertThat(runWayout(maze, "maze", "-", "--entrance", "0,0").out()).isEqualTo("3\n");
        assertThat(runWayout(maze, "route", "-", "--from", "0,2", "--exit", "edge")
                        .out())
                .contains("at (1, 2)", "Distance 1 cell");
        assertThat(runWayout(maze.replaceFirst("  ", "S "), "maze", "-").out()).isEqualTo("3\n");
    }

    @Test
    void acceptsStraightWallWithoutPosts() {
        assertThat(runWayout("+-----+--+\n|S    |  |\n+--+  +  |\n|       E|\n+--------+\n", "route", "-")
                        .out())
                .contains("Distance 3 cells");
    }

    @Test
    void legendForWallSymbolsDisablesThinWallParsing() {
        assertThat(runWayout("+--+--+\n|S   E|\n+--+--+\n", "route", "-", "--legend", "-=wall,|=wall")
                        .out())
                .contains("Distance 4 cells");
    }

    @ParameterizedTest
    @CsvSource({
        "'+--+--+/|S  | E|/+--+--+', misaligned",
        "'+--+--+/|S    |/+- +  +/|E    |/+--+--+', partly drawn",
        "'+--+--+/|S    |/+--+  +/|E    |', truncated",
        "'+--+--+/|S |E |/+--+--+', printed table",
        "'+--+--+/|S E  |/+--+--+', between two rooms",
        "'+--+--+/|S  ? |/+--+--+', unknown symbol"
    })
    void reportsMalformedMaze(String maze, String cause) {
        assertThat(runWayout(maze.replace('/', '\n'), "route", "-").err()).contains(cause);
    }
}
