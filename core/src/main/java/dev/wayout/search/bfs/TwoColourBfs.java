package dev.wayout.search.bfs;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.search.algorithm.OneToManyAlgorithm;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.GridPath;
import dev.wayout.search.graph.HeadingCodes;
import dev.wayout.search.graph.SearchStatePool;
import org.jspecify.annotations.Nullable;

/**
 * A level-synchronous breadth-first search of the runner against threats of equal speed, until the runner reaches a
 * goal.
 *
 * <p>At each level the threats step first, so a tie is unsafe. They need not enter the runner's cells, from which they
 * could never overtake it. Subclasses hold the frontiers and the visited sets.
 */
public abstract sealed class TwoColourBfs implements SearchStatePool.SearchState
        permits BitParallelTwoColourBfs, ScalarTwoColourBfs {

    private static final int LEVELS_PER_GOAL_CHECK = 8;

    GridGraph graph;
    int[] goals = {};
    int level;

    private ThreatStartLevels schedule = ThreatStartLevels.NONE;
    /** The goals before this one are known to be taken, by the runner or by a threat. */
    private int visitedGoalCount;

    private int released;

    TwoColourBfs(GridGraph graph) {
        this.graph = graph;
    }

    /** A shortest safe route to the nearest goal, or null. */
    @Nullable
    GridPath findPath(int start, int[] newGoals, ThreatStartLevels newSchedule) {
        return findPathWithin(POSITIVE_INFINITY, start, newGoals, newSchedule);
    }

    final @Nullable GridPath findPathWithin(double last, int start, int[] newGoals, ThreatStartLevels newSchedule) {
        return start(start, newGoals, newSchedule) || resume(last) ? extractPathTo(getReachedGoals()[0]) : null;
    }

    /** Visits all goals, but may stop {@code maxExtraSteps} levels after the first. */
    public final void visitGoals(
            int start,
            int[] newGoals,
            ThreatStartLevels newSchedule,
            double maxExtraSteps,
            OneToManyAlgorithm.GoalVisitor visitor) {
        boolean found = start(start, newGoals, newSchedule) || resume(POSITIVE_INFINITY);
        for (double last = level + maxExtraSteps; found; found = !areAllGoalsVisited() && resume(last)) {
            for (int goal : getReachedGoals()) {
                visitor.visit(goal, level * graph.cellSize);
            }
        }
    }

    /** Marks or unmarks the goal cells. */
    abstract void markGoals(boolean on);

    /** Puts the runner on the start unless a threat has it, and returns whether the runner is then on a goal. */
    abstract boolean initializeRunner(int start);

    /** Moves the runner's search to this level, and returns whether it reached a goal. */
    abstract boolean stepRunner();

    /** Moves the threats' search, then adds these cells to it. */
    abstract void stepThreats(int[] cells, int from, int to);

    abstract boolean hasRunnerFrontier();

    abstract boolean hasThreatFrontier();

    /** The goals that the runner reached at this level. */
    abstract int[] getReachedGoals();

    abstract boolean isUnvisited(int cell);

    /** 1 if the runner was on this cell at this level, else 0. The cell is next to one of the level after. */
    abstract int wasOn(int row, int col, int atLevel);

    /** Called periodically to prune the frontiers. */
    void pruneFrontiers() {}

    /** Sets up level 0, and returns whether it holds a goal. */
    private boolean start(int start, int[] newGoals, ThreatStartLevels newSchedule) {
        goals = newGoals;
        schedule = newSchedule;
        visitedGoalCount = 0;
        released = 0;
        level = 0;
        markGoals(true);
        for (long early = schedule.levelOf(0); early <= 0; ) {
            advanceThreats(early);
            early = hasThreatFrontier() ? early + 1 : schedule.levelOf(released);
        }
        return initializeRunner(start);
    }

    /** Runs on to the next level that holds a goal, and returns whether there is one. */
    private boolean resume(double last) {
        while (hasRunnerFrontier() && level < last) {
            level++;
            if (schedule.cells().length > 0) {
                advanceThreats(level);
            }
            if (stepRunner()) {
                return true;
            }
            if (level % LEVELS_PER_GOAL_CHECK == 0) {
                if (areAllGoalsVisited()) {
                    return false;
                }
                pruneFrontiers();
            }
        }
        return false;
    }

    private void advanceThreats(long now) {
        int waiting = released;
        while (schedule.levelOf(released) <= now) {
            released++;
        }
        stepThreats(schedule.cells(), schedule.firstOf(waiting), schedule.firstOf(released));
    }

    private boolean areAllGoalsVisited() {
        while (visitedGoalCount < goals.length && !isUnvisited(goals[visitedGoalCount])) {
            visitedGoalCount++;
        }
        return visitedGoalCount == goals.length;
    }

    /** Returns the path to {@code goal}, which must be in the first level that had a goal. This ends the search. */
    private GridPath extractPathTo(int goal) {
        markGoals(false);
        GridPath.Builder back = new GridPath.Builder(graph, goal);
        int row = goal / graph.cols;
        int col = goal % graph.cols;
        int left = level;
        int heading = 0;
        while (left > 0 && wasBeside(row, col, heading, left - 1) == 0) {
            heading++;
        }
        while (left > 0) {
            int steps = 0;
            do {
                row += HeadingCodes.ROW_STEP[heading];
                col += HeadingCodes.COL_STEP[heading];
                steps++;
            } while (steps < left && wasBeside(row, col, heading, left - steps - 1) != 0);
            back.add(heading, steps);
            left -= steps;
            // Where it cannot go straight on, the route turns right if it can, and otherwise left.
            heading = (heading + 3 - 2 * wasBeside(row, col, (heading + 1) & 3, left - 1)) & 3;
        }
        return back.buildReversed();
    }

    private int wasBeside(int row, int col, int heading, int atLevel) {
        return wasOn(row + HeadingCodes.ROW_STEP[heading], col + HeadingCodes.COL_STEP[heading], atLevel);
    }
}
