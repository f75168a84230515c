package dev.wayout.read.dxf.entity;

import dev.wayout.geometry.Nurbs;
import dev.wayout.geometry.Vector3;
import dev.wayout.read.document.CpuTimeLimit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Converts SPLINE entities and the spline edges of hatches. */
public final class SplineConverter {
    /** Each Gauss-Seidel iteration at least halves the error of the tangents. */
    private static final int ITERATION_COUNT = 50;

    private SplineConverter() {}

    public static Figure convertSpline(Entity spline) {
        return createPath(spline, (int) spline.getNumber(71, 3), 41, spline.hasFlag(70, 1))
                .<Figure>map(Figure.Stroke::new)
                .orElseGet(() -> Figure.Unsupported.ofInvalid(spline, "its degree, knots or weights are invalid"));
    }

    /** Uses the control points if they are valid, or else the fit points. Returns empty if neither define a curve. */
    static Optional<Path3> createPath(Entity spline, int degree, int weightCode, boolean isClosed) {
        List<Vector3> controlPoints = spline.listPoints(10);
        List<Double> weights = spline.listNumbers(weightCode);
        if (weights.size() != controlPoints.size()) {
            weights = spline.splitAt(10).stream()
                    .map(point -> point.getNumber(weightCode, 1))
                    .toList();
        }
        Nurbs nurbs = new Nurbs(degree, spline.listNumbers(40), controlPoints, weights);
        if (nurbs.isValid()) {
            return Optional.of(new NurbsFitter(nurbs).createPath());
        }
        return spline.hasGroup(11) ? Optional.of(interpolateFitPoints(spline, isClosed)) : Optional.empty();
    }

    /** The cubic spline by chord length. Each end has the given tangent, or else a curvature of 0. */
    private static Path3 interpolateFitPoints(Entity spline, boolean isClosed) {
        List<Vector3> points = new ArrayList<>();
        for (Vector3 point : spline.listPoints(11)) {
            if (points.isEmpty() || point.distanceTo(points.getLast()) > 0) {
                points.add(point);
            }
        }
        if (isClosed && points.getFirst().distanceTo(points.getLast()) > 0) {
            points.add(points.getFirst());
        }
        List<Vector3> chords = IntStream.range(1, points.size())
                .mapToObj(index -> points.get(index).subtract(points.get(index - 1)))
                .toList();
        Path3 path = new Path3().moveTo(points.getFirst());
        if (chords.isEmpty()) {
            return path;
        }
        Vector3[] tangents = solveTangents(
                chords, spline.getPoint(12).normalize(), spline.getPoint(13).normalize(), isClosed);
        for (int index = 0; index < chords.size(); index++) {
            double handle = chords.get(index).length() / 3;
            Vector3 end = points.get(index + 1);
            path.curveTo(
                    points.get(index).addScaled(tangents[index], handle),
                    end.addScaled(tangents[index + 1], -handle),
                    end);
        }
        return path;
    }

    /** Returns the derivative at each fit point. A tangent of length 0 is unspecified. */
    private static Vector3[] solveTangents(
            List<Vector3> chords, Vector3 startTangent, Vector3 endTangent, boolean isClosed) {
        int last = chords.size();
        Vector3[] tangents = new Vector3[last + 1];
        Arrays.fill(tangents, Vector3.ZERO);
        for (int iteration = 0; iteration < ITERATION_COUNT; iteration++) {
            CpuTimeLimit.checkCancelled();
            for (int index = 1; index < last; index++) {
                tangents[index] = computeInnerTangent(
                        chords.get(index - 1), chords.get(index), tangents[index - 1], tangents[index + 1]);
            }
            if (isClosed) {
                tangents[0] = computeInnerTangent(chords.getLast(), chords.getFirst(), tangents[last - 1], tangents[1]);
                tangents[last] = tangents[0];
            } else {
                tangents[0] = computeEndTangent(startTangent, chords.getFirst(), tangents[1]);
                tangents[last] = computeEndTangent(endTangent, chords.getLast(), tangents[last - 1]);
            }
        }
        return tangents;
    }

    /** Makes the second derivative continuous between two chords. */
    private static Vector3 computeInnerTangent(
            Vector3 incoming, Vector3 outgoing, Vector3 previousTangent, Vector3 nextTangent) {
        double weight = outgoing.length() / (incoming.length() + outgoing.length());
        return computeEndTangent(Vector3.ZERO, incoming, previousTangent)
                .scale(weight)
                .addScaled(computeEndTangent(Vector3.ZERO, outgoing, nextTangent), 1 - weight);
    }

    private static Vector3 computeEndTangent(Vector3 specified, Vector3 chord, Vector3 adjacentTangent) {
        return specified.length() > 0 ? specified : chord.normalize().scale(1.5).addScaled(adjacentTangent, -0.5);
    }
}
