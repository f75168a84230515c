package dev.wayout.read.dxf;

import static dev.wayout.read.dxf.DxfFixtures.assertBounds;
import static dev.wayout.read.dxf.DxfFixtures.assertOnCircle;
import static dev.wayout.read.dxf.DxfFixtures.assertVertices;
import static dev.wayout.read.dxf.DxfFixtures.containsPoint;
import static dev.wayout.read.dxf.DxfFixtures.createBlock;
import static dev.wayout.read.dxf.DxfFixtures.createFile;
import static dev.wayout.read.dxf.DxfFixtures.createSection;
import static dev.wayout.read.dxf.DxfFixtures.listVertices;
import static dev.wayout.read.dxf.DxfFixtures.openPage;
import static dev.wayout.read.dxf.DxfFixtures.readMark;
import static dev.wayout.read.dxf.DxfFixtures.readMarks;
import static dev.wayout.read.dxf.DxfFixtures.samplePoints;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayout.read.vector.Mark;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares the geometry of each entity type with analytic values. */
class DxfGeometryTest {
    private static final String MULTILINE_VERTICES =
            " 11=0,0 12=1,0 13=0,1 74=2 41=1 41=0 74=2 41=-1 41=0 11=10,0 12=1,0 13=0,1 74=2 41=1 41=0 74=2 41=-1 41=0";

    @Test
    void lineIsBlackHairlineWithNegatedY() {
        Mark mark = readMark("LINE 8=Wall 6=DASHED 62=1 10=1000000000.25,2 11=3,4 210=0,0,-1");
        assertThat(mark)
                .extracting(Mark::kind, Mark::layers, Mark::size, Mark::rgb)
                .containsExactly(Mark.Kind.STROKE, List.of("Wall"), 0.0, 0);
        assertThat(mark.shape().getBounds2D()).isEqualTo(new Rectangle2D.Double(3, -4, 999_999_997.25, 2));
    }

    @Test
    void circleAndArcAreCurves() {
        Mark circle = readMark("CIRCLE 10=1,2 40=3");
        assertOnCircle(circle, 1, 2, 3);
        assertBounds(circle, -2, -1, 4, 5);
        Mark arc = readMark("ARC 10=1,2 40=3 50=270 51=90");
        assertOnCircle(arc, 1, 2, 3);
        assertBounds(arc, 1, -1, 4, 5);
        assertBounds(readMark("ARC 40=1 50=0 51=360"), -1, -1, 1, 1);
        assertBounds(readMark("ARC 40=1 50=90 51=90"), 0, 1, 0, 1);
    }

    @Test
    void appliesArbitraryAxisAlgorithm() {
        assertBounds(readMark("ARC 10=5,0 40=1 50=0 51=90 210=0,0,-1"), -6, 0, -5, 1);
        assertVertices(readMark("LWPOLYLINE 38=7 10=1,2 10=3,4 210=1,0,0"), 7, 1, 7, 3);
        assertVertices(readMark("POLYLINE 10=0,0,5 210=0,3,4 VERTEX 10=1,0 VERTEX 10=0,10 SEQEND"), -1, 3, 0, -5);
    }

    @Test
    void thicknessIsVisibleOnlyWithTiltedExtrusion() {
        assertVertices(readMark("LINE 11=4,0 39=3"), 0, 0, 4, 0);
        assertBounds(readMark("LINE 11=4,0 39=3 210=0,1,0"), 0, 0, 4, 3);
    }

    @Test
    void ellipseUsesParametersAndExtrusion() {
        String quarter = "ELLIPSE 10=1,1 11=0,4 40=0.5 41=0 42=" + Math.PI / 2;
        assertBounds(readMark(quarter), -1, 1, 1, 5);
        assertBounds(readMark(quarter + " 210=0,0,-1"), 1, 1, 3, 5);
        assertThat(samplePoints(readMark("ELLIPSE 11=4,0 40=0.5 41=0 42=6.2832"), 5))
                .hasSizeGreaterThan(40)
                .allSatisfy(point -> assertThat(Math.hypot(point.getX() / 4, point.getY() / 2))
                        .isCloseTo(1, within(1e-5)));
    }

    @Test
    void solidHasZigzagCorners() {
        Mark solid = readMark("SOLID 10=0,0 11=2,0 12=0,1 13=2,1");
        assertThat(solid.kind()).isEqualTo(Mark.Kind.FILL);
        assertVertices(solid, 0, 0, 2, 0, 2, 1, 0, 1);
        assertVertices(readMark("TRACE 10=0,0 11=2,0 12=0,1 210=0,0,-1"), 0, 0, -2, 0, 0, 1, 0, 1);
    }

    @Test
    void faceOmitsInvisibleEdges() {
        assertVertices(readMark("3DFACE 10=0,0 11=2,0 12=2,1 13=0,1 70=10"), 0, 0, 2, 0, 2, 1, 0, 1);
    }

