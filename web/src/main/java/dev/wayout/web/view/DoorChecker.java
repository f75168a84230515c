package dev.wayout.web.view;

import dev.wayout.model.Cell;
import dev.wayout.model.Door;
import dev.wayout.model.Grid;
import dev.wayout.read.Plan;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells why a door that the user gave does not work as one. */
record DoorChecker(Plan plan, Grid usable) {

    /** Returns empty if the door joins floor on two sides, or is part of an exit. */
    Optional<String> findProblem(Door door) {
        Set<Cell> cells = new HashSet<>(door.cells());
        if (plan.scenario().exits().stream()
                .anyMatch(exit -> exit.cells().stream().anyMatch(cells::contains))) {
            return Optional.empty();
        }
        Grid grid = plan.router().grid();
        Set<Cell> rim = new HashSet<>();
        cells.forEach(cell -> listNeighbours(cell)
                .filter(other -> grid.contains(other.row(), other.col()) && !cells.contains(other))
                .forEach(rim::add));
        List<Cell> openRim =
                rim.stream().filter(cell -> grid.isOpen(cell.row(), cell.col())).toList();
        boolean hasScale = grid.cellSize().isPresent();
        if (countGroups(openRim) >= 2) {
            boolean isPassable = door.cells().stream().anyMatch(cell -> usable.isOpen(cell.row(), cell.col()));
            return isPassable
                    ? Optional.empty()
                    : Optional.of("is narrower than a person needs. Draw it from jamb to jamb.");
        }
        if (5 * openRim.size() > 3 * rim.size()) {
            return Optional.of("does not reach the wall at both ends, so people and fire go round it.");
        }
        return Optional.of(
                hasScale
                        ? "does not open: it needs floor on both sides, and a wall at most 1 m thick. Use an opening for a thicker one."
                        : "does not open: without a scale, a door opens only its own line, and the wall is thicker.");
    }

    /** Counts the groups of cells that touch at their sides or corners. */
    private static int countGroups(List<Cell> cells) {
        Set<Cell> remaining = new HashSet<>(cells);
        int count = 0;
        for (Cell first : cells) {
            Deque<Cell> queue = new ArrayDeque<>(remaining.remove(first) ? List.of(first) : List.of());
            count += queue.size();
            while (!queue.isEmpty()) {
                listNeighbours(queue.poll()).filter(remaining::remove).forEach(queue::add);
            }
        }
        return count;
    }

    private static Stream<Cell> listNeighbours(Cell cell) {
        return IntStream.range(0, 9)
                .mapToObj(index -> new Cell(cell.row() + index / 3 - 1, cell.col() + index % 3 - 1));
    }
}
