package dev.wayout.building.grid;

import dev.wayout.building.Footprint;
import dev.wayout.building.Location;
import dev.wayout.building.Storey;
import dev.wayout.model.Cell;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.search.collections.CellSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;

/**
 * Stacks storeys one below another in one grid, at the finest cell size, and transforms between locations and cells. A fine cell
 * takes the coarse cell under its centre. Every coarse cell holds at least one, so no wall or gap is lost.
 */
public final class StoreyLayout {
    /** The rows between two storeys are their width divided by this. Figures show the storeys' names there. */
    private static final int GAP_DIVISOR = 25;

    private final List<Storey> storeys;
    private final double cellSize;
    private final List<Floor> floors;
    private final Grid grid;

    /** @throws IllegalArgumentException if only some storeys have a cell size, or the grid would be too large */
    public StoreyLayout(List<Storey> storeys) {
        this.storeys = List.copyOf(storeys);
        this.cellSize = storeys.stream().mapToDouble(Storey::cellSize).min().orElseThrow();
        Storey first = storeys.getFirst();
        this.floors = first.name().isEmpty() ? first.raster().floorsOrWhole() : computeFloors();
        this.grid = first.name().isEmpty() ? first.raster() : stackRasters();
    }

    /** The rows of each storey in the grid. */
    public List<Floor> floors() {
        return floors;
    }

    /** The stacked rasters, before any element overrides them. */
    public Grid grid() {
        return grid;
    }

    /** Returns the centre of the storey's own cell that holds a cell of the grid. */
    public Location toLocation(Cell cell) {
        Floor floor = grid.floorAt(cell.row());
        Cell own = floor.name().isEmpty() ? cell : floor.own(cell);
        double size = findStorey(floor.name()).cellSize();
        return new Location(floor.name(), (own.col() + 0.5) * size, (own.row() + 0.5) * size);
    }

    /** Returns the cell of the grid in the middle of the storey's own cell at a location. It may be off the map. */
    public Cell toCell(Location location) {
        return findFloor(location.storey())
                .inGrid(toOwnCell(location.storey(), new Coordinate(location.x(), location.y())));
    }

    /** Returns the cells of the grid that a footprint covers, walls included, in reading order. */
    public List<Cell> toCells(Footprint footprint) {
        Storey storey = findStorey(footprint.storey());
        List<Cell> vertices = Stream.of(footprint.geometry().getCoordinates())
                .map(vertex -> toOwnCell(storey.name(), vertex))
                .toList();
        CellSet own = footprint.geometry().getDimension() == 2
                ? ScanConverter.fillPolygon(storey.raster(), vertices)
                : ScanConverter.drawLine(storey.raster(), vertices, footprint.width() / 2 / storey.cellSize());
        return toCells(storey.name(), own.toCells());
    }

    /** Returns the cells of the grid that these cells of a storey's own raster cover, in reading order. */
    public List<Cell> toCells(String storey, List<Cell> ownCells) {
        if (storey.isEmpty()) {
            return ownCells;
        }
        Floor floor = findFloor(storey);
        List<int[]> runs = new ArrayList<>();
        RunLengthCellList.copyOf(ownCells)
                .forEachRun((ownRow, col, length) -> IntStream.range(floor.first(ownRow), floor.first(ownRow + 1))
                        .forEach(row ->
                                runs.add(new int[] {floor.top() + row, floor.first(col), floor.first(col + length)})));
        runs.sort(Arrays::compare);
        RunLengthCellList.Builder cells = new RunLengthCellList.Builder();
        runs.forEach(run -> cells.add(run[0], run[1], run[2] - run[1]));
        return cells.build();
    }

    private Cell toOwnCell(String storey, Coordinate point) {
        double size = findStorey(storey).cellSize();
        return new Cell((int) Math.floor(point.y / size), (int) Math.floor(point.x / size));
    }

    private Floor findFloor(String name) {
        return floors.get(findIndex(name));
    }

    private Storey findStorey(String name) {
        return storeys.get(findIndex(name));
    }

    private int findIndex(String name) {
        return IntStream.range(0, storeys.size())
                .filter(index -> storeys.get(index).name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no storey is named " + name));
    }

    private List<Floor> computeFloors() {
        double maxCols = storeys.stream()
                .mapToDouble(storey -> storey.raster().cols() * computeScale(storey))
                .max()
                .orElseThrow();
        List<Floor> layout = new ArrayList<>();
        double top = 0;
        for (Storey storey : storeys) {
            if (storey.raster().cellSize().isPresent()
                    != storeys.getFirst().raster().cellSize().isPresent()) {
                throw new IllegalArgumentException(
                        "only one of " + storeys.getFirst().name() + " and " + storey.name()
                                + " has a cell-size; give one for every floor, or for none");
            }
            double scale = computeScale(storey);
            double rows = Math.ceil(storey.raster().rows() * scale - 0.5);
            if ((top + rows) * Math.ceil(maxCols - 0.5) > Grid.MAX_CELLS) {
                throw new IllegalArgumentException("the floors need " + (long) (top + rows) + " x "
                        + (long) Math.ceil(maxCols - 0.5) + " cells at the finest cell size; the limit is "
                        + Grid.MAX_CELLS + " cells (32768 x 32768)");
            }
            layout.add(new Floor(
                    storey.name(),
                    (int) top,
                    (int) rows,
                    (int) Math.ceil(storey.raster().cols() * scale - 0.5),
                    scale));
            top = Math.ceil(top + rows + Math.max(Math.min(maxCols, rows * 4) / GAP_DIVISOR, 1));
        }
        return List.copyOf(layout);
    }

    private double computeScale(Storey storey) {
        double scale = storey.cellSize() / cellSize;
        return scale < 1 + 1e-9 ? 1 : scale;
    }

    private Grid stackRasters() {
        int rows = floors.getLast().top() + floors.getLast().rows();
        int[] storeyOfRow = new int[rows];
        for (int index = 0; index < floors.size(); index++) {
            Arrays.fill(storeyOfRow, floors.get(index).top(), rows, index);
        }
        CellSet open = new CellSet(
                Grid.ofBits(rows, floors.stream().mapToInt(Floor::cols).max().orElseThrow(), new BitSet()));
        storeys.forEach(storey -> open.addAll(
                toCells(storey.name(), CellSet.openOf(storey.raster()).toCells())));
        Grid stacked = open.toGrid().withFloors(floors);
        if (storeys.stream().anyMatch(storey -> storey.raster().hasTerrain())) {
            stacked = stacked.withCosts((row, col) -> {
                Cell own = floors.get(storeyOfRow[row]).own(new Cell(row, col));
                return storeys.get(storeyOfRow[row]).raster().cost(own.row(), own.col());
            });
        }
        if (storeys.stream().anyMatch(storey -> storey.raster().hasFences())) {
            stacked = stacked.withoutSteps((row, col, heading) -> {
                Floor floor = floors.get(storeyOfRow[row]);
                Cell own = floor.own(new Cell(row, col));
                Cell next = new Cell(row + heading.rowStep(), col + heading.colStep());
                return floor.contains(row, col)
                        && !(floor.contains(next.row(), next.col())
                                && floor.own(next).equals(own))
                        && storeys.get(storeyOfRow[row]).raster().forbids(own.row(), own.col(), heading);
            });
        }
        return storeys.getFirst().raster().cellSize().isPresent() ? stacked.withCellSize(cellSize) : stacked;
    }
}
