package dev.wayout.sheet.figure;

import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.read.Plan;
import dev.wayout.read.layer.LayerShape;
import dev.wayout.sheet.canvas.Canvas;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The user's drawing of a floor: shapes in metres, in painting order.
 *
 * @param image covers {@code extent}, and shows within the shapes of the kind {@code IMAGE}
 */
public record Underlay(List<LayerShape> shapes, Optional<BufferedImage> image, Rectangle2D extent) {
    private static final int WALL = 0x5B616B;
    private static final int TERRAIN = 0xE6E1D3;
    private static final int WHITE = 0xFF_FFFF;
    /** In canvas units. */
    private static final double MIN_LINE_WIDTH = 0.3;

    /** @param replacedTexts the drawing's texts that labels replace */
    static Underlay read(Plan plan, FloorGeometry geometry, Set<String> replacedTexts) {
        Floor floor = geometry.floor();
        Rectangle2D extent = geometry.getExtent();
        if (plan.model().isPresent()) {
            return new Underlay(
                    traceColours(plan.sourceImage(floor).orElseThrow(), geometry), Optional.empty(), extent);
        }
        List<LayerShape> shapes = readVectorShapes(plan, geometry, replacedTexts);
        if (shapes.isEmpty()) {
            shapes = plan.hasSourceImage(floor)
                    ? List.of(LayerShape.of(LayerShape.Kind.IMAGE, extent, 0))
                    : traceGrid(plan.router().grid(), geometry);
        }
        boolean hasImage = shapes.stream().anyMatch(shape -> shape.kind() == LayerShape.Kind.IMAGE);
        return new Underlay(shapes, hasImage ? plan.sourceImage(floor) : Optional.empty(), extent);
    }

    /** Paints what lies in {@code window}. {@code transform} maps metres to the canvas. */
    void paint(Canvas canvas, AffineTransform transform, Rectangle2D window) {
        Path2D imageClip = new Path2D.Double();
        List<LayerShape> visible =
                shapes.stream().filter(shape -> shape.intersects(window)).toList();
        visible.stream()
                .filter(shape -> shape.kind() == LayerShape.Kind.IMAGE)
                .forEach(shape -> imageClip.append(
                        transform.createTransformedShape(shape.shape().getBounds2D()), false));
        for (LayerShape shape : visible) {
            Shape path = transform.createTransformedShape(shape.shape());
            switch (shape.kind()) {
                case FILL -> canvas.fill(path, new Color(shape.rgb()));
                case STROKE ->
                    canvas.stroke(
                            path,
                            new Color(shape.rgb()),
                            Math.max(shape.lineWidth() * transform.getScaleX(), MIN_LINE_WIDTH));
                case IMAGE -> {}
            }
        }
        // The image shows the whole page, so it is embedded once, over the shapes that it repeats.
        image.filter(_ -> imageClip.getCurrentPoint() != null)
                .ifPresent(pixels -> canvas.paintClipped(
                        imageClip,
                        () -> canvas.drawImage(
                                pixels, transform.createTransformedShape(extent).getBounds2D())));
    }

    private static List<LayerShape> readVectorShapes(Plan plan, FloorGeometry geometry, Set<String> replacedTexts) {
        Rectangle2D page = plan.coordinateSystem().getLayerBounds(geometry.floor());
        double metresPerUnit = geometry.getExtent().getWidth() / page.getWidth();
        AffineTransform toMetres = AffineTransform.getScaleInstance(metresPerUnit, metresPerUnit);
        toMetres.translate(-page.getX(), -page.getY());
        // A shape may be on several layers.
        Map<Integer, LayerShape> byIndex = new TreeMap<>();
        plan.listLayers(geometry.floor())
                .forEach(layer -> byIndex.putAll(layer.shapes().get()));
        return byIndex.values().stream()
                .filter(shape -> !replacedTexts.contains(shape.text().strip()))
                .map(shape -> new LayerShape(
                        shape.kind(),
                        toMetres.createTransformedShape(shape.shape()),
                        shape.lineWidth() * metresPerUnit,
                        toHalftone(shape.rgb()),
                        shape.text()))
                .toList();
    }

    /** Traces an image of a few flat colours that has a pixel for each cell. */
    private static List<LayerShape> traceColours(BufferedImage image, FloorGeometry geometry) {
        int width = image.getWidth();
        int top = geometry.floor().top();
        int[] pixels = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        return Arrays.stream(pixels)
                .distinct()
                .filter(colour -> (colour & WHITE) != WHITE)
                .mapToObj(colour -> LayerShape.of(
                        LayerShape.Kind.FILL,
                        geometry.traceArea((row, col) -> pixels[(row - top) * width + col] == colour),
                        toHalftone(colour)))
                .toList();
    }

    private static List<LayerShape> traceGrid(Grid grid, FloorGeometry geometry) {
        return List.of(
                LayerShape.of(
                        LayerShape.Kind.FILL,
                        geometry.traceArea((row, col) -> grid.isOpen(row, col) && grid.cost(row, col) > 1),
                        TERRAIN),
                LayerShape.of(LayerShape.Kind.FILL, geometry.traceArea((row, col) -> !grid.isOpen(row, col)), WALL));
    }

    /** Maps {@code rgb} by its luminance to the range from the wall colour to white, so that annotations stand out. */
    private static int toHalftone(int rgb) {
        double luminance = (0.3 * (rgb >> 16 & 255) + 0.59 * (rgb >> 8 & 255) + 0.11 * (rgb & 255)) / 255;
        return IntStream.of(0, 8, 16)
                .map(shift -> (int) Math.round(255 * luminance + (WALL >> shift & 255) * (1 - luminance)) << shift)
                .sum();
    }
}
