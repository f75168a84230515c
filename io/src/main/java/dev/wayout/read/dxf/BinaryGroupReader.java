package dev.wayout.read.dxf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wayout.read.dxf.entity.Entity;
import dev.wayout.read.dxf.entity.Location;
import dev.wayout.read.input.NamedInput;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Reads a binary DXF file, whose numbers are little-endian and whose strings end with NUL. */
final class BinaryGroupReader implements GroupReader {
    private static final byte[] SENTINEL = "AutoCAD Binary DXF\r\n\032\0".getBytes(ISO_8859_1);

    /** In a file with one-byte group codes, this value precedes a two-byte code. */
    private static final int EXTENDED_CODE = 255;

    private final NamedInput input;
    private final byte[] bytes;
    private final ByteBuffer buffer;
    private final StringDecoder decoder;
    private final boolean hasOneByteCodes;

    BinaryGroupReader(NamedInput input, byte[] bytes, StringDecoder decoder) {
        this.input = input;
        this.bytes = bytes;
        this.decoder = decoder;
        buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).position(SENTINEL.length);
        // The first group is 0 SECTION, and its code has one byte up to R12.
        hasOneByteCodes = bytes.length > SENTINEL.length + 1 && bytes[SENTINEL.length + 1] == 'S';
    }

    static boolean hasSentinel(byte[] bytes) {
        return bytes.length >= SENTINEL.length
                && Arrays.equals(bytes, 0, SENTINEL.length, SENTINEL, 0, SENTINEL.length);
    }

    @Override
    public Entity.Group readGroup() {
        try {
            int position = buffer.position();
            int code = readCode();
            return switch (ValueType.ofCode(code)) {
                case STRING -> new Entity.Group(code, position, Double.NaN, readString());
                case BYTES -> {
                    buffer.get(new byte[Byte.toUnsignedInt(buffer.get())]);
                    yield new Entity.Group(code, position, Double.NaN, "");
                }
                case BOOLEAN -> createNumber(code, position, buffer.get());
                case INT16 -> createNumber(code, position, buffer.getShort());
                case INT32 -> createNumber(code, position, buffer.getInt());
                case INT64 -> createNumber(code, position, (double) buffer.getLong());
                case DOUBLE -> createNumber(code, position, buffer.getDouble());
            };
        } catch (BufferUnderflowException _) {
            throw getLocation().createError(TRUNCATION_MESSAGE);
        }
    }

    @Override
    public Location getLocation() {
        return new Location(input, true, buffer.position());
    }

    private static Entity.Group createNumber(int code, int position, double number) {
        return new Entity.Group(code, position, number, Double.isFinite(number) ? "" : String.valueOf(number));
    }

    private int readCode() {
        int code = hasOneByteCodes ? Byte.toUnsignedInt(buffer.get()) : EXTENDED_CODE;
        return code == EXTENDED_CODE ? buffer.getShort() : code;
    }

    private String readString() {
        int start = buffer.position();
        int length = 0;
        while (buffer.get() != 0) {
            length++;
        }
        return decoder.decodeBytes(bytes, start, length);
    }
}
