package dev.wayout.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayout.model.Cell;
import dev.wayout.read.VectorDrawing.Format;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Door swings in generated vector plans. {@code -Dwayout.seeds=N} sets the number of plans for each property. */
class SwingPropertiesTest {
    private static final String LAYER = "Plan";

    private enum ArcStyle {
        BEZIER,
        POLYLINE,
        LINES
    }

    private enum Opening {
        GAP,
        WINDOW,
        NONE
    }

    /** A doorway from {@code start} to {@code start + width} in the partition at {@code x}. Signs select the hinge and the side. */
    private record DoorSpec(double x, double start, double width, boolean isDouble, int hingeSign, int sideSign) {}

    /** Three rooms in a row, 9 by 5 m, centred on the origin and then rotated. Lengths are in centimetres. */
    private record Layout(
            Format format,
            double degrees,
            boolean isMirrored,
            boolean isHollow,
            double thickness,
            ArcStyle arcStyle,
            int arcSegmentCount,
            List<DoorSpec> doors) {

        static Layout generate(int seed) {
            SplittableRandom random = new SplittableRandom(seed);
            List<DoorSpec> doors = new ArrayList<>();
            for (double x : new double[] {-150, 150}) {
                boolean isDouble = random.nextInt(3) == 0;
                double width = random.nextInt(75, 105) * (isDouble ? 2 : 1);
                doors.add(new DoorSpec(
                        x,
                        random.nextInt(-210, 210 - (int) width),
                        width,
                        isDouble,
                        random.nextBoolean() ? 1 : -1,
                        random.nextBoolean() ? 1 : -1));
            }
            return new Layout(
                    List.of(Format.values()).get(seed % 3),
                    random.nextInt(4) == 0 ? 90 * random.nextInt(4) : random.nextDouble(360),
                    random.nextBoolean(),
                    random.nextBoolean(),
                    random.nextInt(10, 31),
                    List.of(ArcStyle.values()).get(seed / 3 % 3),
                    random.nextInt(6, 25),
                    doors);
        }

        AffineTransform createTransform() {
            AffineTransform transform = AffineTransform.getTranslateInstance(600, 600);
            transform.rotate(Math.toRadians(degrees));
            transform.scale(isMirrored ? -1 : 1, 1);
            return transform;
        }

        Point2D toPage(double x, double y) {
            return createTransform().transform(new Point2D.Double(x, y), null);
        }

        Plan read(Opening opening, boolean hasSymbols) {
            VectorDrawing drawing = new VectorDrawing();
            addWall(drawing, -450, -250 - thickness, 900, thickness);
            addWall(drawing, -450, 250, 900, thickness);
            addWall(drawing, -450 - thickness, -250 - thickness, thickness, 500 + 2 * thickness);
            addWall(drawing, 450, -250 - thickness, thickness, 500 + 2 * thickness);
            doors.forEach(door -> addPartition(drawing, door, opening));
            if (hasSymbols) {
                doors.forEach(door -> addSymbol(drawing, door));
            }
            Point2D exit = toPage(-400, 0);
            return new VectorDrawing()
                    .addTransformed(drawing, createTransform())
                    .read(format, "exit", Math.round(exit.getY()) + "," + Math.round(exit.getX()));
        }

        Cell findCell(Plan plan, double x, double y) {
            Point2D point = toPage(x, y);
            return plan.coordinateSystem().cellAt("", point.getY(), point.getX());
        }

        private void addPartition(VectorDrawing drawing, DoorSpec door, Opening opening) {
            double left = door.x - thickness / 2;
            double end = door.start + door.width;
            if (opening == Opening.NONE) {
                addWall(drawing, left, -250, thickness, 500);
                return;
            }
            addWall(drawing, left, -250, thickness, door.start + 250);
            addWall(drawing, left, end, thickness, 250 - end);
            if (opening == Opening.WINDOW) {
                for (double x : new double[] {left, door.x, left + thickness}) {
                    drawing.addLine(LAYER, x, door.start, x, end);
                }
            }
        }

        private void addWall(VectorDrawing drawing, double x, double y, double width, double height) {
            Rectangle2D wall = new Rectangle2D.Double(x, y, width, height);
            if (isHollow) {
                drawing.addStroke(LAYER, wall);
            } else {
                drawing.addFill(LAYER, wall);
            }
        }

        private void addSymbol(VectorDrawing drawing, DoorSpec door) {
            for (int sign : door.isDouble ? List.of(1, -1) : List.of(door.hingeSign)) {
                AffineTransform transform = AffineTransform.getTranslateInstance(
                        door.x + door.sideSign * thickness / 2, door.start + (sign > 0 ? 0 : door.width));
                transform.scale(door.sideSign, sign);
                drawing.addTransformed(createSwing(door.isDouble ? door.width / 2 : door.width), transform);
            }
        }

        /** The hinge is at the origin, the open leaf on the x axis, and the latch on the y axis. */
        private VectorDrawing createSwing(double radius) {
            VectorDrawing swing = new VectorDrawing().addLine(LAYER, 0, 0, radius, 0);
            Path2D polyline = new Path2D.Double();
            polyline.moveTo(radius, 0);
            for (int index = 1; index <= arcSegmentCount; index++) {
                Point2D from = polyline.getCurrentPoint();
                double angle = Math.PI / 2 * index / arcSegmentCount;
                polyline.lineTo(radius * Math.cos(angle), radius * Math.sin(angle));
                if (arcStyle == ArcStyle.LINES) {
                    swing.addLine(LAYER, from.getX(), from.getY(), radius * Math.cos(angle), radius * Math.sin(angle));
                }
            }
            return switch (arcStyle) {
                case BEZIER ->
                    swing.addStroke(
                            LAYER, new Arc2D.Double(-radius, -radius, 2 * radius, 2 * radius, 0, -90, Arc2D.OPEN));
                case POLYLINE -> swing.addStroke(LAYER, polyline);
                case LINES -> swing;
            };
        }
    }

