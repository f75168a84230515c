package dev.wayout.cli;

import static dev.wayout.cli.CliResult.runWayout;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuildingsTest {
    private static final String HOUSE = """
            floors:
              Ground: |
                E...
              First: |
                ..S
            links:
              - {name: Stair A, from: [First, 0, 0], to: [Ground, 0, 3], length: 9, cost: 2}
            """;

    private static final String FLAT = """
            map: |
              E.....+..
              ......#..
            legend: +=door
            rooms: {Hall: [0, 1], Kitchen: [0, 8]}
            """;

    @Test
    void reportsPositionsInFloorCoordinates() {
        assertThat(runWayout(HOUSE, "route", "-").out())
                .contains("From (First, 0, 2): west 2. Take Stair A to Ground. Go west 3.", "Ground\nEooL\nFirst\nLoS");
        assertThat(runWayout(HOUSE, "route", "-", "--from", "First,0,1", "--json")
                        .out())
                .contains(
                        "\"distance\":22,\"length\":13",
                        "\"path\":[[\"First\",0,1],[\"First\",0,0],[\"Ground\",0,3],",
                        "\"link\":\"Stair A\"");
        assertThat(runWayout(HOUSE, "survey", "-", "--csv", "-").out())
                .startsWith("floor,row,col,distance,exit,leave_by\nGround,0,0,0,E1,\n")
                .endsWith("First,0,2,23,E1,\n");
        runWayout(HOUSE, "route", "-", "--from", "0,1").assertRejected("name of a floor: Ground, First");
        runWayout(HOUSE, "route", "-", "--from", "First,0,3").assertRejected("off First", "columns 0 to 2");
        runWayout(HOUSE + "walls: [[First, 0, 0]]", "route", "-")
                .assertRejected("line 7", "(First, 0, 0) is in a wall");
    }

    @Test
    void closedAndLoseEachApplyToLinks() {
        assertThat(runWayout(HOUSE, "route", "-", "--closed", "Stair A").out()).contains("cut off");
        assertThat(runWayout(HOUSE, "survey", "-", "--lose-each").out()).containsPattern("Stair A +3 cells +3 cells");
        runWayout(HOUSE, "route", "-", "--closed", "Stair B").assertRejected("Stair B", "Stair A");
    }

    @Test
    void oneWayLinkRestrictsRunnerButNotThreats() {
        String drop = HOUSE.replace("cost: 2", "one-way: true");
        assertThat(runWayout(drop, "route", "-", "--from", "Ground,0,1", "--closed", "E1", "--exit", "First,0,2")
                        .out())
                .contains("cut off");
        assertThat(runWayout(drop, "survey", "-", "--threat", "Ground,0,3", "--exit", "First,0,2", "--csv", "-")
                        .out())
                .contains("First,0,2,0,E2,11");
    }

    @Test
    void floorSeparatorIsNotAWallAndEachFloorHasItsOwnBorder() {
        assertThat(runWayout(HOUSE, "route", "-", "--clearance", "3").status()).isZero();
        assertThat(runWayout(
                                "floors:\n  A: |\n    #.#\n    ###\n  B: |\n    #.##\n    ###.",
                                "survey",
                                "-",
                                "--exit",
                                "edge",
                                "--json")
                        .out())
                .contains(
                        "[{\"name\":\"E1\",\"serves\":1},{\"name\":\"E2\",\"serves\":1},{\"name\":\"E3\",\"serves\":1}]");
    }

    @ParameterizedTest
    @ValueSource(doubles = {1.01, 1.25, 1.5, 2, 3.7})
    void resamplingPreservesWallsAndGaps(double size) {
        String floors = "cell-size: 1\nfloors:\n  Fine: |\n    .\n  Coarse:\n    cell-size: " + size
                + "\n    map: |\n      S.#...\n      #.#.#.\n      #...#E\n";
        assertThat(runWayout(floors, "route", "-", "--moves", "4", "--json").out())
                .contains("[\"Coarse\",1,1],[\"Coarse\",2,1],[\"Coarse\",2,2]", "[\"Coarse\",2,5]]");
        assertThat(runWayout(floors + "walls: [[Coarse, 2, 2]]", "route", "-").out())
                .contains("cut off");
        assertThat(runWayout(floors + "walls: [{along: [[Coarse, 0, 4], [Coarse, 2, 4]]}]", "route", "-")
                        .out())
                .contains("cut off");
        assertThat(runWayout(
                                floors + "walls: [[Coarse, 2, 2]]\ndoors: [{along: [[Coarse, 0, 2], [Coarse, 1, 2]]}]",
                                "route",
                                "-")
                        .status())
                .isZero();
        assertThat(runWayout(floors, "survey", "-", "--csv", "-").out()).hasLineCount(14);
    }

    @Test
    void doorDelaysThreatsAndBoundsRoom() {
        assertThat(runWayout(FLAT, "route", "-", "--from", "0,5", "--threat", "0,7", "--door-holds", "30")
                        .out())
                .contains("margin 32");
        assertThat(runWayout(
                                FLAT,
                                "route",
                                "-",
                                "--from",
                                "0,5",
                                "--threat",
                                "0,7",
                                "--door-holds",
                                "30",
                                "--start-delay",
                                "12")
                        .out())
                .contains("margin 20");
        assertThat(runWayout(FLAT, "survey", "-", "--limit", "7", "--json").out())
                .contains(
                        "{\"name\":\"Hall\",\"area\":12,\"farthest\":{\"cell\":[1,5],\"distance\":6,\"exit\":\"E1\"},\"leaveBy\":null,\"passed\":true}")
                .containsPattern("\"Kitchen\",\"area\":4,.*\"passed\":false");
        assertThat(runWayout(FLAT, "survey", "-", "--limit", "7", "--ignore", "0,8")
                        .out())
                .containsPattern("Kitchen .* unchecked")
                .contains("passed, 4 cells unchecked");
        assertThat(runWayout(FLAT, "route", "-", "--from", "0,8", "--closed", "D1")
                        .out())
                .contains("cut off");
        assertThat(runWayout(FLAT, "survey", "-", "--fire-each", "--json").out())
                .contains(
                        "\"fireEach\":[{\"name\":\"Hall\",\"caught\":5,\"area\":5},{\"name\":\"Kitchen\",\"caught\":0");
    }

    @Test
    void neverExcusesNamedRoom() {
        String closet = "map: |\n  E.#.\nlimit: 9\nallow-cut-off: true\n";
        assertThat(runWayout(closet, "survey", "-").status()).isZero();
        assertThat(runWayout(closet + "rooms: {Closet: [0, 3]}", "survey", "-").status())
                .isEqualTo(1);
    }

    @Test
    void diagonalWallBlocksSqueezeMoves() {
        String room =
                "map: |\n  S....\n  .....\n  .....\n  ....E\nmoves: 8\ncorners: squeeze\nwalls: [{along: [[3, 0], [0, 3]]}]\n";
        assertThat(runWayout(room, "route", "-").out()).contains("cut off");
        assertThat(runWayout(room + "openings: [{at: [1, 0], to: [2, 4]}]", "route", "-")
                        .status())
                .isZero();
    }

    @Test
    void linkEndpointNextToWallIsUsableWithClearance() {
        String floor = "|\n    #####\n    #...#\n    #...#\n    #...#\n    #####\n";
        String house =
                "floors:\n  A: " + floor + "  B: " + floor + "links: [{from: [A, 1, 1], to: [B, 1, 2], length: 4}]";
        assertThat(runWayout(house, "route", "-", "--from", "A,2,2", "--exit", "B,2,2", "--clearance", "1")
                        .out())
                .contains("Distance 7");
    }

    @Test
    void hazardAddsArrivalColumnToCsv(@TempDir Path directory) throws IOException {
        String times = Files.writeString(directory.resolve("t.csv"), "9,1.5,").toString();
        assertThat(runWayout("E..", "survey", "-", "--hazard", times, "--csv", "-")
                        .out())
                .isEqualTo("row,col,distance,exit,leave_by,arrival\n0,0,0,E1,9,9\n0,1,1,E1,1.5,1.5\n0,2,2,E1,0.5,\n");
        assertThat(runWayout("E..", "survey", "-", "--hazard", times, "--json").out())
                .contains("\"leastLeaveBy\":{\"cell\":[0,2],\"leaveBy\":0.5}");
        runWayout("E..", "survey", "-", "--hazard", times, "--csv", times).assertRejected("is an input");
        runWayout("E..", "survey", "-", "--untenable", "visibility=5").assertRejected("no fire simulation");
    }
}
