package dev.wayout.egress.rules;

import dev.wayout.egress.Finding;
import dev.wayout.egress.Measurement;
import dev.wayout.egress.Rule;
import dev.wayout.egress.RuleSet;
import dev.wayout.egress.network.Cut;
import dev.wayout.egress.network.FloorGraph;
import dev.wayout.egress.network.FlowNetwork;
import dev.wayout.egress.network.Passage;
import dev.wayout.egress.network.Zone;
import dev.wayout.model.Grid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All occupants must fit through the doors, links, exits and narrowings, with a given width for each. This is a maximum flow, and a
 * failure is a minimum cut. With {@link Rule#DISCOUNT_EXIT}, they must still fit with any one door, link or exit lost.
 */
final class CapacityRule implements EgressRule {
    @Override
    public List<Finding.Measured> evaluate(CheckContext context) {
        RuleSet rules = context.getRules();
        if (rules.has(Rule.WIDTH_PER_PERSON) || rules.has(Rule.STAIR_WIDTH_PER_PERSON)) {
            return new Evaluation(context).evaluate();
        }
        if (rules.has(Rule.DISCOUNT_EXIT)) {
            throw new IllegalArgumentException(
                    "discount-exit needs the width that each occupant takes; give width-per-person");
        }
        return List.of();
    }

    private static final class Evaluation {
        private final CheckContext context;
        private final RuleSet rules;
        private final FloorGraph graph;
        private final CutNames names;
        private final double[] occupants;
        private final List<Finding.Measured> findings = new ArrayList<>();

        Evaluation(CheckContext context) {
            this.context = context;
            rules = context.getRules();
            graph = context.getGraph();
            names = new CutNames(context);
            occupants = context.getOccupancy()
                    .weighOccupants(
                            rules.has(Rule.WIDTH_PER_PERSON) ? Rule.WIDTH_PER_PERSON : Rule.STAIR_WIDTH_PER_PERSON,
                            _ -> 1);
        }

        /** With both widths, stairs and the rest get a line each. A cut through some of both gets one only if it alone fails. */
        List<Finding.Measured> evaluate() {
            double unlimited = Double.POSITIVE_INFINITY;
            LoadCase complete;
            Optional<LoadCase.Overload> tightest;
            if (!rules.has(Rule.STAIR_WIDTH_PER_PERSON) || !rules.has(Rule.WIDTH_PER_PERSON)) {
                complete = rules.has(Rule.WIDTH_PER_PERSON)
                        ? createCase(Rule.WIDTH_PER_PERSON, 1, 1)
                        : createCase(Rule.STAIR_WIDTH_PER_PERSON, unlimited, 1);
                tightest = check(complete, true);
            } else {
                check(createCase(Rule.WIDTH_PER_PERSON, 1, unlimited), true);
                check(createCase(Rule.STAIR_WIDTH_PER_PERSON, unlimited, 1), true);
                complete = createCase(Rule.WIDTH_PER_PERSON, 1, computeStairFactor());
                tightest = check(complete, false);
            }
            if (rules.has(Rule.DISCOUNT_EXIT)) {
                discountEach(complete, tightest);
            }
            return findings;
        }

        /** Adds the overloads or, if there are none, the tightest cut, which it also returns. */
        private Optional<LoadCase.Overload> check(LoadCase load, boolean hasOwnLine) {
            List<LoadCase.Overload> overloads = load.findOverloads(1);
            if (overloads.isEmpty()) {
                Optional<LoadCase.Overload> tightest = load.findTightest();
                tightest.filter(_ -> hasOwnLine)
                        .ifPresent(cut -> findings.add(Finding.Measured.of(measure(load.rule(), cut, true))));
                return tightest;
            }
            if (hasOwnLine
                    || findings.stream()
                            .allMatch(finding -> finding.measurement().passed())) {
                overloads.forEach(cut -> findings.add(Finding.Measured.of(measure(load.rule(), cut, false))));
            }
            return overloads.stream().max(Comparator.comparingDouble(LoadCase.Overload::ratio));
        }

        private void discountEach(LoadCase load, Optional<LoadCase.Overload> tightest) {
            if (tightest.filter(cut -> cut.ratio() > 1 + 1e-8).isPresent()) {
                findings.add(new Finding.Measured(measure(Rule.DISCOUNT_EXIT, tightest.get(), false), true));
                return;
            }
            PassageLosses losses = new PassageLosses(load);
            List<LoadCase.Overload> overloads = losses.findOverloads();
            overloads.forEach(cut -> findings.add(Finding.Measured.of(measure(Rule.DISCOUNT_EXIT, cut, false))));
            if (overloads.isEmpty()) {
                tightest.flatMap(cut -> losses.findTightest(cut.ratio()))
                        .ifPresent(cut -> findings.add(Finding.Measured.of(measure(Rule.DISCOUNT_EXIT, cut, true))));
            }
            List<Measurement> isolations =
                    losses.getIsolations().stream().map(this::measure).toList();
            Stream<Measurement> shown = isolations.stream().allMatch(Measurement::passed)
                    ? isolations.stream().max(Comparator.comparingDouble(Measurement::provided)).stream()
                    : isolations.stream().filter(line -> !line.passed());
            shown.map(Finding.Measured::of).forEach(findings::add);
        }

        private LoadCase createCase(Rule rule, double levelFactor, double linkFactor) {
            double[] demands = context.getOccupancy().weighOccupants(rule, zone -> findWidth(rule, zone));
            Grid grid = graph.getArea().grid();
            List<IntPredicate> floors = !rules.loadsFloorsSeparately()
                    ? List.of(_ -> true)
                    : grid.floorsOrWhole().stream()
                            .<IntPredicate>map(floor -> node -> demands[node] > 0
                                    && grid.floorAt(graph.toCell(graph.getMesh().computeCentroid(node))
                                                            .row())
                                                    .top()
                                            == floor.top())
                            .toList();
            ToDoubleFunction<Cut> capacity = cut -> {
                double factor = cut.link() == null ? levelFactor : linkFactor;
                return Double.isInfinite(factor) ? factor : factor * cut.width();
            };
            return new LoadCase(rule, graph, capacity, node -> demands[node], floors);
        }

        /** Converts the width of a stair to that of a door, for the occupants who need the most on stairs. */
        private double computeStairFactor() {
            return context.getZoneMap().getZones().stream()
                    .filter(zone -> zone.countOccupants(rules).orElse(0) > 0)
                    .mapToDouble(zone ->
                            findWidth(Rule.WIDTH_PER_PERSON, zone) / findWidth(Rule.STAIR_WIDTH_PER_PERSON, zone))
                    .min()
                    .orElse(1);
        }

        private double findWidth(Rule rule, Zone zone) {
            return rules.findValue(rule, zone.use())
                    .or(() -> rules.findValue(Rule.WIDTH_PER_PERSON, zone.use()))
                    .orElseThrow(() -> new IllegalArgumentException(rule.key() + " is given only for some uses, but "
                            + (zone.room().isPresent() ? "the room " + zone.name() : "floor in no room")
                            + " has occupants too; give it for all"));
        }

        private Measurement measure(Rule rule, LoadCase.Overload overload, boolean passed) {
            FlowNetwork.Bottleneck bottleneck = overload.bottleneck();
            bottleneck.arcs().stream().filter(_ -> !passed).forEach(arc -> names.requireWidth(arc, rule));
            List<Integer> arcs = bottleneck.arcs().stream()
                    .filter(arc -> graph.getCut(arc).width() > 0 || !passed)
                    .toList();
            List<Integer> nodes = bottleneck.nodes().stream()
                    .filter(node -> occupants[node] > 0 && overload.floor().test(node))
                    .toList();
            double width =
                    arcs.stream().mapToDouble(arc -> graph.getCut(arc).width()).sum();
            String use = context.getOccupancy()
                    .findZone(nodes.getFirst())
                    .map(Zone::use)
                    .orElse("");
            return new Measurement(
                    rule,
                    arcs.stream().map(names::describe).distinct().collect(Collectors.joining(", ")),
                    width > 0 ? width * overload.ratio() : bottleneck.supply(),
                    width,
                    passed,
                    rules.findClause(rule, use),
                    graph.findOpenCell(arcs.getFirst()),
                    names.listRooms(nodes),
                    new Measurement.Load(
                            nodes.stream().mapToDouble(node -> occupants[node]).sum(),
                            overload.lost().map(Passage::describe).orElse("")));
        }

        /** The least of the limits of the rooms that are cut off applies to them all. */
        private Measurement measure(PassageLosses.Isolation isolation) {
            List<Integer> nodes = isolation.nodes().stream()
                    .filter(node -> occupants[node] > 0)
                    .toList();
            double limit = nodes.stream()
                    .mapToDouble(node -> rules.findValue(
                                    Rule.SINGLE_EXIT_OCCUPANTS,
                                    context.getOccupancy()
                                            .findZone(node)
                                            .map(Zone::use)
                                            .orElse(""))
                            .orElse(0.0))
                    .min()
                    .orElse(0);
            double count = Math.rint(
                    nodes.stream().mapToDouble(node -> occupants[node]).sum());
            return new Measurement(
                    Rule.DISCOUNT_EXIT,
                    isolation.lost().describe(),
                    limit,
                    count,
                    count <= limit,
                    rules.findClause(Rule.DISCOUNT_EXIT, ""),
                    graph.findOpenCell(isolation.arc()),
                    names.listRooms(nodes),
                    new Measurement.Isolation());
        }
    }
}
