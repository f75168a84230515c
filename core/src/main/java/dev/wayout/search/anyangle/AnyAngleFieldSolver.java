package dev.wayout.search.anyangle;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.search.anyangle.polyline.AnyAngleField;
import dev.wayout.search.anyangle.polyline.HybridDistanceField;
import dev.wayout.search.anyangle.polyline.Polyline;
import dev.wayout.search.anyangle.polyline.PolylineBuilder;
import dev.wayout.search.anyangle.polyline.PolylineSmoother;
import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.collections.Lazy;
import dev.wayout.search.dijkstra.GridFieldSolver;
import dev.wayout.search.graph.CellTimes;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.RoutePath;
import dev.wayout.search.graph.SafetyConstraint;
import dev.wayout.search.solver.DecrementalField;
import dev.wayout.search.solver.FieldPathExtractor;
import dev.wayout.search.solver.FieldQuery;
import dev.wayout.search.solver.FieldSolver;
import dev.wayout.search.solver.ScalarField;
import dev.wayout.search.solver.SolvedField;
import dev.wayout.search.solver.StepSearch;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The {@link FieldSolver} for any-angle movement. Fields are exact on uniform cost without a hazard, else approximate. */
public final class AnyAngleFieldSolver implements FieldSolver {
    private final AnyAngleAlgorithm algorithm;
    private final GridGraph graph;
    private final GridFieldSolver gridSolver;

    /** @param gridSolver provides the steps for agents that move from cell to cell */
    public AnyAngleFieldSolver(AnyAngleAlgorithm algorithm, GridFieldSolver gridSolver) {
        this.algorithm = algorithm;
        this.graph = algorithm.graph;
        this.gridSolver = gridSolver;
    }

    @Override
    public SolvedField solveField(FieldQuery query, ArrayRecycler recycler) {
        if (query.safety() != null) {
            return new PolylineField(
                    query, algorithm.searchBackward(query.safety(), query.parameters()), cell -> true, recycler);
        }
        HybridDistanceField distances = query.maxValue() == POSITIVE_INFINITY
                ? algorithm.computeDistances(query.sources(), recycler)
                : algorithm.computeBoundedDistances(query.sources(), query.maxValue());
        return new PolylineField(query, distances, distances::isApproximate, recycler);
    }

    @Override
    public SolvedField solveExactDistances(int[] sources, IntPredicate cellFilter) {
        return new PolylineField(
                FieldQuery.ofDistances(graph, sources, POSITIVE_INFINITY),
                algorithm.computeExactDistances(cellFilter, sources),
                cell -> false,
                ArrayRecycler.NONE);
    }

    @Override
    public void runStepSearch(ArrayRecycler recycler, Consumer<StepSearch> action) {
        gridSolver.runStepSearch(recycler, action);
    }

    private final class PolylineField implements SolvedField {
        private final FieldQuery query;
        private final AnyAngleField field;
        private final IntPredicate needsSmoothing;
        private final Lazy<SolvedField> stepField;

        PolylineField(FieldQuery query, AnyAngleField field, IntPredicate needsSmoothing, ArrayRecycler recycler) {
            this.query = query;
            this.field = field;
            this.needsSmoothing = needsSmoothing;
            this.stepField = new Lazy<>(() -> solveInSteps(recycler));
        }

        /** On uniform cost, the first cell of a polyline is nearer than its start. Otherwise no neighbour has to be. */
        private SolvedField solveInSteps(ArrayRecycler recycler) {
            if (query.safety() == null && !graph.grid.hasTerrain()) {
                return gridSolver.wrapDistances(query, field, recycler);
            }
            SolvedField distances =
                    gridSolver.solveField(FieldQuery.ofDistances(graph, query.sources(), POSITIVE_INFINITY), recycler);
            return query.safety() == null
                    ? distances
                    : gridSolver.solveField(query.withDistances(distances.values()), recycler);
        }

        @Override
        public ScalarField values() {
            return field;
        }

        @Override
        public CellTimes times() {
            return field;
        }

        /** A smoothed path may be slightly shorter than the value of {@code cell}. */
        @Override
        public RoutePath extractPath(int cell, double startTime) {
            PolylineBuilder line = field.traceToSource(cell);
            return needsSmoothing.test(cell)
                    ? new PolylineSmoother(
                                    graph.grid,
                                    query.safety(),
                                    query.parameters().timePerCell(),
                                    startTime)
                            .smooth(line)
                    : Polyline.of(null, line);
        }

        @Override
        public boolean isTie(int cell) {
            SafetyConstraint safety = Objects.requireNonNull(query.safety());
            return -field.at(cell) > 0
                    && Polyline.of(safety, field.traceToSource(cell))
                                    .computeMinMargin(safety, query.parameters().timePerCell())
                            == 0;
        }

        @Override
        public FieldPathExtractor getSteps() {
            return stepField.get().getSteps();
        }

        @Override
        public byte[] copySteps(byte[] steps) {
            return stepField.get().copySteps(steps);
        }

        @Override
        public void propagateLabels(int[] labels) {
            IntUnaryOperator sources = field.sources();
            Arrays.setAll(labels, cell -> {
                int source = sources.applyAsInt(cell);
                return source < 0 ? 0 : labels[source];
            });
        }

        /** A polyline cannot be repaired from the values of the neighbouring cells. */
        @Override
        public @Nullable DecrementalField createDecremental(@Nullable ScalarField distances) {
            return null;
        }
    }
}
