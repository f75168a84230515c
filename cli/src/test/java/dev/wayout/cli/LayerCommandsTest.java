package dev.wayout.cli;

import static dev.wayout.cli.HouseDrawing.CENTIMETRES;
import static dev.wayout.cli.HouseDrawing.MILLIMETRES;
import static dev.wayout.cli.HouseDrawing.NO_UNIT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Surveys and routes on the layers of a {@link HouseDrawing}. */
class LayerCommandsTest {
    private static final String EXIT = "--xy --exit Front=0,100:0,190";

    /** In metres, from the south-east corner, past the inner door's jamb, to the front door. */
    private static final double FARTHEST = Math.hypot(5, 4) + Math.hypot(5, 2.1);

    private static final double TOLERANCE = 0.15;

    @TempDir
    Path directory;

    @Test
    void positionsAreInDrawingUnits() throws IOException {
        String file = write("house.dxf", new HouseDrawing(10).format(MILLIMETRES));
        CliResult result = run("route", file, "--xy --exit 0,1000:0,1900 --from 4000,5000 --json");
        assertThat(findNumber(result, "\"distance\":")).isCloseTo(Math.hypot(4, 3.1), within(TOLERANCE));
        assertSurveyPasses(file, "--xy --exit 0,1000:0,1900");
    }

    @ParameterizedTest
    @CsvSource({"0.0254, wall", "0.0254, hide", "0.01, wall", "0.01, door", "0.01, hide"})
    void wrongUnitInTheHeaderIsAScaleFinding(double metresPerUnit, String doorRole) throws IOException {
        double factor = 0.01 / metresPerUnit;
        // The fence keeps the drawing above the minimum size.
        String file = write(
                "house.dxf",
                new HouseDrawing(factor).addLine("FENCE", 1200, 0, 1200, 600).format(MILLIMETRES));
        String options = "--xy --exit 0,%s:0,%s --layer DOORS=%s".formatted(100 * factor, 190 * factor, doorRole);
        assertSurveyFails(file, options + " --min-gap 0", "scale");
        assertSurveyPasses(file, options + " --cell-size " + metresPerUnit);
    }

    @Test
    void swingsOnALayerThatIsOffStillTestTheUnit() throws IOException {
        String file = write("house.dxf", new HouseDrawing(1).format(MILLIMETRES).replace("DOORS", "OFF"));
        assertSurveyFails(file, EXIT + " --min-gap 0", "scale");
    }

    @Test
    void metresDeclaredAsMillimetresAreRejected() throws IOException {
        String file = write("house.dxf", new HouseDrawing(0.01).format(MILLIMETRES));
        run("survey", file, "--limit 15 --xy --exit 0,1:0,1.9").assertRejected("m across", "--cell-size");
        assertSurveyPasses(file, "--xy --exit 0,1:0,1.9 --cell-size 1");
    }

    @Test
    void missingUnitIsAnError() throws IOException {
        String file = write("house.dxf", new HouseDrawing(1).format(NO_UNIT));
        run("survey", file, EXIT).assertRejected("does not state its unit", "--cell-size");
        assertSurveyPasses(file, EXIT + " --cell-size 0.01");
    }

    @ParameterizedTest
    @ValueSource(strings = {"OFF", "FROZEN"})
    void layerThatTheFileHidesIsHiddenUntilARuleShowsIt(String layer) throws IOException {
        String file = write(new HouseDrawing(1).addLine(layer, 800, 0, 800, 600));
        assertThat(assertSurveyPasses(file, EXIT).out()).contains("\"hiddenLayers\":[\"" + layer + "\"]");
        assertSurveyFails(file, EXIT + " --layer " + layer + "=wall", "pockets");
    }

    @Test
    void unsupportedEntityIsAnErrorUntilItsLayerIsHidden() throws IOException {
        String file = write(new HouseDrawing(1).addEntity("3DSOLID", "SCULPTURE", "70\n1\n"));
        run("survey", file, EXIT).assertRejected("3DSOLID", "SCULPTURE");
        run("survey", file, EXIT + " --layer SCULPTURE=door").assertRejected("3DSOLID", "SCULPTURE");
        assertThat(run("inspect", file, "").out()).contains("SCULPTURE");
        assertSurveyPasses(file, EXIT + " --layer sculpture=hide");
    }

