package dev.wayout.read;

import static dev.wayout.read.ReaderFixtures.assertRejected;
import static dev.wayout.read.ReaderFixtures.formatMap;
import static dev.wayout.read.ReaderFixtures.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.wayout.model.Cell;
import dev.wayout.model.Corners;
import dev.wayout.model.Exit;
import dev.wayout.model.Moves;
import dev.wayout.model.Threat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScenarioFilesTest {

    private static final String FULL = """
            map: |
              ..~*
              ..#.
            legend: {"~": 3}
            start: [0, 0]
            moves: king
            corners: cut
            cell-size: 0.5
            speed: 1/3
            threat-speed: 0.1
            failure: 0.5
            seed: 42
            limit: 9
            closed: [1e3]
            exits:
              - {name: 1e3, at: [0, 1], to: [1, 2], failure: 0.1, directions: "Left: then up"}
              - [1, 3]
            threats:
              - {at: [1, 0], speed: 0, delay: -2}
            """;

    private static final String ROS = """
            image: map.pgm
            resolution: 0.5
            origin: [10, 20, 1.5707963267948966]
            negate: false
            occupied_thresh: 0.65
            free_thresh: 0.2
            """;

    @TempDir
    Path directory;

    @Test
    void supportsEveryOption() {
        Plan plan = read(FULL);
        assertThat(formatMap(plan)).isEqualTo("Sxx*/*x#E");
        assertThat(plan.router().grid().cost(0, 2)).isEqualTo(3);
        assertThat(plan.router().moves()).isEqualTo(Moves.KING);
        assertThat(plan.router().corners()).isEqualTo(Corners.CUT);
        assertThat(plan.scenario().speed()).isEqualTo(1.0 / 3);
        assertThat(plan.scenario().exits())
                .extracting(Exit::name, Exit::failure, exit -> exit.directions().orElse(""))
                .containsExactly(tuple("1e3", 0.1, "Left: then up"), tuple("E1", 0.5, ""));
        assertThat(plan.scenario().threats())
                .extracting(threat -> threat.speed().orElseThrow(), Threat::delay)
                .containsExactly(tuple(0.1, 0.0), tuple(0.0, -2.0));
        assertThat(plan.failed()).contains(List.of("1e3"));
        assertThat(plan.limit()).contains(9.0);
    }

    @Test
    void optionsOverrideScenarioButAppendExitsAndThreats() {
        Plan plan = read(
                FULL, "moves", "4", "xy", "true", "from", "1,0", "exit", "0,0", "closed", "E1", "threat-delay", "5");
        assertThat(formatMap(plan)).isEqualTo("ESx*/*x#x");
        assertThat(plan.router().moves()).isEqualTo(Moves.FOUR);
        assertThat(plan.scenario().threats()).extracting(Threat::delay).containsExactly(5.0, -2.0);
    }

    @Test
    void namesAreComparedAfterUnicodeNormalization() {
        Plan plan = read("map: |\n  S.\nexits:\n  - {name: Cafe\u0301\u00A0door, at: [0, 1]}", "closed", "Café door");
        assertThat(formatMap(plan)).isEqualTo("Sx");
    }

    @Test
    void entranceIsNotAnExitButKeepsItsName() {
        Plan plan = read("#.#\n...\n#..", "exit", "edge");
        assertThat(plan.scenario().exits())
                .extracting(exit -> exit.cells().size())
                .containsExactly(1, 1, 3);
        assertThat(plan.scenarioFrom(new Cell(2, 2)).exits().get(2).cells())
                .containsExactly(new Cell(1, 2), new Cell(2, 1));
        assertThat(plan.scenarioFrom(new Cell(0, 1))
                        .isClosed(plan.scenario().exits().get(0)))
                .isTrue();
    }

    @Test
    void errorsReportLineNumber() {
        assertRejected(
                () -> read(FULL.replace("threat-speed", "thret_speed")), "line 10", "did you mean \"threat-speed\"");
        assertRejected(() -> read(FULL.replace("directions", "direction")), "line 16", "\"directions\"");
        assertRejected(() -> read(FULL.replace("failure: 0.5", "failure: 1.5")), "line 11", "1.5");
        assertRejected(() -> read(FULL.replace("0.5\nspeed", "0,5\nspeed")), "line 8", "\"0,5\"");
        assertRejected(() -> read(FULL.replace("[1, 3]", "[1, 2]")), "line 17", "in a wall", "nearest open cell");
        assertRejected(() -> read(FULL.replace("..#.", "..#")), "line 3");
        assertRejected(() -> read(FULL + "seed: 1"), "line 20", "twice");
        assertRejected(() -> read(FULL.replace("map: |", "map: >")), "map: |");
        assertRejected(() -> read(FULL, "exit", "1e3=0,0"), "--exit", "two exits are named 1e3");
        assertRejected(() -> read(FULL, "clearance", "0.2"), "0.2", "--cell-size");
        assertRejected(() -> read(FULL + "clearance: 0.2"), "line 20: clearance");
    }

    @Test
    void rejectsYamlThatExceedsLimits() {
        assertRejected(() -> read("map: " + "[".repeat(100_000)), "nested");
        assertRejected(() -> read("map: &a [x]\nexits: [" + "*a,".repeat(60) + "]"), "aliases");
        assertRejected(() -> read("map: |\n" + "  ........\n".repeat(400_000)), "too large");
    }

    @Test
    void resolvesMapAndImagePathsRelativeToParentFile() throws IOException {
        Path maps = Files.createDirectory(directory.resolve("maps"));
        Files.writeString(maps.resolve("ros.yaml"), ROS);
        Path scenario =
                Files.writeString(directory.resolve("s.yaml"), "map: maps/ros.yaml\nxy: true\nstart: [9.1, 20.6]");
        assertRejected(() -> Plan.read(scenario), "ros.yaml, line 1", "map.pgm", "no such file");

        Files.writeString(maps.resolve("map.pgm"), "P2 3 2 255\n255 211 190\n0 255 255\n");
        Plan plan = Plan.read(scenario);
        assertThat(formatMap(plan)).isEqualTo(".S#/#..");
        assertThat(plan.router().moves()).isEqualTo(Moves.ANY);
        assertThat(plan.files()).hasSize(3);
        assertThat(plan.coordinateSystem().centreOf(new Cell(0, 1)).x()).isCloseTo(9.25, within(1e-9));
        assertThat(plan.coordinateSystem().centreOf(new Cell(0, 1)).y()).isCloseTo(20.75, within(1e-9));

        Plan doubled = read(Source.of(maps.resolve("ros.yaml")), "cell-size", "1");
        assertThat(doubled.coordinateSystem().centreOf(new Cell(0, 1)).y()).isCloseTo(21.5, within(1e-9));

        Files.writeString(maps.resolve("ros.yaml"), ROS + "mode: raw");
        assertThat(formatMap(read(Source.of(maps.resolve("ros.yaml")), "from", "1,0")))
                .isEqualTo("###/S##");
    }

    @Test
    void unknownOccupancyIsWallInNegatedMap() throws IOException {
        Files.writeString(directory.resolve("map.pgm"), "P2 3 1 255\n0 50 0\n");
        Path map = Files.writeString(directory.resolve("m.yaml"), ROS.replace("false", "true"));
        assertThat(formatMap(read(Source.of(map), "from", "0,0"))).isEqualTo("S#.");
    }

    @Test
    void rejectsScenarioAsMapAndDirectoryAsFile() throws IOException {
        Path loop = Files.writeString(directory.resolve("loop.yaml"), "map: loop.yaml");
        assertRejected(() -> Plan.read(loop), "loop.yaml");
        assertRejected(() -> Plan.read(directory), "is a directory");
    }
}
