package dev.wayout.read.hazard;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Samples a slice at head height in each cell. Among the layers in free air within {@link #MAX_OFFSET}, it uses the
 * nearest at or below head height and the nearest at or above it.
 */
final class SliceSampler {
    /** How far from head height a sample may be, in metres. */
    static final double MAX_OFFSET = 0.5;

    /** The heights of the samples that {@link #sampleTimes} used. */
    final SortedSet<Double> usedHeights = new TreeSet<>();

    /** The first layer of the file that is needed, counted from 0. */
    final int firstLayer;

    /** The number of layers that are needed; 0 if the slice has no area or is nowhere near head height. */
    final int layerCount;

    private final SmvFile.Slice slice;
    private final double headZ;
    private final int firstI;
    private final int firstJ;
    private final int columnCount;
    private final int rowCount;

    /** For a terrain slice, the vertical index that each cell of the mesh samples; else empty. */
    private final int[] terrainLevels;

    SliceSampler(SmvFile run, SmvFile.Slice slice, double headZ) {
        this.slice = slice;
        this.headZ = headZ;
        List<Integer> range = slice.range();
        firstI = range.get(0);
        firstJ = range.get(2);
        columnCount = range.get(1) - firstI;
        rowCount = range.get(3) - firstJ;
        // The ground of a run with GEOM solids is in other files, so the height of a terrain slice is unknown.
        boolean isUsable = columnCount > 0 && rowCount > 0 && !(slice.isTerrain() && run.hasGeometry);
        terrainLevels = isUsable && slice.isTerrain() ? TerrainLevels.compute(run, slice) : new int[0];
        if (slice.isTerrain()) {
            firstLayer = 0;
            layerCount = Arrays.stream(terrainLevels).anyMatch(this::isNearHead) ? 1 : 0;
        } else {
            // The first layer of a cell-centred 3D slice lies below its bounds.
            int firstK = range.get(4) + (slice.isCellCentred() && !slice.isHorizontal() ? 1 : 0);
            int[] levels = IntStream.rangeClosed(firstK, range.get(5))
                    .filter(level -> isUsable && isNearHead(level))
                    .toArray();
            firstLayer = levels.length == 0 ? 0 : levels[0] - range.get(4);
            layerCount = levels.length;
        }
    }

    /** The time of each cell, from those of the values in {@code file}. A cell without a valid sample is unmeasured. */
    RectilinearTimeGrid sampleTimes(SliceFile file, Headroom headroom) {
        double[] times = new double[columnCount * rowCount];
        BitSet unmeasured = new BitSet();
        for (int cell = 0; cell < times.length; cell++) {
            int i = firstI + cell % columnCount;
            int j = firstJ + cell / columnCount;
            int below = -1;
            int above = -1;
            for (int layer = 0; layer < layerCount; layer++) {
                if (isMeasured(headroom, i, j, layer)) {
                    double z = slice.getHeight(getLevel(i, j, layer));
                    below = z <= headZ + Box.TOLERANCE ? layer : below;
                    above = z >= headZ - Box.TOLERANCE && above < 0 ? layer : above;
                }
            }
            unmeasured.set(cell, below < 0 && above < 0);
            times[cell] = Math.min(sampleLayer(file, i, j, below), sampleLayer(file, i, j, above));
        }
        return new RectilinearTimeGrid(
                Arrays.copyOfRange(slice.mesh().nodes[0], firstI, firstI + columnCount + 1),
                Arrays.copyOfRange(slice.mesh().nodes[1], firstJ, firstJ + rowCount + 1),
                times,
                unmeasured,
                file.endTime);
    }

    /** A cell-centred value has the index of the upper corner. Node values give the minimum of four corners. */
    private double sampleLayer(SliceFile file, int i, int j, int layer) {
        if (layer < 0) {
            return Double.POSITIVE_INFINITY;
        }
        usedHeights.add(slice.getHeight(getLevel(i, j, layer)));
        int stride = columnCount + 1;
        int upper = (layer * (rowCount + 1) + j - firstJ + 1) * stride + i - firstI + 1;
        double[] times = file.times;
        return slice.isCellCentred()
                ? times[upper]
                : Math.min(
                        Math.min(times[upper], times[upper - 1]),
                        Math.min(times[upper - stride], times[upper - stride - 1]));
    }

    /** A node of a terrain slice averages four cells, solid or not, so a cell needs one corner whose four are all valid. */
    private boolean isMeasured(Headroom headroom, int i, int j, int layer) {
        if (!slice.isTerrain()) {
            return isValidSample(headroom, i, j, layer);
        }
        return IntStream.range(0, 4)
                .anyMatch(corner -> IntStream.range(0, 4)
                        .allMatch(cell ->
                                isValidSample(headroom, i + corner % 2 - cell % 2, j + corner / 2 - cell / 2, layer)));
    }

    private boolean isValidSample(Headroom headroom, int i, int j, int layer) {
        if (i < firstI || i >= firstI + columnCount || j < firstJ || j >= firstJ + rowCount) {
            return false;
        }
        int level = getLevel(i, j, layer);
        return isNearHead(level) && headroom.containsSample(i, j, slice.getLowZ(level), slice.getHighZ(level));
    }

    private int getLevel(int i, int j, int layer) {
        return slice.isTerrain()
                ? terrainLevels[j * (slice.mesh().nodes[0].length - 1) + i]
                : slice.range().get(4) + firstLayer + layer;
    }

    private boolean isNearHead(int level) {
        return Math.abs(slice.getHeight(level) - headZ) <= MAX_OFFSET + Box.TOLERANCE;
    }
}