    @Test
    void bulgeSignSelectsSide() {
        assertBounds(readMark("LWPOLYLINE 10=0,0 42=1 10=2,0"), 0, -1, 2, 0);
        assertBounds(readMark("POLYLINE VERTEX 10=0,0 42=-1 VERTEX 10=2,0 SEQEND"), 0, 0, 2, 1);
        assertOnCircle(readMark("LWPOLYLINE 10=1,0 42=" + Math.tan(3 * Math.PI / 8) + " 10=0,-1"), 0, 0, 1);
        assertBounds(readMark("LWPOLYLINE 70=1 10=0,0 10=2,0 42=1"), 0, 0, 2, 1);
        assertVertices(readMark("LWPOLYLINE 10=0,0 42=1e-17 10=2,0"), 0, 0, 2, 0);
    }

    @Test
    void constantWidthIsStrokeUnderUniformScale() {
        Mark mark = readMarks(createBlock("b", "LWPOLYLINE 43=2 10=0,0 10=10,0"), "INSERT 2=b 41=-3 42=3 50=20")
                .getFirst();
        assertThat(mark.kind()).isEqualTo(Mark.Kind.STROKE);
        assertThat(mark.size()).isCloseTo(6, within(1e-9));
        assertThat(readMark("POLYLINE 40=2 41=2 VERTEX VERTEX 10=1,0 SEQEND").size())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, -1})
    void constantWidthIsOutlineWithMitresUnderNonUniformScale(int side) {
        String block = createBlock("b", "LWPOLYLINE 43=2 10=0,0 10=10,0 10=10," + 10 * side);
        Mark mark = readMarks(block, "INSERT 2=b 41=2").getFirst();
        assertThat(mark.kind()).isEqualTo(Mark.Kind.FILL);
        assertThat(containsPoint(mark, 21.9, -0.9 * side)).as("the mitre").isTrue();
        assertThat(containsPoint(mark, 19, 0.5 * side)).as("the overlap").isTrue();
        assertThat(containsPoint(mark, 17, 1.5 * side)).isFalse();
    }

    @Test
    void varyingWidthIsOutline() {
        assertVertices(readMark("LWPOLYLINE 10=0,0 40=2 41=0 10=10,0"), 0, 1, 10, 0, 10, 0, 0, -1);
        Mark arc = readMark("LWPOLYLINE 10=10,0 40=4 41=0 42=1 10=-10,0");
        assertThat(Stream.of(8.9, 9.1, 10.9, 11.1).map(y -> containsPoint(arc, 0, y)))
                .containsExactly(false, true, true, false);
    }

    @Test
    void polylineOmitsSplineFrame() {
        assertVertices(
                readMark("POLYLINE 70=4 VERTEX 70=16 10=9,9 VERTEX 70=8 10=1,1 VERTEX 70=8 10=2,3 SEQEND"), 1, 1, 2, 3);
    }

    @Test
    void spatialPolylineIsInWorldCoordinates() {
        assertVertices(readMark("POLYLINE 70=8 210=0,0,-1 VERTEX 10=1,1,5 VERTEX 10=2,3,6 SEQEND"), 1, 1, 2, 3);
    }

    @Test
    void meshesAreEdges() {
        assertVertices(
                readMark(
                        "POLYLINE 70=64 VERTEX 70=192 VERTEX 70=192 10=4,0 VERTEX 70=192 10=0,3 VERTEX 70=128 71=1 72=-2 73=3"),
                0,
                0,
                4,
                0,
                0,
                3,
                0,
                0);
        assertVertices(
                readMark("POLYLINE 70=16 71=2 72=2 VERTEX VERTEX 10=1,0 VERTEX 10=0,2 VERTEX 10=1,2"),
                0,
                0,
                1,
                0,
                0,
                2,
                1,
                2,
                0,
                0,
                0,
                2,
                1,
                0,
                1,
                2);
    }

    @Test
    void hatchIsEvenOddAndIgnoresSeedPoints() {
        String paths =
                " 91=2 92=3 72=0 93=4 10=0,0 10=9,0 10=9,9 10=0,9 97=0 92=2 72=1 93=2 10=4,5 42=1 10=6,5 42=1 97=0";
        Mark solid = readMark("HATCH 10=0,0,0 70=1" + paths + " 75=0 98=1 10=50,50");
        assertThat(solid).extracting(Mark::kind, Mark::rgb).containsExactly(Mark.Kind.FILL, 0);
        assertBounds(solid, 0, 0, 9, 9);
        assertThat(containsPoint(solid, 5, 5.9)).isFalse();
        assertThat(containsPoint(solid, 5, 6.1)).isTrue();
        assertThat(readMark("HATCH 70=0" + paths).rgb()).isEqualTo(0x707070);
        assertThat(containsPoint(readMark("HATCH 70=1" + paths + " 75=2"), 5, 5))
                .as("the style Ignore")
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            72=2 10=0,0 40=2 50=0 51=90 73=1                                   |  0 |  0 | 2 | 2
            72=2 10=0,0 40=2 50=0 51=90 73=0                                   |  0 | -2 | 2 | 0
            72=2 10=0,0 40=2 50=270 51=360 73=0                                |  0 |  0 | 2 | 2
            72=2 10=0,0 40=2 50=0 51=360 73=0                                  | -2 | -2 | 2 | 2
            72=3 10=0,0 11=0,4 40=0.5 50=0 51=90 73=1                          | -2 |  0 | 0 | 4
            72=3 10=0,0 11=0,4 40=0.5 50=0 51=90 73=0                          |  0 |  0 | 2 | 4
            72=3 10=0,0 11=20,0 40=0.75 50=0 51=45 73=1                        | 12 |  0 | 20 | 12
            72=4 94=2 40=0 40=0 40=0 40=1 40=1 40=1 10=0,0 10=1,2 10=2,0 97=0  |  0 |  0 | 2 | 1
            72=4 94=2 73=1 40=0 40=0 40=0 40=1 40=1 40=1 10=0,0 42=1 10=1,2 42=3 10=2,0 42=1 | 0 | 0 | 2 | 1.5
            """)
    void hatchEdgeHasBounds(String edge, double minX, double minY, double maxX, double maxY) {
        assertBounds(readMark("HATCH 70=1 91=1 92=1 93=1 " + edge + " 97=0 75=0"), minX, minY, maxX, maxY);
    }

    @Test
    void hatchConnectsReversedEdges() {
        Mark mark = readMark("HATCH 92=1 72=1 10=4,0 11=0,0 72=1 10=4,4 11=4,0 72=1 10=4,4 11=0,4 72=1 10=0,0 11=0,4");
        assertVertices(mark, 0, 0, 4, 0, 4, 0, 4, 4, 4, 4, 0, 4, 0, 4, 0, 0);
    }

    @Test
    void multilineHasElementsAndCuts() {
        assertVertices(readMark("MLINE" + MULTILINE_VERTICES), 0, 1, 10, 1, 0, -1, 10, -1);
        assertVertices(
                readMark("MLINE 11=0,0 12=1,0 13=0,1 74=4 41=1 41=0 41=3 41=5 11=10,0 13=0,1 74=1 41=1"),
                0,
                1,
                3,
                1,
                5,
                1,
                10,
                1);
    }

    @Test
    void multilineHasCapsAndFillOfItsStyle() {
        assertVertices(readMultiline(16, 0).getFirst(), 0, 1, 10, 1, 0, -1, 10, -1, 0, -1, 0, 1);
        assertBounds(readMultiline(64 | 1024, 0).getFirst(), -1, -1, 11, 1);
        assertBounds(readMultiline(64 | 1024, 4).getFirst(), 0, -1, 11, 1);
        assertBounds(readMultiline(64 | 1024, 8).getFirst(), -1, -1, 10, 1);
        assertThat(readMultiline(1, 0)).extracting(Mark::kind).containsExactly(Mark.Kind.FILL, Mark.Kind.STROKE);
    }

    @Test
    void leadersAreAnnotations() {
        Mark leader = readMark("LEADER 10=0,0 10=1,1");
        Mark multileader = readMark(
                "MULTILEADER 300=CONTEXT_DATA{ 10=9,9 304=Note 302=LEADER{ 10=2,2 304=LEADER_LINE{ 10=1,0 305=} 303=} 301=} 10=1,1");
        assertThat(List.of(leader.kind(), multileader.kind())).containsOnly(Mark.Kind.ANNOTATION);
        assertVertices(multileader, 1, 0, 2, 2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "POINT",
                "WIPEOUT",
                "VIEWPORT",
                "ATTDEF 1=x",
                "RAY",
                "XLINE",
                "TOLERANCE 1=x",
                "DIMENSION 2=missing",
                "LINE 60=1 11=1,1",
                "LINE 67=1 11=1,1",
                "POLYLINE 67=1 VERTEX VERTEX 10=1,1 SEQEND",
                "LWPOLYLINE",
                "HATCH"
            })
    void drawsNothing(String entity) {
        assertThat(readMarks("", entity)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3DSOLID",
                "REGION",
                "ACAD_PROXY_ENTITY",
                "AEC_WALL",
                "IMAGE",
                "PDFUNDERLAY",
                "MESH",
                "VERTEX",
                "SPLINE 71=3 10=0,0 10=1,1",
                "HATCH 92=1 72=9",
                "MLINE 11=0,0 11=1,1",
                "POLYLINE 70=16 71=2 72=2 VERTEX",
                "POLYLINE 70=64 VERTEX 70=128 71=5"
            })
    void marksUnsupportedEntity(String entity) {
        Mark mark = readMark(entity.replaceFirst("^\\w+", "$0 8=Wall"));
        assertThat(mark).extracting(Mark::kind, Mark::layers).containsExactly(Mark.Kind.UNSUPPORTED, List.of("Wall"));
        assertThat(mark.text()).startsWith("the entity " + entity.split(" ", 2)[0] + " at line 12 cannot be drawn");
        assertThat(listVertices(mark)).isEmpty();
    }

    private static List<Mark> readMultiline(int styleFlags, int flags) {
        return openPage(createFile(
                        createSection("ENTITIES", "MLINE 2=Other 340=1A 71=" + flags + MULTILINE_VERTICES),
                        createSection("OBJECTS", "MLINESTYLE 5=1A 2=Wall 70=" + styleFlags)))
                .listMarks();
    }
}
