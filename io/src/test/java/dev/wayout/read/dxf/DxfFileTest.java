package dev.wayout.read.dxf;

import static dev.wayout.read.dxf.DxfFixtures.assertRejected;
import static dev.wayout.read.dxf.DxfFixtures.createDrawing;
import static dev.wayout.read.dxf.DxfFixtures.createFile;
import static dev.wayout.read.dxf.DxfFixtures.createSection;
import static dev.wayout.read.dxf.DxfFixtures.encodeBinary;
import static dev.wayout.read.dxf.DxfFixtures.formatGroups;
import static dev.wayout.read.dxf.DxfFixtures.listVertices;
import static dev.wayout.read.dxf.DxfFixtures.openPage;
import static dev.wayout.read.dxf.DxfFixtures.readMark;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.input.NamedInput;
import dev.wayout.read.vector.Mark;
import dev.wayout.read.vector.Viewport;
import java.awt.image.BufferedImage;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DxfFileTest {
    private static final String SAMPLE = DxfFixtures.createSample();

    @Test
    void readsAsciiVariants() {
        List<String> expected = describeMarks(openPage(SAMPLE));
        assertThat(Stream.of(
                        SAMPLE.replace("\n", "\r\n"),
                        SAMPLE.replace("\n", "\r"),
                        SAMPLE.replace("\n", "\r\r\n"),
                        "\uFEFF999\ncomment\n" + SAMPLE.replace("0\nLINE\n", "0\nLINE\n999\n0\n"),
                        SAMPLE.replaceAll("(.*)\n(.*)\n", "  $1 \n$2 \n"),
                        SAMPLE.strip() + "\032",
                        SAMPLE + "trailing text"))
                .allSatisfy(text -> assertThat(describeMarks(openPage(text))).isEqualTo(expected));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void readsBinary(boolean hasOneByteCodes) {
        assertThat(describeMarks(openPage(encodeBinary(SAMPLE, hasOneByteCodes))))
                .hasSizeGreaterThan(20)
                .isEqualTo(describeMarks(openPage(SAMPLE)));
    }

    @Test
    void parsesNumbersExactly() {
        Random random = new Random(3);
        for (int trial = 0; trial < 500; trial++) {
            String number = String.format(
                    Locale.ROOT,
                    "%." + random.nextInt(18) + (trial % 5 == 0 ? "E" : "f"),
                    random.nextGaussian() * Math.pow(10, random.nextInt(-3, 10)));
            assertThat(listVertices(readMark("LINE 10=" + number)).getFirst().getX())
                    .isCloseTo(Double.parseDouble(number), within(0.0));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "0, drawing units,",
        "1, inches, 0.0254",
        "2, feet, 0.3048",
        "4, millimetres, 0.001",
        "6, metres, 1",
        "14, decimetres, 0.1",
        "21, US survey feet, 0.3048006096012192",
        "99, drawing units,"
    })
    void readsUnit(int code, String expectedName, Double expectedMetres) {
        DxfPage page = openPage(createFile(createSection("HEADER", "9=$LUNITS 70=2 9=$INSUNITS 70=" + code)));
        assertThat(page.unitName()).isEqualTo(expectedName);
        assertThat(page.declaredMetresPerUnit()).isEqualTo(Optional.ofNullable(expectedMetres));
        assertThat(page.paper()).isEmpty();
    }

    @Test
    void paintsFilteredMarksFarFromOrigin() {
        DxfPage page = openPage(
                createDrawing(
                        "",
                        "LINE 8=a 10=1e9,1000000000.55 11=1000000001,1000000000.55 LINE 8=b 10=1e9,1000000000.25 11=1000000001,1000000000.25"));
        Viewport viewport = new Viewport(1e9, -1e9 - 1, 10, 10, 10);
        BufferedImage image = viewport.createImage();
        page.paint(image, viewport, mark -> mark.layers().contains("a"));
        assertThat(IntStream.range(0, 10).filter(row -> (image.getRGB(5, row) & 255) < 128))
                .containsExactly(4);
    }

    @Test
    void rejectsEveryTruncation() {
        DxfFixtures.listSamples().forEach(bytes -> {
            for (int length = 0; length < bytes.length - 1; length += 3) {
                byte[] prefix = Arrays.copyOf(bytes, length);
                assertThatThrownBy(() -> openPage(prefix)).isInstanceOf(InvalidInputException.class);
            }
        });
        assertRejected(formatGroups("SECTION 2=ENTITIES LINE ENDSEC"), "line 8", "truncated");
    }

    @ParameterizedTest
    @ValueSource(strings = {"NaN", "Infinity", "1e999", "1.#QNAN", "1,5", "0x1p3", "1d", "1.2.3", "-", ""})
    void rejectsInvalidNumber(String value) {
        assertRejected(
                createDrawing("", "CIRCLE 40=" + value),
                "in, line 14",
                '"' + value + "\" of group code 40 is not a finite number");
    }

    @Test
    void reportsByteOffsetInBinary() {
        assertThatThrownBy(() -> openPage(encodeBinary(createFile(createSection("ENTITIES", "CIRCLE 40=NaN")), false)))
                .hasMessageContainingAll("at byte 52", "\"NaN\"");
    }

    @Test
    void ignoresInvalidNumberInUnusedGroup() {
        assertThat(readMark("LINE 48=1.#INF").kind()).isEqualTo(Mark.Kind.STROKE);
    }

    @Test
    void rejectsInvalidStructure() {
        assertRejected("0\nSECTION\nLINE\n8\n", "line 3", "expected a DXF group code, but found \"LINE\"");
        assertRejected(createFile("LINE"), "line 2", "expected SECTION");
        assertRejected(createFile(createSection("ENTITIES", ""), "LINE 8=0"), "line 8", "outside the ENTITIES section");
        assertRejected(createDrawing("LINE", ""), "line 6", "in no block");
    }

    @Test
    void rejectsSecondPage() {
        NamedInput input = NamedInput.of(InputStream.nullInputStream(), "in");
        assertThatThrownBy(() -> new DxfMapReader().openPage(input, SAMPLE.getBytes(UTF_8), Optional.of(2)))
                .hasMessageContaining("only one page");
    }

    private static List<String> describeMarks(DxfPage page) {
        return page.listMarks().stream()
                .map(mark -> mark.kind() + " " + mark.layers() + mark.text() + mark.size() + listVertices(mark))
                .toList();
    }
}
