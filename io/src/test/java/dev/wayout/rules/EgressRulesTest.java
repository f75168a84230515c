package dev.wayout.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wayout.egress.Finding;
import dev.wayout.egress.Measurement;
import dev.wayout.egress.Rule;
import dev.wayout.egress.Widths;
import dev.wayout.egress.Widths.Width;
import dev.wayout.egress.result.SurveyResult;
import dev.wayout.model.Cell;
import dev.wayout.read.Plan;
import dev.wayout.read.Settings;
import dev.wayout.read.Source;
import dev.wayout.report.Answer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EgressRulesTest {
    @TempDir
    Path directory;

    /** A hall of 20 × 10 m with two exits of 1 m, whose nearest edges are {@code gap} apart. */
    private static PlanSketch createHall(double degrees, double gap, int occupants) {
        return new PlanSketch(degrees, 0.1)
                .addFloor(0, 0, 20, 10)
                .addExit("Left", 1, -0.3, 1, 0.3)
                .addExit("Right", 2 + gap, -0.3, 1, 0.3)
                .addRoom("Hall", 10, 5, "occupants: " + occupants);
    }

    /** Two floors of 30 × 6 m, with a stair of 3 × 6 m at each end. Each stair has an exit on the ground floor. */
    private static PlanSketch createBlock(boolean isProtected, String... linkFields) {
        PlanSketch sketch = new PlanSketch().repeatFloors("Ground", "First").addFloor(3.2, 0, 30, 6);
        for (String side : List.of("West", "East")) {
            double x = side.equals("West") ? 0 : 33.4;
            sketch.addFloor(x, 0, 3, 6)
                    .addExit("Ground:" + side + " exit", x + 1, -0.2, 1.2, 0.2)
                    .addLink(side + " flight", "First", "Ground", x + 1.5, 4, linkFields);
            for (String floor : List.of("Ground", "First")) {
                sketch.addDoor(floor + ":" + floor + side, side.equals("West") ? 3 : 33.2, 2.5, 0.2, 1)
                        .addRoom(
                                floor + ":" + floor + " " + side + " stair",
                                x + 1.5,
                                2,
                                "occupants: 0",
                                "protected: " + isProtected);
            }
        }
        return sketch.addRoom("Ground:Shop", 18, 3, "occupants: 150")
                .addRoom("First:Office", 18, 3, "occupants: 150", "use: office");
    }

    private static double findFarthest(SurveyResult result, String room) {
        return result.rooms().stream()
                .filter(each -> each.name().equals(room))
                .findFirst()
                .orElseThrow()
                .farthest()
                .orElseThrow()
                .distance();
    }

    @ParameterizedTest
    @CsvSource({"0, 0.1", "30, 0.1", "30, 0.05", "0, 0.05"})
    void exitIsMeasuredBetweenItsJambs(double degrees, double cellSize) {
        Plan plan = new PlanSketch(degrees, cellSize)
                .addFloor(0, 0, 8, 5)
                .addFloor(0, -3, 8, 2.7)
                .addExit("Gap", 3, -0.3, 1, 0.3)
                .read();
        assertThat(plan.widths().findExit("Gap").orElseThrow().clearWidth())
                .isBetween(1 - 1.5 * cellSize * Math.signum(degrees) - 1e-9, 1 + 1e-9);
    }

    @Test
    void pointHasWidthOnlyInDoorway() {
        PlanSketch sketch = new PlanSketch()
                .addFloor(0, 0, 12, 2)
                .addFloor(3, -0.3, 0.9, 0.3)
                .addFloor(0, -4, 12, 3.7);
        Cell doorway = sketch.toCell(3.4, -0.15);
        Cell corridor = sketch.toCell(9, 1);
        Widths widths = sketch.read("exits: [{name: Doorway, at: [%d, %d]}, {name: Corridor, at: [%d, %d]}]"
                        .formatted(doorway.row(), doorway.col(), corridor.row(), corridor.col()))
                .widths();
        assertThat(widths.findExit("Doorway").orElseThrow().clearWidth()).isCloseTo(0.9, within(1e-9));
        assertThat(widths.findExit("Corridor")).isEmpty();
    }

    @Test
    void givenClearWidthReplacesGap() {
        PlanSketch sketch = new PlanSketch()
                .addFloor(0, 0, 10, 10)
                .addExit("Door", 4, -0.3, 1, 0.3, "clear-width: 1500mm")
                .addRoom("Hall", 5, 5, "occupants: 300");
        assertThat(sketch.read().widths().findExit("Door").map(Width::width).orElseThrow())
                .isCloseTo(1, within(1e-9));
        assertThat(sketch.survey("width-per-person: 5mm").isSuccess()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"400, true", "401, false"})
    void exactCapacityPasses(int occupants, boolean expected) {
        assertThat(createHall(0, 10, occupants).check(Rule.WIDTH_PER_PERSON, "width-per-person: 5mm"))
                .singleElement()
                .satisfies(line -> {
                    assertThat(line.passed()).isEqualTo(expected);
                    assertThat(line.subject()).isEqualTo("Left, Right");
                    assertThat(line.required()).isCloseTo(occupants * 0.005, within(1e-9));
                });
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 30})
    void unmarkedNarrowingLimitsCapacityAndWidth(double degrees) {
        PlanSketch sketch = new PlanSketch(degrees, 0.05)
                .addFloor(0, 0, 10, 10)
                .addFloor(10, 4, 3, 0.8)
                .addFloor(13, 2, 3, 5)
                .addExit("Wide", 16, 2.5, 0.3, 4)
                .addRoom("Hall", 5, 5, "occupants: 300");
        List<Measurement> lines = sketch.survey("width-per-person: 5mm", "min-width: 0.9")
                .assessment()
                .checks();
        assertThat(lines).hasSize(2).allSatisfy(line -> {
            assertThat(line.subject()).isEqualTo("a narrowing in Hall");
            assertThat(line.provided()).isBetween(0.72, 0.801);
            assertThat(line.passed()).isFalse();
        });
    }

    @ParameterizedTest
    @CsvSource({"0, true", "30, true", "0, false", "30, false"})
    void wayUnderLeastWidthIsNoSecondWay(double degrees, boolean isExit) {
        PlanSketch sketch = new PlanSketch(degrees, 0.05)
                .addFloor(0, 0, 30, 8)
                .addExit("Main", -0.3, 3, 0.3, 1.4)
                .addRoom("Hall", 5, 5, "occupants: 90");
        if (isExit) {
            sketch.addExit("Hatch", 30, 3, 0.3, 0.55);
        } else {
            sketch.addFloor(30, 3, 1, 0.55).addFloor(31, 2, 1, 3).addExit("Far", 32, 2.5, 0.3, 2);
        }
        String rules = "common-path: 18\nwidth-per-person: 4mm\ndiscount-exit: true\nsingle-exit-occupants: 60";
        assertThat(sketch.survey(rules).isSuccess()).isTrue();
        assertThat(sketch.survey(rules, "min-width: 750mm").assessment().findings())
                .extracting(Finding::kind)
                .contains(Finding.Kind.COMMON_PATH, Finding.Kind.DISCOUNT_EXIT);
    }

    @ParameterizedTest
    @CsvSource({"0.2, false", "0.9, false", "3, true"})
    void leavesOfOneEntranceAreLostTogether(double gap, boolean expected) {
        assertThat(createHall(0, gap, 300)
                        .addExit("Side", 20, 4, 0.3, 0.8)
                        .survey("width-per-person: 5mm", "discount-exit: true")
                        .isSuccess())
                .isEqualTo(expected);
    }

    @Test
    void doorsOfNeighbouringRoomsAreLostSeparately() {
        PlanSketch sketch = createHall(0, 10, 0)
                .addFloor(0, 10.2, 9.9, 6)
                .addFloor(10.1, 10.2, 9.9, 6)
                .addDoor("A", 8.8, 10, 1, 0.2)
                .addDoor("B", 10.2, 10, 1, 0.2)
                .addRoom("First", 5, 13, "occupants: 50")
                .addRoom("Second", 15, 13, "occupants: 50");
        assertThat(sketch.survey("width-per-person: 5mm", "discount-exit: true", "single-exit-occupants: 60")
                        .isSuccess())
                .isTrue();
    }

    @Test
    void outerRoomCountsItsInnerRoom() {
        PlanSketch sketch = createHall(0, 0.2, 55)
                .addFloor(0, 10.2, 20, 6)
                .addDoor("Inner door", 8, 10, 1, 0.2)
                .addRoom("Inner", 5, 13, "occupants: 55");
        assertThat(sketch.check(Rule.EXIT_SEPARATION, "single-exit-occupants: 60", "exit-separation: 1/2"))
                .extracting(Measurement::subject)
                .contains("Hall");
    }

    @Test
    void exitsInOneOpeningAreError() {
        PlanSketch sketch = new PlanSketch()
                .addFloor(0, 0, 10, 10)
                .addDoor("Double", 4, -0.1, 1.6, 0.1)
                .addExit("A", 4, -0.1, 0.8, 0.1)
                .addExit("B", 4.8, -0.1, 0.8, 0.1);
        assertThatThrownBy(() -> sketch.survey("area-per-person: 1", "width-per-person: 5mm"))
                .hasMessageContaining("A and B lie in one opening");
    }

    @Test
    void nookIsNoNarrowing() {
        assertThat(createHall(0, 10, 50)
                        .addFloor(5, 10, 0.6, 2)
                        .survey("min-width: 0.9")
                        .isSuccess())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"0, 0.2, false", "30, 0.4, false", "0, 11, false", "0, 12, true", "30, 12, true"})
    void exitsMustBeHalfOfDiagonalApart(double degrees, double gap, boolean expected) {
        assertThat(createHall(degrees, gap, 61)
                        .check(Rule.EXIT_SEPARATION, "single-exit-occupants: 60", "exit-separation: 1/2"))
                .hasSize(2)
                .allSatisfy(line -> {
                    assertThat(line.provided()).isCloseTo(gap, within(0.2));
                    assertThat(line.required()).isCloseTo(Math.hypot(20, 10) / 2, within(0.2));
                    assertThat(line.passed()).isEqualTo(expected);
                });
    }

    @ParameterizedTest
    @CsvSource({"60, true", "61, false"})
    void twoDoorsToOneExitAreOneWayOut(int occupants, boolean expected) {
        PlanSketch sketch = new PlanSketch()
                .addFloor(0, 0, 20, 10)
                .addFloor(0, 10.2, 20, 2)
                .addExit("Only", 10, 12.2, 1, 0.3)
                .addDoor("A", 1, 10, 1, 0.2)
                .addDoor("B", 18, 10, 1, 0.2)
                .addRoom("Hall", 5, 5, "occupants: " + occupants)
                .addRoom("Corridor", 5, 11, "occupants: 0");
        assertThat(sketch.survey("single-exit-occupants: 60").isSuccess()).isEqualTo(expected);
    }

    @Test
    void stairsTakeTheirOwnWidthForEachPerson() {
        PlanSketch sketch = createBlock(false, "clear-width: 0.9");
        assertThat(sketch.check(Rule.STAIR_WIDTH_PER_PERSON, "width-per-person: 5mm", "stair-width-per-person: 13mm"))
                .singleElement()
                .satisfies(line -> {
                    assertThat(line.subject()).isEqualTo("West flight, East flight");
                    assertThat(line.required()).isCloseTo(1.95, within(1e-6));
                    assertThat(line.passed()).isFalse();
                });
    }

    @Test
    void floorsMayBeLoadedOneAtATime() {
        PlanSketch sketch = createBlock(false, "clear-width: 2");
        assertThat(sketch.survey("width-per-person: 10mm").isSuccess()).isFalse();
        assertThat(sketch.survey("width-per-person: 10mm", "stair-load: floor").isSuccess())
                .isTrue();
    }

    @Test
    void protectedStairEndsTravelAtItsDoorAndIsJudgedInside() {
        SurveyResult result = createBlock(true).survey("limit: 16", "common-path: 5");
        assertThat(findFarthest(result, "Office")).isCloseTo(Math.hypot(15, 2.5), within(0.2));
        assertThat(findFarthest(result, "First West stair")).isCloseTo(Math.hypot(1.5, 4), within(0.3));
        assertThat(findFarthest(result, "Ground West stair")).isCloseTo(Math.hypot(1, 6), within(0.3));
        assertThat(result.assessment().checks())
                .filteredOn(line -> line.rule() == Rule.LIMIT)
                .singleElement()
                .matches(Measurement::passed);
        assertThat(createBlock(false).survey("limit: 16").isSuccess()).isFalse();
    }

    @Test
    void protectedStairThatEndsInShopIsNotProtected() {
        SurveyResult result = createBlock(true).survey("limit: 16", "closed: [West exit]");
        assertThat(result.ineffectiveRooms()).containsExactly("Ground West stair", "First West stair");
        assertThat(result.isSuccess()).isFalse();
    }

    @Test
    void lossOfProtectedStairIsMeasuredToDoorOfOther() {
        SurveyResult result = createBlock(true).survey("limit: 16", "lose-each-limit: 45");
        assertThat(result.isSuccess()).isTrue();
        assertThat(createBlock(true).survey("limit: 16", "lose-each-limit: 25").isSuccess())
                .isFalse();
    }

    @Test
    void fireInProtectedStairFailsCheck() {
        PlanSketch sketch = createBlock(true);
        Cell exit = sketch.toCell(1.6, 0.5);
        SurveyResult result = sketch.survey(
                "limit: 45",
                "closed: [East exit]",
                "threats: [{at: [Ground, %d, %d], speed: 0.2}]".formatted(exit.row(), exit.col()));
        assertThat(result.assessment().findings()).extracting(Finding::kind).contains(Finding.Kind.CAUGHT);
    }

    @ParameterizedTest
    @CsvSource({"45, 20, false", "15, 45, false", "22, 45, true", "22, 22, false"})
    void useHasItsOwnLimit(int general, int office, boolean expected) {
        assertThat(createBlock(false)
                        .survey("limit: " + general, "uses: {Office: {limit: " + office + "}}")
                        .isSuccess())
                .isEqualTo(expected);
    }

    @Test
    void occupantsAreAreaOverFactorRoundedUp() {
        SurveyResult result = new PlanSketch()
                .addFloor(0, 0, 10, 10)
                .addExit("Door", 4, -0.1, 1, 0.1)
                .addRoom("Hall", 5, 5, "use: assembly")
                .survey("area-per-person: 10", "min-width: 0.8", "uses: {assembly: {area-per-person: 15ft2}}");
        assertThat(result.rooms().getFirst().occupants()).contains(72);
        assertThat(result.exitLoads()).isEqualTo(Map.of("Door", 72));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dead-end: 6                  | dead-end needs a corridor
            uses: {offices: {limit: 9}}  | did you mean "offices"
            discount-exit: true          | discount-exit needs the width that each occupant takes
            width-per-person: 5mm        | width-per-person needs the width of the link West flight
            min-width: 0.8               | min-width needs the width of the link
            width-per-person: 5          | write it like 5mm
            exit-separation: 50          | it must be from 0 to 1
            uses: {office: {speed: 1}}   | unknown key "speed"
            clauses: {comon-path: A}     | did you mean "common-path"
            """)
    void ruleThatLacksItsInputIsError(String setting, String expectedMessage) {
        assertThatThrownBy(() -> createBlock(false).survey(setting)).hasMessageContaining(expectedMessage);
    }

    @Test
    void deadEndCanBeTurnedOff() {
        assertThat(createBlock(false).read("dead-end: off").isCheck()).isFalse();
    }

    @Test
    void furnitureCountsTowardsOccupants() throws IOException {
        Path drawing = Files.writeString(directory.resolve("room.svg"), """
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 600">
      <path d="M250 100H100V500H500V100H350" fill="none" stroke="black" stroke-width="20"/>
      <rect x="200" y="250" width="200" height="200" fill="none" stroke="black"/>
    </svg>
    """);
        Settings settings = new Settings()
                .set("cell-size", "0.01")
                .set("drawing", "true")
                .set("allow-cut-off", "true")
                .set("area-per-person", "1");
        Path scenario = Files.writeString(
                directory.resolve("room.yaml"),
                "map: %s\nexits: [{along: [[100, 250], [100, 350]]}]\nrooms: {Room: [150, 150]}"
                        .formatted(drawing.getFileName()));
        assertThat(Answer.survey(Plan.read(Source.of(scenario), settings))
                        .result()
                        .rooms()
                        .getFirst()
                        .occupants())
                .contains(15);
    }

    @Test
    void missingOccupantsAndSharedRoomsAreErrors() {
        PlanSketch sketch = new PlanSketch().addFloor(0, 0, 10, 10).addExit("Door", 4, -0.3, 1, 0.3);
        assertThatThrownBy(() -> sketch.survey("width-per-person: 5mm")).hasMessageContaining("which is in no room");
        assertThatThrownBy(() -> sketch.addRoom("Hall", 2, 2).survey("single-exit-occupants: 60"))
                .hasMessageContaining("occupants of the room Hall");
        assertThatThrownBy(() -> sketch.addRoom("Bar", 8, 8).survey("common-path: 18"))
                .hasMessageContaining("Hall and Bar share the floor");
    }

    @Test
    void floorWithoutWayOutFailsAnyRule() {
        assertThat(createHall(0, 10, 5)
                        .addFloor(0, 11, 5, 5)
                        .survey("min-width: 0.8")
                        .assessment()
                        .findings())
                .extracting(Finding::kind)
                .containsExactly(Finding.Kind.POCKETS);
    }

    @Test
    void optionsOverrideRulesFileAndJsonCitesClauses() throws IOException {
        Files.writeString(
                directory.resolve("code.yaml"), "limit: 1\ncommon-path: 60ft\nclauses: {common-path: '§ 4 <b>'}\n");
        Path scenario = Files.writeString(
                directory.resolve("plan.yaml"), createHall(0, 10, 5).toYaml() + "rules: code.yaml\n");
        Plan plan = Plan.read(Source.of(scenario), new Settings().set("limit", "30"));
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        Answer.survey(plan).writeJson(json);
        assertThat(plan.files()).contains(directory.resolve("code.yaml"));
        assertThat(json.toString(UTF_8))
                .contains(
                        "\"rule\":\"limit\",\"subject\":\"Hall\",\"required\":30,",
                        "\"required\":18.288,",
                        "\"clause\":\"\\u00A7 4 <b>\"",
                        "\"commonPath\":{\"cell\"");
    }
}