    @Test
    void dimensionsAndLeadersAreNeverWalls() throws IOException {
        assertSurveyPasses(
                write(new HouseDrawing(1)
                        .addEntity("DIMENSION", "WALLS", "2\n*D1\n10\n800\n20\n0\n70\n32\n")
                        .addEntity("LEADER", "WALLS", "76\n2\n10\n700\n20\n0\n10\n700\n20\n600\n")),
                EXIT);
        assertSurveyFails(
                write(new HouseDrawing(1).addEntity("INSERT", "WALLS", "2\n*D1\n10\n0\n20\n0\n")), EXIT, "pockets");
    }

    @Test
    void failedCheckSuggestsLayersButHidesNone() throws IOException {
        String file = write(createClutteredHouse());
        CliResult result = run("survey", file, EXIT + " --limit 15");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out())
                .contains("wayout inspect", "--layer \"*=hide\"", "--layer \"WALLS=wall\"", "--layer \"DOORS=door\"")
                .doesNotContain("Hidden");
        assertSurveyPasses(file, EXIT + " --layer *=hide --layer WALLS=wall --layer DOORS=door");
    }

    @Test
    void suggestionKeepsEveryLayerThatIsNamedForWalls() throws IOException {
        String file = write(createClutteredHouse().addEntity("LINE", "LOW-WALL", "10\n700\n20\n0\n11\n700\n21\n60\n"));
        assertThat(run("inspect", file, "--json").out()).containsPattern("\"LOW-WALL\"[^}]*\"suggestedRole\":\"wall\"");
    }

    @Test
    void textJsonAndReportNameTheHiddenLayers() throws IOException {
        String file = write(createClutteredHouse());
        Path report = directory.resolve("report.html");
        String options = EXIT + " --layer grid=hide";
        assertThat(assertSurveyPasses(file, options).out()).contains("\"hiddenLayers\":[\"GRID\"]");
        assertThat(run("survey", file, options, "--report", report.toString()).out())
                .contains("Hidden, and not judged: GRID.");
        assertThat(report)
                .content()
                .containsPattern("Hidden layers(\\s|<[^>]*>)*GRID")
                .contains("data:image/png");
    }

    @Test
    void routeAndRiskReadTheLayers() throws IOException {
        String file = write(createClutteredHouse());
        String options = EXIT + " --from 900,400 --layer GRID=hide --json";
        assertThat(findNumber(run("route", file, options), "\"distance\":"))
                .isCloseTo(4 + Math.hypot(5, 2.1), within(TOLERANCE));
        CliResult risk = run("risk", file, options + " --failure 0.25");
        assertThat(risk.out()).as("%s", risk).contains("0.75", "\"hiddenLayers\":[\"GRID\"]");
    }

    @Test
    void scenarioRulesApplyInOrderBeforeThoseOfTheOptions() throws IOException {
        write(createClutteredHouse());
        String scenario = write("house.yaml", "map: house.dxf\nlayers: {'*': hide, walls: wall, DOORS: door}\n");
        assertSurveyPasses(scenario, EXIT);
        assertSurveyFails(scenario, EXIT + " --layer GRID=wall", "pockets");
        run("survey", write("typo.yaml", "map: house.dxf\nlayers: {GRIDS: hide}\n"), EXIT)
                .assertRejected("GRIDS", "matches no layer");
    }

    @Test
    void floorsSideBySideHaveTheirOwnOutlinesAndLayers() throws IOException {
        write(new HouseDrawing(1)
                .addHouse(1500)
                .addLine("WALLS", 1500, 100, 1500, 190)
                .addLine("GRID", 800, 0, 800, 600)
                .addLine("GRID", 2300, 0, 2300, 600));
        String template = """
                floors:
                  Ground: {map: house.dxf, outline: [[0, 0], [-600, 1000]], layers: {GRID: hide}}
                  First: {map: house.dxf, outline: [[0, 1500], [-600, 2500]], layers: {GRID: %s}}
                exits: [{name: Front, along: [[Ground, -100, 0], [Ground, -190, 0]]}]
                links: [{from: [First, -500, 1600], to: [Ground, -500, 100], length: 5}]
                limit: 30
                """;
        CliResult result = run("survey", write("floors.yaml", template.formatted("hide")), "--json");
        assertThat(result.status()).as("%s", result).isZero();
        assertThat(findNumber(result, "\"farthest\":\\{\"cell\":\\[\"First\"[^}]*\"distance\":"))
                .isCloseTo(Math.hypot(5, 4) + Math.hypot(4, 1) + 5 + Math.hypot(1, 3.1), within(2 * TOLERANCE));
        assertThat(run("survey", write("floors.yaml", template.formatted("wall")), "--json")
                        .out())
                .contains("\"passed\":false", "\"cutOffRegions\":[{\"cell\":[\"First\"")
                .doesNotContainPattern("\"cutOffRegions\":[^:]*:[^:]*:[^:]*:\\[\"Ground\"");
    }

    @Test
    void hiddenDrawingCanBeTraced() throws IOException {
        write(createClutteredHouse());
        String scenario = write("traced.yaml", """
                map: house.dxf
                layers: {'*': hide}
                outline: [[0, 0], [-600, 1000]]
                walls: [{along: [[0, 500], [-600, 500]]}]
                doors: [{name: Inner, along: [[-400, 500], [-490, 500]]}]
                exits: [{name: Front, along: [[-100, 0], [-190, 0]]}]
                """);
        assertThat(assertSurveyPasses(scenario, "").out())
                .contains("\"hiddenLayers\":[\"DOORS\",\"GRID\",\"WALLS\"]", "\"name\":\"R2\"");
        assertThat(run("survey", scenario, "--limit 15 --closed Inner").status())
                .isEqualTo(1);
    }

    @Test
    void roomIgnoredByItsLabelPassesAndByItsNumberFails() throws IOException {
        String file = write(new HouseDrawing(1).addLabel(700, 300, "Store"));
        assertThat(run("survey", file, EXIT + " --limit 8").status()).isEqualTo(1);
        CliResult byLabel = run("survey", file, EXIT + " --limit 8 --ignore Store");
        assertThat(byLabel.status()).as("%s", byLabel).isZero();
        assertThat(byLabel.out()).contains("m² unchecked");
        assertSurveyFails(write(new HouseDrawing(1)), EXIT + " --ignore R2", "numbered-door");
    }

    @Test
    void fireEachTriesTheFoundRooms() throws IOException {
        String file = write(new HouseDrawing(1).addLabel(200, 300, "Kitchen").addLabel(700, 300, "Bedroom"));
        CliResult result = assertSurveyFails(file, EXIT + " --fire-each", "fire-each");
        assertThat(result.out()).contains("A fire in Kitchen").doesNotContain("A fire in Bedroom");
        assertSurveyPasses(file, EXIT + " --fire-each --accept fire-each:Kitchen");
    }

    private static HouseDrawing createClutteredHouse() {
        return new HouseDrawing(1).addLine("GRID", 800, 0, 800, 600);
    }

    private static CliResult assertSurveyPasses(String file, String options) {
        CliResult result = run("survey", file, "--limit 15 --json " + options);
        assertThat(result.status()).as("%s", result).isZero();
        assertThat(findNumber(result, "\"farthest\":[^}]*\"distance\":")).isCloseTo(FARTHEST, within(TOLERANCE));
        return result;
    }

    private static CliResult assertSurveyFails(String file, String options, String kind) {
        CliResult result = run("survey", file, "--limit 15 --json " + options);
        assertThat(result.status()).as("%s", result).isEqualTo(1);
        assertThat(result.out()).contains("\"passed\":false", "{\"kind\":\"" + kind + "\"");
        return result;
    }

    /** Returns the number after the first match of {@code prefixPattern}. */
    private static double findNumber(CliResult result, String prefixPattern) {
        Matcher matcher = Pattern.compile(prefixPattern + "([\\d.]+)").matcher(result.out());
        assertThat(matcher.find()).as("%s in %s", prefixPattern, result).isTrue();
        return Double.parseDouble(matcher.group(1));
    }

    /** {@code options} is split at spaces, and {@code arguments} are not. */
    private static CliResult run(String command, String file, String options, String... arguments) {
        return CliResult.runWayout(
                "",
                Stream.of(Stream.of(command, file), Pattern.compile(" ").splitAsStream(options), Stream.of(arguments))
                        .flatMap(stream -> stream)
                        .filter(argument -> !argument.isEmpty())
                        .toArray(String[]::new));
    }

    private String write(HouseDrawing drawing) throws IOException {
        return write("house.dxf", drawing.format(CENTIMETRES));
    }

    private String write(String name, String content) throws IOException {
        return Files.writeString(directory.resolve(name), content).toString();
    }
}
