package dev.wayout.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayout.egress.flow.Evacuation;
import dev.wayout.egress.flow.Playback;
import dev.wayout.egress.result.EvacuationResult;
import dev.wayout.report.Answer;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.stream.DoubleStream;

/** The measurements that the IMO and RiMEA tests share. Units are metres, seconds and persons. */
final class Verification {
    private Verification() {}

    /** Runs {@code sketch} with {@code settings}, and asserts that every occupant is evacuated. */
    static Evacuation evacuateAll(PlanSketch sketch, String... settings) {
        Evacuation run =
                ((EvacuationResult) Answer.evacuate(sketch.read(settings)).result()).worst();
        assertThat(run.countEvacuated()).isEqualTo(run.countOccupants());
        return run;
    }

    static double measureEvacuationTime(PlanSketch sketch, String... settings) {
        return evacuateAll(sketch, settings).findTime().orElseThrow();
    }

    static List<Double> listExitTimes(Evacuation run, String exitName) {
        return run.listExits().stream()
                .filter(exit -> exit.name().equals(exitName))
                .findFirst()
                .orElseThrow()
                .times();
    }

    static double getClearanceTime(Evacuation run, String roomName) {
        return run.listRooms().stream()
                .filter(room -> room.name().equals(roomName))
                .findFirst()
                .orElseThrow()
                .clearedAt()
                .orElseThrow();
    }

    /** Returns the mean flow between the first and the last of {@code sortedTimes}. */
    static double computeFlow(List<Double> sortedTimes) {
        return (sortedTimes.size() - 1) / (sortedTimes.getLast() - sortedTimes.getFirst());
    }

    static List<Point2D> listPositions(PlanSketch sketch, Playback playback, double time) {
        return playback.listPeople(time).stream()
                .map(person -> sketch.toPoint(person.position()))
                .toList();
    }

    /** Returns the number of people whose x coordinate is below {@code x} at {@code time}. */
    private static long countUpstream(PlanSketch sketch, Playback playback, double x, double time) {
        return listPositions(sketch, playback, time).stream()
                .filter(point -> point.getX() < x)
                .count();
    }

    /** Returns the measured speed of one occupant for each of {@code distributions}. Each walks a separate lane of 10 m. */
    static List<Double> measureSpeeds(List<String> distributions) {
        PlanSketch sketch = new PlanSketch(0, 0.5);
        for (int lane = 0; lane < distributions.size(); lane++) {
            sketch.addFloor(0, 1.5 * lane, 10, 1)
                    .addExit("Exit " + lane, 10, 1.5 * lane, 0.5, 1)
                    .addRoom(
                            "Lane " + lane,
                            1,
                            1.5 * lane,
                            "occupants: 1",
                            "speed: \"" + distributions.get(lane) + "\"");
        }
        return evacuateAll(sketch).listExits().stream()
                .map(exit -> 10 / exit.times().getFirst())
                .toList();
    }

    /** Returns the mean flow per metre of width at the middle of a corridor filled to {@code density}, from 10 to 70 s. */
    static double measureSpecificFlow(double length, double width, double density) {
        PlanSketch sketch = createCorridor(length, width, 0.5);
        int occupants = (int) Math.round(density * length * width);
        Playback playback = evacuateAll(sketch, "occupants: " + occupants).recordPlayback(occupants);
        long passed = countUpstream(sketch, playback, length / 2, 10) - countUpstream(sketch, playback, length / 2, 70);
        return passed / (60 * width);
    }

    /** Returns a corridor along the x axis, whose far end is an exit. */
    static PlanSketch createCorridor(double length, double width, double cellSize) {
        return new PlanSketch(0, cellSize).addFloor(0, 0, length, width).addExit("End", length, 0, cellSize, width);
    }

    /** Returns the time that a stair of 10 m by 2 m adds to one occupant's time, compared with a stair of length 0. */
    static double measureStairTime(String fromFloor, String toFloor, double speed, double cost) {
        double[] times = DoubleStream.of(0, 10)
                .map(length -> measureEvacuationTime(
                        new PlanSketch()
                                .repeatFloors("Lower", "Upper")
                                .addFloor(0, 0, 2, 2)
                                .addExit(toFloor + ":End", 2, 0, 0.1, 2)
                                .addRoom(fromFloor + ":Start", 1, 1, "occupants: 1")
                                .addRoom(toFloor + ":Landing", 1, 1, "occupants: 0")
                                .addLink(
                                        "Stair",
                                        fromFloor,
                                        new Point2D.Double(1, 1),
                                        toFloor,
                                        new Point2D.Double(1, 1),
                                        length,
                                        "clear-width: 2",
                                        "cost: " + cost),
                        "speed: " + speed))
                .toArray();
        return times[1] - times[0];
    }
}
