package dev.wayout.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wayout.Outcome.Escape;
import dev.wayout.model.Cell;
import dev.wayout.report.Answer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VectorDocumentReaderTest {
    /** On a page of 400 by 200, a light grey vertical line from the top edge, 150 long. */
    private static final String HAIRLINE = "0.6 G 0.001 w 200 200 m 200 50 l S";

    @ParameterizedTest
    @ValueSource(
            strings = {
                HAIRLINE,
                "0 w 200 200 m 200 50 l S",
                "0.6 g 200 50 0.002 150 re f",
                "0.01 0 0 0.01 0 0 cm 0.6 G 20000 20000 m 20000 5000 l S"
            })
    void pdfHairlineIsWallAndPositionsArePoints(String content) throws IOException {
        for (int ratio : new int[] {20, 100, 500}) {
            Plan plan = read(createPdf(_ -> {}, content), "scale", "1:" + ratio, "from", "50,100", "exit", "50,300");
            assertThat(getDistance(plan))
                    .isCloseTo(2 * Math.hypot(100, 100) * ratio * 0.0254 / 72, within(ratio * 0.0005));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.05, 1, 50})
    void svgHairlineIsWallAndPositionsAreUserUnits(double unit) throws IOException {
        for (String line : List.of(
                "<path d='M200 0V150' stroke='#999' stroke-width='0.001'/>",
                "<rect x='200' width='0.002' height='150'/>")) {
            String svg =
                    "<?xml version='1.0'?><svg xmlns='http://www.w3.org/2000/svg' width='90mm' height='90mm' viewBox='0 0 %s %s'><g transform='scale(%s)'>%s</g></svg>"
                            .formatted(400 * unit, 200 * unit, unit, line);
            Plan plan = read(
                    svg.getBytes(UTF_8),
                    "scale",
                    "0,0:0," + 400 * unit + "=20",
                    "from",
                    50 * unit + "," + 100 * unit,
                    "exit",
                    50 * unit + "," + 300 * unit);
            assertThat(getDistance(plan)).isCloseTo(Math.hypot(100, 100) / 10, within(0.08));
            Cell start = plan.start().orElseThrow();
            assertThat(plan.coordinateSystem().position(start).col()).isCloseTo(100 * unit, within(0.6 * unit));
            assertThat(read(
                                    svg.getBytes(UTF_8),
                                    "scale",
                                    "0,0:0," + 400 * unit + "=20",
                                    "from",
                                    plan.coordinateSystem().formatArgument(start))
                            .start())
                    .contains(start);
        }
    }

    @Test
    void selectsPageAndAppliesRotation() throws IOException {
        byte[] twoPages = createPdf(document -> document.getPage(1).setRotation(90), "0 0 9 9 re f", HAIRLINE);
        assertThat(read(twoPages).warnings()).singleElement().asString().contains("first of its 2 pages", "--page");
        assertThat(getDistance(read(twoPages, "page", "2", "cell-size", "0.1", "from", "100,150", "exit", "300,150")))
                .isCloseTo(28.3, within(0.1));
        assertThatThrownBy(() -> read(twoPages, "page", "3")).hasMessageContaining("no page 3");
    }

    @Test
    void answerReportsPositionsInPageUnits() throws IOException {
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        Answer.route(read(createPdf(_ -> {}, HAIRLINE), "scale", "1:100", "from", "20,20", "exit", "20,40"))
                .writeJson(json);
        assertThat(json.toString(UTF_8)).contains("\"waypoints\":[[20.2,20.2],[20.2,40.2]]");
    }

    @Test
    void rejectsDocumentThatCannotBeFullyRendered() throws IOException {
        byte[] complete = createPdf(_ -> {}, HAIRLINE);
        IdentityHashMap<byte[], String> messages = new IdentityHashMap<>();
        messages.put(Arrays.copyOf(complete, complete.length / 2), "truncated");
        messages.put("%PDF-1.4 nonsense %%EOF".getBytes(UTF_8), "damaged");
        messages.put(createPdf(_ -> {}, HAIRLINE + " /Missing Do"), "cannot be rendered completely");
        messages.put(createPdf(_ -> {}, ""), "nothing is drawn");
        messages.put(
                createPdf(document -> document.getPage(0).setMediaBox(new PDRectangle(20_000, 900)), HAIRLINE),
                "too large");
        messages.put(
                createPdf(
                        document ->
                                document.protect(new StandardProtectionPolicy("owner", "user", new AccessPermission())),
                        HAIRLINE),
                "locked");
        messages.put(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><rect width='3' height='3'/><g"
                        .getBytes(UTF_8),
                "damaged");
        messages.put(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><rect width='3' height='3'/><image href='walls.png'/></svg>"
                        .getBytes(UTF_8),
                "outside the file");
        messages.forEach((file, message) -> assertThatThrownBy(() -> read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message));
        assertThatThrownBy(() -> read(complete, "scale", "1:50000")).hasMessageContaining("check the scale");
    }

    @Test
    void rejectsExternalEntity(@TempDir Path directory) throws IOException {
        Path part = Files.writeString(
                directory.resolve("part.xml"), "<rect xmlns='http://www.w3.org/2000/svg' x='5' width='4' height='9'/>");
        String svg = "<!DOCTYPE svg [<!ENTITY part SYSTEM '" + part.toUri()
                + "'>]><svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><rect width='1' height='1'/>&part;</svg>";
        assertThatThrownBy(() -> read(svg.getBytes(UTF_8))).hasMessageContaining("outside the file");
    }

    @FunctionalInterface
    interface DocumentEditor {
        void editDocument(PDDocument document) throws IOException;
    }

    static byte[] createPdf(DocumentEditor editor, String... pages) throws IOException {
        try (PDDocument document = new PDDocument()) {
            for (String content : pages) {
                PDPage page = new PDPage(new PDRectangle(400, 200));
                page.setContents(new PDStream(document, new ByteArrayInputStream(content.getBytes(UTF_8))));
                document.addPage(page);
            }
            editor.editDocument(document);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            document.save(bytes);
            return bytes.toByteArray();
        }
    }

    private static Plan read(byte[] file, String... options) {
        return ReaderFixtures.read(ReaderFixtures.source(file), options);
    }

    static double getDistance(Plan plan) {
        return ((Escape) plan.router().route(plan.scenario(), plan.start().orElseThrow())).distance();
    }
}
