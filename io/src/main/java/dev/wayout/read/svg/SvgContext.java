package dev.wayout.read.svg;

import dev.wayout.read.document.CpuTimeLimit;
import dev.wayout.read.document.MinimumStrokeWidth;
import dev.wayout.read.document.UnsupportedContentException;
import dev.wayout.read.input.NamedInput;
import dev.wayout.search.collections.Lazy;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.batik.anim.dom.SVGOMDocument;
import org.apache.batik.bridge.Bridge;
import org.apache.batik.bridge.BridgeContext;
import org.apache.batik.bridge.BridgeException;
import org.apache.batik.bridge.CSSUtilities;
import org.apache.batik.bridge.ExternalResourceSecurity;
import org.apache.batik.bridge.GVTBuilder;
import org.apache.batik.bridge.NoLoadExternalResourceSecurity;
import org.apache.batik.bridge.UserAgentAdapter;
import org.apache.batik.gvt.GraphicsNode;
import org.apache.batik.gvt.ShapeNode;
import org.apache.batik.util.ParsedURL;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.DOMException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** Builds Batik's graphics tree, with every error fatal, no external resource, and Wayout's own painters. */
final class SvgContext extends BridgeContext {
    /** Only available once the tree is built. */
    final Lazy<SvgMarks> marks = new Lazy<>(this::collectMarks);

    private final List<Map.Entry<Element, GraphicsNode>> leaves = new ArrayList<>();
    private final NamedInput input;
    private final double viewportUnit;
    private final List<GraphicsNode> clippedNodes = new ArrayList<>();
    private int nodeCount;

    /** @param viewportUnit the units of the view box in a CSS pixel */
    SvgContext(NamedInput input, double viewportUnit) {
        super(new StrictUserAgent());
        this.input = input;
        this.viewportUnit = viewportUnit;
        // Only an interactive context is told of each node that is built.
        setInteractive(true);
    }

    GraphicsNode buildTree(Document document) {
        try {
            return new GVTBuilder().build(this, document);
        } catch (BridgeException | DOMException e) {
            throw describeError(e);
        }
    }

    /** Widens the thin parts of clip paths, once the resolution is known. */
    void widenClips(double pixelsPerUnit, Rectangle2D page) {
        for (GraphicsNode node : clippedNodes) {
            AffineTransform toPixels = AffineTransform.getScaleInstance(pixelsPerUnit, pixelsPerUnit);
            toPixels.concatenate(node.getGlobalTransform());
            try {
                node.getClip()
                        .setClipPath(MinimumStrokeWidth.widenClip(
                                node.getClip().getClipPath(),
                                toPixels,
                                node.getGlobalTransform().createInverse().createTransformedShape(page)));
            } catch (NoninvertibleTransformException _) {
                // The node has no area.
            }
        }
    }

    @Override
    public @Nullable Bridge getBridge(Element element) {
        return element.getLocalName().equals("image") ? new SvgImageBridge(input) : super.getBridge(element);
    }

    @Override
    public void bind(Node source, GraphicsNode node) {
        CpuTimeLimit.checkCancelled();
        if (++nodeCount > SvgParser.MAX_ELEMENTS) {
            throw SvgParser.createElementLimitError();
        }
        if (node.getClip() != null) {
            clippedNodes.add(node);
        }
        if (source instanceof Element element
                && (node instanceof ShapeNode || Set.of("text", "image").contains(element.getLocalName()))) {
            leaves.add(Map.entry(element, node));
        }
        if (node instanceof ShapeNode shape && shape.getShapePainter() != null && source instanceof Element element) {
            double scale = Math.sqrt(Math.abs(node.getGlobalTransform().getDeterminant()));
            shape.setShapePainter(new SvgShapePainter(
                    shape.getShapePainter(), name -> getNumber(element, name), viewportUnit / scale));
        }
    }

    private SvgMarks collectMarks() {
        SvgMarks collected = new SvgMarks();
        leaves.forEach(leaf -> collected.addNode(leaf.getKey(), leaf.getValue()));
        return collected;
    }

    static double getNumber(Element element, String property) {
        int index = ((SVGOMDocument) element.getOwnerDocument()).getCSSEngine().getPropertyIndex(property);
        return CSSUtilities.getComputedStyle(element, index).getFloatValue();
    }

    /** Batik's message starts with a line for the location, which a document from memory does not have. */
    private static UnsupportedContentException describeError(Exception error) {
        String message = String.valueOf(error.getMessage())
                .replaceFirst("^[^\\n]*:(-?\\d+)?\\s*\\n", "")
                .replaceAll("\\s+", " ")
                .strip();
        return UnsupportedContentException.forDamage(
                message.substring(0, Math.min(message.length(), 240)).replaceFirst("\\.$", ""));
    }

    private static final class StrictUserAgent extends UserAgentAdapter {
        @Override
        public void displayError(Exception error) {
            throw describeError(error);
        }

        @Override
        public void displayError(String message) {
            throw UnsupportedContentException.forDamage(message);
        }

        @Override
        public ExternalResourceSecurity getExternalResourceSecurity(ParsedURL resource, ParsedURL document) {
            return new NoLoadExternalResourceSecurity();
        }

        @Override
        public String getMedia() {
            return "screen";
        }

        @Override
        public float getMediumFontSize() {
            return 16;
        }
    }
}
