package dev.wayout.read.svg;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.apache.batik.constants.XMLConstants.XLINK_NAMESPACE_URI;
import static org.apache.batik.util.SVGConstants.SVG_NAMESPACE_URI;

import dev.wayout.read.document.CpuTimeLimit;
import dev.wayout.read.document.UnsupportedContentException;
import dev.wayout.read.document.VectorDocumentReader;
import dev.wayout.read.input.OpenedInput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.apache.batik.anim.dom.SVGDOMImplementation;
import org.apache.batik.css.engine.value.svg.OpacityManager;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/** Parses SVG into a Batik document of static, self-contained SVG 1.1, and refuses any element that has no such form. */
final class SvgParser extends DefaultHandler2 {
    static final int MAX_ELEMENTS = 500_000;
    private static final int MAX_DEPTH = 200;
    private static final int MAX_ENTITY_CHARACTERS = 1 << 24;
    private static final String GZIP_MAGIC = "\u001F\u008B";
    private static final Pattern SVG_START = Pattern.compile("(?s)\\s*+(?=<).*(?:<(?:\\w+:)?svg|<!DOCTYPE svg)");

    private static final Set<String> DRAWN = Set.of("""
            a circle clipPath defs ellipse feBlend feColorMatrix feComponentTransfer feComposite feFlood feFuncA feFuncB feFuncG
            feFuncR feGaussianBlur feMerge feMergeNode feMorphology feOffset filter g image line linearGradient marker mask path
            pattern polygon polyline radialGradient rect stop style svg switch symbol text textPath tspan use
            """.split("\\s"));
    /** Browsers draw none of these. */
    private static final Set<String> IGNORED =
            Set.of("title", "desc", "metadata", "view", "cursor", "font", "font-face", "flowRoot", "color-profile");
    /** SVG 2 has defaults for these attributes, which Batik requires. */
    private static final Map<String, List<String>> ZERO_BY_DEFAULT =
            Map.of("rect", List.of("width", "height"), "circle", List.of("r"), "stop", List.of("offset"));
    /** Browsers ignore the first, and the others are hints that could disable antialiasing or load a file. */
    private static final Pattern IGNORED_ATTRIBUTE = Pattern.compile(
            "requiredFeatures|version|baseProfile|cursor|color-profile|enable-background|pointer-events|writing-mode|direction"
                    + "|unicode-bidi|kerning|word-spacing|.*-rendering|.*baseline.*|text-decoration|font-(variant|stretch|size-adjust)|on.*");

    private final Document document;
    private final List<Element> elements = new ArrayList<>();
    private Node parent;
    private int placeholderCount;
    private int skippedDepth;
    /** The skipped element, if it is one that may only be skipped for its content. */
    private String skippedName = "";

    private boolean hasSkippedText;
    private boolean needsFallback;

    private SvgParser() {
        SVGDOMImplementation implementation = new SVGDOMImplementation();
        CssProperties.EXTENSIONS.forEach(name -> implementation.registerCustomCSSValueManager(
                new OpacityManager(name, !name.equals(CssProperties.STROKE_SCALES))));
        document = implementation.createDocument(SVG_NAMESPACE_URI, null, null);
        parent = document;
    }

    static boolean isSvg(OpenedInput content) {
        return isSvg(content.head.getBytes(ISO_8859_1))
                || SVG_START.matcher(content.headText()).lookingAt();
    }

    static boolean isSvg(byte[] bytes) {
        try (InputStream in = openStream(bytes)) {
            return SVG_START
                    .matcher(new String(in.readNBytes(1 << 12), ISO_8859_1))
                    .lookingAt();
        } catch (IOException _) {
            return false;
        }
    }

