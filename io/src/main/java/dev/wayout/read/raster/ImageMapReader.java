package dev.wayout.read.raster;

import dev.wayout.read.input.NamedInput;
import dev.wayout.read.input.OpenedInput;
import dev.wayout.read.map.CellsPerUnit;
import dev.wayout.read.map.Legend;
import dev.wayout.read.map.MapReader;
import dev.wayout.read.map.ParsedMap;
import dev.wayout.read.map.ReadOptions;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads an image as a map with one cell per pixel. Near-white is floor, and only legend colours are markers. */
public final class ImageMapReader implements MapReader {
    /** The lowest grey level of floor. */
    public static final int DEFAULT_THRESHOLD = 245;

    private static final Set<String> EXTENSIONS =
            Set.of("png", "bmp", "gif", "jpg", "jpeg", "pgm", "pbm", "ppm", "tif", "tiff", "webp");
    private static final Pattern SIGNATURE = Pattern.compile(
            "\\x89PNG|GIF8[79]a|II[*+]\\x00|MM\\x00[*+]|RIFF(?s:.{4})WEBP|\\xFF\\xD8\\xFF|BM(?s:.{4})\\x00{4}|P[1-6]\\s+(#|\\d+\\s+\\d)");

    @Override
    public boolean supportsInput(OpenedInput content, Legend legend) {
        return SIGNATURE.matcher(content.head).lookingAt() || EXTENSIONS.contains(content.input.extension());
    }

    @Override
    public ParsedMap read(OpenedInput content, ReadOptions options) throws IOException {
        DecodedImage stored = ImageDecoder.read(content, true);
        DecodedImage pixels = stored.withSquarePixels(content.input);
        CellsPerUnit cellsPerPixel =
                new CellsPerUnit((double) pixels.rows / stored.rows, (double) pixels.cols / stored.cols, false, 0, 0);
        ParsedMap map = content.input.withErrorLocation(
                () -> new PixelClassifier(pixels, options, options.computeCellSize(cellsPerPixel))
                        .toMap(content.input.name(), cellsPerPixel, true));
        List<String> warnings = new ArrayList<>();
        if (cellsPerPixel.isResampled()) {
            warnings.add(content.input.name() + ": its pixels are not square, so it is resampled to " + pixels.rows
                    + " by " + pixels.cols + " cells; positions are in the file's " + stored.rows + " rows and "
                    + stored.cols + " columns");
        }
        int paleWallCount = pixels.lossy && options.threshold().isEmpty() && !options.isDrawing()
                ? RingingFilter.countPaleWalls(pixels, map.grid())
                : 0;
        if (paleWallCount > 0) {
            warnings.add(content.input.name() + ": " + paleWallCount
                    + " pale pixels are read as wall; if they are compression artefacts, add --threshold "
                    + RingingFilter.MAX_FOREGROUND_GREY);
        }
        return map.withWarnings(warnings);
    }

    /** Decodes an image that a document embeds, with the checks of an image file. */
    public static BufferedImage decodeImage(OpenedInput content) throws IOException {
        DecodedImage pixels = ImageDecoder.read(content, true);
        BufferedImage image = new BufferedImage(pixels.cols, pixels.rows, BufferedImage.TYPE_INT_ARGB);
        int[] argb = new int[pixels.cols];
        for (int row = 0; row < pixels.rows; row++) {
            pixels.read(row, 0, argb);
            image.getRaster().setDataElements(0, row, pixels.cols, 1, argb);
        }
        return image;
    }

    /** Reads a page of a vector document that was rasterized. {@code findsDoors} is false if its doors are known. */
    public static ParsedMap readPage(
            NamedInput input,
            BufferedImage image,
            CellsPerUnit cellsPerUnit,
            Optional<Double> cellSize,
            ReadOptions options,
            boolean findsDoors) {
        return input.withErrorLocation(
                () -> new PixelClassifier(new DecodedImage(image, 0, 1, false, false, 1), options, cellSize)
                        .toMap(input.name(), cellsPerUnit, findsDoors));
    }
}
