package dev.wayout.egress.flow;

import dev.wayout.Arrival;
import dev.wayout.egress.gate.Compartment;
import dev.wayout.egress.gate.GateNetwork;
import dev.wayout.egress.gate.Leg;
import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import java.util.Arrays;
import java.util.Optional;

/** The floor that a queue may cover before one gate, as rings around it, each with its cell that is lost first. */
final class QueueFloor {
    /** In metres, as is the greatest radius. */
    static final double RING_WIDTH = 0.25;

    private static final double MAX_RADIUS = 20;

    private final Compartment compartment;
    private final double[] losses;
    private final Cell[] cells;

    /** Scans the floor before the gate of {@code leg}, as far as a queue of {@code length} people reaches. */
    QueueFloor(GateNetwork network, Arrival hazard, Leg leg, int length) {
        compartment = leg.compartment;
        losses = new double[countRings(length, (int) (MAX_RADIUS / RING_WIDTH))];
        Arrays.fill(losses, Double.POSITIVE_INFINITY);
        Cell centre = leg.gate.cell();
        cells = new Cell[losses.length];
        Arrays.fill(cells, centre);
        Grid grid = network.graph.getArea().grid();
        double cellsPerRing = RING_WIDTH / grid.cellSize().orElseThrow();
        int reach = (int) (losses.length * cellsPerRing);
        for (int row = centre.row() - reach; row <= centre.row() + reach; row++) {
            for (int col = centre.col() - reach; col <= centre.col() + reach; col++) {
                int ring = (int) (Math.hypot(row - centre.row(), col - centre.col()) / cellsPerRing);
                if (ring < losses.length
                        && grid.isOpen(row, col)
                        && hazard.time(row, col) < losses[ring]
                        && network.findCompartment(network.graph.toPoint(new Cell(row, col)))
                                .equals(Optional.of(compartment))
                        && grid.sees(centre, new Cell(row, col))) {
                    losses[ring] = hazard.time(row, col);
                    cells[ring] = new Cell(row, col);
                }
            }
        }
    }

    /** Whether the scan reaches as far as a queue of {@code length} people. */
    boolean covers(int length) {
        return countRings(length, (int) (MAX_RADIUS / RING_WIDTH)) <= losses.length;
    }

    /** Visits the first cell to be lost in each ring that {@code traversal} queues in, from the back of the queue. */
    void visitRings(Traversal traversal, Exposure.Visitor visitor) {
        for (int ring = countRings(traversal.rank(), losses.length) - 1; ring >= 0; ring--) {
            double share = compartment.countQueued((ring + 0.5) * RING_WIDTH) / traversal.rank();
            visitor.visit(
                    cells[ring],
                    losses[ring],
                    traversal.departure() - share * (traversal.departure() - traversal.arrival()));
        }
    }

    /** Returns the number of rings that those ahead in a queue of {@code length} people fill. */
    private int countRings(int length, int maxCount) {
        int count = 0;
        while (count < maxCount && compartment.countQueued((count + 1) * RING_WIDTH) <= length - 1) {
            count++;
        }
        return count;
    }
}
