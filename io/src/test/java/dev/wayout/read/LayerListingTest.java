package dev.wayout.read;

import static dev.wayout.read.ReaderFixtures.source;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayout.read.layer.Layer;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The layers of PDF and SVG files. Each is a room of 60 by 100 with a partition, which lengthens a route of 8 m. */
class LayerListingTest {
    private static final String BORDER_PEN = "line 2.00 #000000";
    private static final String PARTITION = "49 10 2 50 re f";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.84 w 50 10 m 50 60 l S                          | line 0.84 #000000
            1 0 0 RG 0.125 w 50 10 m 50 60 l S                | line 0.13 #ff0000
            0 w 50 10 m 50 60 l S                             | line 0.00 #000000
            0.1 0 0 0.1 0 0 cm 5 w 500 100 m 500 600 l S      | line 0.50 #000000
            0 1 -1 0 0 0 cm 1 w 10 -50 m 60 -50 l S           | line 1.00 #000000
            0.4 g 49 10 2 50 re f                             | fill #666666
            2 0 0 50 49 10 cm BI /W 1 /H 1 /IM true ID 0 EI   | image
            """)
    void pdfPenIsALayer(String content, String pen) {
        byte[] file = createPdf(content, "", "null");
        assertThat(countMarks(file)).isEqualTo(Map.of(BORDER_PEN, 1, pen, 1));
        assertHidesPartition(file, pen);
    }

    @Test
    void fillAndStrokeOfOnePdfPathAreSeparateLayers() {
        byte[] file = createPdf("1 w 0 0 1 rg 49 10 2 50 re B", "", "null");
        assertThat(countMarks(file)).containsOnlyKeys(BORDER_PEN, "line 1.00 #000000", "fill #0000ff");
        assertThat(measureRoute(file, "fill*=hide")).isGreaterThan(11);
        assertThat(measureRoute(file, "line 1*=hide")).isGreaterThan(11);
        assertThat(measureRoute(file, "fill*=hide", "line 1*=hide")).isCloseTo(8, within(0.05));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /OC /L BDC 49 10 2 50 re f EMC                 | ''
            /OC /L BDC /P BMC EMC 49 10 2 50 re f EMC      | ''
            /OC /M BDC 49 10 2 50 re f EMC                 | ''
            /OC /L BDC /X Do EMC                           | ''
            /OC /L BDC /X Do EMC                           | /Group<</S/Transparency>>
            /X Do                                          | /OC 5 0 R
            /X Do                                          | /OC 5 0 R/Group<</S/Transparency>>
            """)
    void optionalContentGroupIsALayer(String content, String formEntries) {
        String form = createStream("/Subtype/Form/BBox[40 5 60 60]" + formEntries, PARTITION);
        byte[] file = createPdf(content, "", form);
        assertThat(countMarks(file)).isEqualTo(Map.of(BORDER_PEN, 1, "Partitions", 1, "fill #000000", 1));
        assertHidesPartition(file, "partitions");
        assertThat(measureRoute(createPdf(content, "/OFF[5 0 R]", form))).isCloseTo(8, within(0.05));
    }

    @Test
    void optionalContentGroupOfAnImageIsALayer() {
        String image =
                createStream("/Subtype/Image/Width 1/Height 1/BitsPerComponent 8/ColorSpace/DeviceGray/OC 5 0 R", "0");
        byte[] file = createPdf("2 0 0 50 49 10 cm /X Do", "", image);
        assertThat(countMarks(file)).containsEntry("Partitions", 1);
        assertHidesPartition(file, "Partitions");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "/OFF[5 0 R]"})
    void contentAfterAHiddenGroupIsAWall(String configuration) {
        byte[] file = createPdf("/OC /L BDC 1 w 20 20 5 5 re S EMC " + PARTITION, configuration, "null");
        String[] rules = configuration.isEmpty() ? new String[] {"Partitions=hide"} : new String[0];
        assertThat(measureRoute(file, rules)).isCloseTo(11.35, within(0.1));
    }

    @Test
    void hiddenPathStillClips() {
        byte[] file = createPdf("49 10 2 50 re W 1 0 0 RG S 0 0 100 60 re f", "", "null");
        assertThat(measureRoute(file, "*#ff0000=hide")).isCloseTo(11.35, within(0.1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <line stroke='red' stroke-width='.84' LINE/>                                       | line 0.84 #ff0000
            <path transform='scale(10)' stroke='#123' stroke-width='.05' d='M5 0v5'/>          | line 0.50 #112233
            <style>.w{fill:#666}</style><rect class='w' RECT/>                                 | fill #666666
            <g id='g123'><rect RECT/></g>                                                      | fill #000000
            <image RECT href='data:;base64,PNG'/>                                              | image
            <pattern id='p' width='1' height='1'><rect width='9' height='99'/></pattern><rect fill='url(#p)' RECT/> | fill pattern
            """)
    void svgPenIsALayer(String content, String pen) {
        byte[] file = SvgSamples.createRoom(content);
        assertThat(countMarks(file)).isEqualTo(Map.of(BORDER_PEN, 1, pen, 1));
        assertHidesPartition(file, pen);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<g id='Partitions'><rect RECT/></g>",
                "<g id='Partitions' opacity='.9'><g id='Inner'><g><rect RECT/></g></g></g>",
                "<g id='a' data-name='Partitions'><rect RECT/></g>",
                "<g xmlns:i='http://www.inkscape.org/namespaces/inkscape' id='layer1' i:label='Partitions'><rect RECT/></g>",
                "<defs><rect id='w' RECT/></defs><g id='Partitions'><use href='#w'/></g>",
                "<symbol id='w' overflow='visible'><rect RECT/></symbol><g id='Partitions'><use href='#w'/></g>",
                "<g id='Partitions'><image RECT href='data:;base64,PNG'/></g>",
                "<marker id='m' overflow='visible' markerUnits='userSpaceOnUse'><rect width='2' height='50'/></marker>"
                        + "<g id='Partitions'><path d='M49 0h1' marker-start='url(#m)'/></g>"
            })
    void namedSvgGroupIsALayer(String content) {
        byte[] file = SvgSamples.createRoom(content);
        assertThat(countMarks(file)).containsKey("Partitions");
        assertHidesPartition(file, "PARTITIONS");
    }

    @Test
    void hidingOneUseOfAShapeKeepsTheOther() {
        byte[] file = SvgSamples.createRoom("<defs><rect id='w' RECT/></defs><g id='Kept'><use href='#w'/></g>"
                + "<g id='Removed'><use href='#w' x='20' y='10'/></g>");
        assertThat(measureRoute(file)).isGreaterThan(12);
        assertThat(measureRoute(file, "Removed=hide")).isCloseTo(11.35, within(0.1));
    }

    private static void assertHidesPartition(byte[] file, String pattern) {
        assertThat(measureRoute(file)).isCloseTo(11.35, within(0.2));
        assertThat(measureRoute(file, pattern + "=hide")).isCloseTo(8, within(0.05));
    }

    private static Map<String, Integer> countMarks(byte[] file) {
        return Inspection.read(source(file), new Settings()).floors().getFirst().map().layers().stream()
                .collect(Collectors.toMap(Layer::name, Layer::count));
    }

    private static double measureRoute(byte[] file, String... rules) {
        Settings settings = new Settings().set("cell-size", "0.1").set("exit", "10,90");
        for (String rule : rules) {
            settings.set("layer", rule);
        }
        Plan plan = Plan.read(source(file), settings);
        return ReaderFixtures.measureDistance(plan, plan.coordinateSystem().cellAt("", 10, 10));
    }

    /** The group Partitions is the property L, and the only member of the property M. {@code xObject} is named X. */
    private static byte[] createPdf(String content, String configuration, String xObject) {
        return """
                %%PDF-1.5
                1 0 obj <</Type/Catalog/Pages 2 0 R/OCProperties<</OCGs[5 0 R]/D<<%s>>>>>> endobj
                2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
                3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 100 60]/Contents 4 0 R
                /Resources<</Properties<</L 5 0 R/M<</Type/OCMD/OCGs[5 0 R]>>>>/XObject<</X 6 0 R>>>>>> endobj
                4 0 obj %s endobj
                5 0 obj <</Type/OCG/Name(Partitions)>> endobj
                6 0 obj %s endobj
                trailer <</Root 1 0 R>>
                %%%%EOF
                """.formatted(configuration, createStream("", "2 w 1 1 98 58 re S " + content), xObject)
                .getBytes(ISO_8859_1);
    }

    private static String createStream(String entries, String data) {
        return "<<" + entries + "/Length " + data.length() + ">>\nstream\n" + data + "\nendstream";
    }
}
