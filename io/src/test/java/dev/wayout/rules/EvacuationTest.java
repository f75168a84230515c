package dev.wayout.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wayout.egress.Finding;
import dev.wayout.egress.flow.Evacuation;
import dev.wayout.egress.result.EvacuationResult;
import dev.wayout.model.Cell;
import dev.wayout.report.Answer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvacuationTest {
    static EvacuationResult evacuate(PlanSketch sketch, String... settings) {
        return (EvacuationResult) Answer.evacuate(sketch.read(settings)).result();
    }

    static double measureTime(PlanSketch sketch, String... settings) {
        EvacuationResult result = evacuate(sketch, settings);
        assertThat(result.worst().countEvacuated()).isEqualTo(result.worst().countOccupants());
        return result.worst().findTime().orElseThrow();
    }

    private static PlanSketch createRoom() {
        return new PlanSketch().addFloor(0, 0, 8, 5).addExit("Door", 8, 2, 0.2, 1);
    }

    private static PlanSketch createHall() {
        return new PlanSketch()
                .addFloor(0, 0, 30, 20)
                .addExit("A", 7, -0.2, 1, 0.2)
                .addExit("B", 22, -0.2, 1, 0.2)
                .addExit("C", 7, 20, 1, 0.2)
                .addExit("D", 22, 20, 1, 0.2);
    }

    @Test
    void exitPassesItsFlow() {
        EvacuationResult result = evacuate(createRoom(), "occupants: 100");
        assertThat(result.worst().findTime().orElseThrow()).isBetween(107.0, 113.0);
        assertThat(result.worst().listQueues())
                .singleElement()
                .matches(queue -> queue.name().equals("Door") && queue.maxLength() > 85);
        assertThat(result.worst().findWidening().orElseThrow().saving())
                .isCloseTo(99 / 1.316 * (1 / 0.7 - 1 / 0.8), within(0.5));
    }

    @ParameterizedTest
    @CsvSource({"1, 148, 162", "3, 184, 200"})
    void unmarkedPassageLimitsFlow(double length, double min, double max) {
        PlanSketch sketch = new PlanSketch()
                .addFloor(0, 0, 8, 5)
                .addFloor(8, 2, length, 0.8)
                .addExit("Wide", 8 + length, 1, 0.2, 3);
        assertThat(measureTime(sketch, "occupants: 100")).isBetween(min, max);
        assertThat(evacuate(sketch, "occupants: 100")
                        .worst()
                        .listQueues()
                        .getFirst()
                        .flow())
                .isCloseTo(1.316 * (length > 2 ? 0.4 : 0.5), within(1e-6));
    }

    @Test
    void fullStairHoldsFloorsBack() {
        String[] floors =
                IntStream.rangeClosed(0, 10).mapToObj(floor -> "F" + floor).toArray(String[]::new);
        PlanSketch sketch = new PlanSketch()
                .repeatFloors(floors)
                .addFloor(0, 0, 15, 10)
                .addFloor(15.2, 3, 3, 4)
                .addExit("F0:Street", 18.2, 4, 0.2, 1.5);
        for (int floor = 0; floor <= 10; floor++) {
            sketch.addDoor("F" + floor + ":Door " + floor, 15, 4.5, 0.2, 1.2)
                    .addRoom("F" + floor + ":Office " + floor, 5, 5, "occupants: " + (floor == 0 ? 0 : 100))
                    .addRoom("F" + floor + ":Landing " + floor, 16, 4, "occupants: 0");
            if (floor > 0) {
                sketch.addLink("Stair", "F" + floor, "F" + (floor - 1), 17, 5, "clear-width: 1.2");
            }
        }
        Evacuation run = evacuate(sketch).worst();
        assertThat(run.findTime().orElseThrow()).isBetween(1093.0, 1140.0);
        assertThat(run.listQueues().getFirst().name()).isEqualTo("Stair");
        assertThat(run.listQueues().getFirst().maxLength()).isBetween(850, 1000);
        // Without the stair, each door would clear its office in 85 s.
        assertThat(run.listRooms())
                .filteredOn(room -> room.occupants() > 0)
                .allMatch(room -> room.clearedAt().orElseThrow() > 130);
    }

    @Test
    void columnBesideWallIsNoBottleneck() {
        PlanSketch sketch = new PlanSketch()
                .addFloor(0, 0, 10, 10)
                .addFloor(10, 0, 12, 3)
                .addFloor(19, 3, 3, 6)
                .addExit("Door", 19.5, 9, 1.5, 0.2);
        double open = measureTime(sketch, "occupants: 200");
        assertThat(measureTime(sketch.addWall(15, 2, 0.4, 0.4), "occupants: 200"))
                .isCloseTo(open, within(0.03 * open));
    }

    @Test
    void nobodySqueezesThroughCrack() {
        PlanSketch sketch = new PlanSketch()
                .addFloor(0, 0, 8, 5)
                .addFloor(0, 5.2, 8, 5)
                .addFloor(1, 5, 0.2, 0.2)
                .addFloor(6, 5, 1.5, 0.2)
                .addExit("Door", 0.5, 10.2, 2, 0.2);
        assertThat(measureTime(sketch, "occupants: 60")).isBetween(25.0, 35.0);
    }

    @Test
    void quickestChoiceSharesExits() {
        PlanSketch sketch = new PlanSketch()
                .addFloor(0, 0, 20, 10)
                .addExit("Narrow", 9, -0.2, 0.8, 0.2)
                .addExit("Wide", 20, 4, 0.2, 2);
        double bound = 400 / (1.316 * (0.5 + 1.7));
        assertThat(measureTime(sketch, "occupants: 400")).isGreaterThan(2 * bound);
        assertThat(measureTime(sketch, "occupants: 400", "exit-choice: quickest"))
                .isBetween(bound - 2, 1.08 * bound);
    }

    @Test
    void counterflowSharesCorridorAndNeverLocks() {
        PlanSketch sketch = new PlanSketch()
                .addFloor(0, 0, 10, 10)
                .addFloor(10, 4, 10, 2)
                .addFloor(20, 0, 10, 10)
                .addDoor("West door", 10, 4, 0.2, 2)
                .addDoor("East door", 19.8, 4, 0.2, 2)
                .addExit("West", -0.2, 2, 0.2, 6)
                .addExit("East", 30, 2, 0.2, 6)
                .addRoom("Left", 5, 5, "occupants: 300", "exit: East")
                .addRoom("Right", 25, 5, "occupants: 300", "exit: West")
                .addRoom("Corridor", 15, 5, "occupants: 0");
        double bound = 600 / (1.316 * 1.6);
        assertThat(measureTime(sketch)).isBetween(bound, 1.15 * bound);
    }

    @Test
    void queueIsCaughtWhereOneWalkerIsNot() {
        PlanSketch sketch = createRoom();
        Cell fire = sketch.toCell(0.5, 0.5);
        String threat = "threats: [{at: [%d, %d], speed: 0.2, delay: 30}]".formatted(fire.row(), fire.col());
        assertThat(evacuate(sketch, "occupants: 1", threat).isSuccess()).isTrue();
        EvacuationResult crowded = evacuate(sketch, "occupants: 100", threat);
        // The fire reaches the door after about 30 + 7.7 / 0.2 s, by when 62 people have passed it.
        assertThat(crowded.worst().countEvacuated()).isBetween(45, 63);
        assertThat(crowded.worst().listCaught()).hasSize(100 - crowded.worst().countEvacuated());
        assertThat(crowded.findings()).extracting(Finding::kind).containsExactly(Finding.Kind.CAUGHT);
        assertThat(crowded.worst().findLeastMargin().orElseThrow().margin()).isNegative();
    }

    @Test
    void queueCoversFloorBetweenRoutes() {
        PlanSketch sketch = new PlanSketch().addFloor(0, 0, 10, 10).addExit("Door", 4.5, -0.2, 1, 0.2);
        Cell spot = sketch.toCell(5, 2);
        EvacuationResult result = evacuate(
                sketch,
                "occupants: 100",
                "threats: [{at: [%d, %d], speed: 0.001, delay: 40}]".formatted(spot.row(), spot.col()));
        assertThat(result.isSuccess()).isFalse();
        // A half disc of 2 m holds 12 people, who take 13 s of the 108.
        assertThat(result.worst().findLeastMargin().orElseThrow().rset()).isCloseTo(95, within(5.0));
    }

    @Test
    void adjoiningExitsShareBoundaryLayers() {
        PlanSketch sketch = new PlanSketch()
                .addFloor(0, 0, 10, 10)
                .addExit("A", 4, -0.2, 1, 0.2)
                .addExit("B", 5, -0.2, 1, 0.2);
        assertThat(measureTime(sketch, "occupants: 200")).isCloseTo(200 / (1.316 * 1.7), within(5.0));
    }

    @Test
    void peopleAvoidExitThatFireTakesFirst() {
        PlanSketch sketch = new PlanSketch()
                .addFloor(0, 0, 30, 2)
                .addExit("West", -0.2, 0.5, 0.2, 1)
                .addExit("East", 30, 0.5, 0.2, 1);
        Cell fire = sketch.toCell(-0.1, 1);
        Evacuation run = evacuate(
                        sketch,
                        "occupants: 40",
                        "threats: [{at: [%d, %d], to: [%d, %d], speed: 0.05}]"
                                .formatted(fire.row() - 5, fire.col(), fire.row() + 4, fire.col() + 1))
                .worst();
        assertThat(run.listExits().getFirst().times()).isEmpty();
        assertThat(run.countEvacuated()).isGreaterThanOrEqualTo(37);
    }

    @Test
    void sealedRoomIsCountedAndLocated() {
        EvacuationResult result = evacuate(createRoom().addFloor(0, 6, 8, 5), "occupants: 20");
        assertThat(result.worst().listCutOff()).hasSizeBetween(9, 11).allMatch(cell -> cell.row() >= 70);
        assertThat(result.findings())
                .extracting(Finding::kind)
                .containsExactly(Finding.Kind.CUT_OFF, Finding.Kind.POCKETS);
    }

    @Test
    void nobodyGetsOutWithoutExit() {
        assertThat(evacuate(createRoom(), "occupants: 20", "closed: [Door]")
                        .worst()
                        .listCutOff())
                .hasSize(20);
    }

    @Test
    void worstRunAndEachLossAreJudged() {
        EvacuationResult result = evacuate(
                createHall(),
                "occupants: 100",
                "start-delay: uniform(10,100)",
                "runs: 20",
                "time-limit: 125",
                "lose-each: true");
        assertThat(result.times()).hasSize(20).doesNotHaveDuplicates();
        assertThat(result.worst().findTime()).contains(result.times().getLast());
        assertThat(result.losses()).extracting(Finding::name).containsExactly("A", "B", "C", "D");
        assertThat(evacuate(createHall(), "occupants: 1000", "time-limit: 300", "lose-each: true")
                        .findings())
                .hasSize(4)
                .allMatch(finding -> finding.kind() == Finding.Kind.LOSE_EACH);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            occupants: 141                     | cannot hold 141 people
            speed: 72                          | in metres a second
            speed: 1                           | evacuate needs the occupants of the floor
            speed: uniform(2,1)                | needs a at most b
            speed: uniform(0,1)                | speed
            start-delay: normal(5,1,6,9)       | min ≤ mean ≤ max
            start-delay: lognormal(60,30)      | a p99 of at least the median
            start-delay: gamma(1,2)            | is not uniform(a,b)
            """)
    void senselessInputIsError(String setting, String expectedMessage) {
        assertThatThrownBy(() -> evacuate(createRoom(), setting)).hasMessageContaining(expectedMessage);
    }

    @Test
    void linkNeedsWidthOrFlow() {
        Function<String[], PlanSketch> create = fields -> new PlanSketch()
                .repeatFloors("Low", "High")
                .addFloor(0, 0, 8, 5)
                .addExit("Low:Door", 8, 1, 0.2, 3)
                .addLink("Lift", "High", "Low", 2, 2, fields);
        assertThatThrownBy(() -> evacuate(create.apply(new String[0]), "occupants: 40"))
                .hasMessageContaining("needs the width of the link Lift");
        assertThat(measureTime(create.apply(new String[] {"flow: 0.1"}), "occupants: 40"))
                .isBetween(190.0, 210.0);
    }
}
