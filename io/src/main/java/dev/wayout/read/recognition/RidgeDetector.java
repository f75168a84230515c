package dev.wayout.read.recognition;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.math.Vector2D;

/** Ridge detection: finds the centres of thin lines from the Hessian of the blurred image (Steger, 1998). */
final class RidgeDetector {
    /** @param normal the unit vector across the line, with an arbitrary sign */
    record Ridge(Vector2D position, Vector2D normal) {}

    /** In intensity per square downsampled pixel. */
    private static final double MIN_CURVATURE = 0.025;

    final List<Ridge> ridges = new ArrayList<>();

    private final int downsampleFactor;
    private final int rows;
    private final int cols;
    /** The ridge in each downsampled pixel, or null. */
    private final @Nullable Ridge[] ridgeByPixel;

    RidgeDetector(IntensityImage source) {
        downsampleFactor = source.downsampleFactor;
        rows = source.rows / downsampleFactor;
        cols = source.cols / downsampleFactor;
        ridgeByPixel = new Ridge[rows * cols];
        float[] image = new float[rows * cols];
        for (int row = 0; row < rows * downsampleFactor; row++) {
            for (int col = 0, first = row / downsampleFactor * cols; col < cols * downsampleFactor; col++) {
                double intensity = source.getIntensity(row * source.cols + col);
                if (intensity > 0) {
                    image[first + col / downsampleFactor] +=
                            (float) (intensity / (downsampleFactor * downsampleFactor));
                }
            }
        }
        float[] blurred = blur(blur(image, 1), cols);
        for (int row = 1; row < rows - 1; row++) {
            for (int col = 1; col < cols - 1; col++) {
                if (blurred[row * cols + col] > MIN_CURVATURE) {
                    detectRidge(blurred, row, col);
                }
            }
        }
    }

    /** Returns the nearest ridge within {@code distance} whose normal matches to {@code minCosine}. */
    @Nullable
    Ridge findNearest(Vector2D point, Vector2D normal, double distance, double minCosine) {
        int radius = (int) (distance / downsampleFactor + 0.6);
        int middleRow = (int) Math.floor((point.getY() + 0.5) / downsampleFactor);
        int middleCol = (int) Math.floor((point.getX() + 0.5) / downsampleFactor);
        Ridge best = null;
        double minSquaredDistance = distance * distance;
        for (int row = Math.max(middleRow - radius, 0); row <= Math.min(middleRow + radius, rows - 1); row++) {
            for (int col = Math.max(middleCol - radius, 0); col <= Math.min(middleCol + radius, cols - 1); col++) {
                Ridge ridge = ridgeByPixel[row * cols + col];
                if (ridge != null && Math.abs(ridge.normal.dot(normal)) >= minCosine) {
                    double squared = ridge.position.subtract(point).lengthSquared();
                    best = squared < minSquaredDistance ? ridge : best;
                    minSquaredDistance = Math.min(minSquaredDistance, squared);
                }
            }
        }
        return best;
    }

    private void detectRidge(float[] image, int row, int col) {
        int index = row * cols + col;
        double xx = image[index - 1] + image[index + 1] - 2.0 * image[index];
        double yy = image[index - cols] + image[index + cols] - 2.0 * image[index];
        double xy =
                (image[index + cols + 1] + image[index - cols - 1] - image[index + cols - 1] - image[index - cols + 1])
                        / 4.0;
        double curvature = (xx + yy) / 2 - Math.sqrt((xx - yy) * (xx - yy) / 4 + xy * xy);
        if (curvature > -MIN_CURVATURE) {
            return;
        }
        Vector2D normal = xx < yy ? new Vector2D(curvature - yy, xy) : new Vector2D(xy, curvature - xx);
        normal = normal.length() == 0 ? new Vector2D(1, 0) : normal.normalize();
        Vector2D gradient =
                new Vector2D(image[index + 1] - image[index - 1], image[index + cols] - image[index - cols]);
        double offset = -gradient.dot(normal) / 2 / curvature;
        if (Math.abs(offset) <= 0.7) {
            Vector2D centre = new Vector2D((col + 0.5) * downsampleFactor - 0.5, (row + 0.5) * downsampleFactor - 0.5);
            ridges.add(new Ridge(centre.add(normal.multiply(offset * downsampleFactor)), normal));
            ridgeByPixel[index] = ridges.getLast();
        }
    }

    /** Convolves one axis with the five-tap binomial kernel. */
    private static float[] blur(float[] image, int stride) {
        float[] blurred = new float[image.length];
        for (int index = 2 * stride; index < image.length - 2 * stride; index++) {
            blurred[index] = (image[index - 2 * stride]
                            + image[index + 2 * stride]
                            + 4 * (image[index - stride] + image[index + stride])
                            + 6 * image[index])
                    / 16;
        }
        return blurred;
    }
}
