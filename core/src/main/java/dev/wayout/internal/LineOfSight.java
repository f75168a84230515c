package dev.wayout.internal;

/** Whether a line between two cells' centres is clear: it may touch walls, but not pass between two that meet at a corner. */
public final class LineOfSight {
    private LineOfSight() {}

    public static boolean isClear(GridStorage grid, int from, int to) {
        int rowDelta = to / grid.cols - from / grid.cols;
        int colDelta = to % grid.cols - from % grid.cols;
        int rowStep = Integer.signum(rowDelta) * grid.cols;
        int colStep = Integer.signum(colDelta);
        // Below 0 the line next crosses into another row, above 0 into another column, and at 0 it meets a corner.
        long error = Math.abs(colDelta) - (long) Math.abs(rowDelta);
        for (int cell = from; UncheckedGridAccess.isOpen(grid, cell); ) {
            if (cell == to) {
                return true;
            }
            if (error == 0
                    && !UncheckedGridAccess.isOpen(grid, cell + rowStep)
                    && !UncheckedGridAccess.isOpen(grid, cell + colStep)) {
                return false;
            }
            cell += (error <= 0 ? rowStep : 0) + (error >= 0 ? colStep : 0);
            error += (error <= 0 ? 2L * Math.abs(colDelta) : 0) - (error >= 0 ? 2L * Math.abs(rowDelta) : 0);
        }
        return false;
    }
}
