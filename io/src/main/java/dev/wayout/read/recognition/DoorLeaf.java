package dev.wayout.read.recognition;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.math.Vector2D;

/** The straight line of an open door, from its {@code tip} on the arc to its {@code hinge}. */
record DoorLeaf(Vector2D tip, Vector2D hinge) {
    /** In metres. */
    private static final double MAX_HALF_THICKNESS = 0.06;

    private static final int PROFILE_COUNT = 20;

    /** The leaf from {@code tip} to the projection of {@code point} on the direction {@code inwards}. */
    static DoorLeaf createTowards(Vector2D tip, Vector2D inwards, Vector2D point) {
        return new DoorLeaf(tip, tip.add(inwards.multiply(point.subtract(tip).dot(inwards))));
    }

    /**
     * Finds the best continuous lines from one end of {@code arc} to near its centre: one within 9° of that end and, in
     * case the arc was detected too short, one within 24°.
     *
     * @param end -1 for the angle {@code arc.from()}, 1 for {@code arc.to()}
     */
    static List<DoorLeaf> findCandidates(IntensityImage image, Arc arc, int end) {
        List<DoorLeaf> leaves = new ArrayList<>();
        DoorLeaf best = null;
        double bestScore = 0;
        double step = 0.5 * image.downsampleFactor / arc.radius();
        double shift = Math.toRadians(-20);
        for (double maxShift : new double[] {Math.toRadians(9), Math.toRadians(24)}) {
            for (; shift <= maxShift; shift += step) {
                double angle = (end > 0 ? arc.to() : arc.from()) + end * shift;
                for (double deviation = Math.toRadians(-8); deviation <= Math.toRadians(22); deviation += step) {
                    Vector2D inwards = Vectors.fromAngle(angle - end * deviation + Math.PI);
                    // Ties, as inside a wall, go to the line that points at the centre.
                    double score = scoreLine(image, arc.pointAt(angle), inwards, arc.radius())
                            * (1 - 0.2 * Math.abs(deviation) - 0.3 * Math.abs(shift));
                    if (score > bestScore) {
                        bestScore = score;
                        best = createTowards(arc.pointAt(angle), inwards, arc.centre());
                    }
                }
            }
            if (best != null && !leaves.contains(best)) {
                leaves.add(best);
            }
        }
        return leaves;
    }

    /** Whether the edge on the side {@code facing} is straight, which excludes curved walls. */
    boolean hasStraightFace(IntensityImage image, Vector2D facing) {
        double maxOffset = MAX_HALF_THICKNESS * image.pixelsPerMetre + getSearchRadius(image);
        double[] faces = sampleProfiles(image, facing)
                .mapToDouble(profile -> profile.findForeground(maxOffset, 0))
                .sorted()
                .toArray();
        // Text may touch the leaf, so only the best two thirds of the profiles count.
        int span = PROFILE_COUNT * 2 / 3;
        return IntStream.range(0, PROFILE_COUNT - span)
                .anyMatch(
                        i -> faces[i + span] < maxOffset && faces[i + span] - faces[i] <= 1.6 * image.downsampleFactor);
    }

    /** Whether the leaf has background on both sides. A leaf that touches a wall is kept as wall. */
    boolean isIsolated(IntensityImage image) {
        double radius = getSearchRadius(image);
        return sampleProfiles(image, hinge.subtract(tip).normalize().rotateByQuarterCircle(1))
                        .filter(profile -> !Double.isNaN(profile.findBackground(radius - image.downsampleFactor, radius)
                                + profile.findBackground(image.downsampleFactor - radius, -radius)))
                        .count()
                >= 0.85 * PROFILE_COUNT;
    }

    /** Erases the leaf up to {@code overshoot} past the hinge, and {@code jointRadius} around the tip. */
    void erasePixels(IntensityImage image, double overshoot, double jointRadius) {
        Vector2D outwards = tip.subtract(hinge).normalize();
        Vector2D normal = outwards.rotateByQuarterCircle(1);
        double radius = getSearchRadius(image);
        // A line that continues beyond the tip may be a wall, so it bounds the erased band.
        double beyondTip = 0.12 * image.pixelsPerMetre + 2 * image.downsampleFactor;
        LineProfile beyond = new LineProfile(image, tip.add(outwards.multiply(beyondTip)), normal);
        double left = beyond.findForeground(0, -radius);
        double right = beyond.findForeground(0, radius);
        for (double along = -overshoot; along <= tip.distance(hinge) + 2 * image.downsampleFactor; along += 0.4) {
            LineProfile profile = new LineProfile(image, hinge.add(outwards.multiply(along)), normal);
            profile.eraseBetween(
                    profile.findBackground(Double.isNaN(left) ? -radius : left, 0),
                    profile.findBackground(Double.isNaN(right) ? radius : right, 0));
        }
        // At the joint, neither the leaf nor the arc has background on both sides.
        boolean isFreeEnd = Double.isNaN(left) && Double.isNaN(right);
        for (double along = -jointRadius; isFreeEnd && along <= jointRadius; along += 0.4) {
            image.erasePixels(tip.add(outwards.multiply(along)), normal, -jointRadius, jointRadius, 1);
        }
    }

    private Stream<LineProfile> sampleProfiles(IntensityImage image, Vector2D direction) {
        return IntStream.range(0, PROFILE_COUNT)
                .mapToObj(i -> new LineProfile(
                        image, tip.add(hinge.subtract(tip).multiply(0.3 + 0.5 * i / PROFILE_COUNT)), direction));
    }

    private static double getSearchRadius(IntensityImage image) {
        return MAX_HALF_THICKNESS * image.pixelsPerMetre + 2 * image.downsampleFactor;
    }

    /** Sums the intensity along a line, less that of its sides. Returns 0 if the line has a gap. */
    private static double scoreLine(IntensityImage image, Vector2D from, Vector2D direction, double length) {
        double sum = 0;
        Vector2D sideOffset = direction
                .rotateByQuarterCircle(1)
                .multiply(MAX_HALF_THICKNESS * image.pixelsPerMetre + image.downsampleFactor);
        for (double along = 0.12 * length; along <= 0.68 * length; along += image.downsampleFactor) {
            Vector2D point = from.add(direction.multiply(along));
            double intensity = image.getIntensity(point);
            if (intensity < IntensityImage.MAX_BACKGROUND) {
                return 0;
            }
            double sideIntensity =
                    Math.max(image.getIntensity(point.add(sideOffset)), image.getIntensity(point.subtract(sideOffset)));
            sum += intensity - 0.8 * Math.min(intensity, sideIntensity);
        }
        return sum;
    }
}
