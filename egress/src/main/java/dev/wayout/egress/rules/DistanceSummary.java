package dev.wayout.egress.rules;

import dev.wayout.egress.Finding;
import dev.wayout.egress.Measurement;
import dev.wayout.egress.Room;
import dev.wayout.egress.Rule;
import dev.wayout.egress.RuleSet;
import dev.wayout.egress.network.Zone;
import dev.wayout.model.Grid;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reduces the distances of many rooms to a few lines of a check. */
final class DistanceSummary {
    private static final Comparator<Measurement> BY_DISTANCE = Comparator.comparingDouble(Measurement::provided);

    private DistanceSummary() {}

    /** Returns the line for the farthest cell of one zone. */
    static Measurement measure(Rule rule, RuleSet rules, Zone.Extreme farthest, double required, boolean passed) {
        Zone zone = farthest.zone();
        return new Measurement(
                rule,
                zone.name(),
                required,
                farthest.distance(),
                passed,
                rules.findClause(rule, zone.use()),
                farthest.cell(),
                zone.room().map(Room::name).stream().toList(),
                new Measurement.Distance());
    }

    /** Compares {@code extremes} with the values of {@code rule}, and summarizes the result. */
    static List<Finding.Measured> check(Rule rule, CheckContext context, List<Zone.Extreme> extremes) {
        RuleSet rules = context.getRules();
        List<Measurement> lines = extremes.stream()
                .flatMap(farthest -> rules
                        .findValue(rule, farthest.zone().use())
                        .map(required ->
                                measure(rule, rules, farthest, required, farthest.distance() <= required + 1e-9))
                        .stream())
                .toList();
        return summarize(lines, context.getSurvey().router().grid()).stream()
                .map(Finding.Measured::of)
                .toList();
    }

    /** Returns for each requirement the worst line of each floor that fails or, if none does, the worst of all. */
    static List<Measurement> summarize(List<Measurement> lines, Grid grid) {
        List<Measurement> summary = new ArrayList<>();
        for (List<Measurement> alike : groupBy(lines, line -> List.of(line.required(), line.clause()))) {
            List<Measurement> failures =
                    alike.stream().filter(line -> !line.passed()).toList();
            if (failures.isEmpty()) {
                summary.add(Collections.max(alike, BY_DISTANCE));
            }
            for (List<Measurement> onFloor :
                    groupBy(failures, line -> grid.floorAt(line.cell().row()))) {
                summary.add(Collections.max(onFloor, BY_DISTANCE)
                        .withRooms(onFloor.stream()
                                .flatMap(line -> line.rooms().stream())
                                .toList()));
            }
        }
        return summary;
    }

    private static Collection<List<Measurement>> groupBy(List<Measurement> lines, Function<Measurement, ?> key) {
        return lines.stream()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values();
    }
}
