package dev.wayout.search.clearance;

import dev.wayout.model.Cell;
import dev.wayout.model.Corners;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.model.Moves;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.collections.Lazy;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.LinkEdges;
import dev.wayout.search.graph.MoveTable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The positions that a runner of a given size can occupy on a grid, independent of any scenario. */
public final class ConfigurationSpace {
    /** The original grid. */
    public final Grid grid;

    public final Moves moves;
    public final Corners corners;
    public final double clearance;
    public final double minGap;
    /** The side of the runner in cells. If it exceeds 1, {@code clearance} and {@code minGap} are 0. */
    public final int size;

    /** The grid and usable cells of the instance that this one was derived from, kept for one incremental update. */
    private @Nullable Grid previousGrid;

    private @Nullable Grid previousUsable;
    private final Lazy<Grid> passable = new Lazy<>(this::closeNarrowGaps);
    private final Lazy<Grid> usable = new Lazy<>(this::inflateObstacles);
    private final Lazy<Grid> wideEnough = new Lazy<>(this::closeGapsNarrowerThanBody);

    public ConfigurationSpace(Grid grid, Moves moves, Corners corners, double clearance, double minGap, int size) {
        if (size > 1 && (clearance > 0 || minGap > 0)) {
            throw new IllegalArgumentException("a runner has a size in cells or a clearance and minimum gap, not both");
        }
        requireMoves(grid, moves);
        this.size = size;
        this.grid = grid;
        this.moves = moves;
        this.corners = corners;
        this.clearance = clearance;
        this.minGap = minGap;
    }

    public static void requireMoves(Grid grid, Moves moves) {
        if (moves == Moves.ANY && grid.hasFences()) {
            throw new IllegalArgumentException(
                    "any-angle moves know no thin walls or forbidden steps; choose 8-way moves");
        }
    }

    /** The same runner with {@code newMoves} on the edited grid {@code changed}. */
    public ConfigurationSpace withGrid(Grid changed, Moves newMoves) {
        ConfigurationSpace moved = new ConfigurationSpace(changed, newMoves, corners, clearance, minGap, size);
        if (size > 1) {
            moved.previousGrid = grid;
            moved.previousUsable = usable.peek();
        }
        return moved;
    }

    /** The top left positions at which a runner of side {@code size} covers {@code cell}. */
    public static List<Cell> listPositionsCovering(Cell cell, int size) {
        List<Cell> positions = new ArrayList<>();
        for (int row = Math.max(cell.row() - size + 1, 0); row <= cell.row(); row++) {
            for (int col = Math.max(cell.col() - size + 1, 0); col <= cell.col(); col++) {
                positions.add(new Cell(row, col));
            }
        }
        return positions;
    }

    /** The floor without gaps narrower than {@code minGap}. */
    public Grid passable() {
        return passable.get();
    }

    /** The passable floor that is clear of the walls. */
    public Grid usable() {
        return usable.get();
    }

    /** The floor without gaps narrower than the runner's diameter. */
    Grid wideEnough() {
        return wideEnough.get();
    }

    /** The maximum length of an access path in cells, which suffices for the corner of a room. */
    double maxAccessDistance() {
        return 1.5 * (Math.max(clearance, minGap / 2) / grid.cellSize().orElse(1) + 1);
    }

    /** Whether cells that touch only at a corner are connected. */
    public boolean isEightConnected() {
        return MoveTable.of(moves, corners).isEightConnected();
    }

    public GridGraph createGraph(Grid cells, LinkEdges linkEdges) {
        return new GridGraph(cells, moves, corners, linkEdges);
    }

    /** The same runner with {@code cells} turned into walls. */
    ConfigurationSpace without(CellSet cells) {
        return withGrid(CellSet.openOf(grid).removeAll(cells).toGrid(), moves);
    }

    /** Applies {@code close} to each floor separately, so that the rows between floors do not act as walls. */
    private Grid applyPerFloor(UnaryOperator<Grid> close) {
        if (grid.floors().isEmpty()) {
            return close.apply(grid);
        }
        CellSet remaining = new CellSet(grid);
        for (Floor floor : grid.floors()) {
            Grid floorGrid = Grid.of(floor.rows(), floor.cols(), (row, col) -> grid.isOpen(floor.top() + row, col));
            CellSet.openOf(close.apply(floorGrid.withCellSize(grid.cellSize().orElse(1))))
                    .forEach(cell ->
                            remaining.add((floor.top() + cell / floor.cols()) * grid.cols() + cell % floor.cols()));
        }
        return remaining.toGrid();
    }

    private Grid closeNarrowGaps() {
        Grid closed =
                minGap == 0 ? grid : applyPerFloor(floor -> NarrowGapFilter.close(floor, minGap, isEightConnected()));
        return minGap == 0 || closed.openCount() == grid.openCount() ? grid : closed;
    }

    private Grid inflateObstacles() {
        if (size > 1) {
            Footprint footprint = new Footprint(grid, size);
            Grid positions = previousGrid == null || previousUsable == null
                    ? footprint.computePositions()
                    : footprint.computePositions(previousGrid, previousUsable);
            previousGrid = null;
            previousUsable = null;
            return positions;
        }
        if (clearance == 0) {
            return passable();
        }
        Grid clear = applyPerFloor(floor -> ObstacleInflation.inflate(floor, clearance));
        return minGap == 0
                ? clear
                : CellSet.openOf(clear).retainAll(CellSet.openOf(passable())).toGrid();
    }

    private Grid closeGapsNarrowerThanBody() {
        return applyPerFloor(
                floor -> NarrowGapFilter.close(floor, Math.max(2 * clearance, minGap), isEightConnected()));
    }
}
