package dev.wayout.read.layer;

import java.awt.Graphics2D;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * One layer of a drawing.
 *
 * @param superclasses in a building model, the other names by which a rule selects it
 * @param description what its name does not say; usually empty
 * @param count its shapes and lines of text or, in a picture, its pixels
 * @param suggestedRole what it looks like; only advice for the user, which affects no answer
 * @param painter draws the layer in the current colour, in the units of {@link MapInfo#bounds}
 * @param shapes the shapes of a vector drawing in those units, by their index in the painting order of the page
 */
public record Layer(
        String name,
        List<String> superclasses,
        String description,
        int count,
        Role role,
        Role suggestedRole,
        Consumer<Graphics2D> painter,
        Supplier<Map<Integer, LayerShape>> shapes) {

    /** A layer without superclasses or shapes. */
    public Layer(
            String name, String description, int count, Role role, Role suggestedRole, Consumer<Graphics2D> painter) {
        this(name, List.of(), description, count, role, suggestedRole, painter, Map::of);
    }

    public boolean isSelectedBy(LayerRule rule) {
        return rule.matches(name) || superclasses.stream().anyMatch(rule::matches);
    }
}
