package dev.wayout.read.dxf;

import static dev.wayout.read.dxf.DxfFixtures.assertBounds;
import static dev.wayout.read.dxf.DxfFixtures.assertOnCircle;
import static dev.wayout.read.dxf.DxfFixtures.assertVertices;
import static dev.wayout.read.dxf.DxfFixtures.measureDistance;
import static dev.wayout.read.dxf.DxfFixtures.readMark;
import static dev.wayout.read.dxf.DxfFixtures.samplePoints;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayout.read.vector.Mark;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DxfSplineTest {
    @Test
    void rationalSplineIsCircularArc() {
        assertOnCircle(
                readMark("SPLINE 71=2 40=0 40=0 40=0 40=1 40=1 40=1 41=1 41=" + Math.sqrt(0.5)
                        + " 41=1 10=5,0 10=5,5 10=0,5"),
                0,
                0,
                5);
    }

    @Test
    void randomSplinesMatchBasisFunctions() {
        Random random = new Random(1);
        for (int trial = 0; trial < 100; trial++) {
            int degree = random.nextInt(1, 7);
            int pointCount = degree + random.nextInt(1, 6);
            boolean isClamped = random.nextBoolean();
            double[] knots = new double[pointCount + degree + 1];
            StringBuilder spline = new StringBuilder("SPLINE 71=" + degree + " 40=0");
            for (int index = 1; index < knots.length; index++) {
                boolean isRepeated =
                        (isClamped && (index <= degree || index > pointCount)) || (degree > 1 && index == degree + 2);
                knots[index] = knots[index - 1] + (isRepeated ? 0 : random.nextDouble(0.2, 2));
                spline.append(" 40=").append(knots[index]);
            }
            double[][] points = new double[pointCount][];
            for (int index = 0; index < pointCount; index++) {
                points[index] = new double[] {
                    random.nextDouble(100), random.nextDouble(100), trial % 2 == 0 ? 1 : random.nextDouble(0.3, 3)
                };
                spline.append(" 10=" + points[index][0] + "," + points[index][1] + " 41=" + points[index][2]);
            }
            List<Point2D> actual = samplePoints(readMark(spline.toString()), 100);
            double length = knots[pointCount] - knots[degree] - 1e-12;
            List<Point2D> expected = IntStream.rangeClosed(0, 50)
                    .mapToObj(step -> evaluateSpline(degree, knots, points, knots[degree] + length * step / 50))
                    .toList();
            assertThat(actual.getFirst().distance(expected.getFirst())).isLessThan(1e-6);
            assertThat(actual.getLast().distance(expected.getLast())).isLessThan(1e-6);
            assertThat(expected).as(spline.toString()).allMatch(point -> measureDistance(actual, point) < 0.02);
        }
    }

    @Test
    void fitPointsGiveNaturalSpline() {
        Mark mark = readMark("SPLINE 11=0,0 11=1,1 11=1,1 11=2,0");
        assertVertices(mark, 0, 0, 1, 1, 2, 0);
        // On the first interval, y = 1.5 x - 0.5 x^3.
        assertThat(samplePoints(mark, 2).get(1).distance(0.5, 0.6875)).isLessThan(1e-9);
    }

    @Test
    void fitPointsUseEndTangents() {
        assertBounds(readMark("SPLINE 12=0,1 13=0,-1 11=0,0 11=4,0"), 0, 0, 4, 1);
    }

    @Test
    void closedFitPointsGivePeriodicSpline() {
        List<Point2D> points = samplePoints(readMark("SPLINE 70=1 11=1,0 11=0,1 11=-1,0 11=0,-1"), 2);
        assertThat(IntStream.of(1, 3, 5, 7).mapToObj(points::get))
                .allSatisfy(point -> assertThat(Math.abs(point.getX())).isCloseTo(0.6875, within(1e-9)));
    }

    /** @param points X, Y and weight */
    private static Point2D evaluateSpline(int degree, double[] knots, double[][] points, double parameter) {
        double x = 0;
        double y = 0;
        double weightSum = 0;
        for (int index = 0; index < points.length; index++) {
            double weight = evaluateBasis(index, degree, knots, parameter) * points[index][2];
            x += weight * points[index][0];
            y += weight * points[index][1];
            weightSum += weight;
        }
        return new Point2D.Double(x / weightSum, y / weightSum);
    }

    /** The Cox-de Boor recursion. */
    private static double evaluateBasis(int index, int degree, double[] knots, double parameter) {
        if (degree == 0) {
            return knots[index] <= parameter && parameter < knots[index + 1] ? 1 : 0;
        }
        double left = evaluateBasis(index, degree - 1, knots, parameter);
        double right = evaluateBasis(index + 1, degree - 1, knots, parameter);
        double end = knots[index + degree + 1];
        return (left == 0 ? 0 : left * (parameter - knots[index]) / (knots[index + degree] - knots[index]))
                + (right == 0 ? 0 : right * (end - parameter) / (end - knots[index + 1]));
    }
}
