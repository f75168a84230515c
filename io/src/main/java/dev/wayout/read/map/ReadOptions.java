package dev.wayout.read.map;

import dev.wayout.read.layer.LayerRule;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * The options that affect how a map is read.
 *
 * @param scale an alternative to {@code cellSize}
 * @param elevation the height of the floor in a fire simulation
 * @param page the 1-based page number in a PDF
 * @param isMultiFloor whether the legend is shared with other floors, so that its colours may be absent
 * @param outlineBounds the bounds of the outline, as column and row, for a format without a page
 * @param bodyWidth the width in metres that the runner needs, for a building model
 */
public record ReadOptions(
        Legend legend,
        Optional<Integer> threshold,
        Optional<Double> cellSize,
        Optional<Scale> scale,
        Optional<Double> elevation,
        Optional<Integer> page,
        boolean isDrawing,
        boolean isMultiFloor,
        List<LayerRule> layerRules,
        Optional<Double> wallThickness,
        Optional<Rectangle2D> outlineBounds,
        Optional<Double> bodyWidth) {

    /** The options for the raster of a page. Only a scan keeps the rules, since those of other pages are already applied. */
    public ReadOptions forRaster(boolean recognizesDrawing, boolean isScan) {
        return new ReadOptions(
                legend,
                threshold,
                cellSize,
                scale,
                elevation,
                page,
                recognizesDrawing,
                isMultiFloor,
                isScan ? layerRules : List.of(),
                wallThickness,
                outlineBounds,
                bodyWidth);
    }

    /** The metres per unit of position. A ratio scale requires {@code paperMetresPerUnit}. */
    public Optional<Double> metresPerUnit(OptionalDouble paperMetresPerUnit) {
        return cellSize.or(() -> scale.map(mapScale -> mapScale.metresPerUnit(paperMetresPerUnit)));
    }

    /** The metres in a cell of an image. If its pixels are not square, {@code cellSize} is their shorter side. */
    public Optional<Double> computeCellSize(CellsPerUnit cellsPerPixel) {
        return cellSize.or(() -> scale.map(mapScale -> mapScale.computeCellSize(cellsPerPixel)));
    }
}
