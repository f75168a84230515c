package dev.wayout.read;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes small runs as the Fire Dynamics Simulator would: one mesh of 4 x 2 x 3 cells of 1 m. */
final class FdsFixtures {
    static final String VISIBILITY =
            "SLCC     1 # STRUCTURED %vis &     0     4     0     2     2     2 !      1      1\n vis.sf\n SOOT VISIBILITY\n VIS\n m\n";
    static final String TEMPERATURE =
            "SLCF     1 &     0     4     0     2     2     2\n temp.sf\n TEMPERATURE\n temp\n C\n";

    private FdsFixtures() {}

    /** Each obstacle is its six node indices. */
    static String createSmv(String slices, String... obstacles) {
        StringBuilder text = new StringBuilder("NMESHES\n 1\n\nGRID   one\n 4 2 3 0\n");
        for (int axis = 0; axis < 3; axis++) {
            text.append("\nTRN").append("XYZ".charAt(axis)).append("\n 0\n");
            for (int node = 0; node <= "423".charAt(axis) - '0'; node++) {
                text.append(' ').append(node).append(' ').append(node).append(".00000\n");
            }
        }
        text.append("\nOBST\n ")
                .append(obstacles.length)
                .append('\n')
                .append(" 0 0 0 0 0 0\n".repeat(obstacles.length));
        Stream.of(obstacles).forEach(indices -> text.append(' ').append(indices).append(" -1 -1\n"));
        return text + "\n" + slices;
    }

    interface ValueFunction {
        float computeValue(int time, int i, int j);
    }

    /** A horizontal slice at z index 2, with frames at 0, 10, 20 and 30 seconds. */
    static byte[] createSlice(ValueFunction value) {
        return encodeSlice(2, 2, _ -> value);
    }

    /** A slice of the whole mesh from {@code firstK} to {@code lastK}, with the values of each index along z. */
    static byte[] encodeSlice(int firstK, int lastK, IntFunction<ValueFunction> valuesByLevel) {
        int valueCount = 15 * (lastK - firstK + 1);
        ByteBuffer file = ByteBuffer.allocate(146 + 4 * (20 + 4 * valueCount)).order(ByteOrder.LITTLE_ENDIAN);
        for (int label = 0; label < 3; label++) {
            file.putInt(30).put(new byte[30]).putInt(30);
        }
        IntStream.of(24, 0, 4, 0, 2, firstK, lastK, 24).forEach(file::putInt);
        for (int time = 0; time <= 30; time += 10) {
            file.putInt(4).putFloat(time).putInt(4).putInt(4 * valueCount);
            for (int index = 0; index < valueCount; index++) {
                file.putFloat(valuesByLevel.apply(firstK + index / 15).computeValue(time, index % 5, index % 15 / 5));
            }
            file.putInt(4 * valueCount);
        }
        return file.array();
    }
}
