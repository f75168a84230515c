package dev.wayout.read;

import static dev.wayout.read.ReaderFixtures.assertRejected;
import static dev.wayout.read.ReaderFixtures.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayout.Arrival;
import dev.wayout.Outcome;
import dev.wayout.draw.TextPicture;
import dev.wayout.egress.Finding;
import dev.wayout.report.Answer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests floor detection and the sampling of slices at head height in FDS runs. */
class FireSimulationTest {
    private static final String CELLS_AT_2_5 = FdsFixtures.VISIBILITY.replace("2     2 !", "3     3 !");

    /** Output of the Fire Dynamics Simulator, with its input files. */
    @TempDir
    static Path realRuns;

    @TempDir
    Path directory;

    @BeforeAll
    static void extractRealRuns() throws IOException {
        try (InputStream resource = FireSimulationTest.class.getResourceAsStream("fds-runs.zip");
                ZipInputStream archive = new ZipInputStream(Objects.requireNonNull(resource))) {
            for (ZipEntry entry = archive.getNextEntry(); entry != null; entry = archive.getNextEntry()) {
                Files.copy(archive, realRuns.resolve(entry.getName()));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "lowcell, '4.2,1', '11.8,1', 12, CAUGHT",
        "lownode, '4.2,1', '11.8,1', 12, CAUGHT",
        "hot2d, '2,1', '11.8,1', 10, CAUGHT",
        "hot3d, '2,1', '11.8,1', 10, CAUGHT",
        "hatch, '1,1', '9,1', 0, CUT_OFF"
    })
    void realRunsHaveNoEscape(String name, String from, String exit, String delay, Outcome.NoEscape.Reason reason) {
        assertThat(findRoute(name, "xy", "true", "from", from, "exit", exit, "start-delay", delay))
                .isEqualTo(new Outcome.NoEscape(reason));
    }

    @ParameterizedTest
    @CsvSource({"vol, 3.4", "od, 8.4", "species, 3.4", "agl, 3.4"})
    void readsRealRunsWithOtherSmokeSlices(String name, double margin) {
        Outcome outcome = findRoute(name, "xy", "true", "from", "10,1", "exit", "11.8,1");
        assertThat(((Outcome.Escape) outcome).margin()).isCloseTo(margin, within(0.01));
    }

    @Test
    void routeAvoidsAtriumVoid() {
        Outcome outcome =
                findRoute("atrium", "xy", "true", "elevation", "2.8", "from", "1,1", "exit", "11,1", "speed", "2");
        assertThat(((Outcome.Escape) outcome).distance()).isCloseTo(15.86, within(0.01));
        assertRejected(() -> findRoute("atrium", "elevation", "3.6"), "no walkable floor", "3.6 m");
    }

    @Test
    void reportsFloorUnsafeOnlyBecauseSimulationEnds() {
        Plan plan = read(
                Source.of(realRuns.resolve("atrium.smv")),
                "xy",
                "true",
                "elevation",
                "2.8",
                "from",
                "1,1",
                "exit",
                "11,1",
                "limit",
                "30");
        assertThat(Answer.survey(plan).assessment().findings())
                .extracting(Finding::kind)
                .containsExactly(Finding.Kind.SIMULATION_TOO_SHORT);
        assertThat(String.join(" ", Answer.route(plan).lines(false)))
                .contains("caught only because the simulation ends at 15 s");
    }

    @Test
    void floorRequiresPermanentSupportingSurface() throws IOException {
        writeSlice(FdsFixtures.createSlice((_, _, _) -> 30));
        String slabs = FdsFixtures.createSmv(FdsFixtures.VISIBILITY, "0 2 0 2 0 1", "3 4 0 2 0 1");
        assertThat(drawMap(readRun(slabs, "elevation", "1", "hazard-height", "1")))
                .containsExactly("..#.", "..#.");
        assertThat(drawMap(readRun(slabs + "HIDE_OBST  1\n 2 5.0\n", "elevation", "1", "hazard-height", "1")))
                .containsExactly("..##", "..##");
        String vented = "SURFACE\n INERT\nSURFACE\n OPEN\n" + FdsFixtures.createSmv(FdsFixtures.VISIBILITY)
                + "VENT\n 2 0\n 1 2 0 1 0 0 1 1\n 2 3 0 1 0 0 2 0\n";
        assertThat(drawMap(readRun(vented))).containsExactly("....", ".#..");
    }

    @Test
    void boundaryBetweenStackedMeshesIsNotFloor() throws IOException {
        writeSlice(FdsFixtures.createSlice((_, _, _) -> 30));
        String lower = FdsFixtures.createSmv("", "0 1 0 2 2 3")
                .replaceFirst("(?s)TRNZ.*?\n\n", "TRNZ\n 0\n 0 -3\n 1 -2\n 2 -1\n 3 0\n\n");
        assertThat(drawMap(readRun(FdsFixtures.createSmv(FdsFixtures.VISIBILITY) + lower, "elevation", "0")))
                .containsExactly(".###", ".###");
    }

    @Test
    void sampleInsideLintelIsReplacedByNeighbours() throws IOException {
        writeSlice(FdsFixtures.encodeSlice(3, 3, _ -> (time, i, _) -> i == 1 && time >= 20 ? 5 : 30));
        assertThat(getRowTimes(readRun(FdsFixtures.createSmv(CELLS_AT_2_5, "1 2 0 2 2 3"))))
                .containsExactly(10, 10, 30, 30);
    }

    @ParameterizedTest
    @CsvSource({"1 4 0 2 2 3, ''", "1 4 0 2 2 2, ''", "0 0 0 0 0 0, 1 4 0 2 2 3"})
    void floorFarFromAnySampleIsUntenableAtTimeZero(String ceiling, String geometryBounds) throws IOException {
        writeSlice(FdsFixtures.encodeSlice(3, 3, _ -> (_, _, _) -> 30));
        String geometry = geometryBounds.isEmpty() ? "" : "GEOM 1\nBOXGEOM 1\n " + geometryBounds + "\n";
        Path smv = writeRun(FdsFixtures.createSmv(CELLS_AT_2_5, ceiling) + geometry);
        Plan plan = read("....", "cell-size", "1", "hazard", smv.toString());
        assertThat(getRowTimes(plan)).containsExactly(30, 30, 0, 0);
        assertThat(plan.criteria().getFirst()).contains("(0, 2)", "lost from the start", "x = 0, y = 0");
    }

    @Test
    void samplesVolumeSliceBelowAndAboveHeadHeight() throws IOException {
        writeSlice(FdsFixtures.encodeSlice(0, 3, level -> (time, i, _) -> i == level && time >= 20 ? 5 : 30));
        String volume = FdsFixtures.VISIBILITY.replace("2     2 !", "0     3 !");
        assertThat(getRowTimes(readRun(FdsFixtures.createSmv(volume)))).containsExactly(30, 10, 10, 30);
        assertThat(getRowTimes(readRun(FdsFixtures.createSmv(volume, "0 4 0 2 2 3"))))
                .containsExactly(30, 10, 30, 30);
    }

    @Test
    void terrainSliceIsUnmeasuredAboveAnotherSurface() throws IOException {
        writeSlice(FdsFixtures.createSlice((_, _, _) -> 30));
        String terrain = "SLCT 1 2.0000 & 0 4 0 2 2 2 ! 1\n vis.sf\n SOOT VISIBILITY\n VIS\n m\n";
        assertThat(getRowTimes(readRun(FdsFixtures.createSmv(terrain)))).containsOnly(30);
        assertThat(getRowTimes(readRun(FdsFixtures.createSmv(terrain, "2 4 0 2 2 2"))))
                .containsExactly(30, 30, 30, 0);
    }

    @ParameterizedTest
    @CsvSource({"SOOT OPTICAL DENSITY, 1/m, 0.1303", "SOOT DENSITY, kg/m3, 3.448e-5", "soot density, mg/m3, 34.48"})
    void otherQuantitiesOfSmokeAreConvertedToExtinction(String label, String unit, float atLimit) throws IOException {
        writeSlice(FdsFixtures.createSlice((time, i, _) -> atLimit * (i == 1 && time >= 20 ? 1.01f : 0.99f)));
        Plan plan = readRun(FdsFixtures.createSmv(
                FdsFixtures.VISIBILITY.replace("SOOT VISIBILITY", label).replace(" m\n", " " + unit + "\n")));
        assertThat(getRowTimes(plan)).containsExactly(10, 30, 30, 30);
        assertThat(plan.criteria().getFirst()).contains(label, "toxic gases and radiation");
    }

    @Test
    void twoFloorsCannotShareOneElevation() throws IOException {
        writeSlice(FdsFixtures.createSlice((_, _, _) -> 30));
        writeRun(FdsFixtures.createSmv(FdsFixtures.VISIBILITY));
        Path scenario = Files.writeString(
                directory.resolve("s.yaml"),
                "cell-size: 1\nhazard: run.smv\nfloors: {G: {map: ['..']}, First: {map: ['..']}}");
        assertRejected(() -> Plan.read(scenario), "G and First", "its own elevation");
    }

    private static Outcome findRoute(String runName, String... options) {
        Plan plan = read(Source.of(realRuns.resolve(runName + ".smv")), options);
        return plan.router().route(plan.scenario(), plan.start().orElseThrow());
    }

    private void writeSlice(byte[] bytes) throws IOException {
        Files.write(directory.resolve("vis.sf"), bytes);
    }

    private Path writeRun(String smv) throws IOException {
        return Files.writeString(directory.resolve("run.smv"), smv);
    }

    private Plan readRun(String smv, String... options) throws IOException {
        return read(Source.of(writeRun(smv)), options);
    }

    private static List<String> drawMap(Plan plan) {
        return TextPicture.map(plan.router(), plan.scenario());
    }

    private static double[] getRowTimes(Plan plan) {
        Arrival arrival = plan.router().arrival(plan.scenario());
        return IntStream.range(0, 4).mapToDouble(col -> arrival.time(0, col)).toArray();
    }
}
