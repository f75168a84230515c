package dev.wayout.read.raster;

import dev.wayout.building.grid.Region;
import dev.wayout.egress.Finding;
import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.read.layer.Role;
import dev.wayout.read.map.CellType;
import dev.wayout.read.map.CellsPerUnit;
import dev.wayout.read.map.ParsedMap;
import dev.wayout.read.map.ReadOptions;
import dev.wayout.read.map.SourceImage;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.collections.Lazy;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Classifies the pixels of an image as floor, wall or a legend colour. */
final class PixelClassifier {

    private static final int MID_GREY = 128;

    /** In square metres. On a drawing, smaller shaded regions are treated as furniture. */
    private static final double MIN_DRAWING_SHADING = 6;

    /** A larger image is not retained as a background for figures. */
    private static final int MAX_RETAINED_PIXELS = 1 << 26;
    /** The maximum depth in pixels of the antialiased edge of a marker. */
    private static final int MAX_SOFT_EDGE_DEPTH = 3;

    // Pixel classes. SHADE is a light wall, and legend colour i is FIRST_LEGEND_COLOUR + i.
    private static final byte WALL = 0;
    private static final byte SHADE = 1;
    private static final byte FLOOR = 2;
    private static final byte FIRST_LEGEND_COLOUR = 3;

    private final DecodedImage pixels;
    private final ReadOptions options;
    private final List<ColourMatcher> matchers = new ArrayList<>();
    private final byte[] pixelClasses;
    private final BitSet presentClasses = new BitSet();
    private final Optional<Double> cellSize;
    private int threshold;

    PixelClassifier(DecodedImage pixels, ReadOptions options, Optional<Double> cellSize) {
        this.cellSize = cellSize;
        this.pixels = pixels;
        this.options = options;
        this.threshold = options.threshold().orElse(ImageMapReader.DEFAULT_THRESHOLD);
        this.pixelClasses = new byte[pixels.rows * pixels.cols];
        if (options.legend().entries().size() > Byte.MAX_VALUE - FIRST_LEGEND_COLOUR) {
            throw new IllegalArgumentException(
                    "the legend names over " + (Byte.MAX_VALUE - FIRST_LEGEND_COLOUR) + " colours");
        }
        options.legend().entries().forEach((name, cellType) -> matchers.add(new ColourMatcher(name, cellType)));
    }

    ParsedMap toMap(String name, CellsPerUnit cellsPerUnit, boolean findsDoors) {
        classifyPixels();
        int missing = presentClasses.nextClearBit(FIRST_LEGEND_COLOUR) - FIRST_LEGEND_COLOUR;
        if (missing < matchers.size() && !options.isMultiFloor()) {
            throw new IllegalArgumentException("no pixel is " + matchers.get(missing).name
                    + "; take it out of the legend, or give the exact colour as #rrggbb");
        }
        rejectWhiteOnTransparent();
        List<String> warnings = new ArrayList<>();
        if (missing < matchers.size()) {
            warnings.add(name + ": no pixel is " + matchers.get(missing).name);
        }
        if (pixels.hasMorePages) {
            warnings.add(name + ": only the first of its pages is read");
        }
        List<Finding.Shading> shadedRegions = new ArrayList<>();
        boolean isThresholdAutomatic = options.threshold().isEmpty();
        if (isThresholdAutomatic
                && presentClasses.get(SHADE)
                && !presentClasses.get(FLOOR)
                && matchers.stream().noneMatch(matcher -> matcher.cellType.kind() == CellType.Kind.FLOOR)) {
            shadedRegions.add(adaptThresholdToBackground());
            warnings.add(name + ": nothing in it is white, so "
                    + shadedRegions.get(0).colour() + " is taken for floor");
        }
        if (pixels.lossy) {
            RingingFilter ringing = new RingingFilter(pixels, threshold);
            for (int index = 0; index < pixelClasses.length; index++) {
                pixelClasses[index] =
                        pixelClasses[index] == SHADE && ringing.isArtefact(index) ? FLOOR : pixelClasses[index];
            }
        }
        if (isThresholdAutomatic && presentClasses.get(SHADE)) {
            shadedRegions.addAll(ShadedRegionDetector.findRegions(
                    pixels,
                    index -> pixelClasses[index] == SHADE,
                    cellSize,
                    options.isDrawing() ? MIN_DRAWING_SHADING : 1));
        }
        ParsedMap unscaled = build().withWarnings(warnings);
        ParsedMap scaled = cellSize.map(unscaled::withCellSize).orElse(unscaled);
        return applyLayers(scaled, cellsPerUnit, shadedRegions, findsDoors);
    }

