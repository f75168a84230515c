package dev.wayout.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Line2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Writes shapes on named layers as SVG, PDF or DXF. The unit is 1 cm, and a position has the same row and column in each format. */
final class VectorDrawing {
    enum Format {
        SVG,
        PDF,
        DXF
    }

    private static final int PAGE_SIZE = 1200;

    private sealed interface Element {
        String layer();
    }

    private record Outline(String layer, Shape shape, boolean isFilled) implements Element {}

    private record Text(String layer, int x, int y, int size, String content) implements Element {}

    /** One segment of a {@link PathIterator}. */
    private record PathSegment(int type, List<Double> coordinates) {}

    private final List<Element> elements = new ArrayList<>();

    /** Two rooms of 5 by 6 m on the layer Walls, with gaps at rows 500 to 590 of column 100 and rows 200 to 290 of column 600. */
    static VectorDrawing createHouse() {
        return new VectorDrawing()
                .addFill("Walls", new Rectangle2D.Double(90, 90, 1020, 20))
                .addFill("Walls", new Rectangle2D.Double(90, 690, 1020, 20))
                .addFill("Walls", new Rectangle2D.Double(1090, 90, 20, 620))
                .addFill("Walls", new Rectangle2D.Double(90, 90, 20, 410))
                .addFill("Walls", new Rectangle2D.Double(90, 590, 20, 120))
                .addFill("Walls", new Rectangle2D.Double(590, 90, 20, 110))
                .addFill("Walls", new Rectangle2D.Double(590, 290, 20, 420));
    }

    /** Adds the swing of the gap between the rooms of {@link #createHouse}. */
    VectorDrawing addInnerSwing(String layer) {
        return addLine(layer, 610, 200, 700, 200)
                .addStroke(layer, new Arc2D.Double(520, 110, 180, 180, 0, -90, Arc2D.OPEN));
    }

    VectorDrawing addFill(String layer, Shape shape) {
        elements.add(new Outline(layer, shape, true));
        return this;
    }

    VectorDrawing addStroke(String layer, Shape shape) {
        elements.add(new Outline(layer, shape, false));
        return this;
    }

    VectorDrawing addLine(String layer, double x1, double y1, double x2, double y2) {
        return addStroke(layer, new Line2D.Double(x1, y1, x2, y2));
    }

    VectorDrawing addText(String layer, int x, int y, int size, String content) {
        elements.add(new Text(layer, x, y, size, content));
        return this;
    }

    /** Adds the shapes of {@code other}, without its text. */
    VectorDrawing addTransformed(VectorDrawing other, AffineTransform transform) {
        for (Element element : other.elements) {
            if (element instanceof Outline(String layer, Shape shape, boolean isFilled)) {
                elements.add(new Outline(layer, transform.createTransformedShape(shape), isFilled));
            }
        }
        return this;
    }

    /** Reads it as a drawing. {@code options} alternates names and values. */
    Plan read(Format format, String... options) {
        return ReaderFixtures.read(
                ReaderFixtures.source(encode(format)),
                Stream.concat(Stream.of("cell-size", "0.01", "drawing", "true"), Stream.of(options))
                        .toArray(String[]::new));
    }

    byte[] encode(Format format) {
        return switch (format) {
            case SVG -> formatSvg().getBytes(UTF_8);
            case PDF -> formatPdf().getBytes(ISO_8859_1);
            case DXF ->
                ("0\nSECTION\n2\nENTITIES\n"
                                + elements.stream()
                                        .map(VectorDrawing::formatDxfEntity)
                                        .collect(joining())
                                + "0\nENDSEC\n0\nEOF\n")
                        .getBytes(UTF_8);
        };
    }

