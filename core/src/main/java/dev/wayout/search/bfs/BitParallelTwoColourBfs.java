package dev.wayout.search.bfs;

import static dev.wayout.search.bfs.BitParallelFrontier.FREE;

import dev.wayout.search.collections.ArrayRecycler;
import dev.wayout.search.collections.IntList;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.GridPath;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A {@link TwoColourBfs} on {@link BitParallelFrontier}s, which first searches within a {@link DetourBound}.
 *
 * <p>The runner's cells are marked in two bit planes that alternate every two levels. A cell's neighbours are one level
 * earlier or later, which are in different planes, and that suffices for path extraction. Goals start out marked in
 * both planes, so marking a cell twice detects them.
 */
public final class BitParallelTwoColourBfs extends TwoColourBfs {

    private static final int RECORD = 4;
    private static final int MARKS = 2;

    private final RotatedBitboard tiles;
    private final long[] board;
    private final BitParallelFrontier runner;
    private final BitParallelFrontier[] threats;

    /** The tiles to restore afterwards. */
    private int[] touched = new int[64];

    private int touchedCount;
    private @Nullable DetourBound bound;

    BitParallelTwoColourBfs(GridGraph graph) {
        super(graph);
        this.tiles = new RotatedBitboard(graph.grid);
        this.board = BitParallelFrontier.board(tiles, RECORD, ArrayRecycler.NONE);
        this.runner = new BitParallelFrontier(tiles, board, RECORD, 0);
        this.threats = new BitParallelFrontier[] {
            new BitParallelFrontier(tiles, board, RECORD, 0), new BitParallelFrontier(tiles, board, RECORD, 1)
        };
    }

    @Override
    public void applyGridChanges(GridGraph newGraph, int[] changedCells) {
        graph = newGraph;
        for (int cell : changedCells) {
            int tile = tiles.applyCellChange(newGraph.grid, cell);
            board[tile * RECORD + FREE] = tiles.open[tile];
        }
    }

    @Override
    @Nullable
    GridPath findPath(int start, int[] newGoals, ThreatStartLevels newSchedule) {
        bound = DetourBound.at(tiles, start, newGoals, newSchedule);
        if (bound != null) {
            GridPath direct = findPathWithin(bound.budget(), start, newGoals, newSchedule);
            if (direct != null) {
                return direct;
            }
            clear();
        }
        return super.findPath(start, newGoals, newSchedule);
    }

    @Override
    void markGoals(boolean on) {
        for (int goal : goals) {
            int row = goal / graph.cols;
            int col = goal - row * graph.cols;
            int record = tiles.tile(row, col) * RECORD;
            long cell = 1L << RotatedBitboard.bit(row, col);
            if (on && board[record + MARKS] == 0) {
                reserveTouched(1);
                touched[touchedCount++] = record;
            }
            for (int plane = MARKS; plane < RECORD; plane++) {
                board[record + plane] = on ? board[record + plane] | cell : board[record + plane] & ~cell;
            }
        }
    }

    @Override
    boolean initializeRunner(int start) {
        runner.restart((start / graph.cols + start % graph.cols) & 1);
        runner.addSources(new int[] {start}, 0, 1);
        return mark();
    }

    @Override
    boolean stepRunner() {
        runner.step();
        return mark();
    }

    @Override
    void stepThreats(int[] cells, int from, int to) {
        for (BitParallelFrontier frontier : threats) {
            frontier.step();
            frontier.addSources(cells, from, to);
            reserveTouched(frontier.size());
            int count = touchedCount;
            for (int i = frontier.first; i < frontier.end; i++) {
                count = touch(frontier.records[i], frontier.collect(i), count);
            }
            touchedCount = count;
        }
    }

    @Override
    boolean hasRunnerFrontier() {
        return runner.size() > 0;
    }

    @Override
    boolean hasThreatFrontier() {
        return threats[0].size() + threats[1].size() > 0;
    }

    @Override
    int[] getReachedGoals() {
        IntList found = new IntList();
        for (int i = runner.first; i < runner.end; i++) {
            int record = runner.records[i];
            long reached = runner.cells(i) & board[record + MARKS] & board[record + MARKS + 1];
            for (; reached != 0; reached &= reached - 1) {

                int bit = Long.numberOfTrailingZeros(reached);
                found.add(tiles.row(record / RECORD, bit) * graph.cols + tiles.col(record / RECORD, bit));
            }
        }
        return found.toArray();
    }

    @Override
    boolean isUnvisited(int cell) {
        int row = cell / graph.cols;
        return bitAt(row, cell - row * graph.cols, FREE) != 0;
    }

    @Override
    int wasOn(int row, int col, int atLevel) {
        return bitAt(row, col, planeOf(atLevel));
    }

    @Override
    void pruneFrontiers() {
        DetourBound towards = bound;
        if (towards != null) {
            IntPredicate tileFilter = tile -> towards.keepsTile(tile, level);
            runner.retain(tileFilter);
            threats[0].retain(tileFilter);
            threats[1].retain(tileFilter);
        }
    }

    @Override
    public void clear() {
        for (int i = 0; i < touchedCount; i++) {
            int record = touched[i];
            board[record + FREE] = tiles.open[record >>> 2];
            board[record + MARKS] = 0;
            board[record + MARKS + 1] = 0;
        }
        touchedCount = 0;
        bound = null;
        threats[0].restart(0);
        threats[1].restart(1);
    }

    /** Marks the runner's frontier, and returns whether it holds a goal. */
    private boolean mark() {
        reserveTouched(runner.size());
        int count = touchedCount;
        int plane = planeOf(level);
        long twice = 0;
        for (int i = runner.first; i < runner.end; i++) {
            int record = runner.records[i];
            long cells = runner.collect(i);
            long marked = board[record + plane];
            board[record + plane] = marked | cells;
            twice |= marked & cells;
            count = touch(record, cells, count);
        }
        touchedCount = count;
        return twice != 0;
    }

    /** Lists the tile if these cells are the first to be taken in it. */
    private int touch(int record, long cells, int count) {
        long earlier = tiles.open[record >>> 2] ^ board[record + FREE] ^ cells;
        touched[count] = record;
        return count + (Long.numberOfLeadingZeros(earlier) >>> 6);
    }

    private int bitAt(int row, int col, int plane) {
        return (int) (board[tiles.tile(row, col) * RECORD + plane] >>> RotatedBitboard.bit(row, col)) & 1;
    }

    private static int planeOf(int level) {
        return MARKS + (level >> 1 & 1);
    }

    private void reserveTouched(int more) {
        if (touchedCount + more >= touched.length) {
            touched = Arrays.copyOf(touched, 2 * (touchedCount + more));
        }
    }
}
