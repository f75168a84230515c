package dev.wayout.read.dxf;

import dev.wayout.read.document.VectorDocumentReader;
import dev.wayout.read.document.VectorPage;
import dev.wayout.read.input.NamedInput;
import dev.wayout.read.input.OpenedInput;
import dev.wayout.read.map.Legend;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the model space of a DXF drawing as a map. */
public final class DxfMapReader extends VectorDocumentReader {
    private static final Pattern SIGNATURE =
            Pattern.compile("\\s*+(?:999\\s.*+\\s++)*+0\\s++SECTION\\s|AutoCAD Binary DXF");

    public DxfMapReader() {
        super("DXF");
    }

    @Override
    public boolean supportsInput(OpenedInput content, Legend legend) {
        return SIGNATURE.matcher(content.headText()).lookingAt()
                || (content.input.extension().equals("dxf") && !content.head.startsWith("AC10"));
    }

    @Override
    protected VectorPage openPage(NamedInput input, byte[] bytes, Optional<Integer> page) {
        if (page.orElse(1) != 1) {
            throw input.error("a DXF drawing has only one page, its model space");
        }
        return DxfPage.open(input, bytes);
    }
}
