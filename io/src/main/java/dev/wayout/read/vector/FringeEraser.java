package dev.wayout.read.vector;

import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.locationtech.jts.math.Vector2D;

/**
 * Opens the doorways that a drawing paints in white over a solid wall. Where the two shapes share an edge, antialiasing leaves
 * a pale line that nobody drew.
 */
final class FringeEraser {
    /** In pixels. */
    private static final double MIN_LENGTH = 4;

    private static final double MAX_LENGTH = 300;

    private FringeEraser() {}

    static boolean isWhiteFill(Segment segment) {
        return segment.mark.kind() == Mark.Kind.FILL && segment.mark.isWhite();
    }

    static void eraseFringes(WallImage image, List<Segment> whiteEdges) {
        double pixel = 1 / image.viewport().pixelsPerUnit();
        for (Segment edge : whiteEdges) {
            if (edge.length() >= MIN_LENGTH * pixel
                    && edge.length() <= MAX_LENGTH * pixel
                    && image.isWall().test(edge.mark)
                    && DoubleStream.of(0.1, 0.5, 0.9)
                            .allMatch(fraction ->
                                    isFringe(image, edge, edge.to.weightedSum(edge.from, fraction), pixel))) {
                new ErasurePreview(image, edge.midpoint(), edge.length() / 2 + 2 * pixel, Set.of(edge)).apply();
            }
        }
    }

    /** Whether earlier ink lies under the white at {@code point}, and none on the other side of its edge. */
    private static boolean isFringe(WallImage image, Segment edge, Vector2D point, double pixel) {
        Vector2D normal =
                edge.to.subtract(edge.from).normalize().rotateByQuarterCircle(1).multiply(pixel);
        Vector2D inwards = covers(edge, point.add(normal), pixel) ? normal : normal.negate();
        List<Segment> earlier = Stream.concat(
                        image.index().findFillsNear(point, 3 * pixel).stream(),
                        image.index().findNear(point, 3 * pixel).stream()
                                .filter(other -> other.mark.kind() == Mark.Kind.STROKE))
                .filter(other -> other.markIndex < edge.markIndex
                        && !other.mark.isWhite()
                        && image.isWall().test(other.mark))
                .toList();
        return earlier.stream().anyMatch(other -> covers(other, point.add(inwards.multiply(1.5)), pixel))
                && DoubleStream.of(0.2, 1, 2)
                        .noneMatch(distance -> earlier.stream()
                                .anyMatch(other -> covers(other, point.subtract(inwards.multiply(distance)), pixel)));
    }

    /** Tests the whole of a fill, or this segment of a stroke. */
    private static boolean covers(Segment segment, Vector2D point, double pixel) {
        return segment.mark.kind() == Mark.Kind.STROKE
                ? segment.toLine().ptSegDist(point.getX(), point.getY()) <= Math.max(segment.mark.size(), pixel) / 2
                : segment.mark.shape().contains(point.getX(), point.getY());
    }
}
