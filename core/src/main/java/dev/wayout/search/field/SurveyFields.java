package dev.wayout.search.field;

import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Scenario;
import dev.wayout.search.ScenarioSearch;
import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.collections.Lazy;
import dev.wayout.search.graph.GridPath;
import dev.wayout.search.graph.HeadingCodes;
import dev.wayout.search.graph.RoutePath;
import dev.wayout.search.graph.SafetyConstraint;
import dev.wayout.search.graph.Tolerance;
import dev.wayout.search.solver.FieldPathExtractor;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields of a survey. Those that depend on the hazard are computed lazily. */
public final class SurveyFields {
    public final ScenarioSearch search;
    public final ExitDistanceField distances;

    private final Lazy<SafetyConstraint> safety;
    private final Lazy<BackwardSearchParameters> backwardParameters;
    private final Lazy<LatestDepartureField> departures;
    private final Lazy<FieldPathExtractor> steps = new Lazy<>(this::findSteps);
    private final Lazy<RefugeFlowField> refugeFlow;
    private final Lazy<CellSet> threatCells;

    private record LimitFields(List<LatestDepartureField> departures, CellClassifier classifier) {}

    /** The fields for the most recent limit, cached because they cost a search. */
    private volatile @Nullable LimitFields limitFields;

    /** Distances are computed up to {@code maxDistance}, which may be infinite. */
    public SurveyFields(ScenarioSearch search, Scenario scenario, double maxDistance, ArrayRecycler recycler) {

        this.search = search;
        this.distances = new ExitDistanceField(search, maxDistance, recycler);
        this.safety = new Lazy<>(
                () -> new SafetyConstraint(search.graph(), search.area().floor, search.computeHazardTimes(recycler)));
        this.backwardParameters = new Lazy<>(() -> BackwardSearchParameters.of(search, safety.get()));
        this.departures = new Lazy<>(() -> solveDepartures(backwardParameters.get(), recycler));
        this.refugeFlow = new Lazy<>(() -> new RefugeFlowField(backwardParameters.get(), recycler));
        this.threatCells = new Lazy<>(() -> {
            CellSet cells = new CellSet(search.area().floor);
            scenario.threats().forEach(threat -> cells.addAll(threat.cells()));
            return cells;
        });
    }

    public boolean hasHazard() {
        return search.scenario().hazard() != null;
    }

    /** There must be a hazard. */
    public LatestDepartureField departures() {
        return departures.get();
    }

    /** Returns the hazard-aware step from a cell: a heading, {@link HeadingCodes#LINK} or {@link HeadingCodes#NONE}. */
    public int step(int row, int col) {
        if (!distances.isUnbounded() && distances.at(row, col) == POSITIVE_INFINITY) {
            return HeadingCodes.NONE;
        }
        int cell = row * search.graph().cols + col;
        return needsRefuge(cell) ? refugeFlow.get().step(cell) : steps.get().findStep(row, col, HeadingCodes.NONE);
    }

    /** The cell to which a cell's {@link #step} leads. */
    public int getNextCell(int cell, int step) {
        return needsRefuge(cell)
                ? refugeFlow.get().getNextCell(cell, step)
                : steps.get().getNextCell(cell, step);
    }

    /** Writes the {@link #step} of every cell. */
    public void copySteps(byte[] all) {
        if (hasHazard() || !distances.isUnbounded()) {
            int cols = search.graph().cols;
            for (int cell = 0; cell < all.length; cell++) {
                all[cell] = (byte) step(cell / cols, cell % cols);
            }
        } else {
            distances.solution.copySteps(all);
        }
    }

    private boolean needsRefuge(int cell) {
        return hasHazard() && departures().at(cell) <= 0 && UncheckedGridAccess.isOpen(search.area().usable, cell);
    }

    /** The leave-by time of {@code cell}: infinity without a deadline, and minus infinity without a path out. */
    public double getLeaveBy(int cell) {
        if (hasHazard() && distances.isUnbounded()) {
            return departures().at(cell);
        }
        int cols = search.graph().cols;
        if (distances.at(cell / cols, cell % cols) == POSITIVE_INFINITY) {
            return NEGATIVE_INFINITY;
        }
        return hasHazard() ? departures().at(cell) : POSITIVE_INFINITY;
    }

    /** Returns the hazard-aware path from {@code start}, or null if no path is safe. */
    public @Nullable RoutePath findSafeRoute(int start) {
        if (UncheckedGridAccess.isOpen(search.area().usable, start)) {
            if (getLeaveBy(start) <= 0) {
                return null;
            }
            return hasHazard() ? departures().extractPath(start) : distances.extractPath(start);
        }
        GridPath walk = search.area().findAccessPath(start);
        RoutePath remainder = walk == null ? null : findSafeRoute(walk.end());
        RoutePath route = walk == null || remainder == null ? null : remainder.prepend(walk);
        return route != null && computeMargin(route) > 0 ? route : null;
    }

    public double getHazardTime(int cell) {
        return safety.get().getHazardTime(cell);
    }

    /** The cells on which a threat starts. Not to be changed. */
    public CellSet threatCells() {
        return threatCells.get();
    }

    /** Returns the safety margin of {@code route}, or 0 if it is unsafe. It need not end at an exit. */
    public double computeMargin(RoutePath route) {
        return hasHazard()
                ? route.computeMinMargin(safety.get(), search.scenario().timePerCell())
                : POSITIVE_INFINITY;
    }

    /** Returns the classifier for the distance {@code limit}, which may be infinite. */
    public CellClassifier getClassifier(double limit) {
        return getLimitFields(limit).classifier;
    }

    /** Returns no field without a hazard. Otherwise returns {@link #departures} and, if {@code limit} is finite, the field for paths within it. */
    List<LatestDepartureField> getDepartureFields(double limit) {
        return getLimitFields(limit).departures;
    }

    /** Encodes {@code limit} as a closing time: the exits close just after the runner could cover that distance. */
    BackwardSearchParameters createLimitedParameters(double limit) {
        return backwardParameters
                .get()
                .withClosingTime((limit + Tolerance.around(limit))
                        / search.graph().cellSize
                        * search.scenario().timePerCell());
    }

    private LatestDepartureField solveDepartures(BackwardSearchParameters parameters, ArrayRecycler recycler) {
        return LatestDepartureField.solve(parameters, search.scenario().goals().cells, distances.solution, recycler);
    }

    private FieldPathExtractor findSteps() {
        return (hasHazard() ? departures().solution : distances.solution).getSteps();
    }

    private LimitFields getLimitFields(double limit) {
        LimitFields cached = limitFields;
        if (cached == null || cached.classifier.limit != limit) {
            List<LatestDepartureField> fields = new ArrayList<>();
            if (hasHazard()) {
                fields.add(departures());
                BackwardSearchParameters limited = createLimitedParameters(limit);
                if (limited.closingTime() < POSITIVE_INFINITY) {
                    fields.add(solveDepartures(limited, ArrayRecycler.NONE));
                }
            }
            cached = new LimitFields(fields, new CellClassifier(this, limit, distances.solution.values(), fields));
            limitFields = cached;
        }
        return cached;
    }
}
