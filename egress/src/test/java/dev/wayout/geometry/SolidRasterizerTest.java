package dev.wayout.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares random trees of solids with a test of each point against the planes of their leaves. */
class SolidRasterizerTest {
    private static final ColumnGrid GRID = new ColumnGrid(new Vector3(-2.01, 2.02, 0), 0.1, 40, 40);

    /** In metres; more than the margin of a cutter. */
    private static final double TOLERANCE = 0.02;

    /** {@code depth} is positive inside the solid, and its magnitude is at most the distance from the surface. */
    private record Shape(Solid solid, ToDoubleFunction<Vector3> depth) {}

    static IntStream listSeeds() {
        return IntStream.range(0, 40);
    }

    @ParameterizedTest
    @MethodSource("listSeeds")
    void centresAgreeWithPointTest(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Shape shape = createShape(random, 3);
        Spans centres = new SolidRasterizer(GRID).sampleCentres(shape.solid);
        Spans cells = new SolidRasterizer(GRID).sampleCells(shape.solid);
        for (int sample = 0; sample < 5000; sample++) {
            int cell = random.nextInt(GRID.rows() * GRID.cols());
            int height = random.nextInt(-2000, 2000);
            double depth = shape.depth.applyAsDouble(GRID.toPoint(cell, height));
            if (Math.abs(depth) > TOLERANCE && centres.contains(cell, height) != depth > 0) {
                throw new AssertionError("depth " + depth + " at " + GRID.toPoint(cell, height));
            }
            assertThat(cells.contains(cell, height) ? depth > -2 * GRID.cellSize() : !centres.contains(cell, height))
                    .isTrue();
        }
    }

    @ParameterizedTest
    @MethodSource("listSeeds")
    void thinPaneLeavesNoGapButAtItsFlushOpening(int seed) {
        Transform3 turn = Transform3.IDENTITY.rotate(new SplittableRandom(seed).nextDouble(Math.PI));
        Solid pane = Meshes.createBox(new Box3(new Vector3(-1.8, 0, 0), new Vector3(1.8, 0.004, 2)));
        Solid opening = Meshes.createBox(new Box3(new Vector3(0, 0, 0), new Vector3(1, 0.004, 2)));
        List<Double> positions = new ArrayList<>();
        new SolidRasterizer(GRID)
                .sampleCells(pane.subtract(opening).transform(turn))
                .forEach((cell, bottom, top) -> {
                    if (bottom < 1000 && top > 1000) {
                        positions.add(turn.invertRigid()
                                .transformPoint(GRID.toPoint(cell, 0))
                                .x());
                    }
                });
        assertThat(positions).noneMatch(x -> x > 0.1 && x < 0.9);
        assertThat(new double[] {-1.6, -1.3, -1, -0.7, -0.4, -0.2, 1.2, 1.4, 1.6})
                .satisfies(probes -> assertThat(DoubleStream.of(probes))
                        .allMatch(probe -> positions.stream().anyMatch(x -> Math.abs(x - probe) < 0.1)));
    }

    private static Shape createShape(SplittableRandom random, int level) {
        Transform3 frame = createFrame(random);
        if (level == 0) {
            Vector3 half =
                    new Vector3(random.nextDouble(0.2, 1.5), random.nextDouble(0.2, 1.5), random.nextDouble(0.2, 1.5));
            return new Shape(Meshes.createBox(new Box3(half.scale(-1), half)).transform(frame), point -> {
                Vector3 local = frame.invertRigid().transformPoint(point);
                return Math.min(
                        half.x() - Math.abs(local.x()),
                        Math.min(half.y() - Math.abs(local.y()), half.z() - Math.abs(local.z())));
            });
        }
        Shape first = createShape(random, level - 1);
        int operation = random.nextInt(3);
        Shape second = operation > 0 && random.nextBoolean()
                ? new Shape(
                        new Solid.HalfSpace(frame),
                        point -> -frame.invertRigid().transformPoint(point).z())
                : createShape(random, random.nextInt(level));
        return switch (operation) {
            case 0 ->
                new Shape(
                        Solid.unite(List.of(first.solid, second.solid)),
                        point -> Math.max(first.depth.applyAsDouble(point), second.depth.applyAsDouble(point)));
            case 1 ->
                new Shape(
                        first.solid.intersect(second.solid),
                        point -> Math.min(first.depth.applyAsDouble(point), second.depth.applyAsDouble(point)));
            default ->
                new Shape(
                        first.solid.subtract(second.solid),
                        point -> Math.min(first.depth.applyAsDouble(point), -second.depth.applyAsDouble(point)));
        };
    }

    /** A third of the frames are upright, and a third lie on their side. */
    private static Transform3 createFrame(SplittableRandom random) {
        Vector3 axis = List.of(
                        Vector3.Z_AXIS,
                        Vector3.ofAngle(random.nextDouble(7)),
                        createPoint(random).normalize())
                .get(random.nextInt(3));
        return Transform3.IDENTITY
                .translate(createPoint(random))
                .concatenate(Transform3.ofExtrusion(axis))
                .rotate(random.nextDouble(7));
    }

    private static Vector3 createPoint(SplittableRandom random) {
        return new Vector3(random.nextDouble(-0.6, 0.6), random.nextDouble(-0.6, 0.6), random.nextDouble(-0.6, 0.6));
    }
}
