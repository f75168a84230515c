package dev.wayout.egress.rules;

import dev.wayout.Census;
import dev.wayout.Router;
import dev.wayout.Survey;
import dev.wayout.Verdict;
import dev.wayout.egress.Finding;
import dev.wayout.egress.Requirements;
import dev.wayout.egress.network.ProtectedRooms;
import dev.wayout.model.Cell;
import dev.wayout.model.Check;
import dev.wayout.model.Link;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.model.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The loss of any one exit or named link must leave no floor cut off, caught or over the limit. */
final class ExitLossRule implements EgressRule {
    @Override
    public List<Finding.Loss> evaluate(CheckContext context) {
        Survey survey = context.getSurvey();
        Requirements requirements = context.getRequirements();
        if (requirements.lossLimit().isEmpty()) {
            return List.of();
        }
        double limit = requirements.lossLimit().getAsDouble();
        Check check = requirements.check().withLimit(limit).excusingPockets(true);
        List<Finding.Loss> losses = new ArrayList<>();
        Scenario scenario = survey.scenario();
        for (Census.Loss loss : survey.census().loseEach(limit)) {
            Census.LinkLoss impact = new Census.LinkLoss(
                    loss.exit().name(), loss.farthest(), loss.newlyCutOff(), loss.newlyCaught(), loss.overLimit());
            Scenario afterLoss = scenario.withClosed(List.of(impact.name()));
            losses.add(evaluateLoss(
                    context,
                    check,
                    impact,
                    afterLoss,
                    RunLengthCellList.middleOf(loss.exit().cells())));
        }
        for (Census.LinkLoss impact : survey.census().loseEachLink(limit)) {
            Link link = survey.router().grid().links().stream()
                    .filter(candidate -> candidate.name().equals(impact.name()))
                    .findFirst()
                    .orElseThrow();
            List<String> closed = Stream.concat(scenario.closedPassages().stream(), Stream.of(impact.name()))
                    .toList();
            losses.add(evaluateLoss(context, check, impact, scenario.withClosedPassages(closed), link.from()));
        }
        return List.copyOf(losses);
    }

    private static Finding.Loss evaluateLoss(
            CheckContext context, Check check, Census.LinkLoss impact, Scenario afterLoss, Cell cell) {
        Survey survey = context.getSurvey();
        int overLimit = impact.overLimit();
        Optional<Census.Farthest> farthest = impact.farthest();
        if (context.findProtectedRooms().isPresent()
                || (!new Finding.Loss(impact, check.limit(), cell).isFailure()
                        && mayFailBesideUsableFloor(survey, check, impact))) {
            Survey whole = survey.router().survey(afterLoss);
            Survey travel = context.protectRooms(whole)
                    .map(ProtectedRooms::getTravelSurvey)
                    .orElse(whole);
            Verdict verdict = travel.check(check);
            farthest = travel.census().farthest();
            overLimit = verdict.over()
                    + verdict.nearWalls()
                    + verdict.failingObstacles().stream()
                            .filter(obstacle -> !obstacle.adjacentCells().isEmpty())
                            .mapToInt(obstacle -> obstacle.cells().size())
                            .sum();
        }
        return new Finding.Loss(
                new Census.LinkLoss(impact.name(), farthest, impact.newlyCutOff(), impact.newlyCaught(), overLimit),
                check.limit(),
                cell);
    }

    /** {@code impact} covers usable cells only. Obstacles and the inflation zone need another survey, which is skipped if they cannot exceed the limit. */
    private static boolean mayFailBesideUsableFloor(Survey survey, Check check, Census.LinkLoss impact) {
        Router router = survey.router();
        double inflation =
                router.clearance() + router.minGap() + router.grid().cellSize().orElse(1);
        double maxInflationDistance = survey.access().hasUnusableFloor() ? 2 * inflation : 0;
        double extraLength =
                check.obstacles().stream().mapToDouble(Check.Obstacle::length).reduce(maxInflationDistance, Math::max);
        return extraLength > 0
                && Double.isFinite(check.limit())
                && (survey.scenario().isThreatened()
                        || impact.farthest().map(Census.Farthest::distance).orElse(0.0) + extraLength > check.limit());
    }
}
