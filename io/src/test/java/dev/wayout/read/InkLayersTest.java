package dev.wayout.read;

import static dev.wayout.read.ReaderFixtures.assertRejected;
import static dev.wayout.read.ReaderFixtures.source;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayout.model.Cell;
import dev.wayout.read.layer.Layer;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** A scan at 0.025 m a pixel: walls of 10 pixels, and a line of 2 pixels that closes the doorway between two rooms. */
@ParameterizedClass
@ValueSource(strings = {"png", "pdf"})
class InkLayersTest {
    /** In metres, from row 180 and column 300, around the end of the partition, to the exit. */
    private static final double DETOUR = Math.hypot(2.375, 2) + 0.25 + Math.hypot(2.375, 2);

    @Parameter
    String format;

    @Test
    void inkIsSplitIntoThickAndThin() throws IOException {
        List<Layer> layers = Inspection.read(source(encodeScan()), new Settings())
                .floors()
                .getFirst()
                .map()
                .layers();
        assertThat(layers).extracting(Layer::name).containsExactly("thick", "thin");
        assertThat(layers.getLast().count())
                .isPositive()
                .isLessThan(layers.getFirst().count() / 10);
    }

    @Test
    void hidingThinInkKeepsTheWalls() throws IOException {
        assertThat(measureRoute(read())).isInfinite();
        Plan plan = read("layer", "THIN=hide");
        assertThat(measureRoute(plan)).isCloseTo(DETOUR, within(0.1));
        assertThat(plan.hiddenLayers()).containsExactly("thin");
        Cell cell = plan.coordinateSystem().cellAt("", 80, 200);
        BufferedImage image = plan.sourceImage(plan.router().grid().floorAt(0)).orElseThrow();
        assertThat(image.getRGB(cell.col(), cell.row()) & 255).isBetween(150, 245);
    }

    @Test
    void wallThicknessSetsTheSplit() throws IOException {
        assertThat(measureRoute(read("layer", "thin=hide", "wall-thickness", "0.02")))
                .isInfinite();
        assertThat(measureRoute(read("layer", "thin=hide", "wall-thickness", "0.15")))
                .isCloseTo(DETOUR, within(0.1));
        assertThat(measureRoute(read("layer", "thin=hide", "wall-thickness", "0.5")))
                .isCloseTo(5, within(0.05));
    }

    @Test
    void thinInkAcrossAGapCanBeADoor() throws IOException {
        Plan plan = read("layer", "thin=door", "drawing", "true");
        assertThat(plan.doorsOnMaps()).hasSize(1);
        assertThat(measureRoute(plan)).isCloseTo(DETOUR, within(0.1));
    }

    @Test
    void allInkCanBeHidden() throws IOException {
        Plan plan = read("layer", "*=hide");
        assertThat(measureRoute(plan)).isCloseTo(5, within(0.05));
        assertThat(plan.hiddenLayers()).containsExactly("thick", "thin");
    }

    @Test
    void unmatchedPatternIsAnError() {
        assertRejected(() -> read("layer", "line*=hide"), "matches no layer");
    }

    private Plan read(String... options) throws IOException {
        return ReaderFixtures.read(
                source(encodeScan()),
                Stream.concat(Stream.of("cell-size", "0.025", "exit", "180,100"), Stream.of(options))
                        .toArray(String[]::new));
    }

    private static double measureRoute(Plan plan) {
        return ReaderFixtures.measureDistance(plan, plan.coordinateSystem().cellAt("", 180, 300));
    }

    private byte[] encodeScan() throws IOException {
        BufferedImage image = new BufferedImage(400, 240, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.fillRect(0, 0, 400, 240);
        graphics.setColor(Color.BLACK);
        graphics.fillRect(20, 20, 360, 200);
        graphics.setColor(Color.WHITE);
        graphics.fillRect(30, 30, 165, 180);
        graphics.fillRect(205, 30, 165, 180);
        graphics.fillRect(195, 60, 10, 40);
        graphics.setColor(Color.BLACK);
        graphics.fillRect(199, 60, 2, 40);
        if (format.equals("png")) {
            return ReaderFixtures.encode(image, "png");
        }
        try (PDDocument document = new PDDocument()) {
            PDPage page = new PDPage(new PDRectangle(400, 240));
            document.addPage(page);
            try (PDPageContentStream content = new PDPageContentStream(document, page)) {
                content.drawImage(LosslessFactory.createFromImage(document, image), 0, 0);
            }
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            document.save(bytes);
            return bytes.toByteArray();
        }
    }
}
