package dev.wayout.read.recognition;

import java.util.BitSet;
import org.locationtech.jts.math.Vector2D;

/** The intensity of a drawing, from 0 for floor to 1 for black, with a mask of the erased pixels. */
final class IntensityImage {
    /** The maximum intensity of antialiasing, compression artefacts and construction lines. */
    static final double MAX_FAINT = 0.2;

    /** The maximum intensity of the background between or beside lines. */
    static final double MAX_BACKGROUND = 0.09;

    /** The maximum side in metres of a downsampled pixel. */
    private static final double MAX_SAMPLE_SIZE = 0.032;

    final int rows;
    final int cols;
    final double pixelsPerMetre;
    /** The side in pixels of the blocks that ridge detection averages. */
    final int downsampleFactor;

    final BitSet erasedPixels = new BitSet();
    private final byte[] intensities;

    /** @param intensities for each pixel, its grey levels below the floor threshold; at least 1 for a wall */
    IntensityImage(byte[] intensities, int rows, int cols, double cellSize) {
        this.intensities = intensities;
        this.rows = rows;
        this.cols = cols;
        this.pixelsPerMetre = 1 / cellSize;
        this.downsampleFactor = (int) Math.max(1, Math.min(MAX_SAMPLE_SIZE * pixelsPerMetre, Math.min(rows, cols)));
    }

    double getIntensity(int row, int col) {
        return row < 0 || row >= rows || col < 0 || col >= cols ? 0 : (intensities[row * cols + col] & 255) / 255.0;
    }

    double getIntensity(Vector2D point) {
        int row = (int) Math.floor(point.getY());
        int col = (int) Math.floor(point.getX());
        double rowFraction = point.getY() - row;
        double colFraction = point.getX() - col;
        double upper = (1 - colFraction) * getIntensity(row, col) + colFraction * getIntensity(row, col + 1);
        double lower = (1 - colFraction) * getIntensity(row + 1, col) + colFraction * getIntensity(row + 1, col + 1);
        return (1 - rowFraction) * upper + rowFraction * lower;
    }

    /** Returns the row-major index of the pixel at {@code point}, or -1 outside the image. */
    int findPixel(Vector2D point) {
        long row = Math.round(point.getY());
        long col = Math.round(point.getX());
        return row < 0 || row >= rows || col < 0 || col >= cols ? -1 : (int) (row * cols + col);
    }

    boolean isWall(int pixel) {
        return intensities[pixel] != 0 && !erasedPixels.get(pixel);
    }

    double getIntensity(int pixel) {
        return (intensities[pixel] & 255) / 255.0;
    }

    /** Erases pixels up to {@code maxIntensity} at {@code point + t × direction}, for t in [from, to]. */
    void erasePixels(Vector2D point, Vector2D direction, double from, double to, double maxIntensity) {
        for (double along = from; along <= to; along += 0.5) {
            int pixel = findPixel(point.add(direction.multiply(along)));
            if (pixel >= 0 && getIntensity(pixel) <= maxIntensity) {
                erasedPixels.set(pixel);
            }
        }
    }
}
