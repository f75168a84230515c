package dev.wayout.search.field;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.search.GoalSet;
import dev.wayout.search.ScenarioSearch;
import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.collections.Lazy;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.RoutePath;
import dev.wayout.search.graph.Tolerance;
import dev.wayout.search.solver.FieldQuery;
import dev.wayout.search.solver.RowBlockReader;
import dev.wayout.search.solver.ScalarField;
import dev.wayout.search.solver.SolvedField;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The distance from each cell to the nearest working exit, and the index of that exit. Hazards are ignored. */
public final class ExitDistanceField {
    final SolvedField solution;
    private final ScalarField values;
    private final GridGraph graph;
    private final GoalSet goals;
    private final double maxDistance;

    /** {@link #values}, cut off at {@link #maxDistance}. */
    private final ScalarField boundedValues;

    private final RowBlockReader rowReader;

    /** By cell: the index of the nearest exit plus 1, or 0. */
    private final Lazy<int[]> labels;

    /** Cells beyond {@code maxDistance}, which may be infinite, read as unreachable. */
    ExitDistanceField(ScenarioSearch search, double maxDistance, ArrayRecycler recycler) {
        this.graph = search.graph();
        this.goals = search.scenario().goals();
        this.maxDistance = maxDistance;
        this.solution =
                search.getFieldSolver().solveField(FieldQuery.ofDistances(graph, goals.cells, maxDistance), recycler);
        this.values = solution.values();
        this.boundedValues = isUnbounded() ? values : this::at;
        this.rowReader = new RowBlockReader(boundedValues, graph.grid, recycler);
        this.labels = new Lazy<>(() -> labelCellsByExit(recycler.acquireInts(graph.size())));
    }

    public double at(int row, int col) {
        double distance = values.at(row, col);
        return distance > maxDistance && Tolerance.below(maxDistance, distance) ? POSITIVE_INFINITY : distance;
    }

    public boolean isUnbounded() {
        return maxDistance == POSITIVE_INFINITY;
    }

    /** Returns the shortest path from {@code cell}, whose distance must be finite. */
    public RoutePath extractPath(int cell) {
        return solution.extractPath(cell, 0);
    }

    /** Returns the cell at which {@link #extractPath} ends. */
    public int findGoal(int cell) {
        return extractPath(cell).end();
    }

    /** Returns the scenario index of the exit at which {@link #extractPath} ends, or -1. */
    public int getExitIndex(int cell) {
        if (isUnbounded()) {
            return labels.get()[cell] - 1;
        }
        return at(cell / graph.cols, cell % graph.cols) == POSITIVE_INFINITY ? -1 : goals.ownerAt(findGoal(cell));
    }

    /** Returns, by exit index, the number of cells to which that exit is the nearest. */
    public int[] countCellsByExit() {
        int[] counts = new int[goals.exitCount() + 1];
        int[] all = isUnbounded()
                ? labels.get()
                : IntStream.range(0, graph.size())
                        .map(cell -> getExitIndex(cell) + 1)
                        .toArray();
        for (int cell = 0, from = 0; cell < all.length; from = cell) {
            while (cell < all.length && all[cell] == all[from]) {
                cell++;
            }
            counts[all[from]] += cell - from;
        }
        return Arrays.copyOfRange(counts, 1, counts.length);
    }

    public void visitRows(RowBlockReader.Visitor visitor) {
        rowReader.visitRows(visitor);
    }

    public void copyRows(int top, int end, double[] into) {
        boundedValues.copyRows(top, end, graph.cols, into);
    }

    private int[] labelCellsByExit(int[] into) {
        for (int index = 0; index < goals.cells.length; index++) {
            into[goals.cells[index]] = goals.owner(index) + 1;
        }
        solution.propagateLabels(into);
        return into;
    }
}
