package dev.wayout.read.pdf;

import dev.wayout.read.vector.Mark;
import java.awt.Paint;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.graphics.color.PDColor;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.graphics.form.PDTransparencyGroup;
import org.apache.pdfbox.pdmodel.graphics.image.PDImage;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.rendering.PageDrawerParameters;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;
import org.jspecify.annotations.Nullable;

/** Offers each mark of the page to a filter, and draws it only if it passes. The content of patterns and masks is no mark. */
final class LayerPageDrawer extends StrictPageDrawer {
    private static final Shape UNIT_SQUARE = new Rectangle2D.Double(0, 0, 1, 1);

    @FunctionalInterface
    private interface Painting {
        void run() throws IOException;
    }

    private final Predicate<Mark> filter;
    private final double pixelsPerUnit;

    /** For each open marked-content sequence or form, the names of the optional content that it is in. */
    private final Deque<List<String>> groups = new ArrayDeque<>(List.of(List.of()));

    private final Map<Path2D, Rectangle2D> clipBounds = new WeakHashMap<>();

    private AffineTransform toPage = new AffineTransform();

    /** The number of paintings in progress. */
    private int depth;

    private boolean isVisible = true;
    private boolean wasPaintRequested;

    LayerPageDrawer(PageDrawerParameters parameters, double pixelsPerUnit, boolean widensClips, Predicate<Mark> filter)
            throws IOException {
        super(parameters, widensClips);
        this.pixelsPerUnit = pixelsPerUnit;
        this.filter = filter;
    }

    @Override
    public void processPage(PDPage page) throws IOException {
        toPage = AffineTransform.getScaleInstance(1 / pixelsPerUnit, 1 / pixelsPerUnit);
        toPage.concatenate(getGraphics().getTransform());
        super.processPage(page);
    }

    @Override
    public void strokePath() throws IOException {
        double width = transformWidth(Math.abs(getGraphicsState().getLineWidth()));
        offer(
                Mark.ofStroke(
                        groups.getFirst(),
                        toPage.createTransformedShape(getLinePath()),
                        width,
                        findColour(getGraphicsState().getStrokingColor())),
                super::strokePath);
        getLinePath().reset();
    }

    @Override
    public void fillPath(int windingRule) throws IOException {
        getLinePath().setWindingRule(windingRule);
        offer(
                Mark.ofFill(
                        groups.getFirst(),
                        toPage.createTransformedShape(getLinePath()),
                        findColour(getGraphicsState().getNonStrokingColor())),
                () -> super.fillPath(windingRule));
        getLinePath().reset();
    }

    @Override
    public void shadingFill(COSName name) throws IOException {
        offer(
                Mark.ofFill(
                        groups.getFirst(),
                        toPage.createTransformedShape(getGraphicsState().getCurrentClippingPath()),
                        null),
                () -> super.shadingFill(name));
    }

    @Override
    public void drawImage(PDImage image) throws IOException {
        Shape outline = getGraphicsState()
                .getCurrentTransformationMatrix()
                .createAffineTransform()
                .createTransformedShape(UNIT_SQUARE);
        enterGroup(
                image instanceof PDImageXObject xObject ? xObject.getCOSObject().getCOSDictionary(COSName.OC) : null);
        offer(
                Mark.ofImage(groups.getFirst(), Mark.IMAGE_LAYER, toPage.createTransformedShape(outline)),
                () -> super.drawImage(image));
        leaveGroup();
    }

    @Override
    protected void showGlyph(Matrix matrix, PDFont font, int code, Vector displacement) throws IOException {
        Point2D start = toPage.transform(matrix.transformPoint(0, 0), null);
        Point2D end = toPage.transform(matrix.transformPoint(displacement.getX(), displacement.getY()), null);
        double size = start.distance(toPage.transform(matrix.transformPoint(0, 1), null));
        Painting painting = () -> super.showGlyph(matrix, font, code, displacement);
        boolean isPainted = offer(
                Mark.ofText(
                        groups.getFirst(),
                        new Line2D.Double(start, end),
                        size,
                        Objects.requireNonNullElse(font.toUnicode(code), "")),
                painting);
        // Without its clip, what is drawn through the text would cover the page.
        if (!isPainted && getGraphicsState().getTextState().getRenderingMode().isClip()) {
            paintUnfiltered(painting);
        }
    }

    @Override
    protected void processSoftMask(PDTransparencyGroup group) throws IOException {
        paintUnfiltered(() -> super.processSoftMask(group));
    }

    @Override
    public void showForm(PDFormXObject form) throws IOException {
        enterGroup(form.getCOSObject().getCOSDictionary(COSName.OC));
        super.showForm(form);
        leaveGroup();
    }

    @Override
    public void showTransparencyGroup(PDTransparencyGroup form) throws IOException {
        enterGroup(form.getCOSObject().getCOSDictionary(COSName.OC));
        super.showTransparencyGroup(form);
        leaveGroup();
    }

    @Override
    public void beginMarkedContentSequence(COSName tag, @Nullable COSDictionary properties) {
        super.beginMarkedContentSequence(tag, properties);
        enterGroup(COSName.OC.equals(tag) ? properties : null);
        updateVisibility();
    }

    @Override
    public void endMarkedContentSequence() {
        super.endMarkedContentSequence();
        leaveGroup();
        updateVisibility();
    }

    @Override
    protected Paint getPaint(PDColor color) throws IOException {
        wasPaintRequested = true;
        return super.getPaint(color);
    }

    /** Returns whether {@code mark} was painted. */
    private boolean offer(Mark mark, Painting painting) throws IOException {
        boolean isPainted = depth > 0 || (isVisible && isWithinClip(mark) && filter.test(mark));
        if (isPainted) {
            paintUnfiltered(painting);
        }
        return isPainted;
    }

    private void paintUnfiltered(Painting painting) throws IOException {
        depth++;
        try {
            painting.run();
        } finally {
            depth--;
        }
    }

    /** A plot often holds more of the model than its viewport shows. */
    private boolean isWithinClip(Mark mark) {
        Rectangle2D bounds = mark.shape().getBounds2D();
        double margin = 10 * mark.size() + 1 / pixelsPerUnit;
        return clipBounds
                .computeIfAbsent(
                        getGraphicsState().getCurrentClippingPaths().getLast(),
                        clip -> toPage.createTransformedShape(clip).getBounds2D())
                .intersects(
                        bounds.getX() - margin,
                        bounds.getY() - margin,
                        bounds.getWidth() + 2 * margin,
                        bounds.getHeight() + 2 * margin);
    }

    /** Returns null for a pattern. */
    private @Nullable Paint findColour(PDColor color) throws IOException {
        return color.isPattern() ? null : getPaint(color);
    }

    private void enterGroup(@Nullable COSDictionary optionalContent) {
        groups.push(
                optionalContent == null
                        ? groups.getFirst()
                        : Stream.concat(groups.getFirst().stream(), PdfLayers.listNames(optionalContent).stream())
                                .distinct()
                                .toList());
    }

    private void leaveGroup() {
        if (groups.size() > 1) {
            groups.pop();
        }
    }

    /** PDFBox does not say whether optional content is hidden, but asks for the paint of an empty path only if it is not. */
    private void updateVisibility() {
        Path2D pending = new Path2D.Float(getLinePath());
        getLinePath().reset();
        wasPaintRequested = false;
        try {
            paintUnfiltered(super::strokePath);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        isVisible = wasPaintRequested;
        getLinePath().append(pending, false);
    }
}
