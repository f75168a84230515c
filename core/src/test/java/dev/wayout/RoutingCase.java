package dev.wayout;

import dev.wayout.model.Cell;
import dev.wayout.model.Corners;
import dev.wayout.model.Grid;
import dev.wayout.model.Moves;
import dev.wayout.model.Scenario;

/** All inputs of a query except its start. */
record RoutingCase(Grid grid, Grid threatGrid, Moves moves, Corners corners, double clearance, Scenario scenario) {

    Router router() {
        Router router = Router.on(grid, moves).withCorners(corners).withClearance(clearance);
        return ownThreatGrid() || grid.links().isEmpty() ? router.withThreatGrid(threatGrid) : router;
    }

    boolean ownThreatGrid() {
        return !threatGrid.equals(grid);
    }

    boolean hasClearance() {
        return clearance > 0 || !scenario.ignored().isEmpty();
    }

    /** Also replaces the threat grid, unless that is separate. */
    RoutingCase on(Grid other) {
        return new RoutingCase(other, ownThreatGrid() ? threatGrid : other, moves, corners, clearance, scenario);
    }

    RoutingCase anyAngle() {
        return new RoutingCase(grid, threatGrid, Moves.ANY, Corners.AVOID, clearance, scenario);
    }

    RoutingCase with(Scenario other) {
        return new RoutingCase(grid, threatGrid, moves, corners, clearance, other);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(
                "%s %s, clearance %s, cell size %s, speed %s, %s grid for threats%nexits %s%nthreats %s%n"
                        .formatted(
                                moves,
                                corners,
                                clearance,
                                grid.cellSize(),
                                scenario.speed(),
                                threatGrid.equals(grid) ? "same" : "another",
                                scenario.exits(),
                                scenario.threats()));
        for (int row = 0; row < grid.rows(); row++) {
            for (int col = 0; col < grid.cols(); col++) {
                Cell cell = new Cell(row, col);
                boolean exit = scenario.exits().stream().anyMatch(e -> e.cells().contains(cell));
                text.append(!grid.isOpen(row, col) ? '#' : exit ? 'E' : grid.cost(row, col) > 1 ? '~' : '.');
            }
            text.append('\n');
        }
        return text.toString();
    }
}
