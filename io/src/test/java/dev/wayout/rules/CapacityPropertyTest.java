package dev.wayout.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayout.egress.Measurement;
import dev.wayout.egress.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares capacity and width with a trial of every set of rooms, on a block of rooms with random openings. */
class CapacityPropertyTest {
    private static final int SIDE = 3;
    private static final int ROOM_COUNT = SIDE * SIDE;
    private static final int OUTSIDE = ROOM_COUNT;
    private static final double WIDTH_PER_PERSON = 0.005;

    /** A fraction of a person may stand on the wrong side of a door. */
    private static final double TOLERANCE = 0.002;

    /** A door, or an exit if it leads to {@link #OUTSIDE}. */
    private record Opening(int from, int to, double width) {
        boolean leaves(int rooms) {
            return (rooms >> from & 1) != (rooms >> to & 1);
        }
    }

    private final List<Opening> openings = new ArrayList<>();
    private final int[] occupants = new int[ROOM_COUNT];

    private static IntStream listSeeds() {
        return IntStream.range(0, 40 * Integer.getInteger("wayout.seeds", 1));
    }

    /** Turned plans state their widths, which their cells show only roughly. */
    private PlanSketch generate(int seed) {
        Random random = new Random(seed);
        boolean isTurned = seed % 2 == 1;
        PlanSketch sketch = new PlanSketch(isTurned ? random.nextDouble(90) : 0, 0.1);
        for (int room = 0; room < ROOM_COUNT; room++) {
            double x = room % SIDE * 6.3;
            double y = Math.floorDiv(room, SIDE) * 6.3;
            occupants[room] = random.nextInt(120);
            sketch.addFloor(x, y, 6, 6).addRoom("R" + room, x + 3, y + 3, "occupants: " + occupants[room]);
            for (int side = 0; side < 2; side++) {
                int neighbour =
                        side == 0 ? (room % SIDE == 0 ? OUTSIDE : room - 1) : (room < SIDE ? OUTSIDE : room - SIDE);
                // The first room has an exit, and each other has a door to the room above it or on its left.
                boolean isRequired = room == 0 || side == (room < SIDE ? 0 : 1);
                if (isRequired || random.nextInt(3) == 0) {
                    double width = random.nextInt(7, 20) / 10.0;
                    double offset = random.nextInt(10, 30) / 10.0;
                    String[] fields = isTurned ? new String[] {"clear-width: " + width} : new String[0];
                    double[] box = side == 0
                            ? new double[] {x - 0.3, y + offset, 0.3, width}
                            : new double[] {x + offset, y - 0.3, width, 0.3};
                    if (neighbour == OUTSIDE) {
                        sketch.addExit("O" + openings.size(), box[0], box[1], box[2], box[3], fields);
                    } else {
                        sketch.addDoor("O" + openings.size(), box[0], box[1], box[2], box[3], fields);
                    }
                    openings.add(new Opening(room, neighbour, width));
                }
            }
        }
        return sketch;
    }

    private static IntStream streamRoomSets() {
        return IntStream.range(1, 1 << ROOM_COUNT);
    }

    private static double sumWidths(int rooms, List<Opening> open) {
        return open.stream()
                .filter(opening -> opening.leaves(rooms))
                .mapToDouble(Opening::width)
                .sum();
    }

    private int sumOccupants(int rooms) {
        return IntStream.range(0, ROOM_COUNT)
                .map(room -> (rooms >> room & 1) * occupants[room])
                .sum();
    }

    private static int findCutOffRooms(List<Opening> open) {
        return streamRoomSets()
                .filter(rooms -> sumWidths(rooms, open) == 0)
                .reduce(0, (first, second) -> first | second);
    }

    /** Returns the greatest ratio of the width that some rooms need to that which leaves them. */
    private double findWorstRatio(List<Opening> open) {
        int cutOff = findCutOffRooms(open);
        return streamRoomSets()
                .filter(rooms -> (rooms & cutOff) == 0)
                .mapToDouble(rooms -> sumOccupants(rooms) * WIDTH_PER_PERSON / sumWidths(rooms, open))
                .max()
                .orElse(0);
    }

    private Stream<List<Opening>> streamLosses() {
        return IntStream.range(0, openings.size())
                .mapToObj(lost -> IntStream.range(0, openings.size())
                        .filter(index -> index != lost)
                        .mapToObj(openings::get)
                        .toList());
    }

    private static void assertRatio(List<Measurement> lines, double expected) {
        double actual = lines.stream()
                .mapToDouble(line -> line.required() / line.provided())
                .max()
                .orElseThrow();
        assertThat(lines.stream().allMatch(Measurement::passed))
                .as("%s against %s", lines, expected)
                .isEqualTo(expected <= 1 + 1e-9);
        // A failure names the cut that leaves the most people behind, which need not have the worst ratio.
        assertThat(actual).isBetween(Math.min(expected, 1) - TOLERANCE, expected + TOLERANCE);
    }

    @ParameterizedTest
    @MethodSource("listSeeds")
    void capacityEqualsTightestCut(int seed) {
        List<Measurement> lines = generate(seed).check(Rule.WIDTH_PER_PERSON, "width-per-person: 5mm");
        assertRatio(lines, findWorstRatio(openings));
        double shortfall = streamRoomSets()
                .mapToDouble(rooms -> sumOccupants(rooms) * WIDTH_PER_PERSON - sumWidths(rooms, openings))
                .reduce(0, Math::max);
        assertThat(lines.stream()
                        .mapToDouble(line -> Math.max(line.required() - line.provided(), 0))
                        .sum())
                .isCloseTo(shortfall, within(TOLERANCE));
    }

    @ParameterizedTest
    @MethodSource("listSeeds")
    void discountEqualsWorstLoss(int seed) {
        List<Measurement> all = generate(seed)
                .survey("width-per-person: 5mm", "discount-exit: true", "single-exit-occupants: 100")
                .assessment()
                .checks();

        assertRatio(
                all.stream()
                        .filter(line -> line.basis() instanceof Measurement.Load)
                        .toList(),
                Math.max(
                        streamLosses().mapToDouble(this::findWorstRatio).max().orElseThrow(),
                        findWorstRatio(openings)));
        if (findWorstRatio(openings) <= 1) {
            assertThat(all.stream()
                            .filter(line -> line.basis() instanceof Measurement.Isolation)
                            .mapToDouble(Measurement::provided)
                            .max()
                            .orElse(0))
                    .isEqualTo(streamLosses()
                            .mapToInt(open -> sumOccupants(findCutOffRooms(open)))
                            .max()
                            .orElseThrow());
        }
    }

    @ParameterizedTest
    @MethodSource("listSeeds")
    void minWidthEqualsWidestClosureThatCutsNobodyOff(int seed) {
        PlanSketch sketch = generate(seed);
        double expected = openings.stream()
                .mapToDouble(Opening::width)
                .filter(width -> sumOccupants(findCutOffRooms(openings.stream()
                                .filter(opening -> opening.width >= width)
                                .toList()))
                        == 0)
                .max()
                .orElseThrow();
        List<Measurement> lines = sketch.check(Rule.MIN_WIDTH, "min-width: 1");
        assertThat(lines.stream().mapToDouble(Measurement::provided).min().orElseThrow())
                .isCloseTo(expected, within(1e-6));
        assertThat(lines).allMatch(line -> line.passed() == (expected >= 1));
    }
}
