package dev.wayout.egress.flow;

import dev.wayout.egress.gate.Gate;
import dev.wayout.egress.gate.GateNetwork;
import dev.wayout.egress.gate.Leg;
import dev.wayout.egress.network.Zone;
import dev.wayout.model.Cell;
import dev.wayout.search.collections.Lazy;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The outcome of one run. Times are in seconds. Someone who is caught keeps their position in the queues, so that the time is never
 * shortened by it. Thread-safe.
 */
public final class Evacuation {
    /** In metres, the widening whose effect is tried. */
    public static final double WIDENING = 0.1;

    /** Orders runs by the number of people who do not get out, and then by time. */
    public static final Comparator<Evacuation> BY_SEVERITY = Comparator.<Evacuation>comparingInt(
                    run -> run.countOccupants() - run.countEvacuated())
            .thenComparingDouble(run -> run.findTime().orElse(0.0));

    /** In seconds. Where nobody waits this long, there is no queue. */
    private static final double MIN_QUEUE_WAIT = 2;

    /** A position with the time at which it is lost, and the last time at which someone is on it. */
    public record Margin(Cell cell, double aset, double rset) {
        /** Returns the time to spare; it is 0 or less if someone is caught. */
        public double margin() {
            return aset - rset;
        }
    }

    /** An exit with the time at which each of its users passes it, in ascending order. */
    public record ExitUse(String name, List<Double> times) {}

    /**
     * A queue at a door, an exit, a link or a narrowing.
     *
     * @param name empty for a narrowing, and for a link without a name
     * @param clearWidth 0 for a link that has only a flow
     * @param flow the most persons a second that pass there
     */
    public record Queue(String name, Cell cell, double clearWidth, double flow, int maxLength, double maxWait) {}

    /** The seconds that widening the opening of {@code queue} by {@link #WIDENING} would save. */
    public record Widening(Queue queue, double saving) {}

    /** A room with the people who start in it, and the time at which the last person leaves it; empty if some never do. */
    public record RoomUse(String name, int occupants, Optional<Double> clearedAt) {}

    final GateNetwork network;
    final Exposure exposure;
    final List<Occupant> walkers;
    private final List<Leg> routes;
    private final List<Occupant> cutOff;
    private final Map<Zone, Integer> counts;
    private final Tally tally;

    /** The gate on the way of the last person that is used to the full for longest. */
    private final Optional<Gate> deciding;

    private final Lazy<Optional<Widening>> widening = new Lazy<>(this::tryWidening);
    private final Lazy<OccupationMap> occupationMap = new Lazy<>(() -> new OccupationMap(this));

    /** Runs the simulation of {@code walkers}, who have {@code routes}. */
    Evacuation(
            GateNetwork network,
            Exposure exposure,
            Map<Zone, Integer> counts,
            List<Occupant> walkers,
            List<Leg> routes,
            List<Occupant> cutOff) {
        this.network = network;
        this.exposure = exposure;
        this.counts = counts;
        this.walkers = walkers;
        this.routes = routes;
        this.cutOff = cutOff;
        tally = new Tally(network, exposure, walkers);
        replay(tally);
        deciding = listLastRoute().stream()
                .filter(gate -> (tally.hasOverflowed(gate.index()) ? tally.maxTotalWaits : tally.maxWaits)[gate.index()]
                        >= MIN_QUEUE_WAIT)
                .max(Comparator.comparingDouble(gate -> tally.saturatedTimes[gate.index()]));
    }

    /** Runs the simulation again for {@code observer}. */
    void replay(Consumer<Traversal> observer) {
        Simulation.run(network, Gate::flow, walkers, routes, observer);
    }

    public int countOccupants() {
        return walkers.size() + cutOff.size();
    }

    public int countEvacuated() {
        return walkers.size() - tally.catches.size();
    }

    /** Returns, for each person who is caught, the first position at which they are. */
    public List<Margin> listCaught() {
        return List.copyOf(tally.catches.values());
    }

    /** Returns the start of each person who has no way out. */
    public List<Cell> listCutOff() {
        return cutOff.stream().map(Occupant::cell).toList();
    }

    /** Returns the time at which the last person gets out; empty if nobody does. */
    public Optional<Double> findTime() {
        return tally.findLastPerson().map(person -> tally.exitTimes[person]);
    }

    /** Returns the position with the least time to spare; empty if no position that someone takes is ever lost. */
    public Optional<Margin> findLeastMargin() {
        return tally.leastMargin;
    }

