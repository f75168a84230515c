package dev.wayout.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayout.model.Floor;
import dev.wayout.read.Plan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WindowType;

/** Tests in Chromium that editing loses no changes, and that results match the saved file. */
class WebUiEditingTest extends WebUiFixture {
    private static final String CORRIDOR = "map: |\n  S...E\n";

    @Test
    void savingPreservesFloorNamesOrderAndMarkers() throws IOException {
        openScenario("floors: {G: [....E]}\nrooms: {Hall: [G, 0, 0]}\n");
        List<String> names = List.of("2", "Level 2, east", "1", "null", "yes", "1, 2", "\"A\" #3", "__proto__");
        for (String name : names) {
            addFloor(name, "....E");
            page.pressKeys("s");
            page.clickAt(0, 1);
            page.pressKeys("f");
            page.clickAt(0, 0);
            save();
            page.driver.navigate().refresh();
            page.waitForText("#results", "From the start");
            page.enterText("[name=limit]", String.valueOf(10 + names.indexOf(name)));
            save();
            Plan plan = Plan.read(file);
            assertThat(plan.router()
                            .grid()
                            .floorAt(plan.start().orElseThrow().row())
                            .name())
                    .isEqualTo(name);
            assertThat(plan.scenario().threats()).hasSize(names.indexOf(name) + 1);
        }
        assertThat(Plan.read(file).router().grid().floorsOrWhole())
                .extracting(Floor::name)
                .startsWith("G")
                .endsWith(names.toArray(String[]::new));
    }

    @Test
    void addedFloorInheritsNoScaleOrHazardAndSettingsApplyToCurrentFloor() throws IOException {
        Files.writeString(directory.resolve("smoke.csv"), "9,9,9,9,9\n");
        openScenario(CORRIDOR + "cell-size: 0.5\nhazard: smoke.csv\n");
        addFloor("Upper", "......E");
        page.waitForText("#verdict", "Set the scale of Upper");
        page.enterText("[name=cell-size]", "2");
        page.waitForText("#verdict", "farthest");
        page.clickButton("Ground");
        assertThat(page.find("[name=cell-size]").getDomProperty("value")).isEqualTo("0.5");
        page.enterText("[name=cell-size]", "1");
        save();
        assertThat(file)
                .content()
                .contains("    cell-size: 1\n    hazard: smoke.csv\n", "Upper: {map: floor.txt, cell-size: 2}")
                .doesNotContain("\ncell-size", "\nhazard");
    }

    @Test
    void savingStaleTabPromptsAndCreatesBackup() throws IOException {
        openScenario(CORRIDOR);
        String staleTab = page.driver.getWindowHandle();
        // Disables polling, so that this tab remains stale.
        page.driver.executeScript("for (let id = setInterval(() => {}); id > 0; id--) clearInterval(id)");
        page.driver.switchTo().newWindow(WindowType.TAB).get(server.address().toString());
        page.waitForText("#verdict", "farthest");
        page.enterText("[name=limit]", "7");
        save();
        page.driver.switchTo().window(staleTab);
        page.enterText("[name=speed]", "2");
        page.waitForText("#banner", "changed elsewhere");
        page.clickButton("Save");
        page.waitForText("dialog", "has changed");
        assertThat(file).content().contains("limit: 7");
        page.clickButton("Replace");
        page.waitForText("#saved", "Saved");
        assertThat(file).content().contains("speed: 2");
        assertThat(directory.resolve("a.yaml.old")).content().contains("limit: 7");
    }

    @Test
    void savePromptsOnlyAfterUndoingExternalChange() throws IOException {
        openScenario(CORRIDOR);
        page.enterText("[name=limit]", "7");
        save();
        page.clickButton("Undo");
        save();
        assertThat(file).hasContent(CORRIDOR);
        Files.writeString(file, CORRIDOR + "limit: 9\n");
        page.waitForText("#verdict", "within 9");
        assertThat(page.find("#redo").isEnabled()).isFalse();
        page.clickButton("Undo");
        page.waitForText("#banner", "changed on disk");
        page.driver.navigate().refresh();
        page.waitForText("#verdict", "No limit");
        page.clickButton("Save");
        page.waitForText("dialog", "has changed");
        assertThat(file).content().contains("limit: 9");
    }

    @Test
    void revertRequiresConfirmation() throws IOException {
        openScenario(CORRIDOR);
        page.enterText("[name=limit]", "7");
        page.clickButton("Revert");
        page.clickButton("Cancel");
        page.waitForText("#verdict", "within 7");
        page.clickButton("Revert");
        page.clickButton("Discard");
        page.waitForText("#verdict", "No limit");
        assertThat(directory.resolve("a.yaml.unsaved")).content().contains("limit: 7");
    }

    @Test
    void invalidScenarioRemainsInvalidAfterEdit() throws IOException {
        openScenario("map:\n  - S......\n  - ######.\n  - E......\n");
        page.waitForText("#verdict", "his row is empty");
        page.enterText("[name=limit]", "7");
        page.waitForText("#saved", "draft");
        page.waitForText("#verdict", "his row is empty");
    }

