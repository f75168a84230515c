package dev.wayout.read.recognition;

import dev.wayout.read.recognition.TextDetector.Component;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;
import org.locationtech.jts.math.Vector2D;

/** Distinguishes repeated patterns, such as seats, hatching and dashes, from the varied letters of a word. */
final class RepetitionDetector {
    /** The largest gap in metres between two components of one pattern. */
    private static final double MAX_GAP = 1;

    /** A component is repeated if it has this many similar neighbours. */
    private static final int MIN_SIMILAR_COUNT = 2;

    /** A word is a pattern if this fraction of its pixels is in repeated components. */
    private static final double MIN_REPEATED_FRACTION = 0.7;

    /** The minimum autocorrelation of a periodic pattern. */
    private static final double MIN_CORRELATION = 0.8;

    /** A rotation-invariant shape descriptor: the total intensity, and the extents in pixels. */
    private record Descriptor(double mass, double width, double length) {}

    private final IntensityImage image;

    /** The components, by the top left corner of their bounding box. */
    private final STRtree index = new STRtree();

    private final Map<Component, Descriptor> descriptors = new HashMap<>();

    RepetitionDetector(IntensityImage image, List<Component> components) {
        this.image = image;
        components.forEach(component -> index.insert(getCorner(component), component));
    }

    /** @param pixels the sorted indices of all pixels of {@code word} */
    boolean isRepetitive(List<Component> word, int[] pixels) {
        int repeated = word.stream()
                .filter(this::hasSimilarNeighbours)
                .mapToInt(component -> component.pixels().length)
                .sum();
        return repeated >= MIN_REPEATED_FRACTION * pixels.length || isPeriodic(PixelHull.of(pixels, image.cols));
    }

    private boolean hasSimilarNeighbours(Component component) {
        // The radius covers two neighbours on one side, for the components at the ends of a row.
        Descriptor descriptor = getDescriptor(component);
        double searchRadius = 2 * (descriptor.length + Math.min(MAX_GAP * image.pixelsPerMetre, 2 * descriptor.length));
        Envelope window = getCorner(component);
        window.expandBy(searchRadius);
        List<?> neighbours = index.query(window);
        Stream<?> similar =
                neighbours.stream().filter(other -> isSimilar(descriptor, getDescriptor((Component) other)));
        return similar.skip(MIN_SIMILAR_COUNT).findAny().isPresent();
    }

    private static Envelope getCorner(Component component) {
        return new Envelope(new Coordinate(component.box().x, component.box().y));
    }

    private static boolean isSimilar(Descriptor one, Descriptor other) {
        return Math.abs(one.mass - other.mass) <= 0.06 * one.mass
                && Math.abs(one.width - other.width) <= 1.5
                && Math.abs(one.length - other.length) <= 1.5;
    }

    private Descriptor getDescriptor(Component component) {
        return descriptors.computeIfAbsent(component, _ -> {
            double mass = Arrays.stream(component.pixels())
                    .mapToDouble(image::getIntensity)
                    .sum();
            return new Descriptor(
                    mass, component.hull().minWidth(), component.hull().diameter());
        });
    }

    /** Whether the autocorrelation along {@code hull} has a peak after it has been negative. */
    private boolean isPeriodic(PixelHull hull) {
        Vector2D normal = hull.findMinWidthDirection();
        Vector2D along = normal.rotateByQuarterCircle(1);
        int rows = (int) Math.ceil(hull.width(normal) / image.downsampleFactor);
        int cols = (int) Math.ceil(hull.width(along));
        Vector2D origin = normal.multiply(hull.minAlong(normal)).add(along.multiply(hull.minAlong(along)));
        double[][] samples = new double[rows][cols];
        for (int row = 0; row < rows; row++) {
            Vector2D rowOrigin = origin.add(normal.multiply((double) row * image.downsampleFactor));
            double[] line = samples[row];
            Arrays.setAll(line, col -> image.getIntensity(rowOrigin.add(along.multiply(col))));
            // Subtracting the mean removes the correlation of a line that spans the whole hull.
            double mean = Arrays.stream(line).average().orElse(0);
            Arrays.setAll(line, col -> line[col] - mean);
        }
        boolean hasBeenNegative = false;
        for (int lag = 1; lag <= Math.min(0.6 * cols, 3 * MAX_GAP * image.pixelsPerMetre); lag++) {
            double correlation = correlate(samples, lag);
            if (hasBeenNegative && correlation >= MIN_CORRELATION) {
                return true;
            }
            hasBeenNegative |= correlation < 0;
        }
        return false;
    }

    private static double correlate(double[][] samples, int lag) {
        double product = 0;
        double leftEnergy = 0;
        double rightEnergy = 0;
        for (double[] row : samples) {
            for (int col = lag; col < row.length; col++) {
                product += row[col - lag] * row[col];
                leftEnergy += row[col - lag] * row[col - lag];
                rightEnergy += row[col] * row[col];
            }
        }
        return product / Math.sqrt(leftEnergy * rightEnergy);
    }
}
