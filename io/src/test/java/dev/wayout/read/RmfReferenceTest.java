package dev.wayout.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.wayout.Census;
import dev.wayout.Survey;
import dev.wayout.egress.Finding;
import dev.wayout.model.Cell;
import dev.wayout.report.Answer;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The drawings of open-rmf/rmf_demos, with distances over the walls that their authors traced. */
@EnabledIfSystemProperty(named = "wayout.data", matches = ".+")
class RmfReferenceTest {
    private static final Path PLANS = Path.of(System.getProperty("wayout.data", ""), "plans");
    /** A row and a column in each guest room. */
    private static final int[][] ROOMS = {
        {100, 150},
        {100, 340},
        {185, 150},
        {185, 340},
        {270, 150},
        {355, 150},
        {440, 150},
        {440, 340},
        {440, 490},
        {560, 70},
        {590, 215},
        {590, 300},
        {590, 385},
        {590, 470},
        {590, 555}
    };

    @ParameterizedTest
    @CsvSource({
        "0, 1, 0",
        "90, 1, 0",
        "17, 1, 0",
        "-17, 1, 0",
        "0, 0.7, 0",
        "0, 2, 0",
        "0, 1, 0.9",
        "0, 1, 0.75",
        "0, 1, 0.6",
        "17, 2, 0.8"
    })
    void recognisesHotelDoorsAfterRotationScalingAndCompression(double degrees, double scale, float jpeg)
            throws IOException {
        for (Object interpolation :
                List.of(RenderingHints.VALUE_INTERPOLATION_BICUBIC, RenderingHints.VALUE_INTERPOLATION_BILINEAR)) {
            BufferedImage original = ImageIO.read(PLANS.resolve("hotel_L2.png").toFile());
            AffineTransform transform = AffineTransform.getRotateInstance(Math.toRadians(degrees));
            transform.scale(scale, scale);
            Rectangle box = transform
                    .createTransformedShape(new Rectangle(original.getWidth(), original.getHeight()))
                    .getBounds();
            transform.preConcatenate(AffineTransform.getTranslateInstance(-box.x, -box.y));
            BufferedImage copy = new BufferedImage(box.width, box.height, BufferedImage.TYPE_INT_RGB);
            Graphics2D graphics = copy.createGraphics();
            graphics.fillRect(0, 0, box.width, box.height);
            graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, interpolation);
            graphics.drawImage(original, transform, null);
            Function<int[], Cell> toCell = position -> {
                Point2D point = transform.transform(new Point2D.Double(position[1] + 0.5, position[0] + 0.5), null);
                return new Cell((int) point.getY(), (int) point.getX());
            };
            Cell stair = toCell.apply(new int[] {515, 549});
            Plan plan = Plan.read(
                    Source.of(new ByteArrayInputStream(encodeImage(copy, jpeg)), "copy"),
                    new Settings()
                            .set("drawing", "true")
                            .set("cell-size", "" + 0.05545 / scale)
                            .set("exit", stair.row() + "," + stair.col()));
            Survey survey = plan.router().survey(plan.scenario());
            ToDoubleFunction<int[]> distance = position -> survey.distance(
                    toCell.apply(position).row(), toCell.apply(position).col());
            assertThat(plan.router().grid().doors()).hasSize(15);
            assertThat(Stream.of(ROOMS).mapToDouble(distance).boxed()).allMatch(Double::isFinite);
            assertThat(Stream.of(ROOMS)
                            .map(room ->
                                    survey.access().room(toCell.apply(room)).getFirst()))
                    .doesNotHaveDuplicates();
            assertThat(Stream.of(new int[] {270, 296}, new int[] {270, 348}, new int[] {372, 297})
                            .mapToDouble(distance)
                            .boxed())
                    .allMatch(lift -> lift.isInfinite());
            assertThat(survey.census().farthest().orElseThrow().distance()).isCloseTo(44.5, withinPercentage(2));
            assertThat(distance.applyAsDouble(ROOMS[0])).isCloseTo(42.2, withinPercentage(2));
            assertThat(distance.applyAsDouble(ROOMS[4])).isCloseTo(32.9, withinPercentage(2));
            assertThat(distance.applyAsDouble(ROOMS[8])).isCloseTo(13.8, withinPercentage(2));
        }
    }

    @Test
    void surveysThreeHotelFloorsInOneScenario(@TempDir Path directory) throws IOException {
        Path scenario = Files.writeString(directory.resolve("hotel.yaml"), """
                drawing: true
                cell-size: 0.05545
                floors:
                  L1: {map: "%1$s/hotel_L1.png", cell-size: 0.05568}
                  L2: "%1$s/hotel_L2.png"
                  L3: "%1$s/hotel_L3.png"
                exits:
                  - {name: Entrance, at: [L1, 716, 314], to: [L1, 716, 414]}
                links:
                  - {name: Stair, from: [L2, 515, 549], to: [L1, 550, 570], length: 9}
                  - {name: Stair, from: [L3, 515, 549], to: [L2, 515, 549], length: 9}
                """.formatted(PLANS.toAbsolutePath()));
        Plan plan = Plan.read(scenario);
        Census.Farthest farthest =
                plan.router().survey(plan.scenario()).census().farthest().orElseThrow();
        assertThat(plan.router().grid().doors()).hasSize(2 + 15 + 15);
        assertThat(plan.findings()).isEmpty();
        assertThat(plan.router().grid().floorAt(farthest.cell().row()).name()).isEqualTo("L3");
        assertThat(farthest.distance()).isCloseTo(44.5 + 18 + 12.7, withinPercentage(3));
    }

    @Test
    void hotelPassesIfShaftsAndStairAreIgnored() {
        String[] options = {
            "drawing", "true", "cell-size", "0.05545", "exit", "515,549", "limit", "45", "allow-cut-off", "true"
        };
        Source source = Source.of(PLANS.resolve("hotel_L2.png"));
        assertThat(Answer.survey(ReaderFixtures.read(source, options))
                        .assessment()
                        .findings())
                .extracting(Finding::kind)
                .containsExactly(
                        Finding.Kind.UNJUDGED_AREA,
                        Finding.Kind.UNJUDGED_AREA,
                        Finding.Kind.UNJUDGED_AREA,
                        Finding.Kind.UNJUDGED_AREA);
        // The maintenance room beside the third lift has no door. It needs its own point, but no separate rectangle.
        for (List<String> ignoredAreas : List.of(
                List.of("270,296", "372,297", "386,362", "432,548"),
                List.of("254,266:315,376", "354,266:417,374", "420,517:509,581"))) {
            String[] allOptions = Stream.concat(
                            Stream.of(options), ignoredAreas.stream().flatMap(area -> Stream.of("ignore", area)))
                    .toArray(String[]::new);
            assertThat(Answer.survey(ReaderFixtures.read(source, allOptions))
                            .assessment()
                            .findings())
                    .isEmpty();
        }
    }

    @Test
    void restaurantDoorIsPassable() {
        Plan plan = ReaderFixtures.read(
                Source.of(PLANS.resolve("hotel_L1.png")),
                "drawing",
                "true",
                "cell-size",
                "0.05568",
                "exit",
                "714,337:714,392",
                "from",
                "250,230");
        assertThat(Answer.route(plan).isYes()).isTrue();
    }

    private static byte[] encodeImage(BufferedImage image, float jpegQuality) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(jpegQuality > 0 ? "jpeg" : "png")
                .next();
        ImageWriteParam parameters = writer.getDefaultWriteParam();
        parameters.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        parameters.setCompressionQuality(jpegQuality > 0 ? jpegQuality : 0.9f);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), parameters);
        }
        return bytes.toByteArray();
    }
}
