package dev.wayout.egress.flow;

import dev.wayout.egress.gate.GateNetwork;
import dev.wayout.egress.gate.Leg;
import dev.wayout.egress.network.Zone;
import dev.wayout.model.Cell;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Collects the times, queues and margins of one simulation. */
final class Tally implements Consumer<Traversal> {
    /** For each person, the time at which they pass their exit, and that exit's gate. */
    final double[] exitTimes;

    final int[] exitGates;

    /** For each person who is caught, the first position at which they are. */
    final Map<Integer, Evacuation.Margin> catches = new TreeMap<>();

    /** For each gate. */
    final int[] maxLengths;

    final double[] maxWaits;

    /** For each gate, the longest that anyone has waited on the whole way up to it. */
    final double[] maxTotalWaits;

    final int[] userCounts;

    /** For each gate, how long it passes people as fast as it can. */
    final double[] saturatedTimes;

    final Map<Zone, Double> clearingTimes = new HashMap<>();
    Optional<Evacuation.Margin> leastMargin = Optional.empty();

    private final Exposure exposure;
    private final List<Occupant> occupants;
    private final double[] firstDepartures;
    private final double[] lastDepartures;
    private final double[] totalWaits;
    private final BitSet overflowedGates = new BitSet();

    /** The people who have passed a gate. */
    private final BitSet hasMoved = new BitSet();

    Tally(GateNetwork network, Exposure exposure, List<Occupant> occupants) {
        this.exposure = exposure;
        this.occupants = occupants;
        exitTimes = new double[occupants.size()];
        exitGates = new int[occupants.size()];
        maxLengths = new int[network.gates.size()];
        maxWaits = new double[maxLengths.length];
        maxTotalWaits = new double[maxLengths.length];
        userCounts = new int[maxLengths.length];
        totalWaits = new double[occupants.size()];
        saturatedTimes = new double[maxLengths.length];
        lastDepartures = new double[maxLengths.length];
        firstDepartures = new double[maxLengths.length];
    }

    /** Traversals come in the order of their departures. */
    @Override
    public void accept(Traversal traversal) {
        Leg leg = traversal.leg();
        int gate = leg.gate.index();
        double wait = traversal.departure() - traversal.arrival();
        double headway = traversal.departure() - lastDepartures[gate];
        maxLengths[gate] = Math.max(maxLengths[gate], traversal.rank());
        maxWaits[gate] = Math.max(maxWaits[gate], wait);
        if (2 * traversal.rank() >= leg.compartment.getCapacity()) {
            overflowedGates.set(gate);
        }
        totalWaits[traversal.person()] += wait;
        maxTotalWaits[gate] = Math.max(maxTotalWaits[gate], totalWaits[traversal.person()]);
        firstDepartures[gate] = userCounts[gate]++ == 0 ? traversal.departure() : firstDepartures[gate];
        saturatedTimes[gate] += wait > 0 && headway * leg.gate.flow() < 1.001 ? headway : 0;
        lastDepartures[gate] = traversal.departure();
        exitTimes[traversal.person()] = traversal.departure();
        exitGates[traversal.person()] = gate;
        if (!hasMoved.get(traversal.person())) {
            hasMoved.set(traversal.person());
            clearingTimes.put(occupants.get(traversal.person()).zone(), traversal.departure());
        }
        if (leg.zone != null && leg.zone.room().isPresent()) {
            clearingTimes.put(leg.zone, traversal.departure());
        }
        Exposure.Visitor visitor = (cell, aset, rset) -> addPosition(traversal.person(), cell, aset, rset);
        double bound = exposure.boundMargin(traversal);
        if (bound < getLeastMargin() || (bound <= 0 && !catches.containsKey(traversal.person()))) {
            exposure.visitPositions(traversal, visitor);
        }
        exposure.visitQueue(traversal, visitor);
    }

    private void addPosition(int person, Cell cell, double aset, double rset) {
        if (aset - rset < getLeastMargin()) {
            leastMargin = Optional.of(new Evacuation.Margin(cell, aset, rset));
        }
        if (aset <= rset) {
            catches.computeIfAbsent(person, _ -> new Evacuation.Margin(cell, aset, rset));
        }
    }

    private double getLeastMargin() {
        return leastMargin.isPresent() ? leastMargin.get().margin() : Double.POSITIVE_INFINITY;
    }

    /** Whether the queue at the gate with this index has ever filled much of the floor before it. */
    boolean hasOverflowed(int gate) {
        return overflowedGates.get(gate);
    }

    /** Whether the gate with this index works at its capacity nearly all the time that it is in use. */
    boolean isMostlySaturated(int gate) {
        return saturatedTimes[gate] >= 0.8 * (lastDepartures[gate] - firstDepartures[gate]);
    }

    /** Returns the people who get out. */
    IntStream streamEvacuated() {
        return IntStream.range(0, exitTimes.length).filter(person -> !catches.containsKey(person));
    }

    /** Returns the last person to get out. */
    Optional<Integer> findLastPerson() {
        return streamEvacuated().boxed().max(Comparator.comparingDouble(person -> exitTimes[person]));
    }
}
