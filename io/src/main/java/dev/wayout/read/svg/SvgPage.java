package dev.wayout.read.svg;

import dev.wayout.read.document.UnsupportedContentException;
import dev.wayout.read.document.VectorPage;
import dev.wayout.read.input.NamedInput;
import dev.wayout.read.vector.Mark;
import dev.wayout.read.vector.Viewport;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.batik.ext.awt.image.GraphicsUtil;
import org.apache.batik.gvt.CompositeGraphicsNode;
import org.apache.batik.gvt.GraphicsNode;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/**
 * An SVG drawing, by Batik. Its units are those of its view box. Without one they are CSS pixels, and the page is
 * extended to the whole drawing.
 */
record SvgPage(SvgContext context, GraphicsNode root, double width, double height, List<String> warnings)
        implements VectorPage {
    private static final Pattern LENGTH =
            Pattern.compile("((?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?)\\s*+(px|pt|pc|mm|cm|in|)");
    private static final Map<String, Double> PIXELS_PER_UNIT =
            Map.of("pt", 96 / 72.0, "pc", 16.0, "mm", 96 / 25.4, "cm", 96 / 2.54, "in", 96.0);
    /** The fraction of the page by which a drawing may overflow it, as a stroke along its edge does. */
    private static final double OVERFLOW_TOLERANCE = 0.02;

    static SvgPage open(NamedInput input, byte[] bytes) throws IOException {
        Document document = SvgParser.parseDocument(bytes);
        Element svg = document.getDocumentElement();
        double width = parseLength(svg.getAttribute("width"));
        double height = parseLength(svg.getAttribute("height"));
        if (!svg.hasAttribute("viewBox")) {
            SvgPage page = buildPage(
                    input, document, new Rectangle2D.Double(0, 0, Math.max(width, 1e-3), Math.max(height, 1e-3)), 1);
            if (!page.overflowsHorizontally() && !page.overflowsVertically()) {
                return page;
            }
            Rectangle2D extent = page.getDrawingBounds();
            extent.add(new Rectangle2D.Double(0, 0, width, height));
            return buildPage(input, SvgParser.parseDocument(bytes), extent, 1);
        }
        Rectangle2D viewBox = parseViewBox(svg);
        double scaleX = width / viewBox.getWidth();
        double scaleY = height / viewBox.getHeight();
        boolean isReshaped = Math.min(scaleX, scaleY) > 0 && Math.abs(scaleX / scaleY - 1) > 0.01;
        if (isReshaped && svg.getAttribute("preserveAspectRatio").equals("none")) {
            throw UnsupportedContentException.forFeature("non-uniform scale", "preserveAspectRatio=none");
        }
        SvgPage page =
                buildPage(input, document, viewBox, Math.min(scaleX, scaleY) > 0 ? 1 / Math.min(scaleX, scaleY) : 1);
        if (isReshaped && (scaleX > scaleY ? page.overflowsHorizontally() : page.overflowsVertically())) {
            throw new UnsupportedContentException("shows part of its drawing outside its viewBox; enlarge the viewBox");
        }
        return page.overflowsHorizontally() || page.overflowsVertically()
                ? new SvgPage(
                        page.context,
                        page.root,
                        page.width,
                        page.height,
                        List.of(input.name() + ": part of the drawing lies outside its viewBox, and is not read"))
                : page;
    }

    private static SvgPage buildPage(NamedInput input, Document document, Rectangle2D viewBox, double viewportUnit) {
        Element svg = document.getDocumentElement();
        svg.setAttributeNS(
                null,
                "viewBox",
                viewBox.getX() + " " + viewBox.getY() + " " + viewBox.getWidth() + " " + viewBox.getHeight());
        svg.setAttributeNS(null, "width", Double.toString(viewBox.getWidth()));
        svg.setAttributeNS(null, "height", Double.toString(viewBox.getHeight()));
        SvgContext context = new SvgContext(input, viewportUnit);
        return new SvgPage(context, context.buildTree(document), viewBox.getWidth(), viewBox.getHeight(), List.of());
    }

    private static Rectangle2D parseViewBox(Element svg) {
        String text = svg.getAttribute("viewBox");
        try {
            double[] numbers = Pattern.compile("[\\s,]++")
                    .splitAsStream(text)
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            if (numbers.length == 4 && numbers[2] > 0 && numbers[3] > 0) {
                return new Rectangle2D.Double(numbers[0], numbers[1], numbers[2], numbers[3]);
            }
        } catch (NumberFormatException _) {
            // Refused below.
        }
        throw UnsupportedContentException.forFeature("viewBox", text);
    }

    /** In CSS pixels; 0 for a length that is missing or relative. */
    private static double parseLength(String text) {
        Matcher length = LENGTH.matcher(text);
        return length.matches()
                ? Double.parseDouble(length.group(1)) * PIXELS_PER_UNIT.getOrDefault(length.group(2), 1.0)
                : 0;
    }

    /** The painted bounds before the viewport clips them, relative to the page. */
    private Rectangle2D getDrawingBounds() {
        GraphicsNode canvas = (GraphicsNode) ((CompositeGraphicsNode) root).get(0);
        Rectangle2D bounds = canvas.getPrimitiveBounds();
        return bounds == null
                ? new Rectangle2D.Double()
                : canvas.getGlobalTransform().createTransformedShape(bounds).getBounds2D();
    }

    private boolean overflowsHorizontally() {
        Rectangle2D bounds = getDrawingBounds();
        return Math.max(-bounds.getMinX(), bounds.getMaxX() - width) > OVERFLOW_TOLERANCE * width;
    }

    private boolean overflowsVertically() {
        Rectangle2D bounds = getDrawingBounds();
        return Math.max(-bounds.getMinY(), bounds.getMaxY() - height) > OVERFLOW_TOLERANCE * height;
    }

    @Override
    public Optional<Rectangle2D> paper() {
        return Optional.of(new Rectangle2D.Double(0, 0, width, height));
    }

    @Override
    public String unitName() {
        return "view box units";
    }

    @Override
    public List<Mark> listMarks() {
        return context.marks.get().listMarks();
    }

    @Override
    public void paint(BufferedImage image, Viewport viewport, Predicate<Mark> filter) {
        double pixelsPerUnit = viewport.pixelsPerUnit();
        context.marks.get().applyFilter(filter);
        context.widenClips(pixelsPerUnit, new Rectangle2D.Double(0, 0, width, height));
        Graphics2D graphics = GraphicsUtil.createGraphics(image);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        graphics.scale(pixelsPerUnit, pixelsPerUnit);
        root.paint(graphics);
        graphics.dispose();
    }
}
