package dev.wayout.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** Compares the web UI's results in Chromium with the command line's. */
class WebUiTest extends WebUiFixture {
    @Test
    void createsScenarioAndReportFromDrawing() throws IOException {
        open(Optional.empty());
        page.waitForText("#welcome", "Drop a plan");
        page.saveScreenshot("welcome");
        page.find("#choose")
                .sendKeys(Path.of("examples/surgery.svg").toAbsolutePath().toString());
        page.waitForText("#verdict", "Set the scale");
        page.waitUntil(() -> page.find("#plan img").isDisplayed(), "the drawing");
        page.saveScreenshot("bare");
        page.clickButton("Set the scale");
        page.clickAt(50, 100, 50, 900);
        page.saveScreenshot("scale");
        page.enterText("dialog input[inputmode=decimal]", "16");
        page.waitUntil(() -> page.find("[title=D8]").isDisplayed(), "the doors");
        page.pressKeys("e");
        page.clickAt(580, 290, 580, 380);
        page.enterText("#selected [name=name]", "<b>Front</b>");
        page.waitForText("#verdict", "from <b>Front</b>");
        page.enterText("[name=limit]", "12");
        page.waitForText("#verdict", "Failed");
        page.saveScreenshot("failed");
        page.find("[name=allow-cut-off]").click();
        page.pressKeys("e");
        page.clickAt(325, 900, 375, 900);
        page.pressKeys("r");
        page.clickAt(150, 600);
        page.waitForText("#verdict", "Passed");
        page.pointAt(180, 170);
        page.waitForText("#pointer", "m to <b>Front</b>");
        page.saveScreenshot("passed");

        page.clickButton("Report");
        page.enterText("dialog input", "Surgery <i>");
        Path report = directory.resolve("surgery.html");
        page.waitUntil(() -> Files.exists(report), "the report");
        CliResult run = CliResult.runWayout(
                "", "survey", directory.resolve("surgery/surgery.yaml").toString());
        assertThat(run.status()).isZero();
        String farthest = findFirstGroup("The farthest is \\(.*\\), (.*)\\.", run.out());
        assertThat(page.getText("#verdict")).contains(farthest);
        assertThat(page.getText("#results"))
                .contains(findFirstGroup("(Room 1 .* m² +\\S+ m)", run.out()).replaceAll(" +", " "));
        page.driver.get(report.toUri().toString());
        assertThat(page.getText("h1")).isEqualTo("Surgery <i>");
        assertThat(page.getText("body"))
                .contains(farthest, "Limit of 12 m: passed", "found on the map", "wayout survey surgery.yaml");
    }

    @Test
    void movesRenamesDeletesAndRestoresElements() throws IOException {
        copyExample("surgery.svg");
        file = open(Optional.of(copyExample("surgery.yaml")));
        page.waitForText("#verdict", "Passed");
        page.find("[title=D1]").click();
        page.pressKeys(Keys.DELETE);
        page.waitForText("#results", "✕ failed");
        page.clickButton("Walls");
        page.saveScreenshot("walled");
        page.clickButton("Drawing");
        page.pressKeys(Keys.chord(Keys.CONTROL, "z"));
        page.waitForText("#verdict", "Passed");
        page.find("[title=D3]").click();
        page.enterText("#selected [name=name]", "Nurse's door");
        page.pressKeys("s");
        page.clickAt(150, 640);
        page.pressKeys("f");
        page.clickAt(520, 840);
        page.enterText("#selected [name=speed]", "0.6");
        page.enterText("[name=failure]", "0.3");
        page.waitForText("#results", "Chance of escape");
        page.find("[title=Start]").click();
        page.pressKeys(Keys.chord(Keys.SHIFT, Keys.ARROW_DOWN));
        new Actions(page.driver)
                .dragAndDropBy(page.find("[title=Fire]"), -40, -20)
                .perform();
        page.enterText("[name=speed]", "fast");
        page.waitForText("#verdict", "Walking speed: ");
        page.saveScreenshot("fault");
        page.clickButton("Undo the last change");
        page.pressKeys(Keys.chord(Keys.CONTROL, "s"));
        page.waitForText("dialog", "comments");
        page.saveScreenshot("comments");
        page.clickButton("Save a copy");
        page.waitForText("#name", "surgery-2.yaml");
        assertThat(file).hasSameTextualContentAs(Path.of("examples/surgery.yaml"));
        String copy = directory.resolve("surgery-2.yaml").toString();
        assertThat(CliResult.runWayout("", "survey", copy).out()).contains("8 doors: Nurse's door");
        page.waitForText(
                "#results",
                findFirstGroup(
                                "Distance (\\S+ m)",
                                CliResult.runWayout("", "route", copy).out()) + " to");
        page.waitForText(
                "#results",
                "Chance of escape: "
                        + findFirstGroup(
                                ": (\\S+%)",
                                CliResult.runWayout("", "risk", copy).out()));
        page.find("#time").sendKeys(Keys.PAGE_UP);
        page.waitUntil(
                () -> page.find("#plan canvas").isDisplayed()
                        && page.find(".runner").isDisplayed(),
                "the fire and the runner");
        page.saveScreenshot("page");
    }

