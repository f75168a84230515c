package dev.wayout.egress.flow;

import dev.wayout.Survey;
import dev.wayout.egress.gate.GateNetwork;
import dev.wayout.egress.gate.Leg;
import dev.wayout.egress.gate.RouteTracer;
import dev.wayout.model.Exit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Gives each occupant the quickest of a few exits, given the queues of those who chose before. Those with the most to lose by a
 * detour choose first.
 */
final class ExitBalancer {
    private static final int MAX_CHOICE_COUNT = 4;

    private final List<Occupant> occupants;

    /** For each gate, the time at which the first person reaches it, and the number of people who have chosen it. */
    private final double[] firstArrivals;

    private final int[] userCounts;

    private record Choice(String exit, double distance) {}

    private ExitBalancer(GateNetwork network, List<Occupant> occupants) {
        this.occupants = occupants;
        firstArrivals = new double[network.gates.size()];
        Arrays.fill(firstArrivals, Double.POSITIVE_INFINITY);
        userCounts = new int[firstArrivals.length];
    }

    /** Returns the routes that replace {@code routes}. Someone with an assigned exit keeps it, and nobody changes to an unsafe way. */
    static List<Leg> balance(
            GateNetwork network, RoutePlanner planner, Exposure exposure, List<Occupant> occupants, List<Leg> routes) {
        List<List<Leg>> options = routes.stream()
                .<List<Leg>>map(route -> new ArrayList<>(List.of(route)))
                .toList();
        findCandidates(network, planner, occupants).forEach((exit, people) -> {
            Survey survey = planner.surveyExit(exit);
            RouteTracer tracer = planner.createTracer();
            for (int person : people) {
                RoutePlanner.trace(survey.route(occupants.get(person).cell()), tracer)
                        .filter(route -> route.streamRoute().allMatch(leg -> leg.gate.flow() > 0)
                                && exposure.isSafeAlone(occupants.get(person), route))
                        .ifPresent(options.get(person)::add);
            }
        });
        return new ExitBalancer(network, occupants).chooseRoutes(options);
    }

    /** Returns for each exit the people who have it among their nearest. Only one survey is held at a time. */
    private static Map<String, List<Integer>> findCandidates(
            GateNetwork network, RoutePlanner planner, List<Occupant> occupants) {
        List<List<Choice>> choices =
                occupants.stream().<List<Choice>>map(_ -> new ArrayList<>()).toList();
        for (Exit exit : network.graph.getArea().exits()) {
            Survey survey = planner.surveyExit(exit.name());
            for (int person = 0; person < occupants.size(); person++) {
                Occupant occupant = occupants.get(person);
                List<Choice> nearest = choices.get(person);
                nearest.add(new Choice(
                        exit.name(),
                        survey.distance(occupant.cell().row(), occupant.cell().col())));
                nearest.sort(Comparator.comparingDouble(Choice::distance));
                nearest.subList(
                                Math.min(
                                        nearest.size(),
                                        occupant.findAssignedExit().isPresent() ? 0 : MAX_CHOICE_COUNT),
                                nearest.size())
                        .clear();
            }
        }
        Map<String, List<Integer>> people = new TreeMap<>();
        IntStream.range(0, occupants.size())
                .forEach(person -> choices.get(person)
                        .forEach(choice -> people.computeIfAbsent(choice.exit, _ -> new ArrayList<>())
                                .add(person)));
        return people;
    }

    private List<Leg> chooseRoutes(List<List<Leg>> options) {
        double[] regrets = new double[options.size()];
        Arrays.setAll(regrets, person -> {
            double[] times = options.get(person).stream()
                    .mapToDouble(route -> predictTime(person, route, false))
                    .sorted()
                    .distinct()
                    .toArray();
            return times.length > 1 ? times[1] - times[0] : Double.POSITIVE_INFINITY;
        });
        List<Leg> routes = new ArrayList<>(options.stream().map(List::getFirst).toList());
        IntStream.range(0, options.size())
                .boxed()
                .sorted(Comparator.comparingDouble(person -> -regrets[person]))
                .forEachOrdered(person -> {
                    routes.set(
                            person,
                            Collections.min(
                                    options.get(person),
                                    Comparator.comparingDouble(route -> predictTime(person, route, false))));
                    predictTime(person, routes.get(person), true);
                });
        return routes;
    }

    /** Returns when {@code person} would be out, behind all who have chosen the same gates. With {@code commits}, they join them. */
    private double predictTime(int person, Leg route, boolean commits) {
        Occupant occupant = occupants.get(person);
        double time = occupant.startDelay();
        double unhindered = time;
        for (Leg leg = route; leg != null; leg = leg.next) {
            int gate = leg.gate.index();
            unhindered += leg.distance / occupant.speed();
            time = Math.max(
                    time + leg.distance / occupant.speed(),
                    Math.min(firstArrivals[gate], unhindered) + userCounts[gate] / leg.gate.flow());
            if (commits) {
                firstArrivals[gate] = Math.min(firstArrivals[gate], unhindered);
                userCounts[gate]++;
            }
        }
        return time;
    }
}
