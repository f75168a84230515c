package dev.wayout;

import dev.wayout.model.Cell;
import dev.wayout.model.Check;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Scenario;
import dev.wayout.search.GoalSet;
import dev.wayout.search.clearance.WalkableArea;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.field.CellClassifier;
import dev.wayout.search.field.SurveyFields;
import dev.wayout.search.graph.GridPath;
import dev.wayout.search.graph.LinkEdges;
import dev.wayout.search.graph.Tolerance;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * The result of a {@link Check}. It passes only if all floor is accounted for: each cell has a safe route within the
 * limit, is excused, is ignored, or is where a threat starts. It holds for the exits that work in its scenario.
 * Immutable.
 */
public final class Verdict {
    /** Why floor has no way out. */
    public enum Cause {
        /** Walls seal it from every exit. */
        WALLS,
        /** The runner is too wide for it, or for the way from it. */
        TOO_NARROW,
        /** Its exit is closed. */
        CLOSED_EXIT
    }

    /**
     * A connected component with no way out: its first cell in row-major order, its cell count, and whether a check may
     * excuse it.
     */
    public record Pocket(Cell cell, int size, Cause cause, boolean excusable) {}

    private final Check check;
    private final CellClassifier classifier;
    private final CellSet caughtCells;
    private final Grid grid;
    private final boolean hasExit;
    private final int over;
    private final boolean passed;

    private final CellSet nearWalls;
    private final UnreachableRegionClassifier pockets;
    private final List<Exit> exitsWithoutFloor;
    private final int unchecked;
    private final CellSet undecided;
    private final ObstacleClassifier obstacles;

    Verdict(Survey survey, SurveyFields fields, Check check) {
        WalkableArea walkableArea = fields.search.area();
        Census census = survey.census();
        this.check = check;
        this.grid = walkableArea.floor;
        this.hasExit = !fields.search.scenario().goals().isEmpty();
        this.over = census.over(check.limit());
        this.caughtCells = census.caught.copy().removeAll(fields.threatCells());
        this.nearWalls = new CellSet(grid);
        this.unchecked = survey.access().ignored();
        this.exitsWithoutFloor = exitsWithoutFloor(
                walkableArea,
                fields.search.graph().linkEdges,
                fields.search.scenario().goals(),
                survey.scenario());

        this.classifier = fields.getClassifier(check.limit());
        CellSet noWayOut = census.cutOff.copy();
        CellSet.openOf(grid).removeAll(CellSet.openOf(walkableArea.usable)).forEach(cell -> {
            GridPath accessPath = walkableArea.findAccessPath(cell);
            if (walkableArea.space.size > 1) {
                return; // A multi-cell runner cannot occupy this cell.
            }
            if (accessPath == null || census.cutOff.contains(accessPath.end())) {
                noWayOut.add(cell);
            } else if (!fields.threatCells().contains(cell) && !classifier.isWalkWithinLimit(accessPath)) {
                nearWalls.add(cell);
            }
        });
        this.obstacles = new ObstacleClassifier(survey, check);
        this.undecided = obstacles.failingCells.copy();
        check.undecided().forEach(undecided::addAll);
        this.pockets = new UnreachableRegionClassifier(
                noWayOut.removeAll(undecided), fields.threatCells(), obstacles, walkableArea, survey.scenario(), check);
        this.passed = hasExit
                && exitsWithoutFloor.isEmpty()
                && check.undecided().isEmpty()
                && obstacles.failing.isEmpty()
                && over + caught() + nearWalls() + noWayOut() == 0;
    }

    public boolean passed() {
        return passed;
    }

    public Check check() {
        return check;
    }

    /** Whether this cell is one of those that fail the check. */
    public boolean fails(int row, int col) {
        return hasNoWayOut(row, col)
                || failsNearWall(row, col)
                || caughtCells.contains(grid.index(row, col))
                || classifier.isOver(row, col);
    }

    /** Whether any exit works. */
    public boolean hasExit() {
        return hasExit;
    }

    /** The working exits that lead to no floor that is judged, as when all of it was taken for the outdoors. */
    public List<Exit> exitsWithoutFloor() {
        return exitsWithoutFloor;
    }

    /** The number of usable cells that are {@linkplain Survey#isOver over the limit}. */
    public int over() {
        return over;
    }

    /** The number of usable cells that are caught, but for those on which a threat starts. */
    public int caught() {
        return caughtCells.count();
    }

    /** The number of cells in the clearance that lead to an exit, but have no safe route within the limit. */
    public int nearWalls() {
        return nearWalls.count();
    }

    /** Whether this is one of the cells of {@link #nearWalls}. */
    public boolean failsNearWall(int row, int col) {
        return nearWalls.contains(grid.index(row, col));
    }

    /** The number of cells that have no way out and are not excused. */
    public int noWayOut() {
        return pockets.failing.count();
    }

    /** Whether this is one of the cells of {@link #noWayOut}. */
    public boolean hasNoWayOut(int row, int col) {
        return pockets.failing.contains(grid.index(row, col));
    }