    @Test
    void linkConnectsFloorsAndViewTracksRunner() throws IOException {
        open(Optional.of(copyExample("school.yaml")));
        page.waitForText("#results", "to Yard");
        page.pressKeys("l");
        page.clickAt(3, 15);
        page.clickButton("Ground");
        page.waitForText("#floors [aria-pressed=true]", "Ground");
        page.clickAt(12, 27);
        page.enterText("dialog input", "4");
        page.waitForText("#results", "m to Street");
        page.clickButton("Second");
        page.clickButton("Leave by");
        page.find("#follow").click();
        page.find("#time").sendKeys(Keys.END);
        page.waitForText("#floors [aria-pressed=true]", "Ground");
        page.resize(1920, 1080);
        page.clickButton("First");
        page.clickButton("Fit");
        page.saveScreenshot("school");
    }

    @Test
    void closedDetectedDoorIsStoredByPositionAndFileErrorIsReported() throws IOException {
        copyExample("surgery.svg");
        file = open(Optional.of(Files.writeString(
                directory.resolve("a.yaml"),
                Files.readString(copyExample("surgery.yaml")).replaceAll("(?m)(^| )#.*", ""))));
        page.waitForText("#verdict", "Passed");
        page.waitUntil(
                () -> {
                    page.find("[title=D3]").click();
                    return page.find("#selected [name=closed]").isDisplayed();
                },
                "the door");
        page.find("#selected [name=closed]").click();
        page.waitForText("#plan", "Door 1: locked");
        page.waitForText("#verdict", "Failed");
        page.clickButton("Save");
        page.waitForText("#saved", "Saved");
        assertThat(Files.readString(file)).contains("Door 1").doesNotContain("D3");
        Files.writeString(file, "limit: [10\n", StandardOpenOption.APPEND);
        page.waitForText("#banner", "cannot be read");
    }

    @Test
    void draftPersistsAcrossReloadRestartAndExternalChange() throws IOException {
        file = open(Optional.of(
                Files.writeString(directory.resolve("a.yaml"), "map: |\n  S...E\nxy: true\nexits: [\"2,0\"]\n")));
        page.waitForText("#results", "2 cells to E2");
        page.enterText("[name=limit]", "7");
        page.waitUntil(() -> Files.exists(directory.resolve(".a.yaml.draft")), "the draft");
        page.driver.navigate().refresh();
        page.waitForText("#verdict", "within 7");
        server.close();
        page.waitForText("#banner", "Wayout has stopped");
        page.saveScreenshot("stopped");
        open(Optional.of(file));
        page.waitForText("#verdict", "within 7");
        Files.writeString(file, "map: |\n  S....E\nlimit: 9\n");
        page.waitForText("#banner", "changed on disk");
        page.saveScreenshot("conflict");
        page.clickButton("Use the file on disk");
        page.waitForText("#verdict", "within 9");
        page.clickButton("Undo");
        page.waitForText("#verdict", "within 7");
        page.clickButton("Save");
        page.clickButton("Replace");
        page.waitForText("#saved", "Saved");
        assertThat(CliResult.runWayout("", "route", file.toString()).out()).contains("Distance 2 cells");
    }
}
