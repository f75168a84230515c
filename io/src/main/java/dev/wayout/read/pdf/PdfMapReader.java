package dev.wayout.read.pdf;

import dev.wayout.read.document.VectorDocumentReader;
import dev.wayout.read.document.VectorPage;
import dev.wayout.read.input.NamedInput;
import dev.wayout.read.input.OpenedInput;
import dev.wayout.read.map.Legend;
import java.io.IOException;
import java.util.Optional;

/** Reads one page of a PDF as a map. */
public final class PdfMapReader extends VectorDocumentReader {
    public PdfMapReader() {
        super("PDF");
    }

    @Override
    public boolean supportsInput(OpenedInput content, Legend legend) {
        return content.headText().stripLeading().startsWith("%PDF-")
                || content.input.extension().equals("pdf");
    }

    @Override
    protected VectorPage openPage(NamedInput input, byte[] bytes, Optional<Integer> page) throws IOException {
        return PdfPage.open(input, bytes, page);
    }
}
