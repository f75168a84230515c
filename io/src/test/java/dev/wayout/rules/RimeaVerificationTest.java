package dev.wayout.rules;

import static dev.wayout.rules.Verification.computeFlow;
import static dev.wayout.rules.Verification.createCorridor;
import static dev.wayout.rules.Verification.evacuateAll;
import static dev.wayout.rules.Verification.getClearanceTime;
import static dev.wayout.rules.Verification.listExitTimes;
import static dev.wayout.rules.Verification.measureEvacuationTime;
import static dev.wayout.rules.Verification.measureSpecificFlow;
import static dev.wayout.rules.Verification.measureSpeeds;
import static dev.wayout.rules.Verification.measureStairTime;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.wayout.egress.flow.Evacuation;
import dev.wayout.egress.flow.Playback;
import java.awt.geom.Point2D;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The tests of RiMEA 4.1.1, annex 1. Tests 5, 6, 9 and 10 are those of {@link ImoVerificationTest}. Their results are in
 * docs/verification.md.
 */
class RimeaVerificationTest {
    @Test
    void test01KeepsSpeedInCorridor() {
        assertThat(measureEvacuationTime(createCorridor(40, 2, 0.1), "occupants: 1", "speed: 1.33"))
                .isBetween(26.0, 34.0)
                .isCloseTo(40 / 1.33, within(0.05));
    }

    @ParameterizedTest
    @CsvSource({"Lower, Upper, 0.5", "Upper, Lower, 0.65"})
    void test02And03KeepSpeedOnStair(String fromFloor, String toFloor, double stairSpeed) {
        assertThat(measureStairTime(fromFloor, toFloor, 1.3, 1.3 / stairSpeed))
                .isCloseTo(10 / stairSpeed, within(0.05));
    }

    @Test
    void test04SpeedFallsWithDensity() {
        List<Double> speeds = DoubleStream.of(0.5, 1, 2, 3)
                .mapToObj(density -> measureSpecificFlow(200, 10, density) / density)
                .toList();
        assertThat(speeds.reversed()).isSorted().doesNotHaveDuplicates();
        // The free speed, and the SFPE speed at 1 person/m².
        assertThat(speeds.get(0)).isCloseTo(1.19, withinPercentage(3));
        assertThat(speeds.get(1)).isCloseTo(1.4 * (1 - 0.266), withinPercentage(3));
    }

    @Test
    void test07AssignsSpeedsByAgeGroup() {
        record AgeGroup(int age, int occupants, double minSpeed, double maxSpeed) {}
        List<AgeGroup> groups = List.of(
                new AgeGroup(20, 10, 1.60, 1.64),
                new AgeGroup(30, 10, 1.52, 1.56),
                new AgeGroup(40, 10, 1.46, 1.50),
                new AgeGroup(50, 10, 1.39, 1.43),
                new AgeGroup(60, 5, 1.25, 1.29),
                new AgeGroup(70, 5, 1.05, 1.09));
        List<AgeGroup> occupants = groups.stream()
                .flatMap(group -> Collections.nCopies(group.occupants(), group).stream())
                .toList();
        List<Double> speeds = measureSpeeds(occupants.stream()
                .map(group -> "uniform(%s,%s)".formatted(group.minSpeed(), group.maxSpeed()))
                .toList());
        assertThat(speeds).hasSize(50);
        for (int index = 0; index < speeds.size(); index++) {
            AgeGroup group = occupants.get(index);
            assertThat(speeds.get(index))
                    .as("speed at age %d", group.age())
                    .isBetween(group.minSpeed(), group.maxSpeed());
        }
    }

    @Test
    void test08TimeFallsAsSpeedRises() {
        PlanSketch sketch = createThreeStoreyBuilding();
        List<Double> times = DoubleStream.of(0.5, 0.75, 1, 1.25)
                .mapToObj(speed -> measureEvacuationTime(sketch, "speed: " + speed))
                .toList();
        double spreadTime = measureEvacuationTime(sketch, "speed: uniform(0.5,1)");
        assertThat(times.reversed()).isSorted().doesNotHaveDuplicates();
        assertThat(spreadTime).isStrictlyBetween(times.get(2), times.getFirst());
    }

