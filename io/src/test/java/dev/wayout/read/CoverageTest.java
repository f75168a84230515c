package dev.wayout.read;

import static dev.wayout.read.PlanCanvas.WALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayout.egress.Finding;
import dev.wayout.egress.Finding.Kind;
import dev.wayout.report.Answer;
import dev.wayout.report.SurveyAnswer;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every part of a plan is evaluated, excluded or reported as a finding, and each finding can be resolved. */
class CoverageTest {
    private PlanCanvas canvas = drawHall(0);

    /** A hall of 10 × 8 m, with a doorway in its west wall. */
    private static PlanCanvas drawHall(double degrees) {
        return new PlanCanvas(24, 0.04, degrees).strokeBox(WALL, -7, -4, 3, 4).fill(-7.2, -0.5, -6.8, 0.5, 255);
    }

    private SurveyAnswer survey(String... options) {
        return canvas.survey(
                Stream.concat(Stream.of("exit", canvas.format(-7, -0.55, -7, 0.55), "limit", "30"), Stream.of(options))
                        .toArray(String[]::new));
    }

    private List<Kind> findKinds(String... options) {
        return survey(options).assessment().findings().stream()
                .map(Finding::kind)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 12, 45, 160})
    void recessIsAmbiguousAndConcaveCornerIsNot(double degrees) {
        canvas = drawHall(degrees).stroke(WALL, 3, -4, 8, -4);
        assertThat(findKinds()).isEmpty();
        canvas.stroke(WALL, 3, 4, 5.2, 4);
        assertThat(findKinds()).containsExactly(Kind.LEAK);
        assertThat(findKinds("ignore", canvas.format(10, 0))).containsExactly(Kind.LEAK);
        assertThat(findKinds("ignore", canvas.format(4, 0))).isEmpty();
        assertThat(findKinds("outline", canvas.format(-7, -4, 3, -4, 3, 4, -7, 4)))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 30})
    void ignorePointDoesNotResolveLeak(double degrees) {
        canvas = drawHall(degrees).strokeBox(WALL, 3, -4, 7, 4).fill(6.8, 1, 7.2, 2.2, 255);
        for (String point : List.of(canvas.format(9, 0), canvas.format(5, 0))) {
            assertThat(findKinds("ignore", point)).contains(Kind.LEAK);
        }
        assertThat(findKinds("drawing", "false", "exit", canvas.format(-5, 0), "ignore", canvas.format(9, 0)))
                .contains(Kind.LEAK);
    }

    @Test
    void outlineIsWallAndMustNotIntersectRoom() {
        canvas.fill(2.8, 1, 3.2, 2.2, 255);
        SurveyAnswer outlined = survey("outline", canvas.format(-7.2, -4.2, 3.2, 4.2));
        assertThat(outlined.isYes()).isTrue();
        assertThat(outlined.survey().access().ignored()).isZero();
        assertThat(outlined.survey().census().open() * 0.04 * 0.04).isCloseTo(76, within(1.5));
        canvas = drawHall(0);
        assertThat(findKinds("outline", canvas.format(-7, -4, 0, 4))).containsExactly(Kind.LEAK);
        ReaderFixtures.assertRejected(
                () -> survey("outline", canvas.format(-7, -4, 0, 4), "from", canvas.format(2, 0)),
                "outside the outline");
        ReaderFixtures.assertRejected(() -> survey("outline", "1,1"), "three or more corners");
    }

    @Test
    void exteriorInsideDrawingFrameIsAmbiguousUntilIgnored() {
        canvas.strokeBox(0.04, -11, -11, 11, 11);
        assertThat(findKinds("limit", "100")).containsExactly(Kind.LEAK);
        SurveyAnswer resolved = survey("ignore", canvas.format(9, 9));
        assertThat(resolved.assessment().findings()).isEmpty();
        assertThat(resolved.survey().access().ignored()).isZero();
    }

    @Test
    void dimensionLineNearBuildingBelongsToExterior() {
        canvas.stroke(0.03, -7, 4.4, -7, 6, 3, 6, 3, 4.4);
        assertThat(findKinds()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0.15, 1.2, 1", "0.15, 0.6, 0.4", "0.3, 0.3, 1.2", "0.03, 0.2, 0.1"})
    void annexWithDiscontinuousWallsIsNotExterior(double thickness, double length, double gap) {
        for (double along = 0; along < 7.5; along += length + gap) {
            double end = Math.min(along + length, 8);
            canvas.fill(3 + along, -4, 3 + end, thickness - 4, 0)
                    .fill(3 + along, 4 - thickness, 3 + end, 4, 0)
                    .fill(11 - thickness, along - 4, 11, end - 4, 0);
        }
        assertThat(findKinds("allow-cut-off", "true")).containsAnyOf(Kind.LEAK, Kind.POCKETS);
    }

    @Test
    void narrowStairIsNotHollowWall() {
        canvas.strokeBox(0.03, 3, 0, 10, 0.65);
        IntStream.range(12, 40).forEach(tread -> canvas.stroke(0.02, tread / 4.0, 0, tread / 4.0, 0.65));
        assertThat(findKinds("allow-cut-off", "true")).containsExactly(Kind.POCKETS);
    }

    @Test
    void furnitureIsExcusedOnlyIfLengthIsWithinLimit() {
        canvas.strokeBox(0.03, 0.9, 2.4, 2.9, 3.9);
        assertThat(findKinds()).containsExactly(Kind.POCKETS);
        SurveyAnswer excused = survey("allow-cut-off", "true", "limit", "14");
        assertThat(excused.isYes()).isTrue();
        assertThat(String.join("\n", excused.lines(false)))
                .containsPattern("Excused as furniture: \\d+ cells \\([23]\\.\\d+ m²\\)");
        assertThat(findKinds("allow-cut-off", "true", "limit", "11.5")).containsExactly(Kind.POCKETS);
    }

    @Test
    void furnitureLengthCountsTowardsExitLossLimit() {
        canvas.strokeBox(0.03, 0.9, 2.4, 2.9, 3.9).fill(2.8, -0.5, 3.2, 0.5, 255);
        String east = canvas.format(3, -0.55, 3, 0.55);
        assertThat(findKinds("exit", east, "allow-cut-off", "true", "lose-each-limit", "14"))
                .isEmpty();
        assertThat(findKinds("exit", east, "allow-cut-off", "true", "lose-each-limit", "11.5"))
                .containsExactly(Kind.LOSE_EACH);
    }

    @Test
    void wallsOpeningsAndIgnoreEachResolveUnjudgedArea(@TempDir Path directory) throws IOException {
        canvas.fill(0, -4, 3, 4, 90);
        Files.write(directory.resolve("plan.png"), canvas.encodePng());
        String polygon = "[{polygon: [["
                + canvas.format(-0.1, -3.9, 2.9, -3.9, 2.9, 3.9, -0.1, 3.9).replace(":", "], [") + "]]}]";
        assertThat(findKinds()).containsExactly(Kind.UNJUDGED_AREA);
        for (String key : List.of("walls", "openings", "ignore")) {
            Path scenario = Files.writeString(directory.resolve("plan.yaml"), """
                    map: plan.png
                    drawing: true
                    cell-size: 0.04
                    limit: 30
                    exits: [{along: [[%s]]}]
                    %s: %s
                    """.formatted(
                            canvas.format(-7, -0.55, -7, 0.55).replace(":", "], ["), key, polygon));
            SurveyAnswer answer = Answer.survey(Plan.read(scenario));
            assertThat(answer.assessment().findings()).as(key).isEmpty();
            assertThat(answer.survey().access().ignored() * 0.04 * 0.04)
                    .as(key)
                    .isCloseTo(key.equals("ignore") ? 23.5 : 0, within(1.0));
        }
        assertThat(findKinds("ignore", canvas.format(1.5, 0))).isEmpty();
    }

    @Test
    void exitAcrossWallKeepsOnlyLargestComponent() {
        canvas.stroke(WALL, 0, -4, 0, 4);
        assertThat(findKinds("exit", canvas.format(-2, 0, 1, 0))).containsExactly(Kind.SPLIT_EXIT, Kind.POCKETS);
    }

    @ParameterizedTest
    @CsvSource({"0.6, 0, true", "0.95, 0, true", "0.6, 35, true", "1.3, 0, false"})
    void declaredDoorOpensWallUpToOneMetreThick(
            double thickness, double degrees, boolean isOpened, @TempDir Path directory) throws IOException {
        canvas = drawHall(degrees).fill(-1, -4, thickness - 1, 4, 0);
        Files.write(directory.resolve("plan.png"), canvas.encodePng());
        Path scenario = Files.writeString(directory.resolve("plan.yaml"), """
                map: plan.png
                cell-size: 0.04
                start: [%s]
                exits: [[%s]]
                doors: [{along: [[%s]]}]
                """.formatted(
                        canvas.format(2, 0),
                        canvas.format(-5, 0),
                        canvas.format(-0.9, 0, -0.9, 0.9).replace(":", "], [")));
        assertThat(Answer.route(Plan.read(scenario)).isYes()).isEqualTo(isOpened);
    }

    @Test
    void threatOnShadedFurnitureSpreadsFromAdjacentFloor() {
        canvas.fill(-6, 1, -4.5, 3, 200);
        assertThat(findKinds("allow-cut-off", "true", "threat", canvas.format(-5.2, 1.2)))
                .contains(Kind.CAUGHT);
    }

    @Test
    void faintDotsAreNotExits() {
        BufferedImage image = new BufferedImage(2100, 2100, BufferedImage.TYPE_BYTE_GRAY);
        for (int index = 0; index < 2100 * 2100; index++) {
            image.getRaster()
                    .setSample(index % 2100, index / 2100, 0, index % 2 == 0 && index / 2100 % 2 == 0 ? 235 : 255);
        }
        Plan plan = ReaderFixtures.read(
                ReaderFixtures.source(ReaderFixtures.encode(image, "png")), "drawing", "true", "cell-size", "0.02");
        assertThat(plan.router().grid().openCount()).isEqualTo(2100 * 2100);
    }
}
