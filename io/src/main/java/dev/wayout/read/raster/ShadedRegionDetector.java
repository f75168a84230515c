package dev.wayout.read.raster;

import dev.wayout.building.grid.Region;
import dev.wayout.egress.Finding;
import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.read.map.CellType;
import dev.wayout.search.collections.CellSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

/** Detects shaded regions that are wide enough to be floor. Regions that touch the border are exterior. */
final class ShadedRegionDetector {
    /** In metres, for a map without a cell size. Unreachable regions use the same value. */
    private static final double DEFAULT_CELL_SIZE = 0.25;

    /** In metres. A narrower region is a wall. */
    private static final double MIN_WIDTH = 0.6;

    private static final int MAX_COLOURS = 5;

    private ShadedRegionDetector() {}

    /** Returns a cell for each colour that covers {@code minArea} square metres. */
    static List<Finding.Shading> findRegions(
            DecodedImage pixels, IntPredicate isShaded, Optional<Double> cellSize, double minArea) {
        double metres = cellSize.orElse(DEFAULT_CELL_SIZE);
        double cells = Math.max(Math.ceil(MIN_WIDTH / metres - 1e-9), 1);
        if (cells > Math.min(pixels.rows, pixels.cols)) {
            return List.of();
        }
        int side = (int) cells;
        BitSet corners = erodeBySquare(pixels.rows, pixels.cols, isShaded, side);
        Grid squares = Grid.ofBits(pixels.rows - side + 1, pixels.cols - side + 1, corners);
        Set<Cell> border = new HashSet<>(squares.openBorder());
        UnaryOperator<Cell> middle = corner -> new Cell(corner.row() + side / 2, corner.col() + side / 2);
        ToIntFunction<Cell> colour = corner -> pixels.getRgb(
                middle.apply(corner).row() * pixels.cols + middle.apply(corner).col());

        List<Finding.Shading> found = new ArrayList<>();
        List<ColourMatcher> reportedColours = new ArrayList<>();
        for (Region region : Region.findAll(CellSet.openOf(squares), true).toList()) {
            if (estimateArea(region.cells(), side) * metres * metres < minArea - 1e-9) {
                continue;
            }
            // Grey outer walls may connect a tinted room to the border, so only colours on the border are skipped.
            List<ColourMatcher> borderColours = new ArrayList<>();
            region.cells().stream()
                    .filter(border::contains)
                    .forEach(corner -> addIfNew(borderColours, colour.applyAsInt(corner)));
            for (Cell corner : region.cells()) {
                int rgb = colour.applyAsInt(corner);
                if (found.size() < MAX_COLOURS && isNew(borderColours, rgb) && addIfNew(reportedColours, rgb)) {
                    found.add(new Finding.Shading(middle.apply(corner), ColourMatcher.formatHex(rgb)));
                }
            }
        }
        return List.copyOf(found);
    }

    /** The number of cells that the squares at {@code corners} cover; exact for an orthogonally convex region. */
    private static double estimateArea(List<Cell> corners, int side) {
        double rows = corners.get(corners.size() - 1).row() - corners.get(0).row() + 1;
        IntSummaryStatistics columns = corners.stream().mapToInt(Cell::col).summaryStatistics();
        return corners.size() + (side - 1) * (rows + columns.getMax() - columns.getMin() + side);
    }

    private static boolean addIfNew(List<ColourMatcher> known, int rgb) {
        return isNew(known, rgb) && known.add(new ColourMatcher(ColourMatcher.formatHex(rgb), CellType.WALL));
    }

    private static boolean isNew(List<ColourMatcher> known, int rgb) {
        for (ColourMatcher colour : known) {
            if (colour.computeMismatch(rgb) < Double.POSITIVE_INFINITY) {
                return false;
            }
        }
        return true;
    }

    /** Erosion by a square: returns the top left corner of each fully shaded square of {@code side} cells. */
    private static BitSet erodeBySquare(int rows, int cols, IntPredicate isShaded, int side) {
        int cornerCols = cols - side + 1;
        BitSet corners = new BitSet();
        int[] heights = new int[cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0, width = 0; col < cols; col++) {
                heights[col] = isShaded.test(row * cols + col) ? heights[col] + 1 : 0;
                width = heights[col] >= side ? width + 1 : 0;
                if (width >= side) {
                    corners.set((row - side + 1) * cornerCols + col - side + 1);
                }
            }
        }
        return corners;
    }
}
