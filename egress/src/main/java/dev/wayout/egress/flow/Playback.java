package dev.wayout.egress.flow;

import dev.wayout.egress.gate.Gate;
import dev.wayout.egress.gate.Leg;
import dev.wayout.model.Grid;
import dev.wayout.model.Waypoint;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;

/** Where some people are, and how long each queue is, at any time of an evacuation. Immutable. */
public final class Playback {
    /** What someone is doing. */
    public enum Activity {
        /** They have not set off yet. */
        STANDING,
        WALKING,
        QUEUING,
        /** They stay where they were caught. */
        CAUGHT
    }

    /** A person on the floor. One on a link is at its nearer end. People who share a route are spread beside it. */
    public record Person(Waypoint position, Activity activity, boolean isOnLink) {}

    /** The number of people in {@code queue} at one time. */
    public record QueueState(Evacuation.Queue queue, int length) {}

    /** In metres, the most that someone is shown beside their route. */
    private static final double MAX_OFFSET = 0.8;

    /** Multiples of these irrational numbers are spread evenly modulo 1. */
    private static final double ANGLE_STEP = 0.7548776662;

    private static final double RADIUS_STEP = 0.5698402910;

    private final Grid grid;
    private final double cellSize;
    private final Map<Integer, Evacuation.Margin> catches;
    private final Map<Integer, List<Traversal>> traversals = new TreeMap<>();
    private final Map<Evacuation.Queue, double[][]> queueTimes = new LinkedHashMap<>();
    private double endTime;

    Playback(Evacuation evacuation, int maxPeople, Map<Integer, Evacuation.Margin> catches, List<Gate> queueGates) {
        this.catches = catches;
        grid = evacuation.network.graph.getArea().grid();
        cellSize = grid.cellSize().orElseThrow();
        int stride = Math.max(Math.ceilDiv(evacuation.walkers.size(), maxPeople), 1);
        Map<Integer, List<DoubleStream.Builder>> builders = new HashMap<>();
        queueGates.forEach(gate -> builders.put(gate.index(), List.of(DoubleStream.builder(), DoubleStream.builder())));
        evacuation.replay(traversal -> {
            endTime = traversal.departure();
            if (traversal.person() % stride == 0) {
                traversals
                        .computeIfAbsent(traversal.person(), _ -> new ArrayList<>())
                        .add(traversal);
            }
            List<DoubleStream.Builder> times = builders.get(traversal.leg().gate.index());
            if (times != null) {
                double caughtTime = getCaughtTime(traversal.person());
                times.getFirst().add(Math.min(traversal.arrival(), caughtTime));
                times.getLast().add(Math.min(traversal.departure(), caughtTime));
            }
        });
        queueGates.forEach(gate -> queueTimes.put(
                evacuation.describeQueue(gate),
                builders.getOrDefault(gate.index(), List.of()).stream()
                        .map(times -> times.build().sorted().toArray())
                        .toArray(double[][]::new)));
    }

    /** Returns the time after which nothing moves. */
    public double getEndTime() {
        return endTime;
    }

    /** Returns the recorded people who are still inside at {@code time}. */
    public List<Person> listPeople(double time) {
        return traversals.entrySet().stream()
                .flatMap(person -> locate(person.getKey(), person.getValue(), time).stream())
                .toList();
    }

    /** Returns the queues in which someone waits at {@code time}. Those who are caught by then are not counted. */
    public List<QueueState> listQueues(double time) {
        return queueTimes.entrySet().stream()
                .map(queue -> new QueueState(
                        queue.getKey(), countUpTo(queue.getValue()[0], time) - countUpTo(queue.getValue()[1], time)))
                .filter(state -> state.length > 0)
                .toList();
    }

    private double getCaughtTime(int person) {
        Evacuation.Margin caught = catches.get(person);
        return caught == null ? Double.POSITIVE_INFINITY : caught.rset();
    }

    private Optional<Person> locate(int person, List<Traversal> route, double time) {
        double caughtTime = getCaughtTime(person);
        if (time >= caughtTime) {
            Traversal last = route.stream()
                    .filter(traversal -> caughtTime <= traversal.departure())
                    .findFirst()
                    .orElse(route.getLast());
            return Optional.of(new Person(computePosition(last, caughtTime), Activity.CAUGHT, last.leg().isLink));
        }
        return route.stream()
                .filter(traversal -> time < traversal.departure())
                .findFirst()
                .map(traversal -> new Person(
                        computePosition(traversal, time),
                        time < traversal.entry()
                                ? Activity.STANDING
                                : time < traversal.arrival() ? Activity.WALKING : Activity.QUEUING,
                        traversal.leg().isLink));
    }

    /** Each person keeps one offset from the route. It stops at walls, and tapers off towards both ends of a leg on the floor. */
    private Waypoint computePosition(Traversal traversal, double time) {
        Leg leg = traversal.leg();
        double remaining = traversal.computeRemaining(time);
        Coordinate point = leg.findPoint(remaining);
        double maxOffset = leg.isLink ? MAX_OFFSET : Math.min(MAX_OFFSET, Math.min(remaining, leg.length - remaining));
        double offset = maxOffset * Math.sqrt(traversal.person() * RADIUS_STEP % 1) / cellSize;
        double angle = 2 * Math.PI * traversal.person() * ANGLE_STEP;
        Waypoint origin = new Waypoint(point.y / cellSize - 0.5, point.x / cellSize - 0.5);
        int stepCount = (int) Math.ceil(4 * offset);
        return IntStream.rangeClosed(1, stepCount)
                .mapToObj(step -> new Waypoint(
                        origin.row() + Math.sin(angle) * offset * step / stepCount,
                        origin.col() + Math.cos(angle) * offset * step / stepCount))
                .takeWhile(next -> grid.isOpen(next.cell().row(), next.cell().col()))
                .reduce(origin, (_, next) -> next);
    }

    private static int countUpTo(double[] sortedTimes, double time) {
        int found = Arrays.binarySearch(sortedTimes, Math.nextUp(time));
        return found >= 0 ? found : -found - 1;
    }
}
