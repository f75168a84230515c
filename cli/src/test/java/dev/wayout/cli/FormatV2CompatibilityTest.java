package dev.wayout.cli;

import static dev.wayout.cli.CliResult.runWayout;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.wayout.model.Door;
import dev.wayout.model.Exit;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.model.Link;
import dev.wayout.read.Plan;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files of format 2, as released. Every later version must read them without loss. The web module tests the drafts. */
class FormatV2CompatibilityTest {
    private static final String DIRECTORY = "cli/src/test/resources/format2/";

    @Test
    void readsAllManualBuildingElements() {
        Plan plan = Plan.read(Path.of(DIRECTORY, "buildings.yaml"));
        Grid grid = plan.router().grid();
        assertThat(grid.cellSize()).hasValue(0.5);
        assertThat(grid.floorsOrWhole())
                .extracting(Floor::name, Floor::rows, Floor::cols)
                .containsExactly(tuple("Ground", 2, 8), tuple("First", 2, 12));
        assertThat(grid.floorAt(plan.start().orElseThrow().row()).name()).isEqualTo("First");
        assertThat(plan.scenario().exits())
                .extracting(Exit::name, exit -> exit.cells().size())
                .containsExactly(tuple("Street", 2));
        assertThat(grid.links())
                .extracting(Link::name, Link::length, Link::cost)
                .containsExactly(tuple("Stair A", 9.0, 1.5));
        assertThat(grid.doors()).extracting(Door::name, Door::holds).containsExactly(tuple("Kitchen door", 1800.0));
        assertThat(plan.rooms()).containsOnlyKeys("Kitchen");
    }

    @Test
    void readsAllSchoolElements() {
        Plan plan = Plan.read(Path.of(DIRECTORY, "school.yaml"));
        Grid grid = plan.router().grid();
        assertThat(grid.cellSize()).hasValue(0.5);
        assertThat(grid.openCount()).isEqualTo(1782);
        assertThat(grid.hasTerrain()).isTrue();
        assertThat(grid.floorsOrWhole()).extracting(Floor::name).containsExactly("Second", "First", "Ground");
        assertThat(grid.links()).extracting(Link::name).containsExactly("Stair A", "Stair A", "Stair B", "Stair B");
        assertThat(grid.doors()).isNotEmpty().extracting(Door::holds).containsOnly(20.0);
        assertThat(plan.start()).isPresent();
        assertThat(plan.scenario().speed()).isEqualTo(1.2);
        assertThat(plan.scenario().startDelay()).isEqualTo(10);
        assertThat(plan.scenario().threats()).hasSize(1);
        assertThat(plan.scenario().exits())
                .extracting(Exit::name, Exit::failure)
                .containsExactly(tuple("Street", 0.1), tuple("Yard", 0.2));
        assertThat(plan.rooms()).containsOnlyKeys("Art", "Library", "Laboratory", "Kitchen");
    }

    @Test
    void readsAllSurgeryElements() {
        Plan plan = Plan.read(Path.of(DIRECTORY, "surgery.yaml"));
        assertThat(plan.isDrawing()).isTrue();
        assertThat(plan.limit()).contains(15.0);
        assertThat(plan.router().grid().cellSize()).isPresent();
        assertThat(plan.router().grid().doors()).hasSize(8);
        assertThat(plan.scenario().exits()).extracting(Exit::name).containsExactly("Front", "Back");
        assertThat(plan.rooms())
                .containsOnlyKeys("Doctor 1", "Doctor 2", "Nurse", "Treatment", "Staff room", "R1", "R2");
    }

    @Test
    void readsAllOfficeElements() {
        Plan plan = Plan.read(Path.of(DIRECTORY, "office.yaml"));
        assertThat(plan.router().grid().openCount()).isEqualTo(1810);
        assertThat(plan.router().grid().hasTerrain()).isTrue();
        assertThat(plan.start()).isPresent();
        assertThat(plan.scenario().threats()).hasSize(1);
        assertThat(plan.scenario().exits())
                .extracting(Exit::name, Exit::failure, exit -> exit.directions().isPresent())
                .containsExactly(
                        tuple("West stairs", 0.2, true), tuple("East stairs", 0.2, true), tuple("Terrace", 0.4, true));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "route @maze.txt | Distance 35 cells with 4-way moves, time 35, margin 4.",
                "route @alley.txt | Distance 3 cells with 4-way moves, time 3, margin 1.",
                "maze @hedge.json --entrance 1,2 | 1",
                "booth @booths.json B1 --seed 42 | Go to the red door in the hallway and turn left."
            })
    void mapFilesOfFormats1And2ProduceExpectedOutput(String command, String expectedLine) {
        for (String directory : List.of(FormatV1CompatibilityTest.DIRECTORY, DIRECTORY)) {
            CliResult run = runWayout("", command.replace("@", directory).split(" "));
            assertThat(run.out().lines()).as(directory).contains(expectedLine);
            assertThat(run.err()).as(directory).isEmpty();
        }
    }
}
