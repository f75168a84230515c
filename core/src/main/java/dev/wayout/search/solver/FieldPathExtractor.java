package dev.wayout.search.solver;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.search.graph.EntryTimeFunction;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.GridPath;
import dev.wayout.search.graph.HeadingCodes;
import dev.wayout.search.graph.LinkEdges;
import dev.wayout.search.graph.NeighbourMasks;
import dev.wayout.search.graph.Tolerance;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Extracts paths from a {@link ScalarField} by steepest descent. Searches need no parent pointers, because the best
 * step is the one that minimizes the neighbour's value plus the step cost.
 *
 * <pre>
 *   0   1   2        From the 2.4, west gives 1.4 + 1 and northwest gives 1 + 1.4: a tie.
 *   1  1.4 2.4       North gives 2 + 1, which is more.
 * </pre>
 *
 * <p>Ties go to the preferred heading, and then to the first in the order of {@link HeadingCodes}, here west. Every
 * step lowers the value and the field records its incoming links, so the descent terminates.
 */
public final class FieldPathExtractor {

    private final GridGraph graph;
    private final ScalarField field;
    private final double timePerCell;
    private final @Nullable ScalarField terminals;
    private final boolean hasLinks;

    private final @Nullable EntryTimeFunction entryFunction;

    private final boolean isReversed;

    /**
     * @param timePerCell the cost of a straight step at terrain cost 1
     * @param terminals zero at the cells where paths end; null if that is true of {@code field}
     * @param entryFunction the function with which {@code field} was computed
     * @param isReversed whether the path is traversed in reverse, so that each step must be legal in the opposite direction
     */
    public FieldPathExtractor(
            GridGraph graph,
            ScalarField field,
            double timePerCell,
            @Nullable ScalarField terminals,
            @Nullable EntryTimeFunction entryFunction,
            boolean isReversed) {
        this.isReversed = isReversed;
        this.entryFunction = entryFunction;
        this.graph = graph;
        this.field = field;
        this.timePerCell = timePerCell;
        this.terminals = terminals;

        this.hasLinks = !graph.linkEdges.isEmpty();
    }

    /** The cell to which a step down, or {@link HeadingCodes#LINK}, leads. */
    public int getNextCell(int cell, int step) {
        return step == HeadingCodes.LINK ? getIncomingLink(cell).from() : cell + graph.offset(step);
    }

    private int getNextCell(int cell, int step, int[] offsets) {
        return step == HeadingCodes.LINK ? getIncomingLink(cell).from() : cell + offsets[step];
    }

    private LinkEdges.LinkEdge getIncomingLink(int cell) {
        return Objects.requireNonNull(field.getIncomingLink(cell));
    }

    /** The route that {@link #findStep} takes from a cell. */
    public GridPath extractPath(int cell) {
        return descendField(cell, false).build();
    }

    /** A route from a cell that keeps its heading where it can. */
    public GridPath extractSmoothPath(int cell) {
        return descendField(cell, true).build();
    }

    /** Like {@link #extractSmoothPath}, but from the source to {@code cell}. */
    public GridPath extractPathTo(int cell) {
        return descendField(cell, true).buildReversed();
    }

    /** Writes the heading of each cell's step, or {@link HeadingCodes#NONE}, in row-major order for cache locality. */
    public byte[] computeSteps(byte[] neighbours, byte[] steps) {
        for (int row = 0, cell = 0; row < graph.grid.rows(); row++) {
            for (int col = 0; col < graph.cols; col++, cell++) {
                int neighbourMask = neighbours[cell] == NeighbourMasks.SLOW_PATH && !graph.hasOnlyWalls()
                        ? NeighbourMasks.of(graph.grid, row, col)
                        : neighbours[cell];
                steps[cell] = (byte) findStep(row, col, neighbourMask, HeadingCodes.NONE);
            }
        }
        return steps;
    }

