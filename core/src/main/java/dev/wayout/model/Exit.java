package dev.wayout.model;

import dev.wayout.internal.RangeChecks;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One or more open cells, with a name, a failure probability and optional directions for the runner. */
public final class Exit {

    /** The failure probability of an exit that was given none. */
    public static final double DEFAULT_FAILURE = 0.3;

    /** Shorter names first, then by character, so that B9 comes before B10. Characters are code points. */
    public static final Comparator<String> NAME_ORDER = Exit::compareNames;

    private final String name;
    private final List<Cell> cells;
    private final double failure;
    private final @Nullable String directions;

    private Exit(String name, List<Cell> cells, double failure, @Nullable String directions) {
        this.name = name;
        this.cells = cells;
        this.failure = failure;
        this.directions = directions;
    }

    /** An unnamed exit of one cell. */
    public static Exit at(int row, int col) {
        return of(List.of(new Cell(row, col)));
    }

    /** An unnamed exit of these cells, which need not touch. */
    public static Exit of(Collection<Cell> cells) {
        return new Exit("", RunLengthCellList.copyNonEmpty(cells, "an exit"), DEFAULT_FAILURE, null);
    }

    public Exit named(String newName) {
        if (newName.isBlank()) {
            throw new IllegalArgumentException("an exit's name must not be blank: \"" + newName + "\"");
        }
        return new Exit(newName, cells, failure, directions);
    }

    /** A copy with the failure probability {@code chance}, from 0 to 1. */
    public Exit withFailure(double chance) {
        return new Exit(name, cells, RangeChecks.checkProbability(chance), directions);
    }

    public Exit withDirections(String text) {
        return new Exit(name, cells, failure, text);
    }

    /** A copy that has these cells in place of its own. */
    public Exit withCells(Collection<Cell> newCells) {
        return new Exit(name, RunLengthCellList.copyNonEmpty(newCells, "an exit"), failure, directions);
    }

    /** The name. It is empty only until the exit joins a {@link Scenario}, which names it. */
    public String name() {
        return name;
    }

    public List<Cell> cells() {
        return cells;
    }

    public double failure() {
        return failure;
    }

    public Optional<String> directions() {
        return Optional.ofNullable(directions);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Exit exit
                && name.equals(exit.name)
                && failure == exit.failure
                && Objects.equals(directions, exit.directions)
                && cells.equals(exit.cells);
    }

    @Override
    public int hashCode() {
        return 31 * name.hashCode() + cells.get(0).row() * 8191 + cells.get(0).col();
    }

    @Override
    public String toString() {
        return (name.isEmpty() ? "exit" : name) + " at " + cells.get(0);
    }

    private static int compareNames(String a, String b) {
        int order = Integer.compare(a.codePointCount(0, a.length()), b.codePointCount(0, b.length()));
        for (int i = 0; order == 0 && i < a.length(); i++) {
            order = Integer.compare(a.codePointAt(i), b.codePointAt(i));
        }
        return order;
    }
}
