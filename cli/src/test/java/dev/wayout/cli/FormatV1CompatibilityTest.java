package dev.wayout.cli;

import static dev.wayout.cli.CliResult.runWayout;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Threat;
import dev.wayout.read.Plan;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Files of format 1, as released. Every later version must read them without loss. */
class FormatV1CompatibilityTest {
    static final String DIRECTORY = "cli/src/test/resources/format1/";

    @Test
    void readsAllOfficeSettings() {
        Plan plan = Plan.read(Path.of(DIRECTORY, "office.yaml"));
        assertThat(plan.router().grid().openCount()).isEqualTo(1810);
        assertThat(plan.router().grid().cellSize()).hasValue(0.5);
        assertThat(plan.router().grid().cost(3, 3)).isEqualTo(4);
        assertThat(plan.start()).contains(new Cell(2, 33));
        assertThat(plan.scenario().speed()).isEqualTo(1.2);
        assertThat(plan.scenario().threats())
                .containsExactly(Threat.at(7, 42).withSpeed(0.35).withDelay(-8));
        assertThat(plan.scenario().exits())
                .extracting(
                        Exit::name,
                        exit -> exit.cells().size(),
                        Exit::failure,
                        exit -> exit.directions().orElseThrow())
                .containsExactly(
                        tuple("West stairs", 2, 0.2, "Go down two floors and leave by the yard."),
                        tuple("East stairs", 2, 0.2, "Go down two floors and leave by the street."),
                        tuple("Terrace", 3, 0.4, "Cross the terrace and take the outside steps."));
    }

    @Test
    void readsAllManualScenarioSettings() {
        Plan plan = Plan.read(Path.of(DIRECTORY, "manual.yaml"));
        assertThat(plan.router().grid().openCount()).isEqualTo(12);
        assertThat(plan.router().grid().cellSize()).hasValue(0.5);
        assertThat(plan.router().grid().cost(1, 3)).isEqualTo(3);
        assertThat(plan.start()).contains(new Cell(2, 1));
        assertThat(plan.scenario().threats())
                .containsExactly(Threat.at(1, 1).withSpeed(0.2).withDelay(-1));
        assertThat(plan.scenario().exits())
                .containsExactly(
                        Exit.at(1, 6).named("Yard").withFailure(0.1).withDirections("Cross to the gate."),
                        Exit.at(1, 0).named("E1"));
    }

    @Test
    void inapplicableKeyOnlyWarns() {
        CliResult run = runWayout("map: |\n  S.E\nthreshold: 200\n", "route", "-");
        assertThat(run.status()).isZero();
        assertThat(run.err()).contains("line 3: threshold", "no effect");
    }
}
