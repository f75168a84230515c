package dev.wayout;

import dev.wayout.model.Cell;
import dev.wayout.model.Scenario;

/** An {@link Outcome} with its query, for drawing and reporting. Unlike the outcome, it retains its router. */
public record Journey(Router router, Scenario scenario, Cell start, Outcome outcome) {

    /** Searches for the route from {@code start}. */
    public static Journey of(Router router, Scenario scenario, Cell start) {
        return new Journey(router, scenario, start, router.route(scenario, start));
    }

    /** Extracts the route from {@code survey}, without a search. */
    public static Journey of(Survey survey, Cell start) {
        return new Journey(survey.router(), survey.scenario(), start, survey.route(start));
    }
}
