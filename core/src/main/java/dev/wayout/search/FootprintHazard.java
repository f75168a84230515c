package dev.wayout.search;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.model.Grid;
import dev.wayout.search.algorithm.Hazard;
import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.graph.CellTimes;

/**
 * The hazard for a runner of {@code size} × {@code size} cells: a position's time is the minimum over the cells that it
 * covers.
 */
record FootprintHazard(Hazard cellHazard, Grid grid, int size) implements Hazard {
    @Override
    public CellTimes computeAllTimes(ArrayRecycler recycler) {
        return applyFootprint(cellHazard.computeAllTimes(recycler));
    }

    @Override
    public <R> R probe(double horizon, HorizonCallback<R> callback) {
        return cellHazard.probe(
                horizon, (hazardTimes, validUntil) -> callback.apply(applyFootprint(hazardTimes), validUntil));
    }

    @Override
    public Hazard shiftTime(double time) {
        return new FootprintHazard(cellHazard.shiftTime(time), grid, size);
    }

    private CellTimes applyFootprint(CellTimes hazardTimes) {
        return index -> {
            int height = Math.min(size, grid.rows() - index / grid.cols());
            int width = Math.min(size, grid.cols() - index % grid.cols());
            double earliest = POSITIVE_INFINITY;
            for (int row = 0; row < height; row++) {
                for (int col = 0; col < width; col++) {
                    earliest = Math.min(earliest, hazardTimes.at(index + row * grid.cols() + col));
                }
            }
            return earliest;
        };
    }
}
