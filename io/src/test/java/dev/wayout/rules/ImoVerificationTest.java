package dev.wayout.rules;

import static dev.wayout.rules.Verification.computeFlow;
import static dev.wayout.rules.Verification.createCorridor;
import static dev.wayout.rules.Verification.evacuateAll;
import static dev.wayout.rules.Verification.listExitTimes;
import static dev.wayout.rules.Verification.listPositions;
import static dev.wayout.rules.Verification.measureEvacuationTime;
import static dev.wayout.rules.Verification.measureSpecificFlow;
import static dev.wayout.rules.Verification.measureSpeeds;
import static dev.wayout.rules.Verification.measureStairTime;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.wayout.egress.flow.Evacuation;
import dev.wayout.egress.flow.Playback;
import dev.wayout.model.Cell;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The tests of IMO MSC.1/Circ.1533, annex 3, appendix 2. Their results are in docs/verification.md. */
class ImoVerificationTest {
    /** The walking speeds of men aged 30 to 50, in m/s. */
    private static final double MIN_SPEED = 0.97;

    private static final double MAX_SPEED = 1.62;
    private static final String SPEED_DISTRIBUTION = "uniform(" + MIN_SPEED + "," + MAX_SPEED + ")";
    private static final String SPEED_SETTING = "speed: " + SPEED_DISTRIBUTION;

    @Test
    void test01KeepsSpeedInCorridor() {
        double time = measureEvacuationTime(createCorridor(40, 2, 0.1), "occupants: 1", "speed: 1");
        assertThat(time).isCloseTo(40, within(0.05));
    }

    @ParameterizedTest
    @CsvSource({"Lower, Upper", "Upper, Lower"})
    void test02And03KeepSpeedOnStair(String fromFloor, String toFloor) {
        // The speed on a stair is speed / cost, here 1 m/s.
        assertThat(measureStairTime(fromFloor, toFloor, 1.5, 1.5)).isCloseTo(10, within(0.05));
    }

    @Test
    void test04LimitsExitFlow() {
        List<Double> times = listExitTimes(evacuateAll(createRoom(), "occupants: 100"), "Door");
        assertThat(times).hasSize(100);
        assertThat(computeFlow(times)).isLessThanOrEqualTo(1.33).isCloseTo(1.316 * 0.7, withinPercentage(1));
    }

