package dev.wayout.read.recognition;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * The doors and the text that were recognised in a drawing.
 *
 * @param erasedPixels the pixels of door swings, openings and text, which become floor
 * @param doors the row-major pixel indices of each door, sorted by their first
 * @param leafWidths the width in metres of one leaf of each door
 */
public record RecognitionResult(BitSet erasedPixels, List<int[]> doors, List<Double> leafWidths) {
    /**
     * Recognizes the doors and the text in an image.
     *
     * @param intensities for each pixel, its grey levels below the floor threshold; at least 1 for a wall
     */
    public static RecognitionResult recognize(
            byte[] intensities, int rows, int cols, double cellSize, boolean findsDoors) {
        IntensityImage image = new IntensityImage(intensities, rows, cols, cellSize);
        List<DoorOpening> openings = findsDoors ? DoorRecognizer.findDoors(image) : List.of();
        openings.forEach(DoorOpening::erasePixels);
        // A component that touches a door swing is part of the building, however small.
        TextDetector.eraseText(image, (BitSet) image.erasedPixels.clone());
        return new RecognitionResult(
                image.erasedPixels,
                openings.stream()
                        .map(DoorOpening::listPixels)
                        .filter(pixels -> pixels.length > 0)
                        .sorted(Comparator.comparingInt(pixels -> pixels[0]))
                        .toList(),
                openings.stream()
                        .map(opening -> opening.swings.getFirst().width() * cellSize)
                        .toList());
    }
}
