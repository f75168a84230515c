package dev.wayout.read.raster;

import dev.wayout.building.grid.PlanMasks;
import dev.wayout.building.grid.ScanConverter;
import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.read.map.ParsedMap;
import dev.wayout.read.recognition.SpanRecognizer;
import dev.wayout.search.collections.CellSet;
import java.util.List;

/** Adds doors between pairs of jambs to a map. */
public final class DoorDrawer {
    /** In metres. */
    private static final double HALF_THICKNESS = 0.04;

    private DoorDrawer() {}

    /** Returns {@code map} with a door on the open cells between each pair of {@code jambs}. */
    public static ParsedMap addDoors(ParsedMap map, List<List<Cell>> jambs) {
        Grid grid = map.grid();
        CellSet open = CellSet.openOf(grid);
        return map.withOpenings(
                open,
                jambs.stream()
                        .<List<Cell>>map(ends -> ScanConverter.drawLine(
                                        grid,
                                        ends,
                                        HALF_THICKNESS / grid.cellSize().orElseThrow())
                                .retainAll(open)
                                .toCells())
                        .filter(cells -> !cells.isEmpty())
                        .toList());
    }

    /** Returns {@code map} with a door wherever {@code doorInk} spans a gap in a wall that has none yet. */
    public static ParsedMap addSpanningDoors(ParsedMap map, Grid.CellTest doorInk) {
        Grid grid = map.grid();
        double cellSize = grid.cellSize()
                .orElseThrow(
                        () -> new IllegalArgumentException(
                                "a layer with the role door needs a scale; add --scale R,C:R,C=METRES for a known length, or --cell-size"));
        CellSet walls = PlanMasks.fillFloor(grid, grid.floorAt(0)).removeAll(CellSet.openOf(grid));
        map.metadata().doors().forEach(walls::addAll);
        return addDoors(
                map,
                SpanRecognizer.findDoors(
                        walls,
                        CellSet.openOf(
                                Grid.of(grid.rows(), grid.cols(), doorInk).withCellSize(cellSize))));
    }
}
