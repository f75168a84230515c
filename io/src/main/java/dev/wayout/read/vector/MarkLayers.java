package dev.wayout.read.vector;

import dev.wayout.read.input.BundledFont;
import dev.wayout.read.layer.Layer;
import dev.wayout.read.layer.LayerRule;
import dev.wayout.read.layer.LayerShape;
import dev.wayout.read.layer.Role;
import dev.wayout.read.map.SourceImage;
import dev.wayout.search.collections.Lazy;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The marks of a page, grouped by layer and with their roles. Not thread-safe. */
public final class MarkLayers {
    private final List<Mark> marks;
    private final List<LayerRule> rules;
    private final Set<String> offLayers;
    private final Map<List<String>, Role> roles = new HashMap<>();
    private final Lazy<IdentityHashMap<Mark, Integer>> indexes = new Lazy<>(this::indexMarks);
    private final Lazy<BundledFont> font = new Lazy<>(BundledFont::new);

    /** @param offLayers the layers that the file itself hides */
    public MarkLayers(List<Mark> marks, List<LayerRule> rules, Set<String> offLayers) {
        this.marks = marks;
        this.rules = rules;
        this.offLayers = offLayers;
    }

    public Role getRole(Mark mark) {
        return getRole(mark.layers());
    }

    /** Whether a viewer shows {@code mark}, or a rule turns it on. */
    public boolean isShown(Mark mark) {
        return Collections.disjoint(mark.layers(), offLayers) || getRole(mark) != Role.HIDE;
    }

    /** Whether {@code mark} is painted with the walls. A white mark of a door is, since it clears the doorway. */
    public boolean isWall(Mark mark) {
        return mark.isGeometry() && (getRole(mark) == Role.WALL || (getRole(mark) == Role.DOOR && mark.isWhite()));
    }

    public boolean isDoor(Mark mark) {
        return mark.isGeometry() && getRole(mark) == Role.DOOR;
    }

    /** Returns the marks that pass {@code test}, in painting order. */
    public List<Mark> select(Predicate<Mark> test) {
        return marks.stream().filter(test).toList();
    }

    /** Returns the layers that have marks, by name. */
    public List<Layer> listLayers() {
        Map<String, List<Mark>> groups = new TreeMap<>();
        marks.forEach(mark -> mark.layers()
                .forEach(name ->
                        groups.computeIfAbsent(name, _ -> new ArrayList<>()).add(mark)));
        Map<String, Role> suggested = WallHeuristic.suggestRoles(marks, groups, offLayers);
        return groups.entrySet().stream()
                .map(group -> new Layer(
                        group.getKey(),
                        List.of(),
                        offLayers.contains(group.getKey()) ? "off or frozen" : "",
                        group.getValue().size(),
                        findLayerRole(group.getKey(), group.getValue()),
                        suggested.getOrDefault(group.getKey(), Role.HIDE),
                        graphics -> paintPreview(graphics, group.getValue()),
                        () -> convertMarks(group.getValue())))
                .toList();
    }

    /** Returns the bounds of {@code marks}, which are empty if there are none. */
    public static Rectangle2D computeBounds(List<Mark> marks) {
        return marks.stream()
                .filter(mark -> mark.kind() != Mark.Kind.UNSUPPORTED)
                .map(mark -> mark.shape().getBounds2D())
                .reduce(Rectangle2D::createUnion)
                .orElseGet(Rectangle2D.Double::new);
    }

    private Role getRole(List<String> layers) {
        return roles.computeIfAbsent(
                layers,
                _ -> LayerRule.findRole(rules, layers)
                        .orElse(Collections.disjoint(layers, offLayers) ? Role.WALL : Role.HIDE));
    }

    /** A rule for another layer of the same marks can override a layer's own role. That remains only if some mark keeps it. */
    private Role findLayerRole(String name, List<Mark> members) {
        Role own = getRole(List.of(name));
        return members.stream().anyMatch(mark -> getRole(mark) == own) ? own : getRole(members.getFirst());
    }

    /** Returns the printable {@code members}, by their index in the painting order. */
    private Map<Integer, LayerShape> convertMarks(List<Mark> members) {
        Map<Integer, LayerShape> shapes = new HashMap<>();
        for (Mark mark : members) {
            if (isShown(mark) && mark.kind() != Mark.Kind.UNSUPPORTED) {
                shapes.put(indexes.get().get(mark), convertMark(mark));
            }
        }
        return shapes;
    }

    private LayerShape convertMark(Mark mark) {
        // A pen's colour, such as yellow, says nothing of how prominent its lines should be.
        int ink = mark.kind() == Mark.Kind.FILL || mark.isWhite() ? mark.rgb() : 0;
        int rgb = mark.isGeometry() && getRole(mark) != Role.HIDE ? ink : SourceImage.fadeColour(ink);
        return switch (mark.kind()) {
            case STROKE, ANNOTATION, UNSUPPORTED ->
                new LayerShape(LayerShape.Kind.STROKE, mark.shape(), mark.size(), rgb, "");
            case FILL -> LayerShape.of(LayerShape.Kind.FILL, mark.shape(), rgb);
            case IMAGE -> LayerShape.of(LayerShape.Kind.IMAGE, mark.shape(), rgb);
            case TEXT ->
                new LayerShape(
                        LayerShape.Kind.FILL, MarkPainter.createTextOutline(mark, font.get()), 0, rgb, mark.text());
        };
    }

    private IdentityHashMap<Mark, Integer> indexMarks() {
        IdentityHashMap<Mark, Integer> markIndexes = new IdentityHashMap<>();
        IntStream.range(0, marks.size()).forEach(index -> markIndexes.put(marks.get(index), index));
        return markIndexes;
    }

    private static void paintPreview(Graphics2D graphics, List<Mark> members) {
        MarkPainter painter = new MarkPainter(graphics);
        for (Mark mark : members) {
            if (mark.kind() == Mark.Kind.IMAGE || (mark.kind() == Mark.Kind.FILL && mark.isWhite())) {
                painter.drawLine(mark.shape(), 0);
            } else {
                painter.paintShape(mark);
            }
        }
    }
}