    @Test
    void test11PrefersNearerExitAndUsesBoth() {
        PlanSketch sketch = new PlanSketch()
                .addFloor(0, 0, 30, 20)
                .addDoor("Start line", 15, 0, 0.1, 20)
                .addExit("Near", 21, 20, 1, 0.1)
                .addExit("Far", 27, 20, 1, 0.1)
                .addRoom("Start", 1, 1, "occupants: 1000")
                .addRoom("Hall", 20, 1, "occupants: 0");
        Evacuation run = evacuateAll(sketch, "exit-choice: quickest");
        assertThat(listExitTimes(run, "Far"))
                .isNotEmpty()
                .hasSizeLessThan(listExitTimes(run, "Near").size());
        assertThat(run.listQueues()).extracting(Evacuation.Queue::name).contains("Near");
    }

    @Test
    void test12bLongerBottleneckIncreasesTime() {
        double shortTime = getClearanceTime(evacuateAll(createBottleneck(0.2, 1)), "Room 1");
        double longTime = getClearanceTime(evacuateAll(createBottleneck(5, 1)), "Room 1");
        assertThat(longTime).isGreaterThan(shortTime);
    }

    @Test
    void test12cQueuesOnlyAtFirstBottleneck() {
        PlanSketch sketch = new PlanSketch()
                .addFloor(0, 0, 10, 10)
                .addDoor("First", 10, 4.5, 0.2, 1)
                .addFloor(10.2, 0, 10, 10)
                .addDoor("Second", 20.2, 4.5, 0.2, 1)
                .addFloor(20.4, 0, 5, 10)
                .addExit("End", 25.4, 0, 0.1, 10)
                .addRoom("Room 1", 5, 5, "occupants: 150")
                .addRoom("Room 2", 15, 5, "occupants: 0")
                .addRoom("Room 3", 22, 5, "occupants: 0");
        Evacuation run = evacuateAll(sketch);
        assertThat(run.listQueues()).extracting(Evacuation.Queue::name).containsExactly("First");
        assertThat(computeFlow(listExitTimes(run, "End"))).isCloseTo(1.316 * 0.7, withinPercentage(1));
    }

