package dev.wayout.web.view;

import dev.wayout.output.JsonObject;
import dev.wayout.read.layer.Layer;
import dev.wayout.search.collections.Lazy;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Draws the layers of one floor, and finds the one at a position. Thread-safe. */
public final class LayerPicker {
    private static final int MAX_IMAGE_SIDE = 1800;
    private static final Color HIGHLIGHT = new Color(0xFF7A00);

    private final Lazy<List<Layer>> layers;

    /** The floor in the units of the layers' painters. */
    private final Rectangle2D bounds;

    /** For each pixel, the index of the topmost layer plus 1. */
    private final Lazy<BufferedImage> indices = new Lazy<>(this::paintIndices);

    LayerPicker(Supplier<List<Layer>> layers, Rectangle2D bounds) {
        this.layers = new Lazy<>(layers);
        this.bounds = bounds;
    }

    public List<JsonObject> describeLayers() {
        return layers.get().stream()
                .map(layer -> JsonObject.of("name", layer.name())
                        .add("count", layer.count())
                        .add("role", layer.role())
                        .add("suggestedRole", layer.suggestedRole())
                        .add("description", layer.description()))
                .toList();
    }

    /** Returns a transparent image of the whole floor, with only the layer {@code name}. */
    public BufferedImage paintLayer(String name) {
        BufferedImage image = createImage();
        layers.get().stream()
                .filter(layer -> layer.name().equals(name))
                .forEach(layer -> paintLayer(image, layer, HIGHLIGHT));
        return image;
    }

    /** Returns the layer nearest to a point. All three arguments are fractions of the floor's width or height. */
    Optional<String> findLayer(double across, double down, double radius) {
        BufferedImage image = indices.get();
        int x = (int) (across * image.getWidth());
        int y = (int) (down * image.getHeight());
        int reach = Math.clamp(Math.round(radius * image.getWidth()), 1, 50);
        Rectangle window = new Rectangle(x - reach, y - reach, 2 * reach + 1, 2 * reach + 1)
                .intersection(new Rectangle(image.getWidth(), image.getHeight()));
        int nearest = 0;
        double minDistance = Double.POSITIVE_INFINITY;
        for (int row = window.y; row < window.y + window.height; row++) {
            for (int col = window.x; col < window.x + window.width; col++) {
                int index = image.getRGB(col, row) & 0xFFFFFF;
                if (index > 0 && index <= layers.get().size() && Math.hypot(row - y, col - x) < minDistance) {
                    minDistance = Math.hypot(row - y, col - x);
                    nearest = index;
                }
            }
        }
        return nearest == 0
                ? Optional.empty()
                : Optional.of(layers.get().get(nearest - 1).name());
    }

    /** Layers with fewer shapes lie on top, since a large one would otherwise hide them. */
    private BufferedImage paintIndices() {
        BufferedImage image = createImage();
        IntStream.range(0, layers.get().size())
                .boxed()
                .sorted(Comparator.comparingInt(
                        index -> -layers.get().get(index).count()))
                .forEachOrdered(index -> paintLayer(image, layers.get().get(index), new Color(index + 1)));
        return image;
    }

    private BufferedImage createImage() {
        double scale = MAX_IMAGE_SIDE / Math.max(bounds.getWidth(), bounds.getHeight());
        return new BufferedImage(
                (int) Math.ceil(bounds.getWidth() * scale),
                (int) Math.ceil(bounds.getHeight() * scale),
                BufferedImage.TYPE_INT_ARGB);
    }

    private void paintLayer(BufferedImage image, Layer layer, Color colour) {
        Graphics2D graphics = image.createGraphics();
        graphics.scale(image.getWidth() / bounds.getWidth(), image.getHeight() / bounds.getHeight());
        graphics.translate(-bounds.getX(), -bounds.getY());
        graphics.setColor(colour);
        layer.painter().accept(graphics);
    }
}
