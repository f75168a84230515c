package dev.wayout.search;

import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.PlaceException;
import dev.wayout.model.Scenario;
import dev.wayout.search.clearance.ConfigurationSpace;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The goal cells of a scenario. A cell that several exits share belongs to the first by name, even if that one is
 * closed.
 */
public final class GoalSet {
    /** The usable cells of working exits, in row-major order. */
    public final int[] cells;

    private final List<Exit> exits;

    /** Parallel to {@link #cells}: the scenario index of the exit. Null if there is only one exit. */
    private final int @Nullable [] owners;

    /** For each cell on which a large runner covers several working exits, the index of the second by name. */
    private final Map<Integer, Integer> secondOwners = new HashMap<>();

    /** @throws IllegalArgumentException if an exit is off the map, or is in a wall and not closed */
    GoalSet(Scenario scenario, Grid grid, Grid usable) {
        exits = scenario.exits();
        int count = 0;
        for (Exit exit : exits) {
            count += exit.cells().size();
        }
        int[] found = new int[count];
        // Sorting groups the entries of a cell. A single exit needs no entries, which halves the memory for a large
        // one.
        long[] entries = new long[exits.size() > 1 ? count : 0];
        count = 0;
        for (int index = 0; index < exits.size(); index++) {
            for (Cell cell : exits.get(index).cells()) {
                if (!usable.isOpen(cell.row(), cell.col())) {
                    if (!grid.contains(cell.row(), cell.col()) || !scenario.isClosed(exits.get(index))) {
                        PlaceException.requireOpen(
                                grid, cell, "exit " + exits.get(index).name());
                    }
                } else if (entries.length > 0) {
                    entries[count++] = (long) grid.index(cell.row(), cell.col()) << 32 | index;
                } else if (!scenario.isClosed(exits.get(index))) {
                    found[count++] = grid.index(cell.row(), cell.col());
                }
            }
        }
        if (entries.length > 0) {
            owners = new int[count];
            count = assignOwners(scenario, entries, found, owners);
        } else {
            owners = null;
            Arrays.sort(found, 0, count);
        }
        cells = count == found.length ? found : Arrays.copyOf(found, count);
    }

    /**
     * Creates the positions at which a runner of {@code size} covers a goal of {@code covered}. If it covers several,
     * the first exit by name counts.
     */
    GoalSet(Scenario scenario, GoalSet covered, Grid usable, int size) {
        exits = covered.exits;
        LongStream.Builder all = LongStream.builder();
        for (int goal = 0; goal < covered.cells.length; goal++) {
            for (Cell position : ConfigurationSpace.listPositionsCovering(usable.cell(covered.cells[goal]), size)) {
                if (usable.isOpen(position.row(), position.col())) {
                    all.add((long) usable.index(position.row(), position.col()) << 32 | covered.owner(goal));
                }
            }
        }
        long[] entries = all.build().toArray();
        int[] found = new int[entries.length];
        owners = new int[entries.length];
        cells = Arrays.copyOf(found, assignOwners(scenario, entries, found, owners));
        for (long entry : entries) {
            int cell = (int) (entry >>> 32);
            if ((int) entry != ownerAt(cell)) {
                secondOwners.merge(cell, (int) entry, this::findFirstByName);
            }
        }
    }

    /** Assigns each cell to its owner and keeps those of working exits. Returns their count. */
    private int assignOwners(Scenario scenario, long[] entries, int[] cells, int[] owners) {
        Arrays.sort(entries, 0, owners.length);
        int count = 0;
        for (int i = 0; i < owners.length; ) {
            int cell = (int) (entries[i] >>> 32);
            int owner = (int) entries[i++];
            for (; i < owners.length && entries[i] >>> 32 == cell; i++) {
                owner = findFirstByName(owner, (int) entries[i]);
            }
            if (!scenario.isClosed(exits.get(owner))) {
                cells[count] = cell;
                owners[count++] = owner;
            }
        }
        return count;
    }

    private int findFirstByName(int exit, int other) {
        return Exit.NAME_ORDER.compare(exits.get(other).name(), exits.get(exit).name()) < 0 ? other : exit;
    }

    /** Whether some cell is a goal of more than one working exit. */
    public boolean hasSharedCells() {
        return !secondOwners.isEmpty();
    }

    /** The index of the exit that has the goal {@code cell} once its owner is closed, or -1 if none does. */
    public int getSecondOwner(int cell) {
        return secondOwners.getOrDefault(cell, -1);
    }

    /** The exit that has the goal {@code cell} once the exit at the index {@code closedExit} is closed. */
    public Exit getExitWithout(int cell, int closedExit) {
        return exits.get(ownerAt(cell) == closedExit ? getSecondOwner(cell) : ownerAt(cell));
    }

    public boolean isEmpty() {
        return cells.length == 0;
    }

    /** Returns the scenario index of the exit that owns {@code cells[index]}. */
    public int owner(int index) {
        return owners == null ? 0 : owners[index];
    }

    /** Returns the scenario index of the exit that owns the goal {@code cell}. */
    public int ownerAt(int cell) {
        return owners == null ? 0 : owners[Arrays.binarySearch(cells, cell)];
    }

    public Exit exitAt(int cell) {
        return exits.get(ownerAt(cell));
    }

    public int exitCount() {
        return exits.size();
    }
}
