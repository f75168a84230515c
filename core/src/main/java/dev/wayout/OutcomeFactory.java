package dev.wayout;

import dev.wayout.Outcome.NoEscape;
import dev.wayout.model.Cell;
import dev.wayout.model.PlaceException;
import dev.wayout.model.Scenario;
import dev.wayout.search.GoalSet;
import dev.wayout.search.SafetyMarginCalculator;
import dev.wayout.search.ScenarioSearch;
import dev.wayout.search.clearance.WalkableArea;
import dev.wayout.search.collections.Lazy;
import dev.wayout.search.graph.RoutePath;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Converts a search result to an {@link Outcome}. */
final class OutcomeFactory {
    private OutcomeFactory() {}

    /** @param finder returns a safe path from a cell index, or null if there is none */
    static Outcome create(
            ScenarioSearch search, Scenario scenario, Cell start, IntFunction<@Nullable RoutePath> finder) {
        SafetyMarginCalculator calculator = search.createMarginCalculator();
        Function<RoutePath, Lazy<Double>> margin = path -> new Lazy<>(() -> calculator.computeMargin(path));
        return create(search, scenario, start, finder, search::isCutOff, margin);
    }

    /** For a start without a route, {@code isCutOff} distinguishes {@code CUT_OFF} from {@code CAUGHT}. */
    static Outcome create(
            ScenarioSearch search,
            Scenario scenario,
            Cell start,
            IntFunction<@Nullable RoutePath> finder,
            IntPredicate isCutOff,
            Function<RoutePath, Lazy<Double>> margin) {
        int from = index(start, search.area());
        GoalSet goals = search.scenario().goals();
        if (goals.isEmpty()) {
            return new NoEscape(NoEscape.Reason.NO_EXIT);
        }
        RoutePath path = finder.apply(from);
        if (path == null) {
            return new NoEscape(isCutOff.test(from) ? NoEscape.Reason.CUT_OFF : NoEscape.Reason.CAUGHT);
        }
        return new Outcome.Escape(path, goals.exitAt(path.end()), scenario.speed(), margin.apply(path));
    }

    /** The index of a start, which must be on floor that is not ignored. */
    static int index(Cell start, WalkableArea walkableArea) {
        int index = PlaceException.requireOpen(walkableArea.space.grid, start, "the start");
        if (!walkableArea.floor.isOpen(start.row(), start.col())) {
            throw new PlaceException("the start at ", start, " is on floor that is ignored");
        }
        return index;
    }
}
