package dev.wayout.egress.network;

import dev.wayout.Router;
import dev.wayout.Survey;
import dev.wayout.egress.Widths;
import dev.wayout.model.Cell;
import dev.wayout.model.Corners;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Link;
import dev.wayout.model.Moves;
import dev.wayout.model.PlaceException;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.model.Scenario;
import dev.wayout.search.collections.CellSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The floor from which a working exit can be reached, up to its walls. Immutable.
 *
 * @param grid its open cells are that floor, and its links those that work and have both ends on it
 * @param exits the working exits, with their cells on that floor
 * @param rules a router with the rules of movement
 */
public record EscapeArea(Grid grid, List<Exit> exits, Router rules) {
    /** Returns the area of {@code survey}. A clearance closes the gaps that the runner cannot pass, but no floor beside a wall. */
    public static EscapeArea of(Survey survey) {
        Router router = survey.router();
        if (router.grid().hasFences() || (router.moves() != Moves.ANY && router.corners() == Corners.SQUEEZE)) {
            throw new IllegalArgumentException(
                    "the egress rules need walls with a thickness, so they take neither fences nor corners: squeeze");
        }
        Scenario scenario = survey.scenario();
        Grid usable = (router.clearance() == 0
                        ? survey.access()
                        : router.withClearance(0)
                                .withMinGap(Math.max(router.minGap(), 2 * router.clearance()))
                                .access(scenario))
                .usable();
        List<Link> links = usable.links().stream()
                .filter(link -> !scenario.closedPassages().contains(link.name()))
                .toList();
        List<Exit> exits = scenario.exits().stream()
                .filter(exit -> !scenario.isClosed(exit))
                .toList();
        return findReachable(CellSet.openOf(usable), links, exits, router);
    }

    /** Returns the part of {@code allowed} from which an exit can be reached without leaving it. */
    public EscapeArea restrictTo(CellSet allowed) {
        return findReachable(listCells().retainAll(allowed), grid.links(), exits, rules);
    }

    /** Returns the same floor with only the exits that pass {@code isKept}. */
    EscapeArea selectExits(Predicate<Exit> isKept) {
        return new EscapeArea(grid, exits.stream().filter(isKept).toList(), rules);
    }

    /** Returns the same floor without the exits and the links that are known to be narrower than {@code minWidth}. */
    EscapeArea removeNarrowWays(Widths widths, double minWidth) {
        List<Link> links = grid.links().stream()
                .filter(link -> widths.findLink(link).orElse(minWidth) >= minWidth)
                .toList();
        return new EscapeArea(grid.withLinks(links), exits, rules)
                .selectExits(exit -> widths.findExit(exit.name())
                                .map(Widths.Width::clearWidth)
                                .orElse(minWidth)
                        >= minWidth - 1e-9);
    }

    /**
     * Checks that no two exits lie in one opening, whose width they would each claim.
     *
     * @throws PlaceException if two do
     */
    void requireSeparateExits(Widths widths) {
        Map<String, Cell> middles = new LinkedHashMap<>();
        for (Exit exit : exits) {
            Cell middle = RunLengthCellList.middleOf(exit.cells());
            double width = widths.findExit(exit.name()).map(Widths.Width::width).orElse(0.0);
            middles.forEach((other, cell) -> {
                double distance = Math.hypot(cell.row() - middle.row(), cell.col() - middle.col())
                        * grid.cellSize().orElseThrow();
                if (distance < 0.8 * width
                        && distance
                                < 0.8
                                        * widths.findExit(other)
                                                .map(Widths.Width::width)
                                                .orElse(0.0)
                        && grid.sees(cell, middle)) {
                    throw new PlaceException(
                            "the exits " + other + " and " + exit.name() + " lie in one opening, at ",
                            middle,
                            "; mark it as one exit, from side to side, or close one of them");
                }
            });
            middles.put(exit.name(), middle);
        }
    }

    /** Returns a new set of its cells. */
    public CellSet listCells() {
        return CellSet.openOf(grid);
    }

    /** Returns the distances to its exits and to {@code extraGoals}, without threats. */
    public Survey survey(List<Cell> extraGoals) {
        Router router = Router.on(grid, rules.moves());
        List<Exit> goals = Stream.concat(
                        exits.stream(), extraGoals.isEmpty() ? Stream.empty() : Stream.of(Exit.of(extraGoals)))
                .toList();
        return (rules.moves() == Moves.ANY ? router : router.withCorners(rules.corners())).survey(Scenario.of(goals));
    }

    private static EscapeArea findReachable(CellSet remaining, List<Link> links, List<Exit> exits, Router rules) {
        Grid grid = remaining.grid();
        CellSet reached = new CellSet(grid);
        List<Cell> seeds = exits.stream().flatMap(exit -> exit.cells().stream()).toList();
        while (!seeds.isEmpty()) {
            seeds.forEach(
                    cell -> remaining.removeComponent(grid.index(cell.row(), cell.col()), false, reached::addRun));
            seeds = links.stream()
                    .flatMap(link -> reached.contains(link.to())
                            ? Stream.of(link.from())
                            : reached.contains(link.from()) && !link.isOneWay() ? Stream.of(link.to()) : Stream.empty())
                    .filter(remaining::contains)
                    .toList();
        }
        return new EscapeArea(
                reached.toGrid()
                        .withLinks(links.stream()
                                .filter(link -> reached.contains(link.from()) && reached.contains(link.to()))
                                .toList()),
                exits.stream()
                        .filter(exit -> reached.countAll(exit.cells()) > 0)
                        .map(exit -> exit.withCells(
                                exit.cells().stream().filter(reached::contains).toList()))
                        .toList(),
                rules);
    }
}
