package dev.wayout.egress.rules;

import dev.wayout.Census;
import dev.wayout.Survey;
import dev.wayout.Verdict;
import dev.wayout.egress.Finding;
import dev.wayout.egress.Requirements;
import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** All floor must have a safe route within the limit. It converts a {@link Verdict} into findings. */
final class TravelDistanceRule implements EgressRule {
    @Override
    public List<Finding> evaluate(CheckContext context) {
        return context.getRequirements().isCheck() ? listFindings(context, context.getTravelSurvey()) : List.of();
    }

    static List<Finding> listFindings(CheckContext context, Survey survey) {
        Requirements requirements = context.getRequirements();
        Verdict verdict = survey.check(requirements.check());
        List<Finding> findings = new ArrayList<>();
        if (!verdict.hasExit()) {
            findings.add(new Finding.NoExit());
        } else if (verdict.noWayOut() > 0) {
            findings.add(findPockets(survey, requirements, verdict));
        }
        if (verdict.hasExit() && !verdict.failingObstacles().isEmpty()) {
            findings.add(new Finding.Obstacles(
                    verdict.failingObstacles(), verdict.check().excusesPockets()));
        }
        if (!verdict.exitsWithoutFloor().isEmpty()) {
            findings.add(new Finding.ExitsWithoutFloor(verdict.exitsWithoutFloor()));
        }
        if (verdict.over() > 0) {
            double limit = verdict.check().limit();
            Grid.CellTest isOver = (row, col) -> survey.isOver(limit, row, col);
            Optional<Cell> example = survey.census()
                    .farthest()
                    .map(Census.Farthest::cell)
                    .filter(cell -> isOver.test(cell.row(), cell.col()))
                    .or(() -> findFirstCell(survey, isOver));
            findings.add(new Finding.FailingFloor(Finding.Kind.OVER_LIMIT, verdict.over(), example));
        }
        // A protected room ends the travel distance, but a threat must not catch anyone beyond its door either.
        Survey whole = context.getSurvey();
        if (whole.census().caught() > 0) {
            findings.addAll(findCaughtFloor(whole, requirements, whole.check(requirements.check())));
        }
        if (verdict.nearWalls() > 0) {
            findings.add(new Finding.FailingFloor(
                    Finding.Kind.NEAR_WALLS, verdict.nearWalls(), findFirstCell(survey, verdict::failsNearWall)));
        }
        return List.copyOf(findings);
    }

    private static Finding findPockets(Survey survey, Requirements requirements, Verdict verdict) {
        List<Verdict.Pocket> pockets = verdict.pockets();
        // A pocket that reaches the border is probably the exterior, so the next largest is the example.
        Verdict.Pocket largest = pockets.getFirst();
        boolean isOutdoors = largest.cause() == Verdict.Cause.WALLS
                && pockets.size() > 1
                && !pockets.get(1).excusable()
                && survey.router().grid().openBorder().contains(largest.cell());
        Verdict.Pocket example = isOutdoors ? pockets.get(1) : largest;
        return new Finding.Pockets(
                verdict.noWayOut(),
                pockets.size(),
                example,
                isOutdoors ? Optional.of(largest) : Optional.empty(),
                verdict.hasExcusablePockets(),
                example.excusable() ? 0 : requirements.swingCounter().getAsInt());
    }

    /** Separates the floor that a threat catches from the floor that is caught only because a simulation ends. */
    private static List<Finding> findCaughtFloor(Survey survey, Requirements requirements, Verdict verdict) {
        Survey withoutEnd = requirements
                .simulationEnd()
                .map(end -> survey.router().survey(survey.scenario().withHazard(end.hazardWithoutEnd())))
                .orElse(survey);
        int caught = Math.min(withoutEnd.check(verdict.check()).caught(), verdict.caught());
        List<Finding> findings = new ArrayList<>();
        if (caught > 0) {
            findings.add(new Finding.FailingFloor(
                    Finding.Kind.CAUGHT,
                    caught,
                    withoutEnd.census().leastLeaveBy().map(Census.Deadline::cell)));
        }
        if (caught < verdict.caught()) {
            findings.add(new Finding.SimulationTooShort(
                    verdict.caught() - caught,
                    findFirstCell(survey, (row, col) -> survey.isCaught(row, col) && !withoutEnd.isCaught(row, col))
                            .orElseThrow(),
                    requirements.simulationEnd().orElseThrow().time()));
        }
        return findings;
    }

    private static Optional<Cell> findFirstCell(Survey survey, Grid.CellTest test) {
        Grid grid = survey.router().grid();
        return IntStream.range(0, grid.rows() * grid.cols())
                .filter(index -> test.test(index / grid.cols(), index % grid.cols()))
                .mapToObj(grid::cell)
                .findFirst();
    }
}
