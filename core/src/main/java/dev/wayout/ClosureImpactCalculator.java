package dev.wayout;

import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Scenario;
import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.field.CellClassifier;
import dev.wayout.search.field.ClosureAnalysis;
import dev.wayout.search.field.SurveyFields;
import dev.wayout.search.graph.Tolerance;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Aggregates the effect of closing each exit or link, from the cells that the closure changes. */
final class ClosureImpactCalculator {
    private static final int NONE = -1;

    private final Survey survey;
    private final Grid grid;
    private final CellClassifier before;
    private final int overBefore;
    private final ClosureAnalysis closures;

    /** The farthest cell before any closure. Closures never shorten distances, so only changed cells can exceed it. */
    private final int initialFarthest;

    ClosureImpactCalculator(Survey survey, SurveyFields fields, double limit, int overBefore) {
        this.survey = survey;
        this.grid = fields.search.area().usable;
        this.before = fields.getClassifier(limit);
        this.overBefore = overBefore;
        this.closures = ClosureAnalysis.of(fields, before, this::computeFieldsWithoutLinks);
        this.initialFarthest = findFarthestCell(before);
    }

    List<Census.Loss> computeLosses() {
        List<Exit> exits = survey.scenario().exits();
        return IntStream.range(0, exits.size())
                .filter(exitIndex -> !survey.scenario().isClosed(exits.get(exitIndex)))
                .mapToObj(exitIndex -> {
                    Census.LinkLoss totals = aggregateChanges("", closures.closeExit(exitIndex));
                    Exit exit = exits.get(exitIndex);
                    return new Census.Loss(
                            exit, totals.farthest(), totals.newlyCutOff(), totals.newlyCaught(), totals.overLimit());
                })
                .toList();
    }

    List<Census.LinkLoss> computeLosses(List<String> links) {
        return links.stream()
                .map(name -> aggregateChanges(name, closures.closeLinks(name)))
                .toList();
    }

    private SurveyFields computeFieldsWithoutLinks(String name) {
        Set<String> closed = new HashSet<>(survey.scenario().closedPassages());
        closed.add(name);
        Scenario scenario = survey.scenario().withClosedPassages(closed);
        return new SurveyFields(
                survey.router().search(scenario), scenario, Double.POSITIVE_INFINITY, ArrayRecycler.NONE);
    }

    private Census.LinkLoss aggregateChanges(String name, ClosureAnalysis.Closure closure) {
        CellClassifier after = closure.classifier();
        int cutOff = 0;
        int caught = 0;
        int over = overBefore;
        int farthest = initialFarthest != NONE && after.distance(initialFarthest) < Double.POSITIVE_INFINITY
                ? initialFarthest
                : findFarthestCell(after);
        for (int cell : closure.changedCells()) {

            int row = cell / grid.cols();
            int col = cell - row * grid.cols();
            cutOff += after.distance(cell) == Double.POSITIVE_INFINITY ? 1 : 0;
            caught += after.isCaught(cell) && !before.isCaught(cell) ? 1 : 0;
            over += (after.isOver(row, col) ? 1 : 0) - (before.isOver(row, col) ? 1 : 0);
            farthest = selectFarther(after, farthest, cell);
        }
        Optional<Census.Farthest> farthestLeft = farthest == NONE
                ? Optional.empty()
                : Optional.of(new Census.Farthest(
                        grid.cell(farthest),
                        after.distance(farthest),
                        closure.nearestExit().apply(farthest)));
        return new Census.LinkLoss(name, farthestLeft, cutOff, caught, over);
    }

    private int findFarthestCell(CellClassifier classifier) {
        return IntStream.range(0, grid.rows() * grid.cols())
                .reduce(NONE, (best, cell) -> selectFarther(classifier, best, cell));
    }

    /** Ties go to the lower cell index. */
    private static int selectFarther(CellClassifier classifier, int best, int cell) {
        double distance = classifier.distance(cell);
        if (distance == Double.POSITIVE_INFINITY) {
            return best;
        }
        double maxDistance = best == NONE ? -1 : classifier.distance(best);
        return Tolerance.below(maxDistance, distance) || (cell < best && Tolerance.equal(maxDistance, distance))
                ? cell
                : best;
    }
}
