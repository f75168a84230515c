package dev.wayout.search.graph;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Corners;

/** Applies a grid's forbidden cardinal steps to the steps that its walls allow. */
final class BlockedEdges {
    private BlockedEdges() {}

    /**
     * Returns the subset of the bit mask {@code steps} that is not blocked.
     *
     * @param backwards whether each step stands for its reverse
     */
    static int filterSteps(GridGraph graph, int row, int col, int steps, boolean backwards) {
        int cell = row * graph.cols + col;
        int remaining = steps;
        for (int rest = steps; rest != 0; rest &= rest - 1) {
            int heading = Integer.numberOfTrailingZeros(rest);
            boolean allowed = backwards
                    ? allows(graph, cell + graph.offset(heading), HeadingCodes.opposite(heading))
                    : allows(graph, cell, heading);
            remaining ^= allowed ? 0 : 1 << heading;
        }
        return remaining;
    }

    private static boolean allows(GridGraph graph, int cell, int heading) {
        if (!HeadingCodes.isDiagonal(heading)) {
            return (UncheckedGridAccess.fencesAt(graph.grid, cell) >> heading & 1) == 0;
        }
        int vertical = HeadingCodes.of(HeadingCodes.ROW_STEP[heading], 0);
        int horizontal = HeadingCodes.of(0, HeadingCodes.COL_STEP[heading]);
        boolean one = allowsTwoSteps(graph, cell, vertical, horizontal);
        boolean other = allowsTwoSteps(graph, cell, horizontal, vertical);
        return graph.table.corners == Corners.AVOID ? one && other : one || other;
    }

    private static boolean allowsTwoSteps(GridGraph graph, int cell, int first, int second) {
        int side = cell + graph.offset(first);
        return (graph.table.corners == Corners.SQUEEZE || UncheckedGridAccess.isOpen(graph.grid, side))
                && allows(graph, cell, first)
                && allows(graph, side, second);
    }
}
