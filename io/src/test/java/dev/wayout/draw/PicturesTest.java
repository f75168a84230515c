package dev.wayout.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.wayout.Journey;
import dev.wayout.Router;
import dev.wayout.Survey;
import dev.wayout.draw.style.Hatch;
import dev.wayout.draw.style.Palette;
import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Scenario;
import dev.wayout.model.Threat;
import dev.wayout.read.Plan;
import dev.wayout.report.Answer;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PicturesTest {

    @ParameterizedTest
    @CsvSource({"5, 5", "1, 200000", "9000, 2", "3000, 3000"})
    void scalesAnyGridToPageSizeAndDrawsRoute(int rows, int cols) {
        Router router = Router.on(Grid.of(rows, cols, (row, col) -> true));
        Scenario scenario = Scenario.of(List.of(Exit.at(rows - 1, cols - 1).named("Выход\n")));
        Cell start = new Cell(0, 0);
        for (BufferedImage picture : List.of(
                Pictures.route(Journey.of(router, scenario, start)), Pictures.risk(router.risk(scenario, start)))) {
            assertThat(picture.getWidth()).isBetween(600, 1500);
            assertThat(picture.getHeight()).isBetween(120, 1500);
            assertThat(countPixels(picture, Palette.ROUTE)).isGreaterThan(1500);
        }
    }

    @ParameterizedTest
    @CsvSource({"margin, true", "rset, false"})
    void evacuationMarksQueuesAndHatchesOnlyNegativeMargins(String shown, boolean isHatched, @TempDir Path directory)
            throws IOException {
        Plan plan = Plan.read(Files.writeString(directory.resolve("hall.yaml"), """
                cell-size: 1
                map: [.........., .........., .........., "##########", ..........]
                exits: [{at: [1, 0], clear-width: 0.8}]
                threats: [{at: [1, 9], speed: 0.5}]
                occupants: 40
                show: %s
                """.formatted(shown)));
        BufferedImage picture = Answer.evacuate(plan).picture();
        assertThat(countPixels(picture, ShapePainter.Marker.QUEUE.colour)).isPositive();
        assertThat(countPixels(picture, ShapePainter.Marker.CUT_OFF.colour)).isPositive();
        assertThat(countPixels(picture, Palette.THREAT) > 5000).isEqualTo(isHatched);
    }

    @Test
    void downsamplingKeepsOneCellWall() {
        Router router = Router.on(Grid.of(100, 9000, (row, col) -> col != 4321));
        BufferedImage map = new GridRenderer(
                        router.grid(),
                        GridRenderer.CellWindow.of(router.grid().floorAt(0)),
                        router.access(Scenario.of(List.of())),
                        BackgroundImage.of(null, List.of()))
                .paint((row, col) -> 0xFFFFFF, (row, col) -> Hatch.NONE);
        assertThat(countPixels(map, Palette.mix(0xFFFFFF, Palette.WALL, 0.45))).isEqualTo(map.getHeight());
    }

    @Test
    void cropsSheetToBuildingOnlyIfThatHalvesIt() {
        Grid grid = Grid.of(400, 400, (row, col) -> true);
        Function<Integer, GridRenderer.CellWindow> crop = side -> GridRenderer.CellWindow.aroundBuilding(
                grid,
                IntStream.range(0, 400 * 400)
                        .mapToObj(grid::cell)
                        .filter(cell -> Math.min(cell.row() - 50, cell.col() - 20) < 0
                                || Math.max(cell.row() - 50, cell.col() - 20) >= side)
                        .toList());
        assertThat(crop.apply(100)).isEqualTo(new GridRenderer.CellWindow(42, 12, 116, 116));
        assertThat(crop.apply(300)).isEqualTo(new GridRenderer.CellWindow(0, 0, 400, 400));
    }

    @Test
    void hatchesCaughtCutOffAndOverLimitCellsDifferently() {
        Router router = Router.on(Grid.of(10, 30, (row, col) -> col != 25));
        Scenario threatFree = Scenario.of(List.of(Exit.at(0, 0)));
        BufferedImage unlimited = Pictures.survey(router.survey(threatFree), Double.POSITIVE_INFINITY);
        BufferedImage limited = Pictures.survey(router.survey(threatFree), 10);
        BufferedImage threatened = Pictures.survey(router.survey(threatFree.withThreats(List.of(Threat.at(5, 5)))), 99);
        assertThat(countPixels(unlimited, Palette.CUT_OFF)).isGreaterThan(10_000);
        assertThat(countPixels(unlimited, Palette.OVER_LIMIT) + countPixels(unlimited, Palette.THREAT))
                .isZero();
        assertThat(countPixels(limited, Palette.OVER_LIMIT)).isGreaterThan(10_000);
        assertThat(countPixels(threatened, Palette.THREAT)).isGreaterThan(10_000);
    }

    @Test
    void drawsUpperFloorAtTheSameScaleAsGroundFloor(@TempDir Path directory) throws IOException {
        Plan plan =
                Plan.read(Files.writeString(directory.resolve("a.yaml"), "floors: {A: [S.EE, ....], B: [..EE, ....]}"));
        Pictures pictures = Pictures.on(plan);
        Survey survey = plan.router().survey(plan.scenario());
        List<Long> exitPixelCounts = plan.router().grid().floors().stream()
                .map(floor -> countPixels(pictures.of(floor).distances(survey, plan.check()), Palette.EXIT))
                .toList();
        assertThat(exitPixelCounts.getLast()).isCloseTo(exitPixelCounts.getFirst(), withinPercentage(10));
    }

    private static long countPixels(BufferedImage image, int colour) {
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return Arrays.stream(pixels)
                .filter(pixel -> (pixel & 0xFFFFFF) == colour)
                .count();
    }
}
