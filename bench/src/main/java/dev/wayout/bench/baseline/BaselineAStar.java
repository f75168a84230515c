package dev.wayout.bench.baseline;

import dev.wayout.bench.solver.BenchmarkQuery;
import dev.wayout.bench.solver.Solver.Result;
import dev.wayout.model.Grid;
import dev.wayout.model.Moves;
import java.util.Arrays;

/** Hand-optimized A* without corner cutting: a padded array, a primitive binary heap and generation stamps. */
public final class BaselineAStar {
    private final int width;
    /** The cost of each cell, and 0 for a wall. */
    private final float[] terrain;

    private final double diagonal;
    private final double[] costs;
    private final int[] visitStamps;
    /** Each entry is {@code floatBits(f) << 32 | cell}. */
    private long[] heap = new long[1024];

    private int size;
    private int stamp;

    public BaselineAStar(Grid grid, Moves moves) {
        width = grid.cols() + 2;
        diagonal = moves == Moves.KING ? 1 : Math.sqrt(2);
        terrain = new float[(grid.rows() + 2) * width];
        for (int i = 0; i < terrain.length; i++) {
            terrain[i] =
                    grid.isOpen(i / width - 1, i % width - 1) ? (float) grid.cost(i / width - 1, i % width - 1) : 0;
        }
        costs = new double[terrain.length];
        visitStamps = new int[terrain.length];
    }

    public Result route(BenchmarkQuery query) {
        int goal = (query.exits().getFirst().row() + 1) * width
                + query.exits().getFirst().col()
                + 1;
        stamp += 2;
        size = 0;
        offer((query.start().row() + 1) * width + query.start().col() + 1, 0, goal);
        while (size > 0) {
            int cell = pop();
            if (cell == goal) {
                return Result.of(costs[cell]);
            }
            if (visitStamps[cell] == stamp) {
                visitStamps[cell]++;
                expand(cell, goal);
            }
        }
        return Result.of(Double.POSITIVE_INFINITY);
    }

    private void expand(int cell, int goal) {
        for (int rowDelta = -width; rowDelta <= width; rowDelta += width) {
            for (int colDelta = -1; colDelta <= 1; colDelta++) {
                int next = cell + rowDelta + colDelta;
                if (terrain[next] > 0
                        && terrain[cell + rowDelta] > 0
                        && terrain[cell + colDelta] > 0
                        && visitStamps[next] != stamp + 1) {
                    offer(
                            next,
                            costs[cell]
                                    + (rowDelta != 0 && colDelta != 0 ? diagonal : 1)
                                            * (terrain[cell] + terrain[next])
                                            / 2,
                            goal);
                }
            }
        }
    }

    private void offer(int cell, double cost, int goal) {
        if (visitStamps[cell] == stamp && costs[cell] <= cost + 1e-9) {
            return;
        }
        visitStamps[cell] = stamp;
        costs[cell] = cost;
        int rowDelta = Math.abs(cell / width - goal / width);
        int colDelta = Math.abs(cell % width - goal % width);
        // Slightly inflating the heuristic breaks ties towards the goal.
        double heuristic = (Math.max(rowDelta, colDelta) + (diagonal - 1) * Math.min(rowDelta, colDelta)) * 1.00001;
        long entry = (long) Float.floatToRawIntBits((float) (cost + heuristic)) << 32 | cell;
        heap = size < heap.length ? heap : Arrays.copyOf(heap, 2 * size);
        int index = size++;
        for (; index > 0 && heap[(index - 1) / 2] > entry; index = (index - 1) / 2) {
            heap[index] = heap[(index - 1) / 2];
        }
        heap[index] = entry;
    }

    private int pop() {
        long first = heap[0];
        long last = heap[--size];
        int index = 0;
        for (int child = 1; child < size; index = child, child = 2 * child + 1) {
            child += child + 1 < size && heap[child + 1] < heap[child] ? 1 : 0;
            if (heap[child] >= last) {
                break;
            }
            heap[index] = heap[child];
        }
        heap[index] = last;
        return (int) first;
    }
}
