package dev.wayout.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayout.egress.Finding;
import dev.wayout.model.Cell;
import dev.wayout.report.Answer;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DrawingRecognitionTest {
    private static final String[] DRAWING = {"drawing", "true"};

    static Stream<FloorPlanGenerator> styles() {
        SplittableRandom random = new SplittableRandom(Integer.getInteger("wayout.seeds", 1));
        return Stream.of(FloorPlanGenerator.WallStyle.values())
                .flatMap(walls -> Stream.of(0.012, 0.025, 0.04)
                        .map(size -> new FloorPlanGenerator(
                                walls, size, random.nextInt(3) == 0 ? 90 * random.nextInt(4) : random.nextInt(360))));
    }

    @ParameterizedTest
    @MethodSource("styles")
    void recognisesEachKindOfDoorSwing(FloorPlanGenerator style) {
        Map<String, Plan> plans = new LinkedHashMap<>();
        plans.put(
                "plain",
                style.read(0.45, graphics -> FloorPlanGenerator.drawDoorSwing(graphics, -0.45, 0.9, 90), DRAWING));
        plans.put(
                "narrow",
                style.read(0.31, graphics -> FloorPlanGenerator.drawDoorSwing(graphics, 0.31, -0.62, 90), DRAWING));
        plans.put(
                "wide",
                style.read(0.65, graphics -> FloorPlanGenerator.drawDoorSwing(graphics, 0.65, -1.3, 90), DRAWING));
        plans.put(
                "ajar",
                style.read(0.45, graphics -> FloorPlanGenerator.drawDoorSwing(graphics, -0.45, 0.9, 55), DRAWING));
        plans.put(
                "double",
                style.read(
                        0.8,
                        graphics -> DoubleStream.of(-0.8, 0.8)
                                .forEach(hinge -> FloorPlanGenerator.drawDoorSwing(graphics, hinge, -hinge, 90)),
                        DRAWING));
        plans.put(
                "thick leaf",
                style.read(
                        0.45,
                        graphics -> {
                            FloorPlanGenerator.drawDoorSwing(graphics, -0.45, 0.9, 90);
                            graphics.draw(new Rectangle2D.Double(-0.45, 0, 0.05, 0.9));
                        },
                        DRAWING));
        plans.put(
                "threshold",
                style.read(
                        0.45,
                        graphics -> {
                            FloorPlanGenerator.drawDoorSwing(graphics, -0.45, 0.9, 90);
                            graphics.draw(new Line2D.Double(-0.45, 0, 0.45, 0));
                        },
                        DRAWING));
        if (style.wallStyle() == FloorPlanGenerator.WallStyle.SOLID && style.cellSize() < 0.03) {
            plans.put(
                    "threshold of two lines",
                    style.read(
                            0.45,
                            graphics -> {
                                FloorPlanGenerator.drawDoorSwing(graphics, -0.45, 0.9, 90);
                                DoubleStream.of(0, -0.16)
                                        .forEach(y -> graphics.draw(new Line2D.Double(-0.45, y, 0.45, y)));
                            },
                            DRAWING));
        }
        plans.put(
                "dashed",
                style.read(
                        0.45,
                        graphics -> {
                            graphics.draw(new Line2D.Double(-0.45, 0, -0.45, 0.9));
                            graphics.setStroke(new BasicStroke(
                                    style.lineWidth(),
                                    BasicStroke.CAP_BUTT,
                                    BasicStroke.JOIN_ROUND,
                                    1,
                                    new float[] {0.12f, 0.06f},
                                    0));
                            graphics.draw(FloorPlanGenerator.createArc(-0.45, 0.9, 90));
                        },
                        DRAWING));
        Cell room = style.cellAt(-2, 2);
        Cell hall = style.cellAt(2, -2);
        assertThat(plans.keySet()).allSatisfy(kind -> {
            Plan plan = plans.get(kind);
            assertThat(plan.router().grid().doors()).as(kind).hasSize(1);
            assertThat(getDistance(plan, room)).as(kind).isBetween(5.6, 5.8);
            assertThat(plan.router().access(plan.scenario()).room(room))
                    .as(kind)
                    .doesNotContain(hall);
        });
    }

    @ParameterizedTest
    @MethodSource("styles")
    void doesNotOpenWallsOrWindows(FloorPlanGenerator style) {
        Consumer<Graphics2D> glass = graphics ->
                DoubleStream.of(0, -0.08, -0.16).forEach(y -> graphics.draw(new Line2D.Double(-0.45, y, 0.45, y)));
        Consumer<Graphics2D> swing = graphics -> FloorPlanGenerator.drawDoorSwing(graphics, -0.45, 0.9, 90);
        Map<String, Plan> plans = new LinkedHashMap<>();
        plans.put("a swing before a wall", style.read(0, swing, DRAWING));
        plans.put("a window", style.read(0.45, glass, DRAWING));
        plans.put("a casement", style.read(0.45, glass.andThen(swing), DRAWING));
        plans.put(
                "a pane",
                style.read(0.45, graphics -> graphics.draw(new Line2D.Double(-0.45, -0.08, 0.45, -0.08)), DRAWING));
        plans.put(
                "a casement of one pane",
                style.read(
                        0.45,
                        swing.andThen(graphics -> graphics.draw(new Line2D.Double(-0.45, -0.08, 0.45, -0.08))),
                        DRAWING));
        plans.put(
                "a swing between piers on a thin wall",
                style.read(
                        3,
                        swing.andThen(graphics -> {
                            graphics.draw(new Line2D.Double(-3.1, 0, 3.1, 0));
                            DoubleStream.of(-0.65, 0.45)
                                    .forEach(x -> graphics.fill(new Rectangle2D.Double(x, -0.2, 0.2, 0.2)));
                        }),
                        DRAWING));
        plans.put(
                "a shower",
                style.read(0, graphics -> graphics.draw(FloorPlanGenerator.createArc(3, -0.9, 90)), DRAWING));
        plans.put(
                "a round table by a pane",
                style.read(
                        0.45,
                        graphics -> {
                            graphics.draw(new Line2D.Double(-0.45, 0, 0.45, 0));
                            FloorPlanGenerator.drawCircle(graphics, 0, 0.65, 0.6);
                        },
                        DRAWING));
        assertThat(plans.keySet()).allSatisfy(kind -> {
            assertThat(plans.get(kind).router().grid().doors()).as(kind).isEmpty();
            assertThat(getDistance(plans.get(kind), style.cellAt(-2, 2)))
                    .as(kind)
                    .isInfinite();
        });
    }

    @ParameterizedTest
    @MethodSource("styles")
    void erasesTextButNotColumnsOrDashes(FloorPlanGenerator style) {
        Path2D word = new Path2D.Double();
        // "HALL 4", in strokes.
        double[][] strokes = {
            {0, 0, 0, 4},
            {2, 0, 2, 4},
            {0, 2, 2, 2},
            {3, 4, 4, 0},
            {4, 0, 5, 4},
            {3.4, 2.6, 4.6, 2.6},
            {6, 0, 6, 4},
            {6, 4, 8, 4},
            {9, 0, 9, 4},
            {9, 4, 11, 4},
            {13.5, 4, 13.5, 0},
            {13.5, 0, 12, 3},
            {12, 3, 14, 3}
        };
        Stream.of(strokes)
                .forEach(s -> word.append(
                        new Line2D.Double(s[0] / 10 - 2, s[1] / 10 - 2, s[2] / 10 - 2, s[3] / 10 - 2), false));
        Consumer<Graphics2D> fixtures = graphics -> {
            graphics.fill(new Rectangle2D.Double(-2, 1, 0.3, 0.3));
            graphics.draw(new Rectangle2D.Double(-1, 1, 0.4, 0.4));
            FloorPlanGenerator.drawCircle(graphics, 0.5, 1.2, 0.2);
            graphics.fill(new Rectangle2D.Double(1.5, 0.8, 0.1, 0.8));
            graphics.fill(new Rectangle2D.Double(1.5, 0.8, 0.8, 0.1));
            graphics.setStroke(new BasicStroke(
                    style.lineWidth(), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {0.2f, 0.1f}, 0));
            graphics.draw(new Line2D.Double(-3, 2.3, 3, 2.3));
        };
        Consumer<Graphics2D> drawText = graphics -> graphics.draw(word);
        assertThat(style.read(0.45, drawText.andThen(fixtures), DRAWING)
                        .router()
                        .grid())
                .as("%s", style)
                .isEqualTo(style.read(0.45, fixtures).router().grid());
    }

    @Test
    void ignoresExteriorUnlessItLeaksAndReportsLeakPosition() {
        FloorPlanGenerator style = new FloorPlanGenerator(FloorPlanGenerator.WallStyle.SOLID, 0.03, 20);
        Consumer<Graphics2D> dimension = graphics -> Stream.of(
                        new Line2D.Double(-3, 4.2, 3, 4.2),
                        new Line2D.Double(-3, 3.5, -3, 4.3),
                        new Line2D.Double(3, 3.5, 3, 4.3))
                .forEach(graphics::draw);
        Plan sealed = style.read(0.45, dimension, "drawing", "true", "limit", "8");
        assertThat(String.join("\n", Answer.survey(sealed).lines(false))).contains("Limit of 8 m: passed. ");
        Plan leaky = style.read(
                0,
                graphics -> {
                    graphics.setColor(Color.WHITE);
                    graphics.fill(new Rectangle2D.Double(-3.5, 0.9, 1, 0.7));
                },
                DRAWING);
        assertThat(leaky.router()
                        .access(leaky.scenario())
                        .isIgnored(
                                style.cellAt(-2, 2).row(), style.cellAt(-2, 2).col()))
                .isFalse();
        Cell gap = style.cellAt(-3.08, 1.25);
        assertThat(leaky.findings().stream().map(finding -> finding.location().orElseThrow()))
                .singleElement()
                .satisfies(cell -> assertThat(Math.hypot(cell.row() - gap.row(), cell.col() - gap.col()) * 0.03)
                        .isLessThan(0.7));
        Plan outdoors = style.read(0.45, _ -> {}, "drawing", "true", "from", "1,1");
        assertThat(outdoors.findings()).containsExactly(new Finding.Leak(Finding.Leak.Cause.OCCUPIED, new Cell(1, 1)));
    }

    @Test
    void roomCroppedByImageBorderIsNotExterior() {
        FloorPlanGenerator style = new FloorPlanGenerator(FloorPlanGenerator.WallStyle.SOLID, 0.03, 0);
        Plan plan = style.read(
                0.45,
                graphics ->
                        DoubleStream.of(-1.5, 1.5).forEach(y -> graphics.fill(new Rectangle2D.Double(3, y, 3, 0.16))),
                "drawing",
                "true",
                "limit",
                "8");
        assertThat(plan.findings()).extracting(Finding::kind).containsExactly(Finding.Kind.LEAK);
        Cell room = style.cellAt(4.5, 0);
        assertThat(plan.router().survey(plan.scenario()).check(plan.check()).hasNoWayOut(room.row(), room.col()))
                .isTrue();
    }

    @Test
    void checkThatFailsBehindDoorSwingSuggestsDrawingOption() {
        FloorPlanGenerator style = new FloorPlanGenerator(FloorPlanGenerator.WallStyle.SOLID, 0.03, 0);
        Plan plan =
                style.read(0.45, graphics -> FloorPlanGenerator.drawDoorSwing(graphics, -0.45, 0.9, 90), "limit", "9");
        assertThat(String.join(" ", Answer.survey(plan).lines(false)))
                .containsIgnoringWhitespaces("Add --drawing to open the door that is drawn so");
    }

    @Test
    void requiresScaleAndImage() {
        Source svg = Source.of(Path.of("../examples/surgery.svg"));
        assertThatThrownBy(() -> Plan.read(svg, new Settings().set("drawing", "true")))
                .hasMessageContaining("needs a scale");
        assertThatThrownBy(() -> Plan.read(svg, new Settings().set("scale", "1:100")))
                .hasMessageContaining("only a PDF");
        assertThatThrownBy(() ->
                        Plan.read(svg, new Settings().set("scale", "0,0:0,9=1").set("cell-size", "1")))
                .hasMessageContaining("not both");
        assertThatThrownBy(() ->
                        Plan.read(Source.of(Path.of("../examples/maze.txt")), new Settings().set("drawing", "true")))
                .hasMessageContaining("no picture");
    }

    private static double getDistance(Plan plan, Cell cell) {
        return plan.router().survey(plan.scenario()).distance(cell.row(), cell.col());
    }
}
