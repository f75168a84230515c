package dev.wayout.read.recognition;

import static dev.wayout.read.recognition.IntensityImage.MAX_BACKGROUND;
import static dev.wayout.read.recognition.IntensityImage.MAX_FAINT;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.math.Vector2D;

/**
 * The gap in a wall that one or two door swings close. It must have a jamb at each end, and may contain only a threshold:
 * a thin line on one or both wall faces. A swing in front of a wall or a window is therefore not a door.
 *
 * <pre>
 *      leaf |  ) arc
 *   ########|___)########    front      {@code offset} runs along the wall from the hinge,
 *   ########     ########    back       and {@code depth} across it, away from the swing.
 * </pre>
 */
final class DoorOpening {
    // In metres.
    private static final double JAMB_LENGTH = 0.25;
    private static final double MIN_WALL_LENGTH = 0.75;
    private static final double MAX_WALL_THICKNESS = 0.7;
    private static final double MAX_LINE_WIDTH = 0.13;
    /** The maximum width of a line of intensity 1. */
    private static final double MAX_BLACK_LINE_WIDTH = 0.06;
    /** Excludes the backs of chairs, which are slightly smaller than a single door. */
    private static final double MIN_SINGLE_RADIUS = 0.54;
    /** Faint lines up to this far behind an opening are erased with it. */
    private static final double ARTEFACT_DEPTH = 0.35;

    /** On the scale of {@link IntensityImage}. */
    private static final double MIN_JAMB_INTENSITY = 0.11;

    final List<DoorSwing> swings;

    private final IntensityImage image;
    private final Vector2D hinge;
    private final Vector2D along;
    private final Vector2D inwards;
    private final double width;
    private final double step;
    private double front;
    private double back;
    /** The limit of {@link #integrateAcrossWall} inside the opening. */
    private double maxOpeningIntegral;

    /** The integral across the lighter of the two jambs. */
    double jambIntegral;

    private DoorOpening(IntensityImage image, List<DoorSwing> swings, Vector2D end) {
        this.image = image;
        this.swings = swings;
        this.hinge = swings.getFirst().hinge();
        this.width = end.distance(hinge);
        this.along = end.subtract(hinge).normalize();
        this.inwards = Vectors.alignWith(
                along.rotateByQuarterCircle(1), hinge.subtract(swings.getFirst().tip()));
        this.step = image.downsampleFactor / 2.0;
    }

    /** Returns the opening that {@code swing} closes, or empty if any test fails. */
    static Optional<DoorOpening> findSingleDoor(IntensityImage image, DoorSwing swing) {
        Vector2D leaf = swing.hinge().subtract(swing.tip()).normalize();
        Vector2D closedLeaf = swing.latch().subtract(swing.hinge());
        // Many arcs are not centred on the hinge. The wall is still perpendicular to the leaf.
        Vector2D end = Math.abs(closedLeaf.normalize().dot(leaf)) < 0.05
                ? swing.latch().add(leaf.multiply(-closedLeaf.dot(leaf)))
                : swing.latch();
        return Optional.of(new DoorOpening(image, List.of(swing), end))
                .filter(_ -> swing.arc().radius() >= MIN_SINGLE_RADIUS * image.pixelsPerMetre)
                .filter(DoorOpening::measureOpening)
                .filter(opening -> swing.leaf().isIsolated(image) || opening.closesAgainstWall());
    }

    /** Returns the opening of a double door, or empty unless the two latches meet. */
    static Optional<DoorOpening> findDoubleDoor(IntensityImage image, DoorSwing one, DoorSwing other) {
        boolean latchesMeet =
                one.latch().distance(other.latch()) < 0.2 * image.pixelsPerMetre + 2 * image.downsampleFactor
                        && one.hinge().distance(other.hinge())
                                > 0.9 * (one.width() + other.width()) - 0.1 * image.pixelsPerMetre
                        && one.tip().subtract(one.hinge()).dot(other.tip().subtract(other.hinge())) > 0;
        return latchesMeet
                ? Optional.of(new DoorOpening(image, List.of(one, other), other.hinge()))
                        .filter(DoorOpening::measureOpening)
                : Optional.empty();
    }

    Vector2D centre() {
        return pointAt(width / 2, (front + back) / 2);
    }

    void erasePixels() {
        for (double offset = -image.downsampleFactor; offset <= width + image.downsampleFactor; offset += 0.4) {
            if (integrateAcrossWall(offset) <= maxOpeningIntegral) {
                image.erasePixels(pointAt(offset, 0), inwards, front - margin(), back + margin(), 1);
                image.erasePixels(
                        pointAt(offset, 0), inwards, back, back + ARTEFACT_DEPTH * image.pixelsPerMetre, MAX_FAINT);
            }
        }
        swings.forEach(swing -> swing.erasePixels(image));
    }

