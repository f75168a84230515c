package dev.wayout.geometry;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A non-uniform rational B-spline. */
public record Nurbs(int degree, List<Double> knots, List<Vector3> controlPoints, List<Double> weights) {
    private static final int MAX_DEGREE = 25;

    public boolean isValid() {
        return degree >= 1
                && degree <= MAX_DEGREE
                && controlPoints.size() > degree
                && knots.size() == controlPoints.size() + degree + 1
                && IntStream.range(1, knots.size()).allMatch(index -> knots.get(index - 1) <= knots.get(index))
                && knots.get(degree) < knots.get(controlPoints.size())
                && weights.size() == controlPoints.size()
                && weights.stream().allMatch(weight -> weight > 0);
    }

    /** De Boor's algorithm, for a {@code parameter} in the knot interval {@code span}. */
    public Vector3 evaluatePoint(int span, double parameter) {
        int offset = span - degree;
        Vector3[] points = new Vector3[degree + 1];
        double[] pointWeights = new double[degree + 1];
        Arrays.setAll(points, index -> controlPoints.get(offset + index));
        Arrays.setAll(pointWeights, index -> weights.get(offset + index));
        for (int level = 1; level <= degree; level++) {
            for (int index = degree; index >= level; index--) {
                double low = knots.get(offset + index);
                double fraction = (parameter - low) / (knots.get(span + index - level + 1) - low);
                double weight = (1 - fraction) * pointWeights[index - 1] + fraction * pointWeights[index];
                points[index] = points[index - 1].addScaled(
                        points[index].subtract(points[index - 1]), fraction * pointWeights[index] / weight);
                pointWeights[index] = weight;
            }
        }
        return points[degree];
    }
}
