package dev.wayout.model;

/** The steps that the runner and the threats may take. */
public enum Moves {
    /** Up, down, left and right, each of length 1. */
    FOUR,
    /** Also the diagonals, of length √2. */
    EIGHT,
    /** Also the diagonals, of length 1, as a chess king moves. */
    KING,
    /** Straight lines at any angle, with Euclidean length. They may touch walls, but not pass between two that meet. */
    ANY;

    /** The moves for a grid when none are chosen: {@link #ANY} if it has a cell size ({@link #EIGHT} if it has fences too), else {@link #FOUR}. */
    public static Moves defaultFor(Grid grid) {
        return grid.cellSize().isEmpty() ? FOUR : grid.hasFences() ? EIGHT : ANY;
    }
}
