package dev.wayout.mesh;

import dev.wayout.model.Cell;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Splits a few cells into pieces, in a time that does not depend on the size of their grid. */
public final class CellGroups {
    private CellGroups() {}

    /** Returns the 8-connected components of {@code cells}. */
    public static List<List<Cell>> split(List<Cell> cells) {
        Set<Cell> remaining = new HashSet<>(cells);
        List<List<Cell>> pieces = new ArrayList<>();
        for (Cell seed : cells) {
            if (remaining.remove(seed)) {
                List<Cell> piece = new ArrayList<>(List.of(seed));
                for (int index = 0; index < piece.size(); index++) {
                    streamNeighbours(piece.get(index)).filter(remaining::remove).forEach(piece::add);
                }
                pieces.add(piece);
            }
        }
        return pieces;
    }

    /** Returns {@code cell} and the eight around it, which may be off the map. */
    public static Stream<Cell> streamNeighbours(Cell cell) {
        return IntStream.range(0, 9)
                .mapToObj(index -> new Cell(cell.row() + index / 3 - 1, cell.col() + index % 3 - 1));
    }
}