    /** Returns the open pixels of a band from jamb to jamb. Call it after {@link #erasePixels}. */
    int[] listPixels() {
        double depth = (front + back) / 2;
        double half = Math.max(1, Math.min((back - front) / 2, 0.08 * image.pixelsPerMetre));
        IntStream.Builder band = IntStream.builder();
        for (int direction : new int[] {-1, 1}) {
            boolean ended = false;
            for (double distance = 0;
                    distance <= width / 2 + JAMB_LENGTH * image.pixelsPerMetre && !ended;
                    distance += 0.4) {
                ended = distance > 0.4 * width;
                for (double depthOffset = -half; depthOffset <= half; depthOffset += 0.4) {
                    int pixel = image.findPixel(pointAt(width / 2 + direction * distance, depth + depthOffset));
                    if (pixel >= 0 && !image.isWall(pixel)) {
                        band.add(pixel);
                        ended = false;
                    }
                }
            }
        }
        return band.build().sorted().distinct().toArray();
    }

    private boolean measureOpening() {
        front = -0.15 * image.pixelsPerMetre - image.downsampleFactor;
        while (!hasJambs(front, 2 * image.downsampleFactor)) {
            front += step;
            if (front > 0.25 * image.pixelsPerMetre + image.downsampleFactor) {
                return false;
            }
        }
        back = front;
        while (hasJambs(back + step, -0.5 * image.downsampleFactor)
                && back - front < MAX_WALL_THICKNESS * image.pixelsPerMetre) {
            back += step;
        }
        // Between two long walls, as at the end of a corridor, the thickness cannot be measured.
        back = back - front >= MAX_WALL_THICKNESS * image.pixelsPerMetre ? front + 0.35 * image.pixelsPerMetre : back;
        double[] profile = sampleDepths().map(this::computeMedianIntensity).toArray();
        double gap = Arrays.stream(profile).sum() * step;
        jambIntegral = Math.min(
                max(sampleJambOffsets(-1, image.downsampleFactor).map(this::integrateAcrossWall)),
                max(sampleJambOffsets(1, image.downsampleFactor).map(this::integrateAcrossWall)));
        maxOpeningIntegral = (gap + jambIntegral) / 2;
        boolean hasTwoLines = hasLineAlongEachFace(profile);
        double maxLineIntegral = Math.max(MAX_BLACK_LINE_WIDTH * image.pixelsPerMetre, 1.3 * image.downsampleFactor);
        return gap <= Math.min(0.62 * jambIntegral, (hasTwoLines ? 2 : 1) * maxLineIntegral)
                && isApproachable()
                && isClearInFront()
                && (hasTwoLines ? !continuesPastJambs(gap) : isOneThinLine(profile) && isEmptyOrThreshold(profile, gap))
                && holdsAlongGap(0.6, offset -> integrateAcrossWall(offset) <= maxOpeningIntegral);
    }

    /** Whether a wall starts at the latch jamb. This rejects a curved desk with a chair, which is shorter. */
    private boolean closesAgainstWall() {
        double depth = (front + back) / 2;
        return sampleJambOffsets(1, 0)
                .anyMatch(offset -> IntStream.range(0, 120)
                        .mapToObj(i -> Vectors.fromAngle(Math.toRadians(3 * i)))
                        .anyMatch(direction -> sampleRange(0, MIN_WALL_LENGTH * image.pixelsPerMetre)
                                .allMatch(distance -> image.getIntensity(
                                                pointAt(offset, depth).add(direction.multiply(distance)))
                                        > MAX_BACKGROUND)));
    }

    /** Whether there is free floor behind the opening. */
    private boolean isApproachable() {
        return holdsAlongGap(
                0.3,
                offset -> sampleRange(back + margin(), back + margin() + 0.2 * image.pixelsPerMetre)
                        .allMatch(depth -> image.getIntensity(pointAt(offset, depth)) <= MAX_FAINT));
    }

    private boolean holdsAlongGap(double minFraction, DoublePredicate condition) {
        return sampleGapOffsets().filter(condition).count()
                >= minFraction * sampleGapOffsets().count();
    }

    /** A dark line on the side of the swing means that the back face was mistaken for the front face. */
    private boolean isClearInFront() {
        return sampleRange(front - margin() - ARTEFACT_DEPTH * image.pixelsPerMetre, front - margin())
                .allMatch(depth -> computeMedianIntensity(depth) <= 1.5 * MAX_FAINT);
    }

