package dev.wayout;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Cell;
import dev.wayout.model.Check;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Link;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.collections.RankedComponents;
import dev.wayout.search.field.CellClassifier;
import dev.wayout.search.field.LatestDepartureField;
import dev.wayout.search.field.SurveyFields;
import dev.wayout.search.graph.Tolerance;
import dev.wayout.search.solver.RowBlockReader;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Aggregate statistics of a {@link Survey}. Immutable; some methods make a further pass over the map, as noted. */
public final class Census {

    /** The cell with the longest travel distance to its nearest exit; ties go to the first in row-major order. */
    public record Farthest(Cell cell, double distance, Exit exit) {}

    /** A connected component: its first cell in row-major order, and its cell count. */
    public record Region(Cell cell, int size) {}

    /**
     * The effect of closing one exit.
     *
     * @param farthest empty if every cell is then cut off
     * @param overLimit all the cells that are then over the limit, if one was given
     */
    public record Loss(Exit exit, Optional<Farthest> farthest, int newlyCutOff, int newlyCaught, int overLimit) {}

    /** Like a {@link Loss}, for the links of one name. */
    public record LinkLoss(String name, Optional<Farthest> farthest, int newlyCutOff, int newlyCaught, int overLimit) {}

    /** A cell with the time by which it must be left. */
    public record Deadline(Cell cell, double leaveBy) {}

    private final Optional<Deadline> leastLeaveBy;
    private final Survey survey;
    private final SurveyFields fields;
    private final Grid usable;
    final CellSet cutOff;
    final CellSet caught;
    private final Optional<Farthest> farthest;

    Census(Survey survey, SurveyFields fields) {
        this.survey = survey;
        this.fields = fields;
        this.usable = fields.search.area().usable;
        this.cutOff = new CellSet(usable);
        this.caught = new CellSet(usable);

        Accumulator accumulator = new Accumulator();
        fields.distances.visitRows(accumulator);
        this.leastLeaveBy = accumulator.minLeaveByCell < 0
                ? Optional.empty()
                : Optional.of(new Deadline(usable.cell(accumulator.minLeaveByCell), accumulator.minLeaveBy));
        this.farthest = accumulator.farthestCell < 0
                ? Optional.empty()
                : Optional.of(new Farthest(
                        usable.cell(accumulator.farthestCell),
                        accumulator.maxDistance,
                        survey.traceExit(accumulator.farthestCell)));
    }

    private final class Accumulator implements RowBlockReader.Visitor {
        int farthestCell = -1;
        double maxDistance = -1;
        int minLeaveByCell = -1;
        double minLeaveBy = Double.POSITIVE_INFINITY;

        @Override
        public void visitRows(double[] values, int offset, int from, int to) {
            LatestDepartureField deadlines = fields.hasHazard() ? fields.departures() : null;
            for (int cell = from; cell < to; cell++) {
                double distance = values[offset + cell - from];
                if (distance == Double.POSITIVE_INFINITY) {
                    if (UncheckedGridAccess.isOpen(usable, cell)) {
                        cutOff.add(cell);
                    }
                    continue;
                }
                if (distance > maxDistance && Tolerance.below(maxDistance, distance)) {
                    maxDistance = distance;
                    farthestCell = cell;
                }
                if (deadlines != null) {
                    addDeadline(cell, deadlines.at(cell));
                }
            }
        }

        private void addDeadline(int cell, double leaveBy) {
            if (leaveBy <= 0) {
                caught.add(cell);
            }
            if (Tolerance.below(leaveBy, minLeaveBy)) {
                minLeaveBy = leaveBy;
                minLeaveByCell = cell;
            }
        }
    }

    /** The number of usable cells. */
    public int open() {
        return usable.openCount();
    }

    public int cutOff() {
        return cutOff.count();
    }

    public int caught() {
        return caught.count();
    }

    /** Caught cells count, cut-off ones do not; empty if all are cut off. */
    public Optional<Farthest> farthest() {
        return farthest;
    }

    /** The cell with the earliest leave-by time; empty if no cell that can reach an exit has a finite one. */
    public Optional<Deadline> leastLeaveBy() {
        return leastLeaveBy;
    }

    /** The number of cells nearest to each exit, by name, in the scenario's order. Costs one pass. */
    public Map<String, Integer> serves() {
        List<Exit> exits = survey.scenario().exits();
        int[] counts = fields.distances.countCellsByExit();

        Map<String, Integer> byName = new LinkedHashMap<>();
        for (int offset = 0; offset < exits.size(); offset++) {
            byName.put(exits.get(offset).name(), counts[offset]);
        }
        return Collections.unmodifiableMap(byName);
    }

    /** The number of cells that are {@linkplain Survey#isOver over a limit}. Costs one pass, and with threats one more. */
    public int over(double limit) {
        survey.requireUnbounded();
        CellClassifier classifier = fields.getClassifier(Check.within(limit).limit());
        if (farthest.isEmpty() || (farthest.get().distance() <= limit && !fields.hasHazard())) {
            return 0;
        }
        return Grid.of(usable.rows(), usable.cols(), classifier::isOver).openCount();
    }

    /** The regions of cut-off cells, largest first. */
    public List<Region> cutOffRegions() {
        return rankRegions(cutOff);
    }

    /** The regions of caught cells, largest first. */
    public List<Region> caughtRegions() {
        return rankRegions(caught);
    }

    /** The loss of each exit that is not closed, in the scenario's order. All of them take a few passes together. */
    public List<Loss> loseEach() {
        return loseEach(Double.POSITIVE_INFINITY);
    }

    /** {@link #loseEach()}, with the cells that are over a limit after each loss. */
    public List<Loss> loseEach(double limit) {
        return new ClosureImpactCalculator(survey, fields, limit, over(limit)).computeLosses();
    }

    /** The loss of each named link that is not closed, in the grid's order. The limit may be infinite. */
    public List<LinkLoss> loseEachLink(double limit) {
        List<String> names = usable.links().stream()
                .map(Link::name)
                .filter(name ->
                        !name.isEmpty() && !survey.scenario().closedPassages().contains(name))
                .distinct()
                .toList();
        return names.isEmpty()
                ? List.of()
                : new ClosureImpactCalculator(survey, fields, limit, over(limit)).computeLosses(names);
    }

    private List<Region> rankRegions(CellSet cells) {
        return new RankedComponents<>(cells, fields.search.area().space.isEightConnected(), Region::new);
    }
}
