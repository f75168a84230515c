package dev.wayout.read.pdf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wayout.read.document.VectorPage;
import dev.wayout.read.input.NamedInput;
import dev.wayout.read.vector.LabelReader;
import dev.wayout.read.vector.Mark;
import dev.wayout.read.vector.Viewport;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationPopup;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.rendering.PageDrawer;
import org.apache.pdfbox.rendering.PageDrawerParameters;

/** One page of an in-memory PDF, with its rotation applied. Its units are points. */
record PdfPage(PDDocument document, int index, List<String> warnings) implements VectorPage {
    private static final int MAX_PAGES = 2000;
    /** The largest side that ISO 32000 allows, in points. */
    private static final int MAX_SIDE_POINTS = 14_400;

    private static final double METRES_PER_POINT = 0.0254 / 72;
    private static final int TRAILER_BYTES = 2048;

    /** The longer side of the image on which marks are only listed. */
    private static final double LISTING_PIXELS = 500;

    static VectorPage open(NamedInput input, byte[] bytes, Optional<Integer> page) throws IOException {
        // PDFBox would recover the start of a truncated file, and omit the remaining walls.
        int end = bytes.length;
        while (end > 0 && bytes[end - 1] == 0) {
            end--; // Some plotters pad the file to a whole block.
        }
        if (!new String(bytes, Math.max(end - TRAILER_BYTES, 0), Math.min(end, TRAILER_BYTES), ISO_8859_1)
                .contains("%%EOF")) {
            throw input.error("this PDF is truncated or damaged; save it again");
        }

        PDDocument document;
        try {
            document = Loader.loadPDF(bytes);
        } catch (InvalidPasswordException _) {
            throw input.error("this PDF is locked with a password; save a copy without one");
        }
        int pageCount = document.getNumberOfPages();
        if (pageCount > MAX_PAGES || page.orElse(1) > pageCount) {
            throw input.error("it has " + pageCount + (pageCount == 1 ? " page" : " pages")
                    + (pageCount > MAX_PAGES
                            ? ", and the limit is " + MAX_PAGES + "; save the one that you need alone"
                            : ", so there is no page " + page.orElse(1)));
        }
        PdfPage chosen = new PdfPage(document, page.orElse(1) - 1, listWarnings(input, document, page));
        if (Math.max(chosen.width(), chosen.height()) > MAX_SIDE_POINTS) {
            throw input.error("the page is too large; the limit is " + MAX_SIDE_POINTS + " points a side");
        }
        PdfStreams.checkPage(chosen.page());
        PdfLayers.applyViewState(document);
        return chosen;
    }

    /** Annotations can hold walls that were added in review, so their omission is stated. */
    private static List<String> listWarnings(NamedInput input, PDDocument document, Optional<Integer> page)
            throws IOException {
        List<String> warnings = new ArrayList<>();
        int pageCount = document.getNumberOfPages();
        if (pageCount > 1 && page.isEmpty()) {
            warnings.add(
                    input.name() + ": only the first of its " + pageCount + " pages is read; --page chooses another");
        }
        int annotationCount = document.getPage(page.orElse(1) - 1)
                .getAnnotations(annotation ->
                        !(annotation instanceof PDAnnotationLink || annotation instanceof PDAnnotationPopup))
                .size();
        if (annotationCount > 0) {
            warnings.add(input.name() + ": annotations are not part of the plan, and it has " + annotationCount
                    + "; flatten the PDF to include them");
        }
        return warnings;
    }

    @Override
    public Optional<Rectangle2D> paper() {
        return Optional.of(new Rectangle2D.Double(0, 0, width(), height()));
    }

    @Override
    public String unitName() {
        return "points";
    }

    @Override
    public int pageCount() {
        return document.getNumberOfPages();
    }

    private double width() {
        return isRotated()
                ? page().getCropBox().getHeight()
                : page().getCropBox().getWidth();
    }

    private double height() {
        return isRotated()
                ? page().getCropBox().getWidth()
                : page().getCropBox().getHeight();
    }

    @Override
    public OptionalDouble paperMetresPerUnit() {
        return OptionalDouble.of(METRES_PER_POINT * page().getUserUnit());
    }

    @Override
    public List<Mark> listMarks() throws IOException {
        List<Mark> marks = new ArrayList<>();
        Viewport viewport =
                Viewport.of(paper().orElseThrow(), LISTING_PIXELS / Math.max(Math.max(width(), height()), 1));
        render(viewport.createImage(), viewport, false, mark -> !marks.add(mark));
        return LabelReader.joinGlyphs(marks);
    }

    @Override
    public void paint(BufferedImage image, Viewport viewport, Predicate<Mark> filter) throws IOException {
        render(image, viewport, true, filter);
    }

    private void render(BufferedImage image, Viewport viewport, boolean widensClips, Predicate<Mark> filter)
            throws IOException {
        FallbackFontMapper.enableForCurrentThread();
        Graphics2D graphics = image.createGraphics();
        graphics.setBackground(Color.WHITE);
        PDFRenderer renderer = new PDFRenderer(document) {
            @Override
            protected PageDrawer createPageDrawer(PageDrawerParameters parameters) throws IOException {
                return new LayerPageDrawer(parameters, viewport.pixelsPerUnit(), widensClips, filter);
            }
        };
        renderer.renderPageToGraphics(index, graphics, (float) viewport.pixelsPerUnit());
    }

    private PDPage page() {
        return document.getPage(index);
    }

    private boolean isRotated() {
        return page().getRotation() % 180 != 0;
    }
}
