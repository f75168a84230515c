package dev.wayout.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;

/** Checking egress rules on the page: their form, rooms, clear widths, the results and the sheet. */
class WebUiRulesTest extends WebUiFixture {
    private static final String SURGERY = """
            map: surgery.svg
            drawing: true
            scale: 50,100:50,900=16
            allow-cut-off: true
            exits:
              - {name: Front, at: [580, 290], to: [580, 380]}
              - {name: Back, at: [325, 900], to: [375, 900]}
            """;

    @Test
    void rulesFileAndCorridorGiveTheTableAndTheSheet() throws IOException {
        openSurgery("");
        page.find("#choose-rules")
                .sendKeys(Path.of("examples/rules.yaml").toAbsolutePath().toString());
        page.waitForText("#verdict", "“Dead end” needs a corridor");
        page.clickAt(350, 400);
        page.enterText("#selected [name=use]", "corridor");
        page.waitForText("#checks", "Example 1.3");
        assertThat(readPlaceholder("#rules [name=width-per-person]")).isEqualTo("5 mm");
        page.saveScreenshot("rules-file");

        page.clickButton("Report");
        selectOption("sheet", "A3");
        page.clickButton("Save and write");
        Path sheet = directory.resolve("a.pdf");
        page.waitUntil(() -> Files.exists(sheet), "the sheet");
        assertThat(sheet).content(ISO_8859_1).startsWith("%PDF");
        assertThat(file).content().contains("rules: rules.yaml").containsPattern("Room 1: \\{at: .*, use: corridor}");
        CliResult run = CliResult.runWayout("", "survey", file.toString());
        assertThat(page.getText("#checks")).contains(findFirstGroup("Dead end .* ≤ 6 m +(\\S+ m)", run.out()));
        assertThat(page.getText("#verdict h2")).contains(run.status() == 0 ? "Passed" : "Failed");

        page.driver.navigate().refresh();
        page.waitForText("#checks", "Example 1.3");
        assertThat(page.find(".leaflet-marker-icon[title='Room 1']").isDisplayed())
                .isTrue();
        page.find("[name=discount-exit]").click();
        page.waitUntil(() -> !page.getText("#checks").contains("Example 2.3"), "the rule to be off");
        page.saveScreenshot("rules-form");
        page.clickButton("Remove");
        page.waitForText("#verdict", "No limit yet");
    }

    @Test
    void ruleWithoutALimitHasAVerdictInEitherUnit() throws IOException {
        openSurgery("uses: {storage: {area-per-person: 30m2}}\nclauses: {common-path: Clause 7}\n");
        page.enterText("[name=min-width]", "750");
        page.waitForText("#verdict", "Minimum width: it must be from");
        page.enterText("[name=min-width]", "600mm");
        page.waitForText("#verdict", "Passed");
        page.enterText("[name=area-per-person]", "5");
        page.enterText("[name=common-path]", "10ft");
        page.waitForText("#verdict", "Failed checks: 1 of 2");
        page.waitForText("#plan", "12 people");
        assertThat(page.getText("#plan")).contains("Common path: 5.34 m", "Choice or exit");
        assertThat(page.getText("#checks .failed")).contains("Clause 7", "≤ 3.05 m", "5.34 m", "FAILED");
        assertThat(page.getText("#results")).contains("1.70 m 21 people");
        selectOption("units", "ft");
        page.waitForText("#checks", "≤ 10 ft");
        assertThat(page.getText("#plan")).contains("Common path: 17.53 ft", "ft²");
        assertThat(page.getText("#results"))
                .contains("66.93 in", "Area per person: ")
                .doesNotContainPattern("\\d m|a.yaml");
        page.find("#checks .failed").click();
        page.waitForText(".leaflet-popup", "Common path: 17.53 ft");
        page.saveScreenshot("rules-feet");
        save();
        assertThat(file).content().contains("common-path: 10ft", "storage: {area-per-person: 30m2}", "Clause 7");
    }

    @Test
    void clearWidthOverridesTheMeasuredWidth() throws IOException {
        openSurgery("min-width: 750mm\n");
        page.waitForText("#verdict", "Failed");
        page.find("[title=D6]").click();
        page.waitUntil(() -> "0.70 m".equals(readPlaceholder("#selected [name=clear-width]")), "the measured width");
        page.enterText("#selected [name=clear-width]", "800mm");
        page.waitForText("#verdict", "Passed");
        page.find("[title=Front]").click();
        page.enterText("#selected [name=clear-width]", "1.5");
        page.waitForText("#results", "1.50 m");
    }

    @Test
    void modelRoomIsSavedByNameBesideAPattern() throws IOException {
        copyExample("workshop.ifc");
        openScenario(
                "map: workshop.ifc\ncommon-path: 10\narea-per-person: 5\nrooms: {'Work*': {use: factory, protected: true}}\n");
        page.waitForText("#plan", "G3 Workshop");
        page.clickAt(-2, 15);
        page.waitUntil(() -> "factory".equals(readPlaceholder("#selected [name=use]")), "the pattern's use");
        page.enterText("#selected [name=occupants]", "many");
        page.waitForText("#verdict", "Occupants: ");
        page.enterText("#selected [name=occupants]", "80");
        page.waitForText("#plan", "80 people");
        page.find("#selected [name=protected]").click();
        save();
        page.saveScreenshot("rules-model");
        assertThat(file)
                .content()
                .contains("Work*: {use: factory, protected: true}", "G3: {occupants: 80, protected: false}");

        page.clickAt(-5.04, 18.11);
        page.enterText("#selected [name=clear-width]", "850mm");
        page.waitForText("#results", "0.85 m");
    }

    private void openSurgery(String settings) throws IOException {
        copyExample("surgery.svg");
        openScenario(SURGERY + settings);
        page.waitForText("#verdict", "The farthest point");
    }

    private void selectOption(String name, String value) {
        page.find("[name=" + name + "]")
                .findElement(By.cssSelector("[value=" + value + "]"))
                .click();
    }

    private String readPlaceholder(String css) {
        return page.find(css).getDomProperty("placeholder");
    }
}
