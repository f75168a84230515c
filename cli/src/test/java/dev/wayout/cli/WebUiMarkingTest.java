package dev.wayout.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** Drawing marks on a plan, and what the page says when one does not work. */
class WebUiMarkingTest extends WebUiFixture {
    /** Two rooms with a wall of 3 cells between them, at columns 20 to 22. */
    private static final String THICK_WALL =
            "map: |\n  " + "#".repeat(40) + "\n" + ("  #" + ".".repeat(19) + "###" + ".".repeat(16) + "#\n").repeat(20)
                    + "  " + "#".repeat(40) + "\nexits: [[10, 1]]\nlimit: 99\n";

    private static final String SURGERY = """
            map: surgery.svg
            drawing: true
            scale: 50,100:50,900=16
            limit: 20
            allow-cut-off: true
            exits: [{name: Front, at: [580, 290], to: [580, 380]}]
            """;

    @Test
    void doorInThickWallOpensOrSaysWhyNot() throws IOException {
        openScenario(THICK_WALL);
        draw("d", 6, 20, 14, 20);
        page.waitForText("#verdict", "Door 1 does not open: without a scale");
        page.saveScreenshot("door-problem");
        page.enterText("[name=cell-size]", "0.1");
        page.waitForText("#verdict", "Passed");
        page.enterText("[name=cell-size]", "1");
        page.waitForText("#verdict", "a wall at most 1 m thick");
        draw("d", 6, 10, 9, 10);
        page.waitForText("#verdict", "Door 2 does not reach the wall");
    }

    @Test
    void foundDoorCanBeWalledUpRedrawnAndDragged() throws IOException {
        openSurgery();
        page.find("[title=D1]").click();
        double[] door = page.readPosition("[title=D1]");
        page.clickButton("Wall it up");
        page.waitForText("#verdict", "Failed");
        draw("d", door[0], door[1] - 22, door[0], door[1] + 22);
        page.waitForText("#verdict", "Passed");
        new Actions(page.driver).dragAndDropBy(page.find("[title=D2]"), 30, 0).perform();
        page.waitUntil(() -> page.find("[title='Door 2']").isDisplayed(), "the moved door");
        page.waitForText("#verdict", "Passed");
        assertThat(page.getText("#verdict")).doesNotContain("Door 2");
    }

    @Test
    void holdOfOneDoorRenumbersNoOther() throws IOException {
        openSurgery();
        double[] before = page.readPosition("[title=D5]");
        page.find("[title=D2]").click();
        page.enterText("#selected [name=holds]", "30");
        page.waitForText("#plan", "Door 1");
        page.waitForText("#verdict", "Passed");
        assertThat(page.readPosition("[title=D5]")).isEqualTo(before);
        assertThat(page.getText("#selected")).contains("Time that it holds\ns");
    }

    @Test
    void marksOnInkSnapToTheFloorBesideIt() throws IOException {
        openScenario(THICK_WALL);
        draw("i", 5, 22);
        page.waitForText("#verdict", "is not checked");
        page.pressKeys(Keys.chord(Keys.CONTROL, "z"));
        draw("l", 5, 20, 5, 22);
        page.enterText("dialog input", "4");
        page.waitForText("#verdict", "Passed");
        draw("e", 8, 39, 12, 39);
        page.waitForText("#results", "Exit 1");
        save();
        assertThat(file).content().contains("from: [5, 19], to: [5, 23]", "along: [[8, 38], [12, 38]]");
    }

    @Test
    void lockedDoorSaysThatFireStillPasses() throws IOException {
        openScenario("map: |\n  S...E\ndoors: [{name: Hatch, at: [0, 2]}]\n");
        page.clickAt(0, 2);
        page.waitForText("#selected", "Locked (fire still passes)");
        page.find("#selected [name=closed]").click();
        page.waitForText("#results", "Walls and locked doors leave no way out. Fire still passes");
    }

    @Test
    void roomsWithoutADoorBetweenThemGetAWarning() throws IOException {
        openScenario(THICK_WALL + "cell-size: 0.5\n");
        draw("r", 5, 5);
        page.waitForText("#plan", "95 m²");
        draw("r", 15, 15);
        page.waitForText("#verdict", "No door separates Room 1 and Room 2");
    }

    @Test
    void typingLosesNeitherAClickNorAShortcut() throws IOException {
        openScenario("map: |\n  .......\nexits: [{name: West, at: [0, 0]}, {name: East, at: [0, 6]}]\n");
        page.clickAt(0, 0);
        page.waitForText("#selected", "Directions");
        page.find("#selected [name=directions]").sendKeys("Go left");
        page.clickAt(0, 6);
        page.waitUntil(
                () -> "East".equals(page.find("#selected [name=name]").getDomProperty("value")), "the other exit");
        page.enterText("[name=limit]", "45");
        new Actions(page.driver).sendKeys("e").perform();
        page.waitForText("#tools [aria-pressed=true]", "Exit");
        save();
        assertThat(file).content().contains("name: West, at: [0, 0], directions: Go left", "limit: 45\n");
    }

    @Test
    void mistakesAreInThePagesOwnWords() throws IOException {
        openScenario("map: |\n  ....\n");
        page.waitForText("#verdict", "Mark each exit");
        assertThat(page.getText("aside")).doesNotContain("--");
        page.find("[name=fire-each]").click();
        page.waitForText("#verdict", "Try a fire in each room: there are no rooms.");
        page.find("[name=fire-each]").click();
        page.enterText("[name=start-delay]", "-1");
        page.waitForText("#verdict", "Time to set off: it must be at least 0, not -1.");
        page.saveScreenshot("mistake");
    }

