package dev.wayout.draw;

import dev.wayout.Access;
import dev.wayout.Journey;
import dev.wayout.Outcome;
import dev.wayout.Router;
import dev.wayout.model.Cell;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.model.Heading;
import dev.wayout.model.Link;
import dev.wayout.model.Scenario;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * A map and a route in characters: {@code #} wall, {@code .} floor, {@code ~} terrain, {@code :} closed by clearance, {@code -} ignored,
 * {@code S} start, {@code E} exit, {@code D} door, {@code L} link, {@code x} one of those that is closed, {@code *} threat and {@code o} the route.
 */
public final class TextPicture {
    private static final Map<String, String> ANSI = Map.of("S", "1;34", "o", "1;36", "E", "1;32", "*", "1;31");

    private TextPicture() {}

    /** Returns the lines of the map with the route; with {@code colour}, they contain ANSI escape codes. */
    public static List<String> route(Journey journey, boolean colour) {
        List<Cell> path = journey.outcome() instanceof Outcome.Escape escape ? escape.path() : List.of();
        return draw(journey.router(), journey.scenario(), path, List.of(journey.start()), colour);
    }

    /** Returns the lines of the map with its exits and threats, without a route. */
    public static List<String> map(Router router, Scenario scenario) {
        return draw(router, scenario, List.of(), List.of(), false);
    }

    private static List<String> draw(
            Router router, Scenario scenario, List<Cell> path, List<Cell> start, boolean colour) {
        Grid grid = router.grid();
        Access access = router.access(scenario);
        char plain = grid.hasFences() ? ' ' : '.';
        char[][] cells = new char[grid.rows()][grid.cols()];
        for (int row = 0; row < grid.rows(); row++) {
            for (int col = 0; col < grid.cols(); col++) {
                char closed = access.isIgnored(row, col) ? '-' : ':';
                char floor = !access.usable().isOpen(row, col) ? closed : grid.cost(row, col) > 1 ? '~' : plain;
                cells[row][col] = grid.isOpen(row, col) ? floor : '#';
            }
        }
        Set<String> closedNames = Set.copyOf(scenario.closedPassages());
        grid.doors().forEach(door -> setSymbol(cells, door.cells(), closedNames.contains(door.name()) ? 'x' : 'D'));
        setSymbol(cells, path, 'o');
        for (Link link : grid.links()) {
            setSymbol(cells, List.of(link.from(), link.to()), closedNames.contains(link.name()) ? 'x' : 'L');
        }
        scenario.exits().forEach(exit -> setSymbol(cells, exit.cells(), scenario.isClosed(exit) ? 'x' : 'E'));
        scenario.threats().forEach(threat -> setSymbol(cells, threat.cells(), '*'));
        setSymbol(cells, start, 'S');

        List<String> rows = new ArrayList<>();
        for (Floor floor : grid.floorsOrWhole()) {
            List<String> lines = grid.hasFences()
                    ? drawThinWalls(grid, floor, 3, cell -> " " + cells[cell.row()][cell.col()] + " ")
                    : Arrays.stream(cells, floor.top(), floor.top() + floor.rows())
                            .map(row -> new String(row, 0, floor.cols()))
                            .toList();
            if (!floor.name().isEmpty()) {
                rows.add(TextFormats.escapeControlCharacters(floor.name()));
            }
            lines.forEach(line -> rows.add(colour ? addAnsiColours(line) : line));
        }
        return rows;
    }

    private static String addAnsiColours(String line) {
        return Pattern.compile("[SoE*]")
                .matcher(line)
                .replaceAll(match -> "\033[" + ANSI.get(match.group()) + "m$0\033[0m");
    }

    private static void setSymbol(char[][] cells, List<Cell> positions, char symbol) {
        positions.forEach(position -> cells[position.row()][position.col()] = symbol);
    }

    /** Draws a wall between two cells where a step is forbidden. {@code cellText} returns {@code cellWidth} visible characters. */
    static List<String> drawThinWalls(Grid grid, Floor floor, int cellWidth, Function<Cell, String> cellText) {
        List<String> lines = new ArrayList<>();
        for (int row = floor.top(); row <= floor.top() + floor.rows(); row++) {
            StringBuilder wallLine = new StringBuilder("+");
            StringBuilder cellLine = new StringBuilder();
            for (int col = 0; col <= floor.cols(); col++) {
                boolean west = isBlocked(grid, floor, row, col, Heading.WEST)
                        || isBlocked(grid, floor, row, col - 1, Heading.EAST);
                boolean north = isBlocked(grid, floor, row, col, Heading.NORTH)
                        || isBlocked(grid, floor, row - 1, col, Heading.SOUTH);
                cellLine.append(west ? '|' : ' ')
                        .append(floor.contains(row, col) ? cellText.apply(new Cell(row, col)) : "");
                wallLine.append(col < floor.cols() ? (north ? "-" : " ").repeat(cellWidth) + "+" : "");
            }
            lines.add(wallLine.toString());
            lines.add(cellLine.toString().stripTrailing());
        }
        return lines.subList(0, lines.size() - 1);
    }

    private static boolean isBlocked(Grid grid, Floor floor, int row, int col, Heading heading) {
        return floor.contains(row, col) && grid.forbids(row, col, heading);
    }
}
