/** Reads maps and scenarios, starting at {@link dev.wayout.read.Plan}, and draws the answers. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The targets of the qualified exports are compiled later.
module dev.wayout.io {
    requires transitive dev.wayout;
    requires transitive dev.wayout.egress;
    requires transitive java.desktop;
    requires java.management;
    requires jdk.xml.dom;
    requires tools.jackson.core;
    requires com.twelvemonkeys.imageio.core;
    requires com.twelvemonkeys.imageio.jpeg;
    requires com.twelvemonkeys.imageio.pnm;
    requires com.twelvemonkeys.imageio.tiff;
    requires com.twelvemonkeys.imageio.webp;
    requires com.samskivert.jmustache;
    requires com.drew.metadata;
    requires org.apache.commons.io;
    requires de.siegmar.fastcsv;
    requires net.sf.jasperreports.fonts;
    requires org.apache.commons.logging; // FontBox needs it, and has no descriptor to say so
    requires org.apache.fontbox;
    requires org.apache.pdfbox;
    requires org.apache.pdfbox.io;
    requires org.apache.xmlgraphics.batik.anim;
    requires org.apache.xmlgraphics.batik.awt.util;
    requires org.apache.xmlgraphics.batik.bridge;
    requires org.apache.xmlgraphics.batik.constants;
    requires org.apache.xmlgraphics.batik.css;
    requires org.apache.xmlgraphics.batik.dom;
    requires org.apache.xmlgraphics.batik.ext;
    requires org.apache.xmlgraphics.batik.gvt;
    requires org.apache.xmlgraphics.batik.svgdom;
    requires org.apache.xmlgraphics.batik.util;
    requires org.snakeyaml.engine;
    requires xml.apis.ext;

    exports dev.wayout.draw;
    exports dev.wayout.read;
    exports dev.wayout.read.layer;
    exports dev.wayout.report;
    exports dev.wayout.output to
            dev.wayout.cli,
            dev.wayout.web;
    exports dev.wayout.read.input to
            dev.wayout.web;
    exports dev.wayout.read.map to
            dev.wayout.web;
    exports dev.wayout.read.options to
            dev.wayout.cli,
            dev.wayout.web;
    exports dev.wayout.read.scenario to
            dev.wayout.web;
    exports dev.wayout.sheet.figure to
            dev.wayout.web;

    opens dev.wayout.report.format to
            com.samskivert.jmustache;
}
