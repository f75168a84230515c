package dev.wayout.read.ifc.shape;

import dev.wayout.geometry.Nurbs;
import dev.wayout.geometry.Transform3;
import dev.wayout.geometry.Vector3;
import dev.wayout.read.step.Instance;
import dev.wayout.read.step.InstanceCache;
import dev.wayout.read.step.Parameter;
import dev.wayout.read.step.UnusableInstanceException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Approximates bounded curves by polylines. */
final class CurveReader {
    /** The greatest distance of a chord from its arc, in metres. */
    private static final double TOLERANCE = 0.005;

    private static final double MIN_ANGLE_STEP = Math.toRadians(0.5);
    private static final double MAX_ANGLE_STEP = Math.toRadians(45);
    private static final int SEGMENTS_PER_KNOT_SPAN = 8;
    private static final int MAX_POINTS = 100_000;

    final InstanceCache<List<Vector3>> curves = new InstanceCache<>(this::readCurve);
    private final Placements placements;
    private final Units units;

    CurveReader(Placements placements, Units units) {
        this.placements = placements;
        this.units = units;
    }

    /** Returns the number of chords for an arc of {@code angle} radians. */
    int countSegments(double radius, double angle) {
        double step = Math.sqrt(8 * TOLERANCE / (Math.abs(radius) * units.metres()));
        return (int) Math.ceil(Math.clamp(Math.abs(angle), MIN_ANGLE_STEP, 2 * Math.PI)
                / Math.clamp(step, MIN_ANGLE_STEP, MAX_ANGLE_STEP));
    }

    /** Samples an arc of the unit circle, after {@code frame}. It is counterclockwise if {@code sweep} is positive. */
    List<Vector3> sampleArc(Transform3 frame, double start, double sweep) {
        int count = countSegments(Math.max(frame.xAxis().length(), frame.yAxis().length()), sweep);
        return IntStream.rangeClosed(0, count)
                .mapToObj(index -> frame.transformPoint(Vector3.ofAngle(start + sweep * index / count)))
                .toList();
    }

    /** Returns the part of {@code curve} between two points on it. If they are equal, that is all of a closed curve. */
    List<Vector3> trimAtPoints(Instance curve, Vector3 from, Vector3 to, boolean isForward) {
        List<Vector3> inner;
        if (isConic(curve)) {
            Transform3 frame = readConicFrame(curve);
            List<Vector3> arc = sampleArc(frame, findAngle(frame, from), findAngle(frame, to), isForward);
            inner = arc.subList(1, arc.size() - 1);
        } else if (curve.type.equals("IFCLINE")) {
            inner = List.of();
        } else {
            List<Vector3> whole =
                    isForward ? curves.get(curve) : curves.get(curve).reversed();
            int first = findNearestIndex(whole, from);
            int last = whole.size() - 1 - findNearestIndex(whole.reversed(), to);
            inner = first < last ? whole.subList(first + 1, last) : List.of();
        }
        return Stream.of(List.of(from), inner, List.of(to))
                .flatMap(List::stream)
                .toList();
    }

    private List<Vector3> readCurve(Instance curve) {
        List<Vector3> points = switch (curve.type) {
            case "IFCPOLYLINE" -> placements.listPoints(curve.get(0));
            case "IFCINDEXEDPOLYCURVE" -> readIndexedCurve(curve);
            case "IFCCOMPOSITECURVE", "IFC2DCOMPOSITECURVE" -> readCompositeCurve(curve);
            case "IFCCIRCLE", "IFCELLIPSE" -> sampleArc(readConicFrame(curve), 0, 2 * Math.PI);
            case "IFCTRIMMEDCURVE" -> readTrimmedCurve(curve);
            case "IFCBSPLINECURVEWITHKNOTS", "IFCRATIONALBSPLINECURVEWITHKNOTS" -> readSpline(curve);
            case "IFCSURFACECURVE", "IFCSEAMCURVE", "IFCINTERSECTIONCURVE" -> curves.get(curve.get(0));
            default -> throw UnusableInstanceException.ofUnsupportedType(curve);
        };
        if (points.isEmpty()) {
            throw new UnusableInstanceException(curve, "has no points");
        }
        return points;
    }

    private List<Vector3> readCompositeCurve(Instance curve) {
        List<Vector3> points = new ArrayList<>();
        for (Instance segment : curve.get(0).listInstances()) {
            List<Vector3> part = curves.get(segment.get(2));
            points.addAll(segment.get(1).isTrue() ? part : part.reversed());
            if (points.size() > MAX_POINTS) {
                throw new UnusableInstanceException(curve, "has over " + MAX_POINTS + " points");
            }
        }
        return points;
    }

    private List<Vector3> readIndexedCurve(Instance curve) {
        List<Vector3> all = Placements.readPointList(curve.follow(0));
        List<Vector3> points = new ArrayList<>();
        for (Parameter segment : curve.get(1).listItems()) {
            List<Vector3> part = Placements.selectByIndex(all, segment.get(1));
            boolean isArc = segment.get(0).toText().equals("IFCARCINDEX") && part.size() == 3;
            points.addAll(isArc ? sampleArcThrough(part.get(0), part.get(1), part.get(2)) : part);
        }
        return points.isEmpty() ? all : points;
    }

