package dev.wayout.read.raster;

import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Distinguishes the ringing artefacts of lossy compression from faint lines. Both are slightly darker than floor, but
 * an artefact is a small component near a dark pixel.
 */
final class RingingFilter {
    private static final int MIN_ARTEFACT_GREY = 192;
    static final int MAX_FOREGROUND_GREY = 128;

    /** Ringing stays within the DCT block that contains the dark pixel. */
    private static final int BLOCK_SIZE = 8;

    private static final int MIN_LINE_LENGTH = 6;

    /** The minimum length of a line between two dark pixels, as across a doorway. */
    private static final int MIN_BRIDGE_LENGTH = 3;

    private final int rows;
    private final int cols;
    private final int threshold;
    private final byte[] greys;

    RingingFilter(DecodedImage pixels, int threshold) {
        this.rows = pixels.rows;
        this.cols = pixels.cols;
        this.threshold = threshold;
        this.greys = pixels.readGreyLevels();
    }

    /** Counts the walls of {@code grid} that are as pale as an artefact. */
    static int countPaleWalls(DecodedImage pixels, Grid grid) {
        byte[] greys = pixels.readGreyLevels();
        return (int) IntStream.range(0, greys.length)
                .filter(index -> (greys[index] & 255) >= MIN_ARTEFACT_GREY
                        && !grid.isOpen(index / pixels.cols, index % pixels.cols))
                .count();
    }

    /** Whether the pixel at {@code index}, which is darker than floor, is a ringing artefact. */
    boolean isArtefact(int index) {
        Cell cell = new Cell(index / cols, index % cols);
        // Fast path: most faint pixels are in a long line or a shaded region.
        if (isInLongRun(cell, 0, 1) || isInLongRun(cell, 1, 0)) {
            return false;
        }
        List<Cell> speckle = getGrey(cell.row(), cell.col()) < MIN_ARTEFACT_GREY ? null : findSpeckle(cell);
        if (speckle == null
                || isBridge(cell, 0, 1)
                || isBridge(cell, 1, 0)
                || streamNeighbourhood(cell, BLOCK_SIZE - 1).noneMatch(this::isForeground)) {
            return false;
        }
        // Ringing can brighten one pixel of a line, and so disconnect its end.
        return speckle.stream()
                .flatMap(part -> streamNeighbourhood(part, 2))
                .noneMatch(neighbour ->
                        isFaint(neighbour) && !speckle.contains(neighbour) && findSpeckle(neighbour) == null);
    }

    /** Returns the faint component of {@code first}, or null if it is long enough to be a line. */
    private @Nullable List<Cell> findSpeckle(Cell first) {
        List<Cell> speckle = new ArrayList<>(List.of(first));
        Rectangle box = new Rectangle(first.col(), first.row(), 0, 0);
        for (int i = 0; i < speckle.size(); i++) {
            for (Cell next :
                    streamNeighbourhood(speckle.get(i), 1).filter(this::isFaint).toList()) {
                box.add(next.col(), next.row());
                if (Math.max(box.width, box.height) + 1 >= MIN_LINE_LENGTH) {
                    return null;
                }
                if (!speckle.contains(next)) {
                    speckle.add(next);
                }
            }
        }
        return speckle;
    }

    private boolean isInLongRun(Cell cell, int rowDelta, int colDelta) {
        return measureFaintRun(cell, rowDelta, colDelta) + measureFaintRun(cell, -rowDelta, -colDelta)
                > MIN_LINE_LENGTH;
    }

    private boolean isBridge(Cell cell, int rowDelta, int colDelta) {
        int before = measureFaintRun(cell, -rowDelta, -colDelta);
        int after = measureFaintRun(cell, rowDelta, colDelta);
        return before + after - 1 >= MIN_BRIDGE_LENGTH
                && isForeground(new Cell(cell.row() - before * rowDelta, cell.col() - before * colDelta))
                && isForeground(new Cell(cell.row() + after * rowDelta, cell.col() + after * colDelta));
    }

    private int measureFaintRun(Cell from, int rowDelta, int colDelta) {
        int length = 0;
        while (length <= MIN_LINE_LENGTH
                && isFaint(new Cell(from.row() + length * rowDelta, from.col() + length * colDelta))) {
            length++;
        }
        return length;
    }

    private static Stream<Cell> streamNeighbourhood(Cell cell, int radius) {
        int side = 2 * radius + 1;
        return IntStream.range(0, side * side)
                .mapToObj(i -> new Cell(cell.row() + i / side - radius, cell.col() + i % side - radius));
    }

    private boolean isForeground(Cell cell) {
        return getGrey(cell.row(), cell.col()) <= MAX_FOREGROUND_GREY;
    }

    private boolean isFaint(Cell cell) {
        return !isForeground(cell) && getGrey(cell.row(), cell.col()) < threshold;
    }

    private int getGrey(int row, int col) {
        return row < 0 || row >= rows || col < 0 || col >= cols ? 255 : greys[row * cols + col] & 255;
    }
}
