package dev.wayout.sheet.figure;

import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;

/**
 * The annotated plan of one floor, in metres from the floor's top left corner, with y downwards.
 *
 * @param name empty if the map has one floor
 * @param bounds the extent of the building
 * @param labels by decreasing priority
 */
public record FloorFigure(
        String name, Rectangle2D bounds, Underlay underlay, List<Element> elements, List<Label> labels) {
    /** An area, a line or a point that is drawn over the underlay. */
    public record Element(Symbol symbol, Shape shape) {}

    /** Text on the plan. */
    public sealed interface Label {
        Point2D anchor();
    }

    /** A name and further lines beside a symbol, in its colour. */
    public record Callout(Symbol symbol, Point2D anchor, String name, List<String> details) implements Label {}

    /** The number of a finding. */
    public record Badge(Symbol symbol, Point2D anchor, String number) implements Label {}

    /** A name and further lines that belong within {@code outline}. */
    public record RoomLabel(Shape outline, Point2D anchor, String name, List<String> details, boolean hasFailed)
            implements Label {}

    /** Returns the symbols on {@code figures} that have a caption. */
    public static List<Symbol> listLegend(List<FloorFigure> figures) {
        return figures.stream()
                .flatMap(figure -> figure.elements.stream())
                .map(Element::symbol)
                .filter(symbol -> !symbol.caption.isEmpty())
                .distinct()
                .sorted()
                .toList();
    }
}
