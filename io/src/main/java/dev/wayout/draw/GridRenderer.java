package dev.wayout.draw;

import dev.wayout.Access;
import dev.wayout.building.grid.PlanMasks;
import dev.wayout.draw.style.Hatch;
import dev.wayout.draw.style.Palette;
import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Cell;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.model.Heading;
import dev.wayout.search.collections.CellSet;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/**
 * Rasterizes a grid at page size. When a pixel covers many cells, any wall among them darkens it and any hatched
 * cell hatches it, so that downsampling loses neither.
 */
final class GridRenderer {
    /** Returns the hatch pattern of each cell. */
    @FunctionalInterface
    interface Hatching {
        Hatch of(int row, int col);
    }

    private static final int MAX_WIDTH = 1400;
    private static final int MAX_HEIGHT = 1250;
    private static final int MAX_CELL_PIXELS = 72;
    /** A shorter axis is stretched to this length. */
    private static final int MIN_AXIS_PIXELS = 24;

    private final Grid grid;
    private final Access access;
    private final CellWindow viewport;
    private final Grid usable;
    private final CellSet exterior;
    private final CellSet excluded;
    private final BackgroundImage background;
    private final Axis xAxis;
    private final Axis yAxis;

    /** The cells of a grid that a picture shows. */
    record CellWindow(int top, int left, int rows, int cols) {
        /** The paper that is shown around a building, as a fraction of its longer side. */
        private static final double MARGIN = 0.08;

        /** A sheet is cropped only if that at least halves it. */
        private static final double MAX_CROPPED_SHARE = 0.5;

        static CellWindow of(Floor floor) {
            return new CellWindow(floor.top(), 0, floor.rows(), floor.cols());
        }

        /** Returns the whole grid or, on a sheet that is mostly {@code exterior}, the part with the building. */
        static CellWindow aroundBuilding(Grid grid, List<Cell> exterior) {
            CellWindow whole = new CellWindow(0, 0, grid.rows(), grid.cols());
            if (exterior.isEmpty() || !grid.floors().isEmpty()) {
                return whole;
            }
            Rectangle box = new Rectangle(-1, -1);
            PlanMasks.fillFloor(grid, grid.floorAt(0))
                    .removeAll(new CellSet(grid).addAll(exterior))
                    .toCells()
                    .forEachRun((row, col, length) -> box.add(new Rectangle(col, row, length, 1)));
            int margin = (int) (MARGIN * Math.max(box.width, box.height));
            box.grow(margin, margin);
            Rectangle shown = box.intersection(new Rectangle(grid.cols(), grid.rows()));
            return !shown.isEmpty()
                            && (double) shown.width * shown.height <= MAX_CROPPED_SHARE * grid.rows() * grid.cols()
                    ? new CellWindow(shown.y, shown.x, shown.height, shown.width)
                    : whole;
        }

        boolean contains(int row, int col) {
            return row >= top && row < top + rows && col >= left && col < left + cols;
        }
    }

    /** An integer scale: {@code pixelsPerCell} or {@code cellsPerPixel} is 1. */
    private record Axis(int cells, int pixelsPerCell, int cellsPerPixel) {
        static Axis of(int cells, double scale) {
            double targetScale = Math.max(scale, (double) MIN_AXIS_PIXELS / cells);
            return new Axis(cells, Math.max((int) targetScale, 1), (int) Math.ceil(Math.max(1 / targetScale, 1)));
        }

        int blockCount() {
            return Math.ceilDiv(cells, cellsPerPixel);
        }

        double toPixel(double cell) {
            return cell * pixelsPerCell / cellsPerPixel;
        }
    }

    GridRenderer(Grid grid, CellWindow viewport, Access access, BackgroundImage background) {
        this.exterior = new CellSet(grid).addAll(access.scenario().exterior());
        this.excluded = new CellSet(grid).addAll(access.scenario().excluded());
        this.viewport = viewport;
        this.background = background;
        this.grid = grid;
        this.access = access;
        this.usable = access.usable();
        double fit = Math.min((double) MAX_WIDTH / viewport.cols(), (double) MAX_HEIGHT / viewport.rows());
        xAxis = Axis.of(viewport.cols(), Math.min(fit, MAX_CELL_PIXELS));
        yAxis = Axis.of(viewport.rows(), Math.min(fit, MAX_CELL_PIXELS));
    }

    int width() {
        return xAxis.blockCount() * xAxis.pixelsPerCell;
    }

    int height() {
        return yAxis.blockCount() * yAxis.pixelsPerCell;
    }

    double cellWidth() {
        return xAxis.toPixel(1);
    }

    double cellHeight() {
        return yAxis.toPixel(1);
    }

    double x(double col) {
        return xAxis.toPixel(col - viewport.left());
    }

    double y(double row) {
        return yAxis.toPixel(row - viewport.top());
    }

    /** Calls {@code colours} for usable cells only, and {@code hatching} for any cell. */
    BufferedImage paint(IntBinaryOperator colours, Hatching hatching) {
        BufferedImage image = new BufferedImage(width(), height(), BufferedImage.TYPE_INT_RGB);
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        IntStream.range(0, yAxis.blockCount()).parallel().forEach(blockRow -> {
            int top = viewport.top() + blockRow * yAxis.cellsPerPixel;
            int bottom = Math.min(top + yAxis.cellsPerPixel, viewport.top() + viewport.rows());
            Band band = new Band(blockRow, top, bottom, grid.floorAt(top), grid.floorAt(bottom - 1));
            for (int blockCol = 0; blockCol < xAxis.blockCount(); blockCol++) {
                paintBlock(pixels, band, blockCol, colours, hatching);
            }
        });
        if (grid.hasFences()) {
            paintFences(image.createGraphics());
        }
        return image;
    }

