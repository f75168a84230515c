package dev.wayout.search.bfs;

import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.NeighbourMasks;
import java.util.Arrays;

/**
 * A {@link TwoColourBfs} on two {@link ScalarFrontier}s. Threats stamp their cells with {@code base}, and the runner's
 * stamps count up from it.
 */
public final class ScalarTwoColourBfs extends TwoColourBfs {

    private final NeighbourMasks neighbours;
    private final int[] stamps;
    private final ScalarFrontier runner;
    private final ScalarFrontier threats;
    /** Lower stamps are from earlier searches. */
    private int base = 1;

    ScalarTwoColourBfs(GridGraph graph) {
        super(graph);
        this.neighbours = new NeighbourMasks(graph);
        this.stamps = new int[graph.size()];
        this.runner = new ScalarFrontier(graph, neighbours.table, stamps);
        this.threats = new ScalarFrontier(graph, neighbours.table, stamps);
    }

    @Override
    public void applyGridChanges(GridGraph newGraph, int[] changedCells) {
        graph = newGraph;
        neighbours.applyGridChanges(newGraph, changedCells);
    }

    @Override
    void markGoals(boolean on) {
        for (int goal : goals) {
            stamps[goal] = on ? ScalarFrontier.GOAL : Math.max(stamps[goal], 0);
        }
    }

    @Override
    boolean initializeRunner(int start) {
        runner.add(new int[] {start}, 0, 1);
        return stepRunner();
    }

    @Override
    boolean stepRunner() {
        runner.step(stampOf(level));
        return runner.reachedGoals.size() > 0;
    }

    @Override
    void stepThreats(int[] cells, int from, int to) {
        threats.add(cells, from, to);
        threats.step(base);
    }

    @Override
    boolean hasRunnerFrontier() {
        return runner.size() > 0;
    }

    @Override
    boolean hasThreatFrontier() {
        return threats.size() > 0;
    }

    @Override
    int[] getReachedGoals() {
        return runner.reachedGoals.toArray();
    }

    @Override
    boolean isUnvisited(int cell) {
        return stamps[cell] < base;
    }

    @Override
    int wasOn(int row, int col, int atLevel) {
        int stamp = graph.grid.contains(row, col) ? stamps[row * graph.cols + col] : 0;
        return ((stamp ^ stampOf(atLevel)) - 1) >>> 31;
    }

    @Override
    public void clear() {
        markGoals(false);
        base = stampOf(level + 1);
        // Stamps start again long before they could overflow, but seldom enough that it costs nothing.
        if (base > 4 * stamps.length) {
            Arrays.fill(stamps, 0);
            base = 1;
        }
        runner.restart(base);
        threats.restart(base);
    }

    private int stampOf(int atLevel) {
        return base + 1 + atLevel;
    }
}