    @Test
    void test12dWiderBottleneckIncreasesFlow() {
        List<Double> flows = DoubleStream.of(0.8, 1, 1.2)
                .mapToObj(width -> computeFlow(listExitTimes(evacuateAll(createBottleneck(5, width)), "End")))
                .toList();
        assertThat(flows).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void test13SpeedOnStairFallsWithDensity() {
        // At the free speed of 1.19 m/s, these costs give 0.50 m/s up and 0.66 m/s down.
        StairState sparseUp = measureStair(10, 2.4);
        StairState up = measureStair(100, 2.4);
        StairState down = measureStair(100, 1.8);
        assertThat(up.density()).isGreaterThan(sparseUp.density());
        assertThat(up.speed()).isLessThan(sparseUp.speed()).isLessThan(down.speed());
    }

    @Test
    void test14TakesShorterRouteOverOtherFloor() {
        // On the lower floor, a U-shaped corridor of about 70 m joins the start to the exit. The upper floor bridges
        // its ends.
        PlanSketch sketch = new PlanSketch(0, 0.25)
                .repeatFloors("Lower", "Upper")
                .addFloor(0, 0, 4, 30)
                .addFloor(26, 0, 4, 30)
                .addFloor(0, 26, 30, 4)
                .addFloor(5, 0, 20, 4)
                .addDoor("Lower:Start line", 0, 4, 4, 0.25)
                .addDoor("Lower:Finish line", 26, 4, 4, 0.25)
                .addExit("Lower:End", 26, -0.25, 4, 0.25)
                .addRoom("Lower:Start", 1, 1, "occupants: 30")
                .addRoom("Lower:Long route", 15, 28, "occupants: 0")
                .addRoom("Lower:Finish", 28, 1, "occupants: 0")
                .addRoom("Lower:Unused lower", 15, 1, "occupants: 0")
                .addRoom("Upper:Unused upper", 15, 28, "occupants: 0")
                .addRoom("Upper:Short route", 15, 1, "occupants: 0")
                .addLink(
                        "Up",
                        "Lower",
                        new Point2D.Double(3.5, 2),
                        "Upper",
                        new Point2D.Double(5.5, 2),
                        5,
                        "clear-width: 2")
                .addLink(
                        "Down",
                        "Upper",
                        new Point2D.Double(24.5, 2),
                        "Lower",
                        new Point2D.Double(26.5, 2),
                        5,
                        "clear-width: 2");
        Evacuation open = evacuateAll(sketch);
        Evacuation closed = evacuateAll(sketch, "closed: [Up]");
        // A room that nobody enters has a clearance time of 0.
        assertThat(getClearanceTime(open, "Short route")).isPositive();
        assertThat(getClearanceTime(open, "Long route")).isZero();
        assertThat(getClearanceTime(closed, "Long route")).isPositive();
    }

    @Test
    void test15CornerLiesBetweenStraightCorridors() {
        double shortTime = measureCrowdTime(createCorridor(50, 20, 0.5));
        double longTime = measureCrowdTime(createCorridor(81.5, 20, 0.5));
        double cornerTime = measureCrowdTime(new PlanSketch(0, 0.5)
                .addFloor(0, 0, 60, 20)
                .addFloor(40, 20, 20, 10)
                .addExit("End", 40, 30, 20, 0.5));
        assertThat(cornerTime).isStrictlyBetween(shortTime, longTime);
    }

    /** Returns the evacuation time of 500 people who start in the first 7.5 m of {@code corridor}, which is 20 m wide. */
    private static double measureCrowdTime(PlanSketch corridor) {
        return measureEvacuationTime(corridor.addDoor("Start line", 7.5, 0, 0.5, 20)
                .addRoom("Start", 1, 1, "occupants: 500")
                .addRoom("Corridor", 20, 1, "occupants: 0"));
    }

    /** Returns two rooms joined by a bottleneck. The door at its entrance only delimits the first room. */
    private static PlanSketch createBottleneck(double length, double width) {
        return new PlanSketch()
                .addFloor(0, 0, 10, 10)
                .addFloor(10, 5 - width / 2, length, width)
                .addFloor(10 + length, 0, 10, 10)
                .addDoor("Entrance", 10, 5 - width / 2, 0.1, width)
                .addExit("End", 20 + length, 0, 0.1, 10)
                .addRoom("Room 1", 5, 5, "occupants: 150")
                .addRoom("Room 2", 15 + length, 5, "occupants: 0");
    }

    /** Returns three floors, each with ten rooms of four people on a corridor that ends at the stair. */
    private static PlanSketch createThreeStoreyBuilding() {
        PlanSketch sketch = new PlanSketch(0, 0.2)
                .repeatFloors("F0", "F1", "F2")
                .addFloor(0, 3.2, 18, 2)
                .addExit("F0:End", 18, 3.2, 0.2, 2);
        for (int room = 0; room < 10; room++) {
            double x = 3.2 * (room % 5);
            double y = room < 5 ? 0 : 5.4;
            sketch.addFloor(x, y, 3, 3);
            for (int floor = 0; floor < 3; floor++) {
                sketch.addDoor("F%d:Door %d.%d".formatted(floor, floor, room), x + 1, room < 5 ? 3 : 5.2, 1, 0.2)
                        .addRoom("F%d:Room %d.%d".formatted(floor, floor, room), x + 1, y + 1, "occupants: 4");
            }
        }
        for (int floor = 0; floor < 3; floor++) {
            sketch.addRoom("F%d:Corridor %d".formatted(floor, floor), 1, 4, "occupants: 0");
            if (floor > 0) {
                sketch.addLink("Stair", "F" + floor, "F" + (floor - 1), 17, 3.7, "clear-width: 2");
            }
        }
        return sketch;
    }

    /** The mean density on a stair while it is occupied, and the mean speed along it. */
    private record StairState(double density, double speed) {}

    /** Measures a stair of 5 m by 2 m from a room of 10 m by 10 m.  */
    private static StairState measureStair(int occupants, double cost) {
        Point2D entrance = new Point2D.Double(11.95, 5.05);
        Point2D landing = new Point2D.Double(11.05, 5.05);
        PlanSketch sketch = new PlanSketch()
                .repeatFloors("From", "To")
                .addFloor(0, 0, 10, 10)
                .addFloor(10, 4, 2, 2)
                .addDoor("From:Room exit", 10, 4, 0.1, 2)
                .addExit("To:End", 12, 4, 0.1, 2)
                .addRoom("From:Room", 5, 5, "occupants: " + occupants)
                .addRoom("From:Approach", 11, 5, "occupants: 0")
                .addRoom("To:Landing", 5, 5, "occupants: 0")
                .addLink("Stair", "From", entrance, "To", landing, 5, "clear-width: 2", "cost: " + cost);
        Playback playback = evacuateAll(sketch).recordPlayback(occupants);
        double interval = 0.1;

        DoubleSummaryStatistics counts = DoubleStream.iterate(
                        0, time -> time < playback.getEndTime(), time -> time + interval)
                .map(time -> (double) playback.listPeople(time).stream()
                        .filter(person -> person.isOnLink() && person.activity() == Playback.Activity.WALKING)
                        .count())
                .filter(count -> count > 0)
                .summaryStatistics();
        return new StairState(counts.getAverage() / (5 * 2), 5.0 * occupants / (counts.getSum() * interval));
    }
}
