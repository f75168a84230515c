package dev.wayout.read.vector;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.locationtech.jts.math.Vector2D;

/**
 * The gap in a wall that one swing or a pair of them would close. Tolerances are fractions of the leaf's width.
 *
 * <pre>
 *      leaf |  ) arc
 *   ########|___)########     {@code offset} runs along the wall from the hinge,
 *   ########     ########     and {@code depth} across it, away from the swing.
 * </pre>
 */
final class Doorway {
    private static final double MAX_JAMB_DISTANCE = 0.28;
    private static final double MIN_DEPTH = -0.15;

    /** Threshold lines lie within this depth, which is that of a thick wall. */
    private static final double MAX_THRESHOLD_DEPTH = 0.7;

    /** The doorway must be clear to this depth. */
    private static final double CLEAR_DEPTH = 0.3;

    /** Lines whose depths differ by less are one line. */
    private static final double LINE_TOLERANCE = 0.02;

    static final double MIN_OPEN_SWEEP = Math.toRadians(65);

    final List<Swing> swings;
    final double leafWidth;

    /** Whether {@link #findJambs} found a window here. */
    boolean hasWindow;

    private final Vector2D hinge;
    private final Vector2D along;
    private final Vector2D inwards;
    private final double width;

    /** The wall's two ends, and the erasure of the symbol between them. */
    record Jambs(Vector2D first, Vector2D second, ErasurePreview erasure) {}

    private Doorway(List<Swing> swings, Vector2D end) {
        this.swings = swings;
        this.leafWidth = swings.stream().mapToDouble(Swing::width).max().orElseThrow();
        this.hinge = swings.getFirst().hinge();
        this.width = hinge.distance(end);
        this.along = end.subtract(hinge).normalize();
        Vector2D normal = along.rotateByQuarterCircle(1);
        this.inwards = normal.dot(swings.getFirst().tip().subtract(hinge)) > 0 ? normal.negate() : normal;
    }

    static Doorway ofSingleDoor(Swing swing) {
        return new Doorway(List.of(swing), swing.latch());
    }

    /** Returns the doorway of two swings whose latches meet between their hinges. */
    static Optional<Doorway> findDoubleDoor(Swing one, Swing other) {
        double total = one.width() + other.width();
        return one.latch().distance(other.latch()) <= 0.12 * total
                        && one.hinge().distance(other.hinge()) >= 0.93 * total
                ? Optional.of(new Doorway(List.of(one, other), other.hinge()))
                : Optional.empty();
    }

    Vector2D centre() {
        return pointAt(width / 2, 0);
    }

    /**
     * Tests whether this is a door: it has a jamb at each end, and only a threshold crosses it.
     *
     * @param erasedBefore the segments of the doors that are already recognised; those of this one are added if it is a door
     */
    Optional<Jambs> findJambs(WallImage image, Set<Segment> erasedBefore) {
        double reach = width / 2 + 1.3 * leafWidth;
        List<Segment> nearby = image.index().findNear(centre(), reach);
        Set<Segment> erased =
                nearby.stream().filter(erasedBefore::contains).collect(Collectors.toCollection(HashSet::new));
        swings.forEach(swing -> erased.addAll(swing.segments()));
        List<Segment> thresholds = findThresholds(nearby.stream()
                .filter(segment -> !erased.contains(segment) && image.isWall().test(segment.mark))
                .toList());
        erased.addAll(thresholds);
        ErasurePreview erasure = new ErasurePreview(image, centre(), reach, erased);
        double step = 0.5 / image.viewport().pixelsPerUnit();
        hasWindow = isWindow(thresholds, erasure, step);
        if (hasWindow || !isClear(erasure, step) || !hasFreeTips(erasure)) {
            return Optional.empty();
        }
        Optional<Jambs> jambs = findJamb(erasure, 0, 0.04 * leafWidth, -1, step)
                .flatMap(first -> findJamb(erasure, width, getDepth(first), 1, step)
                        .map(second -> new Jambs(first, second, erasure)));
        jambs.ifPresent(_ -> erasedBefore.addAll(erased));
        return jambs;
    }

    /** A third line far behind the doorway belongs to something else, and stays. */
    private List<Segment> findThresholds(List<Segment> segments) {
        List<Segment> all = segments.stream().filter(this::isThreshold).toList();
        return countLines(all) <= 2
                ? all
                : all.stream()
                        .filter(segment -> getDepth(segment.midpoint()) <= 1.5 * CLEAR_DEPTH * leafWidth)
                        .toList();
    }

