package dev.wayout.bench.baseline;

import dev.wayout.bench.solver.BenchmarkQuery;
import dev.wayout.bench.solver.Solver.Result;
import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import java.util.Arrays;

/** Hand-optimized 8-way Dijkstra: a padded array, 16.16 fixed-point costs and a bucket queue. */
public final class BaselineDijkstra {

    private static final int STRAIGHT = 1 << 16;
    private static final int DIAGONAL = 92_682;
    private static final long FREE = Long.MAX_VALUE;
    private static final long WALL = -1;

    private final int width;
    private final long[] initialCosts;
    private final long[] costs;

    /** Twice the cost of each cell, which must then be an integer; empty on uniform cost. */
    private final byte[] doubledCosts;

    private final int[][] buckets;
    private final int[] sizes;
    private final int mask;

    public BaselineDijkstra(Grid grid) {
        width = grid.cols() + 2;
        initialCosts = new long[(grid.rows() + 2) * width];
        Arrays.setAll(initialCosts, i -> grid.isOpen(i / width - 1, i % width - 1) ? FREE : WALL);
        costs = initialCosts.clone();
        doubledCosts = new byte[grid.hasTerrain() ? initialCosts.length : 0];
        int maxDoubledCost = 2;
        for (int i = 0; i < doubledCosts.length; i++) {
            doubledCosts[i] = initialCosts[i] == WALL ? 0 : (byte) (2 * grid.cost(i / width - 1, i % width - 1));
            maxDoubledCost = Math.max(maxDoubledCost, doubledCosts[i]);
        }
        mask = 2 * Integer.highestOneBit(maxDoubledCost + 1) - 1;
        buckets = new int[mask + 1][initialCosts.length];
        sizes = new int[mask + 1];
    }

    public Result survey(BenchmarkQuery query) {
        System.arraycopy(initialCosts, 0, costs, 0, initialCosts.length);
        for (Cell exit : query.exits()) {
            relax((exit.row() + 1) * width + exit.col() + 1, 0);
        }
        for (int level = 0, idle = 0; idle <= mask; level++) {
            idle = sizes[level & mask] == 0 ? idle + 1 : 0;
            int[] bucket = buckets[level & mask];
            for (int i = 0, size = sizes[level & mask]; i < size; i++) {
                if (costs[bucket[i]] >> 16 == level) {
                    if (doubledCosts.length == 0) {
                        expand(bucket[i]);
                    } else {
                        expandOverTerrain(bucket[i]);
                    }
                }
            }
            sizes[level & mask] = 0;
        }
        return (row, col) -> {
            long cost = costs[(row + 1) * width + col + 1];
            return cost == FREE || cost == WALL ? Double.POSITIVE_INFINITY : (double) cost / STRAIGHT;
        };
    }

    private void expand(int cell) {
        long cost = costs[cell];
        boolean west = relax(cell - 1, cost + STRAIGHT);
        boolean east = relax(cell + 1, cost + STRAIGHT);
        for (int neighbour = cell - width; neighbour <= cell + width; neighbour += 2 * width) {
            if (relax(neighbour, cost + STRAIGHT)) {
                if (west) {
                    relax(neighbour - 1, cost + DIAGONAL);
                }
                if (east) {
                    relax(neighbour + 1, cost + DIAGONAL);
                }
            }
        }
    }

    private void expandOverTerrain(int cell) {
        boolean west = step(cell, cell - 1, STRAIGHT);
        boolean east = step(cell, cell + 1, STRAIGHT);
        for (int neighbour = cell - width; neighbour <= cell + width; neighbour += 2 * width) {
            if (step(cell, neighbour, STRAIGHT)) {
                if (west) {
                    step(cell, neighbour - 1, DIAGONAL);
                }
                if (east) {
                    step(cell, neighbour + 1, DIAGONAL);
                }
            }
        }
    }

    private boolean step(int from, int to, int length) {
        return relax(to, costs[from] + ((length * (doubledCosts[from] + doubledCosts[to])) >> 2));
    }

    /** Returns whether {@code cell} is open. */
    private boolean relax(int cell, long cost) {
        long old = costs[cell];
        if (cost < old) {
            costs[cell] = cost;
            if (cost >> 16 != old >> 16) {
                int slot = (int) (cost >> 16) & mask;
                buckets[slot][sizes[slot]++] = cell;
            }
        }
        return old != WALL;
    }
}
