package dev.wayout.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.openqa.selenium.Keys;

/** Fires, simulations and their animation. */
class WebUiFireTest extends WebUiFixture {
    private static final String TWO_FLOORS = """
            cell-size: 1
            floors: {Ground: [E....], First: [.....]}
            """;

    @Test
    @EnabledIfSystemProperty(named = "wayout.data", matches = ".+")
    void simulationShowsItsLeastLeaveByAndItsFire() throws IOException {
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("wayout.data"), "fds", "room_fire"))) {
            dropOnStartScreen(files.filter(path -> path.toString().matches(".*\\.(smv|sf)"))
                    .toArray(Path[]::new));
        }
        page.waitForText("#verdict", "Mark each exit");
        double cellsPerMetre = (page.readCorners()[3] + 0.5) / 20;
        draw("e", 0, 16.6 * cellsPerMetre, 0, 18.3 * cellsPerMetre);
        page.enterText("[name=limit]", "45");
        page.waitForText("#verdict", "Passed");
        page.waitForText("#verdict", "least leave-by time is 1.9");
        page.waitForText("#plan", "Leave by 1.9");
        page.waitUntil(() -> page.find("#plan canvas").isDisplayed(), "the fire");
        page.saveScreenshot("simulation");
        page.find("#time").sendKeys(Keys.END);
        page.waitUntil(() -> Double.parseDouble(page.getText("#clock").replace(" s", "")) > 100, "the end of the run");
    }

    @Test
    void simulationOfTwoStoreysIsJudgedOnBoth() throws IOException {
        writeTwoStoreyRun();
        openScenario("""
                floors:
                  Ground: {map: run.smv, elevation: 0}
                  First: {map: run.smv, elevation: 3}
                exits: [[Ground, 0, 0]]
                links: [{name: Stair, from: [Ground, 0, 3], to: [First, 0, 3], length: 4}]
                limit: 20
                """);
        page.waitForText("#verdict", "least leave-by time is 7 s, on First");
        page.clickButton("First");
        page.waitForText("#plan", "Leave by 7 s");
        page.find("#time").sendKeys(Keys.END);
        page.waitForText("#clock", "30 s");
    }

    @Test
    void timeRunsUntilTheFireHasPassedADoorAndAnyFloorCanBeWatched() throws IOException {
        openScenario(TWO_FLOORS + """
                links: [{name: Stair, from: [Ground, 0, 2], to: [First, 0, 0], length: 4}]
                doors: [{at: [First, 0, 3], holds: 30}]
                threats: [[First, 0, 4]]
                start: [First, 0, 1]
                """);
        page.clickButton("First");
        page.find("#time").sendKeys(Keys.END);
        page.waitForText("#clock", "39.7");
        assertThat(page.getText("#floors [aria-pressed=true]")).isEqualTo("First");
        assertThat(page.getText("#results")).doesNotContain("Chance of escape");
        page.enterText("[name=failure]", "0.1");
        page.waitForText("#results", "Chance of escape: 90%");
    }

    @Test
    void caughtAndCutOffFloorIsStatedWithoutALimit() throws IOException {
        openScenario(TWO_FLOORS);
        page.waitForText("#verdict", "Cut off from every exit: 5 m²");
        draw("f", 0, 2);
        page.waitForText("#verdict", "Caught by the fire: 3 m²");
        page.saveScreenshot("no-limit");
    }

    @Test
    void pointingUpstairsNamesTheWayOrTheRefuge() throws IOException {
        openScenario("""
                cell-size: 1
                floors: {Ground: [.....], First: [.....]}
                exits: [{name: Gate, at: [Ground, 0, 0], directions: Cross the road.}]
                links: [{name: Stair, from: [Ground, 0, 4], to: [First, 0, 0], length: 4}]
                """);
        page.clickButton("First");
        page.pointAt(0, 2);
        page.waitForText("#pointer", "10 m to Gate, in 10 s. Take Stair to Ground. Then: Cross the road.");
        page.clickButton("Ground");
        draw("f", 0, 2);
        page.clickButton("First");
        page.waitForText("#verdict", "Caught");
        page.pointAt(0, 2);
        page.waitForText("#pointer", "The best refuge is at (0, 4) on First; it holds for 10 s.");
    }

    /** One mesh of 4 x 1 x 6 cells of 1 m, with a slab at 3 m. Smoke fills the upper storey between 10 and 20 s, and the run lasts 30 s. */
    private void writeTwoStoreyRun() throws IOException {
        StringBuilder smv = new StringBuilder("NMESHES\n 1\n\nGRID   one\n 4 1 6 0\n");
        Map.of("X", 4, "Y", 1, "Z", 6).entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(axis -> {
                    smv.append("\nTRN").append(axis.getKey()).append("\n 0\n");
                    IntStream.rangeClosed(0, axis.getValue())
                            .forEach(node -> smv.append(" %d %d.0\n".formatted(node, node)));
                });
        smv.append("\nOBST\n 1\n 0 0 0 0 0 0\n 0 4 0 1 3 3 -1 -1\n\n");
        for (int level : new int[] {2, 5}) {
            smv.append(
                    "SLCF     1 & 0 4 0 1 %d %d\n %d.sf\n SOOT VISIBILITY\n VIS\n m\n".formatted(level, level, level));
            ByteBuffer slice = ByteBuffer.allocate(146 + 4 * 60).order(ByteOrder.LITTLE_ENDIAN);
            IntStream.range(0, 3)
                    .forEach(_ -> slice.putInt(30).put(new byte[30]).putInt(30));
            IntStream.of(24, 0, 4, 0, 1, level, level, 24).forEach(slice::putInt);
            for (int time = 0; time <= 30; time += 10) {
                slice.putInt(4).putFloat(time).putInt(4).putInt(40);
                for (int node = 0; node < 10; node++) {
                    slice.putFloat(level == 5 && time > 10 ? 1 : 30);
                }
                slice.putInt(40);
            }
            Files.write(directory.resolve(level + ".sf"), slice.array());
        }
        Files.writeString(directory.resolve("run.smv"), smv);
    }
}
