package dev.wayout;

import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Moves;
import dev.wayout.model.Scenario;
import dev.wayout.model.Threat;
import java.util.ArrayList;
import java.util.List;

/** A map drawn in a test: {@code #} wall, {@code S} start, {@code E} exit, {@code *} threat, a digit for a cost. */
record AsciiMap(List<String> rows) {

    AsciiMap(String text) {
        this(text.lines().toList());
    }

    Grid grid() {
        return Grid.of(rows.size(), rows.get(0).length(), (row, col) -> at(row, col) != '#')
                .withCosts((row, col) -> Math.max(Character.digit(at(row, col), 10), 1));
    }

    Cell start() {
        return marks('S').get(0);
    }

    /** Each mark is an exit of its own. */
    Scenario scenario() {
        return Scenario.of(
                marks('E').stream().map(cell -> Exit.of(List.of(cell))).toList());
    }

    Scenario scenario(double threatSpeed, double delay) {
        return scenario()
                .withThreats(
                        List.of(Threat.of(marks('*')).withSpeed(threatSpeed).withDelay(delay)));
    }

    Outcome route(Moves moves, Scenario scenario) {
        return Router.on(grid(), moves).route(scenario, start());
    }

    private char at(int row, int col) {
        return rows.get(row).charAt(col);
    }

    List<Cell> marks(char mark) {
        List<Cell> cells = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            for (int col = 0; col < rows.get(row).length(); col++) {
                if (at(row, col) == mark) {
                    cells.add(new Cell(row, col));
                }
            }
        }
        return cells;
    }
}
