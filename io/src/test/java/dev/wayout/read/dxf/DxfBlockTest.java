package dev.wayout.read.dxf;

import static dev.wayout.read.dxf.DxfFixtures.assertRejected;
import static dev.wayout.read.dxf.DxfFixtures.assertVertices;
import static dev.wayout.read.dxf.DxfFixtures.createBlock;
import static dev.wayout.read.dxf.DxfFixtures.createDrawing;
import static dev.wayout.read.dxf.DxfFixtures.createFile;
import static dev.wayout.read.dxf.DxfFixtures.createSection;
import static dev.wayout.read.dxf.DxfFixtures.listVertices;
import static dev.wayout.read.dxf.DxfFixtures.openPage;
import static dev.wayout.read.dxf.DxfFixtures.readMarks;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayout.read.vector.Mark;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DxfBlockTest {
    private static final String LINE_BLOCK = createBlock("b", "LINE 11=1,0");

    @Test
    void randomNestedInsertsMatchStepwiseTransform() {
        Random random = new Random(2);
        for (int trial = 0; trial < 200; trial++) {
            double[] point = random.doubles(3, -9, 9).toArray();
            String entity = "LINE 10=" + formatPoint(point);
            StringBuilder blocks = new StringBuilder();
            for (int level = random.nextInt(1, 6); level > 0; level--) {
                double[] base = random.doubles(3, -9, 9).toArray();
                double[] position = random.doubles(3, -9, 9).toArray();
                double[] scale = random.doubles(3, -2, 2).toArray();
                double rotation = random.nextDouble(360);
                double azimuth = random.nextDouble(360);
                double tilt = random.nextDouble(5, 175);
                int extrusionKind = random.nextInt(3);
                for (int axis = 0; axis < 3; axis++) {
                    point[axis] = (point[axis] - base[axis]) * scale[axis];
                }
                rotatePoint(point, 0, 1, rotation);
                for (int axis = 0; axis < 3; axis++) {
                    point[axis] += position[axis];
                }
                // The object coordinate system, as Euler rotations.
                double[] normal = {0, 0, 1};
                for (double[] vector : List.of(point, normal)) {
                    if (extrusionKind == 1) {
                        rotatePoint(vector, 2, 0, 180);
                    } else if (extrusionKind == 2) {
                        rotatePoint(vector, 1, 2, tilt);
                        rotatePoint(vector, 0, 1, azimuth);
                    }
                }
                blocks.append(createBlock("b" + level, "10=" + formatPoint(base) + " " + entity));
                entity = "INSERT 2=B" + level + " 10=" + formatPoint(position) + " 41=" + scale[0] + " 42=" + scale[1]
                        + " 43=" + scale[2] + " 50=" + rotation + " 210=" + formatPoint(normal);
            }
            Point2D actual = listVertices(readMarks(blocks.toString(), entity).getFirst())
                    .getFirst();
            assertThat(actual.distance(point[0], point[1]))
                    .as("trial %d", trial)
                    .isLessThan(1e-9);
        }
    }

    @Test
    void arraySpacingIsRotatedButNotScaled() {
        List<Mark> marks = readMarks(LINE_BLOCK, "INSERT 2=b 10=1,1 41=2 50=90 70=2 71=2 44=10 45=20");
        assertThat(marks).hasSize(4);
        assertVertices(marks.get(1), 1, 11, 1, 13);
        assertVertices(marks.get(3), -19, 11, -19, 13);
    }

    @Test
    void zeroScaleIsOne() {
        assertVertices(readMarks(LINE_BLOCK, "INSERT 2=b 41=0").getFirst(), 0, 0, 1, 0);
    }

    @ParameterizedTest
    @CsvSource({"wall, Wall, Door", "0, 0, Door", "OFF, Off, Door", "frozen, Frozen, Frozen", "New, New, Door"})
    void resolvesLayers(String insertLayer, String expectedInherited, String expectedOwn) {
        DxfPage page = openPage(createFile(
                createSection(
                        "TABLES",
                        "LAYER 2=Wall 62=7 LAYER 2=Door LAYER 2=Off 62=-7 LAYER 2=Frozen 70=1 LAYER 2=Locked 70=6"),
                createSection(
                        "BLOCKS",
                        createBlock("inner", "LINE 8=0 LINE 8=DOOR") + createBlock("outer", "INSERT 2=inner")),
                createSection("ENTITIES", "INSERT 2=outer 8=" + insertLayer)));
        assertThat(page.listMarks())
                .extracting(Mark::layers)
                .containsExactly(List.of(expectedInherited), List.of(expectedOwn));
        assertThat(page.offLayers()).containsExactlyInAnyOrder("Off", "Frozen");
    }

    @Test
    void visibleAttributesAreNotTransformed() {
        List<Mark> marks = readMarks(
                createBlock("b", "ATTDEF 1=default"),
                "INSERT 8=Tag 2=b 10=50,50 ATTRIB 10=1,2 1=Hall ATTRIB 70=1 1=hidden SEQEND");
        assertThat(marks).extracting(Mark::text).containsExactly("Hall");
        assertThat(marks.getFirst().layers()).containsExactly("Tag");
        assertThat(listVertices(marks.getFirst()).getFirst().distance(1, 2)).isZero();
    }

    @Test
    void dimensionsAndTablesAreAnnotationsWithoutText() {
        String blocks = LINE_BLOCK + createBlock("*D1", "INSERT 2=b SOLID 11=1,0 12=0,1 MTEXT 1=900 REGION");
        assertThat(readMarks(blocks, "DIMENSION 2=*D1 10=7,7"))
                .extracting(Mark::kind)
                .containsExactly(Mark.Kind.ANNOTATION, Mark.Kind.ANNOTATION);
        assertVertices(readMarks(blocks, "DIMENSION 2=*D1 10=7,7").getFirst(), 0, 0, 1, 0);
        assertVertices(readMarks(blocks, "ACAD_TABLE 2=*D1 10=7,7 11=0,1").getFirst(), 7, 7, 7, 8);
    }

    @Test
    void readsModelSpaceBlockButNotPaperSpaceBlock() {
        assertThat(readMarks(createBlock("*Model_Space", "LINE") + createBlock("*Paper_Space0", "REGION"), ""))
                .extracting(Mark::kind)
                .containsExactly(Mark.Kind.STROKE);
    }

    @Test
    void marksUnresolvedBlocksAsUnsupported() {
        List<Mark> marks = readMarks(
                LINE_BLOCK + LINE_BLOCK + createBlock("x", "70=4 1=C:\\plans\\walls.dwg"),
                "INSERT 2=x INSERT 2=none INSERT 2=b");
        assertThat(marks).extracting(Mark::kind).containsOnly(Mark.Kind.UNSUPPORTED);
        assertThat(marks.get(0).text())
                .isEqualTo(
                        "the external reference \"walls.dwg\" is missing, since nothing is loaded from outside the file");
        assertThat(marks.get(1).text()).contains("\"none\"", "is missing");
        assertThat(marks.get(2).text()).contains("\"b\"", "is defined more than once");
    }

    @ParameterizedTest
    @CsvSource({"1, UNSUPPORTED", "0, STROKE"})
    void marksClippedInsertAsUnsupported(int enabledFlag, Mark.Kind expectedKind) {
        DxfPage page = openPage(createFile(
                createSection("BLOCKS", LINE_BLOCK),
                createSection("ENTITIES", "INSERT 102={ACAD_XDICTIONARY 360=A 102=} 2=b"),
                createSection(
                        "OBJECTS",
                        "DICTIONARY 5=A 3=OTHER 360=F 3=ACAD_FILTER 360=B DICTIONARY 5=B 3=SPATIAL 360=C SPATIAL_FILTER 5=C 71="
                                + enabledFlag)));
        assertThat(page.listMarks()).extracting(Mark::kind).containsExactly(expectedKind);
    }

    @Test
    void rejectsCircularBlocks() {
        assertRejected(
                createDrawing(createBlock("a", "INSERT 2=b") + createBlock("b", "INSERT 2=A"), "INSERT 2=a"),
                "line 20",
                "\"A\" has a circular reference");
    }

    @Test
    void limitsNestingDepth() {
        assertThat(readMarks(createChain(64, 1, "LINE"), "INSERT 2=b64")).hasSize(1);
        assertRejected(createDrawing(createChain(65, 1, "LINE"), "INSERT 2=b65"), "line", "over 64 levels");
        assertRejected(createDrawing(createChain(65, 1, "LINE"), "INSERT 2=b40 INSERT 2=b65"), "over 64 levels");
    }

    @Test
    @Timeout(20)
    void limitsExpansion() {
        assertRejected(createDrawing(createChain(60, 2, "LINE"), "INSERT 2=b60"), "line", "over 2000000 entities");
        assertRejected(createDrawing(createChain(60, 2, ""), "INSERT 2=b60"), "over 2000000 entities");
        assertRejected(
                createDrawing(createBlock("b", ""), "INSERT 2=b 70=2147483647 71=2147483647"), "over 2000000 entities");
        assertRejected(
                createDrawing(
                        createBlock("a", "") + createBlock("b", "INSERT 2=a 70=99 71=99"), "INSERT 2=b 70=99 71=99"),
                "over 2000000 entities");
        assertRejected(
                createDrawing(createBlock("b", "LWPOLYLINE" + " 10=1,1".repeat(2000)), "INSERT 2=b 70=99 71=99"),
                "over 10000000 vertices");
    }

    @Test
    void rejectsCoordinateOverflow() {
        assertRejected(
                createDrawing(LINE_BLOCK, "INSERT 2=b 41=1e300"),
                "line 10",
                "this LINE has a coordinate over the limit");
    }

    /** Each block inserts the previous one {@code insertCount} times. */
    private static String createChain(int depth, int insertCount, String innermost) {
        return IntStream.rangeClosed(1, depth)
                .mapToObj(level -> createBlock(
                        "b" + level, level == 1 ? innermost : (" INSERT 2=b" + (level - 1)).repeat(insertCount)))
                .collect(Collectors.joining());
    }

    private static String formatPoint(double[] point) {
        return point[0] + "," + point[1] + "," + point[2];
    }

    private static void rotatePoint(double[] point, int fromAxis, int toAxis, double degrees) {
        double radius = Math.hypot(point[fromAxis], point[toAxis]);
        double angle = Math.atan2(point[toAxis], point[fromAxis]) + Math.toRadians(degrees);
        point[fromAxis] = radius * Math.cos(angle);
        point[toAxis] = radius * Math.sin(angle);
    }
}
