package dev.wayout.read.input;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.GlyphData;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/** The bundled DejaVu Sans. AWT's text rendering would depend on the installed fonts. */
public final class BundledFont {
    private static final String RESOURCE_PREFIX = "net/sf/jasperreports/fonts/dejavu/DejaVuSans";

    private final TrueTypeFont font;
    private final CmapLookup glyphIds;

    /** Loads the regular weight. */
    public BundledFont() {
        this(false);
    }

    public BundledFont(boolean isBold) {
        font = load(isBold);
        try {
            glyphIds = font.getUnicodeCmapLookup();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public boolean hasGlyph(int codePoint) {
        return glyphIds.getGlyphId(codePoint) != 0;
    }

    /** Returns the advance of one line of text. */
    public double measureWidth(String text, double size) {
        try {
            double width = 0;
            for (int codePoint : text.codePoints().toArray()) {
                width += font.getAdvanceWidth(glyphIds.getGlyphId(codePoint));
            }
            return width * size / font.getUnitsPerEm();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the glyph outlines of one line of text, whose baseline starts at the origin. Not thread-safe. */
    public Shape createOutline(String text, double size) {
        Path2D outline = new Path2D.Double();
        try {
            double scale = size / font.getUnitsPerEm();
            double x = 0;
            for (int codePoint : text.codePoints().toArray()) {
                int glyphId = glyphIds.getGlyphId(codePoint);
                GlyphData glyph = font.getGlyph().getGlyph(glyphId);
                if (glyph != null) {
                    AffineTransform transform = new AffineTransform(scale, 0, 0, -scale, x, 0);
                    outline.append(glyph.getPath().getPathIterator(transform), false);
                }
                x += font.getAdvanceWidth(glyphId) * scale;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return outline;
    }

    /** Returns a new instance, which is not thread-safe. */
    public static TrueTypeFont load(boolean isBold) {
        String path = RESOURCE_PREFIX + (isBold ? "-Bold.ttf" : ".ttf");
        try (InputStream in = BundledFont.class.getClassLoader().getResourceAsStream(path)) {
            return new TTFParser()
                    .parse(new RandomAccessReadBuffer(
                            Objects.requireNonNull(in, path).readAllBytes()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
