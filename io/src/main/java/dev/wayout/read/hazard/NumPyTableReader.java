package dev.wayout.read.hazard;

import static dev.wayout.read.input.InvalidInputException.quote;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wayout.read.input.NamedInput;
import dev.wayout.read.input.OpenedInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Reads a table of times from NumPy's {@code .npy} format, or from an {@code .npz} archive of one array. */
final class NumPyTableReader {
    private static final String MAGIC = "\u0093NUMPY";
    private static final String ZIP_MAGIC = "PK\3\4";
    private static final int MAX_HEADER_BYTES = 1 << 16;
    private static final Pattern DTYPE = Pattern.compile("'descr': *'([<>|])(\\w[^']*)'");
    private static final Pattern SHAPE = Pattern.compile("'shape': *(\\([^)]*\\))");
    private static final Pattern TWO_DIMENSIONS = Pattern.compile("\\((\\d{1,9}), *(\\d{1,9}),?\\)");
    private static final Pattern COLUMN_MAJOR = Pattern.compile("'fortran_order': *True");

    private NumPyTableReader() {}

    static boolean supportsInput(OpenedInput content) {
        return content.head.startsWith(MAGIC) || content.head.startsWith(ZIP_MAGIC);
    }

    static HazardMatrix read(OpenedInput content) throws IOException {
        NamedInput input = content.input;
        if (content.head.startsWith(MAGIC)) {
            return readArray(input, content.bytes());
        }
        try (ZipInputStream archive = new ZipInputStream(content.bytes(), ISO_8859_1)) {
            ZipEntry first = archive.getNextEntry();
            if (first == null || !first.getName().endsWith(".npy")) {
                throw input.error("this archive is not NumPy's .npz; save the times as CSV or .npy");
            }
            HazardMatrix table = readArray(input, archive);
            if (archive.read() >= 0) {
                throw input.error("the array is longer than its header says; save it again");
            }
            ZipEntry second = archive.getNextEntry();
            if (second != null) {
                throw input.error("it has several arrays, such as " + quote(first.getName()) + " and "
                        + quote(second.getName()) + "; save the times alone");
            }
            return table;
        }
    }

    private static HazardMatrix readArray(NamedInput input, InputStream stream) throws IOException {
        String header = readHeader(input, stream);
        Matcher dtype = DTYPE.matcher(header);
        Matcher shape = SHAPE.matcher(header);
        if (!dtype.find() || !shape.find()) {
            throw input.error("only a NumPy array of two dimensions, of floats or integers, is read");
        }
        Matcher sides = TWO_DIMENSIONS.matcher(shape.group(1));
        if (!sides.matches()) {
            throw input.error("the array's shape is " + quote(shape.group(1)) + "; it must have two dimensions");
        }
        int rows = Integer.parseInt(sides.group(1));
        int cols = Integer.parseInt(sides.group(2));
        if (rows < 1 || cols < 1 || (long) rows * cols >= HazardMatrix.MAX_CELLS) {
            throw input.error("the table is " + rows + " x " + cols + "; the limit is from 1 to "
                    + HazardMatrix.MAX_CELLS + " times");
        }
        ToDoubleFunction<ByteBuffer> decoder = getDecoder(input, dtype.group(2));
        int byteCount = rows * cols * Integer.parseInt(dtype.group(2).substring(1));
        ByteBuffer data = readBytes(input, stream, byteCount)
                .order(dtype.group(1).equals(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        boolean isColumnMajor = COLUMN_MAJOR.matcher(header).find();
        double[] times = new double[rows * cols];
        for (int i = 0; i < times.length; i++) {
            times[isColumnMajor ? i % rows * cols + i / rows : i] = decoder.applyAsDouble(data);
        }
        return new HazardMatrix(rows, cols, times, List.of());
    }

    /** After the magic come two bytes of version, the header's length in two bytes (version 1) or four, and the header. */
    private static String readHeader(NamedInput input, InputStream stream) throws IOException {
        boolean isVersionOne = readBytes(input, stream, MAGIC.length() + 2).get(MAGIC.length()) == 1;
        ByteBuffer lengthField = readBytes(input, stream, isVersionOne ? 2 : 4);
        int length = isVersionOne ? lengthField.getChar() : lengthField.getInt();
        if (length < 0 || length > MAX_HEADER_BYTES) {
            throw input.error("the array's header is damaged; save it again");
        }
        return ISO_8859_1.decode(readBytes(input, stream, length)).toString();
    }

    private static ToDoubleFunction<ByteBuffer> getDecoder(NamedInput input, String dtype) {
        return switch (dtype) {
            case "f2" -> data -> Float.float16ToFloat(data.getShort());
            case "f4" -> ByteBuffer::getFloat;
            case "f8" -> ByteBuffer::getDouble;
            case "i1" -> ByteBuffer::get;
            case "i2" -> ByteBuffer::getShort;
            case "i4" -> ByteBuffer::getInt;
            case "i8" -> data -> (double) data.getLong();
            case "u1" -> data -> Byte.toUnsignedInt(data.get());
            case "u2" -> data -> Short.toUnsignedInt(data.getShort());
            case "u4" -> data -> (double) Integer.toUnsignedLong(data.getInt());
            case "u8" ->
                data -> {
                    long value = data.getLong();
                    return (double) value + (value < 0 ? 0x1p64 : 0);
                };
            default ->
                throw input.error("its dtype is " + quote(dtype)
                        + "; times must be floats or integers of up to 64 bits, as astype(float) makes them");
        };
    }

    private static ByteBuffer readBytes(NamedInput input, InputStream stream, int byteCount) throws IOException {
        byte[] bytes = stream.readNBytes(byteCount);
        if (bytes.length < byteCount) {
            throw input.error("the array is truncated; save it again");
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
