package dev.wayout.egress.flow;

import dev.wayout.Arrival;
import dev.wayout.egress.gate.GateNetwork;
import dev.wayout.egress.gate.Leg;
import dev.wayout.egress.network.FloorGraph;
import dev.wayout.model.Cell;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Compares where people are with when each position is lost. */
final class Exposure {
    private final GateNetwork network;
    private final FloorGraph graph;

    /** By the indices of a gate and of a compartment. */
    private final Map<List<Integer>, QueueFloor> queueFloors = new HashMap<>();

    private final Optional<Arrival> hazard;
    private final double sampleStep;

    /** Receives a position of a person, with its available and its required safe egress time. */
    @FunctionalInterface
    interface Visitor {
        void visit(Cell cell, double aset, double rset);
    }

    Exposure(GateNetwork network, Optional<Arrival> hazard) {
        this.network = network;
        this.graph = network.graph;
        this.hazard = hazard;
        sampleStep = graph.getArea().grid().cellSize().orElseThrow() / 2;
    }

    /** Visits the positions along a traversal in order, twice in each cell. */
    void visitPositions(Traversal traversal, Visitor visitor) {
        Leg leg = traversal.leg();
        int stepCount = (int) Math.ceil(leg.length / sampleStep);
        for (int step = stepCount; step >= 0; step--) {
            double remaining = Math.min(step * sampleStep, leg.length);
            Cell cell = graph.toCell(leg.findPoint(remaining));
            visitor.visit(
                    cell,
                    leg.isLink ? interpolateLoss(leg, remaining) : getLoss(cell),
                    traversal.computeLastTime(remaining));
        }
    }

    /** Visits the worst positions of the queue in {@code traversal}, which covers all the floor around its gate. Not thread-safe. */
    void visitQueue(Traversal traversal, Visitor visitor) {
        Leg leg = traversal.leg();
        if (hazard.isPresent() && !leg.isLink && traversal.rank() > 1) {
            queueFloors
                    .compute(
                            List.of(leg.gate.index(), leg.compartment.index()),
                            (_, known) -> known != null && known.covers(traversal.rank())
                                    ? known
                                    : new QueueFloor(network, hazard.get(), leg, 2 * traversal.rank()))
                    .visitRings(traversal, visitor);
        }
    }

    /** Returns a lower bound of the margin along the route of {@code traversal}, at almost no cost. */
    double boundMargin(Traversal traversal) {
        Leg leg = traversal.leg();
        if (Double.isNaN(leg.earliestLoss)) {
            leg.earliestLoss = Double.POSITIVE_INFINITY;
            if (hazard.isPresent()) {
                visitPositions(traversal, (_, aset, _) -> leg.earliestLoss = Math.min(leg.earliestLoss, aset));
            }
        }
        return leg.earliestLoss - traversal.departure();
    }

    /** Whether {@code occupant} would get out by {@code route} if nobody else were there. */
    boolean isSafeAlone(Occupant occupant, Leg route) {
        boolean[] isSafe = {true};
        double time = occupant.startDelay();
        for (Leg leg = route; leg != null && isSafe[0] && hazard.isPresent(); leg = leg.next) {
            double arrival = time + leg.distance / occupant.speed();
            Traversal traversal = new Traversal(0, leg, time, arrival, arrival, 1);
            if (boundMargin(traversal) <= 0) {
                visitPositions(traversal, (_, aset, rset) -> isSafe[0] &= rset < aset);
            }
            time = arrival;
        }
        return isSafe[0];
    }

    /** A link is lost from one end to the other or, if the other end is never lost, up to its middle. */
    private double interpolateLoss(Leg leg, double remaining) {
        double start = getLoss(graph.toCell(leg.findPoint(leg.length + 1)));
        double end = getLoss(graph.toCell(leg.findPoint(0)));
        return Double.isFinite(start + end) && leg.length > 0
                ? end + (start - end) * remaining / leg.length
                : getLoss(graph.toCell(leg.findPoint(remaining)));
    }

    /** A route may graze a wall, which is no position. */
    private double getLoss(Cell cell) {
        return hazard.isPresent() && graph.getArea().grid().isOpen(cell.row(), cell.col())
                ? hazard.get().time(cell.row(), cell.col())
                : Double.POSITIVE_INFINITY;
    }
}
