package dev.wayout.read.dxf;

import static dev.wayout.read.dxf.DxfFixtures.assertVertices;
import static dev.wayout.read.dxf.DxfFixtures.createBlock;
import static dev.wayout.read.dxf.DxfFixtures.createFile;
import static dev.wayout.read.dxf.DxfFixtures.createSection;
import static dev.wayout.read.dxf.DxfFixtures.openPage;
import static dev.wayout.read.dxf.DxfFixtures.readMark;
import static dev.wayout.read.dxf.DxfFixtures.readMarks;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayout.read.vector.Mark;
import java.awt.geom.Line2D;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DxfTextTest {
    /** The estimated width of "aaaa" at the height 2 is 6. */
    @ParameterizedTest
    @CsvSource({
        "72=0, 1, 1, 7, 1", "50=90, 1, 1, 1, 7", "41=0.5, 1, 1, 4, 1", "72=1, 8, 1, 14, 1", "72=2 73=3, 5, -1, 11, -1",
        "72=4, 8, 0, 14, 0", "73=1, 11, 1.6, 17, 1.6", "72=5, 1, 1, 11, 1", "71=2, -5, 1, 1, 1",
                "210=0 230=-1, -7, 1, -1, 1"
    })
    void alignsSingleLine(String groups, double startX, double startY, double endX, double endY) {
        Mark mark = readMark("TEXT 10=1,1 11=11,1 40=2 1=aaaa " + groups);
        assertThat(mark.kind()).isEqualTo(Mark.Kind.TEXT);
        assertThat(mark.size()).isCloseTo(2 / 0.72, within(1e-9));
        assertVertices(mark, startX, startY, endX, endY);
    }

    @ParameterizedTest
    @CsvSource({
        "71=1, 0, -3, 9, -3",
        "71=5, -4.5, 1, 4.5, 1",
        "71=9, -9, 5, 0, 5",
        "50=90, 3, 0, 3, 9",
        "11=-1, 0, 3, -9, 3"
    })
    void alignsParagraphs(String groups, double startX, double startY, double endX, double endY) {
        List<Mark> marks = readMarks("", "MTEXT 40=3 1=aaaa\\Pb " + groups);
        assertThat(marks).extracting(Mark::text).containsExactly("aaaa", "b");
        assertVertices(marks.getFirst(), startX, startY, endX, endY);
        assertThat(((Line2D) marks.getFirst().shape())
                        .ptLineDist(((Line2D) marks.getLast().shape()).getP1()))
                .isCloseTo(5, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            MTEXT 1={\\fArial·Black;\\H1.5x;\\C3;\\LHall\\l}\\~2      | Hall 2
            MTEXT 1=\\pxqc;One\\P\\PTwo^JThree                        | One+Two+Three
            MTEXT 1=\\A1;3·\\S1#2;·m\\S2^·;                           | 3 1/2 m2
            MTEXT 1=\\{a\\\\P\\}                                      | {a\\P}
            MTEXT 3=Caf\\U+0 3=0E9 1=·bar                             | Café bar
            MTEXT 40=1 41=6 1=aaaa·bbbb·cccc                          | aaaa bbbb+cccc
            MTEXT 1=Own 101=Embedded·Object 3=Other                   | Own
            TEXT 1=%%uHall%%U·%%c5·90%%d·%%p1·%%065%%%                | Hall Ø5 90° ±1 A%
            TEXT 1={\\P}·$1                                           | {\\P} $1
            TEXT 1=\\M+18AD4\\M+5BCE4                                 | 間间
            ATTRIB 1=A 101=Embedded·Object 1=A\\PB                    | A+B
            """)
    void decodesText(String entity, String expectedLines) {
        assertThat(readMarks("", entity).stream().map(Mark::text).collect(Collectors.joining("+")))
                .isEqualTo(expectedLines);
    }

    @ParameterizedTest
    @CsvSource({
        "AC1009, ANSI_1251, windows-1251, Стена", "AC1009, dos850, IBM850, Küche", "AC1018, ANSI_932, MS932, 表示",
        "AC1015, ANSI_936, GBK, 墙体", "AC1018, unknown?, windows-1252, Küche", "AC1021, ANSI_1251, UTF-8, Стена",
        "AC1032, ANSI_1252, windows-1252, Küche"
    })
    void decodesByVersionAndCodePage(String version, String codePage, String charset, String name) {
        String file = createFile(
                createSection("HEADER", "9=$ACADVER 1=" + version + " 9=$DWGCODEPAGE 3=" + codePage),
                createSection("ENTITIES", "TEXT 8=" + name + " 1=" + name));
        Mark mark =
                openPage(file.getBytes(Charset.forName(charset))).listMarks().getFirst();
        assertThat(mark).extracting(Mark::text, Mark::layers).containsExactly(name, List.of(name));
    }

    @Test
    void justifiesParagraphWithinItsWidth() {
        assertVertices(readMark("MTEXT 40=2 41=20 71=1 1=\\pxqc;aaaa"), 7, -2, 13, -2);
        assertVertices(readMark("MTEXT 40=2 41=20 71=3 1=\\pxi0,ql;aaaa"), -20, -2, -14, -2);
    }

    @Test
    void decodesEscapesInNames() {
        assertThat(readMarks(createBlock("Tür", "LINE"), "INSERT 2=T\\U+00DCR 8=K\\U+00FCche")
                        .getFirst()
                        .layers())
                .containsExactly("Küche");
    }
}
