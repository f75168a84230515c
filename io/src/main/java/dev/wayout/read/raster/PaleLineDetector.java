package dev.wayout.read.raster;

import dev.wayout.building.grid.Morphology;
import dev.wayout.building.grid.Region;
import dev.wayout.model.Grid;
import dev.wayout.read.map.ParsedMap;
import dev.wayout.search.collections.CellSet;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Detects lines that are lighter than the floor threshold but darker than their background. It is a black top-hat
 * transform by threshold decomposition: a pale area that contains a disc is a floor tint, and a narrower one is a line.
 */
final class PaleLineDetector {
    /** The diameter in metres of the narrowest floor tint. */
    private static final double MIN_TINT_WIDTH = 0.8;

    /** The length in metres of the shortest line. */
    private static final double MIN_LENGTH = 0.45;

    /** Pale lines within this many metres of a door are its threshold. */
    private static final double DOORWAY_MARGIN = 0.3;

    /** Pixels up to this grey level have a pale halo, from antialiasing or from compression. */
    private static final int MAX_HALO_SOURCE = 228;

    private static final int HALO_PIXELS = 2;
    private static final int LOSSY_HALO_PIXELS = 8;

    /** The distance in pixels at which neighbours are compared to measure noise. */
    private static final int NOISE_LAG = 3;

    private final DecodedImage pixels;
    private final Grid grid;
    private final byte[] greys;

    private PaleLineDetector(DecodedImage pixels, Grid grid) {
        this.pixels = pixels;
        this.grid = grid;
        this.greys = pixels.readGreyLevels();
    }

    /** Returns {@code map} with its pale lines closed. The pixels in {@code erased} stay open. */
    static ParsedMap closePaleLines(DecodedImage pixels, int threshold, ParsedMap map, BitSet erased) {
        Grid grid = map.grid();
        CellSet doors = new CellSet(grid);
        map.metadata().doors().forEach(doors::addAll);
        CellSet protectedCells = Morphology.dilate(doors, DOORWAY_MARGIN)
                .addAll(map.starts())
                .addAll(map.threats())
                .addAll(CellSet.openOf(grid.withOpen(erased)));
        map.exits().forEach(exit -> protectedCells.addAll(exit.cells()));
        CellSet lines = new PaleLineDetector(pixels, grid).findLines(threshold, protectedCells);
        return map.withOpenings(CellSet.openOf(grid).removeAll(lines), List.of());
    }

    private CellSet findLines(int threshold, CellSet protectedCells) {
        double cellSize = grid.cellSize().orElseThrow();
        double haloWidth = (pixels.lossy ? LOSSY_HALO_PIXELS : HALO_PIXELS) * cellSize;
        CellSet dark = selectUpTo(MAX_HALO_SOURCE);
        CellSet halo = Morphology.dilate(dark, haloWidth);
        CellSet clear = CellSet.openOf(grid).removeAll(halo);
        int[] levelCounts = new int[256];
        int[] noiseCounts = new int[256];
        clear.forEachRun((from, to) -> {
            for (int index = from; index < to; index++) {
                levelCounts[greys[index] & 255]++;
                noiseCounts[Math.abs((greys[index] & 255) - (greys[Math.max(index - NOISE_LAG, from)] & 255))]++;
            }
        });
        int contrast = Math.max(pixels.lossy ? 4 : 2, 2 * findQuantile(noiseCounts, 0.9));
        CellSet lines = new CellSet(grid);
        for (int level = findQuantile(levelCounts, 0.9) - contrast; level >= threshold; level--) {
            // A level with fewer pixels than a line has adds nothing to the next darker one.
            if (levelCounts[level] < LOSSY_HALO_PIXELS) {
                continue;
            }
            CellSet pale = selectUpTo(level).removeAll(dark).removeAll(protectedCells);
            CellSet tint = Morphology.open(selectUpTo(level + contrast - 1), MIN_TINT_WIDTH);
            pale.removeAll(Morphology.dilate(tint, MIN_TINT_WIDTH / 4));
            CellSet candidates = pale.copy().removeAll(halo);
            CellSet seeds = Region.select(candidates, true, region -> {
                Region.Bounds bounds = region.computeBounds();
                return Math.hypot(bounds.height(), bounds.width()) >= Math.max(MIN_LENGTH / cellSize, LOSSY_HALO_PIXELS)
                        && region.intersects(clear);
            });
            lines.addAll(Morphology.dilate(seeds, haloWidth).retainAll(pale));
        }
        return lines;
    }

    private CellSet selectUpTo(int level) {
        return CellSet.openOf(Grid.of(
                        grid.rows(), grid.cols(), (row, col) -> (greys[row * grid.cols() + col] & 255) <= level)
                .withCellSize(grid.cellSize().orElseThrow()));
    }

    private static int findQuantile(int[] counts, double fraction) {
        long remaining = (long) (fraction * IntStream.of(counts).asLongStream().sum());
        int value = 0;
        while (value < counts.length - 1 && remaining >= counts[value]) {
            remaining -= counts[value++];
        }
        return value;
    }
}
