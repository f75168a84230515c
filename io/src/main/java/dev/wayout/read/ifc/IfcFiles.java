package dev.wayout.read.ifc;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.input.NamedInput;
import dev.wayout.read.input.OpenedInput;
import dev.wayout.read.step.StepFile;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import org.apache.commons.io.input.BoundedInputStream;

/** Opens an IFC file, or the one in an archive, and checks its schema. */
final class IfcFiles {
    private static final int MAX_BYTES = 1 << 30;

    /** An archive may expand by this factor, or to {@link #MIN_EXPANSION_LIMIT} bytes. Models expand by about 5 to 20. */
    private static final int MAX_EXPANSION = 100;

    private static final int MIN_EXPANSION_LIMIT = 1 << 25;
    private static final Pattern STEP_SIGNATURE = Pattern.compile("(?s)\\s*+(?:/\\*.*?\\*/\\s*+)?ISO-10303-21\\s*+;");
    private static final Pattern ARCHIVED_MODEL = Pattern.compile("(?si)PK\\x03\\x04.{26}.{1,1000}?\\.ifc");
    private static final Pattern SCHEMA = Pattern.compile("IFC(2X3|4|4X[123])(_.*)?");

    private IfcFiles() {}

    static boolean isModel(OpenedInput content) {
        return STEP_SIGNATURE.matcher(content.headText()).lookingAt()
                || isArchive(content)
                || content.input.extension().equals("ifc");
    }

    static StepFile open(OpenedInput content) throws IOException {
        NamedInput input = content.input;
        if (input.file() != null && Files.size(input.file()) > MAX_BYTES) {
            throw createSizeError(input);
        }
        boolean isWideText = content.head.startsWith("\u00FF\u00FE") || content.head.startsWith("\u00FE\u00FF");
        byte[] bytes = isArchive(content)
                ? extractModel(content)
                : isWideText
                        ? content.text(MAX_BYTES).getBytes(UTF_8)
                        : content.bytes().readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw createSizeError(input);
        }
        if (!STEP_SIGNATURE
                .matcher(new String(bytes, 0, Math.min(bytes.length, 1 << 12), UTF_8).replace("\uFEFF", ""))
                .lookingAt()) {
            throw input.error(
                    "this is no IFC model in the STEP format, which starts with ISO-10303-21; export it as .ifc");
        }
        StepFile file = new StepFile(input, bytes);
        if (!SCHEMA.matcher(file.schema).matches()) {
            throw input.error("its schema " + InvalidInputException.quote(file.schema)
                    + " is not read; export it as IFC2X3, IFC4 or IFC4X3");
        }
        return file;
    }

    private static boolean isArchive(OpenedInput content) {
        return content.head.startsWith("PK")
                && (content.input.extension().equals("ifczip")
                        || ARCHIVED_MODEL.matcher(content.head).lookingAt());
    }

    private static byte[] extractModel(OpenedInput content) throws IOException {
        BoundedInputStream compressed =
                BoundedInputStream.builder().setInputStream(content.bytes()).get();
        ByteArrayOutputStream model = new ByteArrayOutputStream();
        List<String> names = new ArrayList<>();
        try (ZipInputStream archive = new ZipInputStream(new BufferedInputStream(compressed), ISO_8859_1)) {
            long total = 0;
            byte[] buffer = new byte[1 << 16];
            for (ZipEntry entry = archive.getNextEntry(); entry != null; entry = archive.getNextEntry()) {
                boolean isModel = entry.getName().toLowerCase(Locale.ROOT).endsWith(".ifc")
                        && !entry.getName().startsWith("__MACOSX/");
                names.addAll(isModel ? List.of(entry.getName()) : List.of());
                for (int count = archive.read(buffer); count >= 0; count = archive.read(buffer)) {
                    total += count;
                    if (total > Math.clamp(MAX_EXPANSION * compressed.getCount(), MIN_EXPANSION_LIMIT, MAX_BYTES)) {
                        throw content.input.error("the archive is too large: it expands to over " + MAX_EXPANSION
                                + " times its size, or past the limit of " + (MAX_BYTES >> 20) + " MiB");
                    }
                    model.write(buffer, 0, isModel ? count : 0);
                }
            }
        } catch (EOFException | ZipException | IllegalArgumentException e) {
            throw content.input.error(
                    "the archive is truncated, damaged or encrypted (" + e.getMessage() + "); copy or export it again");
        }
        if (names.size() != 1) {
            throw content.input.error("the archive must hold one .ifc file, but holds "
                    + (names.isEmpty() ? "none" : String.join(", ", names)));
        }
        return model.toByteArray();
    }

    private static InvalidInputException createSizeError(NamedInput input) {
        return input.error("too large; the limit for this format is " + (MAX_BYTES >> 20) + " MiB");
    }
}