    static Document parseDocument(byte[] bytes) throws IOException {
        byte[] xml;
        try (InputStream in = openStream(bytes)) {
            xml = in.readNBytes(VectorDocumentReader.MAX_BYTES + 1);
        }
        if (xml.length > VectorDocumentReader.MAX_BYTES) {
            throw new UnsupportedContentException(
                    "expands to over " + (VectorDocumentReader.MAX_BYTES >> 20) + " MiB, which is the limit");
        }
        SvgParser handler = new SvgParser();
        try {
            SAXParser parser = SAXParserFactory.newDefaultNSInstance().newSAXParser();
            parser.getXMLReader().setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            parser.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            parser.setProperty("jdk.xml.maxElementDepth", MAX_DEPTH);
            parser.setProperty("jdk.xml.entityExpansionLimit", MAX_ELEMENTS);
            parser.setProperty("jdk.xml.totalEntitySizeLimit", MAX_ENTITY_CHARACTERS);
            parser.setProperty("jdk.xml.maxGeneralEntitySizeLimit", MAX_ENTITY_CHARACTERS);
            parser.setProperty("http://xml.org/sax/properties/declaration-handler", handler);
            parser.parse(new ByteArrayInputStream(xml), handler);
        } catch (SAXParseException e) {
            throw UnsupportedContentException.forDamage("line " + e.getLineNumber() + ": "
                    + String.valueOf(e.getMessage()).replaceAll("^JAXP\\d+: |\\.$", ""));
        } catch (SAXException | ParserConfigurationException e) {
            throw new IOException(e);
        }
        if (handler.elements.isEmpty()
                || !handler.elements.getFirst().getLocalName().equals("svg")) {
            throw UnsupportedContentException.forDamage("its root element is not svg");
        }
        SvgStyles.translateStyles(handler.elements);
        return handler.document;
    }

    private static InputStream openStream(byte[] bytes) throws IOException {
        InputStream in = new ByteArrayInputStream(bytes);
        return new String(bytes, 0, Math.min(bytes.length, 2), ISO_8859_1).equals(GZIP_MAGIC)
                ? new GZIPInputStream(in)
                : in;
    }

    @Override
    public void externalEntityDecl(String name, @Nullable String publicId, String systemId) {
        throw UnsupportedContentException.forExternalReference(name);
    }

    @Override
    public void skippedEntity(String name) {
        throw UnsupportedContentException.forExternalReference(name);
    }

    @Override
    public void processingInstruction(String target, String data) {
        if (target.equals("xml-stylesheet")) {
            throw UnsupportedContentException.forExternalReference(
                    data.replaceFirst("(?s).*href\\s*=\\s*[\"']([^\"']*).*", "$1"));
        }
    }

    @Override
    public void startElement(String namespace, String name, String qualifiedName, Attributes attributes) {
        CpuTimeLimit.checkCancelled();
        if (skippedDepth > 0 || isSkipped(namespace, name, attributes)) {
            if (skippedDepth++ == 0 && parent instanceof Element) {
                appendPlaceholder();
            }
            return;
        }
        if (!DRAWN.contains(name)) {
            throw UnsupportedContentException.forFeature("element", name);
        }
        if (elements.size() == MAX_ELEMENTS) {
            throw createElementLimitError();
        }
        Element element = document.createElementNS(SVG_NAMESPACE_URI, name);
        ZERO_BY_DEFAULT.getOrDefault(name, List.of()).forEach(key -> element.setAttributeNS(null, key, "0"));
        for (int index = 0; index < attributes.getLength(); index++) {
            copyAttribute(attributes, index, element);
        }
        elements.add(element);
        parent = parent.appendChild(element);
        needsFallback = false;
    }

    /** Keeps the position of a skipped element among its siblings, which selectors count. */
    private void appendPlaceholder() {
        if (++placeholderCount > MAX_ELEMENTS) {
            throw createElementLimitError();
        }
        parent.appendChild(document.createElementNS(SVG_NAMESPACE_URI, "desc"));
    }

