package dev.wayout.read.dxf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.input.NamedInput;
import dev.wayout.read.vector.Mark;
import dev.wayout.read.vector.Viewport;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes DXF text from a compact notation, and measures marks in the coordinates of the drawing. In the notation, white
 * space separates groups, {@code code=value} is a group, a bare word is a group with code 0, {@code 10=1,2} is a point,
 * and {@code ·} is a space in a value.
 */
public final class DxfFixtures {
    static final double TOLERANCE = 1e-6;

    private DxfFixtures() {}

    static String formatGroups(String notation) {
        StringBuilder text = new StringBuilder();
        for (String token : notation.strip().split("\\s+", -1)) {
            String[] parts = (token.contains("=") ? token : "0=" + token).split("=", 2);
            int code = Integer.parseInt(parts[0]);
            String[] values =
                    (code >= 10 && code < 20) || code == 210 ? parts[1].split(",", -1) : new String[] {parts[1]};
            for (int axis = 0; axis < values.length; axis++) {
                text.append(code + 10 * axis)
                        .append('\n')
                        .append(values[axis].replace('·', ' '))
                        .append('\n');
            }
        }
        return text.toString();
    }

    static String createSection(String name, String content) {
        return " SECTION 2=" + name + " " + content + " ENDSEC ";
    }

    static String createBlock(String name, String content) {
        return " BLOCK 2=" + name + " " + content + " ENDBLK ";
    }

    static String createFile(String... sections) {
        return formatGroups(String.join(" ", sections) + " EOF");
    }

    static String createDrawing(String blocks, String entities) {
        return createFile(createSection("BLOCKS", blocks), createSection("ENTITIES", entities));
    }

    /** Returns a drawing with every supported kind of geometry. */
    static String createSample() {
        return createFile(
                createSection(
                        "HEADER", "9=$ACADVER 1=AC1027 9=$DWGCODEPAGE 3=ANSI_1252 9=$INSUNITS 70=6 9=$XEDIT 290=1"),
                createSection("TABLES", "LAYER 2=Wall 62=7 LAYER 2=Old 70=1"),
                createSection(
                        "BLOCKS",
                        createBlock("door", "10=1,0 ARC 10=1,0 40=1 50=0 51=90 LINE 10=1,0 11=1,1")
                                + createBlock("pair", "INSERT 2=door INSERT 2=door 10=2,0 41=-1")
                                + createBlock("*D1", "LINE 11=5,0 MTEXT 1=5")),
                createSection("ENTITIES", """
                        LWPOLYLINE 8=Wall 90=3 70=1 43=0.2 10=0,0 10=9,0 42=0.5 10=9,6 160=5 310=00FF
                        POLYLINE 40=1 VERTEX 10=1,1 42=1 VERTEX 10=2,1 SEQEND
                        POLYLINE 70=64 VERTEX 70=192 10=1,1 VERTEX 70=192 10=2,2 VERTEX 70=128 71=1 72=-2 SEQEND
                        POLYLINE 70=16 71=1 72=2 VERTEX 10=1,3 VERTEX 10=2,3 SEQEND
                        INSERT 2=pair 10=3,0 50=30 70=2 44=3 360=A ATTRIB 1=D1 40=0.2 SEQEND
                        CIRCLE 8=Old 10=-2,2 40=1 210=0,0,-1 1001=APP 1004=AB 1010=1 1070=1 1071=70000
                        ELLIPSE 10=4,4 11=2,0 40=0.5 41=0 42=3
                        SPLINE 71=2 40=0 40=0 40=0 40=1 40=1 40=1 10=0,0 41=1 10=1,1 41=2 10=2,0 41=1
                        SPLINE 70=1 11=0,0 11=1,2 11=3,1
                        HATCH 70=1 91=2 92=1 93=2 72=1 10=0,0 11=2,0 72=2 10=1,0 40=1 50=0 51=180 73=1
                            92=2 72=0 93=3 10=5,5 10=6,5 10=6,6 75=1
                        MLINE 2=S 11=0,0 12=1,0 13=0,1 74=2 41=0 41=0 74=2 41=1 41=0 11=4,0 13=0,1 74=1 41=0 74=1 41=1
                        SOLID 10=0,0 11=1,0 12=0,1 3DFACE 11=1,0 12=0,1 DIMENSION 2=*D1 LEADER 10=0,0 10=1,1
                        MULTILEADER 302=LEADER{ 10=2,2 304=LEADER_LINE{ 10=1,1 305=} 303=}
                        TEXT 10=1,1 11=2,2 40=0.3 72=1 1=%%c5 MTEXT 10=3,3 40=0.3 41=2 1={\\fArial;A}\\P\\S1/2;·\\U+00E9
                        """),
                createSection("OBJECTS", "MLINESTYLE 2=S 70=337 DICTIONARY 5=A 3=ACAD_FILTER 360=B"));
    }

    /** Returns one drawing in each encoding, as seeds for fuzzing. */
    public static Stream<byte[]> listSamples() {
        String sample = createSample();
        return Stream.of(sample.getBytes(UTF_8), encodeBinary(sample, true), encodeBinary(sample, false));
    }

