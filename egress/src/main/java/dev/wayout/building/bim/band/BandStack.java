package dev.wayout.building.bim.band;

import dev.wayout.building.bim.model.BuildingModel;
import dev.wayout.geometry.ColumnGrid;
import dev.wayout.model.Grid;
import dev.wayout.search.collections.CellSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The bands of a model. One that lies between storeys is created when it gets its first surface. */
public final class BandStack {
    /** In all bands together. Each takes about 3 bytes. */
    private static final long MAX_CELLS = 400_000_000;

    /** A walking surface in one cell. */
    public record Node(Band band, int cell) {
        public int getHeight() {
            return band.getHeight(cell);
        }

        public boolean isStair() {
            return band.stairs.contains(cell);
        }
    }

    public final ColumnGrid columns;

    /** For each cell, the highest structure over it. */
    public final int[] roofHeights;

    private final Grid grid;

    /** By their bottoms. */
    private final NavigableMap<Integer, Band> storeyBands = new TreeMap<>();

    private final NavigableMap<Integer, Band> bands = new TreeMap<>();

    public BandStack(ColumnGrid columns, List<BuildingModel.Level> levels) {
        this.columns = columns;
        this.grid = Grid.ofBits(columns.rows(), columns.cols(), new BitSet()).withCellSize(columns.cellSize());
        this.roofHeights = new int[columns.rows() * columns.cols()];
        Arrays.fill(roofHeights, Integer.MIN_VALUE);
        int[] heights =
                levels.stream().mapToInt(level -> columns.toHeight(level.z())).toArray();
        for (int index = 0; index < heights.length; index++) {
            int below = index > 0 ? Math.min(heights[index] - heights[index - 1], Band.HEADROOM) : Band.HEADROOM;
            int above = index + 1 < heights.length
                    ? Math.min(heights[index + 1] - heights[index], Band.HEADROOM)
                    : Band.HEADROOM;
            Band band = addBand(
                    levels.get(index),
                    true,
                    heights[index] - below / 2,
                    heights[index] + (above + 1) / 2,
                    heights[index]);
            storeyBands.put(band.bottom, band);
        }
    }

    /** From the lowest. */
    public List<Band> listBands() {
        return List.copyOf(bands.values());
    }

    public Optional<Band> findBand(int height) {
        return Optional.ofNullable(bands.floorEntry(height))
                .map(Map.Entry::getValue)
                .filter(band -> band.spans(height));
    }

    /** Returns the band of the storey at or below {@code height}, or else the lowest. */
    public Band findStoreyBand(int height) {
        return Objects.requireNonNullElse(storeyBands.floorEntry(height), storeyBands.firstEntry())
                .getValue();
    }

    /** The space between two storeys is divided equally. */
    public Band getOrCreateBand(int height) {
        return findBand(height).orElseGet(() -> {
            Band base = findStoreyBand(height);
            Integer next = base.bottom < height ? storeyBands.higherKey(height) : null;
            int start = base.bottom < height ? base.top : base.bottom;
            int size = next == null
                    ? Band.HEADROOM
                    : Math.ceilDiv(next - start, Math.ceilDiv(next - start, Band.HEADROOM));
            int bottom = start + Math.floorDiv(height - start, size) * size;
            int top = next == null ? bottom + size : Math.min(bottom + size, next);
            return addBand(base.storey, false, bottom, top, (bottom + top) / 2);
        });
    }

    /** Returns the highest surface of {@code cell} within a step of {@code height}, or null. {@code isStair} tells whether the step is from a stair. */
    @Nullable
    public Node findSurface(int cell, int height, boolean isStair) {
        for (Map.Entry<Integer, Band> entry = bands.floorEntry(height + Band.MAX_RISER);
                entry != null && entry.getValue().top > height - Band.MAX_RISER;
                entry = bands.lowerEntry(entry.getKey())) {
            if (entry.getValue().isOneStepFrom(cell, height, isStair)) {
                return new Node(entry.getValue(), cell);
            }
        }
        return null;
    }

    /** Returns the unobstructed surface that one step from {@code node} reaches at these offsets, or null. */
    @Nullable
    public Node findNeighbour(Node node, int rowDelta, int colDelta) {
        int row = node.cell / grid.cols() + rowDelta;
        int col = node.cell % grid.cols() + colDelta;
        if (!grid.contains(row, col)) {
            return null;
        }
        int cell = grid.index(row, col);
        Node neighbour = node.band.hasSurfaceNear(cell, node.getHeight())
                ? new Node(node.band, cell)
                : findSurface(cell, node.getHeight(), node.isStair());
        return neighbour == null || neighbour.band.isBlocked(cell) ? null : neighbour;
    }

    /** Returns the cells that have a stair in any band that overlaps the heights from {@code bottom} to {@code top}. */
    public CellSet findStairCells(int bottom, int top) {
        CellSet cells = new CellSet(grid);
        bands.values().stream()
                .filter(band -> band.top > bottom && band.bottom < top)
                .forEach(band -> cells.addAll(band.stairs));
        return cells;
    }

    private Band addBand(BuildingModel.Level storey, boolean isStorey, int bottom, int top, int level) {
        if ((bands.size() + 1L) * roofHeights.length > MAX_CELLS) {
            throw new IllegalArgumentException("its " + (bands.size() + 1) + " or more levels of " + grid.rows() + " x "
                    + grid.cols() + " cells pass the limit of " + MAX_CELLS + " cells; give a larger --cell-size");
        }
        Band band = new Band(grid, storey, isStorey, bottom, top, level);
        bands.put(bottom, band);
        return band;
    }
}
