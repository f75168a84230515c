package dev.wayout.read.dxf.entity;

import dev.wayout.geometry.Nurbs;
import dev.wayout.geometry.Vector3;
import dev.wayout.read.document.CpuTimeLimit;

/** Approximates a valid spline by cubic Bézier curves. They are exact if it is a polynomial of degree 3 or less. */
record NurbsFitter(Nurbs spline) {
    private static final int MAX_SUBDIVISION_DEPTH = 6;

    /** The error of a Bézier curve, relative to the length of its control polygon. */
    private static final double RELATIVE_TOLERANCE = 1e-5;

    Path3 createPath() {
        Path3 path = new Path3();
        int degree = spline.degree();
        for (int span = degree; span < spline.controlPoints().size(); span++) {
            CpuTimeLimit.checkCancelled();
            double start = spline.knots().get(span);
            double end = spline.knots().get(span + 1);
            if (start < end) {
                if (path.isEmpty() || spline.knots().get(span - degree) == start) {
                    path.lineTo(spline.evaluatePoint(span, start));
                }
                if (degree == 1) {
                    path.lineTo(spline.evaluatePoint(span, end));
                } else {
                    addCurves(path, span, start, end, 0);
                }
            }
        }
        return path;
    }

    /** Interpolates four points of the interval, and subdivides it if two other points deviate. */
    private void addCurves(Path3 path, int span, double start, double end, int depth) {
        double length = end - start;
        Vector3 origin = path.getEnd();
        Vector3 atOneThird = spline.evaluatePoint(span, start + length / 3).subtract(origin);
        Vector3 atTwoThirds = spline.evaluatePoint(span, end - length / 3).subtract(origin);
        Vector3 last = spline.evaluatePoint(span, end).subtract(origin);
        Vector3 first = atOneThird.scale(3).addScaled(atTwoThirds, -1.5).addScaled(last, 1.0 / 3);
        Vector3 second = atTwoThirds.scale(3).addScaled(atOneThird, -1.5).addScaled(last, -5.0 / 6);
        double error = 0;
        for (double t : new double[] {0.125, 0.875}) {
            Vector3 approximation = origin.addScaled(first, 3 * t * (1 - t) * (1 - t))
                    .addScaled(second, 3 * t * t * (1 - t))
                    .addScaled(last, t * t * t);
            error = Math.max(error, approximation.distanceTo(spline.evaluatePoint(span, start + t * length)));
        }
        double polygonLength = first.length() + first.distanceTo(second) + second.distanceTo(last);
        if (depth < MAX_SUBDIVISION_DEPTH && error > RELATIVE_TOLERANCE * polygonLength * (1 << depth)) {
            addCurves(path, span, start, start + length / 2, depth + 1);
            addCurves(path, span, start + length / 2, end, depth + 1);
        } else {
            path.curveTo(origin.add(first), origin.add(second), origin.add(last));
        }
    }
}
