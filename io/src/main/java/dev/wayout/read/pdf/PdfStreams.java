package dev.wayout.read.pdf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wayout.read.document.CpuTimeLimit;
import dev.wayout.read.document.UnsupportedContentException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.zip.InflaterInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdfparser.PDFStreamParser;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.jspecify.annotations.Nullable;

/** Verifies the streams that a page draws. PDFBox ignores checksums, and treats a damaged stream as one that ends early. */
final class PdfStreams {
    private static final long MAX_STREAM_BYTES = 1L << 30;
    private static final String END_MARKER = "wayoutEnd";
    /** Keys that lead to nothing that could be a wall. */
    private static final Set<String> SKIPPED_KEYS =
            Set.of("Parent", "Font", "Metadata", "PieceInfo", "Properties", "OC");

    private final Set<COSBase> visited = Collections.newSetFromMap(new IdentityHashMap<>());

    private PdfStreams() {}

    static void checkPage(PDPage page) throws IOException {
        COSBase contents = page.getCOSObject().getItem(COSName.CONTENTS);
        COSBase resolved = page.getCOSObject().getDictionaryObject(COSName.CONTENTS);
        if (resolved instanceof COSArray parts) {
            for (int index = 0; index < parts.size(); index++) {
                checkIsStream(parts.getObject(index));
            }
        } else if (contents != null) {
            checkIsStream(resolved);
        }
        PdfStreams streams = new PdfStreams();
        streams.checkObject(contents, "Contents");
        if (page.getResources() != null) {
            streams.checkObject(page.getResources().getCOSObject(), "Resources");
        }
        checkSyntax(page.getContents(), "Contents");
    }

    private static void checkIsStream(@Nullable COSBase contents) {
        if (!(contents instanceof COSStream)) {
            throw UnsupportedContentException.forDamage("a stream of the page's Contents is missing");
        }
    }

    private void checkObject(@Nullable COSBase object, String name) {
        CpuTimeLimit.checkCancelled();
        if (object == null || !visited.add(object)) {
            return;
        }
        switch (object) {
            case COSObject reference -> checkObject(reference.getObject(), name);
            case COSArray array -> array.forEach(item -> checkObject(item, name));
            case COSDictionary dictionary -> {
                if (dictionary instanceof COSStream stream) {
                    checkStream(stream, name);
                }
                for (COSName key : List.copyOf(dictionary.keySet())) {
                    if (!SKIPPED_KEYS.contains(key.getName())) {
                        checkObject(dictionary.getItem(key), key.getName());
                    }
                }
            }
            default -> {}
        }
    }

    private static void checkStream(COSStream stream, String name) {
        if (stream.containsKey(COSName.F) || stream.containsKey("Ref")) {
            throw UnsupportedContentException.forExternalReference(name);
        }
        try {
            List<COSName> filters = new PDStream(stream).getFilters();
            int flateIndex =
                    Math.max(filters.indexOf(COSName.FLATE_DECODE), filters.indexOf(COSName.FLATE_DECODE_ABBREVIATION));
            if (flateIndex >= 0 && stream.getLength() > 0) {
                checkChecksum(
                        new PDStream(stream)
                                .createInputStream(
                                        List.of(filters.get(flateIndex).getName())),
                        name);
            }
            COSName subtype = stream.getCOSName(COSName.SUBTYPE);
            if (COSName.FORM.equals(subtype) || stream.containsKey(COSName.PATTERN_TYPE)) {
                checkSyntax(stream.createInputStream(), name);
            } else if (COSName.IMAGE.equals(subtype) && (filters.isEmpty() || flateIndex == filters.size() - 1)) {
                checkImageLength(stream, name);
            }
        } catch (IOException e) {
            throw UnsupportedContentException.forDamage(
                    "the stream " + name + " cannot be decoded (" + e.getMessage() + ")");
        }
    }

    private static void checkChecksum(InputStream compressed, String name) throws IOException {
        try (InputStream inflated = BoundedInputStream.builder()
                .setInputStream(new InflaterInputStream(compressed))
                .setMaxCount(MAX_STREAM_BYTES + 1)
                .get()) {
            if (inflated.transferTo(OutputStream.nullOutputStream()) > MAX_STREAM_BYTES) {
                throw new UnsupportedContentException("has a stream " + name + " that expands to over 1 GiB");
            }
        }
    }

    private static void checkImageLength(COSStream stream, String name) throws IOException {
        PDImageXObject image = new PDImageXObject(new PDStream(stream), null);
        // A named colour space cannot be resolved here, and has at least one component.
        boolean isRgb = COSName.DEVICERGB.equals(stream.getCOSName(COSName.COLORSPACE));
        long rowBytes =
                Math.ceilDiv((long) image.getWidth() * image.getBitsPerComponent() * (isRgb ? 3 : 1), Byte.SIZE);
        try (InputStream samples = stream.createInputStream()) {
            if (samples.transferTo(OutputStream.nullOutputStream()) < rowBytes * image.getHeight()) {
                throw UnsupportedContentException.forDamage("the image " + name + " is truncated");
            }
        }
    }

    /** The parser stops silently at a syntax error, and then never returns an operator that is appended. */
    private static void checkSyntax(InputStream content, String name) throws IOException {
        // The parser recognises the end of an inline image by a short operator and white space after it.
        byte[] suffix = ("\nQ" + " ".repeat(16) + END_MARKER + "\n").getBytes(ISO_8859_1);
        try (InputStream marked = new SequenceInputStream(content, new ByteArrayInputStream(suffix))) {
            PDFStreamParser parser = new PDFStreamParser(marked.readAllBytes());
            for (Object token = parser.parseNextToken(); token != null; token = parser.parseNextToken()) {
                CpuTimeLimit.checkCancelled();
                if (token instanceof Operator operator && operator.getName().equals(END_MARKER)) {
                    return;
                }
            }
        }
        throw UnsupportedContentException.forDamage("the stream " + name + " has a syntax error");
    }
}
