package dev.wayout.sheet.canvas;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.documentinterchange.markedcontent.PDPropertyList;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.apache.pdfbox.pdmodel.graphics.state.PDExtendedGraphicsState;
import org.apache.pdfbox.util.Matrix;

/** A canvas that writes the content stream of one PDF page. */
final class PdfCanvas implements Canvas {
    @FunctionalInterface
    private interface Operation {
        void write() throws IOException;
    }

    private final PdfDocument owner;
    private final PDPageContentStream stream;
    private final Map<Integer, PDExtendedGraphicsState> statesByAlpha = new HashMap<>();

    PdfCanvas(PdfDocument owner, PDPageContentStream stream) {
        this.owner = owner;
        this.stream = stream;
    }

    @Override
    public void fill(Shape shape, Color colour) {
        writeIsolated(() -> {
            if (colour.getAlpha() < 255) {
                stream.setGraphicsStateParameters(
                        statesByAlpha.computeIfAbsent(colour.getAlpha(), PdfCanvas::createAlphaState));
            }
            stream.setNonStrokingColor(colour);
            if (writePath(shape) == PathIterator.WIND_EVEN_ODD) {
                stream.fillEvenOdd();
            } else {
                stream.fill();
            }
        });
    }

    @Override
    public void stroke(Shape shape, Color colour, BasicStroke stroke) {
        writeIsolated(() -> {
            stream.setStrokingColor(colour);
            stream.setLineWidth(stroke.getLineWidth());
            // AWT and PDF number their caps and joins alike.
            stream.setLineCapStyle(stroke.getEndCap());
            stream.setLineJoinStyle(stroke.getLineJoin());
            stream.setMiterLimit(stroke.getMiterLimit());
            if (stroke.getDashArray() != null) {
                stream.setLineDashPattern(stroke.getDashArray(), 0);
            }
            writePath(shape);
            stream.stroke();
        });
    }

    @Override
    public void drawImage(BufferedImage image, Rectangle2D bounds) {
        writeIsolated(() -> stream.drawImage(
                LosslessFactory.createFromImage(owner.document, image),
                new Matrix(new AffineTransform(
                        bounds.getWidth(), 0, 0, -bounds.getHeight(), bounds.getX(), bounds.getMaxY()))));
    }

    @Override
    public void drawText(String text, TextStyle style, AffineTransform transform) {
        writeIsolated(() -> {
            boolean hasPlaceholders = !owner.typesetter.isPrintable(text);
            if (hasPlaceholders) {
                COSDictionary properties = new COSDictionary();
                properties.setString(COSName.ACTUAL_TEXT, text);
                stream.beginMarkedContent(COSName.getPDFName("Span"), PDPropertyList.create(properties));
            }
            AffineTransform upright = new AffineTransform(transform);
            upright.scale(1, -1);
            stream.setNonStrokingColor(style.colour());
            stream.beginText();
            stream.setFont(owner.getFont(style.isBold()), (float) style.size());
            stream.setTextMatrix(new Matrix(upright));
            stream.showText(owner.typesetter.toPrintable(text));
            stream.endText();
            if (hasPlaceholders) {
                stream.endMarkedContent();
            }
        });
    }

    @Override
    public void paintClipped(Shape clip, Runnable painter) {
        writeIsolated(() -> {
            if (writePath(clip) == PathIterator.WIND_EVEN_ODD) {
                stream.clipEvenOdd();
            } else {
                stream.clip();
            }
            painter.run();
        });
    }

    /** Runs {@code operation}, and restores the graphics state. */
    private void writeIsolated(Operation operation) {
        try {
            stream.saveGraphicsState();
            operation.write();
            stream.restoreGraphicsState();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the winding rule of {@code shape}. */
    private int writePath(Shape shape) throws IOException {
        PathIterator path = shape.getPathIterator(null);
        float[] points = new float[6];
        float x = 0;
        float y = 0;
        for (; !path.isDone(); path.next()) {
            int type = path.currentSegment(points);
            switch (type) {
                case PathIterator.SEG_MOVETO -> stream.moveTo(points[0], points[1]);
                case PathIterator.SEG_LINETO -> stream.lineTo(points[0], points[1]);
                case PathIterator.SEG_QUADTO ->
                    stream.curveTo(
                            (x + 2 * points[0]) / 3,
                            (y + 2 * points[1]) / 3,
                            (points[2] + 2 * points[0]) / 3,
                            (points[3] + 2 * points[1]) / 3,
                            points[2],
                            points[3]);
                case PathIterator.SEG_CUBICTO ->
                    stream.curveTo(points[0], points[1], points[2], points[3], points[4], points[5]);
                default -> stream.closePath();
            }
            int end = type == PathIterator.SEG_CUBICTO ? 4 : type == PathIterator.SEG_QUADTO ? 2 : 0;
            x = points[end];
            y = points[end + 1];
        }
        return path.getWindingRule();
    }

    private static PDExtendedGraphicsState createAlphaState(int alpha) {
        PDExtendedGraphicsState state = new PDExtendedGraphicsState();
        state.setNonStrokingAlphaConstant(alpha / 255f);
        return state;
    }
}