    private List<Vector3> sampleArcThrough(Vector3 start, Vector3 middle, Vector3 end) {
        Vector3 toMiddle = middle.subtract(start);
        Vector3 toEnd = end.subtract(start);
        Vector3 normal = toMiddle.cross(toEnd);
        if (normal.length() <= 1e-6 * toMiddle.length() * toEnd.length()) {
            return List.of(start, middle, end);
        }
        Vector3 toCentre = normal.cross(toMiddle)
                .scale(toEnd.dot(toEnd))
                .addScaled(toEnd.cross(normal), toMiddle.dot(toMiddle))
                .scale(0.5 / normal.dot(normal));
        Vector3 xAxis = toCentre.scale(-1);
        Transform3 frame = new Transform3(xAxis, normal.normalize().cross(xAxis), normal, start.add(toCentre));
        return sampleArc(frame, 0, findAngle(frame, end), true);
    }

    private List<Vector3> readTrimmedCurve(Instance curve) {
        Instance basis = curve.follow(0);
        boolean prefersPoints = !curve.get(4).toText().equals("PARAMETER");
        Parameter from = selectTrim(curve.get(1), prefersPoints);
        Parameter to = selectTrim(curve.get(2), prefersPoints);
        return trimAtPoints(
                basis, toPoint(basis, from), toPoint(basis, to), curve.get(3).isTrue());
    }

    private static Parameter selectTrim(Parameter trims, boolean prefersPoints) {
        return trims.listItems().stream()
                .filter(trim -> trim.isReference() == prefersPoints)
                .findFirst()
                .orElse(trims.get(0));
    }

    private Vector3 toPoint(Instance curve, Parameter trim) {
        if (trim.isReference()) {
            return placements.points.get(trim);
        }
        double parameter = trim.get(1).toNumber();
        if (isConic(curve)) {
            return readConicFrame(curve).transformPoint(Vector3.ofAngle(parameter * units.radians()));
        }
        if (!curve.type.equals("IFCLINE")) {
            throw new UnusableInstanceException(curve, "is trimmed by a parameter, which is not supported");
        }
        Instance vector = curve.follow(1);
        return placements
                .points
                .get(curve.get(0))
                .addScaled(
                        placements.getDirection(vector.get(0), Vector3.X_AXIS),
                        parameter * vector.get(1).toNumber());
    }

    private List<Vector3> readSpline(Instance curve) {
        List<Vector3> controlPoints = placements.listPoints(curve.get(1));
        List<Double> knots = new ArrayList<>();
        for (int index = 0; curve.get(6).get(index).isSet() && knots.size() < MAX_POINTS; index++) {
            int multiplicity = (int) Math.clamp(curve.get(5).get(index).toNumber(), 0, controlPoints.size());
            knots.addAll(
                    Collections.nCopies(multiplicity, curve.get(6).get(index).toNumber()));
        }
        List<Double> weights = IntStream.range(0, controlPoints.size())
                .mapToObj(index -> curve.get(8).get(index).toNumber(1))
                .toList();
        Nurbs spline = new Nurbs((int) curve.get(0).toNumber(), knots, controlPoints, weights);
        if (!spline.isValid()) {
            throw new UnusableInstanceException(curve, "has knots or weights that do not fit its control points");
        }
        List<Vector3> points = new ArrayList<>();
        for (int span = spline.degree(); span < controlPoints.size(); span++) {
            double length = knots.get(span + 1) - knots.get(span);
            for (int step = points.isEmpty() ? 0 : 1; length > 0 && step <= SEGMENTS_PER_KNOT_SPAN; step++) {
                points.add(spline.evaluatePoint(span, knots.get(span) + length * step / SEGMENTS_PER_KNOT_SPAN));
            }
        }
        return points;
    }

    /** Equal angles give the whole curve. */
    private List<Vector3> sampleArc(Transform3 frame, double from, double to, boolean isForward) {
        double difference = isForward ? to - from : from - to;
        double sweep = difference - 2 * Math.PI * Math.floor((difference - 1e-7) / (2 * Math.PI));
        return sampleArc(frame, from, isForward ? sweep : -sweep);
    }

    private static boolean isConic(Instance curve) {
        return curve.type.equals("IFCCIRCLE") || curve.type.equals("IFCELLIPSE");
    }

    private Transform3 readConicFrame(Instance conic) {
        double radius = conic.get(1).toNumber();
        if (radius <= 0 || conic.get(2).toNumber(radius) <= 0) {
            throw new UnusableInstanceException(conic, "has a radius that is not positive");
        }
        return placements.getTransform(conic.get(0)).scale(radius, conic.get(2).toNumber(radius), 1);
    }

    private static double findAngle(Transform3 frame, Vector3 point) {
        Vector3 offset = point.subtract(frame.origin());
        return Math.atan2(
                offset.dot(frame.yAxis()) / frame.yAxis().dot(frame.yAxis()),
                offset.dot(frame.xAxis()) / frame.xAxis().dot(frame.xAxis()));
    }

    /** Of points that are about equally near, as the ends of a closed curve are, returns the first. */
    private static int findNearestIndex(List<Vector3> points, Vector3 target) {
        int nearest = 0;
        for (int index = 1; index < points.size(); index++) {
            nearest = points.get(index).distanceTo(target) + 1e-6
                            < points.get(nearest).distanceTo(target)
                    ? index
                    : nearest;
        }
        return nearest;
    }
}
