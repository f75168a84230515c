package dev.wayout.sheet.canvas;

import dev.wayout.read.input.BundledFont;
import java.awt.geom.AffineTransform;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.interactive.viewerpreferences.PDViewerPreferences;
import org.apache.pdfbox.util.Matrix;

/** A PDF under construction, which embeds subsets of the bundled fonts. */
public final class PdfDocument implements Closeable {
    final PDDocument document = new PDDocument();
    final Typesetter typesetter;

    private final Map<Boolean, PDFont> fonts = new HashMap<>();

    public PdfDocument(String title, Typesetter typesetter) {
        this.typesetter = typesetter;
        document.getDocumentInformation().setTitle(title);
        document.getDocumentInformation().setCreator("Wayout");
        PDViewerPreferences preferences = new PDViewerPreferences();
        preferences.setPrintScaling(PDViewerPreferences.PRINT_SCALING.None);
        document.getDocumentCatalog().setViewerPreferences(preferences);
    }

    /** Adds a page of {@code width} × {@code height} canvas units, each of {@code pointsPerUnit}. */
    public void addPage(double width, double height, double pointsPerUnit, Consumer<Canvas> painter)
            throws IOException {
        PDPage page = new PDPage(new PDRectangle((float) (width * pointsPerUnit), (float) (height * pointsPerUnit)));
        document.addPage(page);
        try (PDPageContentStream stream = new PDPageContentStream(document, page)) {
            stream.transform(
                    new Matrix(new AffineTransform(pointsPerUnit, 0, 0, -pointsPerUnit, 0, height * pointsPerUnit)));
            painter.accept(new PdfCanvas(this, stream));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Writes the document, and leaves {@code out} open. */
    public void save(OutputStream out) throws IOException {
        document.save(out);
    }

    @Override
    public void close() throws IOException {
        document.close();
    }

    PDFont getFont(boolean isBold) throws IOException {
        PDFont font = fonts.get(isBold);
        if (font == null) {
            TrueTypeFont source = BundledFont.load(isBold);
            // Ligatures would change the measured widths and the searchable text.
            source.setEnableGsub(false);
            font = PDType0Font.load(document, source, true);
            fonts.put(isBold, font);
        }
        return font;
    }
}