    /** Whether {@code profile} has one thin line at each wall face, and no window line between them. */
    private boolean hasLineAlongEachFace(double[] profile) {
        int faceSamples =
                (int) Math.ceil((margin() + Math.max(0.2 * (back - front), 1.5 * image.downsampleFactor)) / step);
        int middleEnd = profile.length - faceSamples;
        if (middleEnd - faceSamples < 2) {
            return false;
        }
        Stream<double[]> faces =
                Stream.of(Arrays.copyOf(profile, faceSamples), Arrays.copyOfRange(profile, middleEnd, profile.length));
        return max(Arrays.stream(profile, faceSamples, middleEnd)) <= MAX_BACKGROUND
                && faces.allMatch(face -> max(Arrays.stream(face)) > MAX_FAINT && isOneThinLine(face));
    }

    private boolean isOneThinLine(double[] profile) {
        double peak = max(Arrays.stream(profile));
        double level = Math.max(MAX_FAINT, peak / 2);
        int lines = 0;
        int thickness = 0;
        for (int i = 0; i < profile.length; i++) {
            lines += profile[i] > MAX_FAINT && (i == 0 || profile[i - 1] <= MAX_FAINT) ? 1 : 0;
            thickness += profile[i] > level ? 1 : 0;
        }
        return lines <= 1
                && thickness * step <= Math.max(MAX_LINE_WIDTH * image.pixelsPerMetre, 2.5 * image.downsampleFactor);
    }

    /** A threshold lies on a wall face and ends at the jambs, unlike a window line or a thin wall. */
    private boolean isEmptyOrThreshold(double[] profile, double gap) {
        double peak = max(Arrays.stream(profile));
        if (peak <= MAX_FAINT) {
            return true;
        }
        double lineIndex = IntStream.range(0, profile.length)
                .filter(i -> profile[i] > peak / 2)
                .average()
                .orElseThrow();
        double line = front - margin() + step * lineIndex;
        double blur = 0.5 * Math.max(gap / peak, image.downsampleFactor);
        // In a wall under four pixels thick, the position of a faint line is unreliable.
        boolean isGlass = (back - front > 3.75 * image.downsampleFactor || peak > 2 * MAX_FAINT)
                && Math.min(line - front, back - line) > blur + 0.15 * (back - front);
        return !isGlass && !continuesPastJambs(gap);
    }

    /** Whether the integral {@code gap} continues beyond a jamb, as that of a thin or hollow wall does. */
    private boolean continuesPastJambs(double gap) {
        return IntStream.of(-1, 1)
                .anyMatch(end -> sampleJambOffsets(end, 0)
                                .map(offset -> integrateAcrossWall(offset + end * JAMB_LENGTH * image.pixelsPerMetre))
                                .filter(integral -> integral > 0.4 * gap && integral < 1.4 * gap)
                                .count()
                        > 0.6 * sampleJambOffsets(end, 0).count());
    }

    private boolean hasJambs(double depth, double from) {
        return IntStream.of(-1, 1)
                .allMatch(end -> sampleJambOffsets(end, from)
                        .anyMatch(offset -> image.getIntensity(pointAt(offset, depth)) > MIN_JAMB_INTENSITY));
    }

    /** Offsets beyond the hinge end ({@code end} = -1) or the latch end (1) of the gap. */
    private DoubleStream sampleJambOffsets(int end, double from) {
        return sampleRange(from, JAMB_LENGTH * image.pixelsPerMetre + image.downsampleFactor)
                .map(distance -> end < 0 ? -distance : width + distance);
    }

    private DoubleStream sampleGapOffsets() {
        return sampleRange(0.15 * width, 0.85 * width);
    }

    private DoubleStream sampleDepths() {
        return sampleRange(front - margin(), back + margin());
    }

    private double integrateAcrossWall(double offset) {
        return sampleDepths()
                        .map(depth -> image.getIntensity(pointAt(offset, depth)))
                        .sum()
                * step;
    }

    private double margin() {
        return 2.0 * image.downsampleFactor;
    }

    private Vector2D pointAt(double offset, double depth) {
        return hinge.add(along.multiply(offset)).add(inwards.multiply(depth));
    }

    private DoubleStream sampleRange(double from, double to) {
        return DoubleStream.iterate(from, value -> value <= to, value -> value + step);
    }

    private static double max(DoubleStream values) {
        return values.max().orElse(0);
    }

    private double computeMedianIntensity(double depth) {
        double[] sorted = sampleGapOffsets()
                .map(offset -> image.getIntensity(pointAt(offset, depth)))
                .sorted()
                .toArray();
        return sorted[sorted.length / 2];
    }
}