    /** Gives each cell that has the label 0 and a step the label of the cell at which its path ends. */
    public void propagateLabels(int[] labels, byte[] steps) {

        int[] offsets = graph.offsets();
        for (int cell = 0; cell < labels.length; cell++) {
            if (labels[cell] != 0 || steps[cell] == HeadingCodes.NONE) {
                continue;
            }
            int last = getNextCell(cell, steps[cell], offsets);
            if (labels[last] != 0) {
                labels[cell] = labels[last];
                continue;
            }
            while (labels[last] == 0 && steps[last] != HeadingCodes.NONE) {
                last = getNextCell(last, steps[last], offsets);
            }
            for (int at = cell; at != last; ) {
                labels[at] = labels[last];
                at = getNextCell(at, steps[at], offsets);
            }
        }
    }

    private GridPath.Builder descendField(int cell, boolean keepHeading) {
        GridPath.Builder path = new GridPath.Builder(graph, cell);
        int row = cell / graph.cols;
        int col = cell % graph.cols;
        for (int heading = findStep(row, col, HeadingCodes.NONE); heading != HeadingCodes.NONE; ) {
            if (heading == HeadingCodes.LINK) {
                LinkEdges.LinkEdge linkEdge = getIncomingLink(row * graph.cols + col);
                path.addLink(linkEdge.link(), linkEdge.from());
                row = linkEdge.from() / graph.cols;
                col = linkEdge.from() % graph.cols;
                heading = findStep(row, col, HeadingCodes.NONE);
                continue;
            }
            path.add(heading, 1);
            row += HeadingCodes.ROW_STEP[heading];
            col += HeadingCodes.COL_STEP[heading];
            heading = findStep(row, col, keepHeading ? heading : HeadingCodes.NONE);
        }
        return path;
    }

    /** The step down from a cell; {@link HeadingCodes#NONE} at the end, and where the field is infinite. */
    public int findStep(int row, int col, int preferred) {
        return findStep(row, col, NeighbourMasks.of(graph.grid, row, col), preferred);
    }

    /** Among the best steps: the preferred one, or else the first, which is straight if any is. */
    private int findStep(int row, int col, int neighbourMask, int preferred) {
        double value = field.at(row, col);
        int cell = row * graph.cols + col;
        if (value == POSITIVE_INFINITY || (terminals == null ? value : terminals.at(row, col)) == 0) {
            return hasLinks && value < POSITIVE_INFINITY
                    ? findStepAtZero(row, col, neighbourMask, value)
                    : HeadingCodes.NONE;
        }
        return hasLinks && field.getIncomingLink(cell) != null
                ? HeadingCodes.LINK
                : findBestStep(row, col, neighbourMask, preferred, value);
    }

    /** A link of length 0 gives a cell a distance of 0 although it is no end. */
    private int findStepAtZero(int row, int col, int neighbourMask, double value) {
        int cell = row * graph.cols + col;
        if (field.getIncomingLink(cell) != null) {
            return HeadingCodes.LINK;
        }
        return terminals == null || terminals.getIncomingLink(cell) == null
                ? HeadingCodes.NONE
                : findBestStep(row, col, neighbourMask, HeadingCodes.NONE, value);
    }

    private int findBestStep(int row, int col, int neighbourMask, int preferred, double value) {
        int cell = row * graph.cols + col;

        double tolerance = 4 * Tolerance.rounding(value, timePerCell);
        int best = HeadingCodes.NONE;
        double min = POSITIVE_INFINITY;
        for (int steps = graph.steps(row, col, neighbourMask, isReversed); steps != 0; steps &= steps - 1) {
            int heading = Integer.numberOfTrailingZeros(steps);
            double neighbourValue =
                    field.at(row + HeadingCodes.ROW_STEP[heading], col + HeadingCodes.COL_STEP[heading]);
            if (neighbourValue < value) {
                double total = neighbourValue + graph.step(cell, heading) * timePerCell;
                if (entryFunction != null) {
                    total = entryFunction.getEntryTime(cell, HeadingCodes.opposite(heading), neighbourValue, total);
                }
                if (terminals == null && preferred == HeadingCodes.NONE && total <= value + tolerance) {
                    return heading; // No step can total less than the cell's own distance.
                }
                if (total < (heading == preferred ? min + tolerance : min - tolerance)) {
                    best = heading;
                    min = total;
                }
            }
        }
        return best;
    }
}