    /** Counts the distinct depths of the visible {@code segments}. */
    private long countLines(List<Segment> segments) {
        double[] depths = segments.stream()
                .filter(segment -> !segment.mark.isWhite())
                .mapToDouble(segment -> getDepth(segment.midpoint()))
                .sorted()
                .toArray();
        return IntStream.range(0, depths.length)
                .filter(index -> index == 0 || depths[index] - depths[index - 1] > LINE_TOLERANCE * leafWidth)
                .count();
    }

    /** Whether {@code segment} runs along the doorway and ends at its jambs, or is a dash of such a line. */
    private boolean isThreshold(Segment segment) {
        boolean isDash = Math.abs(getOffset(segment.midpoint()) - width / 2) <= 0.4 * width
                && getDepth(segment.midpoint()) <= CLEAR_DEPTH * leafWidth;
        return segment.hasBothEnds(
                        point -> Math.abs(getOffset(point) - width / 2) <= width / 2 + MAX_JAMB_DISTANCE * leafWidth
                                && getDepth(point) >= MIN_DEPTH * leafWidth
                                && getDepth(point) <= MAX_THRESHOLD_DEPTH * leafWidth)
                && (isDash || segment.length() >= 0.8 * width / swings.size())
                && Math.abs(getDepth(segment.from) - getDepth(segment.to)) <= 0.1 * segment.length()
                // A line as wide as a wall is a piece of one.
                && segment.mark.size() <= 0.08 * leafWidth;
    }

    /** A window has three lines, or two and a half-open casement, or any beside a closed leaf, or one that meets the middle of both jambs. */
    private boolean isWindow(List<Segment> thresholds, ErasurePreview erasure, double step) {
        long lineCount = countLines(thresholds);
        Swing swing = swings.getFirst();
        int maxLineCount = !swing.isLeafOpen() ? 0 : swing.arc().sweep() < MIN_OPEN_SWEEP ? 1 : 2;
        double margin = Math.max(0.05 * leafWidth, 4 * step);
        return lineCount > maxLineCount
                || (lineCount == 1
                        && thresholds.stream()
                                .anyMatch(segment -> !segment.mark.isWhite()
                                        && Math.abs(getDepth(segment.midpoint())) > margin
                                        && segment.hasBothEnds(end -> erasure.isInk(end.add(inwards.multiply(margin)))
                                                && erasure.isInk(end.subtract(inwards.multiply(margin))))));
    }

    /** Without an open leaf, the arc could be read from either end. The wrong one has its tip in the wall. */
    private boolean hasFreeTips(ErasurePreview erasure) {
        return swings.stream()
                .filter(swing -> !swing.isLeafOpen())
                .noneMatch(swing -> sampleRange(-0.1, 0.15, 0.01)
                        .anyMatch(fraction -> erasure.isInk(swing.tip()
                                .add(swing.tip().subtract(swing.hinge()).multiply(fraction))
                                .add(along.multiply(-0.03 * leafWidth)))));
    }

    /** Whether most of the doorway's middle is free of ink across the wall. */
    private boolean isClear(ErasurePreview erasure, double step) {
        return DoubleStream.of(0.25, 0.4, 0.5, 0.6, 0.75)
                        .filter(fraction -> sampleRange(MIN_DEPTH * leafWidth, CLEAR_DEPTH * leafWidth, step)
                                .noneMatch(depth -> erasure.isInk(pointAt(fraction * width, depth))))
                        .count()
                >= 3;
    }

    /** Returns the ink nearest to the end of the doorway at {@code offset}, beyond which the wall runs in {@code direction}. */
    private Optional<Vector2D> findJamb(
            ErasurePreview erasure, double offset, double preferredDepth, int direction, double step) {
        double reach = MAX_JAMB_DISTANCE * leafWidth + 2 * step;
        Vector2D end = pointAt(offset, preferredDepth);
        return sampleRange(-reach / 3, reach, step)
                .boxed()
                .flatMap(beyond -> sampleRange(-reach / 2, reach, step)
                        .mapToObj(depth -> pointAt(offset + direction * beyond, depth)))
                .filter(erasure::isInk)
                .min(Comparator.comparingDouble(end::distance));
    }

    private static DoubleStream sampleRange(double from, double to, double step) {
        return DoubleStream.iterate(from, value -> value <= to, value -> value + step);
    }

    private Vector2D pointAt(double offset, double depth) {
        return hinge.add(along.multiply(offset)).add(inwards.multiply(depth));
    }

    private double getOffset(Vector2D point) {
        return point.subtract(hinge).dot(along);
    }

    private double getDepth(Vector2D point) {
        return point.subtract(hinge).dot(inwards);
    }
}