    /** Recognises the doors and the text of a drawing, and applies the roles of the thick and the thin ink. */
    private ParsedMap applyLayers(
            ParsedMap scaled, CellsPerUnit cellsPerUnit, List<Finding.Shading> shadedRegions, boolean findsDoors) {
        Lazy<InkLayers> layers =
                new Lazy<>(() -> new InkLayers(pixels, scaled.grid(), options.wallThickness(), options.layerRules()));
        DrawingRecognizer drawing = new DrawingRecognizer(pixels, threshold, scaled, findsDoors);
        Role thinRole = InkLayers.getThinRole(options.layerRules());
        DrawingRecognizer.Result result = options.isDrawing() && (thinRole != Role.HIDE || cellSize.isEmpty())
                ? drawing.read(options.threshold().isEmpty() && thinRole == Role.WALL)
                : new DrawingRecognizer.Result(scaled, pixels::readOverWhite, List.of());
        boolean hasRules = !options.layerRules().isEmpty();
        ParsedMap map = hasRules ? layers.get().applyRoles(result.map()) : result.map();
        Predicate<Cell> isHidden = cell -> hasRules && layers.get().isHidden(cell);
        List<Cell> shadedCells = cellSize.isEmpty() || !presentClasses.get(SHADE)
                ? List.of()
                : CellSet.openOf(Grid.of(
                                pixels.rows,
                                pixels.cols,
                                (row, col) -> pixelClasses[row * pixels.cols + col] == SHADE
                                        && !isHidden.test(new Cell(row, col))))
                        .toCells();
        boolean retainsImage = pixelClasses.length <= MAX_RETAINED_PIXELS;
        boolean hasWalls = !hasRules || map.grid().openCount() < pixelClasses.length;
        return map.withSourceImage(new SourceImage(
                Optional.of(hasRules ? layers.get().fadeHidden(result.colours()) : result.colours())
                        .filter(_ -> retainsImage),
                cellsPerUnit,
                options.isDrawing(),
                retainsImage && cellSize.isPresent() && !options.isDrawing() ? drawing::countDoors : () -> 0,
                shadedRegions.stream()
                        .filter(shade -> hasWalls && !isHidden.test(shade.cell()))
                        .toList(),
                shadedCells,
                new SourceImage.Content(
                        result.leaves(), List.of(), () -> layers.get().listLayers(), false)));
    }

    private ParsedMap build() {
        ParsedMap.Builder builder = new ParsedMap.Builder(pixels.rows, pixels.cols);
        for (int index = 0; index < pixelClasses.length; index++) {
            builder.open(index, pixelClasses[index] == FLOOR ? 1 : 0);
            if (pixelClasses[index] >= FIRST_LEGEND_COLOUR) {
                builder.set(index, getCellType(index));
                if (getCellType(index).isOpen()) {
                    openSoftEdge(builder, index, index, MAX_SOFT_EDGE_DEPTH);
                }
            }
        }
        ParsedMap map =
                builder.build((row, col) -> getCellType(row * pixels.cols + col).cost());
        return map.withMarkers(findRegionCentres(map.grid(), map.starts()), map.exits());
    }

    /** Compositing over white would erase white lines on a transparent background, and with them all walls. */
    private void rejectWhiteOnTransparent() {
        if (presentClasses.get(WALL)
                || presentClasses.get(SHADE)
                || matchers.stream().anyMatch(matcher -> !matcher.cellType.isOpen())) {
            return;
        }
        long transparentCount = 0;
        long whiteCount = 0;
        int[] argb = new int[pixels.cols];
        for (int row = 0; row < pixels.rows; row++) {
            pixels.read(row, 0, argb);
            for (int col = 0; col < pixels.cols; col++) {
                transparentCount += argb[col] >>> 24 == 0 ? 1 : 0;
                whiteCount += argb[col] >>> 24 > MID_GREY && pixelClasses[row * pixels.cols + col] == FLOOR ? 1 : 0;
            }
        }
        if (whiteCount > 0 && transparentCount > whiteCount) {
            throw new IllegalArgumentException(
                    "it has only white lines on a transparent background, and so no walls; save it with dark lines");
        }
    }

