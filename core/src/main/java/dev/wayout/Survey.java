package dev.wayout;

import dev.wayout.model.Cell;
import dev.wayout.model.Check;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Heading;
import dev.wayout.model.Moves;
import dev.wayout.model.Scenario;
import dev.wayout.model.Waypoint;
import dev.wayout.search.ScenarioSearch;
import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.collections.Lazy;
import dev.wayout.search.field.ExitDistanceField;
import dev.wayout.search.field.SurveyFields;
import dev.wayout.search.graph.HeadingCodes;
import dev.wayout.search.graph.RoutePath;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The distance and escape route of every cell. Distances and nearest exits ignore the threats; leave-by times, steps
 * and routes take them into account.
 *
 * <p>Thread-safe. Reading a cell takes constant time and allocates nothing, except that exits, leave-by times and steps
 * towards a refuge are each computed for the whole map on first use. A cell off the map causes an
 * {@link IllegalArgumentException}.
 */
public final class Survey {

    private final Router router;
    private final Scenario scenario;
    private final Grid grid;
    private final ScenarioSearch search;
    private final SurveyFields fields;
    private final ExitDistanceField distances;
    private final ArrayRecycler recycler;
    private final Lazy<Census> census;
    /** The last verdict, cached because renderers request it again. */
    private volatile @Nullable Verdict cachedVerdict;

    /** Set once another object references this survey's arrays, which then must not be recycled. */
    private volatile boolean isShared;

    private boolean isRecycled;

    Survey(Router router, Scenario scenario, ScenarioSearch search, double within, @Nullable Survey last) {
        this.recycler = new ArrayRecycler();
        if (last != null) {
            last.isRecycled = true;
            if (!last.isShared) {
                recycler.takeArraysFrom(last.recycler);
            }
        }
        this.router = router;
        this.scenario = scenario;
        this.grid = search.area().usable;
        this.search = search;
        this.fields = new SurveyFields(search, scenario, within, recycler);
        this.distances = fields.distances;

        this.census = new Lazy<>(() -> new Census(this, fields));
    }

    /** The distance to the nearest working exit; infinite in a wall and where cut off. */
    public double distance(int row, int col) {
        index(row, col);
        return distances.at(row, col);
    }

    /** Writes the {@link #distance} of every cell at its {@link Grid#index}. For much of the map, that is faster than asking for each. */
    public void distances(double[] into) {
        requireCellCount(into.length);
        distances.copyRows(0, grid.rows(), into);
    }

    /** Writes the {@link #step} of every cell at its {@link Grid#index}: the ordinal of its {@link Heading}, or -1 for null. */
    public void steps(byte[] into) {
        requireCellCount(into.length);
        fields.copySteps(into);
        for (int cell = 0; cell < into.length; cell++) {
            into[cell] = into[cell] < HeadingCodes.COUNT ? into[cell] : -1;
        }
    }

    /** The nearest working exit; null in a wall and where cut off. */
    public @Nullable Exit exit(int row, int col) {
        int exitIndex = getExitIndex(row, col);
        return exitIndex < 0 ? null : scenario.exits().get(exitIndex);
    }

    /**
     * The time before which a runner here must set off to get out safely. It is 0 or less where caught, infinite if
     * there is no deadline, and minus infinity in a wall and where cut off.
     */
    public double leaveBy(int row, int col) {
        return fields.getLeaveBy(index(row, col));
    }

    /** Whether the runner may stand here, but can reach no working exit. */
    public boolean isCutOff(int row, int col) {
        return distance(row, col) == Double.POSITIVE_INFINITY && grid.isOpen(row, col);
    }

    /** Whether an exit can be reached from here, but not safely. */
    public boolean isCaught(int row, int col) {
        double time = leaveBy(row, col);
        return time <= 0 && time > Double.NEGATIVE_INFINITY;
    }

    /**
     * Whether an exit can be reached from here, but is farther than the limit or can be reached safely only by a longer
     * way. A cell on which a threat starts is never over. With threats, each new limit costs a pass over the map.
     */
    public boolean isOver(double limit, int row, int col) {
        index(row, col);
        requireUnbounded();
        return fields.getClassifier(limit).isOver(row, col);
    }

