package dev.wayout.read.raster;

import dev.wayout.internal.RangeChecks;
import dev.wayout.model.Grid;
import dev.wayout.read.input.NamedInput;
import dev.wayout.read.input.OpenedInput;
import dev.wayout.read.input.ValueParser;
import dev.wayout.read.input.YamlNode;
import dev.wayout.read.map.Legend;
import dev.wayout.read.map.MapReader;
import dev.wayout.read.map.ParsedMap;
import dev.wayout.read.map.Pose;
import dev.wayout.read.map.ReadOptions;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.DoublePredicate;

/** Reads a ROS occupancy map. A cell is open only if it is free for every map server; unknown space is wall. */
public final class RosReader implements MapReader {
    private static final int TRINARY = 0;
    private static final int RAW = 2;

    /** The grey level of unknown space. Some map savers write a threshold that would reload it as free. */
    private static final int UNKNOWN_GREY = 205;

    /** Editors and lossy formats shift that grey by a few levels. */
    private static final int UNKNOWN_TOLERANCE = 5;

    @Override
    public boolean supportsInput(OpenedInput content, Legend legend) throws IOException {
        return content.isYaml()
                && content.yaml().has("image")
                && !content.yaml().has("map")
                && !content.yaml().has("floors");
    }

    /** Ignores unknown keys, as nav2 does. */
    @Override
    public ParsedMap read(OpenedInput yaml, ReadOptions options) throws IOException {
        YamlNode file = yaml.yaml();
        if (!options.legend().entries().isEmpty()) {

            throw file.input.error("a ROS map takes no legend; give its exits with --exit");
        }
        YamlNode imageName = file.get("image");
        double resolution =
                file.get("resolution").parseWith(text -> RangeChecks.checkCellSize(ValueParser.parseNumber(text)));
        List<YamlNode> origin = file.get("origin").items();
        if (origin.size() != 3) {
            throw file.get("origin").error("the origin must be [x, y, yaw]");
        }
        boolean negate = file.get("negate")
                .parseWith(text -> ValueParser.isNumber(text)
                        ? ValueParser.parseNumber(text) != 0
                        : ValueParser.parseBoolean(text));
        double freeThreshold = file.get("free_thresh").parseWith(ValueParser::parseNumber);
        double maxOccupancy =
                Math.min(freeThreshold, file.get("occupied_thresh").parseWith(ValueParser::parseNumber));
        int mode = file.has("mode")
                ? file.get("mode").parseWith(text -> ValueParser.parseChoice(text, "trinary", "scale", "raw"))
                : TRINARY;
        DoublePredicate isFree = grey -> mode == RAW
                ? grey == 0
                : (negate ? grey : 255 - grey) / 255 <= maxOccupancy
                        && (mode != TRINARY
                                || Math.abs(Math.round(negate ? 255 - grey : grey) - UNKNOWN_GREY) > UNKNOWN_TOLERANCE);

        NamedInput image = imageName.resolveFile();
        DecodedImage pixels =
                imageName.withErrorLocation(() -> image.read(content -> ImageDecoder.read(content, false)));

        int[] argb = new int[pixels.cols];
        Grid grid = Grid.of(pixels.rows, pixels.cols, (row, col) -> {
            if (col == 0) {
                pixels.read(row, 0, argb);
            }
            // ROS 1 and Humble use the mean of the channels, and later versions of nav2 the luma.
            int pixel = argb[col];
            double average = ((pixel >> 16 & 255) + (pixel >> 8 & 255) + (pixel & 255)) / 3.0;
            return isFree.test(average)
                    && isFree.test(DecodedImage.toGrey(pixel))
                    && (mode == RAW || pixel >>> 24 == 255);
        });
        double[] pose = origin.stream()
                .mapToDouble(item -> item.parseWith(ValueParser::parseNumber))
                .toArray();
        return ParsedMap.ofWorldGrid(
                grid,
                new Pose(pixels.rows, resolution, pose[0], pose[1], pose[2]),
                List.of(Objects.requireNonNull(image.file())),
                false);
    }
}
