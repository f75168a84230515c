package dev.wayout.read;

import static dev.wayout.read.PlanCanvas.WALL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayout.report.SurveyAnswer;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A plan with random clutter never passes a limit that the clean plan exceeds by more than 1 m. */
class ClutterPropertiesTest {
    private enum Clutter {
        TILES,
        HATCHING,
        SHADING,
        FURNITURE_ROWS,
        OUTER_GAP
    }

    /** A row of rooms from x = {@code walls[0]}, joined by doorways at alternating ends, with the exit in the first wall. */
    @SuppressWarnings("ArrayRecordComponent") // The array is never mutated.
    private record Layout(double[] walls, double halfDepth, double cellSize, double degrees) {
        static Layout generate(SplittableRandom random) {
            double[] walls = new double[random.nextInt(3, 5)];
            walls[0] = -7;
            for (int i = 1; i < walls.length; i++) {
                walls[i] = walls[i - 1] + random.nextDouble(1.3, 4.6);
            }
            return new Layout(
                    walls,
                    random.nextDouble(1.5, 4),
                    random.nextDouble(0.03, 0.055),
                    random.nextBoolean() ? 0 : random.nextInt(360));
        }

        PlanCanvas draw() {
            PlanCanvas canvas = new PlanCanvas(19, cellSize, degrees)
                    .strokeBox(WALL, walls[0], -halfDepth, walls[walls.length - 1], halfDepth);
            for (int i = 0; i < walls.length - 1; i++) {
                double doorway = (i % 2 == 0 ? -1 : 1) * (halfDepth - 0.8);
                canvas.stroke(WALL, walls[i], -halfDepth, walls[i], halfDepth)
                        .fill(walls[i] - WALL, doorway - 0.5, walls[i] + WALL, doorway + 0.5, 255);
            }
            return canvas;
        }

        SurveyAnswer survey(PlanCanvas canvas, double limit, boolean allowsCutOff) {
            return canvas.survey(
                    "exit",
                    canvas.format(walls[0], 0.25 - halfDepth, walls[0], 1.35 - halfDepth),
                    "limit",
                    "" + limit,
                    "allow-cut-off",
                    "" + allowsCutOff);
        }
    }

    static IntStream seeds() {
        return IntStream.range(0, 12 * Integer.getInteger("wayout.seeds", 1));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void clutterNeverMakesFailingCheckPass(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Layout layout = Layout.generate(random);
        SurveyAnswer clean = layout.survey(layout.draw(), 100, true);
        assertThat(clean.assessment().findings())
                .as("the clean plan of seed %d", seed)
                .isEmpty();
        double limit = clean.survey().census().farthest().orElseThrow().distance() - 1.01;
        for (Clutter clutter : Clutter.values()) {
            PlanCanvas canvas = layout.draw();
            addClutter(canvas, layout, clutter, random);
            assertThat(layout.survey(canvas, limit, true).isYes())
                    .as("%s, seed %d", clutter, seed)
                    .isFalse();
        }
    }

    /** Covers the last room, or the part of it that is farthest from its doorway. */
    private static void addClutter(PlanCanvas canvas, Layout layout, Clutter clutter, SplittableRandom random) {
        int last = layout.walls.length - 1;
        double right = layout.walls[last];
        double left =
                random.nextBoolean() ? layout.walls[last - 1] : random.nextDouble(layout.walls[last - 1], right - 0.5);
        double depth = random.nextBoolean() ? 2 * layout.halfDepth : random.nextDouble(0.5, 2 * layout.halfDepth);
        double top = last % 2 == 0 ? -layout.halfDepth : layout.halfDepth - depth;
        double bottom = top + depth;
        double lineWidth = random.nextBoolean() ? 0.02 : random.nextDouble(0.03, 0.14);
        double pitch = random.nextDouble(0.2, 1.3);
        switch (clutter) {
            case TILES, HATCHING -> {
                for (double x = left; x < right; x += pitch) {
                    canvas.stroke(lineWidth, x, top, x, bottom);
                }
                for (double y = top; y <= bottom && clutter == Clutter.TILES; y += pitch) {
                    canvas.stroke(lineWidth, left, y, right, y);
                }
            }
            case SHADING ->
                canvas.fill(left + WALL / 2, top + WALL / 2, right - WALL / 2, bottom - WALL / 2, random.nextInt(254));
            case FURNITURE_ROWS -> {
                for (double x = left + 0.2; x < right - 0.6; x += 0.55) {
                    for (double y = top + 0.2; y < bottom - 0.6; y += 0.5 + pitch) {
                        canvas.stroke(0.04, x, y, x, y + 0.45, x + 0.45, y + 0.45, x + 0.45, y)
                                .stroke(0.04, x, y + 0.33, x + 0.45, y + 0.33);
                    }
                }
            }
            case OUTER_GAP -> canvas.fill(right - WALL, top + WALL / 2, right + WALL, bottom - WALL / 2, 255);
        }
    }
}