    @Test
    void pinsAtOnePositionStandApartAndANarrowWindowKeepsThePlan() throws IOException {
        openScenario("map: |\n  ...E\nstart: [0, 0]\nrooms: {Hall: [0, 0]}\n");
        page.waitForText("#verdict", "farthest");
        assertThat(Math.abs(page.find("#plan [title=Start]").getRect().x
                        - page.find("#plan [title=Hall]").getRect().x))
                .isGreaterThanOrEqualTo(20);
        page.resize(420, 720);
        page.waitUntil(
                () -> page.find("#plan").getRect().width == page.find("#editor").getRect().width
                        && page.find("#plan img").getRect().width > 300
                        && page.find("#plan img").getRect().width < 420,
                "the fitted plan");
        page.saveScreenshot("narrow");
    }

    @ParameterizedTest
    @CsvSource({"It is floor, openings", "It is wall, walls", "Ignore it, ignore"})
    void findingIsSettledOnThePlanInOneClick(String button, String key) throws IOException {
        Files.writeString(directory.resolve("shaded.svg"), """
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 140 100">
                <path d="M20 50V20H120V80H20V62" fill="none" stroke="black" stroke-width="2"/><path d="M70 35h30v30h-30z"/></svg>
                """);
        openScenario(
                "map: shaded.svg\ndrawing: true\ncell-size: 0.1\nlimit: 30\nallow-cut-off: true\nexits: [{along: [[49, 20], [63, 20]]}]\n");
        page.waitForText("#verdict", "was not judged");
        page.find("[title='Finding 1']").click();
        page.waitForText(".leaflet-popup", button);
        page.saveScreenshot("finding");
        page.find(".leaflet-popup")
                .findElement(By.xpath(".//button[.='" + button + "']"))
                .click();
        page.waitForText("#verdict", "Passed");
        save();
        assertThat(file).content().contains(key + ":");
    }

    @Test
    void wallsOpeningsAndIgnoredFloorCanBePolygons() throws IOException {
        openScenario(THICK_WALL);
        draw("oo", 8, 18, 8, 24, 12, 24, 8, 18);
        page.waitForText("#verdict", "Passed");
        draw("www", 2, 5, 2, 10, 6, 10, 2, 5);
        draw("ii", 15, 30, 15, 36, 19, 36, 15, 30);
        page.waitForText("#verdict", "is not checked");
        save();
        assertThat(file)
                .content()
                .contains(
                        "openings:\n  - {polygon: [[8, 18], [8, 24], [12, 24]]}",
                        "walls:\n  - {polygon: [[2, 5]",
                        "ignore:\n  - {polygon: [[15, 30]");
    }

    @Test
    @EnabledIfSystemProperty(named = "wayout.data", matches = ".+")
    void eachLiftShaftOfTheHotelTakesOneMark() throws IOException {
        Files.copy(Path.of(System.getProperty("wayout.data"), "plans", "hotel_L2.png"), directory.resolve("hotel.png"));
        openScenario("""
                map: hotel.png
                drawing: true
                cell-size: 0.05545
                limit: 45
                allow-cut-off: true
                exits: [[515, 549]]
                ignore: [{at: [420, 518], to: [508, 580]}, [385, 365]]
                """);
        page.waitForText("#verdict", "Failed");
        page.saveScreenshot("hotel");
        draw("i", 272, 296);
        draw("i", 272, 348);
        draw("i", 374, 297);
        page.waitForText("#verdict", "Passed");
    }

    /** The positions are those on a copy that is 1,456 pixels wide. The command line's tracing has 15.4 m. */
    @Test
    @EnabledIfSystemProperty(named = "wayout.data", matches = ".+")
    void creasedScanIsTracedToAVerdict() throws IOException {
        BiConsumer<String, double[]> trace = (keys, positions) -> draw(
                keys,
                DoubleStream.of(positions).map(value -> value * 3047 / 1456).toArray());
        dropOnStartScreen(Path.of(System.getProperty("wayout.data"), "plans", "office.png"));
        page.waitForText("#verdict", "Set the scale");
        trace.accept("m", new double[] {681, 124, 776, 1255});
        page.find("dialog [type=checkbox]").click();
        page.enterText("dialog input[inputmode=decimal]", "20.089");
        page.waitForText("#plan", "Scale: 20.09 m");
        page.pressKeys("y");
        page.clickButton("Hide all, to trace");
        page.waitForText("[aria-label=thick] [aria-pressed=true]", "Hide");
        trace.accept("b", new double[] {
            68, 372, 133, 570, 148, 690, 165, 1332, 632, 1268, 673, 775, 671, 608, 640, 440, 535, 128, 68, 372
        });
        trace.accept("e", new double[] {152, 692, 153, 790});
        trace.accept("ww", new double[] {212, 294, 305, 471, 612, 315, 612, 315});
        trace.accept("w", new double[] {170, 479, 277, 427});
        trace.accept("ww", new double[] {266, 596, 259, 1022, 345, 1022, 345, 981, 345, 981});
        trace.accept("ww", new double[] {262, 875, 347, 875, 346, 917, 346, 917});
        trace.accept("ww", new double[] {341, 1310, 345, 1094, 650, 1098, 650, 1098});
        trace.accept("d", new double[] {312, 468, 355, 446});
        trace.accept("d", new double[] {560, 1097, 607, 1097});
        page.enterText("[name=limit]", "20");
        page.waitForText("#verdict", "Passed");
        page.saveScreenshot("traced");
        assertThat(Double.parseDouble(findFirstGroup("farthest point is (\\S+) m", page.getText("#verdict"))))
                .isBetween(14.5, 16.5);
        assertThat(writeReport("office")).contains("Limit of 20 m: passed");
    }

    private void openSurgery() throws IOException {
        copyExample("surgery.svg");
        openScenario(SURGERY);
        page.waitForText("#verdict", "Passed");
    }
}
