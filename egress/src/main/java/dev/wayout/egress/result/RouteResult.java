package dev.wayout.egress.result;

import dev.wayout.Journey;
import dev.wayout.Outcome.Escape;
import dev.wayout.Outcome.NoEscape;
import dev.wayout.Refuge;
import dev.wayout.Router;
import dev.wayout.egress.Finding;
import dev.wayout.egress.Requirements.SimulationEnd;
import dev.wayout.model.Cell;
import dev.wayout.model.Scenario;
import java.util.Optional;

/**
 * The result of a route query.
 *
 * @param refuge present if the runner is caught
 * @param simulationTooShort present if the runner is caught only because a fire simulation ends
 */
public record RouteResult(
        Journey journey,
        Optional<Refuge> refuge,
        Optional<Finding.SimulationTooShort> simulationTooShort,
        Diagnostics diagnostics)
        implements Result {
    /** Completes {@code journey}. It searches only if the runner is caught. */
    public static RouteResult compute(Journey journey, Optional<SimulationEnd> simulationEnd, Diagnostics diagnostics) {
        if (!journey.outcome().equals(new NoEscape(NoEscape.Reason.CAUGHT))) {
            return new RouteResult(journey, Optional.empty(), Optional.empty(), diagnostics);
        }
        Router router = journey.router();
        Scenario scenario = journey.scenario();
        Cell start = journey.start();
        return new RouteResult(
                journey,
                Optional.of(router.flee(scenario, start)),
                simulationEnd
                        .filter(end ->
                                router.route(scenario.withHazard(end.hazardWithoutEnd()), start) instanceof Escape)
                        .map(end -> new Finding.SimulationTooShort(1, start, end.time())),
                diagnostics);
    }

    @Override
    public boolean isSuccess() {
        return journey.outcome() instanceof Escape;
    }
}
