package dev.wayout.read.dxf.entity;

import dev.wayout.geometry.Vector3;
import java.awt.geom.Path2D;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Converts an MLINE to its elements, and to the caps, mitres and fill of its style. */
public final class MultilineConverter {
    private static final int CLOSED = 2;
    private static final int SUPPRESS_START_CAPS = 4;
    private static final int SUPPRESS_END_CAPS = 8;
    private static final int STYLE_FILL = 1;
    private static final int STYLE_MITRES = 2;
    private static final int STYLE_LINE_CAP = 16;
    private static final int STYLE_INNER_ARCS = 32;
    private static final int STYLE_OUTER_ARC = 64;

    /** The style flags of the end caps are those of the start caps, shifted by this many bits. */
    private static final int END_CAP_SHIFT = 4;

    private MultilineConverter() {}

    /** @param elements for each element, its offset along the mitre, then the distances at which it starts and stops */
    private record Vertex(Vector3 position, Vector3 direction, Vector3 mitre, List<List<Double>> elements) {
        static Vertex ofGroups(Entity groups) {
            return new Vertex(
                    groups.getPoint(11),
                    groups.getPoint(12).normalize(),
                    groups.getPoint(13).normalize(),
                    groups.splitAt(74).stream()
                            .map(element -> element.listNumbers(41))
                            .toList());
        }

        Vector3 computeElementPoint(int index) {
            return position.addScaled(
                    mitre,
                    elements.get(index).isEmpty() ? 0 : elements.get(index).getFirst());
        }

        /** Returns the points of the elements, in order along the mitre. */
        List<Vector3> listSortedPoints() {
            return IntStream.range(0, elements.size())
                    .mapToObj(this::computeElementPoint)
                    .sorted(Comparator.comparingDouble(
                            point -> point.subtract(position).dot(mitre)))
                    .toList();
        }
    }

    /** Returns the fill, if any, and the lines. {@code styleFlags} is group 70 of the MLINESTYLE. */
    public static List<Figure> convertMultiline(Entity multiline, int styleFlags) {
        List<Vertex> vertices =
                multiline.splitAt(11).stream().map(Vertex::ofGroups).toList();
        if (vertices.size() < 2) {
            return List.of();
        }
        int elementCount = vertices.getFirst().elements.size();
        if (elementCount == 0 || vertices.stream().anyMatch(vertex -> vertex.elements.size() != elementCount)) {
            return List.of(Figure.Unsupported.ofInvalid(multiline, "a vertex lacks the parameters of an element"));
        }
        boolean isClosed = multiline.hasFlag(71, CLOSED);
        Path3 lines = new Path3();
        Path3 fill = new Path3();
        for (int index = 0; index < vertices.size() - (isClosed ? 0 : 1); index++) {
            Vertex start = vertices.get(index);
            Vertex end = vertices.get((index + 1) % vertices.size());
            for (int element = 0; element < elementCount; element++) {
                addElement(lines, start, end, element);
            }
            List<Vector3> near = start.listSortedPoints();
            List<Vector3> far = end.listSortedPoints();
            fill.addPolyline(List.of(near.getFirst(), near.getLast(), far.getLast(), far.getFirst()), true);
            if ((styleFlags & STYLE_MITRES) != 0 && (isClosed || index > 0)) {
                lines.moveTo(near.getFirst()).lineTo(near.getLast());
            }
        }
        if (!multiline.hasFlag(71, CLOSED | SUPPRESS_START_CAPS)) {
            addCaps(lines, vertices.getFirst(), vertices.getFirst().direction.scale(-1), styleFlags);
        }
        if (!multiline.hasFlag(71, CLOSED | SUPPRESS_END_CAPS)) {
            addCaps(
                    lines,
                    vertices.getLast(),
                    vertices.get(vertices.size() - 2).direction,
                    styleFlags >> END_CAP_SHIFT);
        }
        return (styleFlags & STYLE_FILL) == 0
                ? List.of(new Figure.Stroke(lines))
                : List.of(new Figure.Fill(fill, Path2D.WIND_NON_ZERO, 0), new Figure.Stroke(lines));
    }

    /** The second parameter is the start of the element. Later ones alternately stop and start it, measured from there. */
    private static void addElement(Path3 path, Vertex start, Vertex end, int element) {
        List<Double> parameters = start.elements.get(element);
        Vector3 last = end.computeElementPoint(element);
        Vector3 first = start.computeElementPoint(element)
                .addScaled(start.direction, parameters.size() > 1 ? parameters.get(1) : 0);
        path.moveTo(first);
        for (int index = 2; index < parameters.size(); index++) {
            Vector3 point = first.addScaled(start.direction, parameters.get(index));
            if (index % 2 == 0) {
                path.lineTo(point);
            } else {
                path.moveTo(point);
            }
        }
        if (parameters.size() <= 2 || parameters.size() % 2 == 0) {
            path.lineTo(last);
        }
    }

    private static void addCaps(Path3 path, Vertex vertex, Vector3 outward, int capFlags) {
        List<Vector3> points = vertex.listSortedPoints();
        if ((capFlags & STYLE_LINE_CAP) != 0) {
            path.moveTo(points.getFirst()).lineTo(points.getLast());
        }
        Vector3 normal =
                outward.addScaled(vertex.mitre, -outward.dot(vertex.mitre)).normalize();
        for (int index = 0; index < points.size() / 2; index++) {
            if ((capFlags & (index == 0 ? STYLE_OUTER_ARC : STYLE_INNER_ARCS)) != 0) {
                Vector3 radius = points.get(index)
                        .subtract(points.get(points.size() - 1 - index))
                        .scale(0.5);
                path.addArc(points.get(index).subtract(radius), radius, normal.scale(radius.length()), 0, Math.PI);
            }
        }
    }
}
