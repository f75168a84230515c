package dev.wayout.rules;

import static dev.wayout.rules.EvacuationTest.evacuate;
import static dev.wayout.rules.EvacuationTest.measureTime;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayout.egress.flow.Evacuation;
import dev.wayout.egress.result.EvacuationResult;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds evacuations of generated buildings to their invariants and to a time-stepped reference. Each building is a tree of rooms. */
class EvacuationPropertyTest {
    private static final int SIDE = 3;
    private static final double PITCH = 8.2;
    private static final double ROOM_SIZE = 8;
    private static final double TIME_STEP = 0.02;

    /** A room whose one way on is a door at {@code door} to {@code next}; that is -1 for an exit. */
    private record TreeRoom(Point2D corner, int occupants, Point2D door, double width, int next) {
        double getFlow() {
            return 1.316 * (width - 0.3);
        }
    }

    private static IntStream listSeeds() {
        return IntStream.range(0, 12 * Integer.getInteger("wayout.seeds", 1));
    }

    private static List<TreeRoom> generateRooms(int seed) {
        Random random = new Random(seed);
        return IntStream.range(0, SIDE * SIDE)
                .mapToObj(index -> {
                    Point2D corner = new Point2D.Double(index % SIDE * PITCH, Math.floorDiv(index, SIDE) * PITCH);
                    boolean goesLeft = random.nextBoolean();
                    double offset = random.nextInt(20, 60) / 10.0;
                    int next = goesLeft ? (index % SIDE == 0 ? -1 : index - 1) : Math.max(index - SIDE, -1);
                    Point2D door = new Point2D.Double(
                            corner.getX() + (goesLeft ? -0.1 : offset), corner.getY() + (goesLeft ? offset : -0.1));
                    return new TreeRoom(corner, random.nextInt(30, 110), door, random.nextInt(4, 9) / 5.0, next);
                })
                .toList();
    }

    private static PlanSketch draw(List<TreeRoom> rooms, double degrees, double cellSize, boolean isOccupied) {
        PlanSketch sketch = new PlanSketch(degrees, cellSize);
        for (TreeRoom room : rooms) {
            String name = "R" + rooms.indexOf(room);
            sketch.addFloor(room.corner.getX(), room.corner.getY(), ROOM_SIZE, ROOM_SIZE)
                    .addRoom(
                            name,
                            room.corner.getX() + 4,
                            room.corner.getY() + 4,
                            "occupants: " + (isOccupied ? room.occupants : room.equals(rooms.getLast()) ? 1 : 0));
            boolean isVertical = room.door.getX() < room.corner.getX();
            double width = isVertical ? 0.2 : room.width;
            double height = isVertical ? room.width : 0.2;
            double x = room.door.getX() - width / 2;
            double y = room.door.getY() - height / 2;
            if (room.next < 0) {
                sketch.addExit("Exit " + name, x, y, width, height, "clear-width: " + room.width);
            } else {
                sketch.addDoor("Door " + name, x, y, width, height, "clear-width: " + room.width);
            }
        }
        return sketch;
    }

    /** Moves every person at each step. A door gains credit at its flow, and passes one person for each unit. Doors take turns. */
    private static double simulateInSteps(List<TreeRoom> rooms) {
        List<List<double[]>> walks = new ArrayList<>();
        for (TreeRoom room : rooms) {
            Random random = new Random(1);
            walks.add(Stream.generate(() -> new double[] {
                        room.door.distance(
                                room.corner.getX() + random.nextDouble(ROOM_SIZE),
                                room.corner.getY() + random.nextDouble(ROOM_SIZE))
                    })
                    .limit(room.occupants)
                    .collect(Collectors.toCollection(ArrayList::new)));
        }
        double[] credits = new double[rooms.size()];
        Arrays.fill(credits, 1);
        List<Integer> turns =
                new ArrayList<>(IntStream.range(0, rooms.size()).boxed().toList());
        double time = 0;
        for (; walks.stream().anyMatch(people -> !people.isEmpty()); time += TIME_STEP) {
            int[] counts = walks.stream().mapToInt(List::size).toArray();
            for (int index : List.copyOf(turns)) {
                TreeRoom room = rooms.get(index);
                List<double[]> people = walks.get(index);
                double density = Math.min(people.size() / (ROOM_SIZE * ROOM_SIZE), 1.88);
                people.forEach(remaining ->
                        remaining[0] -= TIME_STEP * 1.19 * Math.min(1, (1 - 0.266 * density) / 0.85));
                credits[index] = Math.min(credits[index], 1) + TIME_STEP * room.getFlow();
                Optional<double[]> first =
                        people.stream().filter(remaining -> remaining[0] <= 0).findFirst();
                if (first.isPresent()
                        && credits[index] >= 1
                        && (room.next < 0 || counts[room.next]++ < 1.88 * ROOM_SIZE * ROOM_SIZE)) {
                    credits[index]--;
                    turns.removeIf(turn -> turn == index);
                    turns.add(index);
                    people.remove(first.get());
                    if (room.next >= 0) {
                        walks.get(room.next).add(new double[] {room.door.distance(rooms.get(room.next).door)});
                    }
                }
            }
        }
        return time;
    }