    static UnsupportedContentException createElementLimitError() {
        return new UnsupportedContentException(
                "has over " + MAX_ELEMENTS + " elements, which is the limit; export the floor alone, or as a PNG");
    }

    private boolean isSkipped(String namespace, String name, Attributes attributes) {
        skippedName = "";
        hasSkippedText = false;
        if (!namespace.isEmpty() && !namespace.equals(SVG_NAMESPACE_URI)) {
            if (namespace.endsWith("/xhtml")
                    && Set.of("style", "link", "script").contains(name)) {
                throw UnsupportedContentException.forFeature("HTML element", name);
            }
            return true;
        }
        if (name.equals("script")
                && attributes.getValue("href") == null
                && attributes.getValue(XLINK_NAMESPACE_URI, "href") == null) {
            skippedName = name;
            return true;
        }
        if (name.equals("foreignObject")) {
            String extensions = attributes.getValue("requiredExtensions");
            if (extensions != null && !extensions.contains("w3.org")) {
                return true;
            }
            skippedName = name;
            return "switch".equals(parent.getLocalName());
        }
        // Without a target, as in a placeholder that a web page fills, these draw nothing.
        return IGNORED.contains(name) || ((name.equals("image") || name.equals("use")) && !hasHref(attributes));
    }

    private static boolean hasHref(Attributes attributes) {
        return IntStream.range(0, attributes.getLength())
                .anyMatch(index -> attributes.getLocalName(index).equals("href")
                        && !attributes.getValue(index).isBlank());
    }

    private static void copyAttribute(Attributes attributes, int index, Element element) {
        String name = attributes.getLocalName(index);
        String value = name.equals("class")
                ? attributes.getValue(index).replaceAll("\\s", " ")
                : attributes.getValue(index).strip();
        String tag = element.getLocalName();
        if (name.equals("href")) {
            if (tag.equals("a") || (!attributes.getURI(index).isEmpty() && attributes.getValue("", "href") != null)) {
                return;
            }
            if (!value.startsWith(tag.equals("image") ? "data:" : "#")) {
                throw UnsupportedContentException.forExternalReference(value);
            }
            element.setAttributeNS(XLINK_NAMESPACE_URI, "xlink:href", value);
        } else if (name.equals("label") && attributes.getURI(index).contains("inkscape")) {
            element.setAttributeNS(null, SvgMarks.NAME_ATTRIBUTE, value);
        } else if (attributes.getQName(index).equals("xml:space")) {
            element.setAttributeNS(XMLConstants.XML_NS_URI, "xml:space", value);
        } else if (name.equals("onload") || (name.equals("transform") && tag.equals("svg") && !value.isEmpty())) {
            throw UnsupportedContentException.forFeature("attribute", tag + " " + name);
        } else if (attributes.getURI(index).isEmpty()
                && !value.isEmpty()
                && !IGNORED_ATTRIBUTE.matcher(name).matches()
                && !(name.equals("transform") && value.equals("none"))) {
            element.setAttributeNS(null, name, value.equals("auto-start-reverse") ? "auto" : value);
        }
    }

    @Override
    public void endElement(String namespace, String name, String qualifiedName) {
        if (skippedDepth == 0) {
            if (needsFallback) {
                throw UnsupportedContentException.forFeature("element", "foreignObject");
            }
            parent = parent.getParentNode();
        } else if (--skippedDepth == 0 && !skippedName.isEmpty()) {
            // An empty script does nothing, and an HTML label has its fallback in the same switch.
            needsFallback = skippedName.equals("foreignObject");
            if (hasSkippedText != needsFallback) {
                throw UnsupportedContentException.forFeature("element", skippedName);
            }
        }
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        String text = new String(characters, start, length);
        if (skippedDepth > 0) {
            hasSkippedText |= !text.isBlank();
        } else if (Set.of("style", "text", "tspan", "textPath", "a").contains(parent.getLocalName())) {
            parent.appendChild(document.createTextNode(text));
        }
    }
}
