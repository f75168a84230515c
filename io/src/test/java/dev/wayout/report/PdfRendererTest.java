package dev.wayout.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wayout.read.Plan;
import dev.wayout.read.Settings;
import dev.wayout.read.Source;
import dev.wayout.report.PdfRenderer.SheetSize;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PdfRendererTest {
    private static final double MILLIMETRES_PER_POINT = 25.4 / 72;
    private static final Path EXAMPLES = Path.of("..", "examples");

    /** 20 m wide. */
    private static final String MAP = """
            cell-size: 1m
            legend: {"+": door}
            map: |
              ####################
              #........#.........#
              #........+.........#
              #........#.........#
              ###E################
            """;

    @TempDir
    Path directory;

    @ParameterizedTest
    @CsvSource({
        "A4, m, 297, 210, 100",
        "A3, m, 420, 297, 100",
        "A2, m, 594, 420, 50",
        "A1, m, 841, 594, 50",
        "A0, m, 1189, 841, 20",
        "LETTER, m, 279.4, 215.9, 100",
        "A3, ft, 420, 297, 64"
    })
    void drawsAtStatedScale(SheetSize size, String units, double width, double height, int denominator)
            throws IOException {
        try (PDDocument pdf = renderSheet(readPlan(MAP + "units: " + units), "Hall", size)) {
            PDRectangle page = pdf.getPage(0).getMediaBox();

            assertThat(pdf.getNumberOfPages()).isOne();
            assertThat(page.getWidth() * MILLIMETRES_PER_POINT).isCloseTo(width, within(0.1));
            assertThat(page.getHeight() * MILLIMETRES_PER_POINT).isCloseTo(height, within(0.1));
            assertThat(extractText(pdf)).containsPattern("1:" + denominator + "\\)? at ");
            assertThat(measureLongestWall(pdf)).isCloseTo(20_000.0 / denominator, within(1.0));
        }
    }

    @Test
    void turnsSheetForTallBuilding() throws IOException {
        Plan plan = readPlan("cell-size: 1\nmap: |\n  #E#\n" + "  #.#\n".repeat(33) + "  ###\n");
        try (PDDocument pdf = renderSheet(plan, "Tower", SheetSize.A3)) {
            assertThat(pdf.getPage(0).getMediaBox().getHeight())
                    .isGreaterThan(pdf.getPage(0).getMediaBox().getWidth());
            assertThat(extractText(pdf)).contains("1:100 at A3");
        }
    }

    @Test
    void showsFailureOnEveryFloorWithoutCellsOrOptions() throws IOException {
        Plan plan = Plan.read(Source.of(EXAMPLES.resolve("school.yaml")), new Settings().set("limit", "45"));
        try (PDDocument pdf = renderSheet(plan, "School", SheetSize.A3)) {
            String text = extractText(pdf);

            assertThat(pdf.getNumberOfPages()).isEqualTo(3);
            assertThat(text)
                    .contains("Page 3 of 3", "Travel 50.86 m", "Laboratory", "Stair A", "Street", "Over the limit");
            assertThat(text.split("floors: FAILED", -1)).hasSize(4);
            assertThat(text).doesNotContain("PASSED", "--").doesNotContainPattern("\\d cells");
        }
    }

    @Test
    void showsLoadsWidthsCommonPathAndClauses() throws IOException {
        String stub = "  " + "#".repeat(14) + ".." + "#".repeat(14) + "\n";
        String wall = "  " + "#".repeat(30) + "\n";
        String corridor = "  E" + ".".repeat(28) + "E\n";
        Plan plan = readPlan("cell-size: 1\nmap: |\n" + wall + stub.repeat(10) + corridor.repeat(2) + wall + """
                common-path: 6
                area-per-person: 10
                clauses: {common-path: Clause 7.2}
                rooms: {Hall: {at: [11, 5], occupants: 40}}
                """);
        try (PDDocument pdf = renderSheet(plan, "Hall", SheetSize.A3)) {
            assertThat(extractText(pdf))
                    .contains(
                            "Required and provided",
                            "Clause 7.2",
                            "40 people",
                            "2.00 m clear",
                            "Point of choice",
                            "Verdict: FAILED")
                    .containsPattern("Common path 1[01]");
        }
    }

    @Test
    void givesNoVerdictWithoutCheck() throws IOException {
        try (PDDocument pdf = renderSheet(readPlan(MAP), "Hall", SheetSize.A4)) {
            assertThat(extractText(pdf)).contains("NOT CHECKED").doesNotContainIgnoringCase("passed");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"surgery.yaml", "library.yaml", "workshop.ifc", "school.yaml"})
    void embedsNoImageForVectorSource(String name) throws IOException {
        try (PDDocument pdf = renderSheet(Plan.read(EXAMPLES.resolve(name)), name, SheetSize.A3)) {
            assertThat(pdf.getPages())
                    .allSatisfy(page ->
                            assertThat(page.getResources().getXObjectNames()).isEmpty());
        }
    }

    @Test
    void drawsVectorSourceAtStatedScale() throws IOException {
        Files.writeString(directory.resolve("plan.svg"), """
                <svg xmlns="http://www.w3.org/2000/svg" width="3000" height="1500">
                  <rect x="700" y="500" width="2000" height="800"/>
                  <rect x="730" y="530" width="1940" height="740" fill="white"/>
                </svg>
                """);
        Plan plan = readPlan("map: plan.svg\ndrawing: true\ncell-size: 1cm\nexits: [[900, 1700]]");
        try (PDDocument pdf = renderSheet(plan, "Hall", SheetSize.A3)) {
            assertThat(extractText(pdf)).contains("1:100 at A3");
            assertThat(measureLongestWall(pdf)).isCloseTo(200, within(1.0));
        }
    }

    @Test
    void embedsPicture() throws IOException {
        BufferedImage picture = new BufferedImage(100, 50, BufferedImage.TYPE_INT_RGB);
        picture.createGraphics().fillRect(5, 5, 90, 40);
        ImageIO.write(picture, "png", directory.resolve("plan.png").toFile());
        Plan plan = readPlan("map: plan.png\ncell-size: 0.1\nexits: [[20, 20]]\nwalls: [{at: [5, 60], to: [30, 62]}]");
        try (PDDocument pdf = renderSheet(plan, "Picture", SheetSize.A4)) {
            assertThat(pdf.getPage(0).getResources().getXObjectNames()).hasSize(1);
            assertThat(extractText(pdf)).contains("Wall added to the drawing");
        }
    }

    @Test
    void keepsUnusualTextSearchable() throws IOException {
        Plan plan = readPlan(MAP + "limit: 30\nrooms: {\"会議室 office\": [2, 2], " + "W".repeat(900) + ": [2, 12]}");
        try (PDDocument pdf = renderSheet(plan, "Büro\u0007\n(Ω) 😀 " + "long ".repeat(60) + "end", SheetSize.A4)) {
            String text = extractText(pdf);

            assertThat(text).contains("会議室 office", "Büro\\u0007\\n(Ω)", "long end", "the font lacks");
            assertThat(text.chars().filter(letter -> letter == 'W').count()).isGreaterThanOrEqualTo(900);
            assertTextIsWithinMarginsAndDisjoint(pdf);
        }
    }

    @Test
    void continuesTextOnFurtherPages() throws IOException {
        int roomCount = 150;
        String walls = "  " + "#".repeat(2 * roomCount + 1) + "\n";
        String rooms = IntStream.range(0, roomCount)
                .mapToObj(i -> "  Store " + i + "x: [1, " + (2 * i + 1) + "]\n")
                .collect(Collectors.joining());
        Plan plan = readPlan("cell-size: 1\nlimit: 900\nlegend: {\"+\": door}\nmap: |\n" + walls + "  E"
                + ".+".repeat(roomCount - 1) + ".#\n" + walls + "rooms:\n" + rooms);
        try (PDDocument pdf = renderSheet(plan, "Stores", SheetSize.A4)) {
            String text = extractText(pdf);

            assertThat(text)
                    .contains("Continued on page 2", "Rooms (continued)", "Page 2 of " + pdf.getNumberOfPages());
            IntStream.range(0, roomCount).forEach(i -> assertThat(text).containsPattern("Store " + i + "x \\d m²"));
            assertTextIsWithinMarginsAndDisjoint(pdf);
        }
    }

    @Test
    void rejectsRouteAndMapWithoutScale() throws IOException {
        PdfRenderer renderer = new PdfRenderer("Hall", SheetSize.A3);
        Answer route = Answer.route(readPlan(MAP + "start: [2, 2]"));
        Answer unscaled = Answer.survey(readPlan(MAP.replace("cell-size: 1m\n", "")));

        assertThatThrownBy(() -> route.write(renderer, OutputStream.nullOutputStream()))
                .hasMessageContaining("shows a survey");
        assertThatThrownBy(() -> unscaled.write(renderer, OutputStream.nullOutputStream()))
                .hasMessageContaining("no scale");
    }

    @Test
    void showsPlanAheadOfHeatMapInHtml() throws IOException {
        ByteArrayOutputStream html = new ByteArrayOutputStream();
        Answer.survey(readPlan(MAP + "limit: 5")).writeReport(html, "Hall", List.of());

        assertThat(html.toString(UTF_8)).containsSubsequence("alt=\"The egress plan", ">1. ", "alt=\"The plan");
    }

    private Plan readPlan(String scenario) throws IOException {
        return Plan.read(Files.writeString(directory.resolve("plan.yaml"), scenario));
    }

    private static PDDocument renderSheet(Plan plan, String title, SheetSize size) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Answer.survey(plan).write(new PdfRenderer(title, size), out);
        return Loader.loadPDF(out.toByteArray());
    }

    private static String extractText(PDDocument pdf) throws IOException {
        return new PDFTextStripper().getText(pdf);
    }

    /** Returns the longest horizontal run of mid grey on the first page, in millimetres. */
    private static double measureLongestWall(PDDocument pdf) throws IOException {
        BufferedImage image = new PDFRenderer(pdf).renderImage(0);
        int longest = 0;
        for (int y = 0; y < image.getHeight(); y++) {
            int run = 0;
            for (int x = 0; x < image.getWidth(); x++) {
                Color colour = new Color(image.getRGB(x, y));
                boolean isWall = colour.getRed() > 0x50
                        && colour.getRed() < 0x90
                        && Math.abs(colour.getBlue() - colour.getRed() - 14) < 4;
                run = isWall ? run + 1 : 0;
                longest = Math.max(longest, run);
            }
        }
        return longest * MILLIMETRES_PER_POINT;
    }

    private static void assertTextIsWithinMarginsAndDisjoint(PDDocument pdf) throws IOException {
        Map<Integer, List<Rectangle2D>> glyphsByPage = new HashMap<>();
        new PDFTextStripper() {
            @Override
            protected void processTextPosition(TextPosition glyph) {
                if (glyph.getDir() == 0) {
                    glyphsByPage
                            .computeIfAbsent(getCurrentPageNo(), _ -> new ArrayList<>())
                            .add(new Rectangle2D.Double(
                                    glyph.getX() + 0.1, glyph.getY() - 3, glyph.getWidth() - 0.2, 3));
                }
            }
        }.getText(pdf);
        PDRectangle page = pdf.getPage(0).getMediaBox();
        double margin = 10 / MILLIMETRES_PER_POINT;
        Rectangle2D border =
                new Rectangle2D.Double(margin, margin, page.getWidth() - 2 * margin, page.getHeight() - 2 * margin);
        assertThat(glyphsByPage.values())
                .isNotEmpty()
                .allSatisfy(glyphs -> assertThat(glyphs)
                        .allMatch(border::contains)
                        .allMatch(glyph ->
                                glyphs.stream().filter(glyph::intersects).count() == 1));
    }
}
