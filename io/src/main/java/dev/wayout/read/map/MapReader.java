package dev.wayout.read.map;

import dev.wayout.read.input.OpenedInput;
import dev.wayout.read.layer.MapInfo;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** A stateless reader of one map format. */
public interface MapReader {
    /** Detects the format from the head and the extension. The first reader that supports an input reads it. */
    boolean supportsInput(OpenedInput content, Legend legend) throws IOException;

    ParsedMap read(OpenedInput content, ReadOptions options) throws IOException;

    /** Reads a file that may have several floors, from the lowest. */
    default List<ParsedMap> readFloors(OpenedInput content, ReadOptions options) throws IOException {
        return List.of(read(content, options));
    }

    /** Describes the file. Unlike {@link #read}, it needs no scale. */
    default MapInfo inspect(OpenedInput content, ReadOptions options) throws IOException {
        ParsedMap map = read(content, options.forRaster(false, true));
        Optional<Double> cellSize = map.grid().cellSize().stream()
                .boxed()
                .findFirst()
                .or(() -> options.metresPerUnit(OptionalDouble.empty()));
        return new MapInfo(
                1,
                map.isImage() ? "pixels" : "cells",
                cellSize,
                new Rectangle2D.Double(0, 0, map.grid().cols(), map.grid().rows()),
                false,
                map.listLayers(),
                List.of(),
                _ -> map.metadata()
                        .sourceImage()
                        .flatMap(SourceImage::colours)
                        .orElseThrow(() -> new IllegalArgumentException("--picture: the picture is too large to draw"))
                        .toImage(map.grid().cols(), map.grid().rows()));
    }
}
