package dev.wayout.read;

import static dev.wayout.read.ReaderFixtures.assertRejected;
import static dev.wayout.read.ReaderFixtures.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wayout.Outcome.Escape;
import dev.wayout.Router;
import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Moves;
import dev.wayout.model.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Public maps with published results. {@code -Dwayout.rows=N} sets the sample size for each list. */
@EnabledIfSystemProperty(named = "wayout.data", matches = ".+")
class ReferenceDatasetTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "16room_000",
                "Berlin_0_1024",
                "Berlin_0_256",
                "TheFrozenSea",
                "arena",
                "brc202d",
                "maze512-1-0",
                "random512-20-0"
            })
    void matchesMovingAiPathLengths(String name) throws IOException {
        Grid grid =
                Plan.read(resolveDataFile("movingai/" + name + ".map")).router().grid();
        assertLengths(name, Router.on(grid, Moves.EIGHT));
        assertLengths(name, Router.on(grid, Moves.EIGHT).prepare());
    }

    private static void assertLengths(String name, Router router) throws IOException {
        Grid grid = router.grid();
        List<String> rows = new ArrayList<>(Files.readAllLines(resolveDataFile("movingai/" + name + ".map.scen")));
        rows.removeIf(row -> row.isBlank() || row.startsWith("version"));
        Collections.shuffle(rows, new Random(1));
        assertThat(rows).hasSizeGreaterThan(100);
        for (String row : rows.subList(0, Math.min(rows.size(), Integer.getInteger("wayout.rows", 200)))) {
            String[] fields = row.strip().split("\\s+", -1);
            Cell start = new Cell(Integer.parseInt(fields[5]), Integer.parseInt(fields[4]));
            Cell goal = new Cell(Integer.parseInt(fields[7]), Integer.parseInt(fields[6]));
            Escape escape = (Escape) router.route(Scenario.of(List.of(Exit.of(List.of(goal)))), start);
            double pathLength = 0;
            Cell previous = start;
            for (Cell next : escape.path()) {
                double step = Math.hypot(next.row() - previous.row(), next.col() - previous.col());
                boolean open = grid.isOpen(next.row(), next.col())
                        && grid.isOpen(previous.row(), next.col())
                        && grid.isOpen(next.row(), previous.col());
                assertTrue(step < 1.5 && open, row);
                pathLength += step;
                previous = next;
            }
            assertEquals(goal, previous, row);
            assertEquals(pathLength, escape.distance(), 1e-6, row);
            assertEquals(Double.parseDouble(fields[8]), pathLength, 0.01, row);
        }
    }

    @Test
    void swampIsGroundAndWaterIsWall() throws IOException {
        Path map = resolveDataFile("movingai/battleground.map");
        long ground = Files.readAllLines(map).stream()
                .skip(4)
                .flatMapToInt(String::chars)
                .filter(c -> c == '.' || c == 'G' || c == 'S')
                .count();
        assertEquals(ground, Plan.read(map).router().grid().openCount());
        assertRejected(() -> Plan.read(resolveDataFile("movingai/octile-corner-adrenaline.map")), "octile-corner");
    }

    @ParameterizedTest
    @CsvSource({"tiny, 15", "small, 44", "normal, 308", "braid200, 596", "perfect2k, 24668"})
    void solvesMazeImages(String name, int steps) {
        Plan plan = read(Source.of(resolveDataFile("mazes/" + name + ".png")), "exit", "edge");
        Cell top = plan.scenario().exits().get(0).cells().get(0);
        assertEquals(steps, ((Escape) plan.router().route(plan.scenarioFrom(top), top)).distance());
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "bmp", "pgm"})
    void matchesNav2OnItsTestMap(String format, @TempDir Path directory) throws IOException {
        String yaml = Files.readString(resolveDataFile("ros/nav2-testmap/testmap.yaml"))
                .replace(
                        "testmap.png",
                        resolveDataFile("ros/nav2-testmap/testmap." + format).toString());
        Grid grid = Plan.read(Files.writeString(directory.resolve("map.yaml"), yaml))
                .router()
                .grid();
        StringBuilder occupied = new StringBuilder();
        for (int i = 0; i < 100; i++) {
            occupied.append(i % 10 == 0 ? " " : "").append(grid.isOpen(9 - i / 10, i % 10) ? 0 : 1);
        }
        assertThat(occupied.toString().strip())
                .isEqualTo("0000000000 1111001110 1111001110 1000000000 1000000000 "
                        + "1000001100 1000001100 1000001100 1000001100 1000000000");
    }

    /** An independent script computed the expected counts from the raw bytes of the images. */
    @ParameterizedTest
    @CsvSource({
        "f1tenth/columbia, 0.05, 43022",
        "f1tenth/stata_basement, 0.0504, 309790",
        "ipa-carpark/map, 0.02, 7511027",
        "nav2-testmap/testmap, 0.1, 71",
        "nav2/depot, 0.05, 170587",
        "nav2/depot_speed, 0.05, 0",
        "nav2/warehouse, 0.03, 1422292",
        "ros1-testmap/testmap2, 0.1, 88",
        "turtlebot3/map, 0.05, 7939",
        "willow/willow-2010-02-18-0.10, 0.1, 107455",
    })
    void countsFreeCellsOfRosMaps(String name, double resolution, int free) {
        Grid grid = Plan.read(resolveDataFile("ros/" + name + ".yaml")).router().grid();
        assertThat(grid.cellSize()).hasValue(resolution);
        assertEquals(free, grid.openCount());
    }

    private static Path resolveDataFile(String name) {
        return Path.of(System.getProperty("wayout.data"), name).toAbsolutePath();
    }
}
