package dev.wayout.read.recognition;

import static dev.wayout.read.recognition.IntensityImage.MAX_FAINT;

import dev.wayout.read.recognition.RidgeDetector.Ridge;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.math.Vector2D;

/** Detects solid or dashed arcs of the size of a door swing, by region growing from seeds of three ridge points. */
final class ArcFinder {
    // In metres.
    private static final double MIN_RADIUS = 0.45;
    private static final double MAX_RADIUS = 1.7;
    private static final double SEED_HALF_LENGTH = 0.25;
    private static final double SEED_SPACING = 0.085;
    private static final double MAX_GAP = 0.2;
    private static final double RADIAL_TOLERANCE = 0.03;

    private static final double MIN_SWEEP = Math.toRadians(40);
    private static final double MAX_SWEEP = Math.toRadians(135);
    private static final double GROWTH_ANGLE = Math.toRadians(22);
    private static final double MIN_NORMAL_COSINE = Math.cos(Math.toRadians(17));
    private static final double MAX_NORMAL_DEVIATION = Math.toRadians(8.5);
    private static final int MAX_ITERATIONS = 7;
    private static final int SAMPLE_COUNT = 20;

    private final IntensityImage image;
    private final RidgeDetector detector;
    private final double radialTolerance;
    private final Set<Ridge> assignedRidges = new HashSet<>();

    private ArcFinder(IntensityImage image) {
        this.image = image;
        this.detector = new RidgeDetector(image);
        this.radialTolerance = Math.max(RADIAL_TOLERANCE * image.pixelsPerMetre, image.downsampleFactor)
                + 0.1 * image.downsampleFactor;
    }

    static List<Arc> findArcs(IntensityImage image) {
        ArcFinder finder = new ArcFinder(image);
        List<Arc> arcs = new ArrayList<>();
        // An arc has many ridge points, so a subsample of them is enough for seeding.
        int stride = (int) Math.max(1, SEED_SPACING * image.pixelsPerMetre / image.downsampleFactor);
        for (int i = 0; i < finder.detector.ridges.size(); i += stride) {
            Ridge ridge = finder.detector.ridges.get(i);
            if (!finder.assignedRidges.contains(ridge)
                    && hasBackgroundOnBothSides(image, ridge.position(), ridge.normal())) {
                Optional.ofNullable(finder.createSeed(ridge))
                        .map(seed -> finder.growArc(seed, ridge.position()))
                        .ifPresent(arcs::add);
            }
        }
        // Non-maximum suppression: several seeds can grow into one arc, and the longest result is kept.
        arcs.sort(Comparator.comparingDouble(arc -> -arc.sweep() * arc.radius()));
        List<Arc> distinct = new ArrayList<>();
        for (Arc arc : arcs) {
            if (distinct.stream().noneMatch(longer -> longer.passesNear(arc.midpoint(), 2 * finder.radialTolerance))) {
                distinct.add(arc);
            }
        }
        return distinct.stream().filter(arc -> arc.sweep() <= MAX_SWEEP).toList();
    }

    private @Nullable Arc createSeed(Ridge middle) {
        double halfLength = Math.max(SEED_HALF_LENGTH * image.pixelsPerMetre, 3.5 * image.downsampleFactor);
        Vector2D normal = middle.normal();
        Vector2D tangent = normal.rotateByQuarterCircle(1);
        Vector2D offset = tangent.multiply(halfLength);
        Ridge before = detector.findNearest(middle.position().subtract(offset), normal, halfLength / 2, 0.8);
        Ridge after = before == null
                ? null
                : detector.findNearest(middle.position().add(offset), normal, halfLength / 2, 0.8);
        if (before == null || after == null) {
            return null;
        }
        // The normals converge on the side of the centre.
        double first = Vectors.alignWith(before.normal(), normal).dot(tangent);
        double second = -Vectors.alignWith(after.normal(), normal).dot(tangent);
        double radius = 2 * halfLength / (first + second);
        if (first * second <= 0 || Math.abs(radius) > 1.4 * MAX_RADIUS * image.pixelsPerMetre) {
            return null;
        }
        Vector2D centre = middle.position().add(normal.multiply(radius));
        double angle = middle.position().subtract(centre).angle();
        return new Arc(
                centre, Math.abs(radius), angle - halfLength / Math.abs(radius), angle + halfLength / Math.abs(radius));
    }

