package dev.wayout.search.field;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.search.GoalSet;
import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.collections.IntList;
import dev.wayout.search.graph.CellTimes;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.solver.FieldQuery;
import dev.wayout.search.solver.SolvedField;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * A closure analysis for fields that cannot be updated locally. It solves a few complete fields, each for a subset of
 * the exits. The subsets form a Sperner family (Sperner, 1928): for any ordered pair of exits, some field has the first
 * and lacks the second. The minimum over the fields that lack an exit is therefore the field without it. Thirteen
 * fields cover a thousand exits.
 */
final class RecomputingClosureAnalysis implements ClosureAnalysis {

    /** A value to minimize for each cell: with all exits, and without the exit that attains it. */
    private static final class SecondBestField {
        final CellTimes best;
        final int[] exits;
        final double[] secondBest;

        SecondBestField(int size, CellTimes best, IntUnaryOperator exitOf) {
            this.best = best;
            this.exits = IntStream.range(0, size).map(exitOf).toArray();
            this.secondBest = new double[size];
            Arrays.fill(secondBest, POSITIVE_INFINITY);
        }

        /**
         * Merges {@code field}, which has the exits that pass {@code has}, and calls {@code onImproved} with each
         * improved cell.
         */
        void offer(CellTimes field, IntPredicate has, IntConsumer onImproved) {
            for (int cell = 0; cell < exits.length; cell++) {
                if (exits[cell] >= 0 && !has.test(exits[cell]) && field.at(cell) < secondBest[cell]) {
                    secondBest[cell] = field.at(cell);
                    onImproved.accept(cell);
                }
            }
        }

        double at(int cell, int excludedExit) {
            return exits[cell] == excludedExit ? secondBest[cell] : best.at(cell);
        }
    }

    private final SurveyFields surveyFields;
    private final CellClassifier before;

    private final Function<String, SurveyFields> withoutLinks;
    private final GoalSet goals;
    private final GridGraph graph;
    /** The distances, followed by the negated latest departures if there is a hazard. */
    private final List<SecondBestField> secondBestFields = new ArrayList<>();

    private final Map<Integer, IntList> cellsByExit = new HashMap<>();
    private int[] nextGoals = {};

    RecomputingClosureAnalysis(
            SurveyFields surveyFields, CellClassifier before, Function<String, SurveyFields> withoutLinks) {

        this.surveyFields = surveyFields;
        this.before = before;

        this.withoutLinks = withoutLinks;
        this.goals = surveyFields.search.scenario().goals();
        this.graph = surveyFields.search.graph();
    }

    @Override
    public Closure closeExit(int exit) {
        if (secondBestFields.isEmpty()) {
            computeSecondBestFields();
        }

        SecondBestField distances = secondBestFields.get(0);
        List<CellTimes> departures = secondBestFields.stream()
                .skip(1)
                .<CellTimes>map(field -> cell -> -field.at(cell, exit))
                .toList();
        CellClassifier after = new CellClassifier(
                surveyFields, before.limit, (row, col) -> distances.at(row * graph.cols + col, exit), departures);
        IntUnaryOperator goalOf =
                cell -> distances.exits[cell] == exit ? nextGoals[cell] : surveyFields.distances.findGoal(cell);
        int[] changed = cellsByExit.getOrDefault(exit, new IntList()).toArray();
        return new Closure(changed, after, cell -> goals.getExitWithout(goalOf.applyAsInt(cell), exit));
    }

    @Override
    public Closure closeLinks(String name) {
        SurveyFields rest = withoutLinks.apply(name);
        int[] changed = IntStream.range(0, graph.size())
                .filter(cell -> before.distance(cell) < POSITIVE_INFINITY)
                .toArray();
        return new Closure(
                changed, rest.getClassifier(before.limit), cell -> goals.exitAt(rest.distances.findGoal(cell)));
    }

    private void computeSecondBestFields() {
        nextGoals = new int[graph.size()];
        secondBestFields.add(new SecondBestField(graph.size(), before::distance, surveyFields.distances::getExitIndex));
        for (LatestDepartureField departures : surveyFields.getDepartureFields(before.limit)) {
            IntUnaryOperator ends = departures.findGoals(goals.cells);
            secondBestFields.add(new SecondBestField(
                    graph.size(),
                    cell -> -departures.at(cell),
                    cell -> ends.applyAsInt(cell) < 0 ? -1 : goals.ownerAt(ends.applyAsInt(cell))));
        }
        Map<Integer, Integer> codes = assignCodes();
        for (int left = codes.values().stream().reduce(0, (a, b) -> a | b); left != 0; left &= left - 1) {
            int field = Integer.lowestOneBit(left);
            boolean[] has = new boolean[goals.exitCount()];
            codes.forEach((exit, code) -> has[exit] = (code & field) != 0);
            offerFields(exit -> has[exit]);
        }
        for (int cell = 0; cell < graph.size(); cell++) {
            for (int fieldIndex = 0; fieldIndex < secondBestFields.size(); fieldIndex++) {
                int exit = secondBestFields.get(fieldIndex).exits[cell];
                IntList cells = exit < 0 ? null : cellsByExit.computeIfAbsent(exit, unused -> new IntList());
                if (cells != null && (cells.size() == 0 || cells.get(cells.size() - 1) != cell)) {
                    cells.add(cell);
                }
            }
        }
    }

    private void offerFields(IntPredicate has) {
        int[] goalSubset = IntStream.range(0, goals.cells.length)
                .filter(index -> streamOwners(index).anyMatch(has))
                .map(index -> goals.cells[index])
                .toArray();
        SolvedField distances = surveyFields
                .search
                .getFieldSolver()
                .solveField(FieldQuery.ofDistances(graph, goalSubset, POSITIVE_INFINITY), ArrayRecycler.NONE);
        IntUnaryOperator ends = distances.findSources(goalSubset, graph.size());
        secondBestFields.get(0).offer(distances.times(), has, cell -> nextGoals[cell] = ends.applyAsInt(cell));
        for (int index = 1; index < secondBestFields.size(); index++) {
            BackwardSearchParameters parameters =
                    surveyFields.createLimitedParameters(index == 1 ? POSITIVE_INFINITY : before.limit);
            CellTimes departures = LatestDepartureField.solve(parameters, goalSubset, distances, ArrayRecycler.NONE);
            secondBestFields.get(index).offer(cell -> -departures.at(cell), has, cell -> {});
        }
    }

    /**
     * Returns the owner of the goal at {@code index} and, if there is one, the exit that keeps it when the owner is
     * closed.
     */
    private IntStream streamOwners(int index) {
        return IntStream.of(goals.owner(index), goals.getSecondOwner(goals.cells[index]))
                .filter(exit -> exit >= 0);
    }

    /**
     * Returns, by working exit, the bit set of the fields that have it. All sets have equal size, so none contains
     * another.
     */
    private Map<Integer, Integer> assignCodes() {
        int[] exits = IntStream.range(0, goals.cells.length)
                .flatMap(this::streamOwners)
                .distinct()
                .toArray();
        int[] found = {};
        for (int fields = 1; found.length < exits.length; fields++) {
            int half = fields / 2;
            found = IntStream.range(0, 1 << fields)
                    .filter(code -> Integer.bitCount(code) == half)
                    .toArray();
        }
        Map<Integer, Integer> codes = new HashMap<>();
        for (int i = 0; i < exits.length; i++) {
            codes.put(exits[i], found[i]);
        }
        return codes;
    }
}
