package dev.wayout.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayout.model.Door;
import dev.wayout.model.Exit;
import dev.wayout.model.Floor;
import dev.wayout.read.Plan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drafts of format 2, as released. Every later version must read them without loss. */
class DraftFormatV2CompatibilityTest {
    private static final Path RESOURCES = Path.of("../cli/src/test/resources/format2");

    @TempDir
    Path directory;

    @BeforeEach
    void copyResources() throws IOException {
        for (String name : List.of(
                "surgery.svg", "surgery.yaml", ".surgery.yaml.draft", "maze.txt", ".maze.txt.draft", "upper.txt")) {
            Files.copy(RESOURCES.resolve(name), directory.resolve(name));
        }
    }

    @Test
    void readsAllElementsOfScenarioDraft() throws IOException {
        ScenarioDocument document = open("surgery.yaml");
        Map<String, Object> state = document.getState();
        assertThat(state.get("base")).isEqualTo(state.get("version"));
        Plan plan = Plan.read(saveCopy(document));
        assertThat(plan.limit()).contains(20.0);
        assertThat(plan.start()).isPresent();
        assertThat(plan.scenario().speed()).isEqualTo(1.2);
        assertThat(plan.scenario().threats()).hasSize(1);
        assertThat(plan.scenario().closedPassages()).containsExactly("Door 1");
        assertThat(plan.scenario().exits()).extracting(Exit::name).containsExactly("Front", "Back", "Tür, west");
        assertThat(plan.router().grid().doors()).extracting(Door::name).contains("Door 1");
        assertThat(plan.rooms())
                .containsOnlyKeys("101", "Doctor 1", "Doctor 2", "Nurse", "Treatment", "Staff room", "R1");
        assertThat(plan.text().orElseThrow())
                .contains(
                        "drawing: true\nscale: 50,100:50,900=16\n",
                        "allow-cut-off: true",
                        "failure: 0.1, directions: Turn left.}",
                        "width: 0.3, holds: 30}",
                        "{at: [520, 840], speed: 0.6, delay: 5}",
                        "walls:\n  - {along: [[100, 350], [100, 400]], width: 0.1}",
                        "openings:\n  - {along: [[100, 500], [130, 500]], width: 0.4}");
    }

    @Test
    void readsAllElementsOfMapDraft() throws IOException {
        Plan plan = Plan.read(saveCopy(open("maze.txt")));
        assertThat(plan.router().grid().floorsOrWhole()).extracting(Floor::name).containsExactly("1", "Ground");
        assertThat(plan.scenario().ignored()).hasSize(1);
        assertThat(plan.router().grid().links()).hasSize(1);
        assertThat(plan.text().orElseThrow())
                .contains("{name: Stair, from: [1, 0, 0], to: [Ground, 1, 1], length: 4, one-way: true}");
    }

    @Test
    void rejectsNewerDraftFormatWithoutModifyingIt() throws IOException {
        String draft = "{\"format\": \"99\"}";
        Files.writeString(directory.resolve(".maze.txt.draft"), draft);
        assertThatThrownBy(() -> open("maze.txt")).hasMessageContaining("later version");
        assertThat(directory.resolve(".maze.txt.draft")).hasContent(draft);
    }

    private ScenarioDocument open(String name) throws IOException {
        return new ScenarioDocument(new ScenarioDirectory(directory, false), directory.resolve(name), Map.of());
    }

    private static Path saveCopy(ScenarioDocument document) throws IOException {
        Map<String, Object> state = document.getState();
        ScenarioDocument.Edit edit = new ScenarioDocument.Edit(
                JsonTrees.asObject(state.get("tree")), String.valueOf(state.get("base")), (int) state.get("revision"));
        document.save(edit, ScenarioDocument.SaveMode.COPY);
        return document.getScenarioPath();
    }
}
