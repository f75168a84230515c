package dev.wayout.search.field;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Exit;
import dev.wayout.model.Scenario;
import dev.wayout.search.IndexedScenario;
import dev.wayout.search.ScenarioSearch;
import dev.wayout.search.algorithm.Hazard;
import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.graph.RoutePath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds routes that exist if and only if the survey has one. Grid searches are exact and always agree. Any-angle
 * searches under a hazard are approximate, so the survey's backward search decides.
 */
public final class RouteFinder {

    /** An exit needs no confirmation if a runner reaches it who is this much slower, and starts two steps late. */
    private static final double SLOWDOWN = 1.1;

    private RouteFinder() {}

    /** The shortest safe route from {@code start}, or null. There must be a working exit. */
    public static @Nullable RoutePath findRoute(ScenarioSearch search, Scenario scenario, int start) {
        RoutePath path = search.findPath(start);
        if (isExact(search) || (path == null ? search.isCutOff(start) : isSafeInSteps(search, path, start))) {
            return path;
        }
        RoutePath surveyed =
                new SurveyFields(search, scenario, POSITIVE_INFINITY, ArrayRecycler.NONE).findSafeRoute(start);
        return surveyed == null || path == null ? surveyed : path;
    }

    /**
     * For each exit, the length of the route to it when the others are closed, or infinity.
     *
     * @param searchFactory makes the search for a scenario
     */
    public static double[] findExitDistances(
            Function<Scenario, ScenarioSearch> searchFactory, Scenario scenario, int start) {
        ScenarioSearch search = searchFactory.apply(scenario);
        boolean hasSharedGoals = search.scenario().goals().hasSharedCells();
        if (isExact(search) && !hasSharedGoals) {
            return search.computeExitDistances(start);
        }
        List<Exit> exits = scenario.exits();
        double[] distances = new double[exits.size()];
        Arrays.fill(distances, POSITIVE_INFINITY);
        if (search.scenario().goals().isEmpty() || findRoute(search, scenario, start) == null) {
            return distances;
        }
        List<String> settled = new ArrayList<>();
        if (!hasSharedGoals) {
            double[] found = search.computeExitDistances(start);
            double[] slowDistances = slowDown(search).computeExitDistances(start);
            for (int exit = 0; exit < distances.length; exit++) {
                if (found[exit] < POSITIVE_INFINITY && slowDistances[exit] < POSITIVE_INFINITY) {
                    distances[exit] = found[exit];
                    settled.add(exits.get(exit).name());
                }
            }
        }
        // Each remaining exit is found by closing those before it, until no route is left.
        while (true) {
            Scenario remaining = scenario.withClosed(settled);
            ScenarioSearch next = searchFactory.apply(remaining);
            RoutePath path = next.scenario().goals().isEmpty() ? null : findRoute(next, remaining, start);
            if (path == null) {
                return distances;
            }
            int exit = next.scenario().goals().ownerAt(path.end());
            distances[exit] = path.distance();
            settled.add(exits.get(exit).name());
        }
    }

    private static boolean isExact(ScenarioSearch search) {
        return !search.graph().isAnyAngle() || search.scenario().hazard() == null;
    }

    /** The survey tries every walk in 8-way steps, so a safe one proves that it has a route. */
    private static boolean isSafeInSteps(ScenarioSearch search, RoutePath path, int start) {
        return UncheckedGridAccess.isOpen(search.area().usable, start)
                && search.createMarginCalculator().computeMargin(path.toSteps()) > 0;
    }

    private static ScenarioSearch slowDown(ScenarioSearch search) {
        IndexedScenario scenario = search.scenario();
        Hazard hazard = scenario.hazard();
        Hazard earlier = hazard == null ? null : hazard.shiftTime(2 * scenario.timePerCell());
        IndexedScenario slower = new IndexedScenario(scenario.goals(), earlier, SLOWDOWN * scenario.timePerCell());
        return new ScenarioSearch(search.area(), search.selector(), slower);
    }
}