    /** Returns each exit that works, in the scenario's order. */
    public List<ExitUse> listExits() {
        Map<String, List<Double>> times = tally.streamEvacuated()
                .boxed()
                .collect(Collectors.groupingBy(
                        person -> network.gates.get(tally.exitGates[person]).name(),
                        Collectors.mapping(person -> tally.exitTimes[person], Collectors.toList())));
        return network.graph.getArea().exits().stream()
                .map(exit -> new ExitUse(
                        exit.name(),
                        times.getOrDefault(exit.name(), List.of()).stream()
                                .sorted()
                                .toList()))
                .toList();
    }

    /** Returns the queues: first those that hold up the last person, and then by how long their opening is used to the full. A narrowing is left out if it only holds the tail of another queue. */
    public List<Queue> listQueues() {
        return listQueueGates().stream()
                .filter(gate -> gate.passage() != null
                        || tally.isMostlySaturated(gate.index())
                        || deciding.equals(Optional.of(gate))
                        || tally.saturatedTimes[gate.index()] >= tally.maxWaits[gate.index()] / 2)
                .map(this::describeQueue)
                .toList();
    }

    public List<RoomUse> listRooms() {
        Set<Zone> neverCleared = cutOff.stream().map(Occupant::zone).collect(Collectors.toSet());
        return counts.entrySet().stream()
                .filter(zone -> zone.getKey().room().isPresent())
                .map(zone -> new RoomUse(
                        zone.getKey().name(),
                        zone.getValue(),
                        Optional.of(tally.clearingTimes.getOrDefault(zone.getKey(), 0.0))
                                .filter(_ -> !neverCleared.contains(zone.getKey()))))
                .toList();
    }

    /** Returns the effect of widening the first queue's opening; empty if there is no queue. The first call costs a run. */
    public Optional<Widening> findWidening() {
        return widening.get();
    }

    /** Returns when each position is last occupied. The first call costs a run. */
    public OccupationMap getOccupationMap() {
        return occupationMap.get();
    }

    /** Returns the movement of at most {@code maxPeople}, evenly chosen, and of all queues. It costs a run. */
    public Playback recordPlayback(int maxPeople) {
        return new Playback(this, maxPeople, tally.catches, listQueueGates());
    }

    private List<Gate> listQueueGates() {

        return Stream.concat(
                        deciding.stream(),
                        network.gates.stream()
                                .filter(this::hasQueue)
                                .sorted(Comparator.comparingDouble(gate -> -tally.saturatedTimes[gate.index()])))
                .distinct()
                .toList();
    }

    private boolean hasQueue(Gate gate) {
        return describeQueue(gate).maxWait() >= MIN_QUEUE_WAIT;
    }

    /** Returns the gates that the last person passes, caught or not. */
    private Set<Gate> listLastRoute() {
        return IntStream.range(0, walkers.size())
                .boxed()
                .max(Comparator.comparingDouble(person -> tally.exitTimes[person]))
                .stream()
                .flatMap(person -> routes.get(person).streamRoute())
                .map(leg -> leg.gate)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** The queue of a bottleneck includes those whom it holds up at the openings before it. */
    Queue describeQueue(Gate gate) {
        int index = gate.index();
        double wait =
                tally.hasOverflowed(index) && (tally.isMostlySaturated(index) || deciding.equals(Optional.of(gate)))
                        ? tally.maxTotalWaits[index]
                        : tally.maxWaits[index];
        int heldUp = wait > tally.maxWaits[index] ? Math.min((int) (wait * gate.flow()), tally.userCounts[index]) : 0;
        return new Queue(
                gate.name(),
                gate.cell(),
                gate.clearWidth(),
                gate.flow(),
                Math.max(tally.maxLengths[index], heldUp),
                wait);
    }

    /** A stair is widened on all its flights, and a narrowing with the others that are as narrow on the last person's way. */
    private Optional<Widening> tryWidening() {
        Set<Gate> critical = listLastRoute();
        return listQueueGates().stream()
                .findFirst()
                .filter(worst -> worst.flowPerMetre() > 0)
                .map(worst -> {
                    ToDoubleFunction<Gate> flow = gate -> gate.equals(worst)
                                    || (Objects.equals(gate.passage(), worst.passage())
                                            && (gate.passage() != null || critical.contains(gate)))
                            ? gate.flow()
                                    + gate.flowPerMetre()
                                            * Math.clamp(worst.clearWidth() + WIDENING - gate.clearWidth(), 0, WIDENING)
                            : gate.flow();
                    double[] end = {0};
                    Simulation.run(network, flow, walkers, routes, traversal -> end[0] = traversal.departure());
                    return new Widening(
                            describeQueue(worst),
                            Math.max(DoubleStream.of(tally.exitTimes).max().orElse(0) - end[0], 0));
                });
    }
}
