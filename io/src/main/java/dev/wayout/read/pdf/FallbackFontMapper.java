package dev.wayout.read.pdf;

import dev.wayout.read.input.BundledFont;
import org.apache.fontbox.FontBoxFont;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.pdmodel.font.CIDFontMapping;
import org.apache.pdfbox.pdmodel.font.FontMapper;
import org.apache.pdfbox.pdmodel.font.FontMappers;
import org.apache.pdfbox.pdmodel.font.FontMapping;
import org.apache.pdfbox.pdmodel.font.PDCIDSystemInfo;
import org.apache.pdfbox.pdmodel.font.PDFontDescriptor;
import org.jspecify.annotations.Nullable;

/**
 * Substitutes the bundled font for any that a PDF does not embed. PDFBox would scan the system fonts and write a cache
 * to the home directory. Its mapper is global, so other threads use {@code delegate}.
 */
record FallbackFontMapper(FontMapper delegate) implements FontMapper {
    private static final ThreadLocal<@Nullable TrueTypeFont> THREAD_FONT = new ThreadLocal<>();

    static {
        FontMappers.set(new FallbackFontMapper(FontMappers.instance()));
    }

    static void enableForCurrentThread() {
        THREAD_FONT.set(BundledFont.load(false));
    }

    @Override
    public FontMapping<TrueTypeFont> getTrueTypeFont(String name, PDFontDescriptor descriptor) {
        return THREAD_FONT.get() == null
                ? delegate.getTrueTypeFont(name, descriptor)
                : new FontMapping<>(THREAD_FONT.get(), true);
    }

    @Override
    public FontMapping<FontBoxFont> getFontBoxFont(String name, PDFontDescriptor descriptor) {
        return THREAD_FONT.get() == null
                ? delegate.getFontBoxFont(name, descriptor)
                : new FontMapping<>(THREAD_FONT.get(), true);
    }

    @Override
    public CIDFontMapping getCIDFont(String name, PDFontDescriptor descriptor, PDCIDSystemInfo system) {
        return THREAD_FONT.get() == null
                ? delegate.getCIDFont(name, descriptor, system)
                : new CIDFontMapping(null, THREAD_FONT.get(), true);
    }
}
