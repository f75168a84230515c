package dev.wayout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayout.Outcome.Escape;
import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Moves;
import dev.wayout.model.Scenario;
import dev.wayout.model.Waypoint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The any-angle lengths that Polyanya gives on Moving AI's maps. */
@EnabledIfSystemProperty(named = "wayout.data", matches = ".+")
class PolyanyaReferenceTest {
    @ParameterizedTest
    @ValueSource(strings = {"16room_000", "Berlin_0_1024", "TheFrozenSea", "brc202d", "maze512-1-0", "random512-20-0"})
    void lengthsMatchReferenceAndPathsAreValid(String name) throws IOException {
        Path data = Path.of(System.getProperty("wayout.data"));
        List<String> map = Files.readAllLines(data.resolve("movingai/" + name + ".map"));
        Grid grid = Grid.of(
                map.size() - 4,
                map.get(4).length(),
                (row, col) -> map.get(row + 4).charAt(col) == '.');
        Router unprepared = Router.on(grid, Moves.ANY);
        Router prepared = Router.on(grid, Moves.ANY).prepare();
        VisibilityGraphOracle lines = new VisibilityGraphOracle(grid, 2);
        List<String> rows = Files.readAllLines(data.resolve("any-angle/" + name + ".txt"));
        assertThat(rows).hasSize(500);
        check(prepared, lines, rows);
        check(unprepared, lines, rows);
    }

    private static void check(Router router, VisibilityGraphOracle lines, List<String> rows) {
        rows.forEach(row -> {
            double[] fields = Stream.of(row.split(" ", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            Scenario scenario = Scenario.of(List.of(Exit.at((int) fields[3], (int) fields[2])));
            Escape escape = (Escape) router.route(scenario, new Cell((int) fields[1], (int) fields[0]));
            List<Waypoint> points = escape.waypoints();
            assertThat(points)
                    .startsWith(new Waypoint(fields[1], fields[0]))
                    .endsWith(new Waypoint(fields[3], fields[2]));
            double walked = 0;
            for (int i = 1; i < points.size(); i++) {
                List<VisibilityGraphOracle.SubSegment> subSegments =
                        lines.subSegments(lines.at(points.get(i - 1)), lines.at(points.get(i)));
                assertThat(subSegments).as(row).isNotNull();
                walked += subSegments.stream()
                        .mapToDouble(VisibilityGraphOracle.SubSegment::length)
                        .sum();
            }
            assertThat(walked).as(row).isCloseTo(fields[4], within(1e-6)).isCloseTo(escape.distance(), within(1e-6));
        });
    }
}
