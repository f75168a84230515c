package dev.wayout.draw;

import dev.wayout.draw.style.Palette;
import dev.wayout.read.CoordinateSystem;
import dev.wayout.read.Inspection;
import dev.wayout.read.layer.Layer;
import dev.wayout.read.layer.MapInfo;
import dev.wayout.read.layer.Role;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Draws an {@link Inspection}: each floor as a whole, with rulers, and then each of its layers in a panel of its own. */
public final class LayerPanels {
    private static final int COLUMNS = 3;
    private static final int PANEL_WIDTH = 560;
    private static final int MAX_OVERVIEW_HEIGHT = 1300;
    private static final int MARGIN = 64;
    private static final int GAP = 16;
    private static final int CAPTION_HEIGHT = 34;
    private static final int WIDTH = COLUMNS * (PANEL_WIDTH + GAP) - GAP;

    /** Beyond this many in all, the layers with the fewest shapes get no panel. */
    private static final int MAX_PANELS = 120;

    private static final Color CONTEXT = new Color(0xDDE2EA);

    private final BufferedImage image;
    private final ShapePainter painter;
    private int top;

    private LayerPanels(int height) {
        image = new BufferedImage(WIDTH + 2 * MARGIN, height, BufferedImage.TYPE_INT_RGB);
        painter = new ShapePainter(image);
        painter.fill(new Rectangle2D.Double(0, 0, image.getWidth(), height), Palette.BACKGROUND);
    }

    /**
     * Returns the picture.
     *
     * @throws IllegalArgumentException if no floor has layers
     */
    public static BufferedImage draw(Inspection inspection) {
        List<Inspection.FloorInfo> floors = inspection.floors().stream()
                .filter(floor ->
                        !floor.map().layers().isEmpty() && !floor.map().bounds().isEmpty())
                .toList();
        if (floors.isEmpty()) {
            throw new IllegalArgumentException(
                    "--picture: there are no layers to draw; survey --picture draws the map");
        }
        int maxPanels = MAX_PANELS / floors.size();
        LayerPanels panels = new LayerPanels(floors.stream()
                        .mapToInt(floor -> computeHeight(floor.map(), maxPanels))
                        .sum()
                + GAP);
        floors.forEach(floor -> panels.drawFloor(floor, maxPanels));
        return panels.image;
    }

    private static int computeHeight(MapInfo map, int maxPanels) {
        return 2 * CAPTION_HEIGHT
                + fitHeight(map, WIDTH, MAX_OVERVIEW_HEIGHT)
                + Math.ceilDiv(Math.min(map.layers().size(), maxPanels), COLUMNS)
                        * (CAPTION_HEIGHT + fitHeight(map, PANEL_WIDTH, PANEL_WIDTH));
    }

    private static int fitHeight(MapInfo map, int width, int maxHeight) {
        return (int) Math.clamp(width * map.bounds().getHeight() / map.bounds().getWidth(), 1, maxHeight);
    }

    private void drawFloor(Inspection.FloorInfo floor, int maxPanels) {
        MapInfo map = floor.map();
        painter.drawText(
                (floor.name().isEmpty() ? floor.fileName() : floor.name())
                        + (map.isYUp() ? ", in X and Y" : ", in rows and columns"),
                MARGIN,
                top + 22,
                20);
        top += 2 * CAPTION_HEIGHT;
        drawOverview(map);
        int height = fitHeight(map, PANEL_WIDTH, PANEL_WIDTH);
        BufferedImage context = createPanel(map, height);
        map.layers().forEach(layer -> paintLayer(context, map, layer, CONTEXT));
        Set<Layer> largest = map.layers().stream()
                .sorted(Comparator.comparingInt(Layer::count).reversed())
                .limit(maxPanels)
                .collect(Collectors.toSet());
        List<Layer> shown = map.layers().stream().filter(largest::contains).toList();
        for (int index = 0; index < shown.size(); index++) {
            Layer layer = shown.get(index);
            int left = MARGIN + index % COLUMNS * (PANEL_WIDTH + GAP);
            int y = top + index / COLUMNS * (CAPTION_HEIGHT + height) + CAPTION_HEIGHT;
            BufferedImage panel = new BufferedImage(context.getColorModel(), context.copyData(null), false, null);
            paintLayer(panel, map, layer, Color.BLACK);
            drawFramed(panel, left, y);
            String caption = layer.name() + "  (" + layer.count()
                    + (layer.role() == Role.WALL ? "" : ", " + layer.role().key()) + ")";
            painter.drawText(caption, left, y - 12, Math.min(17, 17 * PANEL_WIDTH / painter.measureText(caption, 17)));
        }
        top += Math.ceilDiv(shown.size(), COLUMNS) * (CAPTION_HEIGHT + height);
    }

    private void drawOverview(MapInfo map) {
        BufferedImage overview = createPanel(map, fitHeight(map, WIDTH, MAX_OVERVIEW_HEIGHT));
        BufferedImage picture = map.picture().apply(overview.getWidth());
        overview.createGraphics()
                .drawImage(
                        picture.getScaledInstance(
                                overview.getWidth(), overview.getHeight(), Image.SCALE_AREA_AVERAGING),
                        0,
                        0,
                        null);
        drawFramed(overview, MARGIN, top);
        Rectangle2D bounds = map.bounds();
        int sign = map.isYUp() ? -1 : 1;
        new AxisTicks(painter, new Rectangle2D.Double(MARGIN, top, overview.getWidth(), overview.getHeight()), true)
                .draw(
                        new CoordinateSystem.Point(bounds.getMinX(), sign * bounds.getMinY()),
                        new CoordinateSystem.Point(bounds.getMaxX(), sign * bounds.getMaxY()));
        top += overview.getHeight();
    }

    /** Returns a transparent image with the map's proportions. */
    private static BufferedImage createPanel(MapInfo map, int height) {
        return new BufferedImage(
                (int) Math.clamp(height * map.bounds().getWidth() / map.bounds().getHeight(), 1, WIDTH),
                height,
                BufferedImage.TYPE_INT_ARGB);
    }

    private void drawFramed(BufferedImage panel, int x, int y) {
        painter.drawImage(panel, x, y);
        painter.stroke(
                new Rectangle2D.Double(x - 0.5, y - 0.5, panel.getWidth() + 1, panel.getHeight() + 1),
                Palette.CLOSED,
                1);
    }

    private static void paintLayer(BufferedImage panel, MapInfo map, Layer layer, Color colour) {
        Graphics2D graphics = panel.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.scale(
                panel.getWidth() / map.bounds().getWidth(),
                panel.getHeight() / map.bounds().getHeight());
        graphics.translate(-map.bounds().getX(), -map.bounds().getY());
        graphics.setColor(colour);
        layer.painter().accept(graphics);
    }
}
