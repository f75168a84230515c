package dev.wayout.read.svg;

import dev.wayout.read.document.VectorDocumentReader;
import dev.wayout.read.document.VectorPage;
import dev.wayout.read.input.NamedInput;
import dev.wayout.read.input.OpenedInput;
import dev.wayout.read.map.Legend;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;

/** Reads an SVG drawing, plain or gzipped, as a map. */
public final class SvgMapReader extends VectorDocumentReader {
    public SvgMapReader() {
        super("SVG");
    }

    @Override
    public boolean supportsInput(OpenedInput content, Legend legend) {
        return SvgParser.isSvg(content) || Set.of("svg", "svgz").contains(content.input.extension());
    }

    @Override
    protected VectorPage openPage(NamedInput input, byte[] bytes, Optional<Integer> page) throws IOException {
        if (page.orElse(1) != 1) {
            throw input.error("an SVG drawing has only one page");
        }
        return SvgPage.open(input, bytes);
    }
}
