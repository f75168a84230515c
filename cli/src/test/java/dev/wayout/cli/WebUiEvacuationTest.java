package dev.wayout.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** An evacuation on the page: its settings, results, colours, playback and report. */
class WebUiEvacuationTest extends WebUiFixture {
    private static final String HALL = """
            cell-size: 1
            map: [.........., .........., .........., .........., ..........]
            exits: [{name: <b>Gate</b>, at: [2, 0], clear-width: 0.8}]
            rooms: {Hall: [2, 6]}
            """;

    @Test
    void occupantsTurnTheEvacuationOnAndItsReportMatchesTheCommandLine() throws IOException {
        openScenario(HALL);
        page.waitForText("#verdict", "The farthest point");
        assertThat(page.find("#evacuation").isDisplayed()).isFalse();
        page.enterText("#evacuation-settings [name=occupants]", "40");
        page.waitForText("#evacuation", "All 40 people are out after");
        assertThat(page.getText("#evacuation"))
                .containsSubsequence("All 40", "Queue at", "Widening <b>Gate</b>", "Passed", "By <b>Gate</b>: 40");
        page.enterText("#settings [name=start-delay]", "uniform(10,20)");
        page.enterText("[name=runs]", "3");
        page.waitForText("#evacuation", "worst of 3 runs");
        page.enterText("[name=time-limit]", "30");
        page.waitForText("#evacuation h3", "Failed");

        page.clickButton("Report");
        page.clickButton("Save and write");
        Path report = directory.resolve("a-evacuation.html");
        page.waitUntil(() -> Files.exists(report), "the report");
        String headline = page.getText("#evacuation h2");
        assertThat(CliResult.runWayout("", "evacuate", file.toString()).out()).startsWith(headline);
        assertThat(report)
                .content()
                .contains(
                        headline,
                        "<svg",
                        "By &lt;b&gt;Gate",
                        "wayout evacuate",
                        "<td>uniform(10,20) s</td>",
                        "<td>1.19 m/s</td>")
                .doesNotContain("<b>", "unhindered", "<td>Speed</td>");

        page.clickButton("Evacuate");
        page.waitUntil(() -> !page.find("#evacuation").isDisplayed(), "the evacuation to be off");
        page.waitForText("#key", "Distance 0");
    }

    @Test
    void evacuationErrorLeavesTheSurveyVisible() throws IOException {
        openScenario(HALL);
        page.clickButton("Evacuate");
        page.waitForText("#evacuation", "No evacuation time");
        assertThat(page.getText("#verdict")).contains("The farthest point");
        page.saveScreenshot("evacuation-error");
        page.find("[title=Hall]").click();
        page.enterText("#selected [name=occupants]", "1");
        page.enterText("#selected [name=start-delay]", "500");
        page.waitForText("#evacuation", "The 1 person is out after 50");
        page.enterText("#selected [name=exit]", "Nowhere");
        page.waitForText("#evacuation", "Nowhere");
        assertThat(page.getText("#verdict")).contains("The farthest point");
    }

    @Test
    void linkFlowLimitsTheEvacuation() throws IOException {
        openScenario("""
                cell-size: 1
                floors: {Ground: [.....], First: [.....]}
                exits: [{at: [Ground, 0, 0], clear-width: 2}]
                links: [{name: Ladder, from: [Ground, 0, 4], to: [First, 0, 0], length: 4, clear-width: 1}]
                occupants: 10
                """);
        page.waitForText("#evacuation", "All 10 people");
        page.find("[title=Ladder]").click();
        page.enterText("#selected [name=flow]", "0.01");
        page.waitForText("#evacuation h2", " min ");
        assertThat(page.getText("#evacuation table")).contains("Ladder");
    }

    @Test
    void playbackWithoutAFireIsFetchedOnlyWhenTheTimeIsSet() throws IOException {
        openScenario(HALL + "occupants: 40\n");
        page.waitForText("#people-key", "longest queue");
        page.waitForText("#key", "Last occupied (RSET)");
        assertThat(page.driver.executeScript(
                        "return performance.getEntriesByType('resource').some(({name}) => name.includes('/frame'))"))
                .isEqualTo(false);
        page.find("#time").click();
        page.waitForText("#people-key", "queuing");
        assertThat(Integer.parseInt(page.getText("#plan .queue"))).isBetween(18, 22);
        page.find("#time").sendKeys(Keys.END);
        page.waitUntil(
                () -> page.driver.findElements(By.cssSelector("#plan .queue")).isEmpty(), "the queue to end");
    }

    @Test
    void fireShowsTheMarginsAndTheCaughtPeople() throws IOException {
        openScenario(HALL + "occupants: 40\nthreats: [{at: [2, 9], speed: 0.3}]\n");
        page.waitForText("#key", "negative margin");
        page.waitForText("#people-key", "caught: ");
        assertThat(page.getText("#evacuation")).contains("of 40 people are out", "The least margin is -", "Failed");
        page.find("#time").click();
        page.waitUntil(() -> page.find("#plan .leaflet-ground-pane canvas").isDisplayed(), "the fire");
        page.waitForText("#people-key", "walking");
        page.clickButton("RSET");
        page.waitForText("#key", "Last occupied (RSET)");
        page.clickButton("Leave by");
        page.waitForText("#key", "Leave by 0");
    }
}
