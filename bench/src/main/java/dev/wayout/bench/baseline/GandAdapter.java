package dev.wayout.bench.baseline;

import com.github.tommyettinger.gand.GradientGrid;
import com.github.tommyettinger.gand.GradientGridI2;
import com.github.tommyettinger.gand.utils.GridMetric;
import com.github.tommyettinger.gdcrux.PointI2;
import dev.wayout.bench.solver.BenchmarkQuery;
import dev.wayout.bench.solver.Solver.Result;
import dev.wayout.model.Grid;

/** Gand's gradient grid. Its x is our row, so that it too runs along memory, and its scan makes no copy. */
public final class GandAdapter {

    private final GradientGridI2 gradient;

    public GandAdapter(Grid grid, GridMetric metric) {
        char[][] level = new char[grid.rows()][grid.cols()];
        for (int row = 0; row < grid.rows(); row++) {
            for (int col = 0; col < grid.cols(); col++) {
                level[row][col] = grid.isOpen(row, col) ? '.' : '#';
            }
        }
        gradient = new GradientGridI2(level, metric);
        gradient.setBlockingRequirement(1);
    }

    public Result survey(BenchmarkQuery query) {
        setGoals(query);
        gradient.scan(null, null);
        return distances();
    }

    public Result surveyWithin(BenchmarkQuery query, int steps) {
        setGoals(query);
        gradient.partialScan(steps, null);
        return distances();
    }

    private Result distances() {
        return (row, col) -> {
            float distance = gradient.gradientMap[row][col];
            return distance < GradientGrid.FLOOR ? distance : Double.POSITIVE_INFINITY;
        };
    }

    /** The scan stops when it reaches the start. */
    public Result route(BenchmarkQuery query) {
        if (query.exits().contains(query.start())) {
            return Result.of(0);
        }
        PointI2 start = new PointI2(query.start().row(), query.start().col());
        setGoals(query);
        gradient.scan(start, null);
        return Result.of(gradient.findPathPreScanned(start).size() - 1);
    }

    private void setGoals(BenchmarkQuery query) {
        gradient.reset();
        query.exits().forEach(exit -> gradient.setGoal(exit.row(), exit.col()));
    }
}
