package dev.wayout.puzzles;

import dev.wayout.Failures;
import dev.wayout.Outcome;
import dev.wayout.Router;
import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Moves;
import dev.wayout.model.Scenario;
import dev.wayout.model.Threat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Solvers for the hedge maze, the alley race and the failing booths. They have no side effects. Invalid input causes an
 * {@link IllegalArgumentException}.
 */
public final class Puzzles {

    /** What {@link #findExit(Map, String, long)} returns for a booth that was lost. */
    public static final String COMPROMISED = "Compromised booth! Aborting connection.";

    private Puzzles() {}

    /**
     * The fewest steps up, down, left or right to an open border cell other than the entrance, or -1.
     *
     * @param maze rows of {@code +} for wall and {@code .} for open
     */
    public static int hedgeMaze(char[][] maze, Cell entrance) {
        int cols = maze.length == 0 ? 0 : maze[0].length;
        for (int row = 1; row < maze.length; row++) {
            if (maze[row].length != cols) {
                throw new IllegalArgumentException(
                        "row " + row + " has " + maze[row].length + " cells, but row 0 has " + cols);
            }
        }
        Grid grid = Grid.of(maze.length, cols, (row, col) -> isOpen(maze[row][col], row, col));
        return hedgeMaze(grid, entrance);
    }

    /** As {@link #hedgeMaze(char[][], Cell)}, with a string for each cell. */
    public static int hedgeMaze(String[][] maze, Cell entrance) {
        return hedgeMaze(Arrays.stream(maze).map(Arrays::asList).toList(), entrance);
    }

    /** As {@link #hedgeMaze(char[][], Cell)}, with a string for each cell. */
    public static int hedgeMaze(List<List<String>> maze, Cell entrance) {
        char[][] symbols = new char[maze.size()][];
        int row = 0;
        for (List<String> cells : maze) {
            symbols[row] = new char[cells.size()];
            int col = 0;
            for (String cell : cells) {
                if (cell.length() != 1) {
                    throw createInvalidCellException(cell, row, col);
                }
                symbols[row][col++] = cell.charAt(0);
            }
            row++;
        }
        return hedgeMaze(symbols, entrance);
    }

    /** As {@link #hedgeMaze(char[][], Cell)}, on a grid of which only the walls count. */
    public static int hedgeMaze(Grid maze, Cell entrance) {
        return hedgeRoute(maze, entrance).size() - 1;
    }

    /** The cells of the way out of a hedge maze, from the entrance on; empty if there is none. */
    public static List<Cell> hedgeRoute(Grid maze, Cell entrance) {
        List<Cell> border = maze.openBorder();
        border.remove(entrance);
        Scenario scenario = Scenario.of(border.isEmpty() ? List.of() : List.of(Exit.of(border)));
        Grid walls = maze.hasTerrain() ? maze.withCosts((row, col) -> 1) : maze;
        return Router.on(walls, Moves.FOUR).route(scenario, entrance) instanceof Outcome.Escape escape
                ? escape.path()
                : List.of();
    }

    /**
     * The distance from Trinity to the nearest booth that is strictly closer to her than to every agent.
     *
     * @param alley exactly one {@code T}, and any number of {@code B} (booth), {@code A} (agent) and {@code .}
     * @throws NoEscapeException if there is no booth, or no safe one
     */
    public static int findExit(String alley) {
        return alleyRoute(alley).size() - 1;
    }

    /** The cells, all in row 0, from Trinity to the booth of {@link #findExit(String)}. It throws as that does. */
    public static List<Cell> alleyRoute(String alley) {
        int trinity = findTrinity(alley);
        List<Cell> booths = findNearestOnEachSide(alley, trinity, 'B');
        List<Cell> agents = findNearestOnEachSide(alley, trinity, 'A');
        if (booths.isEmpty()) {
            throw new NoEscapeException("404 booth not found!");
        }
        Scenario scenario = Scenario.of(List.of(Exit.of(booths)))
                .withThreats(agents.isEmpty() ? List.of() : List.of(Threat.of(agents)));
        Router router = Router.on(Grid.of(1, alley.length(), (row, col) -> true), Moves.FOUR);
        if (router.route(scenario, new Cell(0, trinity)) instanceof Outcome.Escape escape) {
            return escape.path();
        }
        throw new NoEscapeException("No possible escape...");
    }

    /**
     * The booth's directions, or {@link #COMPROMISED} if the {@linkplain Failures seeded draw} loses it. Each booth is
     * lost with a chance of 0.3. The order of the map plays no part.
     */
    public static String findExit(Map<String, String> connections, String booth, long seed) {
        String directions = connections.get(booth);
        if (directions == null) {
            List<String> known =
                    connections.keySet().stream().sorted(Exit.NAME_ORDER).toList();
            throw new IllegalArgumentException("no booth is named " + booth + "; the booths are: "
                    + (known.isEmpty() ? "none" : String.join(", ", known)));
        }
        Map<String, Double> chances = new HashMap<>();
        connections.keySet().forEach(name -> chances.put(name, Exit.DEFAULT_FAILURE));
        return Failures.draw(chances, seed).contains(booth) ? COMPROMISED : directions;
    }

    private static boolean isOpen(char symbol, int row, int col) {
        // A single comparison avoids an unpredictable branch on whether the cell is a wall.
        if ((symbol - '.') * (symbol - '+') != 0) {
            throw createInvalidCellException(String.valueOf(symbol), row, col);
        }
        return symbol == '.';
    }

    private static IllegalArgumentException createInvalidCellException(String cell, int row, int col) {
        return new IllegalArgumentException(
                "a maze has only + and . but " + new Cell(row, col) + " is \"" + cell + "\"");
    }

    private static int findTrinity(String alley) {
        for (int i = 0; i < alley.length(); i++) {
            if (".TBA".indexOf(alley.charAt(i)) < 0) {
                throw new IllegalArgumentException("an alley has only T, B, A and . but position " + i + " is \""
                        + alley.substring(i, alley.offsetByCodePoints(i, 1)) + "\"");
            }
        }
        int first = alley.indexOf('T');
        int second = alley.indexOf('T', first + 1);
        if (first < 0 || second >= 0) {
            throw new IllegalArgumentException("an alley has exactly one T, but this has "
                    + (first < 0 ? "none" : "one at position " + first + " and one at " + second));
        }
        return first;
    }

    /** In a line, a booth or an agent behind another of its kind changes nothing. */
    private static List<Cell> findNearestOnEachSide(String alley, int trinity, char mark) {
        List<Cell> cells = new ArrayList<>();
        for (int col : new int[] {alley.lastIndexOf(mark, trinity), alley.indexOf(mark, trinity)}) {
            if (col >= 0) {
                cells.add(new Cell(0, col));
            }
        }
        return cells;
    }
}
