package dev.wayout.building.bim.band;

import dev.wayout.building.bim.model.BuildingModel;
import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.search.collections.CellSet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The highest walking surface of each cell within a range of heights, and what obstructs it. Heights are in millimetres. */
public final class Band {
    /** A higher obstacle cannot be stepped over, nor a higher surface stepped onto. */
    public static final int MAX_STEP = 300;

    /** The same on a stair. Many are modelled with too few risers, or end two risers below the finished floor. */
    public static final int MAX_RISER = 450;

    public static final int HEADROOM = 1800;

    /** People stoop in a low doorway, and where a stair passes under the edge of a slab. */
    public static final int STOOPING_HEADROOM = 1500;

    /** The storey in this band, or else the nearest one below it or the lowest. */
    public final BuildingModel.Level storey;

    public final boolean isStorey;
    public final int bottom;

    /** Exclusive. */
    public final int top;

    /** The height that is assumed where there is no surface. */
    public final int level;

    public final Grid grid;
    public final CellSet surface;

    /** The part of {@link #surface} that belongs to stairs and ramps. */
    public final CellSet stairs;

    /** The cells in which structure is in the way. */
    public final CellSet walls;

    /** The part of {@link #walls} that is solid at head height. */
    public final CellSet tallWalls;

    public final CellSet furniture;
    public final CellSet hidden;
    public final List<DoorFrame> doors = new ArrayList<>();

    /** Whether the spaces give the floor, because the model has no slab here. */
    public boolean isFloorAssumed;

    /** Above {@link #level}. */
    private final short[] heights;

    Band(Grid grid, BuildingModel.Level storey, boolean isStorey, int bottom, int top, int level) {
        this.grid = grid;
        this.storey = storey;
        this.isStorey = isStorey;
        this.bottom = bottom;
        this.top = top;
        this.level = level;
        surface = createSet();
        stairs = createSet();
        walls = createSet();
        tallWalls = createSet();
        furniture = createSet();
        hidden = createSet();
        heights = new short[grid.rows() * grid.cols()];
    }

    public CellSet createSet() {
        return new CellSet(grid);
    }

    public boolean spans(int height) {
        return height >= bottom && height < top;
    }

    public int getHeight(int cell) {
        return level + heights[cell];
    }

    /** Whether {@code cell} has a surface within a step of {@code height}. */
    public boolean hasSurfaceNear(int cell, int height) {
        return surface.contains(cell) && Math.abs(getHeight(cell) - height) <= MAX_STEP;
    }

    /** Whether the surface of {@code cell} is one step from {@code height}, which is that of a stair if {@code isStair}. */
    boolean isOneStepFrom(int cell, int height, boolean isStair) {
        return surface.contains(cell)
                && Math.abs(getHeight(cell) - height) <= (isStair || stairs.contains(cell) ? MAX_RISER : MAX_STEP);
    }

    /** Adds a surface, unless the cell has a higher one. */
    public void addSurface(int cell, int height, boolean isStair) {
        if (surface.contains(cell) && (height < getHeight(cell) || (height == getHeight(cell) && isStair))) {
            return;
        }
        heights[cell] = (short) (height - level);
        surface.add(cell);
        if (isStair) {
            stairs.add(cell);
        } else {
            stairs.remove(cell);
        }
    }

    public void removeSurface(int cell) {
        heights[cell] = 0;
        surface.remove(cell);
        stairs.remove(cell);
    }

    public boolean isBlocked(int cell) {
        return walls.contains(cell) || furniture.contains(cell);
    }

    /** Returns the unobstructed surface that is no stair. */
    public CellSet findFloor() {
        return surface.copy().removeAll(stairs).removeAll(walls).removeAll(furniture);
    }

    public CellSet findDoorCells() {
        CellSet cells = createSet();
        doors.forEach(door -> door.cells.forEach(cells::add));
        return cells;
    }

    public int computeMedianHeight(List<Cell> cells) {
        int stride = cells.size() / 1000 + 1;
        int[] sample = IntStream.iterate(0, index -> index < cells.size(), index -> index + stride)
                .mapToObj(cells::get)
                .mapToInt(cell -> getHeight(grid.index(cell.row(), cell.col())))
                .sorted()
                .toArray();
        return sample[sample.length / 2];
    }
}
