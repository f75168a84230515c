package dev.wayout.read.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;
import static org.apache.commons.io.ByteOrderMark.UTF_8;

import dev.wayout.model.Grid;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/** An opened {@link NamedInput}. Its head is buffered for format detection, before it is read as bytes or text. */
public final class OpenedInput {

    /** The result of decoding an invalid byte. It is an error only where its value is used. */
    public static final String REPLACEMENT_CHARACTER = "\uFFFD";

    public static final String INVALID_UTF8_MESSAGE = "a character here is not UTF-8; save the file as UTF-8";

    public static final String IMAGE_FORMAT_NAMES = "PNG, JPEG, TIFF, WebP, BMP, GIF or PGM";

    private static final Pattern YAML_KEY = Pattern.compile("(?m)^ {0,8}(map|image|floors):(\\s|$)");
    private static final int HEAD_BYTES = 1 << 16;
    private static final int HEAD_CHARS = 1 << 12;

    public final NamedInput input;
    /** The first bytes, decoded as ISO 8859-1. */
    public final String head;

    private final String headText;
    private @Nullable YamlNode yaml;
    private final InputStream bytes;
    private @Nullable BufferedReader text;

    OpenedInput(NamedInput input, InputStream stream) throws IOException {
        byte[] first = stream.readNBytes(HEAD_BYTES);
        this.input = input;
        this.head = new String(first, ISO_8859_1);
        this.bytes = new SequenceInputStream(new ByteArrayInputStream(first), CloseShieldInputStream.wrap(stream));

        char[] chars = new char[HEAD_CHARS];
        this.headText = new String(
                chars, 0, Math.max(decode(new ByteArrayInputStream(first)).read(chars), 0));
        if (first.length == 0) {
            throw input.error("the file is empty");
        }
    }

    public InputStream bytes() {
        return bytes;
    }

    /** The first characters, decoded as text. */
    public String headText() {
        return headText;
    }

    /** Whether the extension or a key in the head indicates YAML. */
    public boolean isYaml() {
        return isText()
                && (Set.of("yaml", "yml").contains(input.extension())
                        || YAML_KEY.matcher(headText).find());
    }

    /** Parses the file as YAML on the first call. */
    public YamlNode yaml() throws IOException {
        if (yaml == null) {
            yaml = YamlNode.read(this);
        }
        return yaml;
    }

    private boolean isText() {
        return headText.indexOf('\0') < 0;
    }

    /** Returns the decoded text. Rejects binary data, and text over the size limit. */
    public BufferedReader text() throws IOException {
        if (text != null) {
            return text;
        }
        if (!isText()) {
            throw input.error(
                    "this is neither UTF-8 text nor a " + IMAGE_FORMAT_NAMES + " picture; save it as one of those");
        }

        Path file = input.file();
        if (file != null && head.length() == HEAD_BYTES) {
            checkLength(Math.round(Files.size(file) * (1 - estimateLineEndFraction())));
        }
        text = new BufferedReader(decode(bytes), HEAD_BYTES);
        return text;
    }

    private static InputStreamReader decode(InputStream bytes) throws IOException {
        BOMInputStream bomStream = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(UTF_32LE, UTF_32BE, UTF_8, UTF_16LE, UTF_16BE)
                .get();
        return new InputStreamReader(
                bomStream, Charset.forName(Objects.requireNonNullElse(bomStream.getBOMCharsetName(), "UTF-8")));
    }

    /** Reads the text, and rejects more than {@code maxLength} characters. */
    public String text(int maxLength) throws IOException {
        StringBuilder all = new StringBuilder();
        char[] chunk = new char[HEAD_CHARS];
        for (int count = text().read(chunk); count >= 0; count = text().read(chunk)) {
            if (all.append(chunk, 0, count).length() > maxLength) {
                throw input.error("too large; the limit for this kind of file is " + maxLength + " characters");
            }
        }
        return all.toString();
    }

    public NumberedLines readLines() throws IOException {
        NumberedLines lines = new NumberedLines();
        long length = 0;
        for (String line = text().readLine(); line != null; line = text().readLine()) {
            length += Math.max(line.length(), 1);
            checkLength(length);
            lines.append(lines.size() + 1L, line);
        }
        return lines;
    }

    private double estimateLineEndFraction() {
        int wholeLines = head.lastIndexOf('\n') + 1;
        long ends = head.chars()
                .limit(wholeLines)
                .filter(c -> c == '\n' || c == '\r')
                .count();
        return wholeLines == 0 ? 2.0 / HEAD_BYTES : (double) ends / wholeLines;
    }

    private void checkLength(long length) {
        if (length > Grid.MAX_CELLS + (long) HEAD_CHARS) {
            throw input.error(
                    "too large; the limit is " + Grid.MAX_CELLS + " cells, or bytes of text without line ends");
        }
    }
}