    @Test
    void test05StartsAtResponseTime() {
        PlanSketch sketch = createRoom();
        Evacuation run = evacuateAll(sketch, "occupants: 10", "start-delay: uniform(10,100)");
        Playback playback = run.recordPlayback(10);
        List<Point2D> starts = listPositions(sketch, playback, 0);
        // An occupant's start time is the first sample at which nobody is at their start position.
        List<Double> startTimes = starts.stream()
                .map(start -> DoubleStream.iterate(0, time -> time + 0.1)
                        .filter(time -> !listPositions(sketch, playback, time).contains(start))
                        .findFirst()
                        .orElseThrow())
                .sorted()
                .toList();
        assertThat(startTimes).hasSize(10).allSatisfy(time -> assertThat(time).isBetween(10.0, 100.1));
        assertThat(startTimes.getLast() - startTimes.getFirst()).isGreaterThan(45);
        List<Double> exitTimes = listExitTimes(run, "Door");
        for (int index = 0; index < 10; index++) {
            assertThat(exitTimes.get(index) - startTimes.get(index)).isBetween(-0.1, 10.0);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {10, 55, 100})
    void test05ObeysFixedResponseTime(double delay) {
        PlanSketch sketch = createRoom();
        Playback playback =
                evacuateAll(sketch, "occupants: 10", "start-delay: " + delay).recordPlayback(10);
        List<Point2D> starts = listPositions(sketch, playback, 0);
        assertThat(listPositions(sketch, playback, delay - 0.01)).hasSize(10).isEqualTo(starts);
        assertThat(listPositions(sketch, playback, delay + 0.01)).doesNotContainAnyElementsOf(starts);
    }

    @Test
    void test06RoundsCornerWithinWalls() {
        Rectangle2D firstLeg = new Rectangle2D.Double(0, 10, 12, 2);
        Rectangle2D secondLeg = new Rectangle2D.Double(10, -0.1, 2, 12.1);
        PlanSketch sketch = new PlanSketch()
                .addFloor(0, 10, 12, 2)
                .addFloor(10, 0, 2, 10)
                .addDoor("Start line", 4, 10, 0.1, 2)
                .addExit("End", 10, -0.1, 2, 0.1)
                .addRoom("Start", 1, 11, "occupants: 20")
                .addRoom("Corridor", 8, 11, "occupants: 0");
        Playback playback = evacuateAll(sketch).recordPlayback(20);
        assertThat(listPositions(sketch, playback, 0)).hasSize(20);
        for (int step = 0; step * 0.05 < playback.getEndTime(); step++) {
            assertThat(listPositions(sketch, playback, step * 0.05))
                    .as("positions at %.2f s", step * 0.05)
                    .allMatch(point -> firstLeg.outcode(point) == 0 || secondLeg.outcode(point) == 0);
        }
    }

    @Test
    void test07AssignsSpeedDistribution() {
        List<Double> speeds = measureSpeeds(Collections.nCopies(50, SPEED_DISTRIBUTION)).stream()
                .sorted()
                .toList();
        assertThat(speeds).hasSize(50).allSatisfy(speed -> assertThat(speed).isBetween(MIN_SPEED, MAX_SPEED));
        double kolmogorovSmirnovStatistic = IntStream.range(0, 50)
                .mapToDouble(index ->
                        Math.abs((speeds.get(index) - MIN_SPEED) / (MAX_SPEED - MIN_SPEED) - (index + 0.5) / 50)
                                + 0.5 / 50)
                .max()
                .orElseThrow();
        // The critical value for 50 samples at the 5% level.
        assertThat(kolmogorovSmirnovStatistic).isLessThan(0.188);
    }

    @Test
    void test08CounterflowIncreasesTime() {
        List<Double> times = IntStream.of(0, 10, 50, 100)
                .mapToObj(counterflow -> new PlanSketch()
                        .addFloor(0, 0, 10, 10)
                        .addFloor(10, 4, 10, 2)
                        .addFloor(20, 0, 10, 10)
                        .addDoor("West door", 10, 4, 0.1, 2)
                        .addDoor("East door", 19.9, 4, 0.1, 2)
                        .addExit("West", -0.1, 0, 0.1, 10)
                        .addExit("East", 30, 0, 0.1, 10)
                        .addRoom("Room 1", 5, 5, "occupants: 100", "exit: East")
                        .addRoom("Room 2", 25, 5, "occupants: " + counterflow, "exit: West")
                        .addRoom("Corridor", 15, 5, "occupants: 0"))
                .map(sketch -> listExitTimes(evacuateAll(sketch, SPEED_SETTING), "East")
                        .getLast())
                .toList();
        assertThat(times).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void test09HalfOfExitsDoubleTime() {
        PlanSketch sketch = new PlanSketch()
                .addFloor(0, 0, 30, 20)
                .addExit("A", 4, -0.1, 1, 0.1)
                .addExit("B", 25, -0.1, 1, 0.1)
                .addExit("C", 4, 20, 1, 0.1)
                .addExit("D", 25, 20, 1, 0.1);
        double fourExits = measureEvacuationTime(sketch, "occupants: 1000", SPEED_SETTING);
        double twoExits = measureEvacuationTime(sketch, "occupants: 1000", SPEED_SETTING, "closed: [A, B]");
        assertThat(fourExits).isBetween(270.0, 300.0);
        assertThat(twoExits / fourExits).isBetween(1.9, 2.1);
    }

    @Test
    void test10UsesAssignedExits() {
        Evacuation run = evacuateAll(createCabins("Main", "Secondary", 0));
        assertThat(listExitTimes(run, "Main")).hasSize(15);
        assertThat(listExitTimes(run, "Secondary")).hasSize(8);
    }

    /** Cabin n starts at 100 n seconds, so an exit time identifies the cabin. Swapping the exits rules out a choice by distance. */
    @ParameterizedTest
    @CsvSource({"Main, Secondary", "Secondary, Main"})
    void test10UsesAssignedExitOfEachCabin(String westCabinsExit, String eastCabinsExit) {
        Evacuation run = evacuateAll(createCabins(westCabinsExit, eastCabinsExit, 100));
        assertThat(listExitTimes(run, westCabinsExit))
                .map(time -> (int) (time / 100))
                .containsOnly(1, 2, 3, 4, 7, 8, 9, 10);
        assertThat(listExitTimes(run, eastCabinsExit))
                .map(time -> (int) (time / 100))
                .containsOnly(5, 6, 11, 12);
    }

    @Test
    void test11QueuesAtRoomExitAndStair() {
        PlanSketch sketch = createRoomWithStair(2);
        Evacuation run = evacuateAll(sketch, SPEED_SETTING);
        assertThat(run.listQueues()).anyMatch(queue -> queue.name().equals("Room exit") && queue.maxLength() > 100);
        Cell stairBase = sketch.toCell(4, 17.9);
        Predicate<Evacuation.Queue> isWithinOneMetreOfStair =
                queue -> Math.abs(queue.cell().row() - stairBase.row()) <= 10;
        assertThat(run.listQueues()).anyMatch(isWithinOneMetreOfStair);
        assertThat(run.findWidening().orElseThrow().queue().name()).isEqualTo("Stair");
        List<Double> times = listExitTimes(run, "End");
        assertThat(List.of(times.subList(15, 75), times.subList(75, 135)))
                .allSatisfy(part -> assertThat(computeFlow(part)).isCloseTo(1.015 * 1.7, withinPercentage(5)));
        // The stair causes that queue: a stair that is twice as wide has none.
        assertThat(evacuateAll(createRoomWithStair(4), SPEED_SETTING).listQueues())
                .noneMatch(isWithinOneMetreOfStair);
    }

    @Test
    void test12FlowFallsAtHighDensity() {
        List<Double> flows = DoubleStream.of(0.5, 1.88, 2.5, 3.5)
                .mapToObj(density -> measureSpecificFlow(200, 2, density))
                .toList();
        assertThat(flows.get(1)).isGreaterThan(flows.getFirst());
        assertThat(flows.subList(2, 4)).allSatisfy(flow -> assertThat(flow).isLessThan(0.9 * flows.get(1)));
    }

    private static PlanSketch createRoomWithStair(double stairWidth) {
        return new PlanSketch()
                .repeatFloors("Lower", "Upper")
                .addFloor(0, 0, 8, 6)
                .addFloor(3, 6, 2, 12)
                .addDoor("Lower:Room exit", 3, 6, 2, 0.1)
                .addExit("Upper:End", 3, 18, 2, 0.1)
                .addRoom("Lower:Room", 1, 1, "occupants: 150")
                .addRoom("Lower:Corridor", 4, 10, "occupants: 0")
                .addRoom("Upper:Landing", 4, 10, "occupants: 0")
                .addLink(
                        "Stair",
                        "Lower",
                        new Point2D.Double(4, 17.9),
                        "Upper",
                        new Point2D.Double(4, 17.9),
                        4,
                        "clear-width: " + stairWidth);
    }

    private static PlanSketch createRoom() {
        return new PlanSketch().addFloor(0, 0, 8, 5).addExit("Door", 8, 2, 0.1, 1);
    }

    /** Returns 12 cabins on a corridor, with the main exit at the end of a passage between cabins 3 and 4. */
    private static PlanSketch createCabins(String westCabinsExit, String eastCabinsExit, int delayPerCabin) {
        PlanSketch sketch = new PlanSketch()
                .addFloor(0, 5.1, 10.8, 1)
                .addFloor(4.8, 0, 1.2, 5.1)
                .addExit("Main", 4.8, -0.1, 1.2, 0.1)
                .addExit("Secondary", 10.8, 5.1, 0.1, 1)
                .addRoom("Corridor", 5, 5.5, "occupants: 0");
        for (int cabin = 1; cabin <= 12; cabin++) {
            int column = (cabin - 1) % 6;
            double x = 1.6 * column + (column < 3 ? 0 : 1.3);
            double y = cabin <= 6 ? 0 : 6.2;
            sketch.addFloor(x, y, 1.5, 5)
                    .addDoor("Door " + cabin, x + 0.3, cabin <= 6 ? 5 : 6.1, 0.9, 0.1)
                    .addRoom(
                            "Cabin " + cabin,
                            x + 0.7,
                            y + 2,
                            "occupants: " + (cabin == 3 ? 1 : 2),
                            "exit: " + (column < 4 ? westCabinsExit : eastCabinsExit),
                            "start-delay: " + cabin * delayPerCabin);
        }
        return sketch;
    }
}
