package dev.wayout.read.map;

/**
 * The cells of a map in one unit of its file's positions, on each axis.
 *
 * @param isPage whether positions are continuous and start at the corner, as in a PDF or an SVG, and not pixel indices
 * @param top the row of the first cell's corner on a page, as {@code left} is its column
 */
public record CellsPerUnit(double rows, double cols, boolean isPage, double top, double left) {
    /** A position is the index of a cell. */
    public static final CellsPerUnit IDENTITY = new CellsPerUnit(1, 1, false, 0, 0);

    /** Whether a position is the index of a non-square pixel, which may cover several cells. */
    public boolean isResampled() {
        return !isPage && (rows != 1 || cols != 1);
    }
}