    /**
     * The next step: without threats to the nearest exit, and with them on the safe way out that can be begun latest. From a cell that has
     * none, caught or cut off, it flees: it is safe, and leads to a refuge that holds out at least 94% as long as that of {@link Router#flee}. It is null on a
     * working exit, in a wall, where staying is best and where the way goes on by a link. Under {@link Moves#ANY} these are 8-way steps, for an agent that keeps to cells.
     */
    public @Nullable Heading step(int row, int col) {
        index(row, col);
        return HeadingCodes.heading(fields.step(row, col));
    }

    /** The cell to which {@link #step} or a link leads; null where there is neither. */
    public @Nullable Cell next(int row, int col) {
        int cell = index(row, col);
        int step = fields.step(row, col);
        return step == HeadingCodes.NONE ? null : grid.cell(fields.getNextCell(cell, step));
    }

    /** The same times as {@link Router#arrival}, without a second search. */
    public Arrival arrival() {
        markShared();
        return router.size() > 1
                ? router.arrival(scenario)
                : new Arrival(grid, cell -> fields.getHazardTime(cell) + scenario.startDelay());
    }

    /** The route that {@link #step} takes from an open cell, or its line at any angle, if it is safe. It needs no search. */
    public Outcome route(Cell start) {
        return OutcomeFactory.create(
                search, scenario, start, this::findSafePath, this::isCutOffStart, this::computeMargin);
    }

    /** The waypoints from {@code start} to the nearest {@link #exit}, ignoring threats; empty in a wall and where cut off. */
    public List<Waypoint> shortestLine(Cell start) {
        return findShortestPath(start).map(RoutePath::waypoints).orElse(List.of());
    }

    /** Aggregate statistics. The first call costs one pass. */
    public Census census() {
        markShared();
        return census.get();
    }

    /** Whether all floor has a safe route within a limit and, if not, why. It makes a few passes over the map. */
    public Verdict check(Check check) {
        requireUnbounded();
        Verdict verdict = cachedVerdict;
        if (verdict == null || !verdict.check().equals(check)) {
            verdict = new Verdict(this, fields, check);
            cachedVerdict = verdict;
        }
        return verdict;
    }

    /** The cells that the survey covers. */
    public Access access() {
        return new Access(scenario, search.area(), router::getThreatGraph);
    }

    public Router router() {
        return router;
    }

    public Scenario scenario() {
        return scenario;
    }

    /** The index of {@link #exit} in the scenario's list, or -1. */
    int getExitIndex(int row, int col) {
        return distances.getExitIndex(index(row, col));
    }

    /** {@link #exit} for one cell that is not cut off, without labelling all the others. */
    Exit traceExit(int cell) {
        return search.scenario().goals().exitAt(distances.findGoal(cell));
    }

    /** Cells beyond the bound of a partial survey are unknown, and must not count as checked. */
    void requireUnbounded() {
        if (!distances.isUnbounded()) {
            throw new IllegalStateException("only a survey of the whole map can be checked, or lose exits");
        }
    }

    private int index(int row, int col) {
        if (isRecycled) {
            throw new IllegalStateException("this survey was handed to resurvey; read the one that it returned");
        }
        return grid.index(row, col);
    }

    private void markShared() {
        index(0, 0);
        isShared = true;
    }

    private void requireCellCount(int length) {
        if (length != index(grid.rows() - 1, grid.cols() - 1) + 1) {
            throw new IllegalArgumentException(
                    "into.length must equal the map's " + grid.rows() * grid.cols() + " cells, but is " + length);
        }
    }

    Optional<RoutePath> findShortestPath(Cell start) {
        return distance(start.row(), start.col()) < Double.POSITIVE_INFINITY
                ? Optional.of(distances.extractPath(grid.index(start.row(), start.col())))
                : Optional.empty();
    }

    private @Nullable RoutePath findSafePath(int start) {
        index(0, 0);
        return fields.findSafeRoute(start);
    }

    /** Computed eagerly, so that the outcome need not retain the hazard times. */
    private Lazy<Double> computeMargin(RoutePath path) {
        return Lazy.of(fields.computeMargin(path));
    }

    private boolean isCutOffStart(int start) {
        Optional<Cell> first = search.area().nearestUsable(grid.cell(start));
        return first.isEmpty() || isCutOff(first.get().row(), first.get().col());
    }
}
