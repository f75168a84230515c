package dev.wayout.search;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Cell;
import dev.wayout.search.algorithm.Hazard;
import dev.wayout.search.algorithm.OneToManyAlgorithm;
import dev.wayout.search.algorithm.Query;
import dev.wayout.search.clearance.WalkableArea;
import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.graph.CellTimes;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.GridPath;
import dev.wayout.search.graph.RoutePath;
import dev.wayout.search.graph.SafetyConstraint;
import dev.wayout.search.graph.Tolerance;
import dev.wayout.search.selector.AlgorithmSelector;
import dev.wayout.search.solver.FieldSolver;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Runs the queries of one scenario. A start in the inflation zone is first connected to the usable cells by an access
 * path.
 */
public record ScenarioSearch(WalkableArea area, AlgorithmSelector selector, IndexedScenario scenario) {

    /** Returns the shortest safe path, or null. There must be a working exit. */
    public @Nullable RoutePath findPath(int start) {
        if (isUsable(start)) {
            return selector.findPath(scenario.createQuery(start));
        }
        GridPath walk = findSafeEscapeFromInflation(start);
        RoutePath remainder = walk == null ? null : shiftTime(walk).findPath(walk.end());
        return walk == null || remainder == null ? null : remainder.prepend(walk);
    }

    /**
     * Returns whether {@code start}, which has no safe path, is disconnected from every working exit even without the
     * hazard.
     */
    public boolean isCutOff(int start) {
        if (isUsable(start)) {
            return scenario.hazard() == null || !selector.isConnected(scenario.createQuery(start));
        }
        GridPath walk = area.findAccessPath(start);
        return walk == null || isCutOff(walk.end());
    }

    /** Returns, by exit index, the length of the shortest safe path or infinity, from a single search. */
    public double[] computeExitDistances(int start) {
        GridPath walk = isUsable(start) ? null : findSafeEscapeFromInflation(start);
        if (walk != null) {
            return Arrays.stream(shiftTime(walk).computeExitDistances(walk.end()))
                    .map(remainder -> walk.distance() + remainder)
                    .toArray();
        }
        double[] distances = new double[scenario.goals().exitCount()];
        Arrays.fill(distances, POSITIVE_INFINITY);
        if (isUsable(start)) {
            selector.visitGoals(scenario.createQuery(start), POSITIVE_INFINITY, new OneToManyAlgorithm.GoalVisitor() {
                @Override
                public void visit(int goal, double distance) {
                    distances[getGroup(goal)] = Math.min(distances[getGroup(goal)], distance);
                }

                @Override
                public int getGroup(int goal) {
                    return scenario.goals().ownerAt(goal);
                }
            });
        }
        return distances;
    }

    /** Returns the path to the reachable cell nearest to {@code target}. The hazard is ignored. */
    public RoutePath findApproachPath(int start, Cell target) {
        if (isUsable(start)) {
            return selector.findApproachPath(start, target);
        }
        GridPath walk = area.findAccessPath(start);
        return walk == null
                ? createEmptyPath(start)
                : findApproachPath(walk.end(), target).prepend(walk);
    }

    /** A path to a refuge, and the hazard time of that refuge. */
    public record RefugePath(RoutePath path, double safeUntil) {}

    /** Returns the path to the nearest of the safely reachable cells with the latest hazard time. */
    public RefugePath findRefugePath(int start) {
        Hazard hazard = scenario.hazard();
        if (hazard == null) {
            return new RefugePath(createEmptyPath(start), POSITIVE_INFINITY);
        }
        GridPath walk = isUsable(start) ? null : findSafeEscapeFromInflation(start);
        if (walk != null) {
            RefugePath remainder = shiftTime(walk).findRefugePath(walk.end());
            double safeUntil = remainder.safeUntil() + walk.time(scenario.timePerCell());
            double here = hazard.computeArrivalTime(start, POSITIVE_INFINITY);
            return Tolerance.below(here, safeUntil)
                    ? new RefugePath(remainder.path().prepend(walk), safeUntil)
                    : new RefugePath(createEmptyPath(start), here);
        }
        return hazard.probe(POSITIVE_INFINITY, (hazardTimes, validUntil) -> {
            SafetyConstraint safety = new SafetyConstraint(graph(), area.floor, hazardTimes);
            Query query = scenario.createQuery(start);
            int refuge = isUsable(start) && safety.allowsStartOn(start)
                    ? selector.getPropagator()
                            .withSafeTimes(query, safety, times -> findLatestHazardCell(start, times, hazardTimes))
                    : start;
            Hazard precomputed = new PrecomputedHazard(hazardTimes, graph().size(), 0, null);
            RoutePath path = refuge == start
                    ? null
                    : selector.findPath(new Query(start, new int[] {refuge}, query.timePerCell(), precomputed));
            return path == null
                    ? new RefugePath(createEmptyPath(start), hazardTimes.at(start))
                    : new RefugePath(path, hazardTimes.at(refuge));
        });
    }

    private int findLatestHazardCell(int start, CellTimes reached, CellTimes hazardTimes) {
        int best = start;
        double latest = hazardTimes.at(start);
        for (int cell = 0; cell < graph().size(); cell++) {
            if (reached.at(cell) < POSITIVE_INFINITY
                    && !Tolerance.below(hazardTimes.at(cell), latest)
                    && (Tolerance.below(latest, hazardTimes.at(cell))
                            || Tolerance.below(reached.at(cell), reached.at(best)))) {
                best = cell;
                latest = hazardTimes.at(cell);
            }
        }
        return best;
    }

    private GridPath createEmptyPath(int cell) {
        return new GridPath.Builder(graph(), cell).build();
    }

    public SafetyMarginCalculator createMarginCalculator() {
        return new SafetyMarginCalculator(scenario.hazard(), graph(), area.floor, scenario.timePerCell());
    }

    /** Returns the hazard time of each cell. */
    public CellTimes computeHazardTimes(ArrayRecycler recycler) {
        Hazard hazard = scenario.hazard();
        return hazard == null ? cell -> POSITIVE_INFINITY : hazard.computeAllTimes(recycler);
    }

    private @Nullable GridPath findSafeEscapeFromInflation(int start) {
        GridPath walk = area.findAccessPath(start);
        return walk != null && createMarginCalculator().computeMargin(walk) > 0 ? walk : null;
    }

    private boolean isUsable(int cell) {
        return UncheckedGridAccess.isOpen(area.usable, cell);
    }

    private ScenarioSearch shiftTime(GridPath walk) {
        return new ScenarioSearch(area, selector, scenario.shiftTime(walk));
    }

    public GridGraph graph() {
        return selector.graph;
    }

    public FieldSolver getFieldSolver() {
        return selector.getFieldSolver();
    }
}
