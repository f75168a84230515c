package dev.wayout.search.dijkstra;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Grid;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.NeighbourMasks;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The terrain cost of each cell as a one-byte palette index, which causes fewer cache misses than the grid's doubles.
 */
public final class CostPalette {
    /** Set if the cell has an open neighbour of another cost. */
    private static final int COST_BOUNDARY = 0x80;

    /** The low 7 bits are a palette index, or this value if the palette is full and the grid must be read. */
    private static final int PALETTE_OVERFLOW = 0x7F;

    private final byte[] table;
    private final double[] palette = new double[PALETTE_OVERFLOW + 1];
    private final Map<Double, Integer> paletteIndexes = new HashMap<>(Map.of(1.0, 0));
    private Grid grid;

    public CostPalette(GridGraph graph, byte[] neighbours) {
        grid = graph.grid;
        table = new byte[graph.size()];
        palette[0] = 1;
        int[] offsets = graph.offsets();
        UncheckedGridAccess.forEachWeighted(grid, this::storeCost);
        // Of two neighbours with different costs, at least one is weighted.
        UncheckedGridAccess.forEachWeighted(grid, cell -> markCostBoundary(cell, neighbours, offsets));
    }

    /** {@code neighbours} must already be updated. */
    void applyGridChanges(GridGraph graph, byte[] neighbours, int[] changedCells) {
        grid = graph.grid;
        int[] offsets = graph.offsets();
        Arrays.stream(changedCells).forEach(this::storeCost);
        for (int cell : changedCells) {
            NeighbourMasks.forEachInNeighbourhood(grid, cell, near -> table[near] &= PALETTE_OVERFLOW);
            NeighbourMasks.forEachInNeighbourhood(grid, cell, near -> markCostBoundary(near, neighbours, offsets));
        }
    }

    double cost(int cell) {
        int index = table[cell] & PALETTE_OVERFLOW;
        return index == PALETTE_OVERFLOW ? UncheckedGridAccess.costAt(grid, cell) : palette[index];
    }

    public boolean isCostBoundary(int cell) {
        return table[cell] < 0;
    }

    private void storeCost(int cell) {
        double cost = UncheckedGridAccess.costAt(grid, cell);
        int index = table[Math.max(cell - 1, 0)] & PALETTE_OVERFLOW;
        if (palette[index] != cost) {
            index = paletteIndexes.getOrDefault(cost, paletteIndexes.size());
            if (index < PALETTE_OVERFLOW) {
                paletteIndexes.put(cost, index);
                palette[index] = cost;
            }
        }
        table[cell] = (byte) index;
    }

    /** Marks an open cell and its open neighbours, where their costs differ. */
    private void markCostBoundary(int cell, byte[] neighbours, int[] offsets) {
        int neighbourMask = !UncheckedGridAccess.isOpen(grid, cell)
                ? 0
                : neighbours[cell] != NeighbourMasks.SLOW_PATH
                        ? neighbours[cell] & 0xFF
                        : NeighbourMasks.of(grid, cell / grid.cols(), cell % grid.cols());
        for (double cost = cost(cell); neighbourMask != 0; neighbourMask &= neighbourMask - 1) {
            int other = cell + offsets[Integer.numberOfTrailingZeros(neighbourMask)];
            if (cost(other) != cost) {
                table[cell] |= (byte) COST_BOUNDARY;
                table[other] |= (byte) COST_BOUNDARY;
            }
        }
    }
}