    @ParameterizedTest
    @MethodSource("listSeeds")
    void agreesWithTimeSteps(int seed) {
        List<TreeRoom> rooms = generateRooms(seed);
        double expected = simulateInSteps(rooms);
        assertThat(measureTime(draw(rooms, 0, 0.1, true))).isCloseTo(expected, within(0.03 * expected));
    }

    @ParameterizedTest
    @MethodSource("listSeeds")
    void angleAndCellSizeDoNotMatter(int seed) {
        List<TreeRoom> rooms = generateRooms(seed);
        double expected = measureTime(draw(rooms, 0, 0.1, true));
        assertThat(measureTime(draw(rooms, 7 * seed + 5, 0.1, true))).isCloseTo(expected, within(0.03 * expected));
        assertThat(measureTime(draw(rooms, 0, 0.05, true))).isCloseTo(expected, within(0.03 * expected));
    }

    @ParameterizedTest
    @MethodSource("listSeeds")
    void everyoneIsCountedAndNoCutIsOverItsCapacity(int seed) {
        List<TreeRoom> rooms = generateRooms(seed);
        PlanSketch sketch = draw(rooms, 11 * seed, 0.1, true);
        EvacuationResult result = evacuate(
                sketch, "speed: normal(1.2,0.3,0.6,1.8)", "start-delay: lognormal(10,60)", "occupant-seed: " + seed);
        Evacuation run = result.worst();
        assertThat(run.listExits().stream()
                        .mapToInt(exit -> exit.times().size())
                        .sum())
                .isEqualTo(rooms.stream().mapToInt(TreeRoom::occupants).sum());
        for (Evacuation.ExitUse exit : run.listExits()) {
            double headway = 1
                    / rooms.get(Integer.parseInt(exit.name().substring("Exit R".length())))
                            .getFlow();
            assertThat(IntStream.range(1, exit.times().size()))
                    .allMatch(index -> exit.times().get(index) - exit.times().get(index - 1) >= headway - 1e-9);
        }
        int[] loads = rooms.stream().mapToInt(TreeRoom::occupants).toArray();
        for (int index = rooms.size() - 1; index >= 0; index--) {
            TreeRoom room = rooms.get(index);
            assertThat(run.listRooms().get(index).clearedAt().orElseThrow())
                    .isGreaterThanOrEqualTo((loads[index] - 2) / room.getFlow());
            if (room.next >= 0) {
                loads[room.next] += loads[index];
            }
        }
        assertThat(evacuate(
                                sketch,
                                "speed: normal(1.2,0.3,0.6,1.8)",
                                "start-delay: lognormal(10,60)",
                                "occupant-seed: " + seed)
                        .worst()
                        .listExits())
                .isEqualTo(run.listExits());
    }

    @ParameterizedTest
    @MethodSource("listSeeds")
    void oneOccupantEqualsRouteAndNobodyIsFaster(int seed) {
        List<TreeRoom> rooms = generateRooms(seed);
        PlanSketch sketch = draw(rooms, 13 * seed, 0.1, false);
        double farthest =
                sketch.survey().rooms().getLast().farthest().orElseThrow().distance();
        assertThat(measureTime(sketch, "speed: 0.9", "start-delay: 7")).isCloseTo(7 + farthest / 0.9, within(1e-6));
        assertThat(evacuate(draw(rooms, 13 * seed, 0.1, true), "speed: 0.9")
                        .worst()
                        .findTime()
                        .orElseThrow())
                .isGreaterThanOrEqualTo(farthest / 0.9);
    }
}
