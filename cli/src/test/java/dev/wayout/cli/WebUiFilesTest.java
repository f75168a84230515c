package dev.wayout.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** Opening and closing plans, and the way from each kind of file to a report. */
class WebUiFilesTest extends WebUiFixture {

    @Test
    void dxfIsFinishedByPickingLayers() throws IOException {
        dropOnStartScreen(Path.of("examples/library.dxf"));
        page.waitForText("#verdict", "Mark each exit");
        page.clickButton("Choose the layers");
        page.waitForText("#layers", "A-FURN");
        page.pointAt(-12500, 7075);
        page.waitForText("#pointer", "Layer: A-WALL");
        page.waitUntil(() -> page.find("#plan .highlight").isDisplayed(), "the highlight");
        page.clickAt(-12500, 7075);
        page.waitForText(".leaflet-popup", "A-WALL");
        page.saveScreenshot("layer");
        page.clickButton("Keep what looks like walls");
        page.waitForText("[aria-label=A-FURN] [aria-pressed=true]", "Hide");
        draw("e", -150, 10200, -150, 12000);
        page.enterText("[name=limit]", "45");
        page.find("[name=allow-cut-off]").click();
        page.waitForText("#verdict", "Passed");
        page.waitForText("#plan", "m²");
        page.find("[name=min-gap]").click();
        page.waitForText("#headline", "Passed");
        page.waitForText("#verdict", "m² is excused as too small to be a room");
        page.saveScreenshot("dxf");
        assertThat(writeReport("library")).contains("Limit of 45 m: passed", "A-FURN");
    }

    @Test
    void pdfIsFinishedByHidingOnePen() throws IOException {
        dropOnStartScreen(writePdf());
        page.clickButton("Set the scale");
        page.clickAt(50, 50, 50, 350);
        page.enterText("dialog input[inputmode=decimal]", "12");
        page.waitForText("#plan", "Scale: 12 m");
        draw("e", 250, 98, 250, 142);
        page.enterText("[name=limit]", "20");
        page.waitForText("#verdict", "Failed");
        page.pressKeys("y");
        page.waitForText("#layers", "line 0.30");
        page.clickAt(150, 250);
        page.waitForText(".leaflet-popup", "line 0.30");
        page.find(".leaflet-popup [value=hide]").click();
        page.waitForText("#verdict", "Passed");
        assertThat(writeReport("hall")).contains("Limit of 20 m: passed");
    }

    @Test
    void modelNeedsOnlyALimit() throws IOException {
        dropOnStartScreen(Path.of("examples/workshop.ifc"));
        page.waitForText("#verdict", "26.56 m");
        page.enterText("[name=limit]", "45");
        page.waitForText("#verdict", "Passed");
        page.waitForText("#plan", "G3 Workshop");
        page.saveScreenshot("ifc");
        page.clickButton("First");
        page.waitForText("#plan", "F3 Studio");
        page.pointAt(-2, 15);
        page.waitForText("#pointer", "Take Main stair to Ground");
        assertThat(page.getText("#pointer")).matches("\\(x [\\d.]+, y [\\d.]+\\) .*");
        page.clickAt(-5, 18.15);
        page.clickButton("Make it an exit");
        page.waitForText("#verdict", "19.54 m");
        page.saveScreenshot("ifc-upstairs");
        assertThat(writeReport("workshop")).contains("Meeting room", "The plan First");
    }

    @Test
    void anotherPlanCanBeOpenedAndRecentWorkResumed() throws IOException {
        dropOnStartScreen(writeUpload("plan.dwg", "AC1027\0"));
        page.waitForText("#verdict", "DWG");
        page.saveScreenshot("unreadable");
        page.clickButton("Close");
        page.waitUntil(() -> page.find("[value='office.yaml']").isDisplayed(), "the examples");
        page.find("[value='office.yaml']").click();
        page.waitForText("#verdict", "farthest");
        page.enterText("[name=limit]", "77");
        page.find("#open").sendKeys(writeUpload("corridor.txt", "S..E").toString());
        page.waitForText("#verdict", "3 cells");
        server.close();
        open(Optional.empty());
        page.waitForText("#recent", "corridor.txt");
        page.saveScreenshot("recent");
        page.clickButton(Path.of("office", "office.yaml").toString());
        page.waitForText("#verdict", "farthest");
        assertThat(page.find("[name=limit]").getDomProperty("value")).isEqualTo("77");
    }

