package dev.wayout.read.recognition;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.math.Vector2D;

/**
 * A door swing: an arc with a straight leaf from one of its ends towards its centre.
 *
 * @param latch the position of the leaf's tip when the door is closed
 */
record DoorSwing(Arc arc, DoorLeaf leaf, Vector2D latch) {
    // In metres. The leaf widths allow for a small error in the scale.
    private static final double MAX_ARC_HALF_WIDTH = 0.04;
    private static final double MIN_LEAF_WIDTH = 0.52;
    private static final double MAX_LEAF_WIDTH = 1.55;

    /** Lists the interpretations of {@code arc}: a leaf at either end, open by a right angle or by less. */
    static List<DoorSwing> findCandidates(IntensityImage image, Arc arc) {
        return IntStream.of(-1, 1)
                .filter(end -> !continuesPastEnd(image, arc, -end))
                .boxed()
                .flatMap(end -> DoorLeaf.findCandidates(image, arc, end).stream()
                        .flatMap(
                                leaf -> findCandidates(image, arc, leaf, arc.pointAt(end > 0 ? arc.from() : arc.to()))))
                .filter(swing -> swing.width() >= MIN_LEAF_WIDTH * image.pixelsPerMetre
                        && swing.width() <= MAX_LEAF_WIDTH * image.pixelsPerMetre)
                .toList();
    }

    private static Stream<DoorSwing> findCandidates(IntensityImage image, Arc arc, DoorLeaf leaf, Vector2D farEnd) {
        Vector2D inwards = leaf.hinge().subtract(leaf.tip()).normalize();
        Vector2D closedDirection = Vectors.alignWith(
                inwards.rotateByQuarterCircle(1), arc.midpoint().subtract(leaf.hinge()));
        double openingAngle =
                Math.acos(-farEnd.subtract(leaf.hinge()).normalize().dot(inwards));
        Stream.Builder<DoorSwing> candidates = Stream.builder();
        if (openingAngle > Math.toRadians(62)) {
            candidates.add(new DoorSwing(arc, leaf, arc.centre().add(closedDirection.multiply(arc.radius()))));
            // A flattened arc has its centre well behind the wall.
            candidates.add(new DoorSwing(arc, DoorLeaf.createTowards(leaf.tip(), inwards, farEnd), farEnd));
        }
        if (openingAngle < Math.toRadians(75)
                && leaf.hinge().distance(arc.centre()) < 0.05 * arc.radius()
                && leaf.isIsolated(image)) {
            candidates.add(new DoorSwing(arc, leaf, farEnd));
        }
        return candidates.build().filter(_ -> leaf.hasStraightFace(image, closedDirection));
    }

    /** Whether the curve resumes beyond {@code end}, as a desk does behind its chair and a swing does not. */
    private static boolean continuesPastEnd(IntensityImage image, Arc arc, int end) {
        double searchRadius = MAX_ARC_HALF_WIDTH * image.pixelsPerMetre + 2 * image.downsampleFactor;
        return IntStream.range(0, 10)
                        .mapToDouble(i -> (end > 0 ? arc.to() : arc.from())
                                + end * (0.25 + 0.05 * i) * image.pixelsPerMetre / arc.radius())
                        .mapToObj(angle -> new LineProfile(image, arc.pointAt(angle), Vectors.fromAngle(angle)))
                        .filter(profile -> !Double.isNaN(profile.findForeground(-searchRadius / 2, searchRadius / 2)
                                + profile.findBackground(-searchRadius, -searchRadius)
                                + profile.findBackground(searchRadius, searchRadius)))
                        .count()
                >= 6;
    }

    Vector2D tip() {
        return leaf.tip();
    }

    Vector2D hinge() {
        return leaf.hinge();
    }

    double width() {
        return latch.distance(hinge());
    }

    /** Finds the other arc of a double door by reflection, since {@link ArcFinder} often misses one. */
    Optional<Arc> findMirroredArc(IntensityImage image) {
        double closedDirection = Vectors.alignWith(
                        tip().subtract(hinge()).rotateByQuarterCircle(1), latch.subtract(hinge()))
                .angle();
        double maxShift = 0.25 * image.pixelsPerMetre;
        List<Arc> mirroredArcs = new ArrayList<>();
        for (double tilt = -0.1; tilt < 0.11; tilt += 0.05) {
            Vector2D along = Vectors.fromAngle(closedDirection + tilt);
            double reflectionAngle = 2 * along.angle() + Math.PI;
            double centreOffset = 2 * latch.subtract(arc.centre()).dot(along);
            for (double shift = -maxShift; shift < maxShift; shift += image.downsampleFactor / 2.0) {
                Vector2D centre = arc.centre().add(along.multiply(centreOffset + shift));
                mirroredArcs.add(
                        new Arc(centre, arc.radius(), reflectionAngle - arc.to(), reflectionAngle - arc.from()));
            }
        }
        ToDoubleFunction<Arc> minIntensity = mirrored -> IntStream.range(0, 12)
                .mapToDouble(
                        i -> image.getIntensity(mirrored.pointAt(mirrored.from() + mirrored.sweep() * (i + 2) / 15)))
                .min()
                .orElseThrow();
        return mirroredArcs.stream()
                .max(Comparator.comparingDouble(minIntensity))
                .filter(mirrored -> minIntensity.applyAsDouble(mirrored) > IntensityImage.MAX_BACKGROUND
                        && ArcFinder.isIsolated(image, mirrored));
    }

    /** Erases the arc and the leaf wherever they have background on both sides. */
    void erasePixels(IntensityImage image) {
        double overshoot = 0.1 * image.pixelsPerMetre + image.downsampleFactor;
        double searchRadius = MAX_ARC_HALF_WIDTH * image.pixelsPerMetre + 2 * image.downsampleFactor;
        for (double along = -overshoot; along <= arc.sweep() * arc.radius() + overshoot; along += 0.4) {
            double angle = arc.from() + along / arc.radius();
            LineProfile profile = new LineProfile(image, arc.pointAt(angle), Vectors.fromAngle(angle));
            profile.eraseBetween(
                    profile.findBackground(-image.downsampleFactor, -searchRadius),
                    profile.findBackground(image.downsampleFactor, searchRadius));
        }
        if (leaf.isIsolated(image)) {
            leaf.erasePixels(image, overshoot, searchRadius);
        }
    }
}
