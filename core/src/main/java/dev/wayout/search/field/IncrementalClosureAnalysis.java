package dev.wayout.search.field;

import dev.wayout.search.GoalSet;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.collections.IntList;
import dev.wayout.search.solver.DecrementalField;
import dev.wayout.search.solver.SolvedField;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A closure analysis on decremental fields: only the cells whose paths used the closed exit or link are recomputed. */
final class IncrementalClosureAnalysis implements ClosureAnalysis {
    private final CellClassifier after;

    private final GoalSet goals;

    private final List<DecrementalField> fields = new ArrayList<>();
    private final SolvedField distances;
    private final CellSet seen;

    /** The exit index in the high half and the goal cell plus 1 in the low half, sorted. */
    private final long[] byExit;

    IncrementalClosureAnalysis(SurveyFields surveyFields, double limit, DecrementalField distanceField) {
        goals = surveyFields.search.scenario().goals();
        distances = distanceField.getSolution();
        fields.add(distanceField);
        List<LatestDepartureField> departures = new ArrayList<>();
        for (LatestDepartureField original : surveyFields.getDepartureFields(limit)) {
            DecrementalField copy = Objects.requireNonNull(original.solution.createDecremental(distances.values()));
            fields.add(copy);
            departures.add(original.withSolution(copy.getSolution()));
        }
        after = new CellClassifier(surveyFields, limit, distances.values(), departures);
        seen = new CellSet(surveyFields.search.graph().grid);
        byExit = new long[goals.cells.length];
        Arrays.setAll(byExit, index -> (long) goals.owner(index) << 32 | (goals.cells[index] + 1));
        Arrays.sort(byExit);
    }

    @Override
    public Closure closeExit(int exit) {
        int from = ~Arrays.binarySearch(byExit, (long) exit << 32);
        int to = ~Arrays.binarySearch(byExit, (exit + 1L) << 32);
        int[] cells = Arrays.stream(byExit, from, to)
                .mapToInt(goal -> (int) goal - 1)
                .filter(cell -> goals.getSecondOwner(cell) < 0)
                .toArray();
        return removeSources(cells, null, exit);
    }

    @Override
    public Closure closeLinks(String name) {
        return removeSources(new int[0], name, -1);
    }

    private Closure removeSources(int[] cells, @Nullable String link, int closedExit) {
        IntList changed = new IntList();
        for (DecrementalField field : fields) {
            field.removeSources(cells, link, cell -> {
                if (!seen.contains(cell)) {
                    seen.add(cell);
                    changed.add(cell);
                }
            });
        }

        int[] all = changed.toArray();
        Arrays.stream(all).forEach(seen::remove);
        return new Closure(
                all,
                after,
                cell -> goals.getExitWithout(distances.extractPath(cell, 0).end(), closedExit));
    }
}
