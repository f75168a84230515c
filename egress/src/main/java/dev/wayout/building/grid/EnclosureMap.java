package dev.wayout.building.grid;

import dev.wayout.model.Cell;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.search.collections.CellSet;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Measures how far walls enclose the paper of one floor, by casting 64 rays from each cell of a coarse lattice.
 *
 * <pre>
 *   ########     ########     ####  ####
 *   ##           ##           ##      ##      A concave corner leaves 90° free, and is open air.
 *   ##  open     ##  bay      ## room ##      A bay has one pair of facing walls and a third wall.
 *   ##           ########     ##########      A room has two pairs, so paper in it has leaked.
 * </pre>
 *
 * Two walls face each other if a chord between them keeps its ends when it is moved sideways, so the result does not depend
 * on the building's orientation.
 */
final class EnclosureMap {
    /** Connected paper that has walls on at least three sides. */
    record Enclosure(CellSet cells, Cell centre, boolean isRoom) {}

    /** The number of chord directions in a half turn. */
    private static final int DIRECTIONS = 32;

    /** With fewer free rays (79°), a cell lies in an acute notch. */
    private static final int MIN_FREE_RAYS = 14;

    /** With this many free rays (135°), a cell is certainly in open air. */
    private static final int OPEN_AIR_RAYS = 24;

    /** How far a chord is moved to each side, and how far each of its ends may move in total, in half cells of the lattice. */
    private static final int CHORD_SHIFT = 4;

    private static final double LATTICE_METRES = 0.2;
    private static final double MAX_LATTICE_CELLS = 150_000;
    private static final double MIN_AREA = 1;
    private static final short NO_HIT = Short.MIN_VALUE;

    private final Grid grid;
    private final Floor floor;

    /** The grid's cells along the side of a lattice cell. */
    private final int step;

    private final Grid lattice;
    private final CellSet walls;
    private final CellSet paper;

    /** For each lattice cell, a bit for each ray that hits a wall. */
    private final long[] blockedRays;

    /** For each lattice cell, a bit for each chord direction that joins facing walls. */
    private final int[] facingChords;

    EnclosureMap(Floor floor, CellSet paperCells, CellSet wallCells) {
        this.grid = paperCells.grid();
        this.floor = floor;
        double cellSize = grid.cellSize().orElseThrow();
        this.step = (int) Math.ceil(Math.max(
                Math.max(Math.rint(LATTICE_METRES / cellSize), Math.max(floor.rows(), floor.cols()) / 1000.0),
                Math.sqrt((double) floor.rows() * floor.cols() / MAX_LATTICE_CELLS)));
        this.lattice = Grid.ofBits(Math.ceilDiv(floor.rows(), step), Math.ceilDiv(floor.cols(), step), new BitSet())
                .withCellSize(step * cellSize);
        this.walls = downsample(wallCells);
        this.paper = downsample(paperCells).removeAll(walls);
        this.blockedRays = new long[lattice.rows() * lattice.cols()];
        this.facingChords = new int[blockedRays.length];
        castRays();
    }

    /** Returns the enclosures of at least {@link #MIN_AREA}, not counting the excluded cells. */
    List<Enclosure> findEnclosures(CellSet excludedCells) {
        CellSet notches = selectPaper(cell -> countFreeRays(cell) < MIN_FREE_RAYS);
        CellSet bays = selectPaper(cell ->
                (facingChords[cell] & rotateQuarterTurn((int) (blockedRays[cell] | blockedRays[cell] >>> DIRECTIONS)))
                        != 0);
        CellSet rooms = selectPaper(cell -> (facingChords[cell] & rotateQuarterTurn(facingChords[cell])) != 0);
        double cellSize = lattice.cellSize().orElseThrow();
        // The staircase of a slanted wall blocks rays of the cells beside it, so only the interior of a notch counts.
        CellSet cores = Morphology.erode(notches, 3 * cellSize).addAll(bays).removeAll(downsample(excludedCells));
        double minCount = MIN_AREA / (cellSize * cellSize);
        return Region.findAll(notches.addAll(bays), true)
                .filter(region -> region.countShared(cores) >= minCount)
                .map(region -> new Enclosure(
                        upsample(new CellSet(lattice).addAll(region.cells())),
                        findCentre(RunLengthCellList.middleOf(region.cells())),
                        region.countShared(rooms) >= minCount / 4))
                .toList();
    }

    /** Returns the paper that is connected to open air without crossing the given cells, less a margin along walls. */
    CellSet findOpenAir(CellSet barriers) {
        CellSet mask = paper.copy().removeAll(downsample(barriers));
        return upsample(Morphology.reconstruct(selectPaper(cell -> countFreeRays(cell) >= OPEN_AIR_RAYS), mask));
    }

