package dev.wayout.web.view;

import dev.wayout.Access;
import dev.wayout.model.Cell;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.read.Plan;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Moves a mark that was put on a line of ink to the floor beside it. */
record FloorSnapper(Plan plan, Access access, Floor floor) {
    /** In metres. Farther inside ink on a plan, a mark is meant for the ink itself, as on a shaded area to ignore. */
    private static final double MAX_INK_DISTANCE = 0.35;

    /** In cells, for a mark that must be on floor. */
    private static final int MAX_DISTANCE = 60;

    /**
     * Returns {@code ends} or, if no cell between them is floor, both moved by the least offset that puts their middle on floor.
     * Floor inside the building is preferred.
     */
    List<Cell> snapToFloor(List<Cell> ends, boolean mayBeOnInk) {
        Cell first = ends.getFirst();
        Cell last = ends.getLast();
        Grid grid = plan.router().grid();
        Grid passable = plan.router().withClearance(0).usable();
        Set<Cell> doorCells = ends.size() > 1
                ? Set.of()
                : grid.doors().stream().flatMap(door -> door.cells().stream()).collect(Collectors.toSet());
        Predicate<Cell> isFloor = cell -> floor.contains(cell.row(), cell.col())
                && passable.isOpen(cell.row(), cell.col())
                && !doorCells.contains(cell);
        int length = Math.max(Math.abs(last.row() - first.row()), Math.abs(last.col() - first.col()));
        List<Cell> line = IntStream.rangeClosed(0, length)
                .mapToObj(step -> new Cell(
                        first.row() + (last.row() - first.row()) * step / Math.max(length, 1),
                        first.col() + (last.col() - first.col()) * step / Math.max(length, 1)))
                .toList();
        if (line.stream().anyMatch(isFloor)) {
            return ends;
        }
        Cell middle = line.get(length / 2);
        int reach = mayBeOnInk && plan.isPicture() && grid.cellSize().isPresent()
                ? (int) Math.ceil(MAX_INK_DISTANCE / grid.cellSize().getAsDouble())
                : MAX_DISTANCE;
        int side = 2 * reach + 1;
        return IntStream.range(0, side * side)
                .mapToObj(index -> new Cell(middle.row() + index / side - reach, middle.col() + index % side - reach))
                .filter(isFloor)
                .min(Comparator.comparingDouble(cell -> Math.hypot(cell.row() - middle.row(), cell.col() - middle.col())
                        + (access.isIgnored(cell.row(), cell.col()) ? reach : 0)))
                .map(target -> ends.stream()
                        .map(end -> clampToFloor(
                                end.row() + target.row() - middle.row(), end.col() + target.col() - middle.col()))
                        .toList())
                .orElse(ends);
    }

    private Cell clampToFloor(int row, int col) {
        return new Cell(
                Math.clamp(row, floor.top(), floor.top() + floor.rows() - 1), Math.clamp(col, 0, floor.cols() - 1));
    }
}
