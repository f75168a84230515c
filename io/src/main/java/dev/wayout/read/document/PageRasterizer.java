package dev.wayout.read.document;

import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.input.NamedInput;
import dev.wayout.read.layer.Layer;
import dev.wayout.read.layer.Role;
import dev.wayout.read.map.CellsPerUnit;
import dev.wayout.read.map.ParsedMap;
import dev.wayout.read.map.Pose;
import dev.wayout.read.map.ReadOptions;
import dev.wayout.read.map.SourceImage;
import dev.wayout.read.raster.DoorDrawer;
import dev.wayout.read.raster.ImageMapReader;
import dev.wayout.read.vector.LabelReader;
import dev.wayout.read.vector.Mark;
import dev.wayout.read.vector.MarkLayers;
import dev.wayout.read.vector.MarkPainter;
import dev.wayout.read.vector.SwingRecognizer;
import dev.wayout.read.vector.Viewport;
import dev.wayout.search.collections.Lazy;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Turns the marks of a page into a map, by the roles of their layers. */
final class PageRasterizer {
    private final NamedInput input;
    private final VectorPage page;
    private final MarkLayers layers;
    private final ReadOptions options;
    private final Optional<Double> metresPerUnit;
    private final Viewport viewport;
    private final BufferedImage walls;
    private final List<SwingRecognizer.Door> doors;

    /** If so, raster recognition is not needed, and could take a window for a door. */
    private final boolean hasVectorSwings;

    /** The doors from which the scale is checked. */
    private final List<SwingRecognizer.Door> measuredDoors;

    /** Paints the walls, and erases their door swings. This is the part that needs a time limit. */
    PageRasterizer(NamedInput input, VectorPage page, MarkLayers layers, ReadOptions options) throws IOException {
        this.input = input;
        this.page = page;
        this.layers = layers;
        this.options = options;
        this.metresPerUnit = options.metresPerUnit(page.paperMetresPerUnit()).or(page::declaredMetresPerUnit);
        checkContent();
        viewport = input.withErrorLocation(
                () -> ViewportSelector.selectViewport(page, layers, options.outlineBounds(), metresPerUnit));
        walls = viewport.createImage();
        page.paint(walls, viewport, isScan(layers) ? Mark::isGeometry : layers::isWall);
        Optional<SwingRecognizer> recognizer = isDrawing() ? createRecognizer(layers::isDoor, walls) : Optional.empty();
        doors = recognizer.map(SwingRecognizer::recognizeDoors).orElse(List.of());
        hasVectorSwings = !doors.isEmpty()
                || recognizer.filter(SwingRecognizer::hasRejectedWindow).isPresent();
        // A header's unit is often wrong, so hidden swings test it too.
        measuredDoors = doors.isEmpty() && usesDeclaredUnit()
                ? createRecognizer(Mark::isGeometry, copyImage(walls))
                        .map(SwingRecognizer::recognizeDoors)
                        .orElse(List.of())
                : doors;
    }

    /** Whether the page is only a picture, and so has a picture's layers. */
    static boolean isScan(MarkLayers layers) {
        List<Mark> visible = layers.select(mark -> mark.isGeometry() && !mark.isWhite());
        return !visible.isEmpty()
                && visible.stream().allMatch(mark -> mark.layers().getLast().equals(Mark.IMAGE_LAYER));
    }

    /** @param fullPage paints everything that the page shows; it is called only if a picture is needed */
    ParsedMap toMap(Function<Viewport, BufferedImage> fullPage) {
        // Raster recognition finds what a plot has outlined or embedded. In a model space, text is text and arcs are
        // arcs.
        ReadOptions rasterOptions =
                options.forRaster(options.isDrawing() && page.paper().isPresent(), isScan(layers));
        CellsPerUnit cellsPerUnit = new CellsPerUnit(
                viewport.pixelsPerUnit(), viewport.pixelsPerUnit(), true, viewport.top(), viewport.left());
        ParsedMap raster = ImageMapReader.readPage(
                input,
                walls,
                cellsPerUnit,
                metresPerUnit.map(unit -> unit / viewport.pixelsPerUnit()),
                rasterOptions,
                !hasVectorSwings
                        || !layers.select(mark -> mark.kind() == Mark.Kind.IMAGE && layers.isWall(mark))
                                .isEmpty());
        ParsedMap map = input.withErrorLocation(() -> addSpanningDoors(DoorDrawer.addDoors(
                raster,
                doors.stream().map(door -> List.of(door.first(), door.second())).toList())));
        SourceImage image = raster.metadata().sourceImage().orElseThrow();
        Lazy<BufferedImage> backdrop = new Lazy<>(() -> fullPage.apply(viewport));
        Stream<SourceImage.Leaf> leaves =
                measuredDoors.stream().map(door -> new SourceImage.Leaf(door.first(), door.leafWidth()));
        SourceImage.Content content = new SourceImage.Content(
                Stream.concat(leaves, image.content().leaves().stream()).toList(),
                LabelReader.readLabels(
                        layers.select(mark -> mark.kind() == Mark.Kind.TEXT && layers.isShown(mark)), viewport),
                isScan(layers) ? () -> scaleToPage(image.content().layers().get()) : Lazy.of(layers.listLayers())::get,
                isUnitInDoubt());
        return map.withSourceImage(new SourceImage(
                        image.colours().map(colours -> (row, rgb) -> addBackdrop(colours, backdrop.get(), row, rgb)),
                        cellsPerUnit,
                        isDrawing(),
                        image.doorCounter(),
                        image.shadedRegions(),
                        image.shadedCells(),
                        content))
                .withPose(page.paper().isPresent() ? Optional.empty() : metresPerUnit.map(this::createPose))
                .withWarnings(listWarnings());
    }