    @Test
    void tabOfClosedPlanCannotEditTheNextOne() throws IOException {
        openScenario("map: |\n  S..E\n");
        page.driver.executeAsyncScript("""
                const post = (action, body) => fetch(action, {method: "POST", body: JSON.stringify(body)});
                post("close", {}).then(() => post("open", {name: "office.yaml", example: true})).then(() => arguments[0]());
                """);
        page.enterText("[name=limit]", "7");
        page.waitForText("#banner", "closed in another tab");
        assertThat(directory.resolve("office")).isDirectoryNotContaining("glob:**.draft");
    }

    @ParameterizedTest
    @ValueSource(strings = {"corridor.txt", "maps/corridor.txt"})
    void mapThatTheScenarioNamesIsUsedWhenDropped(String reference) throws IOException {
        dropOnStartScreen(writeUpload("plan.yaml", "map: " + reference + "\n"));
        page.waitForText("#verdict", "corridor.txt");
        page.dropFiles(writeUpload("corridor.txt", "S..E"));
        page.waitForText("#verdict", "3 cells");
        assertThat(page.getText("#floors")).isEmpty();
    }

    @Test
    void hazardThatIsAddedOnDiskIsUsed() throws IOException {
        dropOnStartScreen(writeUpload("plan.yaml", "map: |\n  S..E\n"));
        page.waitForText("#verdict", "3 cells");
        Files.writeString(directory.resolve("plan/times.csv"), "9,9,9,9\n");
        Files.writeString(directory.resolve("plan/plan.yaml"), "hazard: times.csv\n", StandardOpenOption.APPEND);
        page.waitForText("#verdict", "least leave-by time is 6");
    }

    @Test
    void threeMapsBecomeFloorsThatCanBeArranged() throws IOException {
        dropOnStartScreen(
                writeUpload("L10.txt", "......"), writeUpload("L1.txt", "...E"), writeUpload("L2.txt", "....."));
        page.waitForText("dialog", "Open 3 files");
        page.saveScreenshot("three");
        page.clickButton("Open as floors");
        page.waitForText("#floors", "L1\nL2\nL10");
        page.clickButton("L2");
        draw("s", 0, 4);
        page.clickButton("L10");
        draw("f", 0, 4);
        page.clickButton("Floors…");
        page.find("dialog [name=L2]").sendKeys(Keys.chord(Keys.CONTROL, "a"), "L1");
        page.clickButton("Apply");
        assertThat(page.find("dialog").isDisplayed())
                .as("a repeated name is refused")
                .isTrue();
        page.find("dialog [name=L2]").sendKeys(Keys.chord(Keys.CONTROL, "a"), "Upper");
        page.clickButton("Remove");
        page.clickButton("Up");
        page.saveScreenshot("floors");
        page.clickButton("Apply");
        page.waitForText("#floors", "Upper\nL1");
        save();
        assertThat(directory.resolve("L1/L1.yaml"))
                .hasContent("floors:\n  Upper: L2.txt\n  L1: L1.txt\nstart: [Upper, 0, 4]");
    }

    @Test
    void scaleOfZeroIsRefusedAndCannotHideThePlan() throws IOException {
        copyExample("surgery.svg");
        openScenario("map: surgery.svg\nscale: 50,100:50,900=0\n");
        page.waitForText("#verdict", "No answer");
        page.clickButton("Set the scale");
        page.clickAt(50, 100, 50, 900);
        for (String length : new String[] {"0", "1,6"}) {
            page.enterText("dialog input[inputmode=decimal]", length);
            assertThat(page.find("dialog").isDisplayed()).isTrue();
        }
        page.enterText("dialog input[inputmode=decimal]", "16");
        page.waitForText("#plan", "Scale: 16 m");
        assertThat(page.find(".scale-line").getRect().width)
                .isCloseTo(page.find("#plan img").getRect().width * 8 / 10, within(6));
    }

    /** A hall of 300 by 200 points with a doorway in its lower wall, which a thin line divides. */
    private Path writePdf() throws IOException {
        Path pdf = writeUpload("hall.pdf", "");
        try (PDDocument document = new PDDocument()) {
            document.addPage(new PDPage(new PDRectangle(400, 300)));
            try (PDPageContentStream content = new PDPageContentStream(document, document.getPage(0))) {
                content.setLineWidth(5);
                content.moveTo(100, 50);
                for (int[] corner : new int[][] {{50, 50}, {50, 250}, {350, 250}, {350, 50}, {140, 50}}) {
                    content.lineTo(corner[0], corner[1]);
                }
                content.stroke();
                content.setLineWidth(0.3f);
                content.moveTo(250, 50);
                content.lineTo(250, 250);
                content.stroke();
            }
            document.save(pdf.toFile());
        }
        return pdf;
    }
}
