package dev.wayout.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayout.output.JsonObject;
import dev.wayout.read.InputException;
import dev.wayout.read.Plan;
import dev.wayout.read.Settings;
import dev.wayout.read.Source;
import dev.wayout.read.scenario.WallOverlap;
import dev.wayout.web.ScenarioDocument.Edit;
import dev.wayout.web.ScenarioDocument.SaveMode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioDocumentTest {
    private static final String SCENARIO = "map: |\n  #S.E\n";

    @TempDir
    Path directory;

    @ParameterizedTest
    @ValueSource(strings = {"school.yaml", "office.yaml", "surgery.yaml"})
    void exampleRoundTripsThroughSave(String name) throws IOException {
        Files.copy(Path.of("../examples/surgery.svg"), directory.resolve("surgery.svg"));
        Path file = Files.copy(Path.of("../examples", name), directory.resolve(name));
        ScenarioDocument open = open(file);
        open.save(createEdit(open, "seed", "1"), SaveMode.COPY);
        Plan copy = Plan.read(directory.resolve(open.name()));
        assertThat(copy.scenario()).isEqualTo(Plan.read(file).scenario());
        assertThat(copy.router().grid()).isEqualTo(Plan.read(file).router().grid());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"null", "1e3", "a: b", "#1", "- x", "[", "Büro 😀", "two\nlines", "*", "true", "it's \"so\""})
    void nameRoundTripsAsString(String name) throws IOException {
        ScenarioDocument open = open(Files.writeString(directory.resolve("a.yaml"), SCENARIO));
        Plan plan = open.read(JsonObject.of("map", "..\n")
                .add("exits", List.of(JsonObject.of("name", name).add("at", List.of("0", "1")))));
        assertThat(plan.scenario().exits().getFirst().name()).isEqualTo(name);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "map:\n  - S......\n  - ######.\n  - E......\n",
                "map:\n  - S.E\n  - ~\n",
                "map: [S.E, null]\n",
                "map: >\n  S..\n  ..E\n",
                "map: |-\n  S.E\n",
                "floors:\n  A: >-\n    S.E\n",
                "floors:\n  A: |-\n    S.E\n  B:\n",
                "floors:\n  A:\n    map:\n      - S.E\n      - ###\n",
                "floors: {null: [S..]}\nexits: [[null, 0, 2]]\n",
                "floors: {G: [S.E], 2: [...], 1: [...]}\n",
                "map: [S.E]\nlimit:\n",
                "map: [S.E]\nlimit: null\nspeed: ~\n",
                "map: [S.E]\nlimt: null\n",
                "map: [S.E]\nlegend:\n  #: floor\n",
                "map: [S.E]\nlegend:\n  x: #wall\n",
                "map: [S.E]\nrooms:\n  Hall:\n",
                "map: [S.E]\nthreats:\n  - # 0,1\n",
                "map: [S.E]\nthreats:\n  - at: [0, 1]\n    speed:\n",
                "map: [S.E]\nstart: [0, 1]\nfrom: [0, 0]\n",
                "map: [S..]\nexits:\n  - at: [0, 2]\n    name: |-\n      Yard\nclosed: [Yard, null]\n",
                "map: [S..]\nexits: [{name: \"\\0null\", at: [0, 2]}]\n"
            })
    void treeAndFileProduceSameResultOrError(String text) throws IOException {
        Path file = Files.writeString(directory.resolve("a.yaml"), text);
        String expected = describeOutcome(() -> Plan.read(file));
        ScenarioDocument open = open(file);
        assertThat(describeOutcome(() -> open.read(getTree(open.getState())))).isEqualTo(expected);
        open.change(createEdit(open, "seed", "1"), false);
        ScenarioDocument reopened = open(file);
        reopened.save(createEdit(reopened, "seed", "2"), SaveMode.REPLACE);
        assertThat(describeOutcome(() -> Plan.read(file))).isEqualTo(expected);
    }

    @Test
    void rejectsCyclicAlias() throws IOException {
        Path file = Files.writeString(directory.resolve("a.yaml"), SCENARIO + "exits: &all [*all]\n");
        assertThatThrownBy(() -> open(file)).hasMessageContaining("aliases expand");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ISO-8859-1", "windows-1252", "IBM437", "UTF-16", "UTF-8"})
    void savingNeverCorruptsEncoding(String charset) throws IOException {
        byte[] bytes = (SCENARIO + "exits: [{name: Tür, at: [0, 2]}]\n").getBytes(Charset.forName(charset));
        Path file = Files.write(directory.resolve("a.yaml"), bytes);
        ScenarioDocument open = open(file);
        Edit edit = createEdit(open, "limit", "5");
        if (charset.startsWith("UTF")) {
            open.save(edit, SaveMode.ASK);
            assertThat(Files.readString(file)).contains("Tür", "limit: 5");
        } else {
            assertThatThrownBy(() -> open.save(edit, SaveMode.REPLACE)).hasMessageContaining("not UTF-8");
            assertThat(file).hasBinaryContent(bytes);
        }
    }

    @Test
    void draftPersistsAcrossRestartAndDiscardCreatesBackup() throws IOException {
        Path file = Files.writeString(directory.resolve("a.yaml"), SCENARIO);
        ScenarioDocument first = open(file);
        first.change(createEdit(first, "limit", "5"), false);
        ScenarioDocument second = open(file);
        assertThat(getTree(second.getState())).containsEntry("limit", "5");
        assertThat(file).hasContent(SCENARIO);
        assertThatThrownBy(() -> second.discard(-1)).hasMessage("elsewhere");
        second.discard((int) second.getState().get("revision"));
        assertThat(getTree(open(file).getState())).doesNotContainKey("limit");
        assertThat(Plan.read(directory.resolve("a.yaml.unsaved")).limit()).contains(5.0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void overwritingConcurrentDraftRequiresForceAndCreatesBackup(boolean isOtherProcess) throws IOException {
        Path file = Files.writeString(directory.resolve("a.yaml"), SCENARIO);
        ScenarioDocument first = open(file);
        ScenarioDocument second = isOtherProcess ? open(file) : first;
        Edit stale = createEdit(second, "speed", "2");
        first.change(createEdit(first, "limit", "5"), false);
        assertThatThrownBy(() -> second.change(stale, false)).hasMessage("elsewhere");
        assertThatThrownBy(() -> second.save(stale, SaveMode.ASK)).hasMessage("draft");
        assertThat(getTree(second.getState())).containsEntry("limit", "5");
        second.change(stale, true);
        assertThat(getTree(first.getState())).containsEntry("speed", "2");
        assertThat(directory.resolve("a.yaml.unsaved")).content().contains("limit: 5");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void overwritingConcurrentSaveRequiresReplaceAndCreatesBackup(boolean isOtherProcess) throws IOException {
        Path file = Files.writeString(directory.resolve("a.yaml"), SCENARIO);
        ScenarioDocument first = open(file);
        ScenarioDocument second = isOtherProcess ? open(file) : first;
        Edit stale = createEdit(second, "speed", "2");
        first.save(createEdit(first, "limit", "5"), SaveMode.ASK);
        assertThatThrownBy(() -> second.save(stale, SaveMode.ASK)).hasMessage("changed");
        second.change(stale, true);
        ScenarioDocument restarted = open(file);
        Edit kept = createEdit(restarted, "speed", "3");
        assertThatThrownBy(() -> restarted.save(kept, SaveMode.ASK)).hasMessage("changed");
        restarted.save(kept, SaveMode.REPLACE);
        assertThat(directory.resolve("a.yaml.old")).content().contains("limit: 5");
        assertThat(file).content().contains("speed: 3");
    }

    @Test
    void concurrentProcessesLoseNoUpdate() throws Exception {
        Path file = Files.writeString(directory.resolve("a.yaml"), SCENARIO + "seed: 0\n");
        Callable<Integer> incrementSeed = () -> {
            ScenarioDocument document = open(file);
            int acceptedCount = 0;
            for (int attempt = 0; attempt < 40; attempt++) {
                Map<String, Object> state = document.getState();
                int seed = Integer.parseInt(String.valueOf(getTree(state).get("seed")));
                try {
                    document.change(createEdit(state, "seed", String.valueOf(seed + 1)), false);
                    acceptedCount++;
                } catch (HttpException conflict) {
                    assertThat(conflict).hasMessage("elsewhere");
                }
            }
            return acceptedCount;
        };
        try (ExecutorService threads = Executors.newFixedThreadPool(2)) {
            List<Future<Integer>> counts = threads.invokeAll(List.of(incrementSeed, incrementSeed));
            int expected = counts.getFirst().get() + counts.getLast().get();
            assertThat(getTree(open(file).getState())).containsEntry("seed", String.valueOf(expected));
        }
    }

    @Test
    void staleLockTimesOut() throws IOException {
        ScenarioDocument open = open(Files.writeString(directory.resolve("a.yaml"), SCENARIO));
        Path lock = Files.createFile(directory.resolve(".a.yaml.lock"));
        open.save(createEdit(open, "limit", "5"), SaveMode.ASK);
        assertThat(directory.resolve("a.yaml")).content().contains("limit: 5");
        assertThat(lock).doesNotExist();
    }

    @Test
    void overwritingCommentsOrExternalChangesRequiresConfirmation() throws IOException {
        Path file = Files.writeString(directory.resolve("a.yaml"), SCENARIO + "speed: 2 # brisk\n");
        ScenarioDocument open = open(file);
        Edit first = createEdit(open, "limit", "5");
        assertThatThrownBy(() -> open.save(first, SaveMode.ASK)).hasMessage("comments");
        open.save(first, SaveMode.REPLACE);
        assertThat(directory.resolve("a.yaml.old")).content().contains("# brisk");

        Edit second = createEdit(open, "limit", "6");
        Files.writeString(file, SCENARIO + "speed: 3\n");
        assertThat(getTree(open.getState())).containsEntry("speed", "3");
        assertThatThrownBy(() -> open.save(second, SaveMode.ASK)).hasMessage("changed");
        open.save(second, SaveMode.COPY);
        assertThat(file).content().contains("speed: 3");
        assertThat(directory.resolve("a-2.yaml")).content().contains("limit: 6");
    }

    @Test
    void readsCopyUnderItsNewName() throws IOException {
        ScenarioDocument open = open(Files.writeString(directory.resolve("a.yaml"), SCENARIO));
        Map<String, Object> state = open.save(createEdit(open, "limit", "5"), SaveMode.COPY);
        assertThat(open.readSaved(String.valueOf(state.get("version"))).files())
                .containsExactly(directory.resolve("a-2.yaml"));
    }

    @ParameterizedTest
    @NullSource
    @ValueSource(strings = {"", "limit: [", "# only a comment", "\0\0\0"})
    void rejectsReportOfMissingOrInvalidFile(@Nullable String content) throws IOException {
        Path file = Files.writeString(directory.resolve("a.yaml"), SCENARIO);
        ScenarioDocument open = open(file);
        Map<String, Object> before = open.getState();
        Files.delete(file);
        if (content != null) {
            Files.writeString(file, content);
        }
        assertThatThrownBy(() -> open.readSaved(String.valueOf(before.get("version"))))
                .hasMessageContaining("save it first");
        assertThatThrownBy(() -> open.checkNotStale(getTree(before))).hasMessageContaining("a.yaml");
        assertThatThrownBy(() -> open.save(createEdit(before, "limit", "5"), SaveMode.ASK))
                .hasMessage("changed");
        assertThat(open.save(createEdit(before, "limit", "5"), SaveMode.REPLACE))
                .containsEntry("fileError", "");
        assertThat(Plan.read(file).limit()).contains(5.0);
    }

    @Test
    void reloadsMapReplacedWithSameTimestamp() throws IOException {
        Path map = Files.writeString(directory.resolve("a.txt"), "S.E");
        ScenarioDocument open = open(map);
        Map<String, Object> tree = getTree(open.getState());
        assertThat(open.read(tree).router().grid().openCount()).isEqualTo(3);
        Object stamp = open.pollChanges(List.of()).get("maps");
        FileTime modified = Files.getLastModifiedTime(map);
        Files.setLastModifiedTime(Files.writeString(map, "S#E#"), modified);
        assertThat(open.pollChanges(List.of()).get("maps")).isNotEqualTo(stamp);
        assertThat(open.read(tree).router().grid().openCount()).isEqualTo(2);
    }

    @Test
    void savesMapAsScenarioUnderUnusedName() throws IOException {
        Files.writeString(directory.resolve("a.yaml"), "something else");
        ScenarioDocument open = open(Files.writeString(directory.resolve("a.txt"), "S.E"));
        open.save(createEdit(open, "limit", "5"), SaveMode.ASK);
        assertThat(directory.resolve("a-2.yaml")).hasContent("map: a.txt\nlimit: 5\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{x: 2.5, y: wall, 7: 3}", "x=2.5,y=wall,7=3"})
    void mergesLegendOptionsLikeSurveyCommand(String legend) throws IOException {
        Path file = Files.writeString(directory.resolve("a.yaml"), "map: |\n  Sxyz7E\nlegend: " + legend + "\n");
        List<String> options = List.of("y=4,z=wall", "z=5");
        Settings settings = new Settings();
        options.forEach(option -> settings.set("legend", option));
        ScenarioDocument open =
                new ScenarioDocument(new ScenarioDirectory(directory, false), file, Map.of("legend", options));
        assertThat(open.read(getTree(open.getState())).router().grid())
                .isEqualTo(Plan.read(Source.of(file), settings).router().grid());
    }

    @Test
    void findsDoorsAndOpeningsOverlappingWall() throws IOException {
        ScenarioDocument open = open(Files.writeString(directory.resolve("a.yaml"), """
                map: [S.....E, .......]
                doors: [[0, 1], [0, 3]]
                openings: [[1, 3]]
                walls: [[1, 1], {along: [[0, 3], [1, 3]]}]
                """));
        Map<String, Object> tree = getTree(open.getState());
        assertThat(open.findWallOverlaps(tree, 0)).isEmpty();
        assertThat(open.findWallOverlaps(tree, 1))
                .containsExactly(new WallOverlap("doors", 1), new WallOverlap("openings", 0));
    }

    private ScenarioDocument open(Path file) throws IOException {
        return new ScenarioDocument(new ScenarioDirectory(directory, false), file, Map.of());
    }

    private static Map<String, Object> getTree(Map<String, Object> state) {
        return JsonTrees.asObject(state.get("tree"));
    }

    private static Edit createEdit(ScenarioDocument document, String key, String value) throws IOException {
        return createEdit(document.getState(), key, value);
    }

    private static Edit createEdit(Map<String, Object> state, String key, String value) {
        Map<String, Object> tree = new LinkedHashMap<>(getTree(state));
        tree.put(key, value);
        return new Edit(tree, String.valueOf(state.get("base")), (int) state.get("revision"));
    }

    /** Returns a summary of the plan, or the error message without its line number. */
    private static String describeOutcome(Callable<Plan> reader) {
        try {
            Plan plan = reader.call();
            return List.of(
                            plan.router().grid().floorsOrWhole(),
                            plan.router().grid().openCount(),
                            plan.scenario().exits(),
                            plan.scenario().threats(),
                            plan.start(),
                            plan.limit())
                    .toString();
        } catch (Exception error) {
            assertThat(error).isInstanceOf(InputException.class);
            return String.valueOf(error.getMessage()).replaceAll(", line \\d+", "");
        }
    }
}
