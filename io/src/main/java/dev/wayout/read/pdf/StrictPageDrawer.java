package dev.wayout.read.pdf;

import dev.wayout.read.document.CpuTimeLimit;
import dev.wayout.read.document.MinimumStrokeWidth;
import dev.wayout.read.document.UnsupportedContentException;
import java.awt.Paint;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.pdmodel.graphics.color.PDColor;
import org.apache.pdfbox.pdmodel.graphics.color.PDPattern;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.graphics.form.PDTransparencyGroup;
import org.apache.pdfbox.pdmodel.graphics.image.PDImage;
import org.apache.pdfbox.pdmodel.graphics.state.PDGraphicsState;
import org.apache.pdfbox.rendering.PageDrawer;
import org.apache.pdfbox.rendering.PageDrawerParameters;
import org.apache.pdfbox.util.Matrix;

/** Draws no annotations, throws where PDFBox would log a problem and omit content, and widens {@link MinimumStrokeWidth}. */
class StrictPageDrawer extends PageDrawer {
    /** PDFBox skips forms beyond about this depth. */
    private static final int MAX_FORM_DEPTH = 50;

    private static final Set<String> NUMERIC_OPERATORS = Set.of("m", "l", "c", "v", "y", "re", "cm", "w");
    /** Valid operators that draw nothing, and that PDFBox has no processor for. */
    private static final Set<String> INERT_OPERATORS = Set.of("BX", "EX", "MP", "DP", "d0", "d1", "ID", "EI");

    private final boolean widensClips;

    /** @param widensClips false if nothing will be drawn, since widening is slow */
    StrictPageDrawer(PageDrawerParameters parameters, boolean widensClips) throws IOException {
        super(parameters);
        this.widensClips = widensClips;
        setAnnotationFilter(_ -> false);
    }

    @Override
    protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
        CpuTimeLimit.checkCancelled();
        if (NUMERIC_OPERATORS.contains(operator.getName())
                && !operands.stream().allMatch(COSNumber.class::isInstance)) {
            throw UnsupportedContentException.forDamage("an operand of " + operator.getName() + " is not a number");
        }
        if (getLevel() >= MAX_FORM_DEPTH) {
            throw new UnsupportedContentException("has forms nested " + MAX_FORM_DEPTH + " deep; export it again");
        }
        super.processOperator(operator, operands);
    }

    @Override
    protected void unsupportedOperator(Operator operator, List<COSBase> operands) {
        if (!INERT_OPERATORS.contains(operator.getName())) {
            throw UnsupportedContentException.forFeature("operator", operator.getName());
        }
    }

    @Override
    protected void operatorException(Operator operator, List<COSBase> operands, IOException failure) {
        // One restore too many is common, and loses nothing.
        if (!operator.getName().equals("Q")) {
            throw UnsupportedContentException.forDamage(
                    "the operator " + operator.getName() + " failed (" + failure.getMessage() + ")");
        }
    }

    @Override
    protected Paint getPaint(PDColor color) throws IOException {
        if (color.getColorSpace() == null) {
            throw UnsupportedContentException.forDamage("a colour has no colour space");
        }
        if (color.getColorSpace() instanceof PDPattern patterns) {
            patterns.getPattern(color); // Throws if the pattern is missing.
        }
        return super.getPaint(color);
    }

    @Override
    public void shadingFill(COSName name) throws IOException {
        if (getResources().getShading(name) == null) {
            throw UnsupportedContentException.forDamage("the shading " + name.getName() + " is missing");
        }
        super.shadingFill(name);
    }

    @Override
    public void showTransparencyGroup(PDTransparencyGroup form) throws IOException {
        checkBoundingBox(form);
        super.showTransparencyGroup(form);
    }

    private static void checkBoundingBox(PDFormXObject form) {
        if (form.getBBox() == null) {
            throw UnsupportedContentException.forDamage("a transparency group has no BBox");
        }
    }

    @Override
    public void strokePath() throws IOException {
        PDGraphicsState state = getGraphicsState();
        float width = state.getLineWidth();
        double pixel = 1 / Math.sqrt(Math.abs(getUserToPixels().getDeterminant()));
        if (Double.isFinite(pixel)) {
            state.setLineWidth((float) Math.max(Math.abs(width), pixel * getMinimumWidth(state.getStrokingColor())));
        }
        super.strokePath();
        state.setLineWidth(width);
    }

    @Override
    public void fillPath(int windingRule) throws IOException {
        getLinePath().setWindingRule(windingRule);
        Optional<Shape> widened = MinimumStrokeWidth.widenThinParts(
                getLinePath(),
                getGraphics().getTransform(),
                getPage().getCropBox().toGeneralPath(),
                getMinimumWidth(getGraphicsState().getNonStrokingColor()),
                true);
        super.fillPath(windingRule);
        if (widened.isPresent()) {
            getLinePath().append(widened.get(), false);
            super.fillPath(Path2D.WIND_NON_ZERO);
        }
    }

    @Override
    public void clip(int windingRule) {
        if (!widensClips) {
            super.clip(windingRule);
            return;
        }
        getLinePath().setWindingRule(windingRule);
        Path2D original = new Path2D.Float(getLinePath());
        Shape widened = MinimumStrokeWidth.widenClip(
                original, getGraphics().getTransform(), getPage().getCropBox().toGeneralPath());
        replacePath(widened);
        super.clip(widened.getPathIterator(null).getWindingRule());
        replacePath(original);
    }

    @Override
    public void drawImage(PDImage image) throws IOException {
        saveGraphicsState();
        getGraphicsState()
                .getCurrentTransformationMatrix()
                .concatenate(new Matrix(MinimumStrokeWidth.widenUnitSquare(getUserToPixels())));
        super.drawImage(image);
        restoreGraphicsState();
    }

    private void replacePath(Shape shape) {
        getLinePath().reset();
        getLinePath().append(shape, false);
    }

    private int getMinimumWidth(PDColor color) throws IOException {
        return color.isPattern() ? 1 : MinimumStrokeWidth.getMinimumWidth(getPaint(color));
    }

    private AffineTransform getUserToPixels() {
        AffineTransform toPixels = getGraphics().getTransform();
        toPixels.concatenate(getGraphicsState().getCurrentTransformationMatrix().createAffineTransform());
        return toPixels;
    }
}
