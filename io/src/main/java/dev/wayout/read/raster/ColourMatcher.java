package dev.wayout.read.raster;

import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.map.CellType;
import java.awt.Color;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;

/**
 * Matches pixels with a legend colour: a name such as "green" matches saturated colours in a range of hues, and
 * {@code #rrggbb} matches colours within {@link #MAX_DISTANCE}.
 */
final class ColourMatcher {

    private static final int WHITE = 0xFFFFFF;

    /** Hue ranges in degrees. */
    private static final Map<String, int[]> HUES = Map.of(
            "red", new int[] {340, 375},
            "orange", new int[] {15, 45},
            "yellow", new int[] {45, 70},
            "green", new int[] {70, 165},
            "cyan", new int[] {165, 190},
            "blue", new int[] {190, 260},
            "purple", new int[] {260, 340},
            "magenta", new int[] {280, 340});

    private static final Map<String, Integer> GREYS =
            Map.of("black", 0x000000, "grey", 0x808080, "gray", 0x808080, "white", WHITE);

    /** A Euclidean distance in RGB space. */
    private static final int MAX_DISTANCE = 24;

    final String name;
    final CellType cellType;
    /** The colour, or -1 for a range of hues. */
    private final int exactRgb;

    private final float middleHue;
    private final float hueSpread;

    ColourMatcher(String name, CellType cellType) {
        String key = name.toLowerCase(Locale.ROOT);
        this.name = name;
        this.cellType = cellType;
        int[] hues = HUES.get(key);
        if (hues != null) {
            exactRgb = -1;
            middleHue = (hues[0] + hues[1]) / 2f;
            hueSpread = (hues[1] - hues[0]) / 2f;
        } else if (key.matches("#[0-9a-f]{6}") || GREYS.containsKey(key)) {
            exactRgb = key.startsWith("#") ? Integer.parseInt(key.substring(1), 16) : GREYS.getOrDefault(key, 0);
            middleHue = 0;
            hueSpread = 0;
        } else {
            TreeSet<String> names = new TreeSet<>(HUES.keySet());
            names.addAll(GREYS.keySet());
            throw new IllegalArgumentException(InvalidInputException.quote(name)
                    + " is not a colour; for a picture the legend takes #rrggbb or " + String.join(", ", names));
        }
    }

    static String formatHex(int rgb) {
        return "#" + Integer.toHexString(1 << 24 | (rgb & WHITE)).substring(1);
    }

    /** Lower is better, and infinity is no match. Any match of an exact colour is lower than that of a hue. */
    double computeMismatch(int rgb) {
        if (exactRgb >= 0) {
            double colourDistance = distance(rgb, exactRgb);
            boolean isNear = colourDistance <= MAX_DISTANCE
                    && colourDistance <= distance(rgb, 0)
                    && colourDistance <= distance(rgb, WHITE);
            // As on white floor, a slightly darker line is a wall.
            boolean isDarkerLine = cellType.isUnitCostFloor()
                    && DecodedImage.toGrey(exactRgb) - DecodedImage.toGrey(rgb)
                            > 255 - ImageMapReader.DEFAULT_THRESHOLD;
            return isNear && !isDarkerLine ? colourDistance : Double.POSITIVE_INFINITY;
        }
        float[] hsb = toHsb(rgb);
        boolean isSaturated = hsb[1] >= 0.45 && hsb[2] >= 0.35;
        return isSaturated && computeHueDistance(hsb) <= hueSpread
                ? MAX_DISTANCE + 1 + computeHueDistance(hsb)
                : Double.POSITIVE_INFINITY;
    }

    /** Whether {@code rgb} is a blend of {@code markerRgb} and white, as antialiasing or JPEG produces. */
    static boolean isBlendWithWhite(int rgb, int markerRgb) {
        double whiteDistance = distance(rgb, WHITE);
        double markerWhiteDistance = distance(markerRgb, WHITE);
        double markerDistance = distance(rgb, markerRgb);
        // The projection of the pixel on the line from white to the marker, and its distance from that line.
        double projection = (whiteDistance * whiteDistance
                        + markerWhiteDistance * markerWhiteDistance
                        - markerDistance * markerDistance)
                / (2 * markerWhiteDistance);
        double deviation = Math.sqrt(Math.max(whiteDistance * whiteDistance - projection * projection, 0));
        return projection < markerWhiteDistance && deviation <= 6 + 0.18 * whiteDistance && !isGrey(rgb);
    }

    private static boolean isGrey(int rgb) {
        return toHsb(rgb)[1] <= 0.01;
    }

    private float computeHueDistance(float[] hsb) {
        float deviation = Math.abs(hsb[0] * 360 - middleHue) % 360;
        return Math.min(deviation, 360 - deviation);
    }

    private static float[] toHsb(int rgb) {
        return Color.RGBtoHSB(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255, null);
    }

    private static double distance(int a, int b) {
        int sum = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int difference = (a >> shift & 255) - (b >> shift & 255);
            sum += difference * difference;
        }
        return Math.sqrt(sum);
    }
}