    /** Converts ASCII DXF to binary. Its types are independent of the reader's, and cover the codes of the tests. */
    static byte[] encodeBinary(String text, boolean hasOneByteCodes) {
        ByteBuffer buffer = ByteBuffer.allocate(text.length() * 4 + 32).order(ByteOrder.LITTLE_ENDIAN);
        buffer.put("AutoCAD Binary DXF\r\n".getBytes(UTF_8)).put((byte) 26).put((byte) 0);
        List<String> lines = text.lines().toList();
        for (int index = 0; index < lines.size(); index += 2) {
            int code = Integer.parseInt(lines.get(index));
            String value = lines.get(index + 1);
            if (hasOneByteCodes) {
                buffer.put((byte) Math.min(code, 255));
            }
            if (!hasOneByteCodes || code >= 255) {
                buffer.putShort((short) code);
            }
            if ((code >= 10 && code < 60) || (code >= 210 && code < 240) || code == 1010) {
                buffer.putDouble(Double.parseDouble(value));
            } else if ((code >= 60 && code < 80) || code == 1070) {
                buffer.putShort(Short.parseShort(value));
            } else if ((code >= 90 && code < 100) || code == 1071) {
                buffer.putInt(Integer.parseInt(value));
            } else if (code == 160) {
                buffer.putLong(Long.parseLong(value));
            } else if (code == 290) {
                buffer.put(Byte.parseByte(value));
            } else if (code == 310 || code == 1004) {
                buffer.put((byte) (value.length() / 2)).put(HexFormat.of().parseHex(value));
            } else {
                buffer.put(value.getBytes(UTF_8)).put((byte) 0);
            }
        }
        return Arrays.copyOf(buffer.array(), buffer.position());
    }

    static DxfPage openPage(byte[] bytes) {
        return DxfPage.open(NamedInput.of(InputStream.nullInputStream(), "in"), bytes);
    }

    /** Parses and paints in the calling thread, so that an unexpected exception is not reported as a damaged file. */
    public static void paintThumbnail(byte[] bytes) {
        DxfPage page = openPage(bytes);
        // A few bytes can define an array that is within the limit but too slow to fuzz.
        if (page.listMarks().size() <= 1000) {
            Viewport viewport = new Viewport(-4, -12, 32, 32, 2);
            page.paint(viewport.createImage(), viewport, mark -> mark.kind() != Mark.Kind.TEXT);
        }
    }

    static DxfPage openPage(String text) {
        return openPage(text.getBytes(UTF_8));
    }

    static List<Mark> readMarks(String blocks, String entities) {
        return openPage(createDrawing(blocks, entities)).listMarks();
    }

    static Mark readMark(String entity) {
        List<Mark> marks = readMarks("", entity);
        assertThat(marks).hasSize(1);
        return marks.getFirst();
    }

    /** Returns the end point of each segment. */
    static List<Point2D> listVertices(Mark mark) {
        return samplePoints(mark, 1);
    }

    /** Returns the vertices, with {@code countPerCurve} points on each Bézier curve. */
    static List<Point2D> samplePoints(Mark mark, int countPerCurve) {
        List<Point2D> points = new ArrayList<>();
        double[] coordinates = new double[6];
        PathIterator path = mark.shape().getPathIterator(AffineTransform.getScaleInstance(1, -1));
        for (; !path.isDone(); path.next()) {
            int type = path.currentSegment(coordinates);
            if (type == PathIterator.SEG_CUBICTO) {
                Point2D start = points.getLast();
                for (int step = 1; step <= countPerCurve; step++) {
                    double t = (double) step / countPerCurve;
                    points.add(new Point2D.Double(
                            evaluateCubic(t, start.getX(), coordinates[0], coordinates[2], coordinates[4]),
                            evaluateCubic(t, start.getY(), coordinates[1], coordinates[3], coordinates[5])));
                }
            } else if (type != PathIterator.SEG_CLOSE) {
                points.add(new Point2D.Double(coordinates[0], coordinates[1]));
            }
        }
        return points;
    }

    static double measureDistance(List<Point2D> polyline, Point2D point) {
        return IntStream.range(1, polyline.size())
                .mapToDouble(index -> new Line2D.Double(polyline.get(index - 1), polyline.get(index)).ptSegDist(point))
                .filter(Double::isFinite)
                .min()
                .orElseThrow();
    }

    static boolean containsPoint(Mark mark, double x, double y) {
        return mark.shape().contains(x, -y);
    }

    /** {@code expected} alternates X and Y. */
    static void assertVertices(Mark mark, double... expected) {
        assertThat(listVertices(mark).stream()
                        .flatMapToDouble(point -> DoubleStream.of(point.getX(), point.getY()))
                        .toArray())
                .containsExactly(expected, within(TOLERANCE));
    }

    static void assertBounds(Mark mark, double minX, double minY, double maxX, double maxY) {
        Rectangle2D bounds = mark.shape().getBounds2D();
        assertThat(new double[] {bounds.getMinX(), -bounds.getMaxY(), bounds.getMaxX(), -bounds.getMinY()})
                .containsExactly(new double[] {minX, minY, maxX, maxY}, within(1e-3));
    }

    static void assertOnCircle(Mark mark, double x, double y, double radius) {
        assertThat(samplePoints(mark, 7))
                .hasSizeGreaterThan(7)
                .allSatisfy(point -> assertThat(point.distance(x, y)).isCloseTo(radius, within(radius * 1e-4)));
    }

    static void assertRejected(String text, String... messageParts) {
        assertThatThrownBy(() -> openPage(text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll(messageParts);
    }

    private static double evaluateCubic(double t, double start, double first, double second, double end) {
        double s = 1 - t;
        return s * s * s * start + 3 * s * s * t * first + 3 * s * t * t * second + t * t * t * end;
    }
}