    /** Draws a line on each cell edge across which a step is forbidden. */
    private void paintFences(Graphics2D graphics) {
        int halfThickness = Math.max(Math.min(xAxis.pixelsPerCell, yAxis.pixelsPerCell) / 14, 1);
        graphics.setColor(new Color(Palette.WALL));
        UncheckedGridAccess.forEachFenced(grid, index -> {
            Cell cell = grid.cell(index);
            for (Heading heading : Heading.values()) {
                if (viewport.contains(cell.row(), cell.col()) && grid.forbids(cell.row(), cell.col(), heading)) {
                    int left = (int) x(cell.col() + Math.max(heading.colStep(), 0));
                    int top = (int) y(cell.row() + Math.max(heading.rowStep(), 0));
                    int lineWidth = (heading.colStep() == 0 ? xAxis.pixelsPerCell : 0) + 2 * halfThickness;
                    int lineHeight = (heading.rowStep() == 0 ? yAxis.pixelsPerCell : 0) + 2 * halfThickness;
                    graphics.fillRect(left - halfThickness, top - halfThickness, lineWidth, lineHeight);
                }
            }
        });
    }

    /** A row of blocks, with the floors at its top and its bottom. */
    private record Band(int blockRow, int top, int bottom, Floor upper, Floor lower) {}

    private void paintBlock(int[] pixels, Band band, int blockCol, IntBinaryOperator colours, Hatching hatching) {
        int left = viewport.left() + blockCol * xAxis.cellsPerPixel;
        int right = Math.min(left + xAxis.cellsPerPixel, viewport.left() + viewport.cols());
        int colour = -1;
        Hatch hatch = Hatch.NONE;
        int wallCount = 0;
        for (int row = band.top; row < band.bottom; row++) {
            for (int col = left; col < right; col += 64) {
                long inBlock = -1L >>> Math.max(64 - (right - col), 0);
                long open = UncheckedGridAccess.openBits(grid, row, col) & inBlock;
                for (wallCount += Long.bitCount(open ^ inBlock); open != 0; open &= open - 1) {
                    int openCol = col + Long.numberOfTrailingZeros(open);
                    colour = colour < 0 && usable.isOpen(row, openCol) ? colours.applyAsInt(row, openCol) : colour;
                    Hatch cellHatch = exterior.contains(grid.index(row, openCol))
                            ? Hatch.NONE
                            : access.isIgnored(row, openCol) ? Hatch.IGNORED : hatching.of(row, openCol);
                    hatch = cellHatch.compareTo(hatch) > 0 ? cellHatch : hatch;
                }
            }
        }
        int corner = grid.index(band.top, left);
        if (exterior.contains(corner) && colour < 0) {
            colour = Palette.BACKGROUND;
            wallCount = 0;
        } else if (!UncheckedGridAccess.isOpen(grid, corner) && hatch == Hatch.NONE) {
            hatch = excluded.contains(corner) ? Hatch.IGNORED : hatching.of(band.top, left);
        }
        double wallFraction = (double) wallCount / ((band.bottom - band.top) * (right - left));
        boolean isOutsideFloors = wallFraction == 1
                && !band.upper.contains(band.top, left)
                && !band.lower.contains(band.bottom - 1, left);
        int imageColour = background.computeColour(band.upper, band.top, left, band.bottom, right);
        for (int y = band.blockRow * yAxis.pixelsPerCell; y < (band.blockRow + 1) * yAxis.pixelsPerCell; y++) {
            for (int x = blockCol * xAxis.pixelsPerCell; x < (blockCol + 1) * xAxis.pixelsPerCell; x++) {
                int floorColour = hatch.applyTo(colour < 0 ? Palette.NEAR_WALL : colour, x, y);
                boolean isHatchedWall = hatch != Hatch.NONE && wallFraction == 1;
                pixels[y * width() + x] = isOutsideFloors
                        ? Palette.BACKGROUND
                        : blend(floorColour, imageColour, wallFraction, isHatchedWall);
            }
        }
    }

    private int blend(int floorColour, int imageColour, double wallFraction, boolean isHatchedWall) {
        if (isHatchedWall) {
            return Palette.mix(floorColour, imageColour == BackgroundImage.NONE ? Palette.WALL : imageColour, 0.55);
        }
        if (imageColour == BackgroundImage.NONE) {
            return wallFraction == 0
                    ? floorColour
                    : Palette.mix(floorColour, Palette.WALL, Math.max(0.45, wallFraction * wallFraction));
        }
        int tint = wallFraction == 1 ? Palette.BACKGROUND : Palette.mix(floorColour, Palette.BACKGROUND, 0.2);
        if (!background.isPainted()) {
            return tint;
        }
        // A wall over a white pixel was added by the user or is too faint to see, so it is painted.
        return wallFraction > 0 && (imageColour & 0xE0E0E0) == 0xE0E0E0
                ? Palette.mix(tint, Palette.WALL, 0.5 * wallFraction)
                : Palette.multiply(tint, imageColour);
    }
}
