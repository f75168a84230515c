package dev.wayout.read.hazard;

import static dev.wayout.read.hazard.TenabilityCriterion.formatNumber;

import dev.wayout.read.input.OpenedInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;

/** Streams one {@code .sf} file, a frame at a time: little-endian Fortran records, each between two copies of its length. */
final class SliceFile {
    private static final int MAX_VALUES = 1 << 26;
    private static final int HEADER_BYTES = 3 * (30 + 8) + 6 * Integer.BYTES + 8;

    /** The record of a frame's time, and the length that opens the record of its values. */
    private static final int FRAME_PREFIX_BYTES = 16;

    /**
     * For each value of the sampler's layers, the time of the last frame before it exceeds the limit. It is infinite if
     * the value never does, and NaN if the value is NaN first.
     */
    final double[] times;

    /** The time of the last complete frame. */
    final double endTime;

    SliceFile(OpenedInput content, SmvFile.Slice slice, SliceSampler sampler, DoublePredicate exceedsLimit)
            throws IOException {
        List<Integer> range = slice.range();
        long layerSize = (range.get(1) - range.get(0) + 1L) * (range.get(3) - range.get(2) + 1);
        long frameBytes = Float.BYTES * layerSize * (range.get(5) - range.get(4) + 1);
        if (layerSize * sampler.layerCount > MAX_VALUES) {
            throw content.input.error("too large; the limit is " + MAX_VALUES + " values near head height in a frame");
        }
        InputStream stream = content.bytes();
        ByteBuffer header = allocateBuffer(HEADER_BYTES);
        if (!fillBuffer(stream, header)
                || header.getInt(0) != 30
                || IntStream.range(0, 6)
                        .anyMatch(i -> header.getInt(HEADER_BYTES - 28 + Integer.BYTES * i) != range.get(i))) {
            throw content.input.error("this is not the slice that the .smv file describes, or it is truncated");
        }

        times = new double[(int) layerSize * sampler.layerCount];
        Arrays.fill(times, Double.POSITIVE_INFINITY);
        ByteBuffer prefix = allocateBuffer(FRAME_PREFIX_BYTES);
        ByteBuffer values = allocateBuffer(Float.BYTES * times.length);
        long bytesBefore = Float.BYTES * layerSize * sampler.firstLayer;
        long bytesAfter = frameBytes - bytesBefore - values.capacity() + Integer.BYTES;
        double lastTime = Double.NaN;
        while (fillBuffer(stream, prefix)
                && IOUtils.skip(stream, bytesBefore) == bytesBefore
                && fillBuffer(stream, values)
                && IOUtils.skip(stream, bytesAfter) == bytesAfter) {
            double time = prefix.getFloat(4);
            if (prefix.getInt(0) != Float.BYTES || prefix.getInt(12) != frameBytes || !Double.isFinite(time)) {
                throw content.input.error("a frame is damaged"
                        + (Double.isNaN(lastTime) ? "" : ", after the time " + formatNumber(lastTime)));
            }
            double previousTime = Double.isNaN(lastTime) ? Math.min(time, 0) : lastTime;
            for (int i = 0; i < times.length; i++) {
                float value = values.getFloat(Float.BYTES * i);
                if (times[i] == Double.POSITIVE_INFINITY && (Float.isNaN(value) || exceedsLimit.test(value))) {
                    times[i] = Float.isNaN(value) ? Double.NaN : previousTime;
                }
            }
            lastTime = time;
        }
        if (Double.isNaN(lastTime)) {
            throw content.input.error("it has no complete frame");
        }
        endTime = lastTime;
    }

    private static ByteBuffer allocateBuffer(int byteCount) {
        return ByteBuffer.allocate(byteCount).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Returns false if the stream ends before the buffer is full. */
    private static boolean fillBuffer(InputStream stream, ByteBuffer buffer) throws IOException {
        return stream.readNBytes(buffer.array(), buffer.arrayOffset(), buffer.capacity()) == buffer.capacity();
    }
}
