package dev.wayout.search;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.search.algorithm.EqualSpeedThreats;
import dev.wayout.search.algorithm.Hazard;
import dev.wayout.search.algorithm.HazardPropagator;
import dev.wayout.search.algorithm.Query;
import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.graph.CellTimes;
import dev.wayout.search.graph.DoorDelay;
import dev.wayout.search.selector.AlgorithmSelector;
import dev.wayout.search.solver.PropagationParameters;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The hazard of threats that propagate from their cells. It holds its router's tables and search state only weakly.
 *
 * @param groups fastest first
 * @param sharesRunnerGraph whether the threats have exactly the runner's steps
 */
record PropagatingHazard(
        Supplier<AlgorithmSelector> selector,
        @Nullable DoorDelay doors,
        List<EqualSpeedThreats> groups,
        double runnerTimePerCell,
        boolean sharesRunnerGraph)
        implements Hazard {

    @Override
    public CellTimes computeAllTimes(ArrayRecycler recycler) {
        return selector.get().getPropagator().computeField(createPasses(), POSITIVE_INFINITY, recycler);
    }

    @Override
    public <R> R probe(double horizon, HorizonCallback<R> callback) {
        HazardPropagator propagator = selector.get().getPropagator();
        for (double limit = horizon; ; limit *= 3) {
            R result = propagator.withPooledField(createPasses(), limit, callback);
            if (result != null) {
                return result;
            }
        }
    }

    /** A single search from {@code cell} finds the first threat to arrive, faster than a search from all threats. */
    @Override
    public double computeArrivalTime(int cell, double horizon) {
        EqualSpeedThreats group = getEqualSpeedThreats();
        AlgorithmSelector threatSelector = selector.get();
        if (group == null || !threatSelector.graph.hasEqualSteps()) {
            return Hazard.super.computeArrivalTime(cell, horizon);
        }
        double maxExtraSteps = (group.delays()[group.delays().length - 1] - group.delays()[0]) / group.timePerCell();
        // Lists only the cells that start later than the first.
        Map<Integer, Double> delays = new HashMap<>();
        for (int index = group.cells().length - 1; index >= 0 && maxExtraSteps > 0; index--) {
            if (group.delayAt(index) > group.delays()[0]) {
                delays.put(group.cells()[index], group.delayAt(index));
            } else {
                delays.remove(group.cells()[index]);
            }
        }
        double[] first = {POSITIVE_INFINITY};
        threatSelector.visitGoals(
                new Query(cell, group.cells(), group.timePerCell(), null), maxExtraSteps, (threat, distance) -> {
                    double steps = Math.rint(distance / threatSelector.graph.cellSize);
                    first[0] = Math.min(
                            first[0], delays.getOrDefault(threat, group.delays()[0]) + steps * group.timePerCell());
                });
        return first[0];
    }

    @Override
    public boolean isMarginNonIncreasing() {
        return sharesRunnerGraph && groups.get(groups.size() - 1).timePerCell() <= runnerTimePerCell;
    }

    @Override
    public @Nullable EqualSpeedThreats getEqualSpeedThreats() {
        return sharesRunnerGraph && groups.size() == 1 && groups.get(0).timePerCell() == runnerTimePerCell
                ? groups.get(0)
                : null;
    }

    @Override
    public Hazard shiftTime(double time) {
        List<EqualSpeedThreats> shifted =
                groups.stream().map(group -> group.shiftTime(time)).toList();
        return new PropagatingHazard(selector, doors, shifted, runnerTimePerCell, sharesRunnerGraph);
    }

    private List<PropagationParameters> createPasses() {
        return groups.stream()
                .map(group ->
                        new PropagationParameters(group.timePerCell(), false, doors, group.cells(), group::delayAt))
                .toList();
    }
}