    @Test
    void reportUsesSavedCopyAndDeletedFileIsUnsaved() throws IOException, NoSuchAlgorithmException {
        openScenario(CORRIDOR + "# A comment\n");
        page.enterText("[name=limit]", "7");
        page.clickButton("Save");
        page.clickButton("Save a copy");
        page.waitForText("#name", "a-2.yaml");
        page.clickButton("Report");
        page.clickButton("Write");
        Path report = directory.resolve("a-2.html");
        page.waitUntil(() -> Files.exists(report), "the report");
        Path copy = directory.resolve("a-2.yaml");
        byte[] digest = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(copy));
        assertThat(report).content().contains(HexFormat.of().formatHex(digest)).doesNotContain("a.yaml");
        Files.delete(copy);
        page.waitForText("#verdict", "No such file");
        page.waitForText("#saved", "Not saved");
        page.clickButton("Save");
        page.clickButton("Replace");
        page.waitForText("#verdict", "within 7");
        assertThat(copy).content().contains("limit: 7");
    }

    @Test
    void wallOverExplicitDoorOffersToDeleteDoor() throws IOException {
        openScenario(CORRIDOR + "doors: [{name: Hatch, at: [0, 2]}]\nlimit: 9\n");
        page.pressKeys("w");
        page.clickAt(0, 2);
        page.clickAt(0, 2);
        page.waitForText("#banner", "no effect where it crosses Hatch");
        page.clickButton("Delete Hatch");
        page.waitForText("#verdict", "Failed");
    }

    @Test
    void derivesFindingButtonsFromFixes() throws IOException {
        openScenario("""
                map: [S+..., ....., .....]
                legend: {"+": door}
                exits: [{name: Yard, at: [0, 4], to: [1, 4], failure: 0.1}]
                closed: [D1]
                accept: [scale]
                limit: 1
                """);
        // No small map has all these findings, so they are injected into the response.
        page.driver.executeScript("""
                const send = fetch;
                const body = JSON.stringify({tree: {map: ["S....", ".....", "....E"], limit: "1"}});
                window.fetch = async (url, options) => {
                  if (!url.startsWith("answer")) return send(url, options);
                  const answer = await (await send(url, {...options, body})).json();
                  answer.survey.reasons = [
                    {kind: "split-exit", description: "A", cell: [0, 4], name: "Yard", fixes: [{action: "redraw-exit"}]},
                    {kind: "numbered-door", description: "B", cell: [0, 1], name: "D1", fixes: [{action: "name-door"}]},
                    {kind: "leak", description: "C", cell: [2, 1], fixes: [{action: "add-outline"}, {action: "ignore"}, {action: "unknown"}]},
                    {kind: "lose-each", description: "Add --allow-cut-off.", fixes: [
                      {action: "set-option", option: "accept", value: "lose-each:Yard"},
                      {action: "set-option", option: "legend", value: "#c0c0c0=wall"},
                      {action: "set-option", option: "threshold", value: "200"}]}];
                  return Response.json(answer);
                };
                dispatchEvent(new Event("focus"));
                """);
        page.waitForText("#verdict", "Redraw the exit");
        assertThat(page.getText("#verdict")).doesNotContain("Excuse", "unknown");
        for (String label : List.of("Name the door", "Ignore it", "Accept it", "It is wall", "Set threshold to 200")) {
            page.clickButton(label);
        }
        page.clickButton("Redraw the exit");
        page.clickAt(1, 4);
        page.clickAt(2, 4);
        page.clickButton("Draw the outline");
        for (int[] corner : new int[][] {{0, 0}, {0, 4}, {2, 4}, {0, 0}}) {
            page.clickAt(corner[0], corner[1]);
        }
        save();
        assertThat(file)
                .content()
                .contains(
                        "exits:\n  - {name: Yard, along: [[1, 4], [2, 4]], failure: 0.1}\nclosed: [Door 1]\n",
                        "{name: Door 1, at: [0, 1]}",
                        "ignore:\n  - [2, 1]\n",
                        "accept: [scale, 'lose-each:Yard']",
                        "'#c0c0c0': wall",
                        "threshold: 200",
                        "outline:\n  - [0, 0]\n  - [0, 4]\n  - [2, 4]\n");
    }

    @Test
    void editingKeyPreservesItsOtherEntries() throws IOException {
        openScenario("""
                floors:
                  G: {map: [S...E, ....., .....], outline: [[0, 0], [0, 4], [2, 4], [2, 0]]}
                walls: [{polygon: [[G, 1, 1], [G, 1, 2], [G, 2, 2]]}]
                ignore: [Lift, {at: [G, 2, 0], to: [G, 2, 1]}]
                closed: [[G, 0, 4]]
                lose-each-limit: 30
                """);
        page.pressKeys("i");
        page.clickAt(2, 3);
        page.pressKeys("w");
        page.clickAt(1, 3);
        page.clickAt(1, 3);
        addFloor("1", "....E");
        save();
        assertThat(file)
                .content()
                .contains(
                        "outline: [[0, 0], [0, 4], [2, 4], [2, 0]]",
                        "walls:\n  - {polygon: [[G, 1, 1], [G, 1, 2], [G, 2, 2]]}\n  - [G, 1, 3]\n",
                        "ignore:\n  - Lift\n  - {at: [G, 2, 0], to: [G, 2, 1]}\n  - [G, 2, 3]\n",
                        "closed:\n  - [G, 0, 4]\n",
                        "lose-each-limit: 30");
    }
}
