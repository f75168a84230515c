package dev.wayout.search.dijkstra;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.collections.Lazy;
import dev.wayout.search.graph.CellTimes;
import dev.wayout.search.graph.EntryTimeFunction;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.HeadingCodes;
import dev.wayout.search.graph.RoutePath;
import dev.wayout.search.graph.SafetyConstraint;
import dev.wayout.search.graph.Tolerance;
import dev.wayout.search.solver.DecrementalField;
import dev.wayout.search.solver.FieldPathExtractor;
import dev.wayout.search.solver.FieldQuery;
import dev.wayout.search.solver.RowBlockReader;
import dev.wayout.search.solver.ScalarField;
import dev.wayout.search.solver.SolvedField;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@link SolvedField} that stores only values. Paths follow them downhill in grid steps. */
final class GridField implements SolvedField {
    private final GridFieldSolver solver;
    private final GridGraph graph;
    private final FieldQuery query;
    private final ScalarField values;
    private final CellTimes times;
    private final FieldPathExtractor pathExtractor;
    private final Lazy<RowBlockReader> rowReader;

    GridField(GridFieldSolver solver, FieldQuery query, ScalarField values, CellTimes times, ArrayRecycler recycler) {
        this.solver = solver;
        this.graph = solver.dijkstra.graph;
        this.query = query;
        this.values = values;
        this.times = times;
        this.rowReader = new Lazy<>(() -> new RowBlockReader(values, graph.grid, recycler));
        SafetyConstraint safety = query.safety();
        EntryTimeFunction entryFunction = safety == null
                ? null
                : (cell, heading, from, time) -> Math.max(time, -safety.getDiagonalHazardTime(cell, heading));
        double timePerCell = query.parameters().timePerCell();
        this.pathExtractor =
                new FieldPathExtractor(graph, values, timePerCell, query.distances(), entryFunction, false);
    }

    @Override
    public ScalarField values() {
        return values;
    }

    @Override
    public CellTimes times() {
        return times;
    }

    @Override
    public RoutePath extractPath(int cell, double startTime) {
        return pathExtractor.extractPath(cell);
    }

    /**
     * A latest departure is the hazard time of some cell on the path minus the travel time to it. This finds that cell and
     * compares the two with the relative {@link Tolerance}.
     */
    @Override
    public boolean isTie(int start) {
        SafetyConstraint safety = Objects.requireNonNull(query.safety());
        for (int cell = start; ; ) {
            int step = pathExtractor.findStep(cell / graph.cols, cell % graph.cols, HeadingCodes.NONE);
            double hazardTime = safety.getHazardTime(cell);
            if (step < HeadingCodes.NONE) {
                hazardTime = Math.min(hazardTime, safety.getDiagonalHazardTime(cell, HeadingCodes.opposite(step)));
            }
            if (step == HeadingCodes.NONE || -times.at(cell) == hazardTime) {
                return Tolerance.equal(times.at(start) - times.at(cell), hazardTime);
            }
            cell = pathExtractor.getNextCell(cell, step);
        }
    }

    @Override
    public FieldPathExtractor getSteps() {
        return pathExtractor;
    }

    @Override
    public byte[] copySteps(byte[] steps) {
        if (query.safety() != null || !graph.hasEqualSteps()) {
            return solver.neighbourMasks.use(graph, masks -> pathExtractor.computeSteps(masks.table, steps));
        }
        // With equal steps, any step to a lower value is optimal. Walls are infinite.
        int cols = graph.cols;
        rowReader.get().visitRows((block, offset, from, to) -> {
            for (int first = from; first < to; first += cols) {
                int row = offset + first - from;
                int up = first > 0 ? -cols : 0;
                int down = first + cols < steps.length ? cols : 0;
                for (int at = row; at < row + cols; at++) {
                    double value = block[at];
                    int lower = isBelow(block[at + up], value)
                            | isBelow(block[Math.min(at + 1, row + cols - 1)], value) << 1
                            | isBelow(block[at + down], value) << 2
                            | isBelow(block[Math.max(at - 1, row)], value) << 3;
                    steps[first + at - row] = (byte) Integer.numberOfTrailingZeros(
                            lower * isBelow(value, POSITIVE_INFINITY) | 1 << HeadingCodes.NONE);
                }
            }
        });
        return steps;
    }

    /** Returns 1 if {@code value < other}, else 0, without a branch: non-negative doubles are ordered like their bits. */
    private static int isBelow(double value, double other) {
        return (int) ((Double.doubleToRawLongBits(value) - Double.doubleToRawLongBits(other)) >>> 63);
    }

    @Override
    public void propagateLabels(int[] labels) {
        pathExtractor.propagateLabels(labels, copySteps(new byte[labels.length]));
    }

    @Override
    public DecrementalField createDecremental(@Nullable ScalarField distances) {
        return new DecrementalDijkstra(
                solver.dijkstra.reversed().graph,
                this,
                query.parameters(),
                copy -> new GridField(solver, query.withDistances(distances), copy, copy, ArrayRecycler.NONE));
    }
}
