package dev.wayout.read.recognition;

import dev.wayout.building.grid.Region;
import dev.wayout.model.Grid;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.collections.UnionFind;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.locationtech.jts.math.Vector2D;

/**
 * Text detection: finds groups of small connected components with many stroke crossings along their baseline. Columns,
 * chairs, dashes and walls are solid or outlined, so they cover the boundary of their convex hull. Text does not.
 */
final class TextDetector {
    // In metres.
    private static final double MAX_HEIGHT = 1.3;
    private static final double MAX_LENGTH = 12;
    private static final double MAX_SPECKLE_SIZE = 0.2;
    /** The maximum gap between letters of one word, as a fraction of their height. */
    private static final double MAX_LETTER_SPACING = 0.45;

    private static final double MAX_BOUNDARY_COVERAGE = 0.68;

    @SuppressWarnings("ArrayRecordComponent") // Components are never compared by content.
    record Component(int[] pixels, PixelHull hull, Rectangle box) {}

    private final IntensityImage image;
    private final List<Component> components = new ArrayList<>();

    private TextDetector(IntensityImage image) {
        this.image = image;
    }

    /** Erases text and faint speckles. A component with any of {@code protectedPixels} is not text. */
    static void eraseText(IntensityImage image, BitSet protectedPixels) {
        TextDetector detector = new TextDetector(image);
        detector.findComponents(protectedPixels);
        RepetitionDetector repetition = new RepetitionDetector(image, detector.components);
        for (List<Component> word : detector.groupIntoWords()) {
            int[] pixels = word.stream()
                    .flatMapToInt(component -> Arrays.stream(component.pixels))
                    .sorted()
                    .toArray();
            if (detector.isText(pixels, word.size()) && !repetition.isRepetitive(word, pixels)) {
                Arrays.stream(pixels).forEach(image.erasedPixels::set);
            }
        }
    }

    private void findComponents(BitSet protectedPixels) {
        BitSet foreground = new BitSet();
        for (int pixel = image.rows * image.cols - 1; pixel >= 0; pixel--) {
            if (image.getIntensity(pixel) > 0) {
                foreground.set(pixel);
            }
        }
        CellSet foregroundCells = CellSet.openOf(Grid.ofBits(image.rows, image.cols, foreground));
        double maxArea = MAX_HEIGHT * MAX_LENGTH * image.pixelsPerMetre * image.pixelsPerMetre;
        Region.findAll(foregroundCells, true)
                .filter(region -> region.size() <= maxArea)
                .forEach(region -> {
                    int[] pixels = region.cells().stream()
                            .mapToInt(cell -> cell.row() * image.cols + cell.col())
                            .toArray();
                    PixelHull hull = PixelHull.of(pixels, image.cols);
                    Rectangle box = new Rectangle(-1, -1);
                    hull.vertices().forEach(corner -> box.add((int) corner.getX(), (int) corner.getY()));
                    double size = Math.hypot(box.width + 1, box.height + 1);
                    if (size <= MAX_SPECKLE_SIZE * image.pixelsPerMetre + 2
                            && Arrays.stream(pixels)
                                    .allMatch(pixel -> image.getIntensity(pixel) <= IntensityImage.MAX_FAINT)) {
                        Arrays.stream(pixels).forEach(image.erasedPixels::set);
                    } else if (size <= MAX_LENGTH * image.pixelsPerMetre
                            && hull.minWidth() <= MAX_HEIGHT * image.pixelsPerMetre
                            && Arrays.stream(pixels).noneMatch(protectedPixels::get)) {
                        components.add(new Component(pixels, hull, box));
                    }
                });
    }

