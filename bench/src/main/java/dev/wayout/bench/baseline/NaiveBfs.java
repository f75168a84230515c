package dev.wayout.bench.baseline;

import dev.wayout.model.Cell;
import java.util.ArrayDeque;
import java.util.Queue;

/** A textbook breadth-first search for the hedge maze. */
public final class NaiveBfs {

    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    private NaiveBfs() {}

    public static int hedgeMaze(char[][] maze, Cell entrance) {
        int rows = maze.length;
        int cols = maze[0].length;
        boolean[][] seen = new boolean[rows][cols];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {entrance.row(), entrance.col(), 0});
        seen[entrance.row()][entrance.col()] = true;
        while (!queue.isEmpty()) {
            int[] at = queue.remove();
            for (int[] step : STEPS) {
                int row = at[0] + step[0];
                int col = at[1] + step[1];
                if (row >= 0 && row < rows && col >= 0 && col < cols && maze[row][col] == '.' && !seen[row][col]) {
                    if (row == 0 || row == rows - 1 || col == 0 || col == cols - 1) {
                        return at[2] + 1;
                    }
                    seen[row][col] = true;
                    queue.add(new int[] {row, col, at[2] + 1});
                }
            }
        }
        return -1;
    }
}