    static IntStream listSeeds() {
        return IntStream.range(0, Integer.getInteger("wayout.seeds", 9));
    }

    @ParameterizedTest
    @MethodSource("listSeeds")
    void everySwingIsADoorAndLeavesTheDistanceUnchanged(int seed) {
        Layout layout = Layout.generate(seed);
        Plan plan = layout.read(Opening.GAP, true);
        double cellSize = plan.router().grid().cellSize().orElseThrow();
        assertThat(plan.doorsOnMaps()).as("%s", layout).hasSameSizeAs(layout.doors());
        for (DoorSpec door : layout.doors()) {
            Cell centre = layout.findCell(plan, door.x(), door.start() + door.width() / 2);
            assertThat(plan.doorsOnMaps().stream().flatMap(found -> found.cells().stream()))
                    .as("%s", layout)
                    .anyMatch(
                            cell -> Math.hypot(cell.row() - centre.row(), cell.col() - centre.col()) * cellSize < 0.2);
        }
        assertThat(plan.findings()).as("%s", layout).isEmpty();
        assertThat(plan.rooms()).as("%s", layout).containsOnlyKeys("R1", "R2", "R3");
        assertThat(measureDistance(layout, plan, 400))
                .as("%s", layout)
                .isFinite()
                .isCloseTo(measureDistance(layout, layout.read(Opening.GAP, false), 400), within(2 * cellSize));
    }

    @ParameterizedTest
    @MethodSource("listSeeds")
    void swingAtAnUnbrokenWallConnectsNoRooms(int seed) {
        assertDisconnected(Layout.generate(seed), Opening.NONE);
    }

    /** On the two extra seeds, raster recognition would take the window for a door. */
    @ParameterizedTest
    @MethodSource("listSeeds")
    @ValueSource(ints = {18, 31})
    void swingAtAThreeLineWindowConnectsNoRooms(int seed) {
        assertDisconnected(Layout.generate(seed), Opening.WINDOW);
    }

    private static void assertDisconnected(Layout layout, Opening opening) {
        Plan plan = layout.read(opening, true);
        assertThat(measureDistance(layout, plan, -350)).as("%s", layout).isFinite();
        assertThat(measureDistance(layout, plan, 0)).as("%s", layout).isInfinite();
        assertThat(plan.doorsOnMaps()).as("%s", layout).isEmpty();
    }

    private static double measureDistance(Layout layout, Plan plan, double x) {
        return ReaderFixtures.measureDistance(plan, layout.findCell(plan, x, 0));
    }
}
