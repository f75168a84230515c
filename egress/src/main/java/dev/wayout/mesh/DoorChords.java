package dev.wayout.mesh;

import dev.wayout.model.Door;
import dev.wayout.model.Grid;
import dev.wayout.search.collections.CellSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;

/** Finds the shortest lines across doors, from the points at which their cells touch walls. */
final class DoorChords {
    /** Contacts that are at most this many sides apart along a contour belong to one jamb. */
    private static final int MAX_CONTACT_GAP = 3;

    /** A line between two vertices across the door with the index {@code door}. */
    record Chord(int door, int from, int to) {}

    private final Map<Integer, Integer> doorByCell = new HashMap<>();
    private final CellSet doorCells;

    /** For each door, the vertices of each jamb. */
    private final List<List<List<Integer>>> jambs = new ArrayList<>();

    DoorChords(Grid grid) {
        doorCells = new CellSet(grid);
        for (Door door : grid.doors()) {
            door.cells().forEach(cell -> doorByCell.putIfAbsent(grid.index(cell.row(), cell.col()), jambs.size()));
            doorCells.addAll(door.cells());
            jambs.add(new ArrayList<>());
        }
    }

    CellSet getDoorCells() {
        return doorCells;
    }

    /** Records the jambs on {@code contour}. {@code vertexAt} maps its points to vertices. */
    void addContour(Contour contour, IntUnaryOperator vertexAt) {
        Map<Integer, Integer> lastSides = new HashMap<>();
        for (int side = 0; side < contour.size(); side++) {
            if (doorCells.contains(contour.cells[side])) {
                int door = Objects.requireNonNull(doorByCell.get(contour.cells[side]));
                Integer last = lastSides.put(door, side);
                if (last == null || side - last > MAX_CONTACT_GAP) {
                    jambs.get(door).add(new ArrayList<>());
                }
                jambs.get(door)
                        .getLast()
                        .addAll(List.of(vertexAt.applyAsInt(side), vertexAt.applyAsInt((side + 1) % contour.size())));
            }
        }
    }

    /** Joins the jambs of each door by a minimum spanning tree. */
    List<Chord> listChords(Triangulation triangulation) {
        List<Chord> chords = new ArrayList<>();
        ToDoubleFunction<Chord> length = chord -> Math.hypot(
                triangulation.xs[chord.from] - triangulation.xs[chord.to],
                triangulation.ys[chord.from] - triangulation.ys[chord.to]);
        for (int door = 0; door < jambs.size(); door++) {
            List<List<Integer>> remaining = new ArrayList<>(jambs.get(door));
            Set<Integer> joined = new LinkedHashSet<>(remaining.isEmpty() ? List.of() : remaining.removeLast());
            while (!remaining.isEmpty()) {
                int index = door;
                Chord shortest = remaining.stream()
                        .flatMap(List::stream)
                        .flatMap(to -> joined.stream().map(from -> new Chord(index, from, to)))
                        .min(Comparator.comparingDouble(length))
                        .orElseThrow();
                List<Integer> jamb = remaining.stream()
                        .filter(points -> points.contains(shortest.to))
                        .findFirst()
                        .orElseThrow();
                remaining.remove(jamb);
                joined.addAll(jamb);
                chords.add(shortest);
            }
        }
        return chords;
    }
}
