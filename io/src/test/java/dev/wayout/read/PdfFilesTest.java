package dev.wayout.read;

import static dev.wayout.read.ReaderFixtures.assertRejected;
import static dev.wayout.read.ReaderFixtures.source;
import static dev.wayout.read.SvgFilesTest.measureRoute;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayout.Outcome;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PdfFilesTest {
    private static final String WALL = "49 10 2 50 re f";

    /** A room of 60 by 100. {@code extra} is object 5. The parser rebuilds the cross-reference table. */
    private static byte[] createRoom(String content, String catalogEntries, String pageEntries, String extra) {
        return """
                %%PDF-1.5
                1 0 obj <</Type/Catalog/Pages 2 0 R %s>> endobj
                2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
                3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 100 60]/Contents 4 0 R %s>> endobj
                4 0 obj %s endobj
                5 0 obj %s endobj
                trailer <</Root 1 0 R>>
                %%%%EOF
                """.formatted(catalogEntries, pageEntries, createStream("", "2 w 1 1 98 58 re S " + content), extra)
                .getBytes(ISO_8859_1);
    }

    private static String createStream(String entries, String data) {
        return "<<" + entries + "/Length " + data.length() + ">>\nstream\n" + data + "\nendstream";
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "50 60 m 50.002 60 l 50.002 10 l 45 10 l 45 10.002 l 50 10.002 l f",
                "45 60 m 45.002 60 l 55.002 10 l 55 10 l f*",
                "50 10 0.002 50 re 20 4 9 4 re f",
                "50 10 0 50 re f",
                "0.93 G 0 w 50 10 m 50 60 l S",
                "50 10 0.002 50 re W n 0 0 100 60 re f",
                "0.002 0 0 50 50 10 cm BI /W 1 /H 1 /BPC 8 /CS /G ID 0 EI",
                "0.002 0 0 50 50 10 cm BI /W 1 /H 1 /IM true ID 0 EI"
            })
    void hairlineIsWall(String content) {
        assertThat(measureRoute(createRoom(content, "", "", "null"))).isCloseTo(11.4, within(0.2));
    }

    @Test
    void annotationsNeitherOpenNorAddWalls() {
        byte[] note = createRoom(
                WALL,
                "",
                "/Annots[<</Subtype/FreeText/Rect[35 42 65 56]/AP<</N 5 0 R>>>>]",
                createStream("/Subtype/Form/BBox[35 42 65 56]", "1 g 35 42 30 14 re f"));
        assertThat(measureRoute(note)).isCloseTo(11.35, within(0.1));
        byte[] line =
                createRoom("", "", "/Annots[5 0 R]", "<</Subtype/Line/C[1 0 0]/L[50 10 50 60]/Rect[45 8 55 60]>>");
        assertThat(measureRoute(line)).isCloseTo(8, within(0.05));
        assertThat(ReaderFixtures.read(source(line), "cell-size", "0.1").warnings())
                .singleElement()
                .asString()
                .contains("annotations");
    }

    @ParameterizedTest
    @CsvSource({
        "/Export<</ExportState/OFF>>, '', 11.35",
        "/Print<</PrintState/OFF>>, '', 11.35",
        "/View<</ViewState/OFF>>, '', 11.35",
        "/View<</ViewState/OFF>>, /AS[<</Event/View/Category[/View]/OCGs[5 0 R]>>], 8",
        "/Export<</ExportState/ON>>, /OFF[5 0 R], 8",
        "'', /BaseState/OFF, 8",
        "'', /BaseState/OFF/ON[5 0 R], 11.35"
    })
    void optionalContentFollowsTheViewState(String usage, String configuration, double expected) {
        byte[] file = createRoom(
                "/OC /L BDC " + WALL + " EMC",
                "/OCProperties<</OCGs[5 0 R]/D<<" + configuration + ">>>>",
                "/Resources<</Properties<</L 5 0 R>>>>",
                "<</Type/OCG/Name(Walls)/Usage<<" + usage + ">>>>");
        assertThat(measureRoute(file)).isCloseTo(expected, within(0.1));
    }

    @ParameterizedTest
    @CsvSource({
        "49 10 2 50 rx f, rx",
        "49 10 /A 50 re f, operand of re",
        "49 10 re f, operator re",
        "(49 10 2 50 re f, syntax error",
        "/Gone sh, Gone",
        "/Pattern cs /Gone scn 49 10 2 50 re f, Gone"
    })
    void rejectsCorruptContentAndNamesCause(String content, String name) {
        assertRejected(() -> measureRoute(createRoom(content, "", "/Resources<<>>", "null")), name);
    }

    @ParameterizedTest
    @CsvSource({
        "/Subtype/Form/BBox[0 0 99 99], (49 10 2 50 re f, syntax error",
        "/Subtype/Form/BBox[0 0 99 99], /Walls Do, nested",
        "/Subtype/Form/BBox[0 0 99 99]/F(walls.bin), '', outside the file",
        "/Subtype/Form/BBox[0 0 99 99]/Filter[/ASCIIHexDecode/FlateDecode], 789c3334>, Walls",
        "/Subtype/Image/Width 4/Height 4/BitsPerComponent 8/ColorSpace/DeviceGray, 0000, truncated"
    })
    void rejectsCorruptObjectAndNamesCause(String entries, String data, String name) {
        byte[] file =
                createRoom("/Walls Do", "", "/Resources<</XObject<</Walls 5 0 R>>>>", createStream(entries, data));
        assertRejected(() -> measureRoute(file), name);
    }

    @Test
    void rejectsStreamWithOneFlippedBit() throws IOException {
        Plan intact = ReaderFixtures.read(
                source(ReaderFixtures.loadResource("wall-intact.pdf")),
                "from",
                "200,100",
                "exit",
                "200,300",
                "cell-size",
                "0.02");
        assertThat(intact.router().route(intact.scenario(), intact.start().orElseThrow()))
                .isNotInstanceOf(Outcome.Escape.class);
        assertRejected(
                () -> ReaderFixtures.read(source(ReaderFixtures.loadResource("wall-one-bit.pdf"))),
                "damaged",
                "Contents");
    }
}