    private boolean isDrawing() {
        return options.isDrawing() || page.paper().isEmpty();
    }

    private boolean usesDeclaredUnit() {
        return page.declaredMetresPerUnit().isPresent()
                && options.metresPerUnit(page.paperMetresPerUnit()).isEmpty();
    }

    private boolean isUnitInDoubt() {
        return usesDeclaredUnit() && measuredDoors.isEmpty();
    }

    private void checkContent() {
        for (Mark mark :
                layers.select(mark -> mark.kind() == Mark.Kind.UNSUPPORTED && layers.getRole(mark) != Role.HIDE)) {
            throw input.error(mark.text() + ", on the layer "
                    + InvalidInputException.quote(mark.layers().getFirst())
                    + "; if that layer has no walls, hide it with --layer");
        }
        if (layers.select(mark -> layers.isShown(mark) && !mark.isWhite()).isEmpty()) {
            throw input.error("nothing is drawn on the page");
        }
        if (metresPerUnit.isEmpty() && page.paper().isEmpty()) {
            throw input.error(
                    "it does not state its unit; give the metres in one with --cell-size, such as 0.001 for millimetres or 0.0254 for inches");
        }
    }

    private Optional<SwingRecognizer> createRecognizer(Predicate<Mark> isCandidate, BufferedImage image) {
        return metresPerUnit.map(unit -> new SwingRecognizer(layers, isCandidate, viewport, image, unit));
    }

    private BufferedImage copyImage(BufferedImage image) {
        return new BufferedImage(image.getColorModel(), image.copyData(null), false, null);
    }

    private ParsedMap addSpanningDoors(ParsedMap map) {
        List<Mark> marks = isScan(layers) ? List.of() : layers.select(layers::isDoor);
        if (marks.isEmpty()) {
            return map;
        }
        BufferedImage ink = viewport.createImage();
        Graphics2D graphics = viewport.createGraphics(ink);
        graphics.setColor(Color.BLACK);
        marks.forEach(new MarkPainter(graphics)::paintShape);
        int[] pixels = Viewport.getPixels(ink);
        return DoorDrawer.addSpanningDoors(map, (row, col) -> (pixels[row * viewport.cols() + col] & 255) < 255);
    }

    /** Shows what is no wall, pale, where the walls leave the paper white. */
    private static void addBackdrop(SourceImage.RowReader walls, BufferedImage fullPage, int row, int[] rgb) {
        walls.read(row, rgb);
        int[] full = (int[]) fullPage.getRaster().getDataElements(0, row, rgb.length, 1, null);
        Arrays.setAll(rgb, col -> rgb[col] == 0xFF_FFFF ? SourceImage.fadeColour(full[col]) : rgb[col]);
    }

    /** Returns the layers of a scanned page, drawn in the units of that page. */
    private List<Layer> scaleToPage(List<Layer> inkLayers) {
        return inkLayers.stream()
                .map(layer -> new Layer(
                        layer.name(),
                        layer.description(),
                        layer.count(),
                        layer.role(),
                        layer.suggestedRole(),
                        graphics -> {
                            graphics.translate(viewport.left(), viewport.top());
                            graphics.scale(1 / viewport.pixelsPerUnit(), 1 / viewport.pixelsPerUnit());
                            layer.painter().accept(graphics);
                        }))
                .toList();
    }

    /** The pose in metres, by which a fire simulation is aligned. */
    private Pose createPose(double unit) {
        double cellSize = unit / viewport.pixelsPerUnit();
        return new Pose(
                viewport.rows(),
                cellSize,
                viewport.left() * unit,
                -viewport.top() * unit - viewport.rows() * cellSize,
                0);
    }

    private List<String> listWarnings() {
        Stream<String> unit = isUnitInDoubt()
                ? Stream.of(input.name() + ": its header says that it is drawn in " + page.unitName()
                        + ", and no door confirms that; if it is wrong, give the metres in a unit with --cell-size")
                : Stream.empty();
        return Stream.concat(page.warnings().stream(), unit).toList();
    }
}
