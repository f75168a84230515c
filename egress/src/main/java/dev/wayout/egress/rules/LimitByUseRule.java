package dev.wayout.egress.rules;

import dev.wayout.Census;
import dev.wayout.Survey;
import dev.wayout.Verdict;
import dev.wayout.building.grid.Region;
import dev.wayout.egress.Finding;
import dev.wayout.egress.Measurement;
import dev.wayout.egress.Rule;
import dev.wayout.egress.RuleSet;
import dev.wayout.egress.network.Zone;
import dev.wayout.model.Cell;
import dev.wayout.model.Check;
import dev.wayout.search.collections.CellSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The lines of a check for travel distance. {@link TravelDistanceRule} applies the greatest limit to all floor, so only a line with
 * a lower limit is a violation of its own.
 */
final class LimitByUseRule implements EgressRule {
    @Override
    public List<Finding.Measured> evaluate(CheckContext context) {
        Check check = context.getRequirements().check();
        RuleSet rules = context.getRules();
        Survey survey = context.getTravelSurvey();
        if (!rules.exceedsGeneralLimit()) {
            return survey
                    .census()
                    .farthest()
                    .filter(_ -> Double.isFinite(check.limit()))
                    .map(farthest -> measureAll(context, farthest))
                    .stream()
                    .toList();
        }
        List<Measurement> lines = new ArrayList<>();
        for (double limit : rules.streamValues(Rule.LIMIT).distinct().toArray()) {
            Verdict verdict = survey.check(check.withLimit(limit));
            CellSet failing = Region.unite(
                    survey.router().grid(),
                    verdict.failingObstacles().stream()
                            .map(Check.Obstacle::adjacentCells)
                            .toList());
            boolean isAnyOver = verdict.over() + verdict.nearWalls() > 0;
            for (Zone zone : context.getZoneMap().getZones()) {
                if (rules.findValue(Rule.LIMIT, zone.use()).equals(Optional.of(limit))) {
                    boolean fails = (check.excusesPockets() && failing.countAll(zone.cells()) > 0)
                            || (isAnyOver
                                    && zone.findFarthest(
                                                    survey,
                                                    (row, col) -> survey.isOver(limit, row, col)
                                                            || verdict.failsNearWall(row, col))
                                            .isPresent());
                    zone.findFarthest(survey, (row, col) -> Double.isFinite(survey.distance(row, col)))
                            .ifPresent(farthest ->
                                    lines.add(DistanceSummary.measure(Rule.LIMIT, rules, farthest, limit, !fails)));
                }
            }
        }
        return DistanceSummary.summarize(lines, survey.router().grid()).stream()
                .map(line -> new Finding.Measured(line, line.required() >= check.limit()))
                .toList();
    }

    private static Finding.Measured measureAll(CheckContext context, Census.Farthest farthest) {
        Verdict verdict =
                context.getTravelSurvey().check(context.getRequirements().check());
        List<String> rooms = context.getRoomCells().entrySet().stream()
                .filter(room -> Collections.binarySearch(
                                room.getValue(),
                                farthest.cell(),
                                Comparator.comparingInt(Cell::row).thenComparingInt(Cell::col))
                        >= 0)
                .map(room -> room.getKey().name())
                .limit(1)
                .toList();
        return new Finding.Measured(
                new Measurement(
                        Rule.LIMIT,
                        rooms.isEmpty()
                                ? context.getSurvey()
                                        .router()
                                        .grid()
                                        .floorAt(farthest.cell().row())
                                        .name()
                                : rooms.getFirst(),
                        verdict.check().limit(),
                        farthest.distance(),
                        verdict.over() + verdict.nearWalls() == 0,
                        context.getRules().findClause(Rule.LIMIT, ""),
                        farthest.cell(),
                        rooms,
                        new Measurement.Distance()),
                true);
    }
}