    /**
     * The pockets that are not excused, largest first. Narrow gaps are listed only if nothing else fails. Costs one
     * pass.
     */
    public List<Pocket> pockets() {
        return pockets.listLargestFirst();
    }

    /** Whether the check would have fewer cells without a way out if it excused pockets. */
    public boolean hasExcusablePockets() {
        return pockets.failing.copy().removeAll(pockets.inexcusable).next(0) >= 0;
    }

    /** The number of cells that have no way out, but are excused. */
    public int excused() {
        return pockets.excused;
    }

    /** The obstacles of the check that are not excused as furniture. */
    public List<Check.Obstacle> failingObstacles() {
        return List.copyOf(obstacles.failing);
    }

    /** The number of cells, walls included, in the obstacles that are excused as furniture. */
    public int furniture() {
        return obstacles.excusedCells.count();
    }

    /** Whether this is one of the cells of {@link #furniture}. */
    public boolean isFurniture(int row, int col) {
        return obstacles.excusedCells.contains(grid.index(row, col));
    }

    /** Whether this cell lies in an undecided area of the check, or in an obstacle that is not excused. */
    public boolean isUndecided(int row, int col) {
        return undecided.contains(grid.index(row, col));
    }

    /** The number of cells inside the building that are ignored. */
    public int unchecked() {
        return unchecked;
    }

    private static List<Exit> exitsWithoutFloor(
            WalkableArea walkableArea, LinkEdges linkEdges, GoalSet goals, Scenario scenario) {
        CellSet exitCells = new CellSet(walkableArea.floor);
        scenario.exits().forEach(exit -> exitCells.addAll(exit.cells()));
        CellSet exitOnlyCells = CellSet.openOf(walkableArea.floor);
        exitOnlyCells.copy().removeAll(exitCells).forEach(cell -> {
            if (exitOnlyCells.contains(cell)) {
                exitOnlyCells.removeComponent(cell, walkableArea.space.isEightConnected());
            }
        });
        linkEdges
                .all()
                .forEach(edge -> exitOnlyCells.removeComponent(edge.to(), walkableArea.space.isEightConnected()));
        BitSet working = new BitSet();
        BitSet withFloor = new BitSet();
        for (int index = 0; index < goals.cells.length; index++) {
            (exitOnlyCells.contains(goals.cells[index]) ? working : withFloor).set(goals.owner(index));
        }
        working.andNot(withFloor);
        return working.stream().mapToObj(scenario.exits()::get).toList();
    }

    /** Decides which of a check's obstacles are excused as furniture. */
    static final class ObstacleClassifier {
        /** The cells of obstacles that would pass if they were floor, whether or not the check excuses pockets. */
        final CellSet harmlessCells;

        final CellSet excusedCells;
        final CellSet failingCells;
        final List<Check.Obstacle> failing = new ArrayList<>();

        private final Survey survey;
        private final double limit;

        ObstacleClassifier(Survey survey, Check check) {
            this.survey = survey;
            this.limit = check.limit();
            this.harmlessCells = new CellSet(survey.router().grid());
            this.excusedCells = harmlessCells.copy();
            this.failingCells = harmlessCells.copy();
            for (Check.Obstacle obstacle : check.obstacles()) {
                boolean isHarmless = obstacle.length() == 0 || passesAsFloor(obstacle);
                if (isHarmless) {
                    harmlessCells.addAll(obstacle.cells());
                }
                if (isHarmless && check.excusesPockets()) {
                    excusedCells.addAll(obstacle.cells());
                } else if (!isHarmless || !obstacle.isColumn()) {
                    failing.add(obstacle);
                    failingCells.addAll(obstacle.cells());
                }
            }
        }

        private boolean passesAsFloor(Check.Obstacle obstacle) {
            Access access = survey.access();
            List<Cell> cells = obstacle.adjacentCells().stream()
                    .flatMap(cell -> access.nearestUsable(cell).stream())
                    .filter(cell -> !survey.isCutOff(cell.row(), cell.col()))
                    .toList();
            double time = obstacle.length() / survey.scenario().speed();
            if (cells.isEmpty() || cells.stream().anyMatch(cell -> survey.leaveBy(cell.row(), cell.col()) <= time)) {
                return false;
            }
            Cell farthest =
                    Collections.max(cells, Comparator.comparingDouble(cell -> survey.distance(cell.row(), cell.col())));
            return !Tolerance.below(limit, computeSafeDistance(farthest, time) + obstacle.length());
        }

        /** Returns the length of the shortest safe route for a runner who sets off {@code delay} later. */
        private double computeSafeDistance(Cell cell, double delay) {
            Scenario scenario = survey.scenario();
            if (!scenario.isThreatened()) {
                return survey.distance(cell.row(), cell.col());
            }
            return survey.router().route(scenario.withStartDelay(scenario.startDelay() + delay), cell)
                            instanceof Outcome.Escape escape
                    ? escape.distance()
                    : Double.POSITIVE_INFINITY;
        }
    }
}