    private String formatSvg() {
        StringBuilder svg = new StringBuilder(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %1$d %1$d'>".formatted(PAGE_SIZE));
        for (Element element : elements) {
            svg.append("<g data-name='").append(element.layer()).append("'>");
            svg.append(
                    switch (element) {
                        case Outline(String _, Shape shape, boolean isFilled) ->
                            "<path %s d='%s'/>"
                                    .formatted(
                                            isFilled ? "" : "fill='none' stroke='#000'",
                                            formatPath(shape, "M%s ", "L%s ", "", "C%s ", "Z%s "));
                        case Text(String _, int x, int y, int size, String content) ->
                            "<text x='%d' y='%d' font-size='%d'>%s</text>".formatted(x, y, size, content);
                    });
            svg.append("</g>");
        }
        return svg.append("</svg>").toString();
    }

    /** Each layer is an optional-content group. The parser rebuilds the cross-reference table. */
    private String formatPdf() {
        List<String> layers = elements.stream().map(Element::layer).distinct().toList();
        StringBuilder content = new StringBuilder("1 0 0 -1 0 " + PAGE_SIZE + " cm\n");
        for (Element element : elements) {
            String operators = switch (element) {
                case Outline(String _, Shape shape, boolean isFilled) ->
                    formatPath(shape, "%s m ", "%s l ", "", "%s c ", "%s h ") + (isFilled ? "f" : "S");
                case Text(String _, int x, int y, int size, String text) ->
                    "BT /F %d Tf 1 0 0 -1 %d %d Tm (%s) Tj ET".formatted(size, x, y, text);
            };
            content.append("/OC /L%d BDC %s EMC\n".formatted(layers.indexOf(element.layer()), operators));
        }
        StringBuilder groups = new StringBuilder();
        StringBuilder references = new StringBuilder();
        StringBuilder properties = new StringBuilder();
        for (int index = 0; index < layers.size(); index++) {
            groups.append("%d 0 obj <</Type/OCG/Name(%s)>> endobj\n".formatted(5 + index, layers.get(index)));
            references.append("%d 0 R ".formatted(5 + index));
            properties.append("/L%d %d 0 R".formatted(index, 5 + index));
        }
        return """
                %%PDF-1.5
                1 0 obj <</Type/Catalog/Pages 2 0 R/OCProperties<</OCGs[%s]/D<<>>>>>> endobj
                2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
                3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 %d %d]/Contents 4 0 R
                /Resources<</Properties<<%s>>/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
                4 0 obj <</Length %d>>
                stream
                %s
                endstream endobj
                %s
                trailer <</Root 1 0 R>>
                %%%%EOF
                """.formatted(references, PAGE_SIZE, PAGE_SIZE, properties, content.length(), content, groups);
    }

    /** A filled shape must be a quadrilateral. Curves become polylines. */
    private static String formatDxfEntity(Element element) {
        return switch (element) {
            case Text(String layer, int x, int y, int size, String content) ->
                "0\nTEXT\n8\n%s\n10\n%d\n20\n%d\n40\n%d\n1\n%s\n".formatted(layer, x, -y, size, content);
            case Outline(String layer, Shape shape, boolean isFilled) -> {
                List<PathSegment> segments = listSegments(shape.getPathIterator(null, 0.1));
                StringBuilder entity = new StringBuilder();
                if (isFilled) {
                    entity.append("0\nSOLID\n8\n").append(layer).append('\n');
                    for (int corner = 0; corner < 4; corner++) {
                        entity.append(formatDxfPoint(corner, segments.get(corner ^ (corner >> 1))));
                    }
                } else {
                    boolean isClosed = segments.getLast().type() == PathIterator.SEG_CLOSE;
                    List<PathSegment> vertices = isClosed ? segments.subList(0, segments.size() - 1) : segments;
                    entity.append("0\nLWPOLYLINE\n8\n%s\n90\n%d\n70\n%d\n"
                            .formatted(layer, vertices.size(), isClosed ? 1 : 0));
                    vertices.forEach(vertex -> entity.append(formatDxfPoint(0, vertex)));
                }
                yield entity.toString();
            }
        };
    }

    private static String formatDxfPoint(int index, PathSegment vertex) {
        return "1%d\n%s\n2%d\n%s\n"
                .formatted(
                        index,
                        formatNumber(vertex.coordinates().get(0)),
                        index,
                        formatNumber(-vertex.coordinates().get(1)));
    }

    /** @param templates for each segment type of {@link PathIterator}, a text in which %s stands for the coordinates */
    private static String formatPath(Shape shape, String... templates) {
        return listSegments(shape.getPathIterator(null)).stream()
                .map(segment -> templates[segment.type()].replace(
                        "%s",
                        segment.coordinates().stream()
                                .map(VectorDrawing::formatNumber)
                                .collect(joining(" "))))
                .collect(joining());
    }

    private static List<PathSegment> listSegments(PathIterator iterator) {
        List<PathSegment> segments = new ArrayList<>();
        double[] coordinates = new double[6];
        for (; !iterator.isDone(); iterator.next()) {
            int type = iterator.currentSegment(coordinates);
            int count = type == PathIterator.SEG_CLOSE ? 0 : 2 * Math.max(type, 1);
            segments.add(new PathSegment(
                    type, Arrays.stream(coordinates, 0, count).boxed().toList()));
        }
        return segments;
    }

    private static String formatNumber(double value) {
        return String.format(Locale.ROOT, "%.3f", value);
    }
}
