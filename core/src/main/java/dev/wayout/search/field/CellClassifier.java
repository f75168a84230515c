package dev.wayout.search.field;

import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.search.graph.CellTimes;
import dev.wayout.search.graph.GridPath;
import dev.wayout.search.graph.Tolerance;
import dev.wayout.search.solver.ScalarField;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Classifies usable cells by whether they have a safe path, and whether it is within a distance limit. */
public final class CellClassifier {
    final double limit;
    private final ScalarField distances;
    private final @Nullable CellTimes departures;

    /** The latest departures for paths within the limit; null without a hazard or a limit. */
    private final @Nullable CellTimes limitedDepartures;

    private final SurveyFields fields;
    private final int cols;

    /** @param departureFields as {@link SurveyFields#getDepartureFields} lists them */
    CellClassifier(
            SurveyFields fields, double limit, ScalarField distances, List<? extends CellTimes> departureFields) {
        this.fields = fields;
        this.limit = limit;
        this.distances = distances;
        this.departures = departureFields.isEmpty() ? null : departureFields.get(0);
        this.limitedDepartures = departureFields.size() < 2 ? null : departureFields.get(1);
        this.cols = fields.search.graph().cols;
    }

    public double distance(int cell) {
        return distances.at(cell / cols, cell % cols);
    }

    /** Whether an exit can be reached, but not safely. */
    public boolean isCaught(int cell) {
        double departure = departures == null ? 1 : departures.at(cell);
        return departure <= 0 && departure > NEGATIVE_INFINITY;
    }

    /** Whether the cell is too far, or is not caught but has only longer safe routes. A threat's own cell is neither. */
    public boolean isOver(int row, int col) {
        int cell = row * cols + col;
        double distance = distances.at(row, col);
        if (distance == POSITIVE_INFINITY
                || (departures != null && fields.threatCells().contains(cell))) {
            return false;
        }
        return Tolerance.below(limit, distance)
                || (limitedDepartures != null && limitedDepartures.at(cell) <= 0 && !isCaught(cell));
    }

    /** Returns whether the access path {@code walk} begins a safe path within the limit. */
    public boolean isWalkWithinLimit(GridPath walk) {
        int end = walk.end();
        double time = walk.time(fields.search.scenario().timePerCell());
        return !Tolerance.below(limit, walk.distance() + distance(end))
                && fields.computeMargin(walk) > 0
                && (departures == null || Tolerance.below(time, departures.at(end)))
                && (limitedDepartures == null || time < limitedDepartures.at(end));
    }
}
