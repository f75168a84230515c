package dev.wayout.search.bfs;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A speculative upper bound on the path length. A {@link TwoColourBfs} prunes the tiles from which no goal is within
 * {@code budget} even without obstacles, and so searches a corridor instead of a diamond. This also holds for threats:
 * one that can intercept the runner can also reach the goal in time.
 *
 * @param budget the maximum length of a path that the search may return
 * @param goals the row and the column of each goal that is within the budget
 */
@SuppressWarnings("ArrayRecordComponent") // The array is never modified or compared.
record DetourBound(RotatedBitboard tiles, int budget, int[] goals) {

    /** Every cell of a tile is within this many steps of its middle cell. */
    private static final int TILE_RADIUS = 8;

    private static final int MIDDLE_BIT = 27;
    private static final int MAX_GOALS = 32;
    /** Below this the corridor is no smaller than the diamond. */
    private static final int MIN_DISTANCE = 40;

    /** Returns the bound for the nearest goal that is safe without obstacles, or null if pruning would not help. */
    static @Nullable DetourBound at(RotatedBitboard tiles, int start, int[] goals, ThreatStartLevels schedule) {
        if (goals.length > MAX_GOALS) {
            return null;
        }
        int[] distances = new int[goals.length];
        int nearest = Integer.MAX_VALUE;
        for (int i = 0; i < goals.length; i++) {
            distances[i] = steps(tiles, start, goals[i]);
            if (distances[i] < nearest && !isLikelyUnsafe(tiles, goals[i], distances[i], schedule)) {
                nearest = distances[i];
            }
        }
        if (nearest < MIN_DISTANCE || nearest == Integer.MAX_VALUE) {
            return null;
        }
        int budget = nearest + nearest / 4 + 8;
        int[] within = new int[2 * goals.length];
        int count = 0;
        for (int i = 0; i < goals.length; i++) {
            if (distances[i] <= budget) {
                within[count++] = goals[i] / tiles.cols;
                within[count++] = goals[i] % tiles.cols;
            }
        }
        return new DetourBound(tiles, budget, Arrays.copyOf(within, count));
    }

    /**
     * Whether a tile that is reached at this level still matters. The bound has a slack of two steps, so that the cells beside a
     * route within the budget get their true levels too, which the path extraction relies on.
     */
    boolean keepsTile(int tile, int level) {
        int row = tiles.row(tile, MIDDLE_BIT);
        int col = tiles.col(tile, MIDDLE_BIT);
        int nearest = Integer.MAX_VALUE;
        for (int i = 0; i < goals.length; i += 2) {
            nearest = Math.min(nearest, Math.abs(goals[i] - row) + Math.abs(goals[i + 1] - col));
        }
        return nearest - TILE_RADIUS <= budget - level + 2;
    }

    private static boolean isLikelyUnsafe(RotatedBitboard tiles, int goal, int distance, ThreatStartLevels schedule) {
        for (int i = 0, threat = 0; i < Math.min(schedule.cells().length, MAX_GOALS); i++) {
            threat += i == schedule.firstOf(threat + 1) ? 1 : 0;
            if (schedule.levelOf(threat) <= distance - steps(tiles, schedule.cells()[i], goal)) {

                return true;
            }
        }
        return false;
    }

    /** The steps between two cells without obstacles. */
    private static int steps(RotatedBitboard tiles, int from, int to) {
        return Math.abs(from / tiles.cols - to / tiles.cols) + Math.abs(from % tiles.cols - to % tiles.cols);
    }
}
