package dev.wayout.bench.baseline;

import dev.wayout.bench.solver.BenchmarkQuery;
import dev.wayout.bench.solver.Solver.Result;
import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import java.util.Arrays;

/** Hand-optimized breadth-first search: a padded array, an array queue and no reallocation. */
public final class BaselineBfs {

    private static final int FREE = -1;
    private static final int WALL = -2;
    private static final int THREAT = -3;

    private final int width;
    private final int[] initialLevels;
    private final int[] levels;
    private final int[] queue;
    private int[] path = {};

    public BaselineBfs(Grid grid) {
        width = grid.cols() + 2;
        initialLevels = new int[(grid.rows() + 2) * width];
        Arrays.setAll(initialLevels, i -> grid.isOpen(i / width - 1, i % width - 1) ? FREE : WALL);
        levels = initialLevels.clone();
        queue = new int[initialLevels.length];
    }

    public Result survey(BenchmarkQuery query) {
        int tail = startSurvey(query);
        for (int head = 0; head < tail; head++) {
            int cell = queue[head];
            tail = expand(cell, levels[cell] + 1, tail);
        }
        return this::distance;
    }

    /** Faster where walls are hard to predict, and slower on open maps. */
    public Result surveyWithoutBranches(BenchmarkQuery query) {
        int tail = startSurvey(query);
        for (int head = 0; head < tail; head++) {
            int cell = queue[head];
            int level = levels[cell] + 1;
            tail = visitWithoutBranch(cell - 1, level, tail);
            tail = visitWithoutBranch(cell + 1, level, tail);
            tail = visitWithoutBranch(cell - width, level, tail);
            tail = visitWithoutBranch(cell + width, level, tail);
        }
        return this::distance;
    }

    /** Stops at the first exit, walks back, and clears only what it visited. Threats are a second colour. */
    public Result route(BenchmarkQuery query, boolean threats) {
        int tail = 0;
        for (int i = 0; threats && i < query.threats().size(); i++) {
            tail = visit(index(query.threats().get(i)), THREAT, tail);
        }
        int lastOfRunner = tail;
        tail = visit(index(query.start()), 0, tail);
        // The initial levels are unused during a route query, so they mark the exits.
        query.exits().forEach(exit -> initialLevels[index(exit)] = 0);
        double length = Double.POSITIVE_INFINITY;
        for (int head = 0; head <= lastOfRunner && head < tail; head++) {
            int cell = queue[head];
            int level = levels[cell];
            if (level == THREAT) {
                tail = expand(cell, THREAT, tail);
            } else if (initialLevels[cell] == 0) {
                length = tracePath(cell);
                break;
            } else {
                int before = tail;
                tail = expand(cell, level + 1, tail);
                lastOfRunner = tail > before ? tail - 1 : lastOfRunner;
            }
        }
        query.exits().forEach(exit -> initialLevels[index(exit)] = FREE);
        for (int i = 0; i < tail; i++) {
            levels[queue[i]] = FREE;
        }
        return Result.of(length);
    }

    private int startSurvey(BenchmarkQuery query) {
        System.arraycopy(initialLevels, 0, levels, 0, initialLevels.length);
        int tail = 0;
        for (Cell exit : query.exits()) {
            tail = visit(index(exit), 0, tail);
        }
        return tail;
    }

    private int expand(int cell, int level, int tail) {
        return visit(
                cell + width, level, visit(cell - width, level, visit(cell + 1, level, visit(cell - 1, level, tail))));
    }

    private int visit(int cell, int level, int tail) {
        if (levels[cell] != FREE) {
            return tail;
        }
        levels[cell] = level;
        queue[tail] = cell;
        return tail + 1;
    }

    private int visitWithoutBranch(int cell, int level, int tail) {
        int old = levels[cell];
        int isFree = (old & ~(old + 1)) >>> 31;
        levels[cell] = old + (-isFree & (level + 1));
        queue[tail] = cell;
        return tail + isFree;
    }

    private int tracePath(int exit) {
        path = new int[levels[exit] + 1];
        path[levels[exit]] = exit;
        for (int level = levels[exit] - 1; level >= 0; level--) {
            int cell = path[level + 1];
            int vertical = levels[cell - width] == level ? cell - width : cell + width;
            path[level] = levels[cell - 1] == level ? cell - 1 : levels[cell + 1] == level ? cell + 1 : vertical;
        }
        return path.length - 1;
    }

    private double distance(int row, int col) {
        int level = levels[(row + 1) * width + col + 1];
        return level < 0 ? Double.POSITIVE_INFINITY : level;
    }

    private int index(Cell cell) {
        return (cell.row() + 1) * width + cell.col() + 1;
    }
}
