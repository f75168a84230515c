package dev.wayout.read.scenario;

import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.search.collections.UnionFind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/**
 * Makes one exit of a door that is named more than once: by a mark, by a gap in the border, by the user. Exits are
 * numbered before they are merged, so that no other exit changes its name.
 */
final class ExitMerger {
    /** Where an exit came from. In a merge, the one that is first here says how it fails and where it leads. */
    enum Origin {
        NAMED,
        EXPLICIT,
        MARKER,
        GAP
    }

    final List<Exit> merged = new ArrayList<>();

    /** For the name of each exit that was merged into another, the name of that one. */
    final Map<String, String> renamed = new HashMap<>();

    private final Grid grid;
    private final List<Exit> exits;
    private final List<Origin> origins;

    ExitMerger(Grid grid, List<Exit> exits, List<Origin> origins) {
        this.grid = grid;
        this.exits = exits;
        this.origins = origins;
        UnionFind doors = new UnionFind(exits.size());
        if (new HashSet<>(origins).size() < 2) {
            merged.addAll(exits);
            return;
        }
        // Each mark and gap first takes in what shares a cell with it. Named exits never join each other.
        Map<Integer, Integer> exitByCell = new HashMap<>();
        BitSet shared = findSharedCells();
        forEachShared(
                shared,
                origin -> origin == Origin.MARKER || origin == Origin.GAP,
                (cell, exitIndex) -> doors.union(exitIndex, exitByCell.computeIfAbsent(cell, _ -> exitIndex)));
        forEachShared(
                shared,
                origin -> origin == Origin.EXPLICIT,
                (cell, exitIndex) -> doors.union(exitIndex, exitByCell.getOrDefault(cell, exitIndex)));
        Map<Integer, Integer> names = new HashMap<>();
        forEachShared(shared, origin -> origin == Origin.NAMED, (cell, exitIndex) -> {
            if (exitByCell.containsKey(cell)) {
                names.merge(
                        doors.findRoot(exitByCell.getOrDefault(cell, exitIndex)),
                        exitIndex,
                        (a, b) -> Exit.NAME_ORDER.compare(
                                                exits.get(a).name(),
                                                exits.get(b).name())
                                        <= 0
                                ? a
                                : b);
            }
        });
        names.forEach(doors::union);

        Map<Integer, List<Integer>> parts = new LinkedHashMap<>();
        for (int exitIndex = 0; exitIndex < exits.size(); exitIndex++) {
            parts.computeIfAbsent(doors.findRoot(exitIndex), _ -> new ArrayList<>(1))
                    .add(exitIndex);
        }
        parts.values()
                .forEach(exitIndices ->
                        merged.add(exitIndices.size() == 1 ? exits.get(exitIndices.get(0)) : merge(exitIndices)));
    }

    private Exit merge(List<Integer> exitIndices) {
        int primaryIndex = Collections.min(exitIndices, Comparator.comparing(origins::get));
        String name = exits.get(origins.get(primaryIndex) == Origin.NAMED ? primaryIndex : exitIndices.get(0))
                .name();
        exitIndices.forEach(exitIndex -> renamed.put(exits.get(exitIndex).name(), name));
        int[] cells = exitIndices.stream()
                .flatMap(exitIndex -> exits.get(exitIndex).cells().stream())
                .mapToInt(this::index)
                .sorted()
                .toArray();
        RunLengthCellList.Builder union = new RunLengthCellList.Builder();
        for (int i = 0; i < cells.length; i++) {
            union.add(cells[i] / grid.cols(), cells[i] % grid.cols(), i > 0 && cells[i] == cells[i - 1] ? 0 : 1);
        }
        return exits.get(primaryIndex).named(name).withCells(union.build());
    }

    private BitSet findSharedCells() {
        BitSet seen = new BitSet();
        BitSet shared = new BitSet();
        exits.forEach(exit -> exit.cells().forEach(cell -> (seen.get(index(cell)) ? shared : seen).set(index(cell))));
        return shared;
    }

    private void forEachShared(BitSet shared, Predicate<Origin> originFilter, BiConsumer<Integer, Integer> visitor) {
        for (int exitIndex = 0; exitIndex < exits.size() && !shared.isEmpty(); exitIndex++) {
            for (Cell cell : originFilter.test(origins.get(exitIndex))
                    ? exits.get(exitIndex).cells()
                    : List.<Cell>of()) {
                if (shared.get(index(cell))) {
                    visitor.accept(index(cell), exitIndex);
                }
            }
        }
    }

    private int index(Cell cell) {
        return grid.index(cell.row(), cell.col());
    }
}
