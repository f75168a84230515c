package dev.wayout.read.svg;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.batik.constants.XMLConstants.XLINK_NAMESPACE_URI;

import dev.wayout.read.document.MinimumStrokeWidth;
import dev.wayout.read.document.UnsupportedContentException;
import dev.wayout.read.input.NamedInput;
import dev.wayout.read.raster.ImageMapReader;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.Base64;
import org.apache.batik.bridge.Bridge;
import org.apache.batik.bridge.BridgeContext;
import org.apache.batik.bridge.SVGImageElementBridge;
import org.apache.batik.gvt.CompositeGraphicsNode;
import org.apache.batik.gvt.FillShapePainter;
import org.apache.batik.gvt.GraphicsNode;
import org.apache.batik.gvt.ShapeNode;
import org.w3c.dom.Element;

/** Builds an {@code image} element from its data URL, with Wayout's own decoders. The content tells the format. */
final class SvgImageBridge extends SVGImageElementBridge {
    private final NamedInput input;

    SvgImageBridge(NamedInput input) {
        this.input = input;
    }

    @Override
    public Bridge getInstance() {
        return new SvgImageBridge(input);
    }

    @Override
    protected GraphicsNode buildImageGraphicsNode(BridgeContext context, Element element) {
        byte[] bytes = decodeDataUrl(element.getAttributeNS(XLINK_NAMESPACE_URI, "href"));
        CompositeGraphicsNode node = new CompositeGraphicsNode();
        float[] viewBox = new float[4];
        if (SvgParser.isSvg(bytes)) {
            SvgPage page = parseEmbeddedSvg(bytes);
            node.add(page.root());
            viewBox[2] = (float) page.width();
            viewBox[3] = (float) page.height();
        } else {
            BufferedImage image = NamedInput.of(new ByteArrayInputStream(bytes), input.name() + ", embedded image")
                    .read(ImageMapReader::decodeImage);
            node.add(createRasterNode(image));
            viewBox[2] = image.getWidth();
            viewBox[3] = image.getHeight();
        }
        if (element.hasAttribute("width") != element.hasAttribute("height")) {
            throw UnsupportedContentException.forFeature("element", "image with only one of width and height");
        }
        if (!element.hasAttribute("width")) {
            element.setAttributeNS(null, "width", Float.toString(viewBox[2]));
            element.setAttributeNS(null, "height", Float.toString(viewBox[3]));
        }
        initializeViewport(context, element, node, viewBox, getImageBounds(context, element));
        if (!element.getAttribute("preserveAspectRatio").contains("slice")) {
            node.setClip(null); // It would undo the widening of a thin image.
        }
        return node;
    }

    private SvgPage parseEmbeddedSvg(byte[] bytes) {
        try {
            return SvgPage.open(input, bytes);
        } catch (IOException _) {
            throw UnsupportedContentException.forDamage("an embedded SVG cannot be decoded");
        }
    }

    private static byte[] decodeDataUrl(String url) {
        String[] parts = url.split(",", 2);
        try {
            String data = URLDecoder.decode(
                    parts[parts.length - 1].replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8);
            return parts[0].endsWith(";base64") ? Base64.getMimeDecoder().decode(data) : data.getBytes(UTF_8);
        } catch (IllegalArgumentException _) {
            throw UnsupportedContentException.forDamage("the data URL of an image is not valid");
        }
    }

    private static GraphicsNode createRasterNode(BufferedImage image) {
        Rectangle bounds = new Rectangle(image.getWidth(), image.getHeight());
        ShapeNode node = new ShapeNode();
        node.setShape(bounds);
        node.setShapePainter(new FillShapePainter(bounds) {
            @Override
            public Rectangle2D getPaintedBounds2D() {
                return bounds;
            }

            @Override
            public void paint(Graphics2D graphics) {
                paintImage((Graphics2D) graphics.create(), image);
            }
        });
        return node;
    }

    /** A scan is reduced by area averaging, since sampling would skip its thin lines. */
    private static void paintImage(Graphics2D graphics, BufferedImage image) {
        graphics.scale(image.getWidth(), image.getHeight());
        graphics.transform(MinimumStrokeWidth.widenUnitSquare(graphics.getTransform()));
        AffineTransform toPixels = graphics.getTransform();
        int width = Math.clamp(Math.round(Math.hypot(toPixels.getScaleX(), toPixels.getShearY())), 1, image.getWidth());
        int height =
                Math.clamp(Math.round(Math.hypot(toPixels.getShearX(), toPixels.getScaleY())), 1, image.getHeight());
        Image reduced = width == image.getWidth() && height == image.getHeight()
                ? image
                : image.getScaledInstance(width, height, Image.SCALE_AREA_AVERAGING);
        graphics.drawImage(reduced, AffineTransform.getScaleInstance(1.0 / width, 1.0 / height), null);
        graphics.dispose();
    }
}
