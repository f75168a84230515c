package dev.wayout.search.clearance;

import dev.wayout.model.Cell;
import dev.wayout.model.Corners;
import dev.wayout.model.Grid;
import dev.wayout.model.Moves;
import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.collections.IntList;
import dev.wayout.search.graph.CellTimes;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.Tolerance;
import dev.wayout.search.selector.AlgorithmSelector;
import dev.wayout.search.solver.FieldPathExtractor;
import dev.wayout.search.solver.PropagationParameters;
import dev.wayout.search.solver.ScalarField;
import java.util.List;

/** The floor that is closed to the runner but near usable floor, with the shortest access paths out of it. */
final class InflationZone {
    private final Grid floor;
    private final ScalarField depth;

    /** @param floor every cell that an access path may cross, including the usable ones */
    InflationZone(ConfigurationSpace space, Grid floor, Grid usable) {
        GridGraph withDiagonals =
                new GridGraph(floor, Moves.EIGHT, space.moves == Moves.FOUR ? Corners.AVOID : getCornerRule(space));
        CellSet closed = CellSet.openOf(floor).removeAll(CellSet.openOf(usable));
        CellSet boundary = new CellSet(floor);

        closed.forEach(cell -> {
            for (int steps = withDiagonals.stepsFrom(cell / floor.cols(), cell % floor.cols());
                    steps != 0;
                    steps &= steps - 1) {
                boundary.add(cell + withDiagonals.offset(Integer.numberOfTrailingZeros(steps)));
            }
        });
        IntList sources = new IntList();
        boundary.removeAll(closed).forEach(sources::add);

        double maxDistance = space.maxAccessDistance() + Tolerance.around(space.maxAccessDistance());
        CellTimes steps = new AlgorithmSelector(withDiagonals)
                .getPropagator()
                .computeField(
                        List.of(PropagationParameters.from(sources.toArray(), 1, false)),
                        maxDistance,
                        ArrayRecycler.NONE);

        this.floor = floor;
        this.depth = (row, col) -> {
            double found = usable.isOpen(row, col) ? 0 : steps.at(floor.index(row, col));
            return found <= maxDistance ? found : Double.POSITIVE_INFINITY;
        };
    }

    /** An access path must not squeeze through the narrow gap that it starts in. */
    static Corners getCornerRule(ConfigurationSpace space) {
        return space.corners == Corners.SQUEEZE && space.minGap > 0 ? Corners.CUT : space.corners;
    }

    boolean contains(Cell cell) {
        return depth.at(cell.row(), cell.col()) < Double.POSITIVE_INFINITY;
    }

    /** Extracts access paths under a movement rule. Each ends on the first open cell of {@code targets}. */
    FieldPathExtractor createPathExtractor(Moves moves, Corners corners, Grid targets) {
        ScalarField terminals = (row, col) -> targets.isOpen(row, col) ? 0 : 1;
        return new FieldPathExtractor(new GridGraph(floor, moves, corners), depth, 1, terminals, null, false);
    }
}
