package dev.wayout.read.svg;

import dev.wayout.read.vector.Mark;
import java.awt.AlphaComposite;
import java.awt.Composite;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.batik.css.engine.CSSEngine;
import org.apache.batik.gvt.GraphicsNode;
import org.apache.batik.gvt.ShapeNode;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** The marks of an SVG drawing, with the means to show or hide each in Batik's graphics tree. */
final class SvgMarks {
    /** The attribute in which {@link SvgParser} keeps an editor's name for a group. */
    static final String NAME_ATTRIBUTE = "data-name";

    /** The content of these elements is part of another mark. */
    private static final Set<String> RESOURCES = Set.of("pattern", "mask", "clipPath", "marker");

    /** Editors generate such identifiers for groups that have no name. */
    private static final Pattern GENERATED_ID =
            Pattern.compile("(g|svg|surface|page|path|Group|svg_)[-_ ]?\\d[-_\\d]*");

    private final List<Mark> marks = new ArrayList<>();
    private final List<Consumer<Boolean>> switches = new ArrayList<>();

    /** Adds the marks of a leaf of the finished tree. */
    void addNode(Element element, GraphicsNode node) {
        List<String> groups = new ArrayList<>();
        for (Element parent = element; parent != null; parent = CSSEngine.getParentCSSStylableElement(parent)) {
            String name = parent.hasAttribute(NAME_ATTRIBUTE)
                    ? parent.getAttribute(NAME_ATTRIBUTE)
                    : parent.getAttribute("id");
            if (RESOURCES.contains(parent.getLocalName())) {
                return;
            } else if (parent.getLocalName().equals("g")
                    && !name.isBlank()
                    && !GENERATED_ID.matcher(name).matches()
                    && !groups.contains(name)) {
                groups.addFirst(name);
            }
        }
        if (node instanceof ShapeNode shape && shape.getShapePainter() instanceof SvgShapePainter painter) {
            if (node.isVisible()) {
                painter.listMarks(groups, node.getGlobalTransform(), this::add);
            }
        } else if (node.getPrimitiveBounds() != null) {
            Composite original = node.getComposite();
            add(
                    element.getLocalName().equals("text")
                            ? createText(groups, element, node)
                            : Mark.ofImage(
                                    groups,
                                    Mark.IMAGE_LAYER,
                                    node.getGlobalTransform().createTransformedShape(node.getPrimitiveBounds())),
                    isShown -> node.setComposite(isShown ? original : AlphaComposite.SrcOver.derive(0f)));
        }
    }

    List<Mark> listMarks() {
        return marks;
    }

    void applyFilter(Predicate<Mark> filter) {
        for (int index = 0; index < marks.size(); index++) {
            switches.get(index).accept(filter.test(marks.get(index)));
        }
    }

    private void add(Mark mark, Consumer<Boolean> setShown) {
        marks.add(mark);
        switches.add(setShown);
    }

    /** The lines of an element become one, through the middle of its first. */
    private static Mark createText(List<String> groups, Element element, GraphicsNode node) {
        StringBuilder text = new StringBuilder();
        for (Node child = element.getFirstChild(); child != null; child = child.getNextSibling()) {
            text.append(child instanceof Element span && span.hasAttribute("x") ? " " : "")
                    .append(child.getTextContent());
        }
        Rectangle2D bounds = node.getPrimitiveBounds();
        double size = SvgContext.getNumber(element, "font-size");
        double y = Math.min(bounds.getY() + 0.75 * size, bounds.getMaxY());
        double[] ends = {bounds.getMinX(), y, bounds.getMaxX(), y};
        node.getGlobalTransform().transform(ends, 0, ends, 0, 2);
        return Mark.ofText(
                groups,
                new Line2D.Double(ends[0], ends[1], ends[2], ends[3]),
                size * Math.sqrt(Math.abs(node.getGlobalTransform().getDeterminant())),
                text.toString().strip().replaceAll("\\s+", " "));
    }
}
