package dev.wayout.draw;

import dev.wayout.Arrival;
import dev.wayout.Router;
import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.model.Moves;
import dev.wayout.model.Scenario;
import dev.wayout.model.Threat;
import dev.wayout.puzzles.NoEscapeException;
import dev.wayout.puzzles.Puzzles;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Text diagrams of breadth-first search: each cell shows its BFS level, and the route is in brackets. */
public final class BfsDiagram {
    /** A larger diagram fits no screen. */
    private static final int MAX_CELLS = 250_000;

    private BfsDiagram() {}

    /** Returns the levels from {@code entrance}, up to the first that reaches an exit. */
    public static List<String> ofMaze(Grid maze, Cell entrance) {
        checkCellCount((long) maze.rows() * maze.cols());
        List<Cell> route = Puzzles.hedgeRoute(maze, entrance);
        Set<Cell> onRoute = new HashSet<>(route);
        Arrival levels = computeLevels(maze, List.of(entrance));
        double last = route.isEmpty() ? maze.openCount() : route.size() - 1;
        int digits = Integer.toString((int) last).length();
        String wallSymbol = maze.hasFences() ? "#" : "+";
        Function<Cell, String> text = cell -> {
            double steps = levels.time(cell.row(), cell.col());
            String symbol = steps <= last ? formatLevel(steps) : ".";
            return formatCell(
                    maze.isOpen(cell.row(), cell.col()) ? symbol : wallSymbol, digits, onRoute.contains(cell));
        };
        List<String> lines = new ArrayList<>(
                maze.hasFences()
                        ? TextPicture.drawThinWalls(maze, maze.floorAt(0), digits + 2, text)
                        : IntStream.range(0, maze.rows())
                                .mapToObj(row -> formatRow(maze.cols(), col -> text.apply(new Cell(row, col))))
                                .toList());
        lines.add("");
        lines.add("Each number is the fewest steps from the entrance, which is 0.");
        lines.add(
                route.isEmpty()
                        ? "The ripples die out before they reach "
                                + (maze.hasFences() ? "another room with a" : "another") + " gap in the border."
                        : "Ripple " + (route.size() - 1) + " is the first to reach another gap in the border, at "
                                + route.getLast() + ". The route is in brackets.");
        return lines;
    }

    /** Returns Trinity's levels above those of the agents. */
    public static List<String> ofAlley(String alley) {
        checkCellCount(alley.length());
        Set<Cell> route;
        try {
            route = new HashSet<>(Puzzles.alleyRoute(alley));
        } catch (NoEscapeException _) {
            route = Set.of();
        }
        int digits = Integer.toString(alley.length() - 1).length();
        return List.of(
                "        " + formatRow(alley.length(), col -> formatCell(alley.substring(col, col + 1), digits, false)),
                "Trinity " + formatLevels(alley, 'T', digits, route),
                "Agents  " + formatLevels(alley, 'A', digits, Set.of()),
                "A booth is safe if her number is below theirs."
                        + (route.isEmpty() ? "" : " The route is in brackets."));
    }

    private static String formatLevels(String alley, char symbol, int digits, Set<Cell> route) {
        List<Cell> sources = IntStream.range(0, alley.length())
                .filter(col -> alley.charAt(col) == symbol)
                .mapToObj(col -> new Cell(0, col))
                .toList();
        Arrival levels = computeLevels(Grid.of(1, alley.length(), (_, _) -> true), sources);
        return formatRow(
                alley.length(),
                col -> formatCell(formatLevel(levels.time(0, col)), digits, route.contains(new Cell(0, col))));
    }

    /** Computes BFS levels as the arrival times of a unit-speed threat, which ignores terrain. */
    private static Arrival computeLevels(Grid grid, List<Cell> sources) {
        return Router.on(grid, Moves.FOUR)
                .arrival(Scenario.of(List.of())
                        .withSpeed(grid.cellSize().orElse(1))
                        .withThreats(sources.isEmpty() ? List.of() : List.of(Threat.of(sources))));
    }

    private static String formatLevel(double steps) {
        return Double.isInfinite(steps) ? "." : Long.toString(Math.round(steps));
    }

    private static String formatCell(String text, int digits, boolean bracketed) {
        return " ".repeat(digits - text.length()) + (bracketed ? "[" + text + "]" : " " + text + " ");
    }

    private static String formatRow(int cols, IntFunction<String> text) {
        return IntStream.range(0, cols)
                .mapToObj(text)
                .collect(Collectors.joining())
                .stripTrailing();
    }

    private static void checkCellCount(long cells) {
        if (cells > MAX_CELLS) {
            throw new IllegalArgumentException("ripples are drawn on up to " + MAX_CELLS + " cells, not " + cells);
        }
    }
}
