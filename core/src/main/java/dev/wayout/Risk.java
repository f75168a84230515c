package dev.wayout;

import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Scenario;
import dev.wayout.search.graph.Tolerance;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;

/**
 * The exact escape probability when exits fail independently. The runner takes the nearest safe exit that works, so an
 * exit is used if and only if it works and all nearer ones have failed. Immutable.
 */
public final class Risk {

    /**
     * One exit and the probability that it is used.
     *
     * @param distance the length of the shortest safe route to it; infinite if there is none, or it is closed
     */
    public record Option(Exit exit, double distance, double useProbability) {}

    private static final Comparator<Option> BY_NAME =
            Comparator.comparing(option -> option.exit().name(), Exit.NAME_ORDER);

    private final Router router;
    private final Scenario scenario;
    private final Cell start;
    private final List<Option> exits;
    private final double escapeProbability;
    private final double meanDistance;

    Risk(Router router, Scenario scenario, Cell start, double[] distances) {
        this.router = router;
        this.scenario = scenario;
        this.start = start;
        List<Option> options = new ArrayList<>();
        double allFailed = 1;
        double used = 0;
        double mean = 0;
        for (Option option : sortByDistance(scenario.exits(), distances)) {
            double use = 0;
            if (option.distance() < Double.POSITIVE_INFINITY) {
                use = allFailed * (1 - option.exit().failure());
                allFailed *= option.exit().failure();
                used += use;
                // A running mean, so that one exit gives its own distance and not one rounded twice.
                mean += use == 0 ? 0 : (option.distance() - mean) * (use / used);
            }
            options.add(new Option(option.exit(), option.distance(), use));
        }
        this.exits = List.copyOf(options);
        this.escapeProbability = 1 - allFailed;
        this.meanDistance = mean;
    }

    public Router router() {
        return router;
    }

    public Scenario scenario() {
        return scenario;
    }

    public Cell start() {
        return start;
    }

    private static List<Option> sortByDistance(List<Exit> exits, double[] distances) {
        List<Option> sorted = new ArrayList<>();
        for (int index = 0; index < distances.length; index++) {
            sorted.add(new Option(exits.get(index), distances[index], 0));
        }
        sorted.sort(Comparator.comparingDouble(Option::distance));
        for (int from = 0, to = 0; from < sorted.size(); from = to) {
            while (to < sorted.size()
                    && Tolerance.equal(
                            sorted.get(from).distance(), sorted.get(to).distance())) {
                to++;
            }
            sorted.subList(from, to).sort(BY_NAME);
        }
        return sorted;
    }

    public double escapeProbability() {
        return escapeProbability;
    }

    /** The mean length of the route, given an escape; empty if the chance of one is 0. */
    public OptionalDouble expectedDistance() {
        return escapeProbability > 0 ? OptionalDouble.of(meanDistance) : OptionalDouble.empty();
    }

    /** Every exit by distance, then by name; those with no safe route come last. */
    public List<Option> exits() {
        return exits;
    }

    /** The shortest safe route to one of {@link #exits}. Each call is a search. */
    public Outcome routeTo(Exit exit) {
        if (!scenario.exits().contains(exit)) {
            throw new IllegalArgumentException(exit + " is not one of the scenario's named exits");
        }
        List<String> others = scenario.exits().stream()
                .map(Exit::name)
                .filter(name -> !name.equals(exit.name()))
                .toList();
        Outcome alone = router.route(scenario.withClosed(others), start);
        List<Exit> order = exits.stream().map(Option::exit).toList();
        int index = order.indexOf(exit);
        if (alone instanceof Outcome.Escape || exits.get(index).distance() == Double.POSITIVE_INFINITY) {
            return alone;
        }
        // Which any-angle lines are tried depends on the open exits, so this repeats the search that found the route.
        List<String> nearer = order.subList(0, index).stream().map(Exit::name).toList();
        Outcome repeated = router.route(scenario.withClosed(nearer), start);
        return repeated instanceof Outcome.Escape escape && escape.exit().equals(exit) ? repeated : alone;
    }
}