    /** On a tinted background, the most frequent light grey level replaces white. */
    private Finding.Shading adaptThresholdToBackground() {
        int[] counts = new int[256];
        int[] firstIndices = new int[256];
        byte[] greys = pixels.readGreyLevels();
        int backgroundGrey = 0;
        for (int index = 0; index < greys.length; index++) {
            int grey = greys[index] & 255;
            if (pixelClasses[index] == SHADE) {
                firstIndices[grey] = counts[grey]++ == 0 ? index : firstIndices[grey];
                backgroundGrey = counts[grey] > counts[backgroundGrey] ? grey : backgroundGrey;
            }
        }
        threshold = backgroundGrey - (255 - ImageMapReader.DEFAULT_THRESHOLD);
        classifyPixels();
        return new Finding.Shading(
                new Cell(firstIndices[backgroundGrey] / pixels.cols, firstIndices[backgroundGrey] % pixels.cols),
                ColourMatcher.formatHex(pixels.getRgb(firstIndices[backgroundGrey])));
    }

    private void classifyPixels() {
        int[] argb = new int[pixels.cols];
        int last = 0;
        byte pixelClass = -1;
        for (int row = 0, index = 0; row < pixels.rows; row++) {
            pixels.read(row, 0, argb);
            for (int pixel : argb) {
                if (pixel != last || pixelClass < 0) {
                    last = pixel;
                    pixelClass = classifyPixel(pixel);
                    presentClasses.set(pixelClass);
                }
                pixelClasses[index++] = pixelClass;
            }
        }
    }

    private byte classifyPixel(int argb) {
        int rgb = DecodedImage.compositeOverWhite(argb);
        byte pixelClass =
                DecodedImage.toGrey(rgb) >= threshold ? FLOOR : DecodedImage.toGrey(rgb) > MID_GREY ? SHADE : WALL;
        double minMismatch = Double.POSITIVE_INFINITY;
        for (int legendIndex = 0; legendIndex < matchers.size(); legendIndex++) {
            ColourMatcher matcher = matchers.get(legendIndex);
            double mismatch = matcher.computeMismatch(rgb);
            if (mismatch < minMismatch) {
                minMismatch = mismatch;
                pixelClass = (byte) (FIRST_LEGEND_COLOUR + legendIndex);
            }
        }
        return pixelClass;
    }

    private CellType getCellType(int index) {
        return pixelClasses[index] >= FIRST_LEGEND_COLOUR
                ? matchers.get(pixelClasses[index] - FIRST_LEGEND_COLOUR).cellType
                : CellType.FLOOR;
    }

    /** Opens the antialiased edge of a marker, which would otherwise enclose it as a wall. */
    private void openSoftEdge(ParsedMap.Builder builder, int markerIndex, int from, int depth) {
        int row = from / pixels.cols;
        int col = from % pixels.cols;
        for (int r = Math.max(row - 1, 0); depth > 0 && r <= Math.min(row + 1, pixels.rows - 1); r++) {
            for (int c = Math.max(col - 1, 0); c <= Math.min(col + 1, pixels.cols - 1); c++) {
                int next = r * pixels.cols + c;
                boolean outwards =
                        Math.max(Math.abs(r - markerIndex / pixels.cols), Math.abs(c - markerIndex % pixels.cols))
                                > MAX_SOFT_EDGE_DEPTH - depth;
                if (outwards
                        && pixelClasses[next] < FLOOR
                        && ColourMatcher.isBlendWithWhite(pixels.getRgb(next), pixels.getRgb(markerIndex))) {
                    builder.set(next, CellType.FLOOR);
                    openSoftEdge(builder, markerIndex, next, depth - 1);
                }
            }
        }
    }

    /** Reduces each connected component of {@code painted} to its most central cell. */
    private static List<Cell> findRegionCentres(Grid grid, List<Cell> painted) {
        return Region.findAll(new CellSet(grid).addAll(painted), true)
                .map(region -> RunLengthCellList.middleOf(region.cells()))
                .toList();
    }
}
