package dev.wayout.search;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Grid;
import dev.wayout.model.HazardMap;
import dev.wayout.model.PlaceException;
import dev.wayout.search.algorithm.Hazard;
import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.graph.CellTimes;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Hazard times that need no search, such as user input, combined with any threats by the minimum per cell.
 *
 * @param elapsedTime the time that has passed on {@code cellTimes} at time 0
 */
record PrecomputedHazard(
        CellTimes cellTimes,
        int size,
        double elapsedTime,
        @Nullable Hazard threats) implements Hazard {

    /** Times are clamped to this magnitude to prevent overflow. */
    private static final double MAX_ABSOLUTE_TIME = 1e18;

    static PrecomputedHazard of(HazardMap times, Grid grid, @Nullable Hazard threats) {
        CellTimes checked = cell -> {
            double time = UncheckedGridAccess.isOpen(grid, cell)
                    ? times.time(cell / grid.cols(), cell % grid.cols())
                    : POSITIVE_INFINITY;
            if (Double.isNaN(time)) {
                throw new PlaceException("the hazard's time at ", grid.cell(cell), " is not a number");
            }
            return time > MAX_ABSOLUTE_TIME ? POSITIVE_INFINITY : Math.max(time, -MAX_ABSOLUTE_TIME);
        };
        return new PrecomputedHazard(checked, grid.rows() * grid.cols(), 0, threats);
    }

    @Override
    public CellTimes computeAllTimes(ArrayRecycler recycler) {
        CellTimes combined =
                combineWith(threats == null ? cell -> POSITIVE_INFINITY : threats.computeAllTimes(recycler));
        double[] times = recycler.acquireDoubles(size);
        Arrays.setAll(times, combined::at);
        return cell -> times[cell];
    }

    @Override
    public <R> R probe(double horizon, HorizonCallback<R> callback) {
        return threats == null
                ? Objects.requireNonNull(callback.apply(combineWith(cell -> POSITIVE_INFINITY), POSITIVE_INFINITY))
                : threats.probe(
                        horizon, (hazardTimes, validUntil) -> callback.apply(combineWith(hazardTimes), validUntil));
    }

    @Override
    public Hazard shiftTime(double time) {
        return new PrecomputedHazard(
                cellTimes, size, elapsedTime + time, threats == null ? null : threats.shiftTime(time));
    }

    private CellTimes combineWith(CellTimes other) {
        return cell -> Math.min(other.at(cell), cellTimes.at(cell) - elapsedTime);
    }
}
