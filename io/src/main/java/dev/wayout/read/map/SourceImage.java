package dev.wayout.read.map;

import dev.wayout.building.grid.Label;
import dev.wayout.egress.Finding;
import dev.wayout.model.Cell;
import dev.wayout.read.layer.Layer;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/**
 * The image that a map was read from.
 *
 * @param colours the RGB value of each cell; empty if the image is too large to retain
 * @param cellsPerUnit converts positions in the file to cells
 * @param doorCounter counts the doors that {@code --drawing} would recognise; 0 with it, or without a scale
 * @param shadedRegions a cell of each light colour that may be floor
 * @param shadedCells the light grey wall cells of an image with a scale
 */
public record SourceImage(
        Optional<RowReader> colours,
        CellsPerUnit cellsPerUnit,
        boolean isDrawing,
        IntSupplier doorCounter,
        List<Finding.Shading> shadedRegions,
        List<Cell> shadedCells,
        Content content) {
    /** The display colour of black that is no wall. */
    private static final int FADED_BLACK = 0xA9B6CE;

    /**
     * What the image holds besides walls.
     *
     * @param leaves one of each recognised door
     * @param layers computed on the first call
     * @param isUnitInDoubt whether the scale is from the file's header, and no door swing tests it
     */
    public record Content(List<Leaf> leaves, List<Label> labels, Supplier<List<Layer>> layers, boolean isUnitInDoubt) {}

    /** A door's leaf at {@code cell}, with its width in metres. */
    public record Leaf(Cell cell, double width) {}

    /** Returns the pale blue in which a pixel that is no wall is shown. */
    public static int fadeColour(int rgb) {
        int darkness = 255 - Math.min(rgb >> 16 & 255, Math.min(rgb >> 8 & 255, rgb & 255));
        int faded = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            faded |= (255 - (255 - (FADED_BLACK >> shift & 255)) * darkness / 255) << shift;
        }
        return faded;
    }

    @FunctionalInterface
    public interface RowReader {
        /** Fills {@code rgb} with the pixels of {@code row}. */
        void read(int row, int[] rgb);

        default BufferedImage toImage(int cols, int rows) {
            BufferedImage image = new BufferedImage(cols, rows, BufferedImage.TYPE_INT_RGB);
            int[] rgb = new int[cols];
            for (int row = 0; row < rows; row++) {
                read(row, rgb);
                image.getRaster().setDataElements(0, row, cols, 1, rgb);
            }
            return image;
        }
    }
}
