package dev.wayout.search.jps;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Moves;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.GridPath;
import dev.wayout.search.graph.HeadingCodes;

/**
 * Reduces the turns in a path of {@link JumpPointSearch} or {@link SubgoalGraph}. Legs that alternate between one
 * straight and one diagonal heading can be reordered at equal length. Each such sequence becomes two legs if they stay
 * on open cells of cost 1; otherwise its halves are tried recursively.
 */
final class GridPathSmoother {

    private final GridPath from;
    private final GridGraph graph;
    private final GridPath.Builder to;

    private GridPathSmoother(GridPath from, GridGraph graph) {
        this.from = from;
        this.graph = graph;
        this.to = new GridPath.Builder(graph, from.turns[0]);
    }

    static GridPath smooth(GridPath path, GridGraph graph) {
        GridPathSmoother smoother = new GridPathSmoother(path, graph);
        byte[] headings = path.headings;
        for (int first = 0, end; first < headings.length; first = end) {
            end = first + 2;
            while (end < headings.length
                    && headings[end] == headings[end - 2]
                    && Math.max(headings[end], headings[end - 1]) < HeadingCodes.COUNT
                    && (graph.table.moves == Moves.FOUR
                            || HeadingCodes.isDiagonal(headings[end]) != HeadingCodes.isDiagonal(headings[end - 1]))) {
                end++;
            }
            end = end == first + 2 ? first + 1 : end;
            smoother.copy(first, end);
        }
        return smoother.to.build();
    }

    private void copy(int first, int end) {
        if (end - first < 3) {
            for (int leg = first; leg < end; leg++) {
                to.addLeg(from, leg);
            }
            return;
        }
        int[] steps = new int[2];
        for (int leg = first; leg < end; leg++) {
            steps[(leg - first) & 1] += from.steps(leg);
        }
        for (int firstLeg = 0; firstLeg < 2; firstLeg++) {
            int heading = from.headings[first + firstLeg];
            int then = from.headings[first + 1 - firstLeg];
            int corner = from.turns[first] + steps[firstLeg] * graph.offset(heading);
            if (isClear(from.turns[first], heading, steps[firstLeg]) && isClear(corner, then, steps[1 - firstLeg])) {
                to.add(heading, steps[firstLeg]);
                to.add(then, steps[1 - firstLeg]);
                return;
            }
        }
        int middle = first + Math.max((end - first) / 2, end - first > 3 ? 3 : 1);
        copy(first, middle);
        copy(middle, end);
    }

    private boolean isClear(int cell, int heading, int steps) {

        int rowDelta = HeadingCodes.ROW_STEP[heading];
        int colDelta = HeadingCodes.COL_STEP[heading];
        int row = cell / graph.cols;
        int col = cell % graph.cols;
        for (int step = 0; step < steps; step++, row += rowDelta, col += colDelta) {
            if (!graph.allows(row, col, heading)
                    || UncheckedGridAccess.costAt(graph.grid, cell + (step + 1) * graph.offset(heading)) > 1) {
                return false;
            }
        }
        return UncheckedGridAccess.costAt(graph.grid, cell) == 1;
    }
}