    private @Nullable Arc growArc(Arc seed, Vector2D start) {
        Arc arc = seed;
        List<Ridge> inliers = List.of();
        for (int iteration = 0, before = -1; iteration < MAX_ITERATIONS && inliers.size() != before; iteration++) {
            before = inliers.size();
            double middle = (arc.from() + arc.to()) / 2;
            double half = arc.sweep() / 2 + (iteration == 0 ? 0 : GROWTH_ANGLE);
            inliers = Stream.concat(
                            traceRidges(arc, middle, -half).reversed().stream(),
                            traceRidges(arc, middle, half).stream())
                    .distinct()
                    .toList();
            if (inliers.size() < 5
                    || (iteration > 1 && computeNormalDeviation(arc, inliers) > 2 * MAX_NORMAL_DEVIATION)) {
                return null;
            }
            arc = Arc.fitCircle(inliers.stream().map(Ridge::position).toList(), start);
            if (!(arc.radius() > 0.7 * MIN_RADIUS * image.pixelsPerMetre
                    && arc.radius() < 1.5 * MAX_RADIUS * image.pixelsPerMetre
                    && arc.sweep() > 0)) {
                return null;
            }
        }
        Arc fitted = arc;
        double error = Math.sqrt(inliers.stream()
                .mapToDouble(ridge -> Math.pow(ridge.position().distance(fitted.centre()) - fitted.radius(), 2))
                .average()
                .orElseThrow());
        boolean isSwing = arc.radius() >= MIN_RADIUS * image.pixelsPerMetre
                && arc.radius() <= MAX_RADIUS * image.pixelsPerMetre
                && arc.sweep() >= MIN_SWEEP
                && inliers.size() >= 0.4 * arc.sweep() * arc.radius() / image.downsampleFactor
                && error < 0.4 * radialTolerance
                && hasUniformCurvature(arc, inliers)
                && isIsolated(image, arc);
        assignedRidges.addAll(isSwing ? inliers : List.of());
        return isSwing ? arc : null;
    }

    /** Rejects straight lines and corners, which can be close to a small circle but have other normals. */
    private boolean hasUniformCurvature(Arc arc, List<Ridge> inliers) {
        return computeNormalDeviation(arc, inliers) < Math.min(MAX_NORMAL_DEVIATION, arc.sweep() / 9)
                && arc.radius() * (1 - Math.cos(arc.sweep() / 2)) >= 1.5 * image.downsampleFactor;
    }

    /** The angular error of the normals, ignoring the worst third, which leaves, jambs and dash ends distort. */
    private static double computeNormalDeviation(Arc arc, List<Ridge> inliers) {
        return inliers.stream()
                .mapToDouble(ridge -> Math.abs(ridge.normal()
                        .dot(ridge.position().subtract(arc.centre()).normalize().rotateByQuarterCircle(1))))
                .sorted()
                .toArray()[inliers.size() * 2 / 3];
    }

    /** Whether {@code arc} has background on both sides and a mostly empty sector, as a door swing does. */
    static boolean isIsolated(IntensityImage image, Arc arc) {
        int isolatedCount = 0;
        int emptyCount = 0;
        for (int i = 0; i < SAMPLE_COUNT; i++) {
            double angle = arc.from() + arc.sweep() * (0.15 + 0.7 * i / (SAMPLE_COUNT - 1));
            Vector2D radial = Vectors.fromAngle(angle);
            isolatedCount += hasBackgroundOnBothSides(image, arc.pointAt(angle), radial) ? 1 : 0;
            for (int ring = 0; ring < 5; ring++) {
                Vector2D point = arc.centre().add(radial.multiply((0.35 + 0.1 * ring) * arc.radius()));
                emptyCount += image.getIntensity(point) < MAX_FAINT ? 1 : 0;
            }
        }
        return isolatedCount >= 0.65 * SAMPLE_COUNT && emptyCount >= 0.62 * 5 * SAMPLE_COUNT;
    }

    private static boolean hasBackgroundOnBothSides(IntensityImage image, Vector2D point, Vector2D normal) {
        double offset = 0.04 * image.pixelsPerMetre + 1.5 * image.downsampleFactor;
        return image.getIntensity(point.add(normal.multiply(offset))) < MAX_FAINT
                && image.getIntensity(point.add(normal.multiply(-offset))) < MAX_FAINT;
    }

    /** Collects ridge points along {@code circle} from the angle {@code from}, up to {@code sweep} or a gap. */
    private List<Ridge> traceRidges(Arc circle, double from, double sweep) {
        List<Ridge> inliers = new ArrayList<>();
        double step = 0.7 * image.downsampleFactor;
        for (double along = 0, last = 0;
                along <= Math.abs(sweep) * circle.radius() && along - last <= MAX_GAP * image.pixelsPerMetre + step;
                along += step) {
            double angle = from + Math.copySign(along / circle.radius(), sweep);
            Ridge ridge = detector.findNearest(
                    circle.pointAt(angle), Vectors.fromAngle(angle), radialTolerance, MIN_NORMAL_COSINE);
            if (ridge != null) {
                inliers.add(ridge);
                last = along;
            }
        }
        return inliers;
    }
}