    /** The side of a lattice cell, in metres. */
    double resolution() {
        return lattice.cellSize().orElseThrow();
    }

    private int countFreeRays(int cell) {
        return Long.bitCount(~blockedRays[cell]);
    }

    private static int rotateQuarterTurn(int directions) {
        return Integer.rotateLeft(directions, DIRECTIONS / 2);
    }

    private CellSet selectPaper(IntPredicate test) {
        CellSet selected = new CellSet(lattice);
        paper.forEach(cell -> {
            if (test.test(cell)) {
                selected.add(cell);
            }
        });
        return selected;
    }

    /** For each direction, samples the lattice along parallel scan lines at half-cell intervals, so that no wall is skipped. */
    private void castRays() {
        int radius = (int) Math.hypot(lattice.rows(), lattice.cols()) + CHORD_SHIFT + 2;
        int side = 2 * radius + 1;
        short[] previousHits = new short[side * side];
        short[] nextHits = new short[side * side];
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            double cos = Math.cos(Math.PI * direction / DIRECTIONS);
            double sin = Math.sin(Math.PI * direction / DIRECTIONS);
            int halfLength = (int) Math.min(lattice.cols() * Math.abs(cos) + lattice.rows() * sin + 2, radius);
            int halfHeight =
                    (int) Math.min(lattice.cols() * sin + lattice.rows() * Math.abs(cos) + CHORD_SHIFT + 2, radius);
            for (int v = -halfHeight; v <= halfHeight; v++) {
                int origin = (v + radius) * side + radius;
                short hit = NO_HIT;
                for (int u = -halfLength; u <= halfLength; u++) {
                    int row = (int) Math.floor((lattice.rows() + u * sin + v * cos) / 2);
                    int col = (int) Math.floor((lattice.cols() + u * cos - v * sin) / 2);
                    hit = lattice.contains(row, col) && walls.contains(row * lattice.cols() + col) ? (short) u : hit;
                    previousHits[origin + u] = hit;
                }
                hit = NO_HIT;
                for (int u = halfLength; u >= -halfLength; u--) {
                    hit = previousHits[origin + u] == u ? (short) u : hit;
                    nextHits[origin + u] = hit;
                }
            }
            for (int cell = paper.next(0); cell >= 0; cell = paper.next(cell + 1)) {
                int y = 2 * (cell / lattice.cols()) + 1 - lattice.rows();
                int x = 2 * (cell % lattice.cols()) + 1 - lattice.cols();
                int sample = ((int) Math.rint(y * cos - x * sin) + radius) * side
                        + (int) Math.rint(x * cos + y * sin)
                        + radius;
                blockedRays[cell] |= (nextHits[sample] != NO_HIT ? 1L << direction : 0)
                        | (previousHits[sample] != NO_HIT ? 1L << (direction + DIRECTIONS) : 0);
                boolean isFacing = isSquareOn(previousHits, sample, side) && isSquareOn(nextHits, sample, side);
                facingChords[cell] |= isFacing ? 1 << direction : 0;
            }
        }
    }

    /** Whether three parallel rays, {@link #CHORD_SHIFT} scan lines apart, hit a wall at about the same distance. */
    private static boolean isSquareOn(short[] hits, int sample, int side) {
        int first = hits[sample - CHORD_SHIFT * side];
        int last = hits[sample + CHORD_SHIFT * side];
        int min = Math.min(hits[sample], Math.min(first, last));
        return min != NO_HIT && Math.max(hits[sample], Math.max(first, last)) - min < CHORD_SHIFT;
    }

    /** Returns the lattice cells that hold any of these cells of the grid. */
    private CellSet downsample(CellSet cells) {
        CellSet coarse = new CellSet(lattice);
        cells.forEachRun((from, to) -> {
            Cell first = grid.cell(from);
            if (floor.contains(first.row(), first.col())) {
                int rowStart = (first.row() - floor.top()) / step * lattice.cols();
                int lastCol = Math.min(first.col() + to - from, floor.cols()) - 1;
                coarse.addRun(rowStart + first.col() / step, rowStart + lastCol / step + 1);
            }
        });
        return coarse;
    }

    private CellSet upsample(CellSet coarse) {
        CellSet cells = new CellSet(grid);
        coarse.toCells().forEachRun((coarseRow, col, length) -> {
            for (int row = coarseRow * step; row < Math.min((coarseRow + 1) * step, floor.rows()); row++) {
                int rowStart = (floor.top() + row) * grid.cols();
                cells.addRun(rowStart + col * step, rowStart + Math.min((col + length) * step, floor.cols()));
            }
        });
        return cells;
    }

    private Cell findCentre(Cell coarse) {
        return new Cell(
                floor.top() + Math.min(coarse.row() * step + step / 2, floor.rows() - 1),
                Math.min(coarse.col() * step + step / 2, floor.cols() - 1));
    }
}
