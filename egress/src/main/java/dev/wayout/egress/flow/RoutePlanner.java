package dev.wayout.egress.flow;

import dev.wayout.Outcome;
import dev.wayout.Survey;
import dev.wayout.egress.gate.GateNetwork;
import dev.wayout.egress.gate.Leg;
import dev.wayout.egress.gate.RouteTracer;
import dev.wayout.egress.network.ZoneMap;
import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Scenario;
import dev.wayout.search.collections.Lazy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses the route of each occupant: to the assigned exit or else the nearest, by a way that is safe for one walker if there is one. */
final class RoutePlanner {
    /** Up to this many people whose shortest route is unsafe get a search of their own. More take the way that can be begun latest. */
    private static final int MAX_SEARCH_COUNT = 12;

    /** This many routes are extracted from a survey in parallel, and then traced. */
    private static final int BATCH_SIZE = 1024;

    private final GateNetwork network;
    private final ZoneMap zoneMap;
    private final Exposure exposure;

    /** By the name of the one exit that is open; empty text for all. */
    private final Map<String, Fields> fields = new HashMap<>();

    private final Survey plain;
    private final Survey threatened;

    /** The surveys to some exits, without and with the threats, and a tracer for the routes of each. */
    private record Fields(
            Survey plain, RouteTracer plainTracer, Lazy<Survey> threatened, RouteTracer threatenedTracer) {}

    /** {@code plain} is {@code threatened} without its threats. */
    RoutePlanner(GateNetwork network, ZoneMap zoneMap, Exposure exposure, Survey plain, Survey threatened) {
        this.network = network;
        this.zoneMap = zoneMap;
        this.exposure = exposure;
        this.plain = plain;
        this.threatened = threatened;
        fields.put("", new Fields(plain, createTracer(), Lazy.of(threatened), createTracer()));
    }

    /** Returns the route of each occupant; empty for one who can reach no exit. */
    List<Optional<Leg>> planRoutes(List<Occupant> occupants) {
        List<Fields> goals = occupants.stream().map(this::findFields).toList();
        List<Optional<Leg>> routes = new ArrayList<>();
        List<Integer> endangered = new ArrayList<>();
        while (routes.size() < occupants.size()) {
            List<Outcome> outcomes = IntStream.range(
                            routes.size(), Math.min(routes.size() + BATCH_SIZE, occupants.size()))
                    .parallel()
                    .mapToObj(person ->
                            goals.get(person).plain.route(occupants.get(person).cell()))
                    .toList();
            for (Outcome outcome : outcomes) {
                int person = routes.size();
                Optional<Leg> route = trace(outcome, goals.get(person).plainTracer);
                if (route.isPresent() && !exposure.isSafeAlone(occupants.get(person), route.get())) {
                    endangered.add(person);
                }
                routes.add(route);
            }
        }
        for (int person : endangered) {
            Occupant occupant = occupants.get(person);
            Stream.of(goals.get(person), findFields(""))
                    .distinct()
                    .flatMap(goal -> streamSafeRoutes(occupant, goal, endangered.size() <= MAX_SEARCH_COUNT))
                    .filter(route -> exposure.isSafeAlone(occupant, route))
                    .findFirst()
                    .ifPresent(route -> routes.set(person, Optional.of(route)));
        }
        return routes;
    }

    private Stream<Leg> streamSafeRoutes(Occupant occupant, Fields goal, boolean searches) {
        Survey survey = goal.threatened.get();
        Optional<Leg> latest = trace(survey.route(occupant.cell()), goal.threatenedTracer);
        Optional<Leg> shortest = latest.filter(_ -> searches)
                .flatMap(_ -> trace(
                        survey.router().route(survey.scenario().withStartDelay(occupant.startDelay()), occupant.cell()),
                        createTracer()));
        return Stream.concat(shortest.stream(), latest.stream());
    }

    /** Someone who cannot reach the assigned exit goes to the nearest. */
    private Fields findFields(Occupant occupant) {
        Cell cell = occupant.cell();
        return occupant.findAssignedExit()
                .map(this::findFields)
                .filter(goal -> !goal.plain.isCutOff(cell.row(), cell.col()))
                .orElseGet(() -> findFields(""));
    }

    private Fields findFields(String exit) {
        return fields.computeIfAbsent(
                exit,
                _ -> new Fields(
                        surveyExit(exit),
                        createTracer(),
                        new Lazy<>(() -> threatened.router().survey(closeOthers(threatened.scenario(), exit))),
                        createTracer()));
    }

    /** Returns a new survey of the distances to one exit, without threats. */
    Survey surveyExit(String exit) {
        return plain.router().survey(closeOthers(plain.scenario(), exit));
    }

    RouteTracer createTracer() {
        return new RouteTracer(network, zoneMap);
    }

    static Optional<Leg> trace(Outcome outcome, RouteTracer tracer) {
        return outcome instanceof Outcome.Escape escape ? Optional.of(tracer.trace(escape)) : Optional.empty();
    }

    private static Scenario closeOthers(Scenario scenario, String exit) {
        return scenario.withClosed(scenario.exits().stream()
                .map(Exit::name)
                .filter(name -> !name.equals(exit))
                .toList());
    }
}
