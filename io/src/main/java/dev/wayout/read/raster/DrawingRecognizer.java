package dev.wayout.read.raster;

import dev.wayout.building.grid.Morphology;
import dev.wayout.building.grid.Region;
import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.read.map.ParsedMap;
import dev.wayout.read.map.SourceImage;
import dev.wayout.read.recognition.RecognitionResult;
import dev.wayout.search.collections.CellSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Implements {@code --drawing}: applies door recognition and text detection to a thresholded image. */
record DrawingRecognizer(DecodedImage pixels, int threshold, ParsedMap map, boolean findsDoors) {
    /** A detached speck within this many metres of erased ink is what is left of that. */
    private static final double RESIDUE_DISTANCE = 0.07;

    /** The largest such speck, in square metres. */
    private static final double MAX_RESIDUE_AREA = 0.005;

    /** In metres. A door needs several pixels to have a shape, and the search time grows with its size. */
    private static final double MAX_CELL_SIZE = 0.12;

    private static final double MIN_CELL_SIZE = 0.0005;

    /** The display colour of erased pixels. */
    private static final int ERASED_COLOUR = 0xCFD8E8;

    /** The map, and the image with its erased pixels recoloured. */
    record Result(ParsedMap map, SourceImage.RowReader colours, List<SourceImage.Leaf> leaves) {}

    /** @param findsPaleLines whether lines that are lighter than the threshold also become walls */
    Result read(boolean findsPaleLines) {
        Grid grid = map.grid();
        if (grid.cellSize().isEmpty()) {
            throw new IllegalArgumentException(
                    "--drawing needs a scale to recognise doors; add --scale R,C:R,C=METRES for a known length, or --cell-size");
        }
        if (!hasSupportedResolution()) {
            throw new IllegalArgumentException(
                    "--drawing needs pixels of " + 1000 * MIN_CELL_SIZE + " mm to " + MAX_CELL_SIZE
                            + " m, but these are " + (float) grid.cellSize().getAsDouble()
                            + " m; check the scale, or save it at another size");
        }
        BitSet open = UncheckedGridAccess.copyOfOpen(grid);
        RecognitionResult recognition = recognize();
        BitSet erased = (BitSet) recognition.erasedPixels().clone();
        erased.andNot(open);
        open.or(erased);
        CellSet floor = CellSet.openOf(grid.withOpen(open)).addAll(findResidue(grid.withOpen(open), erased));
        List<List<Cell>> doors = recognition.doors().stream()
                .<List<Cell>>map(door -> RunLengthCellList.copyOf(
                        Arrays.stream(door).mapToObj(grid::cell).toList()))
                .toList();
        ParsedMap opened = map.withOpenings(floor, doors);
        return new Result(
                findsPaleLines
                        ? PaleLineDetector.closePaleLines(pixels, threshold, opened, recognition.erasedPixels())
                        : opened,
                (row, rgb) -> {
                    pixels.readOverWhite(row, rgb);
                    erased.get(row * rgb.length, (row + 1) * rgb.length).stream()
                            .filter(col -> DecodedImage.toGrey(rgb[col]) < DecodedImage.toGrey(ERASED_COLOUR))
                            .forEach(col -> rgb[col] = ERASED_COLOUR);
                },
                doors.isEmpty()
                        ? List.of()
                        : recognition.leafWidths().stream()
                                .map(width -> new SourceImage.Leaf(RunLengthCellList.middleOf(doors.getLast()), width))
                                .toList());
    }

    int countDoors() {
        return hasSupportedResolution() ? recognize().doors().size() : 0;
    }

    private boolean hasSupportedResolution() {
        double size = map.grid().cellSize().orElseThrow();
        return size >= MIN_CELL_SIZE && size <= MAX_CELL_SIZE;
    }

    private RecognitionResult recognize() {
        byte[] intensities = pixels.readGreyLevels();
        for (int index = 0; index < intensities.length; index++) {
            boolean isOpen = UncheckedGridAccess.isOpen(map.grid(), index);
            intensities[index] = (byte) (isOpen ? 0 : Math.max(threshold - (intensities[index] & 255), 1));
        }
        return RecognitionResult.recognize(
                intensities, pixels.rows, pixels.cols, map.grid().cellSize().orElseThrow(), findsDoors);
    }

    /** Returns the specks that erasing left. The minimum gap would join each to the walls near it, and so narrow a doorway. */
    private static CellSet findResidue(Grid grid, BitSet erased) {
        CellSet near = Morphology.dilate(CellSet.openOf(grid.withOpen(erased)), RESIDUE_DISTANCE);
        CellSet ink = Morphology.dilate(near, 0).removeAll(CellSet.openOf(grid));
        return Region.select(
                ink, true, speck -> speck.area() <= MAX_RESIDUE_AREA && speck.countShared(near) == speck.size());
    }
}
