package dev.wayout.building.grid;

import dev.wayout.model.Cell;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.search.collections.CellSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Extends a door that the user gave through the whole thickness of the wall on which it lies. */
public final class DoorCutter {
    private static final double MAX_WALL_THICKNESS = 1;

    /** A narrower open run, in metres, is the cavity of a hollow wall. */
    private static final double MAX_CAVITY = 0.45;

    /** Beside a door in an open doorway, lines of this total width within this distance are its threshold. Both are in metres. */
    private static final double MAX_THRESHOLD_INK = 0.07;

    private static final double MAX_THRESHOLD_DISTANCE = 0.3;

    /** The sampling interval in cells; small enough that a slanted ray skips no cell. */
    private static final double STEP = 0.25;

    private DoorCutter() {}

    /**
     * Returns the door's cells with those of the wall behind them, in reading order.
     *
     * @param normals the directions, in radians from the column axis, in which the wall may be crossed; the shortest is used
     */
    public static List<Cell> cutWall(Grid grid, List<Cell> door, List<Double> normals) {
        CellSet cells = new CellSet(grid).addAll(door);
        for (Cell cell : grid.cellSize().isPresent() ? door : List.<Cell>of()) {
            normals.stream()
                    .flatMap(angle -> findCrossing(grid, cell, angle).stream())
                    .min(Comparator.comparingInt(List::size))
                    .ifPresent(cells::addAll);
        }
        return cells.toCells();
    }

    /** Returns the samples between the two faces of the wall at a cell; empty if the cell is in no wall, or that is too thick. */
    private static Optional<List<Cell>> findCrossing(Grid grid, Cell cell, double angle) {
        double samplesPerMetre = 1 / (STEP * grid.cellSize().orElseThrow());
        int maxThickness = (int) (MAX_WALL_THICKNESS * samplesPerMetre + 1 / STEP);
        Floor floor = grid.floorAt(cell.row());
        IntFunction<Cell> sample =
                index -> new Cell((int) Math.round(cell.row() + index * STEP * Math.sin(angle)), (int)
                        Math.round(cell.col() + index * STEP * Math.cos(angle)));
        IntPredicate isWall = index -> {
            Cell at = sample.apply(index);
            return floor.contains(at.row(), at.col()) && !grid.isOpen(at.row(), at.col());
        };
        int maxCavity = (int) Math.max(MAX_CAVITY * samplesPerMetre - 1, 1 / STEP - 1);
        int first = findFace(isWall, -1, maxCavity, maxThickness);
        int last = findFace(isWall, 1, maxCavity, maxThickness);
        long inkSamples = IntStream.rangeClosed(first, last).filter(isWall).count();
        boolean isThreshold = inkSamples <= MAX_THRESHOLD_INK * samplesPerMetre
                && Math.max(-first, last) <= MAX_THRESHOLD_DISTANCE * samplesPerMetre;
        boolean isInWall = isWall.test(0) || isThreshold || (first < 0 && last > 0 && !isWide(isWall, maxCavity));
        return isInWall && last - first < maxThickness
                ? Optional.of(
                        IntStream.rangeClosed(first, last).mapToObj(sample).toList())
                : Optional.empty();
    }

    /** Returns the index of the last wall sample in a direction before an open run longer than {@code maxCavity}. */
    private static int findFace(IntPredicate isWall, int direction, int maxCavity, int maxThickness) {
        int face = 0;
        for (int offset = 1; offset - face <= maxCavity && face <= maxThickness; offset++) {
            face = isWall.test(direction * offset) ? offset : face;
        }
        return direction * face;
    }

    /** Whether the open run through sample 0 is longer than {@code maxCavity}. */
    private static boolean isWide(IntPredicate isWall, int maxCavity) {
        return IntStream.of(-1, 1)
                        .mapToLong(direction -> IntStream.rangeClosed(1, maxCavity)
                                .takeWhile(offset -> !isWall.test(direction * offset))
                                .count())
                        .sum()
                >= maxCavity;
    }
}