    /** Single-linkage clustering by union-find. Components are sorted by top row, which bounds the search. */
    private Collection<List<Component>> groupIntoWords() {
        UnionFind words = new UnionFind(components.size());
        double[] spacings = components.stream()
                .mapToDouble(component -> MAX_LETTER_SPACING * component.hull.minWidth())
                .toArray();
        for (int one = 0; one < components.size(); one++) {
            Rectangle box = components.get(one).box;
            double maxTop = box.getMaxY() + MAX_LETTER_SPACING * MAX_HEIGHT * image.pixelsPerMetre + 1;
            for (int other = one + 1; other < components.size() && components.get(other).box.y <= maxTop; other++) {
                Rectangle next = components.get(other).box;
                double gap =
                        Math.max(Math.max(next.x - box.getMaxX(), box.x - next.getMaxX()), next.y - box.getMaxY()) - 1;
                if (gap <= Math.min(Math.max(spacings[one], spacings[other]), 0.2 * image.pixelsPerMetre)) {
                    words.union(one, other);
                }
            }
        }
        return IntStream.range(0, components.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        words::findRoot, Collectors.mapping(components::get, Collectors.toList())))
                .values();
    }

    private boolean isText(int[] pixels, int componentCount) {
        double minIntensity =
                Arrays.stream(pixels).mapToDouble(image::getIntensity).max().orElseThrow() / 2;
        int[] strokes = Arrays.stream(pixels)
                .filter(pixel -> image.getIntensity(pixel) >= minIntensity)
                .toArray();
        PixelHull hull = PixelHull.of(strokes, image.cols);
        Vector2D normal = hull.findMinWidthDirection();
        double height = hull.width(normal);
        Vector2D baseline = normal.rotateByQuarterCircle(1);
        double length = hull.width(baseline);
        if (height < 3 || height > 3 * MAX_HEIGHT * image.pixelsPerMetre) {
            return false;
        }
        List<Vector2D> outline = hull.sampleBoundary();
        long coveredCount = outline.stream()
                .filter(point -> image.getIntensity(point) >= 0.7 * minIntensity)
                .count();
        double boundaryCoverage = (double) coveredCount / outline.size();
        Vector2D centre = normal.multiply(hull.centreAlong(normal)).add(baseline.multiply(hull.centreAlong(baseline)));
        // Two thresholds, since bold letters merge at the lower one and hairlines vanish at the higher.
        double crossings = DoubleStream.of(minIntensity, 0.6 * minIntensity)
                .map(threshold -> DoubleStream.of(-0.25, 0, 0.25)
                        .map(fraction -> countCrossings(
                                centre.add(normal.multiply(fraction * height)), baseline, length, threshold))
                        .average()
                        .orElseThrow())
                .max()
                .orElseThrow();
        // Thick strokes are walls.
        int strokeRadius = (int) Math.max(2, 0.14 * Math.min(height, MAX_HEIGHT * image.pixelsPerMetre));
        long interiorCount = Arrays.stream(strokes)
                .filter(pixel -> isInteriorPixel(pixel, minIntensity, strokeRadius))
                .count();
        // Furniture is sparse. So is a thin font, but it has separate letters, each smaller than a chair.
        boolean isDense = strokes.length >= 0.245 * height * length && boundaryCoverage >= 0.33;
        boolean hasSeparateLetters = componentCount >= 3 && height <= 0.6 * image.pixelsPerMetre;
        double maxCoverage = MAX_BOUNDARY_COVERAGE + (hasSeparateLetters ? 0.1 : 0);
        return (hasSeparateLetters || isDense)
                && boundaryCoverage <= maxCoverage
                && (double) interiorCount / strokes.length < 0.02
                && crossings >= Math.max(2.3, 0.8 * length / height);
    }

    private boolean isInteriorPixel(int pixel, double minIntensity, int radius) {
        return IntStream.range(0, 9)
                .allMatch(i -> image.getIntensity(
                                pixel / image.cols + (i / 3 - 1) * radius, pixel % image.cols + (i % 3 - 1) * radius)
                        >= minIntensity);
    }

    private int countCrossings(Vector2D centre, Vector2D direction, double length, double minIntensity) {
        int count = 0;
        boolean wasForeground = false;
        for (double offset = -length / 2; offset <= length / 2; offset += 0.5) {
            boolean isForeground = image.getIntensity(centre.add(direction.multiply(offset))) >= minIntensity;
            count += isForeground && !wasForeground ? 1 : 0;
            wasForeground = isForeground;
        }
        return count;
    }
}
